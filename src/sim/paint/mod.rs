//! Paint: the shape of a splat, who owns the ground, and what paint does where it lands.

pub(super) mod bursts;
pub(super) mod coat;
mod grid;
pub(super) mod masonry;
mod splat;
pub(super) mod tides;

use std::f32::consts::TAU;

pub(crate) use grid::{PaintGrid, SPOTS, tile_of};
pub(crate) use splat::{Blob, Ink, Splat};

use super::fixtures::{pumps, vents};
use super::tanks::seats;
use super::weapons::mines;
use super::{Attacker, Battle, EventKind, Side, Thing};
use crate::geom::{Cell, Vec2, random_direction};

/// The tiles between two dabs of a trail, as a share of their radius.
const TRAIL_PITCH: f32 = 0.8;

/// A burst of paint, which covers the ground and coats the tanks near its middle.
pub(super) fn splash(battle: &mut Battle, at: Vec2, direction: Vec2, radius: f32, by: Attacker) {
    let ink = Ink::random(by.side, &mut battle.rng);
    splash_with(battle, Blob { centre: at, radius }, direction, ink, Some(by));
}

/// The same on the ground alone.
pub(super) fn stain(battle: &mut Battle, at: Vec2, direction: Vec2, radius: f32, side: Side) {
    let ink = Ink::random(side, &mut battle.rng);
    splash_with(battle, Blob { centre: at, radius }, direction, ink, None);
}

/// It coats tanks only if there is someone to coat them for.
pub(super) fn splash_with(
    battle: &mut Battle,
    area: Blob,
    direction: Vec2,
    ink: Ink,
    by: Option<Attacker>,
) {
    let splat = Splat::burst(area.centre, direction, area.radius, ink, &mut battle.rng);
    for thing in battle.things_near(area.centre, area.radius) {
        match (thing, by) {
            (Thing::Tank(id), Some(by)) => coat::splash(battle, id, splat.body, ink, by),
            (Thing::Mine(id), _) => mines::show(battle, id, ink.side, area),
            _ => {}
        }
    }
    if by.is_some() {
        seats::paint_wrecks(battle, ink.side, area.centre, splat.body.radius);
    }
    spread(battle, splat);
}

/// A ring of splats round a great one, which coats every hostile tank within it.
pub(super) fn flood(battle: &mut Battle, area: Blob, by: Attacker) {
    let Blob { centre, radius } = area;
    let (first, ink) = (random_direction(&mut battle.rng), Ink::random(by.side, &mut battle.rng));
    for index in 0..6u8 {
        let outward = first.rotated(TAU * f32::from(index) / 6.0);
        let at = battle.terrain.beam_end(centre, outward, radius * 0.6);
        splash_with(battle, Blob { centre: at, radius: radius * 0.6 }, outward, ink, None);
    }
    splash_with(battle, area, first, ink, Some(by));
    for id in Vec::from_iter(battle.tanks_near(centre, radius).map(|(id, _)| id)) {
        coat::splash(battle, id, area, ink, by);
    }
}

/// A stripe from one point toward another. Tells where its next dab is due.
pub(super) fn trail(battle: &mut Battle, from: Vec2, to: Vec2, radius: f32, ink: Ink) -> Vec2 {
    let step = (to - from).unit() * radius * TRAIL_PITCH;
    (0..(from.distance(to) / (radius * TRAIL_PITCH)) as u32).fold(from, |at, _| {
        dribble(battle, at + step, radius, ink);
        at + step
    })
}

/// One dab of a stripe.
pub(super) fn dribble(battle: &mut Battle, at: Vec2, radius: f32, ink: Ink) {
    let splat = Splat::dribble(at, radius, ink, &mut battle.rng);
    spread(battle, splat);
}

/// Covers a tile that starts painted.
pub(super) fn prime(battle: &mut Battle, cell: Cell, side: Side) {
    let (ink, way) = (Ink { side, hue: 0 }, random_direction(&mut battle.rng));
    let fringe = Splat::burst(cell.centre(), way, 1.05, ink, &mut battle.rng);
    lay(battle, fringe);
    // Just wide enough to reach the tile's corners.
    lay(battle, Splat::dab(cell.centre(), 0.72, ink));
}

/// Lays a splat on the ground, and on the pumps and vents there.
pub(super) fn spread(battle: &mut Battle, splat: Splat) {
    pumps::splash(battle, &splat);
    vents::splash(battle, &splat);
    lay(battle, splat);
}

pub(super) fn lay(battle: &mut Battle, mut splat: Splat) {
    splat.adds_nothing = !battle.paint.fill(&splat, &battle.terrain);
    if battle.terrain.has_secrets() {
        reveal_walls(battle, &splat);
    }
    battle.emit(splat.body.centre, EventKind::Splat(splat));
}

fn reveal_walls(battle: &mut Battle, splat: &Splat) {
    for blob in splat.blobs() {
        for cell in Cell::under(blob.centre, blob.radius) {
            let touches = || cell.area().nearest(blob.centre).distance(blob.centre) < blob.radius;
            if battle.terrain.tile(cell).row().is_secret && touches() && battle.terrain.reveal(cell)
            {
                battle.emit(cell.centre(), EventKind::WallRevealed { cell });
            }
        }
    }
}

/// Wipes a circle of ground clean.
pub(super) fn scrub(battle: &mut Battle, area: Blob) {
    if battle.paint.scrub(area) {
        battle.emit(area.centre, EventKind::Scrubbed { radius: area.radius });
    }
}
