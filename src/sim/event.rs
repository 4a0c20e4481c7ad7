//! The one way out of the simulation. An event carries all that is needed to show it,
//! since the thing that it is about may be gone.

use std::sync::Arc;

use super::{Ink, Look, Pose, PropKind, Side, Splat, TankId};
use crate::catalog::{Perk, Special, TankArt, Weakness, Weapon};
use crate::geom::{Cell, Vec2};
use crate::level::{Item, SwitchId, Tile};

/// Something that happened in a tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// Where it happened.
    pub at: Vec2,
    pub(crate) kind: EventKind,
}

/// The stroke that hurt or broke something.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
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

/// A variant's name is public, through [`Event::name`], and so never changes.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum EventKind {
    Warned {
        weapon: Weapon,
    },
    Fired {
        tank: TankId,
        side: Side,
        weapon: Weapon,
        direction: Vec2,
    },
    OutOfPaint {
        tank: TankId,
    },
    Switched,
    /// It `warns` if a player's shell can now hurt its owner.
    Bounced {
        normal: Vec2,
        warns: bool,
    },
    ShotEnded {
        side: Side,
    },
    Beam {
        to: Vec2,
        side: Side,
    },
    Blast {
        radius: f32,
    },
    MineTripped,
    Splat(Splat),
    Scrubbed {
        radius: f32,
    },
    Coated {
        ink: Ink,
    },
    WallRevealed {
        cell: Cell,
    },
    Hurt {
        tank: TankId,
        side: Side,
        is_player: bool,
        damage: f32,
        cracks: bool,
        blow: Blow,
    },
    Blocked {
        overloaded: bool,
    },
    WoundUp,
    Charged,
    Crashed,
    PlateLost {
        art: TankArt,
        hull: f32,
        blow: Blow,
    },
    Destroyed {
        look: Look,
        pose: Pose,
        blow: Blow,
    },
    TileBroken {
        cell: Cell,
        tile: Tile,
        blow: Blow,
    },
    PropBroken {
        kind: PropKind,
        facing: Vec2,
        blow: Blow,
    },
    Collected {
        item: Item,
    },
    Burst {
        ink: Ink,
        radius: f32,
    },
    Chained {
        length: u32,
    },
    Doused {
        ink: Ink,
        radius: f32,
    },
    /// From the tank that was struck back to the one that fired.
    Shocked {
        way: Vec<Vec2>,
    },
    Fizzled,
    Encased,
    TileBuilt {
        cell: Cell,
    },
    Mended,
    Surfed {
        side: Side,
        direction: Vec2,
    },
    SurfReady,
    SurfRefused {
        tank: TankId,
    },
    SpecialReady,
    SpecialUsed {
        special: Special,
    },
    PerkActed {
        perk: Perk,
    },
    Parked,
    Swelled,
    Hatched,
    FuseLit,
    Dived,
    Surfaced,
    Reflected,
    Split,
    /// A tank has turned into its next form.
    PhaseBegan {
        tank: TankId,
    },
    /// A tank's weakness has been found.
    LaidOpen {
        tank: TankId,
        weakness: Weakness,
    },
    Recovered,
    /// A ring of paint sets out.
    Flooded {
        side: Side,
    },
    VentDoused,
    VentLit,
    VentFired,
    Woke {
        tank: TankId,
    },
    /// An ally is at the end of its route.
    Arrived,
    SwitchChanged {
        switch: SwitchId,
        is_on: bool,
    },
    DoorMoved {
        switch: SwitchId,
        is_open: bool,
    },
    ButtonPressed {
        switch: SwitchId,
    },
    PlateMoved {
        is_down: bool,
    },
    SocketJoined {
        switch: SwitchId,
    },
    PumpTaken {
        side: Side,
    },
    Sprayed {
        to: Vec2,
        ink: Ink,
    },
    /// With no tank, it was a shot.
    Teleported {
        to: Vec2,
        tank: Option<TankId>,
    },
    CrateReturned,
    Said {
        line: Arc<str>,
    },
    /// One of several, by its place in the level's list.
    GoalMet {
        goal: usize,
    },
    WaveStarted,
    SpawnWarned,
    Entered {
        tank: TankId,
        look: Look,
    },
    /// The seconds until a turf war begins. Zero is the start.
    CountedDown {
        left: u32,
    },
    RushBegan,
    TimeRanOut,
    PortalOpened,
    Won,
    Lost,
}

impl Event {
    /// What happened, as a word such as `fired`, `destroyed` or `wave-started`.
    pub fn name(&self) -> &'static str {
        (&self.kind).into()
    }
}
