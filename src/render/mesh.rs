//! Triangles gathered for one draw: sprites, and flat shapes with smooth edges.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::prelude as mq;

use crate::fx::{Colour, Piece, Placement, Sprite, sprite};
use crate::geom::{Rect, Vec2, vec2};

/// The most vertices or indices in one draw. macroquad keeps buffers of this size for each draw.
pub(super) const DRAW_CAPACITY: usize = 2500;
/// So many indices are worth a draw of their own, if that lets them use a cheaper shader.
const WORTH_A_DRAW: usize = 150;
const QUAD: [u16; 6] = [0, 1, 2, 0, 2, 3];

/// What triangles need of a shader, from the cheapest up. Each can draw those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shading {
    Flat,
    Textured,
    /// Flashed to white, or bleached.
    Recoloured,
}

/// One draw.
struct Part {
    mesh: mq::Mesh,
    shading: Shading,
}

#[derive(Default)]
pub(super) struct Mesh {
    parts: Vec<Part>,
    /// The part being filled. Those after it are empty, and kept for their memory.
    current: usize,
    /// The size of a pixel, over which a flat shape's edge fades.
    pub feather: f32,
    /// A shape that lies outside this is left out.
    pub view: Option<Rect>,
}

fn vertex(at: Vec2, uv: Vec2, color: [u8; 4], flash: f32) -> mq::Vertex {
    mq::Vertex {
        position: mq::vec3(at.x, at.y, flash),
        uv: mq::vec2(uv.x, uv.y),
        color,
        normal: mq::Vec4::ZERO,
    }
}

/// A vertex of a flat shape, which samples a white spot of the atlas.
fn flat(at: Vec2, colour: [u8; 4]) -> mq::Vertex {
    vertex(at, sprite!("fx/disc").uv.centre(), colour, 0.0)
}

/// The vertices of one shape are all alike in this, so two are enough to tell.
fn shading_of(mut vertices: impl Iterator<Item = mq::Vertex>) -> Shading {
    match (vertices.next(), vertices.next()) {
        (Some(first), _) if first.position.z != 0.0 => Shading::Recoloured,
        (Some(first), Some(second)) if first.uv != second.uv => Shading::Textured,
        _ => Shading::Flat,
    }
}

/// Triangles for a convex outline of this many points: a few large ones, and small ones along
/// the edge. A fan's long slivers would have a software renderer shade most pixels twice.
fn fill(points: u16) -> Vec<u16> {
    let strides = std::iter::successors(Some(1), |stride| Some(2 * stride));
    let ears = strides.take_while(|&stride| stride < points).flat_map(|stride| {
        let tips = (stride..points).step_by(2 * usize::from(stride));
        tips.map(move |tip| [tip - stride, tip, (tip + stride).min(points) % points])
    });
    ears.filter(|[first, _, last]| first != last).flatten().collect()
}

impl Mesh {
    pub fn new(feather: f32) -> Self {
        Self { feather, ..Self::default() }
    }

    pub fn clear(&mut self) {
        for Part { mesh, shading } in &mut self.parts {
            mesh.vertices.clear();
            mesh.indices.clear();
            *shading = Shading::Flat;
        }
        self.current = 0;
    }

    /// Where the next vertex will go, for `move_since`.
    pub fn end(&self) -> (usize, usize) {
        (self.current, self.parts.get(self.current).map_or(0, |part| part.mesh.vertices.len()))
    }

    /// Moves all that has been added since it ended at `end`.
    pub fn move_since(&mut self, (part, vertex): (usize, usize), to: impl Fn(Vec2) -> Vec2) {
        let vertices = self.parts.iter_mut().skip(part).flat_map(|part| &mut part.mesh.vertices);
        for mq::Vertex { position, .. } in vertices.skip(vertex) {
            Vec2 { x: position.x, y: position.y } = to(Vec2 { x: position.x, y: position.y });
        }
    }

    /// The draws that it takes, in order.
    pub fn draws(&mut self) -> impl Iterator<Item = (Shading, &mut mq::Mesh)> {
        let filled = self.parts.iter_mut().filter(|part| !part.mesh.indices.is_empty());
        filled.map(|part| (part.shading, &mut part.mesh))
    }

