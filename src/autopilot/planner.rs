//! What to do next: the most urgent objective that has a route.

use super::marksman::Marksman;
use super::mission::{self, Job, Purpose, Solver, Task};
use super::routes::Router;
use super::senses::View;
use super::{THINK_PERIOD, turf};
use crate::catalog::{Ticks, ticks};
use crate::sim::nav::{Route, Search};

/// How long it puts off an open portal for coins, and for anything else.
const MOST_LOOT_DELAY: Ticks = ticks(20.0);
const MOST_DELAY: Ticks = ticks(120.0);
/// How long it breaks off its mission for the enemies in its way, before it pushes on for a while.
const MOST_FIGHT_DELAY: Ticks = ticks(12.0);

/// With less of its health than this, it picks no fight in a turf war.
const RETREAT_HEALTH: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Objective {
    Revive,
    Refill,
    Repair,
    Loot,
    Hunt,
    Mission,
    Exit,
    Paint,
    /// The best patch to take in a turf war.
    Turf,
    #[default]
    Wait,
}

/// How long it has put off the open portal, or its mission.
#[derive(Clone, Copy, Default)]
pub(super) struct Delays {
    /// Since the portal opened: the time spent on loot, and on all else but getting there.
    for_loot: Ticks,
    in_all: Ticks,
    /// How long it has lately put off its mission for a fight.
    for_fights: Ticks,
    /// That grew too long, so it picks no fight until it has run down again.
    pushes_on: bool,
}

impl Delays {
    /// Counts the time since the last decision, which was spent on this plan.
    pub fn count(&mut self, view: &View, plan: &Plan) {
        let objective = plan.objective;
        self.for_fights = match objective == Objective::Hunt && plan.job.is_some() {
            true => self.for_fights + THINK_PERIOD,
            false => self.for_fights.saturating_sub(THINK_PERIOD),
        };
        self.pushes_on = self.for_fights > if self.pushes_on { 0 } else { MOST_FIGHT_DELAY };
        if view.battle.portal_open() && !matches!(objective, Objective::Exit | Objective::Mission) {
            self.in_all += THINK_PERIOD;
            self.for_loot += THINK_PERIOD * Ticks::from(objective == Objective::Loot);
        }
    }
}

#[derive(Default)]
pub(super) struct Plan {
    pub objective: Objective,
    pub route: Route,
    /// What its mission needs next, whether it is at that now or not.
    pub job: Option<Job>,
    /// With no job: what it found no way to do.
    pub dead_end: Option<Purpose>,
}

/// The most urgent objective that is worth going for and that it can get to.
pub(super) fn plan(
    view: &View,
    search: &mut Search,
    marksman: &mut Marksman,
    delays: Delays,
    last: Objective,
) -> Plan {
    let is_an_arena = mission::is_an_arena(view.battle);
    let mut solver = Solver::new(view, search, marksman);
    let job = if is_an_arena { None } else { solver.next_job() };
    let dead_end = solver.dead_end.filter(|_| job.is_none());
    let mut router = Router { view, search };
    let objectives = match view.battle.turf_war() {
        Some(_) => turf_priorities(view),
        None if is_an_arena => ARENA_PRIORITIES.to_vec(),
        None => mission_priorities(view, job.as_ref(), delays),
    };
    let route_to = |objective| {
        let route = match objective {
            Objective::Exit => router.exit(),
            Objective::Mission => job.as_ref().map(|job| job.route.clone()),
            _ if delays.in_all > MOST_DELAY => None,
            Objective::Revive => router.revive(),
            Objective::Refill => router.refill(last == Objective::Refill),
            Objective::Repair => router.repair(),
            Objective::Loot if delays.for_loot < MOST_LOOT_DELAY => router.loot(),
            Objective::Hunt => router.hunt(),
            Objective::Paint => router.paint(),
            Objective::Turf => turf::route(view, router.search),
            Objective::Loot | Objective::Wait => None,
        };
        Some((objective, route?))
    };
    let (objective, route) = objectives.into_iter().find_map(route_to).unwrap_or_default();
    // An enemy that no plain shot reaches may still fall to one of the solver's trick shots.
    let has_no_plain_shot = is_an_arena
        && view.battle.turf_war().is_none()
        && matches!(objective, Objective::Wait | Objective::Paint);
    if has_no_plain_shot && let Some(job) = Solver::new(view, search, marksman).fight(|_| true) {
        return Plan {
            objective: Objective::Mission,
            route: job.route.clone(),
            job: Some(job),
            dead_end,
        };
    }
    Plan { objective, route, job, dead_end }
}

const ARENA_PRIORITIES: [Objective; 7] = {
    use Objective::*;
    [Revive, Refill, Repair, Loot, Hunt, Exit, Paint]
};

/// The floor wins a turf war, so it fights only those who come near.
fn turf_priorities(view: &View) -> Vec<Objective> {
    let fight = (view.is_in_a_fight() && view.tank.health_share() > RETREAT_HEALTH)
        .then_some(Objective::Hunt);
    [Some(Objective::Refill), fight, Some(Objective::Turf)].into_iter().flatten().collect()
}

/// It fights only those in its way, and makes no detours against a clock or with a ward to guard.
fn mission_priorities(view: &View, job: Option<&Job>, delays: Delays) -> Vec<Objective> {
    use Objective::*;
    let battle = view.battle;
    let Some(job) = job else { return ARENA_PRIORITIES.to_vec() };
    let is_timer_running =
        battle.fixtures().switches.iter().any(|(_, it)| it.countdown().is_some());
    if is_timer_running && matches!(job.task, Task::Drive | Task::Wait) {
        return vec![Mission];
    }
    let has_leisure = job.task == Task::Wait
        || battle.mission().limit.is_none() && battle.wards().next().is_none();
    let is_guarding = matches!(job.purpose, Purpose::Guard | Purpose::Escort | Purpose::Weakness);
    let is_in_a_fight = view.is_in_a_fight();
    let has_time = battle.time_left().is_none_or(|left| left > 30.0);
    let may_fight =
        is_in_a_fight && has_time && !is_guarding && !delays.pushes_on && view.reach() > 0.0;
    let is_shooting = job.task != Task::Drive || is_in_a_fight;
    let steps = [
        (Revive, true),
        (Refill, is_shooting),
        (Repair, has_leisure || view.tank.health_share() < 0.4),
        (
            Loot,
            has_leisure && !is_guarding && (job.task != Task::Wait || job.route.goal().is_none()),
        ),
        (Hunt, may_fight && job.quarry().is_none()),
        (Mission, true),
    ];
    steps.into_iter().filter_map(|(objective, applies)| applies.then_some(objective)).collect()
}
