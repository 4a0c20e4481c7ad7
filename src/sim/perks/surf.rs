//! The perks that change the surf. A riptide has Wake and Breaker for as long as it lasts.

use super::acts;
use crate::catalog::{Perk, Special};
use crate::geom::Vec2;
use crate::sim::tanks::damage::{Hit, hurt};
use crate::sim::tanks::driving;
use crate::sim::weapons::shots::{self, ShotId};
use crate::sim::{Battle, Blow, Ink, Means, TankId, paint};

/// How far from the hull the wake, and the bow, reach.
const WAKE_REACH: f32 = 1.5;
const BOW_REACH: f32 = 0.25;
const BREAKER_DAMAGE: f32 = 30.0;
const BREAKER_SHOVE: f32 = 8.0;
const SPLASHDOWN: f32 = 2.6;

/// A tick of a surf.
pub(in crate::sim) fn pass(battle: &mut Battle, id: TankId, direction: Vec2) {
    let tank = &battle.tanks[id];
    let (at, radius, by) = (tank.position(), tank.radius(), tank.attacker);
    let is_riptide = tank.special.active() == Some(Special::Riptide);
    let has = |battle: &Battle, perk| is_riptide || battle.has_perk(by.side, perk);
    let foes_within = |battle: &Battle, reach: f32| {
        let near = battle.tanks_near(at, radius + reach);
        Vec::from_iter(near.filter(|(_, it)| it.side.is_hostile_to(by.side)).map(|(id, _)| id))
    };
    if has(battle, Perk::Wake) {
        for foe in foes_within(battle, WAKE_REACH) {
            let tank = &battle.tanks[foe];
            if tank.coat.is_none() && battle.terrain.exposed(at, tank.position()) {
                acts(battle, by.side, Perk::Wake, at);
                paint::coat::apply(battle, foe, Ink { side: by.side, hue: 1 }, by);
            }
        }
    }
    if has(battle, Perk::Breaker) {
        driving::crush_ahead(battle, id, direction);
        for foe in foes_within(battle, BOW_REACH) {
            let tank = &mut battle.tanks[foe];
            if tank.timers.smashed > 0 {
                continue;
            }
            tank.timers.smashed = crate::catalog::rules::SURF_TIME;
            let blow = Blow::new(at + direction * radius, tank.position() - at);
            if !tank.is_boss() {
                battle.physics.kick(tank.body, blow.direction * BREAKER_SHOVE);
            }
            acts(battle, by.side, Perk::Breaker, at);
            hurt(battle, foe, Hit { damage: BREAKER_DAMAGE, by, means: Means::Ram, blow });
        }
    }
}

/// A shot flies over a tank that is surfing or diving.
pub(in crate::sim) fn pass_under(battle: &mut Battle, id: TankId, shot: ShotId) {
    let (tank, over) = (&battle.tanks[id], &battle.shots[shot]);
    let is_hostile_shell = over.side().is_hostile_to(tank.side) && !over.is_paint();
    if is_hostile_shell
        && tank.surf.is_under_way()
        && acts(battle, tank.side, Perk::Undertow, over.position)
    {
        shots::send_back(battle, shot, id);
    }
}

/// The end of a surf.
pub(in crate::sim) fn land(battle: &mut Battle, id: TankId, direction: Vec2) {
    let (at, by) = (battle.tanks[id].position(), battle.tanks[id].attacker);
    if acts(battle, by.side, Perk::Splashdown, at) {
        paint::splash(battle, at + direction * 0.6, direction, SPLASHDOWN, by);
    }
}
