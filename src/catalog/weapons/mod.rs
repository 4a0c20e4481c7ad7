//! What a weapon is made of. The weapons themselves are the rows of `table.rs`.

mod arsenal;
mod table;

use std::f32::consts::PI;

pub(crate) use arsenal::Arsenal;
use serde::Serialize;

use crate::assets::{Sound, Sprite, sprite};
use crate::geom::Vec2;

/// How a weapon reaches its mark. Each has a file in `sim/weapons/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Delivery {
    /// A shot that flies straight, and hurts what it meets.
    Shell,
    /// At once, through everything but steel.
    Beam,
    /// Over walls, onto a marked spot.
    Lob,
    /// A harmless shot that bursts where it was aimed.
    Paint,
    Mine,
    /// Through joined paint, to every hostile tank that stands in it.
    Shock,
    Nothing,
}

/// What a shell passes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Pierce {
    Nothing,
    Coated,
    /// Tanks, shells, props and bricks.
    All,
}

/// The hostile tanks that a shot curves toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Homing {
    Nothing,
    Coated,
    All,
}

/// Enemies fire the same weapons as players do, scaled by their kind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Weapon {
    /// Its word in levels, saves and commands. It never changes.
    pub id: &'static str,
    /// For a level's own weapon, its place in the level's list. `id` is then that of its base.
    pub own: Option<u16>,
    pub delivery: Delivery,
    pub damage: f32,
    /// Seconds between a player's shots. A brain's come from its kind.
    pub reload: f32,
    /// The paint that a player's volley takes, in shots.
    pub cost: f32,
    /// Seconds of warning that a brain gives before it fires.
    pub warning: f32,
    /// Whether that warning is a line along the shot's whole way.
    pub aim_line: bool,
    /// The shots in one volley.
    pub count: u8,
    /// Radians between two shots of one volley.
    pub fan: f32,
    /// Tiles between two barrels.
    pub barrel_gap: f32,
    /// Tiles a second. For a mine, as it creeps over its side's paint.
    pub speed: f32,
    /// Tiles, bounces included.
    pub range: f32,
    pub bounces: u8,
    /// The radius of its explosion, in tiles. With none, it hurts only what it touches.
    pub blast: f32,
    /// Whether that blast does a clean tank, or a boss with a shut hatch, its full damage.
    pub breaches: bool,
    /// The radius of its paint where it ends.
    pub splash: f32,
    /// The radius of the paint that it leaves along its way.
    pub trail: f32,
    /// The radius of the paint that it knocks off a coated tank.
    pub spatter: f32,
    /// Whether its paint coats tanks as well as the ground.
    pub coats: bool,
    /// Whether it hardens the paint where it ends, which is where it was aimed.
    pub hardens: bool,
    pub homing: Homing,
    pub pierce: Pierce,
    /// How far beyond itself a shot, or a mine, meets a tank.
    pub girth: f32,
    /// How far round itself it destroys the other side's shells, and carries on.
    pub swats: f32,
    /// Whether its blast and its ricochet are harmless to its own side.
    pub spares_friends: bool,
    /// The seconds that a lob is in the air.
    pub airtime: f32,
    #[serde(skip)]
    pub art: &'static WeaponArt,
    /// `None` for one that only brains fire.
    #[serde(skip)]
    pub ware: Option<&'static Ware>,
}

/// How a weapon looks and sounds. Each pair is the players' and then the enemy's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WeaponArt {
    pub shot: [&'static Sprite; 2],
    /// The length and width of the streak behind a shot.
    pub streak: Vec2,
    pub smokes: bool,
    pub sound: [Sound; 2],
}

/// A weapon as a player meets it, in the shop and on the HUD.
#[derive(Debug, PartialEq)]
pub(crate) struct Ware {
    pub label: &'static str,
    pub icon: &'static Sprite,
    /// `None` for one that every tank has.
    pub price: Option<u32>,
    pub advice: &'static str,
}

impl Weapon {
    /// What a player's number keys choose, in the order of the table. Paint and mines have
    /// buttons of their own.
    pub fn slots() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|weapon| {
            weapon.ware.is_some() && !matches!(weapon.delivery, Delivery::Paint | Delivery::Mine)
        })
    }

    /// Its row in the table.
    pub(super) fn place(&self) -> Option<usize> {
        Self::ALL.iter().position(|other| other.id == self.id)
    }

    pub fn slot(&self) -> Option<u8> {
        (0..).zip(Self::slots()).find_map(|(slot, it)| (it.id == self.id).then_some(slot))
    }

    pub fn label(&self) -> &'static str {
        self.ware.map_or(self.id, |ware| ware.label)
    }

    /// One that the shop does not sell goes by the icon of one that fires as it does.
    pub fn icon(&self) -> &'static Sprite {
        let alike = Self::ALL.into_iter().filter(|other| other.delivery == self.delivery);
        let ware = self.ware.into_iter().chain(alike.filter_map(|other| other.ware)).next();
        ware.map_or(sprite!("ui/cannon"), |ware| ware.icon)
    }

    /// Whether it fires a shell or a beam, which needs a line of fire.
    pub fn fires_flat(&self) -> bool {
        matches!(self.delivery, Delivery::Shell | Delivery::Beam)
    }

    /// Whether it hurts by touch alone, so that a shield, a mirror or a dive can foil it.
    pub fn hits_directly(&self) -> bool {
        self.fires_flat() && self.blast == 0.0
    }

    pub fn breaks_bricks(&self) -> bool {
        self.blast > 0.0 || self.fires_flat()
    }

    pub fn leaves_paint(&self) -> bool {
        self.splash > 0.0 || self.trail > 0.0
    }

    /// How far from where it lands it hurts.
    pub fn reach(&self) -> f32 {
        match self.delivery {
            Delivery::Lob if self.blast == 0.0 => self.splash * 0.7,
            _ => self.blast,
        }
    }

    /// Whether it matters where the turret points: not for a mine, a shock or a ring of shells.
    pub fn is_aimed(&self) -> bool {
        !matches!(self.delivery, Delivery::Mine | Delivery::Shock)
            && self.fan * f32::from(self.count) < 1.9 * PI
    }

    /// For each shot of a volley, how far to the side of the barrel it starts and which way it goes.
    pub fn volley(self, barrel: Vec2) -> impl Iterator<Item = (Vec2, Vec2)> {
        (0..self.count).map(move |index| {
            let place = f32::from(index) - f32::from(self.count - 1) / 2.0;
            (barrel.perp() * self.barrel_gap * place, barrel.rotated(self.fan * place))
        })
    }
}
