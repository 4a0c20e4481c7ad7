//! Hands each pair of things that touch to the rule for that pair.

use super::battle::PropId;
use super::{Battle, Blow, Ram, Side, TankId, Thing};
use crate::catalog::rules;

impl Battle {
    /// Each rule checks that its things still exist, so a shell that touches two tanks
    /// hurts one, and a coin that touches two players is collected once.
    pub(super) fn resolve_contacts(&mut self) {
        for contact in self.physics.contacts() {
            match contact.things {
                (Thing::Shot(a), Thing::Shot(b)) => self.shots_meet(a, b),
                (Thing::Shot(shot), Thing::Tank(tank)) => self.shot_meets_tank(shot, tank),
                (Thing::Shot(shot), trap @ (Thing::Prop(_) | Thing::Mine(_))) => {
                    self.shot_meets_trap(shot, trap)
                }
                (Thing::Tank(a), Thing::Tank(b)) => {
                    self.ram_into(a, b);
                    self.ram_into(b, a);
                }
                (Thing::Tank(tank), Thing::Prop(prop)) => self.tank_meets_prop(tank, prop),
                (Thing::Tank(tank), Thing::Mine(mine)) => self.tank_meets_mine(tank, mine),
                (Thing::Tank(tank), Thing::Pickup(pickup)) => self.collect(tank, pickup),
                (Thing::Tank(tank), Thing::Portal) => self.enter_portal(tank),
                _ => {}
            }
        }
    }

    /// Props are pushed, but a boss, a charge or an enemy that is held up crushes them.
    fn tank_meets_prop(&mut self, tank: TankId, id: PropId) {
        let (Some(tank), Some(prop)) = (self.tanks.get(tank), self.props.get(id)) else { return };
        let is_held_up = tank.side() == Side::Theirs && tank.strain >= rules::GRIND_TIME;
        if tank.is_boss() || is_held_up || matches!(tank.ram, Ram::Charging { .. }) {
            self.strike_prop(
                id,
                tank.side(),
                Blow::new(tank.position(), prop.position - tank.position()),
                0,
            );
        }
    }
}
