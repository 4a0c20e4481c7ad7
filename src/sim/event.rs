//! The one way out of the simulation. An event carries all that is needed to show it,
//! since the thing that it is about may be gone.

use super::{Ink, Look, Pose, PropKind, Side, Splat, TankId};
use crate::catalog::{Model, Weapon};
use crate::geom::{Cell, Vec2};
use crate::level::{Item, Tile};

/// Something that happened in a tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// Where it happened.
    pub at: Vec2,
    pub(crate) kind: EventKind,
}

/// The stroke that hurt or broke something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blow {
    pub at: Vec2,
    pub direction: Vec2,
    /// A beam, which cuts along `direction`.
    pub slices: bool,
}

impl Blow {
    pub fn new(at: Vec2, direction: Vec2) -> Self {
        Self { at, direction: direction.unit(), slices: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EventKind {
    Warned { weapon: Weapon },
    Fired { tank: TankId, side: Side, weapon: Weapon, direction: Vec2 },
    OutOfPaint,
    Switched,
    Bounced { normal: Vec2 },
    ShotEnded { side: Side },
    Beam { to: Vec2, side: Side },
    Blast { radius: f32 },
    MineTripped,
    Splat(Splat),
    Scrubbed { radius: f32 },
    Coated { ink: Ink },
    WallRevealed { cell: Cell },
    Hurt { tank: TankId, side: Side, damage: f32, blow: Blow },
    Blocked { overloaded: bool },
    WoundUp,
    Charged,
    Crashed,
    PlateLost { model: Model, hull: f32, blow: Blow },
    Destroyed { look: Look, pose: Pose, blow: Blow },
    TileBroken { cell: Cell, tile: Tile, blow: Blow },
    PropBroken { kind: PropKind, facing: Vec2, blow: Blow },
    Collected { item: Item },
    WaveStarted,
    SpawnWarned,
    Entered { tank: TankId, look: Look },
    PortalOpened,
    Won,
    Lost,
}

impl Event {
    /// What happened, as a word such as `fired`, `destroyed` or `wave-started`.
    pub fn name(&self) -> &'static str {
        match self.kind {
            EventKind::Warned { .. } => "warned",
            EventKind::Fired { .. } => "fired",
            EventKind::OutOfPaint => "out-of-paint",
            EventKind::Switched => "switched",
            EventKind::Bounced { .. } => "bounced",
            EventKind::ShotEnded { .. } => "shot-ended",
            EventKind::Beam { .. } => "beam",
            EventKind::Blast { .. } => "blast",
            EventKind::MineTripped => "mine-tripped",
            EventKind::Splat(_) => "splat",
            EventKind::Scrubbed { .. } => "scrubbed",
            EventKind::Coated { .. } => "coated",
            EventKind::WallRevealed { .. } => "wall-revealed",
            EventKind::Hurt { .. } => "hurt",
            EventKind::Blocked { .. } => "blocked",
            EventKind::WoundUp => "wound-up",
            EventKind::Charged => "charged",
            EventKind::Crashed => "crashed",
            EventKind::PlateLost { .. } => "plate-lost",
            EventKind::Destroyed { .. } => "destroyed",
            EventKind::TileBroken { .. } => "tile-broken",
            EventKind::PropBroken { .. } => "prop-broken",
            EventKind::Collected { .. } => "collected",
            EventKind::WaveStarted => "wave-started",
            EventKind::SpawnWarned => "spawn-warned",
            EventKind::Entered { .. } => "entered",
            EventKind::PortalOpened => "portal-opened",
            EventKind::Won => "won",
            EventKind::Lost => "lost",
        }
    }
}
