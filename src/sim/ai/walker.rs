//! Driving that is not about a foe: a patrol's round, an ally's route, and following the players.

use crate::catalog::{Ticks, ticks};
use crate::geom::{Cell, Vec2};
use crate::sim::nav::{Route, Search, Traveller};
use crate::sim::{Battle, Origin, Side, Tank, TankId};

/// How long it keeps to a way, and how much longer for each tile that it searched to find it.
const WAY_TIME: Ticks = ticks(0.7);
const TILES_SEARCHED_A_TICK: usize = 20;
/// A patrol is in no hurry.
const STROLL: f32 = 0.6;
/// A follower makes way for a player this near, and sets out after one this far off.
const ELBOW_ROOM: f32 = 1.4;
const HEEL: f32 = 3.0;
/// It stays to fight while a player is this near.
const LEASH: f32 = 7.0;

#[derive(Clone, Default, serde::Serialize)]
pub(super) struct Walker {
    way: Route,
    /// The stops that the tank had made when it found that way.
    stops: usize,
    next_search: Ticks,
    waypoint: Option<Vec2>,
}

/// Whether a tank ever drives by a walker.
pub(super) fn is_walker(tank: &Tank) -> bool {
    tank.origin == Origin::Placed
        && !tank.is_fixed()
        && (tank.side == Side::Ours || tank.duty.has_route())
}

impl Walker {
    /// Where it drives, or `None` while it is free to fight. With no `search`, it keeps its old way.
    pub fn drive(
        &mut self,
        battle: &Battle,
        id: TankId,
        search: Option<&mut Search>,
    ) -> Option<Vec2> {
        let tank = &battle.tanks[id];
        let position = tank.position();
        if tank.duty.has_arrived() {
            return Some(Vec2::ZERO);
        }
        if let Some(track) = tank.duty.track() {
            return Some(battle.drive_on_track(tank, track));
        }
        if tank.duty.has_route() {
            let is_patrol = tank.side == Side::Theirs;
            if is_patrol && !tank.duty.is_unaware() {
                return None;
            }
            let drive =
                self.toward(battle, id, search, |cell| tank.duty.is_stop(&battle.mission, *cell));
            return Some(drive * if is_patrol { STROLL } else { 1.0 });
        }
        let players = battle.player_tanks().map(Tank::position);
        let leader =
            players.min_by(|a, b| a.distance(position).total_cmp(&b.distance(position)))?;
        let (gap, hulls) = (leader.distance(position), tank.radius());
        let is_a_target = |(_, foe): (_, &Tank)| {
            foe.side.is_hostile_to(tank.side)
                && !foe.duty.is_asleep()
                && battle.terrain.clear_shot(position, foe.position())
        };
        if gap < LEASH && battle.tanks_near(position, tank.kind.range + 2.0).any(is_a_target) {
            None
        } else if gap < hulls + ELBOW_ROOM {
            Some((position - leader).unit())
        } else if gap < hulls + HEEL && battle.terrain.clear_drive(position, leader, 0.1) {
            Some(Vec2::ZERO)
        } else {
            Some(
                self.toward(battle, id, search, |cell| {
                    cell.centre().distance(leader) < hulls + 0.8
                }),
            )
        }
    }

    /// It drives up to a shut door, and waits there.
    fn toward(
        &mut self,
        battle: &Battle,
        id: TankId,
        search: Option<&mut Search>,
        is_goal: impl FnMut(&Cell) -> bool,
    ) -> Vec2 {
        let tank = &battle.tanks[id];
        let (traveller, position) = (Traveller::of(tank), tank.position());
        if let Some(search) = search {
            if battle.tick >= self.next_search || self.stops != tank.duty.stops_made() {
                let (before, toll) =
                    (search.effort(), |cell| traveller.toll_through_doors(battle, cell));
                self.way = search
                    .nearest(Cell::containing(position), usize::MAX, toll, is_goal)
                    .unwrap_or_default();
                let effort = search.effort().wrapping_sub(before) / TILES_SEARCHED_A_TICK;
                (self.stops, self.next_search) =
                    (tank.duty.stops_made(), battle.tick + WAY_TIME + effort.min(300) as Ticks);
            }
            self.waypoint = self.way.follow(battle, traveller, position).waypoint;
        }
        let drive = self.waypoint.map_or(Vec2::ZERO, |point| ((point - position) * 4.0).limit(1.0));
        // It passes a tank in its way on the side that it is already on.
        let nose = position + drive * (tank.radius() + 0.3);
        let mut others = battle.tanks_near(nose, 0.3).filter(|&(other, _)| other != id);
        let side =
            others.next().map(|(_, other)| drive.cross(position - other.position()).signum());
        side.map_or(drive, |side| drive.rotated(side * 0.9))
    }
}
