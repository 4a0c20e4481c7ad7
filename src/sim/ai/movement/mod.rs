//! Where a brain drives: one method for each [`Movement`], made of a few shared manoeuvres.

mod errands;
mod fighting;

use rand::RngExt;

use super::gunnery::Target;
use super::{Situation, intel};
use crate::catalog::{Movement, Ticks, ticks};
use crate::geom::{Cell, Rng, Vec2};
use crate::sim::Origin;
use crate::sim::nav::{Leg, Route, Search};

/// The most tiles that one tank's search may look at.
const SEARCH_LIMIT: usize = 160;
/// How long a tank keeps to an errand, or goes without one, before it searches again.
const ERRAND_TIME: Ticks = ticks(1.2);
/// How near a tank comes in a stalemate, whatever its range.
const SHOWDOWN_RANGE: f32 = 3.0;

/// What a tank means to do until its next thought.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(super) struct Plan {
    pub leg: Leg,
    /// The share of its top speed.
    pub throttle: f32,
    /// It is following the flow field.
    pub is_pursuit: bool,
    pub charges: bool,
    /// The other side's paint that it has come to cover.
    pub paint: Option<Vec2>,
}

impl Plan {
    pub const STAY: Self = Self::along(Leg::NONE);

    const fn along(leg: Leg) -> Self {
        Self { leg, throttle: 1.0, is_pursuit: false, charges: false, paint: None }
    }
}

/// What a tank remembers of where it was going.
#[derive(Clone, serde::Serialize)]
pub(super) struct Driver {
    /// Where it entered.
    post: Cell,
    /// 1 or -1: the way that it circles.
    orbit: f32,
    /// Whether it is taking a moment to stand and shoot.
    is_pausing: bool,
    next_whim: Ticks,
    errand: Route,
    purpose: Purpose,
    next_search: Ticks,
}

/// What an errand is for. A new purpose does not wait for the old errand to run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
enum Purpose {
    Work,
    Flight,
}

/// One thought of one driver.
struct Thought<'a> {
    driver: &'a mut Driver,
    situation: &'a Situation<'a>,
    /// How it could hit its quarry from here.
    shot: Option<Target>,
    search: &'a mut Search,
}

impl Driver {
    pub fn new(situation: &Situation, rng: &mut Rng) -> Self {
        Self {
            post: situation.cell(),
            orbit: if rng.random() { 1.0 } else { -1.0 },
            is_pausing: false,
            next_whim: 0,
            errand: Route::default(),
            purpose: Purpose::Work,
            next_search: 0,
        }
    }

    pub fn errand(&self) -> &Route {
        &self.errand
    }

    pub fn plan(
        &mut self,
        situation: &Situation,
        shot: Option<Target>,
        search: &mut Search,
        rng: &mut Rng,
    ) -> Plan {
        let Situation { battle, kind, .. } = *situation;
        if battle.tick >= self.next_whim {
            self.next_whim = battle.tick + rng.random_range(ticks(0.8)..ticks(2.2));
            self.is_pausing = !self.is_pausing && rng.random_ratio(1, 2);
            self.orbit *= if rng.random_ratio(1, 3) { -1.0 } else { 1.0 };
        }
        if battle.tick >= self.next_search {
            self.errand = Route::default();
        }
        let mut thought = Thought { driver: self, situation, shot, search };
        match kind.movement {
            Movement::Repaint if kind.speed <= 0.0 => thought.repaint(),
            _ if kind.speed <= 0.0 => Plan::STAY,
            Movement::Charge => thought.charge(),
            _ if intel::is_stalemate(battle)
                && !kind.is_a_puzzle()
                && situation.tank.origin != Origin::Placed =>
            {
                thought.advance(kind.fighting_distance().min(SHOWDOWN_RANGE))
            }
            Movement::Advance => thought.advance(kind.fighting_distance()),
            Movement::Flank => thought.flank(kind.fighting_distance()),
            Movement::Retreat => thought.retreat(),
            Movement::Repaint => thought.repaint(),
            Movement::Scrub => thought.scrub(),
            Movement::Prowl => thought.prowl(),
            Movement::Escort => thought.escort(),
            Movement::Hold => thought.hold(),
        }
    }
}

impl Thought<'_> {
    /// Down the flow field. `None` at the quarry's tile, and where water or a gap bars the way.
    fn pursue(&self) -> Option<Plan> {
        let Situation { battle, flow, .. } = *self.situation;
        let way = flow.way_from(self.situation.cell());
        let leg = self.situation.traveller().steer(battle, self.situation.position(), way);
        leg.waypoint.map(|_| Plan { is_pursuit: true, ..Plan::along(leg) })
    }

    /// To the nearest tile that passes the test. `None` if it is there, or there is none near.
    fn run_errand(&mut self, purpose: Purpose, is_goal: impl FnMut(&Cell) -> bool) -> Option<Plan> {
        let (battle, traveller) = (self.situation.battle, self.situation.traveller());
        let driver = &mut *self.driver;
        if battle.tick >= driver.next_search || purpose != driver.purpose {
            let toll = |cell| traveller.toll(battle, cell);
            let found = self.search.nearest(self.situation.cell(), SEARCH_LIMIT, toll, is_goal);
            driver.errand = found.unwrap_or_default();
            (driver.purpose, driver.next_search) = (purpose, battle.tick + ERRAND_TIME);
        }
        let had_a_goal = driver.errand.goal().is_some();
        let leg = driver.errand.follow(battle, traveller, self.situation.position());
        if had_a_goal && leg.waypoint.is_none() {
            driver.next_search = battle.tick;
        }
        leg.waypoint.map(|_| Plan::along(leg))
    }
}
