//! The state of one tank, a player's or an enemy's.

use std::sync::Arc;

use super::physics::Body;
use super::{Class, Ink};
use crate::catalog::{Aim, Delivery, Kind, Loadout, Model, Ticks, Weapon, rules};
use crate::geom::{Vec2, turn_between};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Ours,
    Theirs,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Ours => Self::Theirs,
            Self::Theirs => Self::Ours,
        }
    }

    pub(super) fn shell_class(self) -> Class {
        match self {
            Self::Ours => Class::PlayerShell,
            Self::Theirs => Class::EnemyShell,
        }
    }
}

/// Who drives a tank.
#[derive(Clone, Debug)]
pub(crate) enum Crew {
    Player { seat: usize, loadout: Loadout },
    Enemy(Arc<Kind>),
}

/// Which pictures a tank is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Player { seat: usize },
    Enemy(Model),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pose {
    pub position: Vec2,
    pub hull: f32,
    pub turret: f32,
}

impl Pose {
    pub fn lerp(self, to: Self, t: f32) -> Self {
        Self {
            position: self.position.lerp(to.position, t),
            hull: self.hull + turn_between(self.hull, to.hull) * t,
            turret: self.turret + turn_between(self.turret, to.turret) * t,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Coat {
    pub ink: Ink,
    pub left: Ticks,
}

/// How far a ramming run has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Ram {
    #[default]
    Idle,
    WindingUp {
        held: Ticks,
    },
    Charging {
        left: Ticks,
        skidding: bool,
    },
    Stunned {
        left: Ticks,
    },
}

/// The ticks until a tank may next do, or suffer, each thing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timers {
    pub gun: Ticks,
    pub paint_gun: Ticks,
    pub mine: Ticks,
    pub ram: Ticks,
    pub mercy: Ticks,
    /// A shot gives away a tank that hides.
    pub given_away: Ticks,
    pub shield_down: Ticks,
    /// A boss whose hatch has just shut sheds paint.
    pub sealed: Ticks,
}

impl Timers {
    pub(super) fn count_down(&mut self) {
        let Self { gun, paint_gun, mine, ram, mercy, given_away, shield_down, sealed } = self;
        for timer in [gun, paint_gun, mine, ram, mercy, given_away, shield_down, sealed] {
            *timer = timer.saturating_sub(1);
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tank {
    pub(super) body: Body,
    pub crew: Crew,
    pub pose: Pose,
    /// The pose a tick ago, for drawing between ticks.
    pub previous: Pose,
    pub velocity: Vec2,
    pub health: f32,
    pub weapon: Weapon,
    /// The paint in its tank, in shots.
    pub paint: f32,
    pub timers: Timers,
    pub coat: Option<Coat>,
    /// A cloak that paint has ruined stays ruined.
    pub stained: bool,
    /// How long an enemy has held its trigger. It fires once its warning is over.
    pub trigger_held: Ticks,
    pub attacks: usize,
    pub ram: Ram,
    /// How long it has pushed against something without moving.
    pub strain: Ticks,
    pub shield_hits: u8,
    /// A boss's phase, from 0.
    pub phase: usize,
    /// The tank that its repair beam is on.
    pub patient: Option<super::TankId>,
}

impl Crew {
    pub fn side(&self) -> Side {
        match self {
            Self::Player { .. } => Side::Ours,
            Self::Enemy(_) => Side::Theirs,
        }
    }

    pub fn radius(&self) -> f32 {
        match self {
            Self::Player { .. } => rules::TANK_RADIUS,
            Self::Enemy(kind) => kind.model.radius(),
        }
    }

    pub fn full_health(&self) -> f32 {
        match self {
            Self::Player { loadout, .. } => loadout.health(),
            Self::Enemy(kind) => kind.health,
        }
    }
}

impl Tank {
    pub(super) fn new(body: Body, crew: Crew, pose: Pose) -> Self {
        let (weapon, paint) = match &crew {
            Crew::Player { loadout, .. } => (Weapon::Cannon, loadout.paint_capacity()),
            Crew::Enemy(kind) => (kind.weapon, 0.0),
        };
        Self {
            body,
            pose,
            previous: pose,
            velocity: Vec2::ZERO,
            health: crew.full_health(),
            crew,
            weapon,
            paint,
            timers: Timers::default(),
            coat: None,
            stained: false,
            trigger_held: 0,
            attacks: 0,
            ram: Ram::Idle,
            strain: 0,
            shield_hits: 0,
            phase: 0,
            patient: None,
        }
    }

    pub fn position(&self) -> Vec2 {
        self.pose.position
    }

    pub fn side(&self) -> Side {
        self.crew.side()
    }

    pub fn radius(&self) -> f32 {
        self.crew.radius()
    }

    pub fn health_share(&self) -> f32 {
        self.health / self.crew.full_health()
    }

    pub fn kind(&self) -> Option<&Kind> {
        match &self.crew {
            Crew::Player { .. } => None,
            Crew::Enemy(kind) => Some(kind),
        }
    }

    pub fn look(&self) -> Look {
        match &self.crew {
            Crew::Player { seat, .. } => Look::Player { seat: *seat },
            Crew::Enemy(kind) => Look::Enemy(kind.model),
        }
    }

    pub fn is_boss(&self) -> bool {
        self.kind().is_some_and(|kind| kind.model.is_boss())
    }

    pub fn barrel(&self) -> Vec2 {
        Vec2::from_angle(self.pose.turret)
    }

    /// The distance from the tank's centre to the end of its barrel.
    pub fn barrel_length(&self) -> f32 {
        self.radius() + 0.2
    }

    /// Tiles a second, on bare floor.
    pub fn top_speed(&self) -> f32 {
        match &self.crew {
            Crew::Player { loadout, .. } => loadout.speed(),
            Crew::Enemy(kind) => kind.speed * kind.model.phases()[self.phase].fury,
        }
    }

    pub fn is_cloaked(&self) -> bool {
        self.kind().is_some_and(|kind| kind.cloak) && !self.stained
    }

    pub fn shield_is_up(&self) -> bool {
        self.kind().is_some_and(|kind| kind.shield)
            && self.coat.is_none()
            && self.timers.shield_down == 0
    }

    /// Whether its shield would stop a shot that flies this way.
    pub fn blocks(&self, direction: Vec2) -> bool {
        self.shield_is_up()
            && turn_between(self.pose.turret, (-direction).angle()).abs() < rules::SHIELD_ARC
    }

    /// How far through its warning an enemy is, from 0 to 1, while it is about to fire.
    pub fn warning(&self) -> Option<f32> {
        let whole = crate::catalog::ticks(self.weapon.spec().warning).max(1);
        (self.trigger_held > 0).then(|| self.trigger_held as f32 / whole as f32)
    }

    /// Whether it warns of its next shot with a line along the shot's whole way.
    pub fn draws_aim_line(&self) -> bool {
        let banks = self.kind().is_some_and(|kind| kind.aim == Aim::Bank);
        match self.weapon.spec().delivery {
            Delivery::Beam => true,
            Delivery::Shell => banks || self.weapon == Weapon::Rifle,
            _ => false,
        }
    }

    /// Where a boss's plates sit on its hull, in the order in which they come off.
    pub const PLATES: [Vec2; 4] = {
        use crate::geom::vec2;
        [vec2(0.47, -0.81), vec2(-0.47, 0.81), vec2(0.47, 0.81), vec2(-0.47, -0.81)]
    };

    /// A boss loses two plates with each phase.
    pub fn plates(&self) -> &'static [Vec2] {
        if self.is_boss() { &Self::PLATES[2 * self.phase..] } else { &[] }
    }
}
