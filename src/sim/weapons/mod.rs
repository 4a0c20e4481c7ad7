//! Weapons: the trigger, what leaves the barrel, and one file for each way of delivering it.

mod beam;
pub(super) mod blasts;
pub(super) mod bombs;
pub(super) mod mines;
pub(crate) mod shock;
pub(super) mod shots;
pub(super) mod specials;
mod traps;
pub(super) mod trigger;

use blasts::Blast;
use serde::Serialize;

use super::{Attacker, Battle, Blob, EventKind, Ink, Means, Side, TankId, paint, perks};
use crate::catalog::{Delivery, Homing, Weapon, rules};
use crate::geom::Vec2;

/// Paint and bombs land at least this far from the tank, however near it aims.
const SHORTEST_THROW: f32 = 1.1;
/// A splash that coats, and has a greater radius than this, is a flood.
const WIDEST_SPLAT: f32 = 2.5;

/// What a shot, a bomb or a mine carries.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Payload {
    /// As its tank's kind and perks have changed it.
    pub weapon: Weapon,
    pub by: Attacker,
    pub means: Means,
    pub ink: Ink,
}

/// One shot of a volley, as it leaves a tank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Round {
    pub payload: Payload,
    pub owner: TankId,
    /// Inside the tank, where there can be no wall.
    pub from: Vec2,
    pub direction: Vec2,
    /// The length of the barrel.
    pub barrel: f32,
    /// How far off the tank aims, within the weapon's range.
    pub throw: f32,
}

impl Payload {
    pub(super) fn new(battle: &mut Battle, weapon: Weapon, by: Attacker, means: Means) -> Self {
        Self { weapon, by, means, ink: Ink::random(by.side, &mut battle.rng) }
    }

    /// Its explosion and then its paint, as far as it has either.
    fn land(self, battle: &mut Battle, at: Vec2, direction: Vec2) {
        let Self { weapon, by, ink, .. } = self;
        if weapon.blast > 0.0 {
            let means = if self.means == Means::Shot { Means::Blast } else { self.means };
            let Weapon { blast: radius, damage, spares_friends, breaches, .. } = weapon;
            blasts::explode(
                battle,
                Blast { at, radius, damage, by, means, spares_friends, breaches },
            );
        }
        let area = Blob { centre: at, radius: weapon.splash };
        let coats_for = Some(by).filter(|by| weapon.coats && by.side == ink.side);
        match coats_for {
            Some(by) if area.radius > WIDEST_SPLAT => paint::flood(battle, area, by),
            _ if area.radius > 0.0 => paint::splash_with(battle, area, direction, ink, coats_for),
            _ => {}
        }
    }
}

pub(super) fn fire(battle: &mut Battle, id: TankId, weapon: Weapon, aim: Vec2) {
    let tank = &mut battle.tanks[id];
    tank.timers.given_away = rules::SHOT_GIVES_AWAY;
    let (by, from, direction) = (tank.attacker, tank.position(), tank.barrel());
    let barrel = tank.barrel_length();
    let is_buried = tank.has_brain() && weapon == Weapon::MINES;
    let base = match weapon.delivery {
        _ if is_buried => Weapon::BURIED_MINE,
        Delivery::Mine if tank.has_brain() => {
            Weapon { speed: 0.0, trail: 0.0, girth: 0.0, ..weapon }
        }
        _ => weapon,
    };
    let mut loaded = Weapon { damage: base.damage * tank.kind.damage, ..base };
    if tank.has_brain() && weapon.delivery != Delivery::Paint {
        // The enemy paints back, but only its paint guns coat: one hit must not double the next.
        let least = if weapon.delivery == Delivery::Beam { 0.0 } else { rules::BRAIN_SPLASH };
        let splash = base.splash.max(least / f32::from(weapon.count).sqrt().sqrt());
        let spares_friends = by.side == Side::Ours;
        loaded = Weapon { splash, coats: false, spatter: 0.0, spares_friends, ..loaded };
        // Its shots lack the tricks of a player's, and home only if a level says so.
        let homing = if base.homing == Homing::All { Homing::All } else { Homing::Nothing };
        loaded = Weapon { homing, swats: 0.0, breaches: false, ..loaded };
    }
    let mut payload = Payload::new(battle, loaded, by, Means::Shot);
    perks::shells::load(battle, id, &mut payload);
    perks::coats::load(battle, id, &mut payload);

    let wished = if aim == Vec2::ZERO { weapon.range } else { aim.length() };
    let throw = wished.max(SHORTEST_THROW).min(weapon.range);
    let fired = EventKind::Fired { tank: id, side: by.side, weapon, direction };
    battle.emit(from + direction * barrel, fired);
    for (sideways, direction) in weapon.volley(direction) {
        deliver(
            battle,
            Round { payload, owner: id, from: from + sideways, direction, barrel, throw },
        );
    }
}

fn deliver(battle: &mut Battle, round: Round) {
    match round.payload.weapon.delivery {
        Delivery::Shell | Delivery::Paint => shots::launch(battle, round),
        Delivery::Beam => beam::fire(battle, round),
        Delivery::Lob => bombs::lob(battle, round),
        Delivery::Mine => mines::lay(battle, round),
        Delivery::Shock => shock::fire(battle, round),
        Delivery::Nothing => {}
    }
}
