//! Which weapon suits a shot. It goes by each weapon's numbers, so a new one needs no code here.

use super::safety;
use super::senses::{Foe, View};
use crate::catalog::{Delivery, Pierce, Weapon, rules};
use crate::geom::Vec2;
use crate::sim::{Circuit, Means, Mirror, Shield, armour_factor};

/// What a coat, or a casing, on a foe is worth in damage.
const COAT_WORTH: f32 = 10.0;
const CASING_WORTH: f32 = 12.0;
/// With less paint than this it fires only as fast as it refills.
const SHORT_OF_PAINT: f32 = 6.0;

/// How a shot gets to a foe, the best first.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineOfFire {
    Clear,
    Banked(Vec2),
    ThroughBricks,
    /// Only over the walls, or round them through paint.
    Walled,
}

pub(super) fn carried<'a>(view: &View<'a>) -> impl Iterator<Item = Weapon> + use<'a> {
    let kind = &view.tank.kind;
    (0..Weapon::slots().count() as u8).filter_map(|slot| kind.weapon_in(slot))
}

pub(super) fn best(view: &View, foe: &Foe, line: LineOfFire) -> Weapon {
    // It takes a clear gain to be worth a change of weapon.
    let bias = |weapon: &Weapon| if *weapon == view.tank.weapon { 1.1 } else { 1.0 };
    let rated = carried(view).map(|it| (worth(view, &it, foe, line) * bias(&it), it));
    let best = rated.filter(|&(worth, _)| worth > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(view.tank.kind.weapon, |(_, weapon)| weapon)
}

/// The damage a second that it expects of a weapon.
pub(super) fn worth(view: &View, weapon: &Weapon, foe: &Foe, line: LineOfFire) -> f32 {
    let can_sustain = view.refill() / weapon.cost;
    let rate = match view.tank.paint < SHORT_OF_PAINT {
        true => can_sustain.min(1.0 / weapon.reload),
        false => 1.0 / weapon.reload,
    };
    let is_unsafe = weapon.blast > 0.0 && safety::would_backfire(view, *weapon, foe.position);
    if is_unsafe { 0.0 } else { rate * volley_worth(view, weapon, foe, line) }
}

fn volley_worth(view: &View, weapon: &Weapon, foe: &Foe, line: LineOfFire) -> f32 {
    if weapon.delivery == Delivery::Shock {
        let circuit = Circuit::new(view.battle, view.tank.side, view.position, weapon.range);
        let joined =
            view.foes.iter().filter(|it| circuit.contact(it.position, it.tank.radius()).is_some());
        return joined.map(|other| harm(view, weapon, other, 1.0)).sum();
    }
    let cuts_bricks = weapon.delivery == Delivery::Beam || weapon.pierce == Pierce::All;
    let reaches = match line {
        _ if view.distance(foe.position) > weapon.range + foe.tank.radius() => 0.0,
        _ if weapon.delivery == Delivery::Lob => 1.0,
        LineOfFire::Clear => 1.0,
        LineOfFire::ThroughBricks if cuts_bricks => 1.0,
        LineOfFire::ThroughBricks => 0.3,
        LineOfFire::Banked(_) => f32::from(weapon.bounces > 0),
        LineOfFire::Walled => 0.0,
    };
    let end = view.position + (foe.position - view.position).unit() * weapon.range;
    let is_caught = |other: &&Foe| {
        let width = other.tank.radius() + weapon.girth;
        other.id != foe.id
            && (other.position.distance(foe.position) < weapon.reach()
                || cuts_bricks && other.position.distance_to_segment(view.position, end) < width)
    };
    let bystanders: f32 =
        view.foes.iter().filter(is_caught).map(|it| harm(view, weapon, it, 1.0)).sum();
    let width = 2.0 * (foe.tank.radius() + rules::SHOT_RADIUS);
    let fanned = 1.0 + width / (weapon.fan * view.distance(foe.position)).max(1e-3);
    let hits = fanned.min(weapon.count.into());
    reaches * chance(view, weapon, foe) * (harm(view, weapon, foe, hits) + 0.7 * bystanders)
}

/// How likely a volley is to land, given how far a foe can stray while it flies.
pub(super) fn chance(view: &View, weapon: &Weapon, foe: &Foe) -> f32 {
    let gap = view.distance(foe.position);
    let flight = match weapon.delivery {
        Delivery::Shell | Delivery::Paint => gap / weapon.speed,
        Delivery::Lob => weapon.airtime,
        _ => 0.0,
    };
    let fan = weapon.fan * f32::from(weapon.count.saturating_sub(1)) * gap / 2.0;
    let width = foe.tank.radius() + rules::SHOT_RADIUS + weapon.girth + fan + 0.6 * weapon.reach();
    let stray = 0.6 * foe.tank.velocity.length() * flight + 0.5 * gap * view.skill().aim_error();
    (width / (stray + 0.15)).min(1.0)
}

fn harm(view: &View, weapon: &Weapon, foe: &Foe, hits: f32) -> f32 {
    let tank = foe.tank;
    let takes_a_coat = tank.coat.is_none() && !tank.sheds_paint();
    let coats = takes_a_coat && weapon.coats && weapon.leaves_paint();
    let is_guarded = Shield::is_up(tank) || Mirror::is_up(tank) || tank.is_under_shots();
    let factor = match weapon.delivery {
        Delivery::Lob if coats => rules::COATED_DAMAGE,
        _ if weapon.hits_directly() && is_guarded => 0.1,
        _ if weapon.breaches => armour_factor(tank, Means::Shot).max(1.0),
        _ => armour_factor(tank, Means::Shot),
    };
    let can_set = match tank.is_boss() {
        true => tank.coat.is_some_and(|coat| !coat.is_wedged),
        false => tank.timers.encased == 0,
    };
    let sets = weapon.hardens && can_set;
    let extras = COAT_WORTH * f32::from(coats) + CASING_WORTH * f32::from(sets);
    let damage = weapon.damage * view.tank.kind.damage * hits * factor;
    if damage >= tank.health { tank.health + COAT_WORTH } else { damage + extras }
}
