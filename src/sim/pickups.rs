//! Coins and repair kits.

use rand::RngExt;

use super::battle::PickupId;
use super::physics::{Body, Motion, Shape};
use super::{Battle, Class, EventKind, Tank, TankId, Thing};
use crate::catalog::{TICK, Ticks, rules};
use crate::geom::{Vec2, random_direction};
use crate::level::Item;

/// Dropped coins fly apart for this long before they can be drawn in.
const SCATTER_TIME: Ticks = 20;

#[derive(Clone, Debug)]
pub(crate) struct Pickup {
    body: Body,
    pub item: Item,
    pub position: Vec2,
    pub previous: Vec2,
    pub born: Ticks,
}

impl Battle {
    pub(super) fn add_pickup(&mut self, item: Item, position: Vec2, velocity: Vec2) {
        let motion = Motion::Loose { mass: 0.1, drag: 4.0, bounce: 0.5 };
        let shape = Shape::Circle(rules::PICKUP_RADIUS);
        self.pickups.insert_with_key(|id| {
            let body = self.physics.add(Thing::Pickup(id), Class::Pickup, motion, shape, position);
            self.physics.set_velocity(body, velocity);
            Pickup { body, item, position, previous: position, born: self.tick }
        });
    }

    pub(super) fn scatter_coins(&mut self, at: Vec2, count: u32) {
        for _ in 0..count {
            let velocity = random_direction(&mut self.rng) * self.rng.random_range(1.5..4.5);
            self.add_pickup(Item::Coin, at, velocity);
        }
    }

    pub(super) fn pull_coins(&mut self) {
        let players: Vec<Vec2> = self.player_tanks().map(Tank::position).collect();
        let longest = self.longest_pull();
        let is_loose =
            |pickup: &&Pickup| pickup.item == Item::Coin && self.tick - pickup.born > SCATTER_TIME;
        for coin in self.pickups.values().filter(is_loose) {
            let was_dropped = coin.born > 0;
            let range = if was_dropped { longest } else { rules::COIN_PULL_RANGE / 2.0 };
            let draws_it = |&&player: &&Vec2| {
                (player - coin.position).length_squared() < range * range
                    && self.terrain.clear_shot(coin.position, player)
            };
            if let Some(&player) = players.iter().find(draws_it) {
                let wanted = (player - coin.position).unit() * rules::COIN_PULL_SPEED;
                let change = (wanted - self.physics.velocity(coin.body)).limit(60.0 * TICK);
                self.physics.kick(coin.body, change);
            }
        }
    }

    /// Once the fight is over, dropped coins come from further off: it saves a dull tour.
    fn longest_pull(&self) -> f32 {
        rules::COIN_PULL_RANGE * if self.waves.are_cleared() { 3.0 } else { 1.0 }
    }

    pub(super) fn follow_pickups(&mut self) {
        for pickup in self.pickups.values_mut() {
            pickup.previous =
                std::mem::replace(&mut pickup.position, self.physics.position(pickup.body));
        }
    }

    pub(super) fn collect(&mut self, tank: TankId, id: PickupId) {
        let (Some(tank), Some(pickup)) = (self.tanks.get_mut(tank), self.pickups.get(id)) else {
            return;
        };
        let Pickup { body, item, position, .. } = *pickup;
        match item {
            // It keeps for when it is needed.
            Item::RepairKit if tank.health_share() >= 1.0 => return,
            Item::RepairKit => {
                tank.health = (tank.health + rules::REPAIR_HEALTH).min(tank.crew.full_health())
            }
            _ => self.coins += 1,
        }
        self.pickups.remove(id);
        self.physics.remove(body);
        self.emit(position, EventKind::Collected { item });
    }
}
