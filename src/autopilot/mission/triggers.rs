//! The jobs that set a trigger off.

use super::{Job, Purpose, Solver, Task, first_active};
use crate::catalog::Side;
use crate::level::{Cause, Trigger};
use crate::sim::Origin;

impl Solver<'_> {
    /// Brings about the event of a trigger that passes the test and can still run.
    /// If all that it can do is wait, it does so by `idle`, if there is one.
    pub(super) fn set_off(
        &mut self,
        is_wanted: impl Fn(&Trigger) -> bool,
        idle: Option<&Job>,
    ) -> Option<Job> {
        let battle = self.view.battle;
        let wanted = battle.mission().triggers.iter().enumerate().filter(|(_, it)| is_wanted(it));
        let jobs = wanted.filter_map(|(index, trigger)| match trigger.cause {
            _ if battle.triggers().is_running(index) => Some(self.wait(Purpose::Survive)),
            Cause::Every(_) => Some(self.wait(Purpose::Survive)),
            _ if battle.triggers().has_fired(index) => None,
            cause => self.bring_about(cause),
        });
        let job = first_active(jobs)?;
        Some(idle.filter(|_| job.task == Task::Wait).cloned().unwrap_or(job))
    }

    fn bring_about(&mut self, cause: Cause) -> Option<Job> {
        let battle = self.view.battle;
        match cause {
            Cause::Time(_) | Cause::Every(_) => Some(self.wait(Purpose::Survive)),
            Cause::Enter(area) => {
                self.drive_to(Purpose::Enter(area), |cell| battle.mission()[area].contains(cell))
            }
            // The change is what counts, so a switch that is as wanted is first turned back.
            Cause::Switch { switch, .. } => {
                self.set_switch(switch, !battle.fixtures().switches[switch].is_on, None)
            }
            Cause::Destroyed(group) | Cause::Below { group, .. } => {
                match battle.mission()[group].side {
                    Side::Theirs if self.tried_groups.insert(group) => self.destroy(group),
                    _ => None,
                }
            }
            Cause::Cleared(_) => self.fight(|tank| tank.origin == Origin::Wave).or_else(|| {
                let is_coming = battle.enemies().all(|(_, tank)| tank.origin != Origin::Wave);
                is_coming.then(|| self.wait(Purpose::Fight))
            }),
            Cause::Painted(_) => self.cover(),
        }
    }
}
