//! The shapes that are stamped into the paint layer.
//!
//! The layer holds how deep the paint lies, and not its picture. A shape slopes away over its
//! outline, so shapes that touch run together, and `ground.glsl` lights the slopes.

use std::f32::consts::TAU;

use super::Mesh;
use super::gpu::Blend;
use super::noise::{noise, smooth_step};
use crate::fx::{Colour, Mark};
use crate::geom::{Cell, Rect, Vec2, vec2};
use crate::sim::paint::{PaintGrid, SPOTS};
use crate::sim::{Blob, Ink, Side, Splat};

/// A shape has its full depth this far inside its outline, and none this far outside.
const SHOULDER: f32 = 0.13;
const SKIRT: f32 = 0.08;
/// The depth of all but the middle of a splat, which is heaped higher.
const LEVEL: f32 = 0.8;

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
            let discs =
                splat.drops.iter().copied().chain(splat.lobes()).chain([splat.body]).map(square);
            discs.chain(arms).map(|part| part.grown(SKIRT + 0.03)).collect()
        }
        Mark::Scrub { at, radius } => {
            vec![Rect::centred(*at, Vec2::splat(2.0 * radius)).grown(0.15)]
        }
        Mark::Stain { sprite, place, .. } => {
            vec![Rect::bounding(sprite.bounds.corners().map(|corner| place.to_world(corner)))]
        }
        Mark::WallBroken { cell, .. } => vec![cell.area().grown(0.3)],
        Mark::WallRevealed(_) | Mark::Everywhere => Vec::new(),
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
        Mark::Scrub { .. } | Mark::WallBroken { .. } => Blend::Erase,
        Mark::Stain { .. } => Blend::Stain,
        Mark::Splat(_) | Mark::WallRevealed(_) | Mark::Everywhere => Blend::Pour,
    }
}

pub(super) fn draw(mesh: &mut Mesh, mark: &Mark) {
    match *mark {
        Mark::Splat(ref splat) => pour(mesh, splat),
        Mark::Scrub { at, radius } => wipe(mesh, at, radius),
        Mark::Stain { sprite, place, strength } => {
            mesh.sprite(sprite, place, Colour::WHITE.alpha(strength))
        }
        Mark::WallBroken { cell, .. } => wipe_wall(mesh, cell),
        Mark::WallRevealed(_) | Mark::Everywhere => {}
    }
}

fn wipe(mesh: &mut Mesh, centre: Vec2, radius: f32) {
    mound(mesh, Blob { centre, radius: radius + SHOULDER - SKIRT }, Colour::WHITE);
}

/// With bites out of the paint round it, where the pieces fell.
fn wipe_wall(mesh: &mut Mesh, cell: Cell) {
    mesh.rect(cell.area(), Colour::WHITE);
    mesh.frame((cell.area().grown(0.12), Colour::CLEAR), (cell.area(), Colour::WHITE));
    for bite in 0..9u8 {
        let [turn, size] = [20, 40].map(|salt| noise(cell, salt + u32::from(bite)));
        let way = Vec2::from_angle(0.7 * (f32::from(bite) + 0.6 * turn));
        let on_edge = way * (0.42 / way.x.abs().max(way.y.abs()));
        wipe(mesh, cell.centre() + on_edge, 0.1 + 0.12 * size);
    }
}

/// As `pour.glsl` reads it.
fn pigment(ink: Ink, depth: f32) -> Colour {
    let hue = [0.5, 1.0, 0.0][usize::from(ink.hue) % 3];
    Colour(if ink.side == Side::Ours { [0.0, depth, hue, 1.0] } else { [depth, 0.0, hue, 1.0] })
}

/// A shape thinner than its shoulders keeps their slope, and so is shallower.
fn crest(half_width: f32, colour: Colour) -> (f32, Colour) {
    ((half_width - SHOULDER).max(0.0), colour.alpha((half_width + SKIRT) / (SHOULDER + SKIRT)))
}

/// A square, which `pour.glsl` rounds off. A software renderer is slow at many small triangles.
fn mound(mesh: &mut Mesh, Blob { centre, radius }: Blob, level: Colour) {
    let square = |centre, half: f32| Rect::centred(centre, Vec2::splat(2.0 * half));
    let foot = radius + SKIRT;
    let in_slopes = foot / (SHOULDER + SKIRT);
    mesh.quad(square(centre, foot).corners(), square(Vec2::ZERO, in_slopes), level, in_slopes);
}

