//! What to do next, and the way there.

use std::collections::BTreeSet;

use super::marksman::Marksman;
use super::mission::{self, Job, Purpose, Solver, Task};
use super::senses::View;
use crate::catalog::{Ticks, rules, seconds, ticks};
use crate::geom::{Cell, lerp, vec2};
use crate::level::{Item, Tile};
use crate::sim::PropKind;
use crate::sim::nav::{Route, Search};

/// It stays to fight a foe that it sees this near, which is about as far as paint carries.
pub(super) const FIGHTING_RANGE: f32 = 6.5;
/// The seconds without a hit in which it loses its patience and closes right in.
const FRUSTRATION: f32 = 15.0;
/// Half the width of a line of fire that still serves when it stands a little off the spot.
pub(super) const GENEROUS: f32 = 0.35;
/// How many tiles it searches for a coin in a quiet moment, and when the fight is over.
const DETOUR: usize = 50;
const TOUR: usize = 450;
/// How many tiles it searches for a repair kit.
const KIT_SEARCH: usize = 300;
/// How many tiles it searches for its own paint, and the shots at which it sets out and goes on.
const PUDDLE_SEARCH: usize = 150;
const DRY: f32 = 1.5;
const ENOUGH_PAINT: f32 = 8.0;
const WHOLE_MAP: usize = usize::MAX;
/// How long it puts off an open portal for coins, and for anything else.
const GREED: Ticks = ticks(20.0);
const PRUDENCE: Ticks = ticks(120.0);
/// How long it breaks off its mission for the enemies in its way, before it pushes on for a while.
pub(super) const DIVERSION: Ticks = ticks(12.0);

/// With less of its health than this, it picks no fight in a turf war.
const RETREAT: f32 = 0.4;

/// In the order of their urgency.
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
    pub for_loot: Ticks,
    pub in_all: Ticks,
    /// How long it has lately put off its mission for a fight, and whether it has had enough.
    pub for_fights: Ticks,
    pub pushes_on: bool,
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
    let mut planner = Planner { view, search };
    let objectives = match view.battle.turf_war() {
        Some(_) => turf_priorities(view),
        None if is_an_arena => ARENA.to_vec(),
        None => priorities(view, job.as_ref(), delays),
    };
    let route_to = |objective| {
        let route = match objective {
            Objective::Exit => planner.exit(),
            Objective::Mission => job.as_ref().map(|job| job.route.clone()),
            _ if delays.in_all > PRUDENCE => None,
            Objective::Revive => planner.revive(),
            Objective::Refill => planner.refill(last == Objective::Refill),
            Objective::Repair => planner.repair(),
            Objective::Loot if delays.for_loot < GREED => planner.loot(),
            Objective::Hunt => planner.hunt(),
            Objective::Paint => planner.paint(),
            Objective::Turf => super::turf::route(view, planner.search),
            Objective::Loot | Objective::Wait => None,
        };
        Some((objective, route?))
    };
    let (objective, route) = objectives.into_iter().find_map(route_to).unwrap_or_default();
    let is_baffled = is_an_arena
        && view.battle.turf_war().is_none()
        && matches!(objective, Objective::Wait | Objective::Paint);
    if is_baffled && let Some(job) = Solver::new(view, search, marksman).fight(|_| true) {
        return Plan {
            objective: Objective::Mission,
            route: job.route.clone(),
            job: Some(job),
            dead_end,
        };
    }
    Plan { objective, route, job, dead_end }
}

const ARENA: [Objective; 7] = {
    use Objective::*;
    [Revive, Refill, Repair, Loot, Hunt, Exit, Paint]
};

/// The floor wins a turf war, so it fights only those who come near.
fn turf_priorities(view: &View) -> Vec<Objective> {
    let fight = (view.is_beset() && view.tank.health_share() > RETREAT).then_some(Objective::Hunt);
    [Some(Objective::Refill), fight, Some(Objective::Turf)].into_iter().flatten().collect()
}

/// On a mission it fights only those in its way, and against a clock or a threat it does not dally.
fn priorities(view: &View, job: Option<&Job>, delays: Delays) -> Vec<Objective> {
    use Objective::*;
    let battle = view.battle;
    let Some(job) = job else { return ARENA.to_vec() };
    let is_a_dash = battle.fixtures().switches.iter().any(|(_, it)| it.countdown().is_some());
    if is_a_dash && matches!(job.task, Task::Drive | Task::Wait) {
        return vec![Mission];
    }
    let has_leisure = job.task == Task::Wait
        || battle.mission().limit.is_none() && battle.wards().next().is_none();
    let is_guarding = matches!(job.purpose, Purpose::Guard | Purpose::Escort | Purpose::Weakness);
    let is_beset = view.is_beset();
    let has_time = battle.time_left().is_none_or(|left| left > 30.0);
    let may_fight = is_beset && has_time && !is_guarding && !delays.pushes_on && view.reach() > 0.0;
    let is_shooting = job.task != Task::Drive || is_beset;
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

/// How near it goes for a shot: nearer the longer that none has landed.
pub(super) fn closing_range(view: &View) -> f32 {
    lerp(FIGHTING_RANGE - 1.0, 2.0, (seconds(view.battle.lull()) / FRUSTRATION).min(1.0))
}

struct Planner<'a> {
    view: &'a View<'a>,
    search: &'a mut Search,
}

