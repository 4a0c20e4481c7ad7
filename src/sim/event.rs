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
    pub(crate) what: What,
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
pub(crate) enum What {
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
        match self.what {
            What::Warned { .. } => "warned",
            What::Fired { .. } => "fired",
            What::OutOfPaint => "out-of-paint",
            What::Switched => "switched",
            What::Bounced { .. } => "bounced",
            What::ShotEnded { .. } => "shot-ended",
            What::Beam { .. } => "beam",
            What::Blast { .. } => "blast",
            What::MineTripped => "mine-tripped",
            What::Splat(_) => "splat",
            What::Scrubbed { .. } => "scrubbed",
            What::Coated { .. } => "coated",
            What::WallRevealed { .. } => "wall-revealed",
            What::Hurt { .. } => "hurt",
            What::Blocked { .. } => "blocked",
            What::WoundUp => "wound-up",
            What::Charged => "charged",
            What::Crashed => "crashed",
            What::PlateLost { .. } => "plate-lost",
            What::Destroyed { .. } => "destroyed",
            What::TileBroken { .. } => "tile-broken",
            What::PropBroken { .. } => "prop-broken",
            What::Collected { .. } => "collected",
            What::WaveStarted => "wave-started",
            What::SpawnWarned => "spawn-warned",
            What::Entered { .. } => "entered",
            What::PortalOpened => "portal-opened",
            What::Won => "won",
            What::Lost => "lost",
        }
    }
}
