//! The players' seats: joining, falling and being painted back to life.

use std::sync::Arc;

use derive_more::Deref;
use enumset::EnumSet;
use serde::Serialize;

use super::{Controller, Pose, TankId, room};
use crate::catalog::{Kind, Perk, rules};
use crate::geom::{Cell, Vec2};
use crate::sim::{Attacker, Battle, Side};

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
    /// The part of that which the player caused.
    pub self_damage: f32,
}

#[derive(Clone, Default, Deref, Serialize)]
pub(in crate::sim) struct Players {
    #[deref]
    seats: Vec<Player>,
    /// By side: what any of its players has brought.
    perks: [EnumSet<Perk>; 2],
}

impl Players {
    pub fn perks_of(&self, side: Side) -> EnumSet<Perk> {
        self.perks[side as usize]
    }

    pub(super) fn count_damage(&mut self, seat: usize, damage: f32, by: Attacker) {
        let player = &mut self.seats[seat];
        player.damage_taken += damage;
        if by.controller == Controller::Seat(seat) {
            player.self_damage += damage;
        }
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
    battle.players.perks[side as usize] |= kind.loadout.perks;
    let seat = Seat::Waiting { near, health: 1.0 };
    battle.players.seats.push(Player { seat, side, kind, damage_taken: 0.0, self_damage: 0.0 });
}

pub(in crate::sim) fn remove_last(battle: &mut Battle) {
    if let Some(tank) = battle.players.seats.pop().and_then(|player| player.seat.tank()) {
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
        battle.players.seats[seat].seat = Seat::Driving(id);
    }
}

pub(super) fn wreck(battle: &mut Battle, seat: usize, pose: Pose) {
    battle.players.seats[seat].seat = Seat::Wrecked { pose, coats: 0 };
}

/// Enough coats of its own side's paint bring a wreck back.
pub(in crate::sim) fn paint_wrecks(battle: &mut Battle, side: Side, at: Vec2, wet: f32) {
    if battle.outcome().is_some() {
        return;
    }
    for player in battle.players.seats.iter_mut().filter(|player| player.side == side) {
        let Seat::Wrecked { pose, coats } = &mut player.seat else { continue };
        if pose.position.distance(at) < wet + 2.0 * rules::TANK_RADIUS {
            *coats += 1;
            if *coats >= rules::REVIVE_COATS {
                player.seat = Seat::Waiting { near: pose.position, health: rules::REVIVE_HEALTH };
            }
        }
    }
}
