//! The shapes that are stamped into the paint layer.

use std::f32::consts::{FRAC_PI_2, PI};

use super::Mesh;
use super::gpu::Blend;
use crate::fx::{Colour, Mark, Placement, sprite};
use crate::geom::{Rect, Vec2, vec2};
use crate::sim::{Blob, Splat};

/// How far a splat's darker underside shows, which gives it thickness.
const THICKNESS: Vec2 = vec2(0.012, 0.036);

/// The part of the paint layer that a mark changes, if it changes any.
pub(super) fn bounds(mark: &Mark) -> Option<Rect> {
    parts(mark).into_iter().reduce(Rect::union)
}

/// The same in closer detail, since most of a splat's bounds are the gaps between its arms.
pub(super) fn parts(mark: &Mark) -> Vec<Rect> {
    match mark {
        Mark::Splat(splat) => {
            let square = |blob: Blob| Rect::centred(blob.centre, Vec2::splat(2.0 * blob.radius));
            let arms = splat.arms.iter().filter_map(|arm| {
                splat.run_together(arm).map(square).into_iter().reduce(Rect::union)
            });
            let discs = splat.drops.iter().copied().chain([splat.body]).map(square);
            discs.chain(arms).map(|part| part.grown(0.1)).collect()
        }
        Mark::Scrub { at, radius } => vec![Rect::centred(*at, Vec2::splat(2.1 * radius))],
        Mark::Stamp { sprite, place, .. } => {
            vec![Rect::bounding(sprite.bounds.corners().map(|corner| place.to_world(corner)))]
        }
        Mark::WallBroken(cell) => vec![cell.area()],
        Mark::WallRevealed(_) => Vec::new(),
    }
}

/// Roughly how many square tiles it takes to stamp a mark.
pub(super) fn effort(mark: &Mark) -> f32 {
    match mark {
        Mark::Splat(splat) if !splat.arms.is_empty() => 1.0 + 8.0 * splat.body.radius.powi(2),
        _ => 0.2,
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
    // Of the body's underside only a crescent shows.
    let (shade, rim) = (colour.mix(Colour::INK, 0.2), 2.0 * THICKNESS.length());
    let lower_half = (THICKNESS.angle() - FRAC_PI_2, PI);
    mesh.sweep(body.centre + THICKNESS, body.radius - rim / 2.0, lower_half, rim, shade);
    fill_arms_and_drops(mesh, splat, THICKNESS, shade);
    fill_splat(mesh, splat, Vec2::ZERO, colour);
    let gloss =
        Placement::at(body.centre - vec2(0.3, 0.36) * body.radius).scaled(body.radius * 1.5);
    mesh.sprite(sprite!("fx/shine"), gloss, Colour::WHITE.alpha(0.5));
}

pub(super) fn fill_splat(mesh: &mut Mesh, splat: &Splat, shift: Vec2, colour: Colour) {
    mesh.disc(splat.body.centre + shift, splat.body.radius, colour);
    fill_arms_and_drops(mesh, splat, shift, colour);
}

fn fill_arms_and_drops(mesh: &mut Mesh, splat: &Splat, shift: Vec2, colour: Colour) {
    let tips = splat.arms.iter().filter_map(|arm| arm.last());
    for blob in tips.chain(&splat.drops) {
        mesh.disc(blob.centre + shift, blob.radius, colour);
    }
    for arm in &splat.arms {
        let blobs = splat.run_together(arm);
        let normal = (arm[arm.len() - 1].centre - splat.body.centre).unit().perp();
        // The paint grid is filled from circles, and a wide one bulges past its thin neighbour.
        let half_width = |at: Vec2| {
            let chord = |blob: &Blob| blob.radius.powi(2) - (blob.centre - at).length_squared();
            blobs.iter().map(chord).fold(0.0, f32::max).sqrt()
        };
        mesh.ribbon(blobs.map(|it| (it.centre + shift, normal, half_width(it.centre))), colour);
        // On a stubby arm the root reaches past the ribbon's end.
        let [root, .., tip] = blobs;
        if root.radius > root.centre.distance(tip.centre) {
            mesh.disc(root.centre + shift, root.radius, colour);
        }
    }
}
