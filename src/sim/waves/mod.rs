//! Sends the level's tanks in, wave by wave.

mod airlift;
mod arrivals;

use std::collections::VecDeque;
use std::sync::Arc;

use arrivals::Arrival;
use serde::Serialize;

use super::weapons::mines;
use super::{Battle, EventKind, Side, tanks};
use crate::catalog::{Kind, Ticks, rules, ticks};
use crate::geom::Cell;
use crate::level::{Entry, Level};

/// What the level says. It never changes, so copies of a world share it.
#[derive(Serialize)]
struct Schedule {
    kinds: Vec<Arc<Kind>>,
    waves: Vec<Vec<Entry>>,
    spawns: [Vec<Cell>; 10],
    interval: Ticks,
}

#[derive(Clone, Serialize)]
pub(crate) struct Waves {
    schedule: Arc<Schedule>,
    begun: usize,
    /// The tanks of this wave that have not been announced.
    queue: VecDeque<Entry>,
    arrivals: VecDeque<Arrival>,
    next_warning: Ticks,
    next_entry: Ticks,
    lull: Ticks,
    cleared: bool,
}

impl Waves {
    pub(super) fn new(level: &Level) -> Self {
        let schedule = Schedule {
            kinds: level.kinds.iter().cloned().map(Arc::new).collect(),
            waves: level.waves.clone(),
            spawns: level.map.spawns.clone(),
            interval: ticks(level.interval),
        };
        Self {
            schedule: Arc::new(schedule),
            begun: 0,
            queue: VecDeque::new(),
            arrivals: VecDeque::new(),
            next_warning: 0,
            next_entry: 0,
            lull: 0,
            cleared: level.waves.is_empty(),
        }
    }

    pub fn count(&self) -> usize {
        self.schedule.waves.len()
    }

    /// How many waves have begun.
    pub fn begun(&self) -> usize {
        self.begun
    }

    pub fn are_cleared(&self) -> bool {
        self.cleared
    }

    /// The tanks of this wave that have yet to enter.
    pub fn waiting(&self) -> usize {
        self.queue.len() + self.arrivals.len()
    }

    /// The tiles of each digit.
    pub fn spawns(&self) -> &[Vec<Cell>; 10] {
        &self.schedule.spawns
    }

    /// The tanks whose tiles are glowing.
    pub fn arrivals(&self) -> &VecDeque<Arrival> {
        &self.arrivals
    }

    pub(super) fn lull(&self) -> Ticks {
        self.lull
    }

    pub(super) fn end_lull(&mut self) {
        self.lull = 0;
    }

    #[cfg(test)]
    pub(super) fn prolong_lull(&mut self, by: Ticks) {
        self.lull += by;
    }
}

pub(super) fn run(battle: &mut Battle) {
    if battle.waves.cleared || battle.outcome().is_some() {
        return;
    }
    if battle.waves.waiting() == 0 && battle.enemies().next().is_none() {
        begin_next(battle);
    }
    arrivals::announce(battle);
    arrivals::admit(battle);
    battle.waves.lull += 1;
    if battle.waves.lull.is_multiple_of(rules::AIRLIFT) {
        airlift::rescue_the_marooned(battle);
    }
}

fn begin_next(battle: &mut Battle) {
    let waves = &mut battle.waves;
    let Some(wave) = waves.schedule.waves.get(waves.begun) else {
        waves.cleared = true;
        // The drive to the portal should be safe.
        return mines::defuse_all(battle, Side::Theirs);
    };
    waves.queue = wave.iter().copied().collect();
    waves.begun += 1;
    (waves.next_warning, waves.next_entry) = (battle.tick, battle.tick);
    battle.emit(battle.portal(), EventKind::WaveStarted);
}

/// Removes what is left of this wave.
pub(super) fn skip(battle: &mut Battle) {
    battle.waves.queue.clear();
    battle.waves.arrivals.clear();
    let left = battle.enemies().filter(|(_, tank)| tank.has_brain());
    for id in Vec::from_iter(left.map(|(id, _)| id)) {
        tanks::remove(battle, id);
    }
}
