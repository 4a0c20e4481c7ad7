//! Sends the level's tanks in: wave by wave, and beside those the ones that triggers call.

mod airlift;
mod arrivals;

use std::sync::Arc;

use arrivals::{Arrival, Line};
use serde::Serialize;

use super::weapons::mines;
use super::{Battle, EventKind, Origin, Side, tanks};
use crate::catalog::{Kind, Ticks, rules, ticks};
use crate::geom::Cell;
use crate::level::{Entry, Level, Wave};

/// What the level says. It never changes, so copies of a world share it.
#[derive(Serialize)]
struct Schedule {
    kinds: Vec<Arc<Kind>>,
    waves: Vec<Wave>,
    /// The tiles of each digit, and then all of them, for `any`.
    spawns: Vec<Vec<Cell>>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Waves {
    schedule: Arc<Schedule>,
    begun: usize,
    wave: Line,
    called: Line,
    lull: Ticks,
    airlifts: u32,
    cleared: bool,
}

impl Waves {
    pub(super) fn new(level: &Level) -> Self {
        let spawns = &level.map.spawns;
        let schedule = Schedule {
            kinds: level.kinds.iter().cloned().map(Arc::new).collect(),
            waves: level.waves.clone(),
            spawns: spawns.iter().cloned().chain([spawns.concat()]).collect(),
        };
        Self {
            schedule: Arc::new(schedule),
            begun: 0,
            wave: Line::default(),
            called: Line::new(std::iter::empty(), rules::CALL_INTERVAL, Some(rules::MOST_CALLED)),
            lull: 0,
            airlifts: 0,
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

    /// How many waves have been destroyed.
    pub fn destroyed(&self) -> usize {
        if self.cleared { self.begun } else { self.begun.saturating_sub(1) }
    }

    pub fn are_cleared(&self) -> bool {
        self.cleared
    }

    /// The tanks of this wave that have yet to enter.
    pub fn waiting(&self) -> usize {
        self.wave.len()
    }

    /// The tanks that triggers have called, and that have yet to enter.
    pub fn called(&self) -> usize {
        self.called.len()
    }

    /// The tiles of each digit.
    pub fn spawns(&self) -> &[Vec<Cell>] {
        &self.schedule.spawns[..10]
    }

    /// The tanks whose tiles are glowing.
    pub fn arrivals(&self) -> impl Iterator<Item = &Arrival> {
        self.wave.arrivals.iter().chain(&self.called.arrivals)
    }

    /// How many marooned tanks have been brought across.
    pub fn airlifts(&self) -> u32 {
        self.airlifts
    }

    pub fn kinds(&self) -> &[Arc<Kind>] {
        &self.schedule.kinds
    }

    pub fn kind(&self, entry: Entry) -> &Arc<Kind> {
        &self.schedule.kinds[entry.kind]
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
    if battle.outcome().is_some() || battle.is_fight_over() {
        return;
    }
    let of_wave = battle.enemies().filter(|(_, tank)| tank.origin == Origin::Wave).count();
    let called = battle.census.enemies(&[Origin::Called, Origin::Repeated]);
    if !battle.waves.cleared && battle.waves.waiting() + of_wave == 0 {
        begin_next(battle);
    }
    run_line(battle, |waves| &mut waves.wave, of_wave);
    run_line(battle, |waves| &mut waves.called, called);
    if battle.is_fight_over() {
        // The drive to the portal should be safe.
        return mines::defuse_all(battle, Side::Theirs);
    }
    battle.waves.lull += 1;
    if battle.waves.lull.is_multiple_of(rules::AIRLIFT) && battle.mission.airlift {
        airlift::rescue_the_marooned(battle);
    }
}

fn run_line(battle: &mut Battle, which: fn(&mut Waves) -> &mut Line, alive: usize) {
    let mut line = std::mem::take(which(&mut battle.waves));
    line.run(battle, alive);
    *which(&mut battle.waves) = line;
}

fn begin_next(battle: &mut Battle) {
    let waves = &mut battle.waves;
    let Some(wave) = waves.schedule.waves.get(waves.begun) else {
        waves.cleared = true;
        return;
    };
    let tanks = wave.tanks.iter().map(|&entry| (entry, Origin::Wave));
    waves.wave = Line::new(tanks, ticks(wave.interval), wave.most);
    waves.begun += 1;
    battle.emit(battle.portal(), EventKind::WaveStarted);
}

/// Lines tanks up for a trigger. The census expects them already.
pub(super) fn call(battle: &mut Battle, entry: Entry, count: usize, origin: Origin) {
    battle.waves.called.queue.extend(std::iter::repeat_n((entry, origin), count));
}

/// The same for an `every`. It skips a turn while the line is long, so that the line has an end.
pub(super) fn call_again(battle: &mut Battle, entry: Entry, count: usize) {
    if battle.waves.called() < rules::MOST_CALLED && !battle.referee.has_opened_portal() {
        battle.census.expect(battle.waves.kind(entry), count as isize);
        call(battle, entry, count, Origin::Repeated);
    }
}

/// Removes what is left of this wave, and every other enemy on the map.
pub(super) fn skip(battle: &mut Battle) {
    let line = std::mem::take(&mut battle.waves.wave);
    let queued = line.queue.iter().map(|&(entry, _)| battle.waves.kind(entry));
    queued
        .chain(line.arrivals.iter().map(|it| &it.kind))
        .for_each(|it| battle.census.expect(it, -1));
    let left = battle.enemies().filter(|(_, tank)| tank.has_brain());
    for id in Vec::from_iter(left.map(|(id, _)| id)) {
        tanks::remove(battle, id);
    }
}
