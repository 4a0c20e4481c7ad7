//! A digest of a game's state, to show that two runs went the same way.

use super::Battle;
use crate::geom::Vec2;

/// FNV-1a. The standard library's hashers may change between releases and platforms.
struct Digest(u64);

impl Digest {
    fn word(&mut self, word: u32) {
        for byte in word.to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = f32>) {
        numbers.into_iter().for_each(|number| self.word(number.to_bits()));
    }

    fn points(&mut self, points: impl IntoIterator<Item = Vec2>) {
        self.numbers(points.into_iter().flat_map(|point| [point.x, point.y]));
    }
}

pub(super) fn of(battle: &Battle) -> u64 {
    let mut digest = Digest(0xcbf2_9ce4_8422_2325);
    let next_roll = rand::Rng::next_u32(&mut battle.dice.clone());
    for word in [battle.tick, battle.kills, battle.coins, next_roll] {
        digest.word(word);
    }
    for tank in battle.tanks.values() {
        digest.points([tank.position(), tank.velocity]);
        digest.numbers([tank.pose.hull, tank.pose.turret, tank.health, tank.paint]);
    }
    digest.numbers(battle.players.iter().map(|player| player.damage_taken));
    digest.points(battle.shots.values().flat_map(|shot| [shot.position, shot.velocity]));
    digest.points(battle.bombs.iter().map(|bomb| bomb.to));
    digest.points(battle.props.values().map(|prop| prop.position));
    digest.points(battle.mines.values().map(|mine| mine.position));
    digest.points(battle.pickups.values().map(|pickup| pickup.position));
    for &tile in battle.terrain.tiles().values() {
        digest.word(tile as u32);
    }
    for owner in battle.paint.spots().values() {
        digest.word(owner.map_or(0, |side| 1 + side as u32));
    }
    digest.0
}
