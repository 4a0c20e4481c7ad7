//! Seeded properties of `Terrain::sweep`.

use rand::RngExt;

use crate::catalog::rules::SHOT_RADIUS;
use crate::geom::{Cell, Grid, Rng, Vec2, random_direction, seeded_rng, vec2};
use crate::level::Tile;
use crate::sim::Terrain;

fn overlaps_wall(terrain: &Terrain, centre: Vec2, half_size: f32) -> bool {
    Cell::under(centre, half_size).any(|cell| terrain.tile(cell).is_wall())
}

/// Half of them run along an axis or a diagonal, where the ties are.
fn direction(rng: &mut Rng) -> Vec2 {
    let tidy = vec2(rng.random_range(-1..=1) as f32, rng.random_range(-1..=1) as f32);
    if rng.random() && tidy != Vec2::ZERO { tidy.unit() } else { random_direction(rng) }
}

#[test]
fn a_sweep_stops_at_the_first_wall_and_no_sooner() {
    let mut rng = seeded_rng(1);
    let mut hits = 0;
    // Rounding is coarsest in the far corner of the largest map.
    for origin in [0, 244] {
        let mut tile = |_| if rng.random_ratio(1, 4) { Tile::Steel } else { Tile::Floor };
        let terrain = Terrain::new(Grid::from_fn(origin + 12, origin + 12, &mut tile));
        for _ in 0..2000 {
            let cell = Cell::new(rng.random_range(0..12), rng.random_range(0..12));
            let mut from = cell.offset(origin, origin).centre();
            let mut travel = direction(&mut rng) * rng.random_range(0.0..6.0);
            if overlaps_wall(&terrain, from, SHOT_RADIUS) {
                continue;
            }
            // Each later leg starts hard against a wall.
            for _ in 0..4 {
                let hit = terrain.sweep(from, travel, SHOT_RADIUS, Tile::is_wall);
                let end = hit.map_or(from + travel, |hit| hit.at);
                let mut path = (0..=60).map(|step| from.lerp(end, step as f32 / 60.0));
                let trespass = path.find(|&at| overlaps_wall(&terrain, at, SHOT_RADIUS - 0.003));
                assert_eq!(trespass, None, "from {from:?} by {travel:?}");
                let Some(hit) = hit else { break };
                assert!(hit.tile.is_wall() && hit.normal.dot(travel) < 0.0);
                assert!(Cell::under(hit.at, SHOT_RADIUS + 0.003).any(|cell| cell == hit.cell));
                (from, travel) = (hit.at, hit.reflect(travel));
                hits += 1;
            }
        }
    }
    assert!(hits > 3000, "{hits}");
}

#[test]
fn a_straight_wall_has_one_normal_however_shallow_the_angle() {
    let row = |cell: Cell| if cell.y == 2 { Tile::Steel } else { Tile::Floor };
    let terrain = Terrain::new(Grid::from_fn(256, 3, row));
    let mut rng = seeded_rng(2);
    for _ in 0..5000 {
        // The square's leading corner lands on a seam, or within rounding of one.
        let seam = rng.random_range(60..200) as f32 + rng.random_range(-1e-4..1e-4);
        let travel = vec2(rng.random_range(-50.0..50.0), rng.random_range(0.01..1.0));
        let touch = vec2(seam - SHOT_RADIUS * travel.x.signum(), 2.0 - SHOT_RADIUS);
        let hit = terrain.sweep(touch - travel, travel * 2.0, SHOT_RADIUS, Tile::is_wall);
        assert_eq!(hit.map(|hit| hit.normal), Some(vec2(0.0, -1.0)), "{touch:?} {travel:?}");
    }
}

#[test]
fn nothing_slips_through_a_diagonal_line_of_walls() {
    let diagonal = |cell: Cell| if cell.x == cell.y { Tile::Steel } else { Tile::Floor };
    let terrain = Terrain::new(Grid::from_fn(256, 256, diagonal));
    let mut rng = seeded_rng(3);
    for _ in 0..5000 {
        let pinch = Vec2::splat(rng.random_range(5..250) as f32);
        let turn = if rng.random() { 0.0 } else { rng.random_range(-0.5..0.5) };
        let away = vec2(1.0, -1.0).rotated(turn) * rng.random_range(0.5..3.0);
        assert!(!terrain.clear_shot(pinch + away, pinch - away));
        assert!(!terrain.exposed(pinch + away, pinch - away));
        assert!(!terrain.exposed(pinch - away, pinch + away));
    }
}
