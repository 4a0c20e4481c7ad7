//! A checked map: its tiles, and all that stands on them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::{AreaId, Links, SwitchId, WeaponId};
use crate::catalog::{Side, Tile, rules};
use crate::geom::{Cell, Direction, Grid};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Map {
    /// As they are at the start, when every switch is off.
    pub tiles: Grid<Tile>,
    pub items: Vec<(Cell, Item)>,
    pub fixtures: BTreeMap<Cell, Fixture>,
    pub links: Links,
    /// The floor that starts painted.
    pub paint: Vec<(Cell, Side)>,
    pub placed: Vec<Placed>,
    pub landmarks: Vec<super::Landmark>,
    pub start: Cell,
    pub exit: Cell,
    /// The tiles of each digit. For a used one there is at least one.
    pub spawns: [Vec<Cell>; 10],
}

impl Map {
    /// Whether the three tiles by three round `cell` are all drivable.
    pub fn has_boss_room(&self, cell: Cell) -> bool {
        self.tiles.fits(cell, rules::BOSS_RADIUS, Tile::is_drivable)
    }

    pub fn coins(&self) -> impl Iterator<Item = Cell> {
        self.items.iter().filter(|(_, item)| *item == Item::Coin).map(|&(cell, _)| cell)
    }
}

/// A thing that starts on a floor tile, and can be moved, broken or taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Item {
    Crate,
    Barrel,
    Keg,
    Coin,
    RepairKit,
    Key(SwitchId),
    Weapon(WeaponId),
}

impl Item {
    pub fn switch(self) -> Option<SwitchId> {
        if let Self::Key(switch) = self { Some(switch) } else { None }
    }

    pub fn is_prop(self) -> bool {
        matches!(self, Self::Crate | Self::Barrel | Self::Keg)
    }
}

/// A thing that is built into a tile.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum Fixture {
    /// Open while its switch is on, or while it is off if it is reversed.
    Door {
        switch: SwitchId,
        is_reversed: bool,
    },
    /// With a time, its switch goes off again after that many seconds.
    Button {
        switch: SwitchId,
        seconds: Option<f32>,
    },
    Plate(SwitchId),
    Socket(SwitchId),
    Pump(Option<SwitchId>),
    Mirror,
    /// It burns only while its switch, if it has one, is on. Paint puts it out for `seconds`.
    Vent {
        switch: Option<SwitchId>,
        seconds: f32,
    },
    /// The two of a pair have the same number.
    Teleport {
        pair: usize,
    },
    Sign(Arc<str>),
    Lamp,
}

impl Fixture {
    /// Its tile at the start.
    pub fn tile(&self) -> Tile {
        match *self {
            Self::Door { is_reversed, .. } => Tile::door(is_reversed),
            Self::Button { .. } => Tile::Button,
            Self::Teleport { .. } => Tile::Teleport,
            _ => Tile::Floor,
        }
    }

    /// The switch that it works, or that works it.
    pub fn switch(&self) -> Option<SwitchId> {
        match *self {
            Self::Door { switch, .. } | Self::Button { switch, .. } => Some(switch),
            Self::Plate(switch) | Self::Socket(switch) => Some(switch),
            Self::Pump(switch) | Self::Vent { switch, .. } => switch,
            Self::Mirror | Self::Teleport { .. } | Self::Sign(_) | Self::Lamp => None,
        }
    }
}

/// A tank or a base that is there from the start.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placed {
    pub cell: Cell,
    /// An index into `Level::kinds`.
    pub kind: usize,
    pub side: Side,
    pub name: Option<Arc<str>>,
    pub facing: Option<Direction>,
    pub is_asleep: bool,
    /// It follows its route only over its own side's paint.
    pub is_paintbound: bool,
    /// An enemy's patrol, or an ally's route.
    pub route: Arc<[AreaId]>,
}
