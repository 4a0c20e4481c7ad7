//! The shapes that are stamped into the paint layer.

use super::Mesh;
use super::gpu::Blend;
use crate::fx::{Colour, Mark, Placement, sprite};
use crate::geom::{Rect, Vec2, vec2};
use crate::sim::Splat;

/// How far a splat's darker underside shows, which gives it thickness.
const THICKNESS: Vec2 = vec2(0.012, 0.036);

/// The part of the paint layer that a mark changes, if it changes any.
pub(super) fn bounds(mark: &Mark) -> Option<Rect> {
    match mark {
        Mark::Splat(splat) => Some(splat.bounds().grown(0.1)),
        Mark::Scrub { at, radius } => Some(Rect::centred(*at, Vec2::splat(2.1 * radius))),
        Mark::Stamp { sprite, place, .. } => {
            Some(Rect::bounding(sprite.bounds.corners().map(|corner| place.to_world(corner))))
        }
        Mark::WallBroken(cell) => Some(cell.area()),
        Mark::WallRevealed(_) => None,
    }
}

pub(super) fn blend(mark: &Mark) -> Blend {
    match mark {
        Mark::Scrub { .. } | Mark::WallBroken(_) => Blend::Erase,
        _ => Blend::Over,
    }
}

pub(super) fn draw(mesh: &mut Mesh, mark: &Mark) {
    match mark {
        Mark::Splat(splat) => draw_splat(mesh, splat),
        Mark::Scrub { at, radius } => mesh.disc(*at, *radius, Colour::WHITE),
        Mark::Stamp { sprite, place, colour } => mesh.sprite(sprite, *place, *colour),
        Mark::WallBroken(cell) => mesh.rect(cell.area(), Colour::WHITE),
        Mark::WallRevealed(_) => {}
    }
}

fn draw_splat(mesh: &mut Mesh, splat: &Splat) {
    let (colour, body) = (Colour::of_ink(splat.ink), splat.body);
    // Dabs run together into one stripe, so none has an edge of its own.
    if splat.arms.is_empty() {
        return fill_splat(mesh, splat, Vec2::ZERO, colour);
    }
    fill_splat(mesh, splat, THICKNESS, colour.mix(Colour::INK, 0.2));
    fill_splat(mesh, splat, Vec2::ZERO, colour);
    // The paint grid is filled from circles, which bulge a little past an arm's ribbon.
    for blob in splat.arms.iter().flat_map(|arm| splat.run_together(arm)) {
        mesh.disc(blob.centre, blob.radius, colour);
    }
    let gloss =
        Placement::at(body.centre - vec2(0.3, 0.36) * body.radius).scaled(body.radius * 1.5);
    mesh.sprite(sprite!("fx/shine"), gloss, Colour::WHITE.alpha(0.5));
}

pub(super) fn fill_splat(mesh: &mut Mesh, splat: &Splat, shift: Vec2, colour: Colour) {
    let tips = splat.arms.iter().filter_map(|arm| arm.last());
    for blob in tips.chain(&splat.drops).chain([&splat.body]) {
        mesh.disc(blob.centre + shift, blob.radius, colour);
    }
    for arm in &splat.arms {
        let normal = (arm[arm.len() - 1].centre - splat.body.centre).unit().perp();
        mesh.ribbon(
            splat.run_together(arm).map(|blob| (blob.centre + shift, normal, blob.radius)),
            colour,
        );
    }
}