fn pour(mesh: &mut Mesh, splat: &Splat) {
    let level = pigment(splat.ink, LEVEL);
    for arm in &splat.arms {
        mesh.shaded_strip(arm_outline(splat, arm).map(|(at, normal, half_width)| {
            let (flat, top) = crest(half_width, level);
            let foot = half_width + SKIRT;
            [(-foot, Colour::CLEAR), (-flat, top), (flat, top), (foot, Colour::CLEAR)]
                .map(|(out, colour)| (at + normal * out, colour))
        }));
    }
    ends(splat).chain([splat.body]).for_each(|blob| mound(mesh, blob, level));
    heaps(splat).for_each(|blob| heap(mesh, blob, splat.ink));
}

/// The paint of an area as the rules know it, which is to a quarter of a tile.
pub(super) fn pour_grid(mesh: &mut Mesh, paint: &PaintGrid, area: Rect) {
    let spots = |point: Vec2| Cell::containing(point * SPOTS as f32);
    let (first, last) = (spots(area.min), spots(area.max));
    // Each corner takes from its four spots, which rounds off the grid's stairs.
    let corner = |at: Cell| {
        let round = || at.offset(-1, -1).through(at).filter_map(|it| *paint.spots().get(it)?);
        let [theirs, ours] = [Side::Theirs, Side::Ours]
            .map(|side| round().filter(|&owner| owner == side).count() as f32 / 4.0);
        let cover = theirs + ours;
        (at.corner() / SPOTS as f32, Colour([LEVEL * theirs, LEVEL * ours, cover / 2.0, cover]))
    };
    for y in first.y..last.y {
        mesh.shaded_strip((first.x..=last.x).map(|x| [y, y + 1].map(|y| corner(Cell::new(x, y)))));
    }
}

/// One in a splat, several in a flood, and one now and then in a stripe.
fn heaps(splat: &Splat) -> impl Iterator<Item = Blob> {
    let Blob { centre, radius } = splat.body;
    let chance = move |salt| noise(Cell::containing(centre * 16.0), salt);
    let least = if splat.arms.is_empty() { 0.15 } else { 1.0 };
    let count = ((1.1 * radius * radius).max(least) + 0.99 * chance(0)) as u32;
    (0..count).map(move |index| {
        let size = (0.7 * radius).min(0.3 + 0.4 * chance(index + 1));
        let out =
            (radius - size - SHOULDER).max(0.0) * ((index as f32 + 0.5) / count as f32).sqrt();
        let way = Vec2::from_angle(2.4 * index as f32 + TAU * chance(99));
        Blob { centre: centre + way * out, radius: size }
    })
}

/// Steep toward the sun and gentle away from it, so that it catches one curved glint.
fn heap(mesh: &mut Mesh, Blob { centre, radius }: Blob, ink: Ink) {
    let top = pigment(ink, 1.0);
    mesh.rings(centre, 16, |turn| {
        let sunward = smooth_step(0.5 + Vec2::from_angle(turn * TAU).dot(vec2(-0.6, -0.8)) / 2.0);
        [(0.0, top), ((radius - 0.08).max(0.0) * sunward, top), (radius, Colour::CLEAR)]
    });
}

/// The round parts beside the body: drops, lobes, the arms' tips, and roots that reach past their arm.
fn ends(splat: &Splat) -> impl Iterator<Item = Blob> {
    let arms = splat.arms.iter().flat_map(|arm| {
        let [root, .., tip] = splat.run_together(arm);
        [Some(tip), (root.radius > root.centre.distance(tip.centre)).then_some(root)]
    });
    arms.flatten().chain(splat.lobes()).chain(splat.drops.iter().copied())
}

/// Points along an arm, each with the way across it and half its width.
fn arm_outline(splat: &Splat, arm: &[Blob]) -> [(Vec2, Vec2, f32); 8] {
    let blobs = splat.run_together(arm);
    let normal = (arm[arm.len() - 1].centre - splat.body.centre).unit().perp();
    // The paint grid is filled from circles, and a wide one bulges past its thin neighbour.
    let half_width = |at: Vec2| {
        let chord = |blob: &Blob| blob.radius.powi(2) - (blob.centre - at).length_squared();
        blobs.iter().map(chord).fold(0.0, f32::max).sqrt()
    };
    blobs.map(|blob| (blob.centre, normal, half_width(blob.centre)))
}
