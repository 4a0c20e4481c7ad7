//! Crates, barrels and kegs.

use derive_more::Deref;
use serde::Serialize;
use slotmap::SlotMap;

use super::pickups;
use crate::catalog::{Ticks, rules};
use crate::geom::{Cell, Grid, Vec2, vec2};
use crate::sim::physics::{Body, Motion, Shape};
use crate::sim::tanks::driving;
use crate::sim::weapons::blasts::{self, Blast};
use crate::sim::{
    Attacker, Battle, Blob, Blow, Class, EventKind, Means, Ram, TankId, Thing, paint,
};

/// The rest of a huge chain wait a tick or two, so that no frame has to show it all at once.
const MOST_BURSTS_A_TICK: usize = 4;

slotmap::new_key_type! { pub(crate) struct PropId; }

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum PropKind {
    Crate,
    Barrel,
    Keg,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Prop {
    pub(in crate::sim) body: Body,
    pub kind: PropKind,
    pub position: Vec2,
    pub previous: Vec2,
    pub facing: Vec2,
    pub fuse: Option<Fuse>,
    /// Where the map put it.
    pub home: Cell,
    /// A crate that has come back is empty.
    is_empty: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Fuse {
    left: Ticks,
    by: Attacker,
    blow: Blow,
}

#[derive(Clone, Deref, Serialize)]
pub(crate) struct Props {
    #[deref]
    standing: SlotMap<PropId, Prop>,
    on_each_tile: Grid<u8>,
    /// The tiles to which broken crates come back, each with the tick at which one is due.
    returning: Vec<(Cell, Ticks)>,
    /// Those whose fuses are lit, in the order of their lighting.
    burning: Vec<PropId>,
}

impl Props {
    pub(in crate::sim) fn over<T>(map: &Grid<T>) -> Self {
        Self {
            standing: SlotMap::default(),
            on_each_tile: map.map(|_| 0),
            returning: Vec::new(),
            burning: Vec::new(),
        }
    }

    /// The tiles to which broken crates will come back.
    pub fn homes_awaiting(&self) -> impl Iterator<Item = Cell> {
        self.returning.iter().map(|&(cell, _)| cell)
    }

    pub fn stand_on(&self, cell: Cell) -> bool {
        self.on_each_tile.get(cell).is_some_and(|&count| count > 0)
    }
}

fn count(on_each_tile: &mut Grid<u8>, position: Vec2, change: i8) {
    if let Some(count) = on_each_tile.get_mut(Cell::containing(position)) {
        *count = count.saturating_add_signed(change);
    }
}

pub(super) fn add(battle: &mut Battle, kind: PropKind, position: Vec2) -> PropId {
    let shape = match kind {
        PropKind::Crate => Shape::Square(rules::PROP_RADIUS),
        PropKind::Barrel | PropKind::Keg => Shape::Circle(rules::PROP_RADIUS),
    };
    let motion = Motion::Loose { mass: 2.5, drag: 7.0, bounce: 0.0 };
    let id = battle.props.standing.insert_with_key(|id| Prop {
        body: battle.physics.add(Thing::Prop(id), Class::Prop, motion, shape, position),
        kind,
        position,
        previous: position,
        facing: vec2(1.0, 0.0),
        fuse: None,
        home: Cell::containing(position),
        is_empty: false,
    });
    count(&mut battle.props.on_each_tile, position, 1);
    if is_a_puzzle_piece(battle, kind) {
        battle.physics.lock_rotation(battle.props[id].body);
    }
    id
}

/// Such a crate does not spin, so that it goes where it is pushed, and it comes back when broken.
fn is_a_puzzle_piece(battle: &Battle, kind: PropKind) -> bool {
    kind == PropKind::Crate && battle.fixtures.plates.exist()
}

pub(in crate::sim) fn bring_back_crates(battle: &mut Battle) {
    for (cell, due) in std::mem::take(&mut battle.props.returning) {
        let is_clear = || {
            let is_body = |thing: &Thing| matches!(thing, Thing::Tank(_) | Thing::Prop(_));
            battle.terrain.tile(cell).is_drivable()
                && !battle.things_near(cell.centre(), rules::PROP_RADIUS).iter().any(is_body)
        };
        if due <= battle.tick && is_clear() {
            let id = add(battle, PropKind::Crate, cell.centre());
            battle.props.standing[id].is_empty = true;
            battle.emit(cell.centre(), EventKind::CrateReturned);
        } else {
            battle.props.returning.push((cell, due));
        }
    }
}

pub(in crate::sim) fn follow_bodies(battle: &mut Battle) {
    let Props { standing, on_each_tile, .. } = &mut battle.props;
    for thing in battle.physics.awake() {
        let Thing::Prop(id) = thing else { continue };
        let Some(prop) = standing.get_mut(id) else { continue };
        prop.previous = std::mem::replace(&mut prop.position, battle.physics.position(prop.body));
        prop.facing = battle.physics.facing(prop.body);
        if prop.previous != prop.position {
            count(on_each_tile, prop.previous, -1);
            count(on_each_tile, prop.position, 1);
        }
    }
}

/// Props are pushed, but a tank that charges or crushes breaks them.
pub(in crate::sim) fn meet_tank(battle: &mut Battle, id: PropId, tank: TankId) {
    let (Some(tank), Some(prop)) = (battle.tanks.get(tank), battle.props.get(id)) else { return };
    if driving::crushes(tank) || matches!(tank.ramming.state(), Ram::Charging { .. }) {
        let blow = Blow::new(tank.position(), prop.position - tank.position());
        strike(battle, id, tank.attacker, blow, 0);
    }
}

/// Breaks the props that a tank has landed on.
pub(in crate::sim) fn crush_under(battle: &mut Battle, tank: TankId) {
    let tank = &battle.tanks[tank];
    let (at, radius, by) = (tank.position(), tank.radius(), tank.attacker);
    for thing in battle.things_near(at, radius) {
        if let Thing::Prop(id) = thing
            && let Some(prop) = battle.props.get(id)
            && prop.position.distance(at) < radius + rules::PROP_RADIUS
        {
            strike(battle, id, by, Blow::new(at, Vec2::ZERO), 0);
        }
    }
}

/// Lights a prop's fuse, unless it burns already.
pub(in crate::sim) fn strike(
    battle: &mut Battle,
    id: PropId,
    by: Attacker,
    blow: Blow,
    fuse: Ticks,
) {
    if let Some(prop) = battle.props.standing.get_mut(id).filter(|it| it.fuse.is_none()) {
        let left = if prop.kind == PropKind::Crate { 0 } else { fuse };
        prop.fuse = Some(Fuse { left, by, blow });
        battle.props.burning.push(id);
    }
}

pub(in crate::sim) fn burn_fuses(battle: &mut Battle) {
    let mut due = Vec::new();
    let Props { standing, burning, .. } = &mut battle.props;
    burning.retain(|&id| {
        let Some(Prop { fuse: Some(fuse), kind, .. }) = standing.get_mut(id) else { return false };
        let bursts = fuse.left == 0 && (due.len() < MOST_BURSTS_A_TICK || *kind == PropKind::Crate);
        fuse.left = fuse.left.saturating_sub(1);
        due.extend(bursts.then_some((id, *fuse)));
        !bursts
    });
    for (id, fuse) in due {
        burst(battle, id, fuse);
    }
}

fn burst(battle: &mut Battle, id: PropId, Fuse { by, blow, .. }: Fuse) {
    let Some(Prop { body, kind, position: at, facing, home, is_empty, .. }) =
        battle.props.standing.remove(id)
    else {
        return;
    };
    battle.physics.remove(body);
    count(&mut battle.props.on_each_tile, at, -1);
    battle.emit(at, EventKind::PropBroken { kind, facing, blow });
    if is_a_puzzle_piece(battle, kind) {
        battle.props.returning.push((home, battle.tick + rules::CRATE_RETURN));
    }
    match kind {
        PropKind::Crate if is_empty => {}
        PropKind::Crate => pickups::scatter_coins(battle, at, rules::CRATE_COINS),
        PropKind::Barrel => {
            let (radius, damage) = (rules::BARREL_BLAST, rules::BARREL_DAMAGE);
            blasts::explode(
                battle,
                Blast {
                    at,
                    radius,
                    damage,
                    by,
                    means: Means::Barrel,
                    spares_friends: false,
                    breaches: false,
                },
            );
        }
        PropKind::Keg => flood(battle, at, by),
    }
}

/// A keg's paint sets off other kegs and barrels.
fn flood(battle: &mut Battle, at: Vec2, by: Attacker) {
    paint::flood(battle, Blob { centre: at, radius: rules::KEG_FLOOD }, by);
    for thing in battle.things_near(at, rules::BARREL_BLAST) {
        if let Thing::Prop(id) = thing
            && let Some(prop) = battle.props.get(id).filter(|prop| prop.kind != PropKind::Crate)
            && prop.position.distance(at) < rules::BARREL_BLAST
            && battle.terrain.exposed(at, prop.position)
        {
            strike(battle, id, by, Blow::new(at, prop.position - at), rules::CHAIN_FUSE);
        }
    }
}
