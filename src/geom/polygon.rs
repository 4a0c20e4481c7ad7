//! Simple polygons, concave ones too: area, cutting and triangulation.

use super::{Rect, Vec2};

/// An endless line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Line {
    pub through: Vec2,
    pub direction: Vec2,
}

impl Line {
    /// Positive on one side, negative on the other.
    pub fn side(self, point: Vec2) -> f32 {
        self.direction.cross(point - self.through)
    }
}

/// An outline that does not cross itself, clockwise on the screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Polygon {
    points: Vec<Vec2>,
}

/// Where an outline crosses a line.
struct Crossing {
    /// Its place among the points of the outline.
    index: usize,
    to_positive_side: bool,
}

/// Pieces smaller than this are rounding error from a cut through a corner.
const SPECK_AREA: f32 = 1e-7;

impl Polygon {
    pub fn new(points: Vec<Vec2>) -> Self {
        let mut polygon = Self { points };
        if polygon.area() < 0.0 {
            polygon.points.reverse();
        }
        polygon
    }

    pub fn from_rect(rect: Rect) -> Self {
        Self { points: rect.corners().to_vec() }
    }

    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    pub fn bounds(&self) -> Rect {
        Rect::bounding(self.points.iter().copied())
    }

    pub fn area(&self) -> f32 {
        self.fan().map(|(a, b)| a.cross(b)).sum::<f32>() / 2.0
    }

    pub fn centroid(&self) -> Vec2 {
        let moment = self.fan().fold(Vec2::ZERO, |sum, (a, b)| sum + (a + b) * a.cross(b));
        self.points[0] + moment / (6.0 * self.area()).max(SPECK_AREA)
    }

    #[cfg(test)]
    pub fn contains(&self, point: Vec2) -> bool {
        let crosses = |&(a, b): &(Vec2, Vec2)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        };
        self.edges().filter(crosses).count() % 2 == 1
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let next = self.points.iter().cycle().skip(1);
        self.points.iter().copied().zip(next.copied())
    }

    /// The edges as seen from the first point, which keeps small pieces precise.
    fn fan(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.edges().map(|(a, b)| (a - self.points[0], b - self.points[0]))
    }

    /// The pieces on both sides of the line. A concave outline may give more than two.
    pub fn cut(&self, line: Line) -> Vec<Polygon> {
        let (ring, crossings) = self.split_edges(line);
        let across = chords(&ring, crossings, line);

        // Walk each edge once, taking the chord at every crossing.
        let mut walked = vec![false; ring.len()];
        let mut pieces = Vec::new();
        for start in 0..ring.len() {
            let (mut at, mut points) = (start, Vec::new());
            while !std::mem::replace(&mut walked[at], true) {
                points.push(ring[at]);
                at = (at + 1) % ring.len();
                if let Some(far_end) = across[at] {
                    points.push(ring[at]);
                    at = far_end;
                }
            }
            points.dedup_by(|a, b| a.distance(*b) < 1e-6);
            let piece = Polygon { points };
            if piece.points.len() >= 3 && piece.area() > SPECK_AREA {
                pieces.push(piece);
            }
        }
        pieces
    }

    /// The outline with a point added wherever an edge crosses the line, and those crossings.
    fn split_edges(&self, line: Line) -> (Vec<Vec2>, Vec<Crossing>) {
        let mut ring = Vec::with_capacity(self.points.len() + 4);
        let mut crossings = Vec::new();
        for (a, b) in self.edges() {
            ring.push(a);
            let (side_a, side_b) = (line.side(a), line.side(b));
            if (side_a > 0.0) != (side_b > 0.0) {
                crossings.push(Crossing { index: ring.len(), to_positive_side: side_b > 0.0 });
                ring.push(a.lerp(b, side_a / (side_a - side_b)));
            }
        }
        (ring, crossings)
    }

    /// Triangles that tile the polygon, as indices into `points`, by ear clipping.
    pub fn triangulate(&self) -> Vec<[u16; 3]> {
        let mut left: Vec<u16> = (0..self.points.len() as u16).collect();
        let mut triangles = Vec::with_capacity(left.len().saturating_sub(2));
        while left.len() >= 3 {
            let corner = |i: usize| [i + left.len() - 1, i, i + 1].map(|j| left[j % left.len()]);
            let bend = |i: usize| {
                let [a, b, c] = corner(i).map(|index| self.points[usize::from(index)]);
                (b - a).cross(c - b)
            };
            // Only flat corners are left when there is no ear, and those cover nothing.
            let ear = (0..left.len())
                .find(|&i| bend(i) > 0.0 && self.holds_no_point(corner(i), &left))
                .or_else(|| {
                    (0..left.len()).min_by(|&a, &b| bend(a).abs().total_cmp(&bend(b).abs()))
                })
                .unwrap_or(0);
            triangles.push(corner(ear));
            left.remove(ear);
        }
        triangles
    }

    fn holds_no_point(&self, triangle: [u16; 3], others: &[u16]) -> bool {
        let corners @ [a, b, c] = triangle.map(|index| self.points[usize::from(index)]);
        let inside =
            |p: Vec2| [(a, b), (b, c), (c, a)].iter().all(|&(u, v)| (v - u).cross(p - u) >= 0.0);
        let mut others = others.iter().map(|&index| self.points[usize::from(index)]);
        !others.any(|point| !corners.contains(&point) && inside(point))
    }
}

/// For each point of `ring` that is a crossing, the other end of its chord through the polygon.
///
/// Each chord has one crossing of each direction, so sorting the two directions apart pairs them
/// rightly even where a corner touches the line.
fn chords(ring: &[Vec2], mut crossings: Vec<Crossing>, line: Line) -> Vec<Option<usize>> {
    let along = |crossing: &Crossing| ring[crossing.index].dot(line.direction);
    crossings.sort_by(|a, b| {
        a.to_positive_side.cmp(&b.to_positive_side).then(along(a).total_cmp(&along(b)))
    });
    let (outward, inward) = crossings.split_at(crossings.len() / 2);
    let mut across = vec![None; ring.len()];
    for (a, b) in outward.iter().zip(inward) {
        (across[a.index], across[b.index]) = (Some(b.index), Some(a.index));
    }
    across
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::vec2;

    fn horseshoe() -> Polygon {
        let points = [(0, 0), (1, 0), (1, 2), (2, 2), (2, 0), (3, 0), (3, 3), (0, 3)];
        Polygon::new(points.map(|(x, y)| vec2(x as f32, y as f32)).to_vec())
    }

    fn areas_cut_at(y: f32) -> Vec<f32> {
        let pieces = horseshoe().cut(Line { through: vec2(0.0, y), direction: vec2(1.0, 0.0) });
        let mut areas: Vec<f32> = pieces.iter().map(Polygon::area).collect();
        areas.sort_by(f32::total_cmp);
        areas
    }

    #[test]
    fn a_cut_across_a_horseshoe_frees_both_prongs() {
        assert_eq!(areas_cut_at(1.0), [1.0, 1.0, 5.0]);
    }

    #[test]
    fn a_cut_along_an_edge_loses_nothing() {
        for y in [0.0, 2.0, 3.0] {
            assert_eq!(areas_cut_at(y).iter().sum::<f32>(), 7.0, "cut at {y}");
        }
    }

    #[test]
    fn a_line_that_misses_leaves_one_piece() {
        assert_eq!(areas_cut_at(9.0), [7.0]);
    }
}
