//! What a wreck does with its paint. A coated tank bursts and coats its neighbours, so kills chain.

use serde::Serialize;

use super::Ink;
use crate::catalog::{Ticks, rules};
use crate::geom::Vec2;
use crate::sim::map::pickups;
use crate::sim::tanks::damage::{Hit, hurt_around};
use crate::sim::{Attacker, Battle, Blob, Blow, EventKind, Means, Side, Tank, TankId, perks};

#[derive(Clone, Copy, Debug, Serialize)]
struct Burst {
    tank: TankId,
    area: Blob,
    by: Attacker,
    due: Ticks,
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Bursts {
    /// Each waits a moment, so that a chain ripples and never runs within one tick.
    waiting: Vec<Burst>,
    chain: u32,
    chain_ends: Ticks,
}

impl Bursts {
    /// The kills in the chain so far, and the share of its time that is left for one more.
    pub fn chain(&self, now: Ticks) -> Option<(u32, f32)> {
        let left = self.chain_ends.saturating_sub(now);
        (left > 0).then(|| (self.chain, left as f32 / rules::CHAIN_TIME as f32))
    }
}

/// Spills the paint of a tank that has just been destroyed.
pub(in crate::sim) fn spill(battle: &mut Battle, id: TankId, tank: &Tank, hit: Hit) {
    let (at, side) = (tank.position(), tank.side.other());
    let size = (tank.radius() / rules::TANK_RADIUS).min(2.0);
    let Some(coat) = tank.coat else {
        return super::stain(battle, at, hit.blow.direction, rules::KILL_SPLASH * size, side);
    };
    let area = Blob { centre: at, radius: rules::BURST_FLOOD * size };
    battle.emit(at, EventKind::Burst { ink: Ink { hue: 0, ..coat.ink }, radius: area.radius });
    let due = battle.tick + rules::BURST_DELAY;
    battle.bursts.waiting.push(Burst { tank: id, area, by: coat.by, due });
    if side == Side::Ours && battle.turf_war.is_none() {
        extend_chain(battle, at);
    }
}

fn extend_chain(battle: &mut Battle, at: Vec2) {
    let bursts = &mut battle.bursts;
    let length = 1 + bursts.chain(battle.tick).map_or(0, |(length, _)| length);
    (bursts.chain, bursts.chain_ends) = (length, battle.tick + rules::CHAIN_TIME);
    if length > 1 {
        battle.emit(at, EventKind::Chained { length });
        pickups::scatter_coins(battle, at, (length - 1).min(rules::MOST_CHAIN_COINS));
        perks::bursts::chain(battle, at, length);
    }
}

pub(in crate::sim) fn flood(battle: &mut Battle) {
    let now = battle.tick;
    for burst in Vec::from_iter(battle.bursts.waiting.extract_if(.., |burst| burst.due <= now)) {
        let Burst { tank, area, by, .. } = burst;
        super::flood(battle, area, by);
        let blow = Blow::new(area.centre, Vec2::ZERO);
        hurt_around(
            battle,
            area,
            Hit { damage: rules::BURST_DAMAGE, by, means: Means::Paint, blow },
        );
        perks::bursts::burst(battle, tank, area.centre, by);
    }
}
