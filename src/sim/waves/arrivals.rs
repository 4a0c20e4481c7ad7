//! How a tank enters: in its turn, after a warning, and never on top of another.

use std::collections::VecDeque;
use std::sync::Arc;

use rand::RngExt;
use serde::Serialize;

use super::airlift;
use crate::catalog::{Kind, Ticks, rules};
use crate::geom::Cell;
use crate::level::Entry;
use crate::sim::tanks::{self, room};
use crate::sim::{Battle, EventKind, Origin, Side};

/// The most spawn points that glow at once, for one line.
const MOST_WARNINGS: usize = 64;

/// A tank that is about to enter.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Arrival {
    pub kind: Arc<Kind>,
    spawn: u8,
    origin: Origin,
    pub cell: Cell,
    /// How long its tile has glowed.
    pub age: Ticks,
}

/// Tanks that enter one after another. A wave is one line, and all that triggers call is another.
#[derive(Clone, Default, Serialize)]
pub(super) struct Line {
    /// Those that have not been announced.
    pub queue: VecDeque<(Entry, Origin)>,
    pub arrivals: VecDeque<Arrival>,
    pub interval: Ticks,
    /// How many of its tanks may be alive at once.
    pub most: Option<usize>,
    next_warning: Ticks,
    next_entry: Ticks,
}

impl Line {
    pub fn new(
        tanks: impl Iterator<Item = (Entry, Origin)>,
        interval: Ticks,
        most: Option<usize>,
    ) -> Self {
        Self { queue: tanks.collect(), interval, most, ..Self::default() }
    }

    /// The tanks that have yet to enter.
    pub fn len(&self) -> usize {
        self.queue.len() + self.arrivals.len()
    }

    /// Plays a tick. `alive` is how many of its tanks are.
    pub fn run(&mut self, battle: &mut Battle, alive: usize) {
        let room = self.most.map_or(usize::MAX, |most| most.saturating_sub(alive));
        self.announce(battle, room.min(MOST_WARNINGS));
        self.admit(battle);
    }

    fn announce(&mut self, battle: &mut Battle, most: usize) {
        while battle.tick >= self.next_warning && self.arrivals.len() < most {
            let Some((entry, origin)) = self.queue.pop_front() else { return };
            let kind = Arc::clone(battle.waves.kind(entry));
            let cell = self.choose_tile(battle, entry.spawn, kind.radius);
            self.arrivals.push_back(Arrival { kind, spawn: entry.spawn, origin, cell, age: 0 });
            battle.emit(cell.centre(), EventKind::SpawnWarned);
            self.next_warning = battle.tick + self.interval;
        }
    }

    /// A tile of the digit: a free one if there is one, and one that no other tank is bound for.
    fn choose_tile(&self, battle: &mut Battle, spawn: u8, radius: f32) -> Cell {
        let tiles = &battle.waves.schedule.spawns[usize::from(spawn)];
        let first = battle.rng.random_range(0..tiles.len() as u32) as usize;
        let in_turn = tiles[first..].iter().chain(&tiles[..first]);
        let fitting = in_turn.filter(|&&cell| room::fits(battle, cell, radius));
        let crowding = |cell: Cell| {
            let bound_for_it = self.arrivals.iter().filter(|it| it.cell == cell).count();
            (battle.tanks_near(cell.centre(), radius).next().is_some(), bound_for_it)
        };
        let best = fitting.take(2 * MOST_WARNINGS).min_by_key(|&&cell| crowding(cell));
        *best.unwrap_or(&tiles[first])
    }

    fn admit(&mut self, battle: &mut Battle) {
        for (place, arrival) in self.arrivals.iter_mut().enumerate() {
            // Patience runs only for the tank whose turn it is.
            let oldest = if place == 0 { Ticks::MAX } else { rules::SPAWN_WARNING };
            arrival.age = (arrival.age + 1).min(oldest);
        }
        while let Some(next) = self.arrivals.front().cloned() {
            if next.age < rules::SPAWN_WARNING || battle.tick < self.next_entry {
                return;
            }
            let Some(place) = self.clear_place_for(battle, &next) else {
                if next.age >= rules::SPAWN_WARNING + rules::SPAWN_PATIENCE {
                    self.make_room(battle, &next);
                }
                return;
            };
            let cell = std::mem::replace(&mut self.arrivals[place].cell, next.cell);
            self.arrivals.pop_front();
            self.next_entry = battle.tick + self.interval;
            battle.census.expect(&next.kind, -1);
            tanks::spawn(battle, Side::Theirs, next.kind, cell, next.origin);
        }
    }

    /// The place in the line of a tile that this tank may enter on now: its own, or else one of
    /// its digit that has glowed long enough for a later tank, which trades tiles with it.
    fn clear_place_for(&self, battle: &Battle, next: &Arrival) -> Option<usize> {
        let radius = next.kind.radius;
        self.arrivals.iter().enumerate().position(|(place, other)| {
            (place == 0 || other.cell != next.cell)
                && (other.spawn, other.kind.radius) == (next.spawn, radius)
                && other.age >= rules::SPAWN_WARNING
                && room::fits(battle, other.cell, radius)
                && room::occupants(battle, other.cell, radius).next().is_none()
        })
    }

    /// A parked tank must not halt the wave: the newcomer takes another tile of its digit, or the
    /// nearest free tile, or, if it fits nowhere else, those in its way are lifted aside.
    fn make_room(&mut self, battle: &mut Battle, next: &Arrival) {
        let (blocked, radius) = (next.cell, next.kind.radius);
        let elsewhere = Some(self.choose_tile(battle, next.spawn, radius))
            .filter(|&cell| room::is_free(battle, cell, radius))
            .or_else(|| room::near(battle, blocked, radius));
        match elsewhere {
            Some(cell) => battle.emit(cell.centre(), EventKind::SpawnWarned),
            None => {
                let occupants = Vec::from_iter(room::occupants(battle, blocked, radius));
                let is_shut_out = occupants.is_empty();
                let lift = |id| {
                    let tank = &battle.tanks[id];
                    let clearance = radius + tank.radius() + 0.1;
                    tank.origin != Origin::Placed && airlift::lift(battle, id, blocked, clearance)
                };
                // It enters before they can drive back.
                if !is_shut_out && occupants.into_iter().all(lift) {
                    return;
                }
            }
        }
        if let Some(arrival) = self.arrivals.front_mut() {
            (arrival.cell, arrival.age) = (elsewhere.unwrap_or(blocked), 0);
        }
    }
}
