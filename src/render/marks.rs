//! The shapes that are stamped into the paint layer.

use super::Mesh;
use super::gpu::Blend;
use crate::fx::{Colour, Mark, Placement, sprite};
use crate::geom::{Rect, Vec2, lerp, vec2};
use crate::sim::{Blob, Splat};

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
    // A roller's dabs run together into one flat stripe.
    if splat.arms.is_empty() {
        return mesh.disc(body.centre, body.radius, colour);
    }
    fill_splat(mesh, splat, THICKNESS, colour.mix(Colour::INK, 0.2));
    fill_splat(mesh, splat, Vec2::ZERO, colour);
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
        let outline = arm_outline(splat.body, arm);
        mesh.ribbon(outline.map(|(at, normal, half)| (at + shift, normal, half)), colour);
    }
}

/// An arm as liquid would join its blobs: flaring where it leaves the body, and drawn in to a
/// neck before the last blob. Each point is a place, its normal and half the width there.
fn arm_outline(body: Blob, arm: &[Blob]) -> impl Iterator<Item = (Vec2, Vec2, f32)> {
    const STEPS: [f32; 8] = [0.0, 0.12, 0.25, 0.4, 0.56, 0.72, 0.87, 1.0];
    let tip = arm[arm.len() - 1];
    let along = (tip.centre - body.centre).unit();
    let start = body.radius * 0.72;
    let length = (tip.centre.distance(body.centre) - start).max(0.0);
    let root = (arm[0].radius * 1.5).min(body.radius * 0.68);
    // The longer the arm, the thinner it is pulled.
    let neck = tip.radius * lerp(1.0, 0.55, (length / body.radius).min(1.0));
    let bend = (arm[arm.len() / 2].centre - body.centre).dot(along.perp());
    STEPS.into_iter().map(move |t| {
        let flare = (root - neck) * (1.0 - t / 0.8).max(0.0).powf(2.3);
        let bulb = (tip.radius - neck) * ((t - 0.66) / 0.34).max(0.0).powf(1.3);
        let at =
            body.centre + along * (start + length * t) + along.perp() * bend * 4.0 * t * (1.0 - t);
        (at, along.perp(), neck + flare + bulb)
    })
}
