//! Mines: laid, armed, shown by paint, sent creeping and tripped.

use derive_more::Deref;
use serde::Serialize;
use slotmap::{SecondaryMap, SlotMap};

use super::{Payload, Round};
use crate::catalog::{TICK, Ticks, Tile, rules};
use crate::geom::{Cell, Vec2};
use crate::sim::physics::{Body, Motion, Shape};
use crate::sim::{Battle, Blob, Class, EventKind, Side, Tank, TankId, Thing, paint};

slotmap::new_key_type! { pub(crate) struct MineId; }

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Mine {
    body: Body,
    /// Whether the other side's paint is on it.
    painted: bool,
    pub payload: Payload,
    pub position: Vec2,
    pub age: Ticks,
    pub fuse: Option<Ticks>,
}

impl Mine {
    pub fn side(&self) -> Side {
        self.payload.by.side
    }

    pub fn is_armed(&self) -> bool {
        self.age >= rules::MINE_ARMING
    }

    /// A shell sets a mine off, unless it is still under the tank that laid it. One that creeps
    /// would always be in its own side's line of fire, so their shells pass over it.
    pub fn is_in_the_way_of(&self, side: Side) -> bool {
        self.is_armed() && !(self.creeps() && self.side() == side)
    }

    fn creeps(&self) -> bool {
        self.payload.weapon.speed > 0.0
    }

    /// Once armed it is hidden from the other side, until their paint shows it.
    pub fn is_hidden_from(&self, side: Side) -> bool {
        self.side().is_hostile_to(side) && self.is_armed() && !self.painted && self.fuse.is_none()
    }
}

#[derive(Clone, Default, Deref, Serialize)]
pub(crate) struct Mines {
    #[deref]
    laid: SlotMap<MineId, Mine>,
    /// Those of each tank. Some may have gone off since.
    by_owner: SecondaryMap<TankId, Vec<MineId>>,
}

pub(super) fn lay(battle: &mut Battle, round: Round) {
    let Round { owner, payload, from: position, .. } = round;
    let mut own = battle.mines.by_owner.remove(owner).unwrap_or_default();
    own.retain(|&id| battle.mines.contains_key(id));
    if own.len() >= rules::MINES_A_TANK
        && let Some(&oldest) = own.iter().max_by_key(|&&id| (battle.mines[id].age, id))
    {
        defuse(battle, oldest);
    }
    if payload.weapon.trail > 0.0 {
        paint::dribble(battle, position, payload.weapon.trail, payload.ink);
    }
    let shape = Shape::Circle(rules::MINE_RADIUS);
    let painted = battle.paint.is_hostile_at(position, payload.by.side);
    own.push(battle.mines.laid.insert_with_key(|id| {
        let body = battle.physics.add(Thing::Mine(id), Class::Mine, Motion::Fixed, shape, position);
        Mine { body, painted, payload, position, age: 0, fuse: None }
    }));
    battle.mines.by_owner.insert(owner, own);
}

/// One side's paint has landed near a mine.
pub(in crate::sim) fn show(battle: &mut Battle, id: MineId, painter: Side, splash: Blob) {
    if let Some(mine) = battle.mines.laid.get_mut(id).filter(|it| it.side().is_hostile_to(painter))
    {
        mine.painted |= mine.position.distance(splash.centre) < splash.radius;
    }
}

pub(in crate::sim) fn meet_tank(battle: &mut Battle, id: MineId, tank: TankId) {
    let (Some(tank), Some(mine)) = (battle.tanks.get(tank), battle.mines.get(id)) else { return };
    if mine.is_armed() && mine.side().is_hostile_to(tank.side) {
        trip(battle, id);
    }
}

pub(super) fn trip(battle: &mut Battle, id: MineId) {
    if let Some(mine) = battle.mines.laid.get_mut(id).filter(|mine| mine.fuse.is_none()) {
        mine.fuse = Some(rules::MINE_FUSE);
        let at = mine.position;
        battle.emit(at, EventKind::MineTripped);
    }
}

/// Moves each armed mine toward the nearest hostile tank, as far as its side's paint leads there.
fn creep(battle: &mut Battle) {
    let is_solid = |tile: Tile| !tile.is_drivable();
    let step = |mine: &Mine| {
        let (from, side) = (mine.position, mine.side());
        let near = battle.tanks_near(from, rules::MINE_SCENT).map(|(_, tank)| tank);
        let marks = near.filter(|tank| tank.side.is_hostile_to(side)).map(Tank::position);
        let mark = marks
            .filter(|&mark| {
                battle.terrain.sweep(from, mark - from, rules::MINE_RADIUS, is_solid).is_none()
            })
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))?;
        let to = from + (mark - from).limit(mine.payload.weapon.speed * TICK);
        battle.paint.is_wet(Cell::containing(to), side).then_some(to)
    };
    let live = battle.mines.iter().filter(|(_, it)| it.creeps() && it.is_armed());
    for (id, to) in Vec::from_iter(live.filter_map(|(id, mine)| Some((id, step(mine)?)))) {
        let mine = &mut battle.mines.laid[id];
        mine.position = to;
        battle.physics.place(mine.body, to);
    }
}

pub(in crate::sim) fn burn_fuses(battle: &mut Battle) {
    creep(battle);
    let sensing = battle.mines.iter().filter(|(_, mine)| mine.payload.weapon.girth > 0.0);
    let sensed = sensing.flat_map(|(id, mine)| {
        let near = battle.tanks_near(mine.position, mine.payload.weapon.girth);
        let exposed =
            near.filter(|(_, tank)| battle.terrain.exposed(mine.position, tank.position()));
        exposed.map(move |(tank, _)| (id, tank))
    });
    for (id, tank) in Vec::from_iter(sensed) {
        meet_tank(battle, id, tank);
    }
    let mut due = Vec::new();
    for (id, mine) in &mut battle.mines.laid {
        mine.age += 1;
        mine.fuse = mine.fuse.map(|left| left.saturating_sub(1));
        if mine.fuse == Some(0) {
            due.push(id);
        }
    }
    for id in due {
        if let Some(mine) = remove(battle, id) {
            mine.payload.land(battle, mine.position, Vec2::ZERO);
        }
    }
}

/// Clears one side's mines away.
pub(in crate::sim) fn defuse_all(battle: &mut Battle, side: Side) {
    let laid = battle.mines.iter().filter(|(_, mine)| mine.side() == side);
    for id in Vec::from_iter(laid.map(|(id, _)| id)) {
        defuse(battle, id);
    }
}

pub(in crate::sim) fn defuse(battle: &mut Battle, id: MineId) {
    if let Some(mine) = remove(battle, id) {
        battle.emit(mine.position, EventKind::ShotEnded { side: mine.side() });
    }
}

fn remove(battle: &mut Battle, id: MineId) -> Option<Mine> {
    battle.mines.laid.remove(id).inspect(|mine| battle.physics.remove(mine.body))
}
