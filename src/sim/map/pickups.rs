//! Coins, repair kits, keys and weapons.
//!
//! They push nothing, so they stay out of rapier, where a heap of them would cost as the square of
//! its size.

use derive_more::Deref;
use rand::RngExt;
use serde::Serialize;
use slotmap::SlotMap;

use crate::catalog::{TICK, Ticks, Tile, rules};
use crate::geom::{Cell, HAIR, Vec2, random_direction};
use crate::level::Item;
use crate::sim::fixtures::switches::Holder;
use crate::sim::tanks::seats;
use crate::sim::{Battle, Class, EventKind, Response, Side, TankId, Terrain};

/// Dropped coins fly apart for this long before they can be drawn in.
const SCATTER_TIME: Ticks = 20;
const DRAG: f32 = 4.0;
/// The share of its speed into a wall with which one comes back.
const BOUNCE: f32 = 0.5;
/// Slower than this, it has stopped.
const REST: f32 = 0.02;

slotmap::new_key_type! { pub(crate) struct PickupId; }

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Pickup {
    velocity: Vec2,
    pub item: Item,
    pub position: Vec2,
    pub previous: Vec2,
    pub born: Ticks,
}

#[derive(Clone, Default, Deref, Serialize)]
pub(crate) struct Pickups {
    #[deref]
    lying: SlotMap<PickupId, Pickup>,
    coins_collected: u32,
    placed_coins_collected: u32,
}

fn stops(tile: Tile) -> bool {
    tile.class().is_some_and(|class| Class::Pickup.meets(class) == Response::Block)
}

impl Pickup {
    /// It may be dropped against a corner, and a door may shut on it.
    fn get_out_of_walls(&mut self, terrain: &Terrain) {
        let (at, is_wall) = (self.position, |cell| stops(terrain.tile(cell)));
        if !Cell::under(at, rules::PICKUP_RADIUS - HAIR).any(is_wall) {
            return;
        }
        let cell = Cell::containing(at);
        let open = [cell].into_iter().chain(cell.sides()).filter(|&cell| !is_wall(cell));
        let places = open.map(|cell| cell.area().grown(-rules::PICKUP_RADIUS).nearest(at));
        self.position =
            places.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))).unwrap_or(at);
    }

    fn slide(&mut self, terrain: &Terrain) {
        self.get_out_of_walls(terrain);
        self.previous = self.position;
        if self.velocity.length_squared() < REST * REST {
            return;
        }
        let travel = self.velocity * TICK;
        match terrain.sweep(self.position, travel, rules::PICKUP_RADIUS, stops) {
            Some(hit) => {
                self.position = hit.at;
                self.velocity -= hit.normal * (1.0 + BOUNCE) * self.velocity.dot(hit.normal);
            }
            None => self.position += travel,
        }
        self.velocity = self.velocity / (1.0 + DRAG * TICK);
    }

    /// Whether the map put it there, and no tank or crate dropped it.
    pub fn is_placed(&self) -> bool {
        self.born == 0
    }

    /// Whether it is a coin that a tank or a crate dropped.
    pub fn is_loose_coin(&self) -> bool {
        self.item == Item::Coin && !self.is_placed()
    }
}

impl Pickups {
    pub fn coins_collected(&self) -> u32 {
        self.coins_collected
    }

    /// Where each dropped coin lies. A win sweeps them in.
    pub fn loose_coins(&self) -> impl Iterator<Item = Vec2> {
        self.values().filter(|pickup| pickup.is_loose_coin()).map(|coin| coin.position)
    }

    pub fn placed_coins_collected(&self) -> u32 {
        self.placed_coins_collected
    }
}

pub(in crate::sim) fn add(battle: &mut Battle, item: Item, position: Vec2, velocity: Vec2) {
    let born = battle.tick;
    battle.pickups.lying.insert(Pickup { velocity, item, position, previous: position, born });
}

pub(in crate::sim) fn scatter_coins(battle: &mut Battle, at: Vec2, count: u32) {
    if battle.turf_war.is_some() {
        return;
    }
    for _ in 0..count {
        let velocity = random_direction(&mut battle.rng) * battle.rng.random_range(1.5..4.5);
        add(battle, Item::Coin, at, velocity);
    }
}

/// Draws coins toward the players, moves every pickup, and hands over those that are touched.
pub(in crate::sim) fn run(battle: &mut Battle) {
    let players = battle.players().iter().filter(|it| it.side == Side::Ours);
    let players = players.filter_map(|it| it.seat.tank()).filter_map(|id| {
        battle.tanks.get(id).map(|tank| (id, tank.position(), tank.radius() + rules::PICKUP_RADIUS))
    });
    // From the top of the map down, so that a pickup looks only at those in its own rows.
    let mut players = Vec::from_iter(players);
    players.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    // Once the fight is over, dropped coins come from further off: it saves a dull tour.
    let longest = rules::COIN_PULL_RANGE * if battle.is_fight_over() { 3.0 } else { 1.0 };

    let mut touched = Vec::new();
    for (id, pickup) in &mut battle.pickups.lying {
        let at = pickup.position;
        let below = &players[players.partition_point(|it| it.1.y < at.y - longest)..];
        let mut near = below.iter().take_while(|it| it.1.y < at.y + longest);
        if pickup.item == Item::Coin && battle.tick - pickup.born > SCATTER_TIME {
            let range = if pickup.is_placed() { rules::COIN_PULL_RANGE / 2.0 } else { longest };
            let draws_it = |&player: &Vec2| {
                (player - at).length_squared() < range * range
                    && battle.terrain.clear_shot(at, player)
            };
            if let Some(player) = near.clone().map(|it| it.1).find(draws_it) {
                let wanted = (player - at).unit() * rules::COIN_PULL_SPEED;
                pickup.velocity += (wanted - pickup.velocity).limit(60.0 * TICK);
            }
        }
        pickup.slide(&battle.terrain);
        let toucher =
            near.find(|&&(_, player, reach)| (player - at).length_squared() < reach * reach);
        touched.extend(toucher.map(|&(tank, ..)| (id, tank)));
    }
    touched.into_iter().for_each(|(id, tank)| collect(battle, id, tank));
}

fn collect(battle: &mut Battle, id: PickupId, tank: TankId) {
    let tank = battle.tanks.get_mut(tank).filter(|tank| !tank.has_brain());
    let (Some(tank), Some(pickup)) = (tank, battle.pickups.get(id)) else { return };
    let Pickup { item, position, .. } = *pickup;
    match item {
        // It stays on the floor until it is needed.
        Item::RepairKit if tank.health_share() >= 1.0 => return,
        Item::RepairKit => tank.heal(rules::REPAIR_HEALTH),
        Item::Key(switch) => battle.fixtures.switches.hold(switch, Holder::Latch, true),
        Item::Weapon(weapon) => seats::hand_out(battle, battle.mission[weapon].weapon),
        _ => {
            battle.pickups.placed_coins_collected += u32::from(pickup.is_placed());
            battle.pickups.coins_collected += 1;
        }
    }
    battle.pickups.lying.remove(id);
    battle.emit(position, EventKind::Collected { item });
}
