//! A level that has passed every check.

use std::collections::BTreeSet;

use crate::catalog::{Kind, Model, Role, Tile, rules};
use crate::geom::{Cell, Grid};

/// A level, ready to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) hint: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) theme: Theme,
    /// Seconds for the time medal.
    pub(crate) par: Option<f32>,
    /// Seconds between two tanks of a wave.
    pub(crate) interval: f32,
    pub(crate) goal: Goal,
    pub(crate) map: Map,
    /// The built-in kinds in the order of their numbers, then the level's own.
    pub(crate) kinds: Vec<Kind>,
    /// None is empty, and repeats are written out.
    pub(crate) waves: Vec<Vec<Entry>>,
}

impl Level {
    /// The name shown to the player.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The width of the map, in tiles.
    pub fn width(&self) -> usize {
        self.map.tiles.width() as usize
    }

    /// The height of the map, in tiles.
    pub fn height(&self) -> usize {
        self.map.tiles.height() as usize
    }

    /// With further waves, which hold one of every kind that is neither a boss nor an offspring.
    pub(crate) fn with_every_kind(&self) -> Self {
        const WAVES: usize = 3;
        let mut level = self.clone();
        let used = BTreeSet::from_iter(self.waves.iter().flatten().map(|entry| entry.spawn));
        let is_ordinary =
            |model: &Model| !matches!(model.row().endless, Role::Boss | Role::Offspring);
        let kinds = Model::ALL.into_iter().filter(is_ordinary).map(|model| model as usize);
        let tanks =
            kinds.zip(used.iter().copied().cycle()).map(|(kind, spawn)| Entry { kind, spawn });
        let tanks = Vec::from_iter(tanks);
        let wave = |first| Vec::from_iter(tanks.iter().copied().skip(first).step_by(WAVES));
        level.waves.extend((0..WAVES).map(wave).filter(|wave| !wave.is_empty()));
        level
    }

    /// Each wave's tanks in the order in which they enter, with repeats written out.
    pub fn waves(&self) -> impl ExactSizeIterator<Item = Vec<WaveTank<'_>>> {
        let tank =
            |entry: &Entry| WaveTank { kind: &self.kinds[entry.kind].name, spawn: entry.spawn };
        self.waves.iter().map(move |wave| wave.iter().map(tank).collect())
    }
}

/// One tank of a wave, as [`Level::waves`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WaveTank<'a> {
    /// The name of its kind in lower case, even if the file gives a number.
    pub kind: &'a str,
    /// The digit of the spawn point at which it enters.
    pub spawn: u8,
}

/// One tank of a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Entry {
    /// An index into `Level::kinds`.
    pub kind: usize,
    /// An index into `Map::spawns`.
    pub spawn: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Map {
    pub tiles: Grid<Tile>,
    pub items: Vec<(Cell, Item)>,
    pub start: Cell,
    pub exit: Cell,
    /// The tiles of each digit. For a used one there is at least one.
    pub spawns: [Vec<Cell>; 10],
}

impl Map {
    /// The tiles that the player can drive to, breaking what is breakable.
    pub fn reachable(&self) -> Grid<bool> {
        self.tiles.flood([self.start], rules::TANK_RADIUS, Tile::is_passable)
    }

    /// Whether the three tiles by three round `cell` are all drivable.
    pub fn has_boss_room(&self, cell: Cell) -> bool {
        self.tiles.fits(cell, rules::BOSS_RADIUS, Tile::is_drivable)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Yard,
    Harbour,
    Foundry,
}

impl Theme {
    /// Its word in a level.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// What opens the portal.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) enum Goal {
    #[default]
    Clear,
    /// The waves, and this percentage of the reachable floor.
    Paint(f32),
    Reach,
}

/// A thing that starts on a floor tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) enum Item {
    Crate,
    Barrel,
    Keg,
    Coin,
    RepairKit,
}
