//! Coins, repair kits, keys and weapons.

use derive_more::Deref;
use rand::RngExt;
use serde::Serialize;
use slotmap::SlotMap;

use crate::catalog::{TICK, Ticks, Tile, rules};
use crate::geom::{Cell, Vec2, random_direction};
use crate::level::Item;
use crate::sim::fixtures::switches::Holder;
use crate::sim::physics::{Body, Motion, Shape};
use crate::sim::tanks::seats;
use crate::sim::{Battle, Class, EventKind, Tank, TankId, Thing};

/// Dropped coins fly apart for this long before they can be drawn in.
const SCATTER_TIME: Ticks = 20;

slotmap::new_key_type! { pub(crate) struct PickupId; }

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Pickup {
    body: Body,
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

impl Pickup {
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
    let motion = Motion::Loose { mass: 0.1, drag: 4.0, bounce: 0.5 };
    let shape = Shape::Circle(rules::PICKUP_RADIUS);
    battle.pickups.lying.insert_with_key(|id| {
        let body = battle.physics.add(Thing::Pickup(id), Class::Pickup, motion, shape, position);
        battle.physics.set_velocity(body, velocity);
        Pickup { body, item, position, previous: position, born: battle.tick }
    });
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

pub(in crate::sim) fn pull_coins(battle: &mut Battle) {
    let players: Vec<Vec2> = battle.player_tanks().map(Tank::position).collect();
    // Once the fight is over, dropped coins come from further off: it saves a dull tour.
    let longest = rules::COIN_PULL_RANGE * if battle.is_fight_over() { 3.0 } else { 1.0 };
    let is_loose =
        |pickup: &&Pickup| pickup.item == Item::Coin && battle.tick - pickup.born > SCATTER_TIME;
    for coin in battle.pickups.values().filter(is_loose) {
        let range = if coin.is_placed() { rules::COIN_PULL_RANGE / 2.0 } else { longest };
        let draws_it = |&&player: &&Vec2| {
            (player - coin.position).length_squared() < range * range
                && battle.terrain.clear_shot(coin.position, player)
        };
        if let Some(&player) = players.iter().find(draws_it) {
            let wanted = (player - coin.position).unit() * rules::COIN_PULL_SPEED;
            let change = (wanted - battle.physics.velocity(coin.body)).limit(60.0 * TICK);
            battle.physics.kick(coin.body, change);
        }
    }
}

pub(in crate::sim) fn follow_bodies(battle: &mut Battle) {
    for pickup in battle.pickups.lying.values_mut() {
        pickup.previous =
            std::mem::replace(&mut pickup.position, battle.physics.position(pickup.body));
    }
}

/// Puts a pickup that lies on this tile onto the nearest open one beside it.
pub(in crate::sim) fn move_off(battle: &mut Battle, id: PickupId, cell: Cell) {
    let Some(pickup) =
        battle.pickups.lying.get_mut(id).filter(|it| cell.area().contains(it.position))
    else {
        return;
    };
    let open = cell.sides().into_iter().filter(|&side| {
        battle.terrain.tile(side) != Tile::OpenDoor && !battle.terrain.tile(side).is_wall()
    });
    let gap = |side: &Cell| side.centre().distance(pickup.position);
    if let Some(side) = open.min_by(|a, b| gap(a).total_cmp(&gap(b))) {
        pickup.position = side.centre();
        battle.physics.place(pickup.body, side.centre());
    }
}

pub(in crate::sim) fn collect(battle: &mut Battle, id: PickupId, tank: TankId) {
    let tank = battle.tanks.get_mut(tank).filter(|tank| !tank.has_brain());
    let (Some(tank), Some(pickup)) = (tank, battle.pickups.get(id)) else { return };
    let Pickup { body, item, position, .. } = *pickup;
    match item {
        // It keeps for when it is needed.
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
    battle.physics.remove(body);
    battle.emit(position, EventKind::Collected { item });
}
