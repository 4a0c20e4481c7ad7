//! Sends the level's tanks in, wave by wave, each with a warning and never on top of another.

use std::collections::VecDeque;
use std::sync::Arc;

use rand::RngExt;

use super::{Battle, Blow, Crew, EventKind, Side, TankId, Thing};
use crate::catalog::{Kind, Ticks, rules, ticks};
use crate::geom::{Cell, Vec2};
use crate::level::{Entry, Level};

/// The most spawn points that glow at once.
const MOST_WARNINGS: usize = 64;

/// A tank that is about to enter.
#[derive(Clone, Debug)]
pub(crate) struct Arrival {
    pub kind: Arc<Kind>,
    spawn: u8,
    pub cell: Cell,
    /// How long its tile has glowed.
    pub age: Ticks,
}

pub(crate) struct Waves {
    kinds: Vec<Arc<Kind>>,
    waves: Vec<Vec<Entry>>,
    pub spawns: [Vec<Cell>; 10],
    interval: Ticks,
    /// How many waves have begun.
    pub begun: usize,
    /// The tanks of this wave that have not been announced.
    queue: VecDeque<Entry>,
    pub arrivals: VecDeque<Arrival>,
    next_warning: Ticks,
    next_entry: Ticks,
    cleared: bool,
}

impl Waves {
    pub(super) fn new(level: &Level) -> Self {
        Self {
            kinds: level.kinds.iter().cloned().map(Arc::new).collect(),
            waves: level.waves.clone(),
            spawns: level.map.spawns.clone(),
            interval: ticks(level.interval),
            begun: 0,
            queue: VecDeque::new(),
            arrivals: VecDeque::new(),
            next_warning: 0,
            next_entry: 0,
            cleared: level.waves.is_empty(),
        }
    }

    pub fn count(&self) -> usize {
        self.waves.len()
    }

    pub fn are_cleared(&self) -> bool {
        self.cleared
    }

    /// The tanks of this wave that have yet to enter.
    pub fn waiting(&self) -> usize {
        self.queue.len() + self.arrivals.len()
    }
}

impl Battle {
    pub(super) fn run_waves(&mut self) {
        if self.waves.cleared || self.outcome.is_some() {
            return;
        }
        if self.waves.waiting() == 0 && self.enemies().next().is_none() {
            self.begin_next_wave();
        }
        self.announce_arrivals();
        self.admit_arrivals();
        self.lull += 1;
        if self.lull.is_multiple_of(rules::AIRLIFT) {
            self.airlift_the_marooned();
        }
    }

    fn begin_next_wave(&mut self) {
        let waves = &mut self.waves;
        let Some(wave) = waves.waves.get(waves.begun) else {
            waves.cleared = true;
            return self.defuse_enemy_mines();
        };
        waves.queue = wave.iter().copied().collect();
        waves.begun += 1;
        (waves.next_warning, waves.next_entry) = (self.tick, self.tick);
        self.emit(self.portal, EventKind::WaveStarted);
    }

    /// For level authors: destroys what is left of this wave.
    pub fn skip_wave(&mut self) {
        self.waves.queue.clear();
        self.waves.arrivals.clear();
        for id in self.enemies().map(|(id, _)| id).collect::<Vec<_>>() {
            self.remove_tank(id);
        }
    }

    fn announce_arrivals(&mut self) {
        while self.tick >= self.waves.next_warning && self.waves.arrivals.len() < MOST_WARNINGS {
            let Some(entry) = self.waves.queue.pop_front() else { return };
            let kind = Arc::clone(&self.waves.kinds[entry.kind]);
            let cell = self.choose_spawn_tile(entry.spawn, kind.model.radius());
            self.waves.arrivals.push_back(Arrival { kind, spawn: entry.spawn, cell, age: 0 });
            self.emit(cell.centre(), EventKind::SpawnWarned);
            self.waves.next_warning = self.tick + self.waves.interval;
        }
    }

