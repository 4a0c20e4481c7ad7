//! Flat shapes. Most fade out over one pixel at their edge, which smooths it.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::prelude as mq;

use super::{Mesh, QUAD, vertex};
use crate::fx::{Colour, Placement, sprite};
use crate::geom::{Rect, Vec2};

/// The most straight sides that stand for a circle.
const MOST_SIDES: u32 = 96;

/// A vertex of a flat shape, which samples a white spot of the atlas.
fn flat(at: Vec2, colour: [u8; 4]) -> mq::Vertex {
    vertex(at, sprite!("fx/disc").uv.centre(), colour, 0.0)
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
    /// A rectangle with hard edges.
    pub fn rect(&mut self, area: Rect, colour: Colour) {
        self.push(area.corners().map(|corner| flat(corner, colour.bytes())), &QUAD);
    }

    /// A wedge that fades toward its tail and its sides.
    pub fn comet(&mut self, tail: Vec2, head: Vec2, width: f32, colour: Colour) {
        let side = (head - tail).unit().perp() * (width / 2.0);
        let [left, tail, right] = [head - side, tail, head + side].map(|at| flat(at, [0; 4]));
        self.push([left, tail, right, flat(head, colour.bytes())], &[0, 1, 3, 1, 2, 3]);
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
        let sides = sides.min(MOST_SIDES);
        self.shaded_strip((0..=sides).map(|side| {
            let turn = side as f32 / sides as f32;
            let outward = Vec2::from_angle(TAU * turn);
            rings(turn).map(|(radius, colour)| (centre + outward * radius, colour))
        }));
    }

    /// The band between two rectangles, shading from one colour to the other.
    pub fn frame(&mut self, outer: (Rect, Colour), inner: (Rect, Colour)) {
        let rows = (0..=4).map(|corner| {
            [outer, inner].map(|(rect, colour)| flat(rect.corners()[corner % 4], colour.bytes()))
        });
        self.strip(rows);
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
        ((radius / self.feather).sqrt() * 4.5).clamp(4.0, MOST_SIDES as f32) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
