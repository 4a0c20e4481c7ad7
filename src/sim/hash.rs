//! A digest of a game's state, to show that two runs went the same way.

use super::Battle;
use super::tank::Timers;
use crate::geom::Vec2;

/// FNV-1a. The standard library's hashers may change between releases and platforms.
struct Digest(u64);

impl Digest {
    fn words(&mut self, words: impl IntoIterator<Item = u32>) {
        for byte in words.into_iter().flat_map(u32::to_le_bytes) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = f32>) {
        self.words(numbers.into_iter().map(f32::to_bits));
    }

    fn points(&mut self, points: impl IntoIterator<Item = Vec2>) {
        self.numbers(points.into_iter().flat_map(|point| [point.x, point.y]));
    }
}

pub(super) fn of(battle: &Battle) -> u64 {
    let mut digest = Digest(0xcbf2_9ce4_8422_2325);
    let next_roll = rand::Rng::next_u32(&mut battle.rng.clone());
    let outcome = battle.outcome.map_or(0, |outcome| 1 + outcome as u32);
    digest.words([battle.tick, battle.clock, battle.lull, battle.kills, battle.coins, next_roll]);
    digest.words([outcome, battle.portal_open.into()]);
    digest.words([battle.waves.begun as u32, battle.waves.waiting() as u32]);
    for tank in battle.tanks.values() {
        digest.points([tank.position(), tank.velocity]);
        digest.numbers([tank.pose.hull, tank.pose.turret, tank.health, tank.paint]);
        let Timers { gun, paint_gun, mine, ram, mercy, given_away, shield_down, sealed } =
            tank.timers;
        digest.words([gun, paint_gun, mine, ram, mercy, given_away, shield_down, sealed]);
        digest.words([tank.weapon as u32, tank.trigger_held, tank.coat.map_or(0, |it| it.left)]);
    }
    digest.numbers(battle.players.iter().map(|player| player.damage_taken));
    digest.points(battle.shots.values().flat_map(|shot| [shot.position, shot.velocity]));
    digest.points(battle.bombs.iter().map(|bomb| bomb.to));
    digest.points(battle.props.values().map(|prop| prop.position));
    digest.points(battle.mines.values().map(|mine| mine.position));
    digest.points(battle.pickups.values().map(|pickup| pickup.position));
    digest.words(battle.terrain.tiles().cells().map(|cell| battle.terrain.seen(cell) as u32));
    let owners = battle.paint.spots().values().iter();
    digest.words(owners.map(|owner| owner.map_or(0, |side| 1 + side as u32)));
    digest.0
}
