//! A level that has passed every check.

use std::collections::BTreeSet;

use super::{Light, Map, Mission, Theme};
use crate::catalog::{Kind, Model, Role, Side};
use crate::geom::Grid;

/// A level, ready to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) hint: Option<String>,
    pub(crate) author: Option<String>,
    /// The name of the chapter of its pack that it starts.
    pub(crate) chapter: Option<String>,
    /// The pages that are shown before it, and after a win.
    pub(crate) intro: Vec<String>,
    pub(crate) outro: Vec<String>,
    pub(crate) theme: Theme,
    pub(crate) light: Light,
    /// Seconds for the time medal.
    pub(crate) par: Option<f32>,
    /// The medals that open it, if it is a bonus level of its pack.
    pub(crate) bonus: Option<u32>,
    pub(crate) mission: Mission,
    pub(crate) map: Map,
    /// The tiles that a player may get to, breaking what is breakable and opening what opens.
    pub(crate) reachable: Grid<bool>,
    /// The built-in kinds in the order of their numbers, then the level's own.
    pub(crate) kinds: Vec<Kind>,
    /// Each has at least one tank, and repeats are written out.
    pub(crate) waves: Vec<Wave>,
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
        let used = BTreeSet::from_iter(self.entries().map(|entry| entry.spawn));
        let is_ordinary =
            |model: &Model| !matches!(model.row().endless, Role::Boss | Role::Offspring);
        let kinds = Model::ALL.into_iter().filter(is_ordinary).map(|model| model as usize);
        let tanks =
            kinds.zip(used.iter().copied().cycle()).map(|(kind, spawn)| Entry { kind, spawn });
        let tanks = Vec::from_iter(tanks);
        let wave = |first| Vec::from_iter(tanks.iter().copied().skip(first).step_by(WAVES));
        let interval = self.waves.last().map_or(0.0, |wave| wave.interval);
        let waves = (0..WAVES).map(wave).filter(|tanks| !tanks.is_empty());
        level.waves.extend(waves.map(|tanks| Wave { tanks, interval, most: None }));
        level
    }

    pub(crate) fn has_boss(&self) -> bool {
        self.kinds_in_use().any(Kind::is_boss)
    }

    /// The kind and side of each tank that is on the map from the start. A base is no tank.
    pub(crate) fn placed_tanks(&self) -> impl Iterator<Item = (&Kind, Side)> {
        let placed = self.map.placed.iter().map(|placed| (&self.kinds[placed.kind], placed.side));
        placed.filter(|(kind, _)| !kind.is_building)
    }

    /// Every tank of every wave.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.waves.iter().flat_map(|wave| wave.tanks.iter().copied())
    }

    /// The kind of each tank in a wave, on the map or in a trigger.
    pub(crate) fn kinds_in_use(&self) -> impl Iterator<Item = &Kind> {
        let called = self.mission.triggers.iter().flat_map(|it| it.tanks()).map(|(entry, _)| entry);
        let placed = self.map.placed.iter().map(|placed| placed.kind);
        self.entries().chain(called).map(|entry| entry.kind).chain(placed).map(|it| &self.kinds[it])
    }

    /// Each wave's tanks in the order in which they enter, with repeats written out.
    pub fn waves(&self) -> impl ExactSizeIterator<Item = Vec<WaveTank<'_>>> {
        let tank =
            |entry: &Entry| WaveTank { kind: &self.kinds[entry.kind].name, spawn: entry.spawn };
        self.waves.iter().map(move |wave| wave.tanks.iter().map(tank).collect())
    }
}

/// One tank of a wave, as [`Level::waves`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WaveTank<'a> {
    /// The name of its kind in lower case, even if the file gives a number.
    pub kind: &'a str,
    /// The digit of the spawn point at which it enters, or [`WaveTank::ANY`].
    pub spawn: u8,
}

impl WaveTank<'_> {
    /// Stands for the spawn point `any`.
    pub const ANY: u8 = 10;
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Wave {
    pub tanks: Vec<Entry>,
    /// Seconds between two of them.
    pub interval: f32,
    /// How many of them may be alive at once.
    pub most: Option<usize>,
}

/// One tank of a wave or a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Entry {
    /// An index into `Level::kinds`.
    pub kind: usize,
    /// An index into `Map::spawns`, or `WaveTank::ANY`.
    pub spawn: u8,
}
