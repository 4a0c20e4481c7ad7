//! Where to step in a fight: round the foe, at a good range, and on its own paint.

use super::dodging::compass;
use super::senses::{Foe, View};
use crate::geom::{Cell, Vec2};

const STRIDE: f32 = 1.1;
/// It likes other foes no nearer than this.
const ELBOW_ROOM: f32 = 3.0;

/// The best point a stride away. `orbit`, 1 or -1, is the way that it would rather circle.
pub(super) fn next_step(view: &View, foe: &Foe, range: f32, orbit: f32) -> Option<Vec2> {
    let (battle, tank) = (view.battle, view.tank);
    let round = (foe.position - view.position).unit().perp() * orbit;
    let own_paint_worth = 0.8 + 2.0 * (1.0 - view.paint_share().min(tank.health_share()));
    let ground = |point: Vec2| match battle.paint().owner_at(point) {
        Some(side) if side == tank.side => own_paint_worth,
        Some(_) => -0.7,
        None => 0.0,
    };
    let score = |way: Vec2| {
        let to = view.position + way * STRIDE;
        let crowding = |other: &Foe| (ELBOW_ROOM - other.position.distance(to)).max(0.0);
        let loses_sight = !battle.terrain().clear_shot(to, foe.position);
        0.5 * (ground(to) + ground(view.position.lerp(to, 0.5)))
            + 0.6 * way.dot(round)
            + 0.7 * way.dot(tank.velocity.unit())
            - 0.8 * (to.distance(foe.position) - range).abs()
            - 0.6 * view.foes.iter().filter(|it| it.id != foe.id).map(crowding).sum::<f32>()
            - 3.0 * f32::from(loses_sight)
    };
    let has_room = |&way: &Vec2| {
        let to = view.position + way * STRIDE;
        battle.terrain().clear_drive(view.position, to, tank.radius())
            && battle.terrain().links().crossing(view.position, to).is_none()
            && !battle.props().stand_on(Cell::containing(to))
    };
    let scored = compass().filter(has_room).map(|way| (score(way), way));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, way)| view.position + way * STRIDE)
}
