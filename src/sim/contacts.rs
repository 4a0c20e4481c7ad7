//! Hands each pair of things that touch to the rule for that pair.

use super::map::props;
use super::mission::referee;
use super::tanks::ramming;
use super::weapons::{mines, shots};
use super::{Battle, Thing};

/// Each rule checks that its things still exist, so a shell that touches two tanks hurts one.
pub(super) fn resolve(battle: &mut Battle) {
    for contact in battle.physics.contacts() {
        match contact.things {
            (Thing::Shot(a), Thing::Shot(b)) => shots::meet_each_other(battle, a, b),
            (Thing::Shot(shot), Thing::Tank(tank)) => shots::meet_tank(battle, shot, tank),
            (Thing::Shot(shot), trap @ (Thing::Prop(_) | Thing::Mine(_))) => {
                shots::meet_trap(battle, shot, trap);
            }
            (Thing::Tank(a), Thing::Tank(b)) => {
                ramming::ram_into(battle, a, b);
                ramming::ram_into(battle, b, a);
            }
            (Thing::Tank(tank), Thing::Prop(prop)) => props::meet_tank(battle, prop, tank),
            (Thing::Tank(tank), Thing::Mine(mine)) => mines::meet_tank(battle, mine, tank),
            (Thing::Tank(tank), Thing::Portal) => referee::enter_portal(battle, tank),
            _ => {}
        }
    }
}