    fn push(&mut self, vertices: impl IntoIterator<Item = mq::Vertex> + Clone, indices: &[u16]) {
        let places = vertices.clone().into_iter().map(|it| vec2(it.position.x, it.position.y));
        if self.view.is_some_and(|view| !view.overlaps(Rect::bounding(places))) {
            return;
        }
        let shading = shading_of(vertices.clone().into_iter());
        let needs_its_own = |part: &Part| {
            let filled = part.mesh.indices.len();
            let cheaper = if shading < part.shading { indices.len() } else { filled };
            filled + indices.len() >= DRAW_CAPACITY
                || shading != part.shading && cheaper >= WORTH_A_DRAW
        };
        if self.parts.get(self.current).is_some_and(needs_its_own) {
            self.current += 1;
        }
        if self.current == self.parts.len() {
            let mesh = mq::Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
            self.parts.push(Part { mesh, shading });
        }
        let part = &mut self.parts[self.current];
        let first = part.mesh.vertices.len() as u16;
        part.shading = part.shading.max(shading);
        part.mesh.vertices.extend(vertices);
        part.mesh.indices.extend(indices.iter().map(|index| first + index));
    }

    pub fn image(&mut self, area: Rect, uv: Rect, colour: Colour) {
        self.quad(area.corners(), uv, colour, 0.0);
    }

    pub fn quad(&mut self, corners: [Vec2; 4], uv: Rect, colour: Colour, flash: f32) {
        let (uv, colour) = (uv.corners(), colour.bytes());
        self.push(
            [0, 1, 2, 3].map(|corner| vertex(corners[corner], uv[corner], colour, flash)),
            &QUAD,
        );
    }

    pub fn sprite(&mut self, sprite: &Sprite, place: Placement, tint: Colour) {
        self.flashed_sprite(sprite, place, tint, 0.0);
    }

    /// `flash` runs from 0, as drawn, to 1, a white silhouette.
    pub fn flashed_sprite(&mut self, sprite: &Sprite, place: Placement, tint: Colour, flash: f32) {
        self.quad(
            sprite.bounds.corners().map(|corner| place.to_world(corner)),
            sprite.uv,
            tint,
            flash,
        );
    }

    /// Only the band of a sprite between two radii. A software renderer pays as much for a
    /// ring's empty middle as for the ring.
    pub fn hoop(&mut self, sprite: &Sprite, radii: [f32; 2], place: Placement, tint: Colour) {
        const SIDES: u8 = 16;
        let (tint, half_side) = (tint.bytes(), TAU / f32::from(2 * SIDES));
        let radii = [radii[0], radii[1] / Vec2::from_angle(half_side).x];
        self.strip((0..=SIDES).map(|corner| {
            let outward = Vec2::from_angle(half_side * f32::from(2 * corner + 1));
            radii.map(|radius| {
                let point = sprite.bounds.nearest(outward * radius);
                vertex(place.to_world(point), sprite.uv_at(point), tint, 0.0)
            })
        }));
    }

    /// A sprite pulled out to run from one point to another.
    pub fn streak(&mut self, sprite: &Sprite, from: Vec2, to: Vec2, width: f32, tint: Colour) {
        let side = (to - from).unit().perp() * (width / 2.0);
        self.quad([from - side, to - side, to + side, from + side], sprite.uv, tint, 0.0);
    }

    /// A wedge that fades toward its tail and its sides.
    pub fn comet(&mut self, tail: Vec2, head: Vec2, width: f32, colour: Colour) {
        let side = (head - tail).unit().perp() * (width / 2.0);
        let [left, tail, right] = [head - side, tail, head + side].map(|at| flat(at, [0; 4]));
        self.push([left, tail, right, flat(head, colour.bytes())], &[0, 1, 3, 1, 2, 3]);
    }

    pub fn piece(&mut self, piece: &Piece, place: Placement, tint: Colour) {
        let tint = tint.bytes();
        let corners =
            piece.corners.iter().map(|&(corner, uv)| vertex(place.to_world(corner), uv, tint, 0.0));
        self.push(corners, piece.triangles.as_flattened());
    }

    /// A rectangle with hard edges.
    pub fn rect(&mut self, area: Rect, colour: Colour) {
        self.push(area.corners().map(|corner| flat(corner, colour.bytes())), &QUAD);
    }

    /// With a tint for each corner.
    pub fn shaded_image(&mut self, area: Rect, uv: Rect, tints: [Colour; 4]) {
        let (corners, uv) = (area.corners(), uv.corners());
        self.push(
            [0, 1, 2, 3].map(|at| vertex(corners[at], uv[at], tints[at].bytes(), 0.0)),
            &QUAD,
        );
    }

    /// Joins each row of coloured points to the next.
    pub fn shaded_strip<const N: usize>(
        &mut self,
        rows: impl IntoIterator<Item = [(Vec2, Colour); N]>,
    ) {
        self.strip(rows.into_iter().map(|row| row.map(|(at, colour)| flat(at, colour.bytes()))));
    }

