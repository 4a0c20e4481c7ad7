//! The players' seats: joining, falling and being painted back to life.

use std::sync::Arc;

use derive_more::Deref;
use serde::Serialize;

use super::{Controller, Pose, TankId, room};
use crate::catalog::{Kind, rules};
use crate::geom::{Cell, Vec2};
use crate::sim::{Battle, Side};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Seat {
    /// Enters beside this point as soon as there is room, with this share of its health.
    Waiting {
        near: Vec2,
        health: f32,
    },
    Driving(TankId),
    Wrecked {
        pose: Pose,
        coats: u8,
    },
}

impl Seat {
    pub fn tank(self) -> Option<TankId> {
        match self {
            Self::Driving(tank) => Some(tank),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Player {
    pub seat: Seat,
    pub side: Side,
    pub kind: Arc<Kind>,
    pub damage_taken: f32,
}

#[derive(Clone, Default, Deref, Serialize)]
pub(in crate::sim) struct Players(Vec<Player>);

impl Players {
    pub(super) fn count_damage(&mut self, seat: usize, damage: f32) {
        self.0[seat].damage_taken += damage;
    }
}

pub(in crate::sim) fn seat_players(battle: &mut Battle, start: Cell) {
    for seat in 0..battle.setup.players {
        let kind = Kind::player(seat, battle.setup.loadout);
        join(battle, Side::Ours, Arc::new(kind), start.centre());
    }
    admit(battle);
}

pub(in crate::sim) fn join(battle: &mut Battle, side: Side, kind: Arc<Kind>, near: Vec2) {
    let seat = Seat::Waiting { near, health: 1.0 };
    battle.players.0.push(Player { seat, side, kind, damage_taken: 0.0 });
}

pub(in crate::sim) fn remove_last(battle: &mut Battle) {
    if let Some(tank) = battle.players.0.pop().and_then(|player| player.seat.tank()) {
        super::remove(battle, tank);
    }
}

/// Brings in each waiting player for whom there is room.
pub(in crate::sim) fn admit(battle: &mut Battle) {
    for seat in 0..battle.players.len() {
        let player = &battle.players[seat];
        let Seat::Waiting { near, health } = player.seat else { continue };
        let Some(cell) = room::near(battle, Cell::containing(near), player.kind.radius) else {
            continue;
        };
        let facing = (battle.terrain.size() / 2.0 - cell.centre()).angle();
        let (side, kind) = (player.side, Arc::clone(&player.kind));
        let pose = Pose::facing(cell.centre(), facing);
        let id = super::add(battle, side, Controller::Seat(seat), kind, pose);
        battle.tanks[id].health *= health;
        battle.players.0[seat].seat = Seat::Driving(id);
    }
}

pub(super) fn wreck(battle: &mut Battle, seat: usize, pose: Pose) {
    battle.players.0[seat].seat = Seat::Wrecked { pose, coats: 0 };
}

/// Enough coats of its own side's paint bring a wreck back.
pub(in crate::sim) fn paint_wrecks(battle: &mut Battle, side: Side, at: Vec2, wet: f32) {
    if battle.outcome().is_some() {
        return;
    }
    for player in battle.players.0.iter_mut().filter(|player| player.side == side) {
        let Seat::Wrecked { pose, coats } = &mut player.seat else { continue };
        if pose.position.distance(at) < wet + 2.0 * rules::TANK_RADIUS {
            *coats += 1;
            if *coats >= rules::REVIVE_COATS {
                player.seat = Seat::Waiting { near: pose.position, health: rules::REVIVE_HEALTH };
            }
        }
    }
}
