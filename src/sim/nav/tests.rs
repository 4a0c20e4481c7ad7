use rand::RngExt;

use super::*;
use crate::catalog::rules;
use crate::geom::{Cell, Grid, seeded_rng, vec2};
use crate::level::Tile;
use crate::sim::tests::Scene;
use crate::sim::{Side, TankId};

const ENEMY: Traveller = Traveller { side: Side::Theirs, radius: rules::TANK_RADIUS };
const BOSS: Traveller = Traveller { side: Side::Theirs, radius: rules::BOSS_RADIUS };

fn goal(scene: &Scene) -> impl Iterator<Item = (TankId, Cell)> {
    std::iter::once((scene.player(), Cell::containing(scene.position(scene.player()))))
}

fn way(scene: &Scene, traveller: Traveller, x: i32, y: i32) -> Vec<Cell> {
    let mut field = FlowField::new(scene, traveller, goal(scene));
    field.advance(scene, goal(scene));
    field.way_from(Cell::new(x, y)).collect()
}

#[test]
fn no_way_enters_a_wall_or_cuts_its_corner_and_none_is_missed() {
    let mut rng = seeded_rng(1);
    let mut search =
        Search::over(&crate::sim::Terrain::new(Grid::filled(12, 12, crate::catalog::Tile::Floor)));
    for _ in 0..200 {
        let start = Cell::new(6, 6);
        let open = Grid::from_fn(12, 12, |cell| cell == start || rng.random_bool(0.65));
        let is_open = |cell| open.get(cell) == Some(&true);
        let toll = |cell| is_open(cell).then_some(Toll::open(1));
        search.restart([(0, start)]);
        let settled = Vec::from_iter(std::iter::from_fn(|| search.settle(&toll)));
        for &cell in &settled {
            assert!(cell.sides().iter().all(|&side| settled.contains(&side) == is_open(side)));
            assert_eq!(search.way_back(cell).last().unwrap_or(cell), start);
            let next = search.way_back(cell).next().unwrap_or(cell);
            assert!(is_open(Cell::new(cell.x, next.y)) && is_open(Cell::new(next.x, cell.y)));
        }
    }
}

#[test]
fn a_bounded_search_finds_the_nearest_tile_or_gives_up() {
    let scene = Scene::new("P.........X");
    let mut search = Search::over(&scene.terrain);
    let mut find = |limit| {
        let toll = |cell| ENEMY.toll(&scene, cell);
        search.nearest(Cell::new(3, 0), limit, toll, |cell| cell.x >= 8)?.goal()
    };
    assert_eq!((find(20), find(4)), (Some(Cell::new(8, 0)), None));
}

#[test]
fn bricks_are_broken_only_to_save_a_long_way_round() {
    let breaks = |map| {
        let scene = Scene::new(map);
        way(&scene, ENEMY, 4, 0).iter().any(|&cell| scene.terrain.tile(cell) == Tile::Brick)
    };
    assert!(!breaks("P.%.. ....X"));
    assert!(breaks("P.%.. ..#.. ..#.. ..#.. ..#.. ..#.. ....X"));
}

#[test]
fn the_players_paint_turns_a_way_aside_once_the_field_has_been_refreshed() {
    let mut scene = Scene::new("P......... .########. .........X");
    let mut field = FlowField::new(&scene, ENEMY, goal(&scene));
    let mut takes_the_top = |scene: &Scene| {
        (0..70).for_each(|_| field.advance(scene, goal(scene)));
        field.way_from(Cell::new(9, 1)).any(|cell| cell == Cell::new(5, 0))
    };
    assert!(takes_the_top(&scene));
    scene.paint_ground(Side::Ours, vec2(4.5, 0.0), 2.0);
    assert!(!takes_the_top(&scene));
}

#[test]
fn a_boss_goes_round_a_gap_that_is_too_narrow_for_it() {
    let scene = Scene::new("....#.... .P....... ....#.... ....#.... ......... ......... X........");
    assert!(way(&scene, ENEMY, 7, 1).contains(&Cell::new(4, 1)));
    assert!(way(&scene, BOSS, 7, 1).contains(&Cell::new(4, 5)));
}

#[test]
fn a_marooned_tank_is_led_to_the_shore_and_no_further() {
    let scene = Scene::new("PX~~....");
    let steer =
        |x| ENEMY.steer(&scene, Cell::new(x, 0).centre(), way(&scene, ENEMY, x, 0).into_iter());
    assert_eq!((steer(7).waypoint, steer(4).waypoint), (Some(vec2(4.5, 0.5)), None));
}
