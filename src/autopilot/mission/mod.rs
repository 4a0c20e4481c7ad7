//! Working out, from a level's data alone, what its goals need next.
//!
//! It reasons backward: a goal needs a place, the place lies behind a door, the door needs its
//! switch, and the switch a key, which needs a place. The first step that can be taken is the job.

mod crates;
mod escorts;
mod fights;
mod goals;
mod job;
mod painting;
mod switches;
mod triggers;
mod weaknesses;

use std::collections::BTreeSet;

pub(super) use job::{Job, Purpose, Task};

use super::marksman::Marksman;
use super::senses::View;
use crate::geom::Cell;
use crate::level::{Fixture, Goal, GroupId, SwitchId, Tile};
use crate::sim::nav::{Route, Search, Toll};
use crate::sim::{Battle, Origin};

/// The most switches that one plan looks into, so that a maze of doors cannot stall it.
const MOST_SWITCHES: usize = 64;
/// What a shut door adds to a way, so that one with fewer doors is taken first.
const DOOR_TOLL: u16 = 1000;

/// Whether a level asks only for fighting, painting and driving to the portal.
pub(super) fn is_an_arena(battle: &Battle) -> bool {
    let (mission, is_plain) =
        (battle.mission(), |it: &Goal| matches!(it, Goal::Clear | Goal::Paint(_) | Goal::Reach));
    mission.goals.iter().all(is_plain)
        && mission.switches.is_empty()
        && mission.triggers.is_empty()
        && mission.limit.is_none()
        && mission.player.weapons.is_none()
        && battle
            .tanks()
            .values()
            .all(|tank| tank.origin != Origin::Placed && !tank.kind.is_a_puzzle())
}

/// Lives for one plan. Each of its methods gives the next job toward something, if it finds one.
pub(super) struct Solver<'a> {
    view: &'a View<'a>,
    search: &'a mut Search,
    marksman: &'a mut Marksman,
    /// Those that this plan has looked into. Each has failed, or waits on the present one.
    tried_switches: BTreeSet<SwitchId>,
    /// The same for the tanks whose fall would set a trigger off.
    tried_groups: BTreeSet<GroupId>,
    /// The way to a weapon may itself need one, and this ends that recursion.
    is_fetching_a_weapon: bool,
    /// The first thing that it found no way to do.
    pub dead_end: Option<Purpose>,
}

/// How to get somewhere.
enum Way {
    Open(Route),
    /// This must be done first.
    Barred(Job),
}

impl Way {
    fn job(self, purpose: Purpose, task: Task) -> Job {
        match self {
            Self::Open(route) => Job { purpose, task, route },
            Self::Barred(job) => job,
        }
    }
}

impl<'a> Solver<'a> {
    pub fn new(view: &'a View<'a>, search: &'a mut Search, marksman: &'a mut Marksman) -> Self {
        Self {
            view,
            search,
            marksman,
            tried_switches: BTreeSet::new(),
            tried_groups: BTreeSet::new(),
            is_fetching_a_weapon: false,
            dead_end: None,
        }
    }

    /// Drives to a tile that passes the test, or opens the first door on the way there.
    fn drive_to(&mut self, purpose: Purpose, is_goal: impl Fn(Cell) -> bool) -> Option<Job> {
        let way = self.way(is_goal);
        self.note_failure(purpose, way.map(|way| way.job(purpose, Task::Drive)))
    }

    /// Passes a job on. If there is none, its purpose is the dead end, unless one came before.
    fn note_failure(&mut self, purpose: Purpose, job: Option<Job>) -> Option<Job> {
        if job.is_none() {
            self.dead_end.get_or_insert(purpose);
        }
        job
    }

    /// To the nearest tile that passes the test, with the doors as they are.
    fn route(&mut self, from: Cell, mut is_goal: impl FnMut(Cell) -> bool) -> Option<Route> {
        self.search.nearest(from, usize::MAX, |cell| self.view.toll(cell), |&cell| is_goal(cell))
    }

    /// The same from where it is. Failing that, the job that opens the first door on the way.
    fn way(&mut self, is_goal: impl Fn(Cell) -> bool) -> Option<Way> {
        let view = self.view;
        match self.route(view.cell(), &is_goal) {
            Some(route) => Some(Way::Open(route)),
            None if view.battle.mission().switches.is_empty() => None,
            None => self.through_doors(view.cell(), |cell| view.toll(cell), is_goal),
        }
    }

    /// A way for anything, by its own tolls: a tank, an ally or a line of paint.
    fn through_doors(
        &mut self,
        from: Cell,
        toll: impl Fn(Cell) -> Option<Toll>,
        is_goal: impl Fn(Cell) -> bool,
    ) -> Option<Way> {
        loop {
            let (battle, tried_switches) = (self.view.battle, &self.tried_switches);
            let door = |cell| {
                may_open(battle, tried_switches, cell).then_some(Toll::obstructed(DOOR_TOLL))
            };
            let route = self.search.nearest(
                from,
                usize::MAX,
                |cell| toll(cell).or_else(|| door(cell)),
                |&cell| is_goal(cell),
            )?;
            let tiles = Vec::from_iter(route.ahead());
            let Some(place) =
                tiles.iter().position(|&cell| battle.terrain().tile(cell) == Tile::ShutDoor)
            else {
                return Some(Way::Open(route));
            };
            if let Some(job) = self.open_door(tiles[place], tiles[place.saturating_sub(1)]) {
                return Some(Way::Barred(job));
            }
        }
    }
}

/// Whether this is a shut door whose switch is still worth looking into.
fn may_open(battle: &Battle, tried_switches: &BTreeSet<SwitchId>, cell: Cell) -> bool {
    battle.terrain().tile(cell) == Tile::ShutDoor
        && tried_switches.len() < MOST_SWITCHES
        && battle
            .fixtures()
            .get(&cell)
            .and_then(Fixture::switch)
            .is_some_and(|it| !tried_switches.contains(&it))
}

/// The first job that is more than waiting, or else the first that waits. It asks for no more jobs
/// than it must, since each costs searches and leaves its mark on the solver.
fn first_active(jobs: impl Iterator<Item = Job>) -> Option<Job> {
    let mut waiting = None;
    for job in jobs {
        if job.task != Task::Wait {
            return Some(job);
        }
        waiting.get_or_insert(job);
    }
    waiting
}
