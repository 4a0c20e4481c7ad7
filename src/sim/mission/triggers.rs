//! Triggers: what sets each off, and the running of its actions.
//!
//! Each is looked at once a tick, and a switch that it sets changes only in the next. So triggers
//! that set each other off take a tick a step, and cannot hang one.

use std::sync::Arc;

use serde::Serialize;

use crate::catalog::{Ticks, ticks};
use crate::geom::Cell;
use crate::level::{Action, Cause, Mission, Trigger};
use crate::sim::fixtures::switches::Holder;
use crate::sim::paint::tides;
use crate::sim::{Battle, EventKind, Origin, waves};

/// An `every` whose waits outlast its period runs this many times over at once, and no more.
const MOST_OVERLAPS: usize = 16;

/// A trigger's actions, on their way.
#[derive(Clone, Copy, Debug, Serialize)]
struct Run {
    next: usize,
    due: Ticks,
}

#[derive(Clone, Default, Serialize)]
struct State {
    has_fired: bool,
    runs: Vec<Run>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Triggers {
    states: Vec<State>,
    /// The tanks that are sure to be called, and have not been yet.
    promised: usize,
    /// The last tick in which a `when` did something.
    acted_at: Option<Ticks>,
}

impl Triggers {
    pub(in crate::sim) fn new(mission: &Mission) -> Self {
        Self { states: vec![State::default(); mission.triggers.len()], promised: 0, acted_at: None }
    }

    pub fn has_fired(&self, trigger: usize) -> bool {
        self.states[trigger].has_fired
    }

    /// Whether its actions have begun and are not all done.
    pub fn is_running(&self, trigger: usize) -> bool {
        !self.states[trigger].runs.is_empty()
    }

    pub fn promised(&self) -> usize {
        self.promised
    }

    /// Whether a `when` has just acted, and so may be about to set off another.
    pub(super) fn are_astir(&self, now: Ticks) -> bool {
        self.acted_at == Some(now)
    }
}

/// The tanks of a trigger that only waits for its time count from the start, as later waves do.
pub(in crate::sim) fn promise_timed_tanks(battle: &mut Battle) {
    let mission = Arc::clone(&battle.mission);
    let timed = mission.triggers.iter().filter(|it| matches!(it.cause, Cause::Time(_)));
    timed.for_each(|trigger| promise(battle, trigger));
}

fn promise(battle: &mut Battle, trigger: &Trigger) {
    for (entry, count) in trigger.tanks() {
        battle.triggers.promised += count;
        battle.census.expect(battle.waves.kind(entry), count as isize);
    }
}

pub(in crate::sim) fn run(battle: &mut Battle) {
    if battle.mission.triggers.is_empty() || battle.outcome().is_some() {
        return;
    }
    let mission = Arc::clone(&battle.mission);
    for (index, trigger) in mission.triggers.iter().enumerate() {
        let state = &battle.triggers.states[index];
        let may_fire = match trigger.cause {
            Cause::Every(_) => state.runs.len() < MOST_OVERLAPS,
            _ => !state.has_fired,
        };
        if may_fire && happens(battle, trigger.cause) {
            let state = &mut battle.triggers.states[index];
            state.has_fired = true;
            state.runs.push(Run { next: 0, due: battle.tick });
            if !matches!(trigger.cause, Cause::Time(_) | Cause::Every(_)) {
                promise(battle, trigger);
            }
        }
        let mut runs = std::mem::take(&mut battle.triggers.states[index].runs);
        runs.retain_mut(|run| advance(battle, trigger, run));
        battle.triggers.states[index].runs = runs;
    }
}

fn happens(battle: &Battle, cause: Cause) -> bool {
    match cause {
        Cause::Time(seconds) => battle.tick >= ticks(seconds),
        Cause::Every(seconds) => {
            battle.tick.is_multiple_of(ticks(seconds)) && !battle.referee.has_opened_portal()
        }
        Cause::Enter(area) => battle
            .player_tanks()
            .any(|it| battle.mission[area].contains(Cell::containing(it.position()))),
        Cause::Switch { switch, is_on } => {
            let switch = battle.fixtures.switches[switch];
            (switch.is_on, switch.changed_at) == (is_on, Some(battle.tick))
        }
        Cause::Destroyed(group) => battle.census[group].is_wiped_out(),
        Cause::Below { group, percent } => 1.0 - battle.census[group].worst_wound < percent / 100.0,
        Cause::Cleared(wave) => battle.waves.destroyed() >= wave,
        Cause::Painted(percent) => battle.paint.coverage() >= percent,
    }
}

/// Does the actions that are due. False when there are none left.
fn advance(battle: &mut Battle, trigger: &Trigger, run: &mut Run) -> bool {
    let repeats = matches!(trigger.cause, Cause::Every(_));
    while run.due <= battle.tick {
        let Some(action) = trigger.actions.get(run.next) else { return false };
        run.next += 1;
        if !repeats {
            battle.triggers.acted_at = Some(battle.tick);
        }
        match *action {
            Action::Call { entry, count } if repeats => waves::call_again(battle, entry, count),
            Action::Call { entry, count } => {
                battle.triggers.promised -= count;
                waves::call(battle, entry, count, Origin::Called);
            }
            Action::Set { switch, is_on } => {
                battle.fixtures.switches.hold(switch, Holder::Latch, is_on)
            }
            Action::Say(ref line) => {
                battle.emit(battle.portal(), EventKind::Said { line: Arc::clone(line) })
            }
            Action::Flood { side, area } => tides::over_area(battle, side, area),
            Action::Wait(seconds) => run.due = battle.tick + ticks(seconds),
        }
    }
    true
}
