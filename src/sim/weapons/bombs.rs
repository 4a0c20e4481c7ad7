//! Bombs, which fly over everything and so have no body.

use derive_more::Deref;
use serde::Serialize;

use super::{Payload, Round};
use crate::catalog::{Ticks, Weapon, ticks};
use crate::geom::{Rect, Vec2};
use crate::sim::tanks::damage::{Hit, hurt_around};
use crate::sim::{Attacker, Battle, Blob, Blow, EventKind, Means};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Bomb {
    pub payload: Payload,
    pub from: Vec2,
    pub to: Vec2,
    pub age: Ticks,
}

impl Bomb {
    pub fn airtime(&self) -> Ticks {
        ticks(self.payload.weapon.airtime).max(1)
    }
}

#[derive(Clone, Default, Deref, Serialize)]
pub(in crate::sim) struct Bombs(Vec<Bomb>);

pub(super) fn lob(battle: &mut Battle, round: Round) {
    add(battle, round.payload, round.from, round.from + round.direction * round.throw);
}

/// A bomb that no barrel fires.
pub(in crate::sim) fn throw(
    battle: &mut Battle,
    weapon: Weapon,
    by: Attacker,
    means: Means,
    from: Vec2,
    to: Vec2,
) {
    let payload = Payload::new(battle, weapon, by, means);
    add(battle, payload, from, to);
}

fn add(battle: &mut Battle, payload: Payload, from: Vec2, to: Vec2) {
    let to = Rect::at(Vec2::ZERO, battle.terrain.size()).grown(-0.1).nearest(to);
    battle.bombs.0.push(Bomb { payload, from, to, age: 0 });
}

pub(in crate::sim) fn land(battle: &mut Battle) {
    battle.bombs.0.iter_mut().for_each(|bomb| bomb.age += 1);
    let landed = Vec::from_iter(battle.bombs.0.extract_if(.., |bomb| bomb.age >= bomb.airtime()));
    for Bomb { payload, from, to, .. } in landed {
        let Payload { weapon, by, means, ink } = payload;
        payload.land(battle, to, to - from);
        // With no blast, it is the weight of the paint that hurts.
        if weapon.blast == 0.0 {
            let area = Blob { centre: to, radius: weapon.reach() };
            battle.emit(to, EventKind::Doused { ink, radius: area.radius });
            let blow = Blow::new(to, Vec2::ZERO);
            hurt_around(battle, area, Hit { damage: weapon.damage, by, means, blow });
        }
    }
}
