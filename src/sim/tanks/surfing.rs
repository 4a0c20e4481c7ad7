//! The surf: a dash over a tank's own paint, low enough to slip under shots.

use serde::Serialize;

use crate::catalog::{Special, TICK, Ticks, rules};
use crate::geom::{Vec2, turn_toward};
use crate::sim::{Battle, Command, EventKind, Tank, TankId, perks};

/// How long a surf carries over a gap in the paint.
const GRACE: Ticks = 5;
/// How far from its middle a tank feels for paint, so that a ragged edge still serves.
const FOOTPRINT: f32 = 0.3;
/// Radians a second.
const STEERING: f32 = 7.0;
/// A button that is held off the paint complains this often.
const REFUSAL: Ticks = 30;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Surf {
    left: Ticks,
    heading: f32,
    /// The ticks since it last touched its own paint.
    aground: Ticks,
    rest: Ticks,
    refused: Ticks,
}

impl Surf {
    pub fn is_under_way(self) -> bool {
        self.left > 0
    }

    /// From 0 just after a surf, to 1 when the next may begin.
    pub fn readiness(self) -> f32 {
        if self.is_under_way() { 0.0 } else { 1.0 - self.rest as f32 / rules::SURF_REST as f32 }
    }

    pub fn can_begin(battle: &Battle, tank: &Tank) -> bool {
        tank.surf.readiness() >= 1.0 && is_afloat(battle, tank)
    }
}

fn is_afloat(battle: &Battle, tank: &Tank) -> bool {
    let reach = [(0.0, 0.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
    let mut feelers = reach.into_iter().map(|(x, y)| tank.position() + Vec2 { x, y } * FOOTPRINT);
    feelers.any(|point| battle.paint.owner_at(point) == Some(tank.side))
}

/// Plays a tick of a player's surf. Tells the velocity that it gives the tank, if it is under way.
pub(super) fn ride(battle: &mut Battle, id: TankId, command: Command) -> Option<Vec2> {
    let is_afloat = is_afloat(battle, &battle.tanks[id]);
    let tank = &mut battle.tanks[id];
    let is_driving = command.drive.length_squared() > 0.01;
    let is_carried = tank.special.active() == Some(Special::Riptide) && is_driving;
    let (position, surf) = (tank.position(), &mut tank.surf);
    surf.refused = surf.refused.saturating_sub(1);
    if surf.left == 0 {
        if surf.rest > 0 && !is_carried {
            surf.rest -= 1;
            if surf.rest == 0 {
                battle.emit(position, EventKind::SurfReady);
            }
            return None;
        }
        if !(is_carried || command.surf && is_afloat) {
            if command.surf && surf.refused == 0 {
                surf.refused = REFUSAL;
                battle.emit(position, EventKind::SurfRefused { tank: id });
            }
            return None;
        }
        let heading = if is_driving { command.drive.angle() } else { tank.pose.turret };
        *surf = Surf { left: rules::SURF_TIME, heading, ..Surf::default() };
        let (side, direction) = (tank.side, Vec2::from_angle(heading));
        battle.emit(position, EventKind::Surfed { side, direction });
    }

    let surf = &mut battle.tanks[id].surf;
    surf.aground = if is_afloat || is_carried { 0 } else { surf.aground + 1 };
    surf.left = if surf.aground > GRACE { 0 } else { (surf.left - 1).max(is_carried.into()) };
    if is_driving {
        surf.heading = turn_toward(surf.heading, command.drive.angle(), STEERING * TICK);
    }
    let direction = Vec2::from_angle(surf.heading);
    if surf.left == 0 {
        surf.rest = rules::SURF_REST;
        perks::surf::land(battle, id, direction);
        return None;
    }
    // It leaps away, and eases off into ordinary driving.
    let speed = match is_carried {
        true => rules::RIPTIDE_SPEED,
        false => rules::SURF_SPEED * (0.7 + 0.45 * surf.left as f32 / rules::SURF_TIME as f32),
    };
    perks::surf::pass(battle, id, direction);
    Some(direction * speed)
}
