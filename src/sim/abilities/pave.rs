//! Leaving a stripe of paint.

use super::{Behaviour, PERIOD};
use crate::catalog::Ability;
use crate::geom::Vec2;
use crate::sim::{Battle, Ink, TankId, paint};

/// Wide enough for a diver to stay under its own stripe.
const NARROWEST: f32 = 0.7;

pub(super) struct Paving;

impl Behaviour for Paving {
    fn work(&self, battle: &mut Battle, id: TankId) {
        let tank = &battle.tanks[id];
        let is_rolling = tank.velocity.length() > 0.5 && !tank.kind.has(Ability::Scrub);
        if is_rolling && battle.tick.is_multiple_of(PERIOD) {
            // Behind its nose, which is where it feels for paint to skid on.
            let behind = tank.position() - Vec2::from_angle(tank.pose.hull) * 0.3;
            let ink = Ink { side: tank.side, hue: 0 };
            paint::dribble(battle, behind, (tank.radius() * 0.9).max(NARROWEST), ink);
        }
    }
}
