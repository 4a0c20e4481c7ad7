//! Props and mines, which any weapon sets off alike.

use super::mines;
use crate::catalog::Ticks;
use crate::geom::Vec2;
use crate::sim::map::props;
use crate::sim::{Attacker, Battle, Blow, Thing};

/// `None` if the thing is no trap, or is gone.
pub(super) fn position(battle: &Battle, thing: Thing) -> Option<Vec2> {
    match thing {
        Thing::Prop(id) => battle.props.get(id).map(|prop| prop.position),
        Thing::Mine(id) => battle.mines.get(id).map(|mine| mine.position),
        _ => None,
    }
}

/// A prop goes off after `fuse` ticks, and a mine after its own.
pub(super) fn set_off(battle: &mut Battle, thing: Thing, by: Attacker, blow: Blow, fuse: Ticks) {
    match thing {
        Thing::Prop(id) => props::strike(battle, id, by, blow, fuse),
        Thing::Mine(id) => mines::trip(battle, id),
        _ => {}
    }
}
