//! All that can come into a game from outside. A game follows from this alone.

use std::sync::Arc;

use super::{Ink, Side};
use crate::catalog::Kind;
use crate::geom::{Cell, Vec2};

/// What one tick is played with.
#[derive(Clone, Debug, Default)]
pub(crate) struct TickInput {
    /// Made in order, before any tank moves.
    pub edits: Vec<Edit>,
    /// By seat. A missing one is idle.
    pub commands: Vec<Command>,
}

impl From<Vec<Command>> for TickInput {
    fn from(commands: Vec<Command>) -> Self {
        Self { edits: Vec::new(), commands }
    }
}

/// A change that no tank can make: who is playing, a level author's keys, and staged scenes.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Adds a seat, whose tank enters near a point as soon as there is room.
    Join {
        side: Side,
        kind: Arc<Kind>,
        near: Vec2,
    },
    /// Takes the last seat out of the game.
    Leave,
    SetInvincible(bool),
    /// Removes what is left of this wave.
    SkipWave,
    /// Adds a tank with a brain, on the free tile nearest to this one.
    Spawn {
        side: Side,
        kind: Arc<Kind>,
        near: Cell,
    },
    /// Paints the ground.
    Splash {
        at: Vec2,
        direction: Vec2,
        radius: f32,
        ink: Ink,
    },
}

/// What one tank is told to do for one tick. People, enemies and the autopilot all send these.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Command {
    /// The way to drive, in screen directions. Length 1 is full speed.
    pub drive: Vec2,
    /// From the tank to the point aimed at. Zero leaves the turret where it is.
    pub aim: Vec2,
    /// Fire the chosen weapon.
    pub fire: bool,
    /// Fire the paint gun.
    pub paint: bool,
    /// Lay a mine.
    pub mine: bool,
    /// Surf: dash over your own paint, and under shots.
    pub surf: bool,
    /// Use the special, if it is charged.
    pub special: bool,
    /// Choose the weapon in this slot, counted from 0, if the tank has it.
    pub weapon: Option<u8>,
    /// Wind up for a ramming run, along `aim`.
    pub(crate) charge: bool,
}

impl Command {
    /// With nothing in it that could poison the simulation.
    pub(super) fn sanitised(self) -> Self {
        let tame = |vector: Vec2, longest: f32| match vector.length().is_finite() {
            true => vector.limit(longest),
            false => Vec2::ZERO,
        };
        Self { drive: tame(self.drive, 1.0), aim: tame(self.aim, 1000.0), ..self }
    }
}
