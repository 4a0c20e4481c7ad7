//! Paint: the shape of a splat, who owns the ground, and what paint does where it lands.

pub(super) mod coat;
mod grid;
mod splat;

pub(crate) use grid::{PaintGrid, SPOTS, tile_of};
pub(crate) use splat::{Blob, Ink, Splat};

use super::tanks::seats;
use super::weapons::mines;
use super::{Battle, EventKind, Thing};
use crate::geom::{Cell, Vec2};

/// A burst of paint, which covers the ground and whatever stands near its middle.
pub(super) fn splash(battle: &mut Battle, at: Vec2, direction: Vec2, radius: f32, ink: Ink) {
    let splat = Splat::burst(at, direction, radius, ink, &mut battle.rng);
    let wet = splat.body.radius;
    for thing in battle.things_near(at, radius) {
        match thing {
            Thing::Tank(id) => coat::splash(battle, id, splat.body, ink),
            Thing::Mine(id) => mines::show(battle, id, ink.side, Blob { centre: at, radius }),
            _ => {}
        }
    }
    seats::paint_wrecks(battle, ink.side, at, wet);
    spread(battle, splat);
}

/// Lays a splat on the ground alone.
pub(super) fn spread(battle: &mut Battle, splat: Splat) {
    battle.paint.fill(&splat, &battle.terrain);
    for blob in splat.blobs() {
        for cell in Cell::under(blob.centre, blob.radius) {
            let touches = cell.area().nearest(blob.centre).distance(blob.centre) < blob.radius;
            if touches && battle.terrain.reveal(cell) {
                battle.emit(cell.centre(), EventKind::WallRevealed { cell });
            }
        }
    }
    battle.emit(splat.body.centre, EventKind::Splat(splat));
}

/// Wipes a circle of ground clean.
pub(super) fn scrub(battle: &mut Battle, area: Blob) {
    if battle.paint.scrub(area) {
        battle.emit(area.centre, EventKind::Scrubbed { radius: area.radius });
    }
}
