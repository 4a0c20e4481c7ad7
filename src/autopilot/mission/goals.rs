//! The job that each goal calls for.

use std::collections::BTreeSet;

use super::{Job, Purpose, Solver, Task, first_active};
use crate::catalog::Weapon;
use crate::geom::Cell;
use crate::level::{Cause, Fixture, Goal, GroupId, Item, Trigger};
use crate::sim::Tank;
use crate::sim::nav::Route;

/// It keeps this near an ally that it escorts, and a base that it waits at.
pub(super) const BESIDE: f32 = 3.5;

impl Solver<'_> {
    pub fn next_job(&mut self) -> Option<Job> {
        let battle = self.view.battle;
        if battle.portal_open() {
            let portal = Cell::containing(battle.portal());
            return self
                .drive_to(Purpose::Exit, |cell| cell == portal)
                .or_else(|| self.try_anything());
        }
        if let Some(job) = self.guard() {
            return Some(job);
        }
        let mut goals = Vec::from_iter(battle.unmet_goals());
        goals.sort_by_key(|&goal| urgency_rank(goal));
        let jobs = goals.into_iter().filter_map(|goal| {
            self.tried_switches.clear();
            self.meet_goal(goal)
        });
        first_active(jobs).or_else(|| self.try_anything())
    }

    fn meet_goal(&mut self, goal: Goal) -> Option<Job> {
        let battle = self.view.battle;
        match goal {
            Goal::Reach => None,
            Goal::Clear => self.clear(),
            Goal::Paint(_) if !battle.is_fight_over() => self.clear(),
            Goal::Paint(_) | Goal::Cover(_) => self.cover(),
            Goal::Survive(_) => {
                self.fight_those_in_reach().or_else(|| Some(self.wait(Purpose::Survive)))
            }
            Goal::Collect(_) => self.fetch(Purpose::Coins, |item| item == Item::Coin),
            Goal::Destroy(group) => self.destroy(group),
            Goal::Escort(group) => self.escort(group),
            Goal::On(switch) => self.set_switch(switch, true, None),
        }
    }

    fn clear(&mut self) -> Option<Job> {
        self.fight(|_| true).or_else(|| {
            let battle = self.view.battle;
            let are_coming =
                battle.waves().waiting() + battle.waves().called() + battle.triggers().promised()
                    > 0;
            (are_coming || battle.enemies().next().is_none()).then(|| self.wait(Purpose::Fight))
        })
    }

    pub(super) fn destroy(&mut self, group: GroupId) -> Option<Job> {
        let battle = self.view.battle;
        let tally = battle.census()[group];
        if tally.alive > 0 {
            return self.fight(|tank| tank.groups.contains(&Some(group)));
        }
        if tally.due > 0 {
            return self.clear();
        }
        let name = &battle.mission()[group].name;
        let calls_it = |trigger: &Trigger| {
            trigger.tanks().any(|(entry, _)| battle.waves().kind(entry).name == *name)
        };
        // Or it may come out of another tank.
        self.set_off(calls_it, None).or_else(|| self.clear())
    }

    pub(super) fn fetch(
        &mut self,
        purpose: Purpose,
        is_wanted: impl Fn(Item) -> bool,
    ) -> Option<Job> {
        let pickups =
            self.view.battle.pickups().values().filter(|it| it.is_placed() && is_wanted(it.item));
        let cells = BTreeSet::from_iter(pickups.map(|pickup| Cell::containing(pickup.position)));
        if cells.is_empty() { None } else { self.drive_to(purpose, |cell| cells.contains(&cell)) }
    }

    pub(super) fn fetch_weapon(&mut self, serves: impl Fn(&Weapon) -> bool) -> Option<Job> {
        if std::mem::replace(&mut self.is_fetching_a_weapon, true) {
            return None;
        }
        let mission = self.view.battle.mission();
        let job = self.fetch(
            Purpose::Weapon,
            |item| matches!(item, Item::Weapon(id) if serves(&mission[id].weapon)),
        );
        self.is_fetching_a_weapon = false;
        self.note_failure(Purpose::Weapon, job)
    }

    /// Lets time pass, beside a base if there is one.
    pub(super) fn wait(&mut self, purpose: Purpose) -> Job {
        match self.view.battle.wards().next() {
            Some(ward) => self.keep_near(ward, purpose, Task::Wait),
            None => Job { purpose, task: Task::Wait, route: Route::default() },
        }
    }

    pub(super) fn keep_near(&mut self, ward: &Tank, purpose: Purpose, task: Task) -> Job {
        let route =
            self.route(self.view.cell(), |cell| cell.centre().distance(ward.position()) < BESIDE);
        Job { purpose, task, route: route.unwrap_or_default() }
    }

    /// With no plan, it takes whatever can be taken, and sets off whatever can be set off.
    fn try_anything(&mut self) -> Option<Job> {
        let (battle, dead_end) = (self.view.battle, self.dead_end);
        let job = self
            .fetch(Purpose::Weapon, |item| matches!(item, Item::Weapon(_) | Item::Key(_)))
            .or_else(|| {
                let buttons = battle
                    .fixtures()
                    .values()
                    .filter(|it| matches!(it, Fixture::Button { seconds: None, .. }));
                let mut unpressed = buttons
                    .filter_map(Fixture::switch)
                    .filter(|&it| !battle.fixtures().switches[it].is_on);
                unpressed.find_map(|switch| self.set_switch(switch, true, None))
            });
        let job = job.or_else(|| self.set_off(|it| matches!(it.cause, Cause::Enter(_)), None));
        self.dead_end = dead_end;
        job.filter(|job| job.task != Task::Wait)
    }
}

/// What can be lost comes first, and what must hold at the very end comes last.
fn urgency_rank(goal: Goal) -> u8 {
    match goal {
        Goal::Escort(_) => 0,
        Goal::Destroy(_) | Goal::Clear | Goal::Paint(_) => 1,
        Goal::Collect(_) | Goal::Reach => 2,
        Goal::Cover(_) => 3,
        Goal::On(_) => 4,
        Goal::Survive(_) => 5,
    }
}
