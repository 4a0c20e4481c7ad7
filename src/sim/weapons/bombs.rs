//! Bombs, which fly over everything and so have no body.

use derive_more::Deref;
use serde::Serialize;

use super::Round;
use super::blasts::{self, Blast};
use crate::catalog::{Ticks, Weapon, rules};
use crate::geom::{Rect, Vec2};
use crate::sim::{Battle, Side};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Bomb {
    pub from: Vec2,
    pub to: Vec2,
    pub age: Ticks,
    pub side: Side,
    pub weapon: Weapon,
    pub damage: f32,
}

#[derive(Clone, Default, Deref, Serialize)]
pub(in crate::sim) struct Bombs(Vec<Bomb>);

pub(super) fn lob(battle: &mut Battle, round: Round) {
    let Round { from, side, weapon, damage, .. } = round;
    let map = Rect::at(Vec2::ZERO, battle.terrain.size()).grown(-0.1);
    let to = map.nearest(from + round.direction * round.throw);
    battle.bombs.0.push(Bomb { from, to, age: 0, side, weapon, damage });
}

pub(in crate::sim) fn land(battle: &mut Battle) {
    battle.bombs.0.iter_mut().for_each(|bomb| bomb.age += 1);
    let landed = Vec::from_iter(battle.bombs.0.extract_if(.., |bomb| bomb.age >= rules::LOB_TIME));
    for Bomb { to, weapon, damage, side, .. } in landed {
        let blast = Blast { at: to, radius: weapon.blast, damage, by: side, takes_sides: true };
        blasts::explode(battle, blast);
    }
}
