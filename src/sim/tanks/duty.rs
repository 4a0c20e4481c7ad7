//! What a placed tank does before it fights: it sleeps, patrols, or follows a route.

use std::sync::Arc;

use serde::Serialize;

use super::track::Track;
use crate::catalog::{Ticks, Tile, rules};
use crate::geom::{Cell, HAIR};
use crate::level::{AreaId, Mission, Placed};
use crate::sim::{Battle, EventKind, Side, Tank, TankId};

/// A guard looks about this often.
const GLANCE: Ticks = 6;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Duty {
    route: Arc<[AreaId]>,
    /// An enemy's route goes round and round.
    loops: bool,
    /// How many stops it has reached.
    stops: usize,
    is_asleep: bool,
    /// The ticks for which a patrol goes on fighting.
    alarm: Ticks,
    /// Only a paintbound ally has one.
    track: Option<Track>,
}

impl Duty {
    pub(super) fn of(placed: &Placed) -> Self {
        let (route, loops) = (Arc::clone(&placed.route), placed.side == Side::Theirs);
        let track = placed.is_paintbound.then(Track::default);
        Self { route, loops, stops: 0, is_asleep: placed.is_asleep, alarm: 0, track }
    }

    pub(super) fn route(&self) -> &[AreaId] {
        &self.route
    }

    pub fn track(&self) -> Option<&Track> {
        self.track.as_ref()
    }

    pub(super) fn track_mut(&mut self) -> Option<&mut Track> {
        self.track.as_mut()
    }

    pub fn is_asleep(&self) -> bool {
        self.is_asleep
    }

    /// Whether it sleeps or patrols, and so leaves the players alone.
    pub fn is_unaware(&self) -> bool {
        self.is_asleep || self.loops && self.has_route() && self.alarm == 0
    }

    pub fn has_route(&self) -> bool {
        !self.route.is_empty()
    }

    pub fn has_arrived(&self) -> bool {
        !self.loops && self.has_route() && self.stops == self.route.len()
    }

    /// The areas that an ally has yet to reach, the next one first.
    pub fn stops_ahead(&self) -> &[AreaId] {
        if self.loops { &[] } else { &self.route[self.stops..] }
    }

    /// How many stops it has reached.
    pub fn stops_made(&self) -> usize {
        self.stops
    }

    /// Whether this tile is where it is going.
    pub fn is_stop(&self, mission: &Mission, cell: Cell) -> bool {
        match *self.route {
            [] => false,
            // With one area to patrol, it goes from end to end.
            [area] if self.loops => {
                let cells = &mission[area].cells;
                cell == cells[self.stops % 2 * (cells.len() - 1)]
            }
            _ => {
                !self.has_arrived()
                    && mission[self.route[self.stops % self.route.len()]].contains(cell)
            }
        }
    }
}

pub(super) fn attend(battle: &mut Battle, id: TankId) {
    let tank = &mut battle.tanks[id];
    if !tank.duty.is_asleep && !tank.duty.has_route() {
        return;
    }
    let position = tank.position();
    tank.duty.alarm = tank.duty.alarm.saturating_sub(1);
    if let Some(track) = &mut tank.duty.track {
        track.advance(position);
    }
    if tank.duty.is_stop(&battle.mission, Cell::containing(position)) {
        tank.duty.stops += 1;
        if tank.duty.has_arrived() {
            battle.emit(position, EventKind::Arrived);
        }
    }
    let tank = &battle.tanks[id];
    if tank.side == Side::Theirs && battle.tick.is_multiple_of(GLANCE) && sees_a_foe(battle, tank) {
        rouse(battle, id);
    }
}

/// Only a player wakes a sleeper. Glass hides nobody, and a bush does until a shot is fired.
fn sees_a_foe(battle: &Battle, guard: &Tank) -> bool {
    let is_seen = |foe: &Tank| {
        let (way, terrain) = (foe.position() - guard.position(), &battle.terrain);
        let is_hidden =
            terrain.tile_at(foe.position()).row().conceals && foe.timers.given_away == 0;
        let sight = if is_hidden { rules::BUSH_SIGHT } else { rules::GUARD_SIGHT };
        way.length() < sight
            && terrain.sweep(guard.position(), way, HAIR, Tile::blocks_sight).is_none()
    };
    match guard.duty.is_asleep {
        true => battle.player_tanks().any(is_seen),
        false => {
            let mut near = battle.tanks_near(guard.position(), rules::GUARD_SIGHT);
            near.any(|(_, it)| it.side.is_hostile_to(guard.side) && is_seen(it))
        }
    }
}

/// A guard has seen a foe, or has been hit or coated.
pub(in crate::sim) fn rouse(battle: &mut Battle, id: TankId) {
    let tank = &mut battle.tanks[id];
    let (was_unaware, position) = (tank.duty.is_unaware(), tank.position());
    (tank.duty.is_asleep, tank.duty.alarm) = (false, rules::GUARD_MEMORY);
    if was_unaware {
        battle.emit(position, EventKind::Woke { tank: id });
    }
}
