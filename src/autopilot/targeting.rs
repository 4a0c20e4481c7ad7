//! Which foe to shoot at, by what line, and where to aim.

use super::armoury::{self, LineOfFire};
use super::safety;
use super::senses::{Foe, View};
use crate::catalog::{Ability, Delivery, Weapon};
use crate::geom::Vec2;
use crate::sim::ai::ballistics;
use crate::sim::{Mirror, TankId};

/// A shell banked off a nearer wall than this would graze its own hull.
const NEAREST_BANK: f32 = 1.5;

/// The foe that is easiest to hit. `current` is the one that it is aiming at now.
pub(super) fn choose<'a>(
    view: &View<'a>,
    current: Option<TankId>,
) -> Option<(Foe<'a>, LineOfFire)> {
    let reach = view.reach();
    let cost = |(foe, line): &(Foe, LineOfFire)| effort(view, foe, *line, current);
    let near =
        view.foes.iter().filter(|foe| view.distance(foe.position) < reach + foe.tank.radius());
    near.filter(|foe| !foe.tank.is_shut())
        .filter_map(|foe| Some((*foe, line_on(view, foe, reach)?)))
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

fn line_on(view: &View, foe: &Foe, reach: f32) -> Option<LineOfFire> {
    let terrain = view.battle.terrain();
    let bank = || {
        let mut walls = ballistics::banks(terrain, view.position, foe.position, reach);
        walls.find(|&wall| view.distance(wall) > NEAREST_BANK).map(LineOfFire::Banked)
    };
    let is_of_use = |it: Weapon| armoury::worth(view, &it, foe, LineOfFire::Walled) > 0.0;
    if view.sees(foe.position) {
        Some(LineOfFire::Clear)
    } else if safety::is_exposed(terrain, view.position, foe.position) {
        Some(LineOfFire::ThroughBricks)
    } else {
        armoury::carried(view).any(is_of_use).then_some(LineOfFire::Walled).or_else(bank)
    }
}

/// A foe's distance in tiles, with more for what makes it hard to hit. It leans to the current
/// foe, to one that is coated and so will burst, and to those that help the rest.
fn effort(view: &View, foe: &Foe, line: LineOfFire, current: Option<TankId>) -> f32 {
    let tiles = |amount: f32, applies: bool| if applies { amount } else { 0.0 };
    let helps = foe.tank.abilities.repair.patient().is_some() || foe.tank.kind.has(Ability::Breed);
    view.distance(foe.position)
        + tiles(8.0, line != LineOfFire::Clear)
        + tiles(6.0, is_untouchable(foe) && !view.may_paint())
        - tiles(2.0, current == Some(foe.id))
        - tiles(3.0, view.quarry == Some(foe.id))
        - tiles(2.0, foe.tank.coat.is_some())
        - tiles(4.0, foe.tank.is_laid_open())
        - tiles(3.0, helps || foe.tank.kind.has(Ability::Detonate))
}

/// Whether a shell or a beam would pass over it, or be sent back.
pub(super) fn is_untouchable(foe: &Foe) -> bool {
    foe.tank.is_under_shots() || Mirror::is_up(foe.tank)
}

/// Where to aim a weapon so that it meets a foe.
pub(super) fn lead(view: &View, foe: &Foe, weapon: &Weapon) -> Vec2 {
    let (position, velocity) = (foe.position, foe.tank.velocity);
    let meeting = match weapon.delivery {
        Delivery::Lob => position + velocity * weapon.airtime * 0.8,
        Delivery::Shell | Delivery::Paint => {
            ballistics::lead(view.position, position, velocity, weapon.speed)
        }
        _ => return position,
    };
    let meeting = ballistics::short_of_walls(view.battle.terrain(), position, meeting);
    if weapon.delivery == Delivery::Lob || view.sees(meeting) { meeting } else { position }
}
