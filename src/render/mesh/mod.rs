//! Gathers triangles, and batches them into draws that macroquad can take.

mod shapes;
mod sprites;

use macroquad::prelude as mq;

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
    /// How many of its last indices could do with a cheaper shading.
    overpaid: usize,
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

/// A place among a mesh's vertices.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    part: usize,
    vertex: usize,
}

fn vertex(at: Vec2, uv: Vec2, color: [u8; 4], flash: f32) -> mq::Vertex {
    mq::Vertex {
        position: mq::vec3(at.x, at.y, flash),
        uv: mq::vec2(uv.x, uv.y),
        color,
        normal: mq::Vec4::ZERO,
    }
}

/// The vertices of one shape are all alike in this, so two are enough to tell.
fn shading_of(mut vertices: impl Iterator<Item = mq::Vertex>) -> Shading {
    match (vertices.next(), vertices.next()) {
        (Some(first), _) if first.position.z != 0.0 => Shading::Recoloured,
        (Some(first), Some(second)) if first.uv != second.uv => Shading::Textured,
        _ => Shading::Flat,
    }
}

impl Mesh {
    pub fn new(feather: f32) -> Self {
        Self { feather, ..Self::default() }
    }

    pub fn clear(&mut self) {
        for Part { mesh, shading, overpaid } in &mut self.parts {
            mesh.vertices.clear();
            mesh.indices.clear();
            (*shading, *overpaid) = (Shading::Flat, 0);
        }
        self.current = 0;
    }

    /// Where the next vertex will go, for `move_since`.
    pub fn end(&self) -> Cursor {
        let vertex = self.parts.get(self.current).map_or(0, |part| part.mesh.vertices.len());
        Cursor { part: self.current, vertex }
    }

    /// Moves all that has been added since `end` gave this cursor.
    pub fn move_since(&mut self, Cursor { part, vertex }: Cursor, to: impl Fn(Vec2) -> Vec2) {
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

    /// Adds one shape, which must fit in one draw.
    fn push(&mut self, vertices: impl IntoIterator<Item = mq::Vertex> + Clone, indices: &[u16]) {
        let places = vertices.clone().into_iter().map(|it| vec2(it.position.x, it.position.y));
        if self.view.is_some_and(|view| !view.overlaps(Rect::bounding(places))) {
            return;
        }
        let shading = shading_of(vertices.clone().into_iter());
        let needs_its_own = |part: &Part| {
            let filled = part.mesh.indices.len();
            // The indices that would pay for a dearer shader if the two shared a draw.
            let cheaper =
                if shading < part.shading { part.overpaid + indices.len() } else { filled };
            filled + indices.len() >= DRAW_CAPACITY
                || shading != part.shading && cheaper >= WORTH_A_DRAW
        };
        if self.parts.get(self.current).is_some_and(needs_its_own) {
            self.current += 1;
        }
        if self.current == self.parts.len() {
            let mesh = mq::Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
            self.parts.push(Part { mesh, shading, overpaid: 0 });
        }
        let part = &mut self.parts[self.current];
        let first = part.mesh.vertices.len() as u16;
        part.overpaid = if shading < part.shading { part.overpaid + indices.len() } else { 0 };
        part.shading = part.shading.max(shading);
        part.mesh.vertices.extend(vertices);
        part.mesh.indices.extend(indices.iter().map(|index| first + index));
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fx::{Colour, Placement, sprite};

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
    fn a_long_run_of_plain_sprites_does_not_all_pay_for_one_flashed_sprite() {
        let (mut mesh, place) = (Mesh::new(1.0), Placement::at(Vec2::ZERO));
        mesh.flashed_sprite(sprite!("fx/star"), place, Colour::WHITE, 1.0);
        (0..100).for_each(|_| mesh.sprite(sprite!("fx/star"), place, Colour::WHITE));
        let sprites = |(shading, draw): (_, &mut mq::Mesh)| (shading, draw.vertices.len() / 4);
        let draws = Vec::from_iter(mesh.draws().map(sprites));
        assert_eq!(draws, [(Shading::Recoloured, 25), (Shading::Textured, 76)]);
    }
}
