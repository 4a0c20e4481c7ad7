//! Cuts any sprite into pieces. It knows nothing of what the sprite shows.

use std::f32::consts::PI;

use rand::RngExt;

use super::Sprite;
use crate::geom::{Line, Polygon, Rect, Rng, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cut {
    /// Across and down through this many points, into (points + 1)² rectangles.
    Grid { points: u8 },
    /// Along this many lines through the hit, and across the larger shards.
    Shards { lines: u8 },
    /// In two, along the hit's direction.
    Slice,
}

impl Cut {
    pub const GRID: Self = Self::Grid { points: 3 };
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// Where its middle was, from the sprite's pivot.
    pub centre: Vec2,
    /// Its corners from its middle, each with its texture coordinates.
    pub corners: Vec<(Vec2, Vec2)>,
    pub triangles: Vec<[u16; 3]>,
    pub area: f32,
}

/// The pieces of a sprite that have anything on them. `hit` is given from the pivot.
pub(super) fn shatter(sprite: &Sprite, cut: Cut, hit: Line, rng: &mut Rng) -> Vec<Piece> {
    let outline = match cut {
        Cut::Grid { .. } => Polygon::from_rect(sprite.bounds),
        Cut::Shards { .. } | Cut::Slice => sprite.outline(),
    };
    let polygons = cut_up(&outline, cut, hit, rng).into_iter();
    polygons
        .filter(|polygon| shows(sprite, polygon))
        .map(|polygon| piece(sprite, &polygon))
        .collect()
}

fn cut_up(outline: &Polygon, cut: Cut, hit: Line, rng: &mut Rng) -> Vec<Polygon> {
    match cut {
        Cut::Grid { points } => grid(outline.bounds(), points, rng),
        Cut::Shards { lines } => shards(outline, lines, hit, rng),
        Cut::Slice => outline.cut(hit),
    }
}

/// One split point in each odd cell of the diagonal, so that no piece is a sliver or a slab.
fn grid(bounds: Rect, points: u8, rng: &mut Rng) -> Vec<Polygon> {
    let cells = f32::from(2 * points + 1);
    let splits = (0..points).map(|index| {
        (Vec2::splat(f32::from(2 * index + 1)) + vec2(rng.random(), rng.random())) / cells
    });
    let shares = [Vec2::ZERO].into_iter().chain(splits).chain([Vec2::splat(1.0)]);
    let lines: Vec<Vec2> = shares.map(|share| bounds.point(share)).collect();
    let rects = lines.windows(2).flat_map(|row| {
        let cell = |column: &[Vec2]| Rect {
            min: vec2(column[0].x, row[0].y),
            max: vec2(column[1].x, row[1].y),
        };
        lines.windows(2).map(cell)
    });
    rects.map(Polygon::from_rect).collect()
}

fn shards(outline: &Polygon, lines: u8, hit: Line, rng: &mut Rng) -> Vec<Polygon> {
    // A hit is on the rim or beyond it, where half of the lines would cut nothing.
    let origin = outline.bounds().nearest(hit.through).lerp(outline.centroid(), 0.55);
    let mut pieces = vec![outline.clone()];
    for index in 0..lines {
        let turn = (f32::from(index) + rng.random_range(-0.3..0.3)) * PI / f32::from(lines);
        let line =
            Line { through: origin, direction: Vec2::from_angle(hit.direction.angle() + turn) };
        pieces = pieces.iter().flat_map(|piece| piece.cut(line)).collect();
    }
    let largest = outline.area() / f32::from(2 * lines.max(1));
    let crosscut = |piece: Polygon| {
        let middle = piece.centroid();
        let direction = (middle - origin).perp().rotated(rng.random_range(-0.5..0.5));
        if piece.area() > largest {
            piece.cut(Line { through: middle, direction })
        } else {
            vec![piece]
        }
    };
    pieces.into_iter().flat_map(crosscut).collect()
}

fn shows(sprite: &Sprite, polygon: &Polygon) -> bool {
    let middle = polygon.centroid();
    let samples = polygon
        .points()
        .iter()
        .flat_map(|&corner| [0.0, 0.5, 0.9].map(|out| middle.lerp(corner, out)));
    samples.into_iter().any(|point| sprite.is_opaque_at(point))
}

fn piece(sprite: &Sprite, polygon: &Polygon) -> Piece {
    let centre = polygon.centroid();
    let corners =
        polygon.points().iter().map(|&point| (point - centre, sprite.uv_at(point))).collect();
    Piece { centre, corners, triangles: polygon.triangulate(), area: polygon.area() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fx::sprite;
    use crate::geom::{random_direction, seeded_rng};

    const CUTS: [Cut; 4] =
        [Cut::GRID, Cut::Grid { points: 5 }, Cut::Shards { lines: 4 }, Cut::Slice];

    fn point_in(bounds: Rect, rng: &mut Rng) -> Vec2 {
        bounds.point(vec2(rng.random(), rng.random()))
    }

    fn hit_on(bounds: Rect, rng: &mut Rng) -> Line {
        Line { through: point_in(bounds.grown(0.2), rng), direction: random_direction(rng) }
    }

    /// A spiky star, which is as concave as an outline gets.
    fn star(rng: &mut Rng) -> Polygon {
        let corners: u8 = rng.random_range(5..20);
        let corner = |index| Vec2::from_angle(2.0 * PI * f32::from(index) / f32::from(corners));
        Polygon::new((0..corners).map(|index| corner(index) * rng.random_range(0.2..2.0)).collect())
    }

    #[test]
    fn pieces_tile_the_outline_with_no_gap_or_overlap() {
        let mut rng = seeded_rng(1);
        let stars: Vec<Polygon> = (0..200).map(|_| star(&mut rng)).collect();
        for outline in Sprite::all().iter().map(Sprite::outline).chain(stars) {
            for cut in CUTS {
                let whole = if matches!(cut, Cut::Grid { .. }) {
                    Polygon::from_rect(outline.bounds())
                } else {
                    outline.clone()
                };
                let pieces = cut_up(&whole, cut, hit_on(whole.bounds(), &mut rng), &mut rng);
                let area: f32 = pieces.iter().map(Polygon::area).sum();
                assert!((area / whole.area() - 1.0).abs() < 1e-3, "{cut:?} of {whole:?}");
                for _ in 0..20 {
                    let point = point_in(whole.bounds(), &mut rng);
                    let covering = pieces.iter().filter(|piece| piece.contains(point)).count();
                    assert_eq!(
                        covering,
                        usize::from(whole.contains(point)),
                        "{cut:?} of {whole:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_grid_cut_has_no_sliver_and_no_slab() {
        let mut rng = seeded_rng(2);
        for points in (0..=6).cycle().take(300) {
            let size = vec2(rng.random_range(0.2..5.0), rng.random_range(0.2..5.0));
            let pieces = grid(Rect::at(Vec2::ZERO, size), points, &mut rng);
            assert_eq!(pieces.len(), usize::from(points + 1).pow(2));
            for piece in pieces {
                let cells = piece.bounds().size() / size * f32::from(2 * points + 1);
                assert!(
                    [cells.x, cells.y].iter().all(|side| (0.999..=3.001).contains(side)),
                    "{cells:?}"
                );
            }
        }
    }

    #[test]
    fn triangles_fill_each_piece_and_keep_its_part_of_the_picture() {
        let mut rng = seeded_rng(3);
        for (sprite, cut) in Sprite::all().iter().flat_map(|sprite| CUTS.map(|cut| (sprite, cut))) {
            for piece in shatter(sprite, cut, hit_on(sprite.bounds, &mut rng), &mut rng) {
                let areas = piece.triangles.iter().map(|triangle| {
                    let [a, b, c] = triangle.map(|index| piece.corners[usize::from(index)].0);
                    (b - a).cross(c - a).abs() / 2.0
                });
                assert!((areas.sum::<f32>() - piece.area).abs() < 1e-3, "{}", sprite.name());
                for &(corner, uv) in &piece.corners {
                    let in_picture = (uv - sprite.uv.min) / sprite.uv.size();
                    assert!(sprite.bounds.point(in_picture).distance(piece.centre + corner) < 1e-3);
                }
            }
        }
    }

    #[test]
    fn a_slice_parts_a_sprite_exactly_along_the_beam() {
        let mut rng = seeded_rng(4);
        for _ in 0..100 {
            let beam = Line {
                through: random_direction(&mut rng) * 0.2,
                direction: random_direction(&mut rng),
            };
            let halves = shatter(sprite!("props/crate"), Cut::Slice, beam, &mut rng);
            assert_eq!(halves.len(), 2);
            assert!(beam.side(halves[0].centre) * beam.side(halves[1].centre) < 0.0);
            for half in halves {
                let on_beam = half
                    .corners
                    .iter()
                    .filter(|(corner, _)| beam.side(half.centre + *corner).abs() < 1e-4);
                assert_eq!(on_beam.count(), 2);
            }
        }
    }

    #[test]
    fn pieces_with_nothing_on_them_are_dropped() {
        let hit = Line { through: Vec2::ZERO, direction: vec2(1.0, 0.0) };
        let count =
            |sprite| shatter(sprite, Cut::Grid { points: 5 }, hit, &mut seeded_rng(5)).len();
        assert_eq!(count(sprite!("tiles/yard/brick")), 36);
        assert!((12..30).contains(&count(sprite!("fx/ring"))), "the middle of a ring is empty");
    }
}
