//! The perks that change how paint gets onto the floor, and what it does there.

use std::collections::BTreeSet;

use super::acts;
use crate::catalog::{Perk, Ticks, Weapon};
use crate::geom::{Cell, Rect, Vec2};
use crate::sim::tanks::damage::{Hit, hurt};
use crate::sim::tanks::room;
use crate::sim::weapons::shots::{self, ShotId};
use crate::sim::weapons::{Payload, Round};
use crate::sim::{Attacker, Battle, Blow, EventKind, Ink, Means, Side, paint};

/// The most tiles that a lasso fills.
const LARGEST_LOOP: usize = 60;
const LEAK_PERIOD: Ticks = 5;
const THINNER_PERIOD: Ticks = 30;
const THINNER_DAMAGE: f32 = 3.0;
const BLOTTER_REACH: f32 = 0.55;
/// How far a paint shot skips.
const SKIP: f32 = 2.2;

pub(super) fn work(battle: &mut Battle, side: Side) {
    let mut players = battle.player_tanks().filter(|tank| tank.side == side);
    let Some(by) = players.next().map(|tank| tank.attacker) else { return };
    drop(players);
    if battle.has_perk(side, Perk::Lasso) {
        fill_loops(battle, by);
    }
    if battle.has_perk(side, Perk::Leak) && battle.tick.is_multiple_of(LEAK_PERIOD) {
        leak(battle, side);
    }
    if battle.has_perk(side, Perk::Thinner) && battle.tick.is_multiple_of(THINNER_PERIOD) {
        corrode(battle, by);
    }
    if battle.has_perk(side, Perk::Blotter) {
        blot(battle, side);
    }
}

/// Looks for closed loops beside this tick's splats. Walls and water close a loop as paint does.
fn fill_loops(battle: &mut Battle, by: Attacker) {
    let splats = battle.events().iter().filter_map(|event| match &event.kind {
        EventKind::Splat(splat) if splat.ink.side == by.side => Some(splat.body),
        _ => None,
    });
    let beside =
        Vec::from_iter(splats.flat_map(|body| Cell::under(body.centre, body.radius + 1.0)));
    let mut open = BTreeSet::new();
    for cell in beside {
        let Some(inside) = enclosure(battle, by.side, cell, &mut open) else { continue };
        // A gap of a tile or two is only a ragged edge, so the perk is not announced.
        if inside.len() > 2 {
            acts(battle, by.side, Perk::Lasso, cell.centre());
        }
        let ink = Ink::random(by.side, &mut battle.rng);
        let bounds = Rect::bounding(inside.iter().map(|cell| cell.centre())).grown(1.0);
        let mut caught = room::tanks_in(battle, bounds);
        caught.retain(|&id| {
            let tank = &battle.tanks[id];
            tank.side.is_hostile_to(by.side) && inside.contains(&Cell::containing(tank.position()))
        });
        for id in caught {
            paint::coat::apply(battle, id, ink, by);
        }
        inside.into_iter().for_each(|cell| paint::dribble(battle, cell.centre(), 0.9, ink));
    }
}

/// The unpainted patch round a tile, if it is small. `open` remembers tiles of large patches.
fn enclosure(
    battle: &Battle,
    side: Side,
    start: Cell,
    open: &mut BTreeSet<Cell>,
) -> Option<BTreeSet<Cell>> {
    let is_bare =
        |cell: &Cell| battle.terrain.tile(*cell).is_drivable() && !battle.paint.is_wet(*cell, side);
    let (mut inside, mut frontier) = (BTreeSet::new(), vec![Some(start).filter(is_bare)?]);
    while let Some(cell) = frontier.pop() {
        if inside.len() > LARGEST_LOOP || open.contains(&cell) {
            open.append(&mut inside);
            return None;
        }
        if inside.insert(cell) {
            frontier.extend(cell.sides().into_iter().filter(is_bare));
        }
    }
    Some(inside)
}

/// Behind the tank, so that it does not always stand on its own paint.
fn leak(battle: &mut Battle, side: Side) {
    let moving = battle.player_tanks().filter(|it| it.side == side && it.velocity.length() > 1.0);
    for at in Vec::from_iter(moving.map(|tank| tank.position() - tank.velocity.unit() * 0.6)) {
        if battle.paint.owner_at(at) != Some(side) {
            acts(battle, side, Perk::Leak, at);
        }
        paint::dribble(battle, at, 0.45, Ink { side, hue: 0 });
    }
}

fn corrode(battle: &mut Battle, by: Attacker) {
    let foes = battle.hostiles_of(by.side).map(|(id, tank)| (id, tank.position()));
    for (id, at) in
        Vec::from_iter(foes.filter(|&(_, at)| battle.paint.owner_at(at) == Some(by.side)))
    {
        acts(battle, by.side, Perk::Thinner, at);
        let blow = Blow::new(at, Vec2::ZERO);
        hurt(battle, id, Hit { damage: THINNER_DAMAGE, by, means: Means::Paint, blow });
    }
}

fn blot(battle: &mut Battle, side: Side) {
    let blots = battle.shots.values().filter(|shot| shot.side() == side && shot.is_paint());
    let near = blots.flat_map(|shot| battle.shot_ids_near(shot.position, BLOTTER_REACH));
    for id in Vec::from_iter(near) {
        let Some(shot) = battle.shots.get(id) else { continue };
        if shot.side().is_hostile_to(side) && !shot.is_paint() {
            acts(battle, side, Perk::Blotter, shot.position);
            shots::swallow(battle, id);
        }
    }
}

/// A shot has flown as far as it can, and is about to land.
pub(in crate::sim) fn spent(battle: &mut Battle, id: ShotId) {
    let shot = &battle.shots[id];
    let (payload, owner, from) = (shot.payload, shot.owner, shot.position);
    let direction = shot.velocity.unit();
    let can_skip =
        shot.is_paint() && payload.weapon.range > SKIP && payload.by.controller.is_seat();
    if can_skip && acts(battle, payload.by.side, Perk::Skimmer, from) {
        let payload = Payload { weapon: Weapon { range: SKIP, ..payload.weapon }, ..payload };
        shots::launch(battle, Round { payload, owner, from, direction, barrel: 0.0, throw: SKIP });
    }
}