    /// A tile of the digit: a free one if there is one, and one that no other tank is bound for.
    fn choose_spawn_tile(&mut self, spawn: u8, radius: f32) -> Cell {
        let tiles = &self.waves.spawns[usize::from(spawn)];
        let first = self.rng.random_range(0..tiles.len() as u32) as usize;
        let fitting =
            tiles[first..].iter().chain(&tiles[..first]).filter(|&&cell| self.fits(cell, radius));
        let crowding = |cell: Cell| {
            let bound_for_it =
                self.waves.arrivals.iter().filter(|arrival| arrival.cell == cell).count();
            (self.tanks_near(cell.centre(), radius).next().is_some(), bound_for_it)
        };
        let best = fitting.take(2 * MOST_WARNINGS).min_by_key(|&&cell| crowding(cell));
        *best.unwrap_or(&tiles[first])
    }

    fn admit_arrivals(&mut self) {
        for (place, arrival) in self.waves.arrivals.iter_mut().enumerate() {
            // Patience runs only for the tank whose turn it is.
            arrival.age = if place == 0 {
                arrival.age + 1
            } else {
                (arrival.age + 1).min(rules::SPAWN_WARNING)
            };
        }
        while let Some(next) = self.waves.arrivals.front().cloned() {
            if next.age < rules::SPAWN_WARNING || self.tick < self.waves.next_entry {
                return;
            }
            let Some(place) = self.clear_place_for(&next) else {
                if next.age >= rules::SPAWN_WARNING + rules::SPAWN_PATIENCE {
                    self.make_room(&next);
                }
                return;
            };
            let cell = std::mem::replace(&mut self.waves.arrivals[place].cell, next.cell);
            self.waves.arrivals.pop_front();
            self.waves.next_entry = self.tick + self.waves.interval;
            self.add_enemy(next.kind, cell);
        }
    }

    /// The place in the line of a tile that this tank may enter on now: its own, or else one of
    /// its digit that has glowed long enough for a later tank, which trades tiles with it.
    fn clear_place_for(&self, next: &Arrival) -> Option<usize> {
        let radius = next.kind.model.radius();
        self.waves.arrivals.iter().enumerate().position(|(place, other)| {
            (place == 0 || other.cell != next.cell)
                && (other.spawn, other.kind.model.radius()) == (next.spawn, radius)
                && other.age >= rules::SPAWN_WARNING
                && self.occupants(other.cell, radius).next().is_none()
        })
    }

    pub(crate) fn add_enemy(&mut self, kind: Arc<Kind>, cell: Cell) -> TankId {
        let at = cell.centre();
        for thing in self.things_near(at, kind.model.radius()) {
            let is_underneath =
                |prop: Vec2| prop.distance(at) < kind.model.radius() + rules::PROP_RADIUS;
            if let Thing::Prop(prop) = thing
                && self.position_of_trap(thing).is_some_and(is_underneath)
            {
                self.strike_prop(prop, Side::Theirs, Blow::new(at, Vec2::ZERO), 0);
            }
        }
        self.lull = 0;
        let facing =
            self.player_tanks().next().map_or(0.0, |player| (player.position() - at).angle());
        self.add_tank(Crew::Enemy(kind), at, facing)
    }

    /// A parked tank must not halt the wave: the newcomer takes another tile of its digit, or the
    /// nearest free tile, or, if it fits nowhere else, those in its way are lifted aside.
    fn make_room(&mut self, next: &Arrival) {
        let (blocked, radius) = (next.cell, next.kind.model.radius());
        let elsewhere = Some(self.choose_spawn_tile(next.spawn, radius))
            .filter(|&cell| self.is_free(cell, radius))
            .or_else(|| self.room_near(blocked, radius));
        match elsewhere {
            Some(cell) => self.emit(cell.centre(), EventKind::SpawnWarned),
            None => {
                let occupants: Vec<TankId> = self.occupants(blocked, radius).collect();
                let lift = |id| self.airlift(id, blocked, radius + self.tanks[id].radius() + 0.1);
                // It enters before they can drive back.
                if occupants.into_iter().all(lift) {
                    return;
                }
            }
        }
        if let Some(arrival) = self.waves.arrivals.front_mut() {
            (arrival.cell, arrival.age) = (elsewhere.unwrap_or(blocked), 0);
        }
    }
}