    /// Rings round one centre. `rings` gives their radii and colours at each share of a turn.
    pub fn rings<const N: usize>(
        &mut self,
        centre: Vec2,
        sides: u32,
        rings: impl Fn(f32) -> [(f32, Colour); N],
    ) {
        let sides = sides.min(96);
        self.shaded_strip((0..=sides).map(|side| {
            let turn = side as f32 / sides as f32;
            let outward = Vec2::from_angle(TAU * turn);
            rings(turn).map(|(radius, colour)| (centre + outward * radius, colour))
        }));
    }

    /// Four corners in order, each with its texture coordinates.
    pub fn textured_quad(&mut self, corners: [(Vec2, Vec2); 4], tint: Colour) {
        self.push(corners.map(|(at, uv)| vertex(at, uv, tint.bytes(), 0.0)), &QUAD);
    }

    /// The band between two rectangles, shading from one colour to the other.
    pub fn frame(&mut self, outer: (Rect, Colour), inner: (Rect, Colour)) {
        let rows = (0..=4).map(|corner| {
            [outer, inner].map(|(rect, colour)| flat(rect.corners()[corner % 4], colour.bytes()))
        });
        self.strip(rows);
    }

    /// Joins each row of vertices to the next.
    fn strip<const N: usize>(&mut self, rows: impl IntoIterator<Item = [mq::Vertex; N]>) {
        let rows = Vec::from_iter(rows);
        let (width, most_joins) = (N as u16, (DRAW_CAPACITY - 1) / (QUAD.len() * (N - 1)));
        for first in (0..rows.len().saturating_sub(1)).step_by(most_joins) {
            let vertices = rows[first..rows.len().min(first + most_joins + 1)].as_flattened();
            let corners = (0..(vertices.len() - N) as u16).filter(|it| it % width != width - 1);
            let quads = corners.map(|c| [c, c + 1, c + width + 1, c, c + width + 1, c + width]);
            self.push(vertices.iter().copied(), Vec::from_iter(quads).as_flattened());
        }
    }

    /// A band along a path, each point of which gives its normal and half the width there.
    pub fn ribbon(&mut self, path: impl IntoIterator<Item = (Vec2, Vec2, f32)>, colour: Colour) {
        let (colour, fade) = (colour.bytes(), self.feather / 2.0);
        self.strip(path.into_iter().map(|(at, normal, half)| {
            let (solid, faded) = (normal * (half - fade).max(0.0), normal * (half + fade));
            [
                flat(at - faded, [0; 4]),
                flat(at - solid, colour),
                flat(at + solid, colour),
                flat(at + faded, [0; 4]),
            ]
        }));
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let normal = (to - from).unit().perp();
        self.ribbon([from, to].map(|end| (end, normal, width / 2.0)), colour);
    }

    /// Fills a convex outline, given as points with their outward normals.
    fn convex(&mut self, outline: &[(Vec2, Vec2)], colour: Colour) {
        let (colour, fade) = (colour.bytes(), self.feather / 2.0);
        let inner = |&(at, normal): &(Vec2, Vec2)| flat(at - normal * fade, colour);
        self.push(outline.iter().map(inner), &fill(outline.len() as u16));
        let closed = outline.iter().chain(outline.first());
        self.strip(closed.map(|point| [inner(point), flat(point.0 + point.1 * fade, [0; 4])]));
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, colour: Colour) {
        self.convex(&self.rounded_outline(area, radius), colour);
    }

    /// A stroke just inside the edge of a rounded rectangle.
    pub fn rounded_stroke(&mut self, area: Rect, radius: f32, thickness: f32, colour: Colour) {
        let half = thickness / 2.0;
        let outline = self.rounded_outline(area.grown(-half), radius - half);
        self.ribbon(
            outline.iter().chain(outline.first()).map(|&(at, normal)| (at, normal, half)),
            colour,
        );
    }

    fn rounded_outline(&self, area: Rect, radius: f32) -> Vec<(Vec2, Vec2)> {
        let radius = radius.min(area.width().min(area.height()) / 2.0).max(0.0);
        // So that a corner has a power of two of points, and `fill` cuts it off whole.
        let steps = (self.steps_round(radius).div_ceil(4) + 1).next_power_of_two() - 1;
        let corners = area.grown(-radius).corners().into_iter().zip([2.0, 3.0, 0.0, 1.0]);
        let arcs = corners.flat_map(|(centre, quarter)| {
            (0..=steps).map(move |step| {
                let normal = Vec2::from_angle((quarter + step as f32 / steps as f32) * FRAC_PI_2);
                (centre + normal * radius, normal)
            })
        });
        arcs.collect()
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        // The sprite is two triangles, but its edge blurs when it is enlarged.
        if radius < 16.0 * self.feather {
            return self.sprite(
                sprite!("fx/disc"),
                Placement::at(centre).scaled(radius * 64.0 / 31.0),
                colour,
            );
        }
        let steps = self.steps_round(radius);
        let normals = (0..steps).map(|step| Vec2::from_angle(TAU * step as f32 / steps as f32));
        self.convex(
            &normals.map(|normal| (centre + normal * radius, normal)).collect::<Vec<_>>(),
            colour,
        );
    }

