//! What is worth a shot or a mine besides an enemy: obstacles, mines, kegs and barrels.

use super::gunner::LOW_PAINT;
use super::mission::Task;
use super::navigator::Course;
use super::safety;
use super::senses::{Foe, View};
use crate::catalog::{Movement, Weapon, rules};
use crate::geom::{Cell, Vec2};
use crate::sim::PropKind;

/// The brick, pane or prop that is in its way and in its sights.
pub(super) fn obstacle(view: &View, course: &Course) -> Option<Vec2> {
    let battle = view.battle;
    if view.tank.strain > view.reaction() && !matches!(course.task, Some(Task::Push(_))) {
        let nose = view.position + course.drive.unit() * rules::TANK_RADIUS;
        let is_loose = |&at: &Vec2| !battle.fixtures().plates.is_down(Cell::containing(at));
        let props = safety::props_near(battle, nose, 2.0 * rules::PROP_RADIUS);
        if let Some(prop) = props.map(|(_, at)| at).find(is_loose) {
            return Some(prop);
        }
    }
    let cell = course.leg.obstacle?;
    let prop = safety::props_near(battle, cell.centre(), 0.75).next().map(|(_, at)| at);
    let mark =
        prop.filter(|_| !battle.terrain().tile(cell).is_breakable()).unwrap_or(cell.centre());
    safety::is_exposed(battle.terrain(), view.position, mark).then_some(mark)
}

/// An enemy's mine that it can see, and set off from beyond the blast. Or a keg, for its flood.
pub(super) fn mine_or_keg(view: &View) -> Option<Vec2> {
    let safe = Weapon::BURIED_MINE.blast + rules::TANK_RADIUS + 0.3;
    let kegs = safety::props_near(view.battle, view.position, 6.0);
    let kegs = kegs.filter(|&(kind, _)| {
        kind == PropKind::Keg
            && view.tank.paint > LOW_PAINT
            && !view.battle.fixtures().plates.exist()
    });
    view.known_mines().chain(kegs.map(|(_, at)| at)).find(|&mark| {
        let gap = view.distance(mark).min(view.soon().distance(mark));
        (safe..6.0).contains(&gap) && view.sees(mark)
    })
}

pub(super) fn barrel_beside(view: &View, foe: &Foe, weapon: Weapon) -> Option<Vec2> {
    let near = safety::props_near(view.battle, foe.position, rules::BARREL_BLAST * 0.7);
    near.filter(|&(kind, _)| kind == PropKind::Barrel).map(|(_, at)| at).find(|&barrel| {
        weapon.breaks_bricks()
            && view.distance(barrel) < weapon.range
            && view.sees(barrel)
            && view.battle.terrain().exposed(barrel, foe.position)
            && !safety::would_backfire(view, weapon, barrel)
    })
}

/// Whether a foe is near and there is paint to spare. One that gives chase is worth a little more.
pub(super) fn is_worth_a_mine(view: &View, course: &Course, foe: &Foe) -> bool {
    let toward = (view.position - foe.position).unit();
    let charges = foe.tank.kind.movement == Movement::Charge;
    let is_chasing =
        (charges || foe.tank.velocity.dot(toward) > 1.0) && course.drive.dot(toward) > 0.0;
    let (gap, paint) = (view.distance(foe.position) - foe.tank.radius(), view.tank.paint);
    let is_useful = gap < 7.0 && paint > if is_chasing { 5.0 } else { 6.0 };
    // Its own mine spares it, but a barrel that the mine sets off does not.
    let reach = Weapon::MINES.blast + rules::PROP_RADIUS;
    let mut props = safety::props_near(view.battle, view.position, reach);
    is_useful && !props.any(|(kind, _)| kind == PropKind::Barrel)
}
