//! The players' seats: joining, falling and being painted back to life.

use std::sync::Arc;

use derive_more::Deref;
use enumset::EnumSet;
use serde::Serialize;

use super::{Controller, Pose, TankId, room};
use crate::catalog::{Arsenal, Kind, Perk, Weapon, rules};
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
    /// Out of a turf war for this many more ticks, at the usual pace.
    Fallen {
        at: Vec2,
        left: f32,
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
    /// The other side's seats that it has destroyed, and the times that it has fallen.
    pub kills: u32,
    pub falls: u32,
}

#[derive(Clone, Default, Deref, Serialize)]
pub(in crate::sim) struct Players {
    #[deref]
    seats: Vec<Player>,
    /// By side: what any of its players has brought.
    perks: [EnumSet<Perk>; 2],
    /// Those who have left, the latest last. One who joins again gains nothing by it.
    benched: Vec<Player>,
    /// The weapons that have been picked up.
    found: Vec<Weapon>,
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
    let kind = if side == Side::Ours { equipped(battle, &kind) } else { kind };
    let seat = Seat::Waiting { near, health: 1.0 };
    let mut player =
        Player { seat, side, kind, damage_taken: 0.0, self_damage: 0.0, kills: 0, falls: 0 };
    if let Some(before) = battle.players.benched.pop_if(|before| before.side == side) {
        let seat = match before.seat {
            Seat::Waiting { health, .. } => Seat::Waiting { near, health },
            wrecked => wrecked,
        };
        player = Player { seat, kind: player.kind, ..before };
    }
    battle.players.seats.push(player);
}

/// A player's kind with what the level gives in place of the garage's, and what has been found.
fn equipped(battle: &Battle, kind: &Kind) -> Arc<Kind> {
    let (spec, mut kind) = (&battle.mission.player, kind.clone());
    kind.health = spec.health.unwrap_or(kind.health);
    if let Some(weapons) = &spec.weapons {
        kind.arsenal = Arsenal::from_iter(weapons.iter().copied());
        let mut guns = weapons.iter().filter(|it| kind.arsenal.slot_of(it).is_some());
        kind.weapon = guns.next().copied().unwrap_or(Weapon::NONE);
    }
    battle.players.found.iter().for_each(|&weapon| kind.arm(weapon));
    Arc::new(kind)
}

/// Gives a weapon to every player, and puts it in their hands.
pub(in crate::sim) fn hand_out(battle: &mut Battle, weapon: Weapon) {
    battle.players.found.retain(|found| *found != weapon);
    battle.players.found.push(weapon);
    for player in battle.players.seats.iter_mut().filter(|player| player.side == Side::Ours) {
        Arc::make_mut(&mut player.kind).arm(weapon);
        if let Some(tank) = player.seat.tank().map(|id| &mut battle.tanks[id]) {
            tank.kind = Arc::clone(&player.kind);
            if tank.kind.arsenal.slot_of(&weapon).is_some() {
                tank.weapon = weapon;
            }
        }
    }
}

pub(in crate::sim) fn remove_last(battle: &mut Battle) {
    let Some(mut player) = battle.players.seats.pop() else { return };
    if let Some(tank) = player.seat.tank().and_then(|tank| super::remove(battle, tank)) {
        player.seat = Seat::Waiting { near: tank.position(), health: tank.health_share() };
    }
    battle.players.benched.push(player);
}

/// Brings in each waiting player for whom there is room.
pub(in crate::sim) fn admit(battle: &mut Battle) {
    for seat in 0..battle.players.len() {
        count_toward_return(battle, seat);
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
        // Safe wherever there was room, which in a crowded base may be outside it.
        battle.tanks[id].timers.mercy = battle.turf_war().map_or(0, |_| rules::HOME_SHIELD);
        battle.players.seats[seat].seat = Seat::Driving(id);
    }
}

fn count_toward_return(battle: &mut Battle, seat: usize) {
    let (pace, is_over) = (battle.rush_pace(), battle.outcome().is_some());
    let player = &mut battle.players.seats[seat];
    if let (Seat::Fallen { left, .. }, Some(war), false) =
        (&mut player.seat, &battle.turf_war, is_over)
    {
        *left -= pace;
        if *left <= 0.0 {
            player.seat = Seat::Waiting { near: war.base(player.side), health: 1.0 };
        }
    }
}

pub(super) fn wreck(battle: &mut Battle, seat: usize, pose: Pose, by: Attacker) {
    let player = &mut battle.players.seats[seat];
    player.falls += 1;
    player.seat = match battle.turf_war {
        Some(_) => Seat::Fallen { at: pose.position, left: rules::RETURN_TIME as f32 },
        None => Seat::Wrecked { pose, coats: 0 },
    };
    if let Controller::Seat(killer) = by.controller
        && by.side.is_hostile_to(player.side)
        && let Some(killer) = battle.players.seats.get_mut(killer)
    {
        killer.kills += 1;
    }
}

/// Fills the paint tank of each of a side's players.
pub(in crate::sim) fn refill(battle: &mut Battle, side: Side) {
    for player in battle.players.seats.iter().filter(|player| player.side == side) {
        if let Some(tank) = player.seat.tank().and_then(|id| battle.tanks.get_mut(id)) {
            tank.paint = tank.kind.loadout.paint_capacity();
        }
    }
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
