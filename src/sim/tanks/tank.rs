//! The state of one tank.

use std::sync::Arc;

use serde::Serialize;

use super::duty::Duty;
use super::parking::Parking;
use super::ramming::Ramming;
use super::surfing::Surf;
use crate::catalog::{Ability, Aim, Delivery, Kind, Phase, TankArt, Ticks, Weapon, rules, ticks};
use crate::geom::{Vec2, turn_between, vec2};
use crate::level::GroupId;
use crate::sim::abilities::AbilityState;
use crate::sim::paint::coat::Coat;
use crate::sim::physics::Body;
use crate::sim::weaknesses::Hatch;
use crate::sim::weapons::specials::SpecialMeter;
use crate::sim::{Attacker, Side};

slotmap::new_key_type! { pub(crate) struct TankId; }

/// Where a tank's commands come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Controller {
    /// From outside the simulation: a person or the autopilot.
    Seat(usize),
    Brain,
}

impl Controller {
    pub fn is_seat(self) -> bool {
        self != Self::Brain
    }
}

/// What brought a tank in. One that comes out of another takes its parent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Origin {
    /// Sent by a wave. The next wave waits only for these.
    Wave,
    /// It was on the map from the start.
    Placed,
    /// Sent by a `when` trigger.
    Called,
    /// Sent by an `every` trigger.
    Repeated,
}

/// What it takes to show a tank that may be gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub art: TankArt,
    pub side: Side,
    pub is_player: bool,
    pub is_boss: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Pose {
    pub position: Vec2,
    pub hull: f32,
    pub turret: f32,
}

impl Pose {
    pub(super) fn facing(position: Vec2, angle: f32) -> Self {
        Self { position, hull: angle, turret: angle }
    }

    pub fn lerp(self, to: Self, t: f32) -> Self {
        Self {
            position: self.position.lerp(to.position, t),
            hull: self.hull + turn_between(self.hull, to.hull) * t,
            turret: self.turret + turn_between(self.turret, to.turret) * t,
        }
    }
}

/// The ticks until a tank may next do, or suffer, each thing.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Timers {
    pub gun: Ticks,
    pub paint_gun: Ticks,
    pub mine: Ticks,
    pub mercy: Ticks,
    /// A shot gives away a tank that hides.
    pub given_away: Ticks,
    /// A boss whose hatch has just shut sheds paint.
    pub sealed: Ticks,
    /// The paint gun stops the refill.
    pub pump: Ticks,
    /// An empty gun clicks only so often.
    pub click: Ticks,
    /// Hardened paint holds it fast.
    pub encased: Ticks,
    /// A shock has spoilt its shot, and cannot spoil another yet.
    pub jolted: Ticks,
    /// One surf smashes into it only once.
    pub smashed: Ticks,
}