impl Planner<'_> {
    fn revive(&mut self) -> Option<Route> {
        let wreck = self.view.wreck().filter(|_| !self.view.has_foe_within(3.0))?;
        let terrain = &self.view.battle.terrain();
        self.find(WHOLE_MAP, |cell| {
            cell.centre().distance(wreck) < 4.0
                && terrain.clear_drive(cell.centre(), wreck, rules::TANK_RADIUS)
        })
    }

    /// To the nearest of its own paint when it is dry, and there until it has enough to fight on.
    fn refill(&mut self, is_refilling: bool) -> Option<Route> {
        let view @ View { battle, tank, .. } = self.view;
        let is_short = tank.paint < if is_refilling { ENOUGH_PAINT } else { DRY };
        // Four spots of paint meet in the middle of a tile, and it may come to rest on any.
        let is_own = |cell: &Cell| {
            let spots = [vec2(-0.1, -0.1), vec2(0.1, -0.1), vec2(-0.1, 0.1), vec2(0.1, 0.1)];
            spots.iter().all(|&it| battle.paint().owner_at(cell.centre() + it) == Some(tank.side))
                && view.can_stand_on(*cell)
        };
        self.find(if is_short { PUDDLE_SEARCH } else { 0 }, is_own)
    }

    fn repair(&mut self) -> Option<Route> {
        let tank = self.view.tank;
        let is_worth_it = tank.kind.health - tank.health >= 0.8 * rules::REPAIR_HEALTH
            && !self.view.battle.is_fight_over();
        self.fetch(
            KIT_SEARCH,
            self.pickups(|item| item == Item::RepairKit).filter(|_| is_worth_it).collect(),
        )
    }

    /// A crate on the way is an obstacle like any other, so to go to one is to break it.
    fn loot(&mut self) -> Option<Route> {
        let battle = self.view.battle;
        if self.view.has_foe_within(FIGHTING_RANGE + 2.0) {
            return None;
        }
        let crates = battle
            .props()
            .values()
            .filter(|prop| prop.kind == PropKind::Crate && !battle.fixtures().plates.exist());
        let cells = self
            .pickups(|item| matches!(item, Item::Coin | Item::Weapon(_)))
            .chain(crates.map(|prop| Cell::containing(prop.position)));
        self.fetch(if battle.is_fight_over() { TOUR } else { DETOUR }, cells.collect())
    }

    /// To a tile with a short, clear shot. Failing that, as across a lake, to any with a shot.
    /// With the portal open, it stops only for a foe that it would otherwise have to drive past.
    fn hunt(&mut self) -> Option<Route> {
        let View { battle, foes, .. } = self.view;
        let is_in_the_way = foes.iter().any(|foe| {
            let distance = self.view.distance(foe.position);
            distance < self.view.distance(battle.portal()).min(FIGHTING_RANGE + 1.0)
                && self.view.sees(foe.position)
        });
        if foes.is_empty() || self.view.reach() == 0.0 || (battle.portal_open() && !is_in_the_way) {
            return None;
        }
        let (longest, closing) = (self.view.reach(), closing_range(self.view));
        let mut within = |reach: f32, width: f32, stops: fn(Tile) -> bool| {
            self.find(WHOLE_MAP, |cell| {
                foes.iter().map(|foe| foe.position - cell.centre()).any(|line| {
                    line.length() < reach
                        && battle.terrain().sweep(cell.centre(), line, width, stops).is_none()
                        && !battle.terrain().is_diverted(cell.centre(), cell.centre() + line)
                })
            })
        };
        within(closing, GENEROUS, Tile::is_wall)
            .or_else(|| within(longest - 1.0, rules::SHOT_RADIUS, Tile::is_hard))
            .or_else(|| within(longest + 0.2, rules::SHOT_RADIUS, Tile::is_hard))
    }

    fn exit(&mut self) -> Option<Route> {
        let battle = self.view.battle;
        let portal = battle.portal_open().then(|| Cell::containing(battle.portal()))?;
        self.find(WHOLE_MAP, |&cell| cell == portal)
    }

    /// Toward bare floor. It cannot paint under itself, so it steps off the last tile.
    fn paint(&mut self) -> Option<Route> {
        let (battle, here) = (self.view.battle, self.view.cell());
        if !battle.needs_paint() {
            return None;
        }
        self.find(WHOLE_MAP, |&cell| {
            cell != here && battle.paint().wants_paint(cell, self.view.tank.side)
        })
        .or_else(|| self.find(WHOLE_MAP, |&cell| cell != here))
    }

    fn pickups(&self, is_wanted: fn(Item) -> bool) -> impl Iterator<Item = Cell> {
        let pickups =
            self.view.battle.pickups().values().filter(move |pickup| is_wanted(pickup.item));
        pickups.map(|pickup| Cell::containing(pickup.position))
    }

    fn fetch(&mut self, limit: usize, cells: BTreeSet<Cell>) -> Option<Route> {
        self.find(if cells.is_empty() { 0 } else { limit }, |cell| cells.contains(cell))
    }

    fn find(&mut self, limit: usize, is_goal: impl FnMut(&Cell) -> bool) -> Option<Route> {
        self.search.nearest(self.view.cell(), limit, |cell| self.view.toll(cell), is_goal)
    }
}