    /// A disc that is solid out to one radius, and fades to nothing at another.
    pub fn glow(&mut self, centre: Vec2, solid: f32, faded: f32, colour: Colour) {
        let rings = [(0.0, 1.0), (solid, 1.0), (solid * 0.6 + faded * 0.4, 0.45), (faded, 0.0)];
        let rings = rings.map(|(radius, opacity)| (radius, colour.alpha(opacity)));
        self.rings(centre, self.steps_round(faded), |_| rings);
    }

    /// A share of a circle's edge, clockwise from the top.
    pub fn arc(&mut self, centre: Vec2, radius: f32, share: f32, thickness: f32, colour: Colour) {
        self.sweep(centre, radius, (-FRAC_PI_2, TAU * share), thickness, colour);
    }

    /// Part of a circle's edge, from an angle and through a turn, both in radians.
    pub fn sweep(
        &mut self,
        centre: Vec2,
        radius: f32,
        (from, turn): (f32, f32),
        thickness: f32,
        colour: Colour,
    ) {
        let steps = (self.steps_round(radius) as f32 * turn.abs() / TAU).ceil().max(1.0) as u32;
        let normals =
            (0..=steps).map(|step| Vec2::from_angle(from + turn * step as f32 / steps as f32));
        self.ribbon(
            normals.map(|normal| (centre + normal * radius, normal, thickness / 2.0)),
            colour,
        );
    }

    /// How many straight sides pass for a circle of this radius.
    fn steps_round(&self, radius: f32) -> u32 {
        ((radius / self.feather).sqrt() * 4.5).clamp(4.0, 96.0) as u32
    }

    /// Each sprite in the mesh, with the middle of its quad and the way that it faces.
    #[cfg(test)]
    pub fn sprites(&self) -> Vec<(&'static str, Vec2, Vec2)> {
        let quads = self.parts.iter().flat_map(|part| part.mesh.vertices.windows(3));
        let found = quads.filter_map(|corners| {
            let [min, max] = [0, 2].map(|index| vec2(corners[index].uv.x, corners[index].uv.y));
            let sprite = Sprite::all().iter().find(|sprite| sprite.uv == Rect { min, max })?;
            let [a, b, c] =
                [0, 1, 2].map(|index| vec2(corners[index].position.x, corners[index].position.y));
            Some((sprite.name(), a.lerp(c, 0.5), (b - a).unit()))
        });
        found.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strip_too_long_for_one_draw_is_cut_up_and_loses_nothing() {
        let mut mesh = Mesh::new(1.0);
        let path = (0..1000u16).map(|step| (Vec2::splat(step.into()), Vec2::ZERO, 1.0));
        mesh.ribbon(path, Colour::WHITE);
        let sizes = Vec::from_iter(mesh.draws().map(|(_, draw)| draw.indices.len()));
        assert!(sizes.iter().all(|&size| size < DRAW_CAPACITY));
        assert_eq!(sizes.iter().sum::<usize>(), 999 * 3 * QUAD.len());
    }

    #[test]
    fn a_draw_takes_the_cheapest_shading_that_suits_all_of_it() {
        let (mut mesh, place) = (Mesh::new(1.0), Placement::at(Vec2::ZERO));
        mesh.rect(Rect::new(0.0, 0.0, 1.0, 1.0), Colour::WHITE);
        mesh.sprite(sprite!("fx/star"), place, Colour::WHITE);
        mesh.arc(Vec2::ZERO, 100.0, 1.0, 4.0, Colour::WHITE);
        mesh.flashed_sprite(sprite!("fx/star"), place, Colour::WHITE, -1.0);
        mesh.sprite(sprite!("fx/star"), place, Colour::WHITE);
        let shadings = Vec::from_iter(mesh.draws().map(|(shading, _)| shading));
        assert_eq!(shadings, [Shading::Textured, Shading::Flat, Shading::Recoloured]);
    }

    #[test]
    fn an_outline_of_any_length_is_filled_exactly_once() {
        for points in 3..=130 {
            let point = |index: u16| Vec2::from_angle(TAU * f32::from(index) / f32::from(points));
            let areas = fill(points).into_iter().map(point).collect::<Vec<_>>();
            let areas = areas.chunks(3).map(|it| (it[1] - it[0]).cross(it[2] - it[0]).abs());
            let whole = f32::from(points) * point(0).cross(point(1));
            assert_eq!(areas.len(), usize::from(points) - 2);
            assert!((areas.sum::<f32>() - whole).abs() < 1e-3, "{points}");
        }
    }
}