impl Timers {
    pub(super) fn count_down(&mut self) {
        let Self {
            gun,
            paint_gun,
            mine,
            mercy,
            given_away,
            sealed,
            pump,
            click,
            encased,
            jolted,
            smashed,
        } = self;
        for timer in
            [gun, paint_gun, mine, mercy, given_away, sealed, pump, click, encased, jolted, smashed]
        {
            *timer = timer.saturating_sub(1);
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Tank {
    pub(in crate::sim) body: Body,
    pub side: Side,
    pub controller: Controller,
    pub kind: Arc<Kind>,
    /// Its side, controller and kind, as its shots remember them.
    pub attacker: Attacker,
    pub origin: Origin,
    /// The tick at which it came in.
    pub entered: Ticks,
    /// The name that the legend gives it.
    pub name: Option<Arc<str>>,
    /// Those of its kind and of its name, if a goal or a trigger mentions them.
    pub groups: [Option<GroupId>; 2],
    pub duty: Duty,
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
    /// Whether it has ever been coated. A cloak that paint has ruined stays ruined.
    pub stained: bool,
    /// How long a brain has held its trigger. It fires once its warning is over.
    pub trigger_held: Ticks,
    pub attacks: usize,
    /// How long it has pushed against something without moving.
    pub strain: Ticks,
    /// An index into its kind's phases.
    pub phase: usize,
    pub has_cheated_death: bool,
    pub surf: Surf,
    pub special: SpecialMeter,
    pub parking: Parking,
    pub ramming: Ramming,
    pub abilities: AbilityState,
    pub hatch: Hatch,
}

impl Tank {
    /// Where a boss's plates sit on its hull, in the order in which they come off.
    pub const PLATES: [Vec2; 4] =
        [vec2(0.47, -0.81), vec2(-0.47, 0.81), vec2(0.47, 0.81), vec2(-0.47, -0.81)];

    pub(super) fn new(body: Body, attacker: Attacker, kind: Arc<Kind>, pose: Pose) -> Self {
        Self {
            body,
            side: attacker.side,
            controller: attacker.controller,
            attacker,
            origin: Origin::Wave,
            entered: 0,
            name: None,
            groups: [None; 2],
            duty: Duty::default(),
            pose,
            previous: pose,
            velocity: Vec2::ZERO,
            health: kind.health,
            weapon: kind.weapon,
            paint: kind.loadout.paint_capacity(),
            kind,
            timers: Timers::default(),
            coat: None,
            stained: false,
            trigger_held: 0,
            attacks: 0,
            strain: 0,
            phase: 0,
            has_cheated_death: false,
            surf: Surf::default(),
            special: SpecialMeter::default(),
            parking: Parking::default(),
            ramming: Ramming::default(),
            abilities: AbilityState::default(),
            hatch: Hatch::default(),
        }
    }

    pub fn position(&self) -> Vec2 {
        self.pose.position
    }

    pub fn radius(&self) -> f32 {
        self.kind.radius
    }

    pub fn seat(&self) -> Option<usize> {
        match self.controller {
            Controller::Seat(seat) => Some(seat),
            Controller::Brain => None,
        }
    }

    pub fn has_brain(&self) -> bool {
        self.controller == Controller::Brain
    }

    pub fn is_boss(&self) -> bool {
        self.kind.is_boss()
    }

    /// Whether it cannot move, and cannot be shoved.
    pub fn is_fixed(&self) -> bool {
        self.kind.speed <= 0.0
    }

    /// The weapons that a brain fires in turn.
    pub fn repertoire(&self) -> impl Iterator<Item = Weapon> + Clone {
        let extras = self.current_phase().extra_weapons.iter().copied();
        [self.kind.weapon, self.kind.sidearm].into_iter().chain(extras).filter(|it| it.count > 0)
    }

    pub fn health_share(&self) -> f32 {
        self.health / self.kind.health
    }

    pub(in crate::sim) fn heal(&mut self, health: f32) {
        self.health = (self.health + health).min(self.kind.health);
    }

    pub fn look(&self) -> Look {
        let (art, is_player) = (self.kind.art, !self.has_brain());
        Look { art, side: self.side, is_player, is_boss: self.is_boss() }
    }

    pub fn barrel(&self) -> Vec2 {
        Vec2::from_angle(self.pose.turret)
    }

    /// The distance from the tank's centre to the end of its barrel.
    pub fn barrel_length(&self) -> f32 {
        self.radius() + 0.2
    }

    pub fn current_phase(&self) -> Phase {
        self.kind.phases[self.phase]
    }

    /// Tiles a second, on bare floor.
    pub fn top_speed(&self) -> f32 {
        self.kind.speed * self.current_phase().fury
    }

    pub fn is_cloaked(&self) -> bool {
        self.kind.has(Ability::Cloak) && !self.stained
    }

    /// A cloaked tank that cannot move leaves no tracks, so something else must give it away.
    pub fn is_untraceable(&self) -> bool {
        self.is_cloaked() && !self.is_fixed()
    }

    /// A boss's hatch opens for one spell at a time, however much paint follows. A base has none,
    /// and only its weakness opens that of a puzzle.
    pub fn sheds_paint(&self) -> bool {
        self.kind.is_building
            || self.kind.is_a_puzzle()
            || self.is_boss() && (self.coat.is_some() || self.timers.sealed > 0)
    }

    /// Whether it is safe for longer than a hit makes it, as at its base.
    pub fn is_shielded(&self) -> bool {
        self.timers.mercy > rules::MERCY
    }

    /// Whether nothing can hurt it until its weakness is found.
    pub fn is_shut(&self) -> bool {
        self.kind.is_a_puzzle() && self.coat.is_none()
    }

    /// Whether its weakness has left it helpless.
    pub fn is_laid_open(&self) -> bool {
        self.kind.is_a_puzzle() && self.coat.is_some()
    }

    /// Whether it is surfing or diving, so that shots and beams pass over it.
    pub fn is_under_shots(&self) -> bool {
        self.surf.is_under_way() || self.abilities.dive.is_under()
    }

    /// How far through its warning a brain is, from 0 to 1, while it is about to fire.
    pub fn warning(&self) -> Option<f32> {
        let whole = ticks(self.weapon.warning).max(1);
        (self.trigger_held > 0).then(|| self.trigger_held as f32 / whole as f32)
    }

    /// Whether it warns of its next shot with a line along the shot's whole way.
    pub fn draws_aim_line(&self) -> bool {
        let Weapon { aim_line, delivery, blast, fan, .. } = self.weapon;
        let is_a_plain_shell = delivery == Delivery::Shell && blast == 0.0 && fan == 0.0;
        aim_line || (self.kind.aim == Aim::Bank && is_a_plain_shell)
    }

    /// A boss loses two plates with each phase.
    pub fn plates(&self) -> &'static [Vec2] {
        Self::PLATES.get(2 * self.phase..).filter(|_| self.is_boss()).unwrap_or_default()
    }
}
