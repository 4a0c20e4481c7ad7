//! Sprites, and other textured triangles.

use std::f32::consts::TAU;

use super::{Mesh, QUAD, vertex};
use crate::fx::{Colour, Piece, Placement, Sprite};
use crate::geom::{Rect, Vec2, vec2};

impl Mesh {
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

    /// The middle column of a sprite, drawn out along a path.
    pub fn rope(&mut self, sprite: &Sprite, path: &[Vec2], width: f32) {
        let edges = [(-0.5, 0.0), (0.5, 1.0)].map(|(out, y)| (out, sprite.uv.point(vec2(0.5, y))));
        self.strip(path.iter().enumerate().map(|(index, &at)| {
            let [before, after] = [index.saturating_sub(1), (index + 1).min(path.len() - 1)];
            let along = (at - path[before]).unit() + (path[after] - at).unit();
            let across = along.unit().perp() * width;
            edges.map(|(out, uv)| vertex(at + across * out, uv, Colour::WHITE.bytes(), 0.0))
        }));
    }

    pub fn piece(&mut self, piece: &Piece, place: Placement, tint: Colour) {
        let tint = tint.bytes();
        let corners =
            piece.corners.iter().map(|&(corner, uv)| vertex(place.to_world(corner), uv, tint, 0.0));
        self.push(corners, piece.triangles.as_flattened());
    }

    /// With a tint for each corner.
    pub fn shaded_image(&mut self, area: Rect, uv: Rect, tints: [Colour; 4]) {
        let (corners, uv) = (area.corners(), uv.corners());
        self.push(
            [0, 1, 2, 3].map(|at| vertex(corners[at], uv[at], tints[at].bytes(), 0.0)),
            &QUAD,
        );
    }

    /// Four corners in order, each with its texture coordinates.
    pub fn textured_quad(&mut self, corners: [(Vec2, Vec2); 4], tint: Colour) {
        self.push(corners.map(|(at, uv)| vertex(at, uv, tint.bytes(), 0.0)), &QUAD);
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
