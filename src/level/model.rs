//! A level that has passed every check.

use super::{Item, Tile};
use crate::catalog::Kind;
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

/// One tank of a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Yard,
    Harbour,
    Foundry,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Yard, Self::Harbour, Self::Foundry];

    pub const fn name(self) -> &'static str {
        ["yard", "harbour", "foundry"][self as usize]
    }
}

/// What opens the portal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Goal {
    #[default]
    Clear,
    /// The waves, and this percentage of the reachable floor.
    Paint(f32),
    Reach,
}
