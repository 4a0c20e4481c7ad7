//! How a tank of a wave enters: after a warning, and never on top of another.

use std::sync::Arc;

use rand::RngExt;
use serde::Serialize;

use super::airlift;
use crate::catalog::{Kind, Ticks, rules};
use crate::geom::Cell;
use crate::sim::tanks::{self, room};
use crate::sim::{Battle, EventKind, Side};

/// The most spawn points that glow at once.
const MOST_WARNINGS: usize = 64;

/// A tank that is about to enter.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Arrival {
    pub kind: Arc<Kind>,
    spawn: u8,
    pub cell: Cell,
    /// How long its tile has glowed.
    pub age: Ticks,
}

pub(super) fn announce(battle: &mut Battle) {
    while battle.tick >= battle.waves.next_warning && battle.waves.arrivals.len() < MOST_WARNINGS {
        let Some(entry) = battle.waves.queue.pop_front() else { return };
        let kind = Arc::clone(&battle.waves.schedule.kinds[entry.kind]);
        let cell = choose_tile(battle, entry.spawn, kind.radius);
        battle.waves.arrivals.push_back(Arrival { kind, spawn: entry.spawn, cell, age: 0 });
        battle.emit(cell.centre(), EventKind::SpawnWarned);
        battle.waves.next_warning = battle.tick + battle.waves.schedule.interval;
    }
}

/// A tile of the digit: a free one if there is one, and one that no other tank is bound for.
fn choose_tile(battle: &mut Battle, spawn: u8, radius: f32) -> Cell {
    let tiles = &battle.waves.schedule.spawns[usize::from(spawn)];
    let first = battle.rng.random_range(0..tiles.len() as u32) as usize;
    let in_turn = tiles[first..].iter().chain(&tiles[..first]);
    let fitting = in_turn.filter(|&&cell| room::fits(battle, cell, radius));
    let crowding = |cell: Cell| {
        let bound_for_it = battle.waves.arrivals.iter().filter(|it| it.cell == cell).count();
        (battle.tanks_near(cell.centre(), radius).next().is_some(), bound_for_it)
    };
    let best = fitting.take(2 * MOST_WARNINGS).min_by_key(|&&cell| crowding(cell));
    *best.unwrap_or(&tiles[first])
}

pub(super) fn admit(battle: &mut Battle) {
    for (place, arrival) in battle.waves.arrivals.iter_mut().enumerate() {
        // Patience runs only for the tank whose turn it is.
        let oldest = if place == 0 { Ticks::MAX } else { rules::SPAWN_WARNING };
        arrival.age = (arrival.age + 1).min(oldest);
    }
    while let Some(next) = battle.waves.arrivals.front().cloned() {
        if next.age < rules::SPAWN_WARNING || battle.tick < battle.waves.next_entry {
            return;
        }
        let Some(place) = clear_place_for(battle, &next) else {
            if next.age >= rules::SPAWN_WARNING + rules::SPAWN_PATIENCE {
                make_room(battle, &next);
            }
            return;
        };
        let cell = std::mem::replace(&mut battle.waves.arrivals[place].cell, next.cell);
        battle.waves.arrivals.pop_front();
        battle.waves.next_entry = battle.tick + battle.waves.schedule.interval;
        tanks::spawn(battle, Side::Theirs, next.kind, cell);
    }
}

/// The place in the line of a tile that this tank may enter on now: its own, or else one of
/// its digit that has glowed long enough for a later tank, which trades tiles with it.
fn clear_place_for(battle: &Battle, next: &Arrival) -> Option<usize> {
    let radius = next.kind.radius;
    battle.waves.arrivals.iter().enumerate().position(|(place, other)| {
        (place == 0 || other.cell != next.cell)
            && (other.spawn, other.kind.radius) == (next.spawn, radius)
            && other.age >= rules::SPAWN_WARNING
            && room::occupants(battle, other.cell, radius).next().is_none()
    })
}

/// A parked tank must not halt the wave: the newcomer takes another tile of its digit, or the
/// nearest free tile, or, if it fits nowhere else, those in its way are lifted aside.
fn make_room(battle: &mut Battle, next: &Arrival) {
    let (blocked, radius) = (next.cell, next.kind.radius);
    let elsewhere = Some(choose_tile(battle, next.spawn, radius))
        .filter(|&cell| room::is_free(battle, cell, radius))
        .or_else(|| room::near(battle, blocked, radius));
    match elsewhere {
        Some(cell) => battle.emit(cell.centre(), EventKind::SpawnWarned),
        None => {
            let occupants = Vec::from_iter(room::occupants(battle, blocked, radius));
            let lift = |id| {
                let clearance = radius + battle.tanks[id].radius() + 0.1;
                airlift::lift(battle, id, blocked, clearance)
            };
            // It enters before they can drive back.
            if occupants.into_iter().all(lift) {
                return;
            }
        }
    }
    if let Some(arrival) = battle.waves.arrivals.front_mut() {
        (arrival.cell, arrival.age) = (elsewhere.unwrap_or(blocked), 0);
    }
}
