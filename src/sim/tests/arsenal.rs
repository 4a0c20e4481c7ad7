//! How each of a player's weapons lays or uses paint.

use super::{EAST, Scene, WEST, assert_near, driving, is};
use crate::catalog::{Kind, Model, Tile, Weapon, rules, seconds};
use crate::geom::{Cell, vec2};
use crate::sim::{Command, Side};

const RANGE: &str = "X............. .............. P............. .............. ..............";

fn is_ours(scene: &Scene, x: f32, y: f32) -> bool {
    scene.paint.owner_at(vec2(x, y)) == Some(Side::Ours)
}

fn after(map: &str, weapon: Weapon, distance: f32, prepare: impl FnOnce(&mut Scene)) -> Scene {
    let mut scene = Scene::new(map);
    prepare(&mut scene);
    scene.step();
    scene.fire(scene.player(), weapon, EAST * distance);
    scene.run(1.1);
    scene
}

#[test]
fn the_released_slots_keep_their_weapons_and_there_are_ten_in_all() {
    let slots = Vec::from_iter(Weapon::slots().map(|weapon| weapon.id));
    assert_eq!(slots[..4], ["cannon", "spread", "rockets", "laser"]);
    assert_eq!(Weapon::ALL.iter().filter(|weapon| weapon.ware.is_some()).count(), 10);
}

#[test]
fn no_weapon_of_a_player_hurts_a_tank_that_is_off_the_screen() {
    // The view is 15 tiles high, and the camera leads by 2 toward the aim.
    let unseen = 7.5 + 2.0 + 2.0 * rules::TANK_RADIUS;
    for weapon in Weapon::slots() {
        assert!(weapon.range <= unseen, "{}", weapon.id);
        let scene = after(RANGE, weapon, 30.0, |scene| _ = scene.dummy(13, 2));
        assert_eq!(scene.count(is!(Hurt)), 0, "{}", weapon.id);
    }
}

#[test]
fn the_cannon_knocks_paint_off_a_coated_tank_and_lays_none_by_itself() {
    for is_coated in [false, true] {
        let scene = after(RANGE, Weapon::CANNON, 1.0, |scene| {
            let dummy = scene.dummy(4, 2);
            is_coated.then(|| scene.coat(dummy));
        });
        assert_eq!(is_ours(&scene, 5.5, 2.5), is_coated);
    }
}

#[test]
fn the_spread_gun_speckles_the_floor_where_each_pellet_falls() {
    let scene = after(RANGE, Weapon::SPREAD, 1.0, |_| ());
    assert!(
        scene.count(is!(Splat)) == 5 && is_ours(&scene, 6.5, 2.5) && !is_ours(&scene, 3.5, 2.5)
    );
}

#[test]
fn a_rocket_leaves_a_crater_and_spares_the_tank_that_fired_it() {
    let scene = after(RANGE, Weapon::ROCKETS, 1.0, |scene| _ = scene.dummy(2, 2));
    assert!(is_ours(&scene, 2.0, 3.3) && scene.tanks[scene.first_enemy()].coat.is_some());
    assert_eq!(scene.damage_to(scene.player()), 0.0);
}

#[test]
fn the_laser_paints_a_line() {
    let scene = after(RANGE, Weapon::LASER, 1.0, |_| ());
    assert!((2..10).all(|x| is_ours(&scene, x as f32, 2.5) && !is_ours(&scene, x as f32, 3.5)));
}

#[test]
fn a_mine_senses_a_tank_that_passes_and_floods_the_floor() {
    let mut scene = Scene::new(RANGE);
    let dummy = scene.dummy(5, 3);
    scene.fire(scene.player(), Weapon::MINES, EAST);
    scene.order(dummy, driving(WEST));
    scene.wait_for(is!(Blast), 3.0);
    assert!(scene.damage_to(dummy) > 0.0 && scene.damage_to(scene.player()) == 0.0);
    assert!(is_ours(&scene, 2.0, 2.5) && is_ours(&scene, 0.5, 1.0));
}

#[test]
fn the_roller_lays_a_road_over_bricks_tanks_and_shells() {
    let mut scene = Scene::new("X............. .............. P.%........... ..............");
    let dummies = [(4, 2), (6, 3)].map(|(x, y)| scene.dummy(x, y));
    let gunner = scene.enemy(Model::Grunt, 12, 2);
    scene.move_tank(dummies[1], vec2(6.5, 3.3));
    scene.fire(scene.player(), Weapon::ROLLER, EAST);
    scene.fire(gunner, Weapon::CANNON, WEST);
    scene.run(1.0);
    let hit = Weapon::ROLLER.damage * rules::CLEAN_DAMAGE;
    assert_eq!(dummies.map(|id| scene.damage_to(id)), [hit; 2]);
    assert!((3..9).all(|x| is_ours(&scene, x as f32 + 0.2, 2.9)));
    assert_eq!((scene.count(is!(TileBroken)), scene.shots.len()), (1, 0));
}

#[test]
fn the_bucket_lobs_over_steel_and_coats_what_it_hurts() {
    let map = "X..#...... P..#...... ...#......";
    let scene = after(map, Weapon::BUCKET, 6.0, |scene| _ = scene.dummy(6, 1));
    assert_eq!(scene.damage_to(scene.first_enemy()), Weapon::BUCKET.damage * rules::COATED_DAMAGE);
    assert!(is_ours(&scene, 6.5, 1.5));
}

#[test]
fn a_shock_runs_round_a_wall_through_joined_paint_and_no_other() {
    let mut scene = Scene::new("X.#....... P.#....... .......... .......... ..........");
    for (x, y) in [(0, 1), (1, 2), (2, 2), (3, 2), (4, 1), (5, 2), (8, 4)] {
        scene.paint_ground(Side::Ours, Cell::new(x, y).centre(), 0.6);
    }
    let tanks = [(4, 1), (5, 2), (8, 4), (1, 4)].map(|(x, y)| scene.dummy(x, y));
    scene.step();
    scene.fire(scene.player(), Weapon::SHOCK, WEST);
    assert_eq!(tanks.map(|id| scene.damage_to(id) > 0.0), [true, true, false, false]);

    let scene = after(RANGE, Weapon::SHOCK, 1.0, |scene| _ = scene.dummy(1, 2));
    assert_eq!((scene.count(is!(Fizzled)), scene.count(is!(Hurt))), (1, 0));
}

#[test]
fn the_mason_hardens_paint_into_a_wall_that_stops_a_shell_and_soon_crumbles() {
    let road = |scene: &mut Scene| scene.paint_ground(Side::Ours, vec2(4.5, 2.5), 2.0);
    let mut scene = after(RANGE, Weapon::MASON, 3.8, road);
    let wall =
        |scene: &Scene| [1, 2, 3].map(|y| scene.terrain.tile(Cell::new(4, y)) == Tile::Brick);
    assert_eq!(wall(&scene), [true; 3]);
    let grunt = scene.enemy(Model::Grunt, 8, 2);
    scene.fire(grunt, Weapon::CANNON, WEST);
    scene.run(1.5);
    assert_eq!((wall(&scene), scene.count(is!(Hurt))), ([true, false, true], 0));
    scene.run(seconds(rules::MASONRY_TIME) - 2.5);
    assert_eq!(wall(&scene), [false; 3]);
}

#[test]
fn the_mason_holds_a_tank_still_for_a_while() {
    let mut scene = after(RANGE, Weapon::MASON, 4.0, |scene| _ = scene.dummy(4, 2));
    let dummy = scene.first_enemy();
    scene.order(dummy, Command { fire: true, ..driving(EAST) });
    scene.run(1.0);
    assert_eq!(
        (scene.position(dummy).x, scene.count(is!(Warned)), scene.count(is!(TileBuilt))),
        (4.5, 0, 0)
    );
    scene.run_until(1.0, |scene| scene.position(dummy).x > 4.7);
}

#[test]
fn a_casing_is_brittle() {
    let mut scene = after(RANGE, Weapon::MASON, 4.0, |scene| _ = scene.dummy(4, 2));
    let dummy = scene.first_enemy();
    let before = scene.damage_to(dummy);
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.run(0.6);
    assert_near(
        scene.damage_to(dummy) - before,
        Weapon::CANNON.damage * rules::ENCASED_DAMAGE,
        0.01,
    );
}

#[test]
fn the_mason_wedges_a_hatch_open_once() {
    let mut scene = Scene::new(RANGE);
    let boss = scene.enemy(Model::Furnace, 5, 2);
    scene.step();
    for _ in 0..3 {
        scene.fire(scene.player(), Weapon::MASON, EAST * 5.0);
        scene.run(1.0);
    }
    let open = seconds(rules::COAT_TIME + rules::WEDGE_TIME);
    scene.run(open - 3.0);
    assert!(scene.tanks[boss].coat.is_some() && scene.tanks[boss].timers.encased == 0);
    scene.run(0.5);
    assert!(scene.tanks[boss].coat.is_none());
}

#[test]
fn a_mine_creeps_to_an_enemy_only_over_its_own_paint() {
    for has_road in [false, true] {
        let mut scene = Scene::new(RANGE);
        let dummy = scene.dummy(7, 2);
        for x in (2..6).filter(|_| has_road) {
            scene.paint_ground(Side::Ours, Cell::new(x, 2).centre(), 0.8);
        }
        scene.fire(scene.player(), Weapon::MINES, EAST);
        scene.run(3.0);
        assert_eq!((scene.damage_to(dummy) > 0.0, scene.mines.is_empty()), (has_road, has_road));
    }
}

#[test]
fn a_mine_does_not_creep_along_a_line_that_grazes_a_wall() {
    for (gap, creeps) in [(0.22, false), (0.3, true)] {
        let mut scene = Scene::new("...#..... P.......X .........");
        let dummy = scene.dummy(6, 1);
        scene.move_tank(scene.player(), vec2(1.5, 1.0 + gap));
        scene.move_tank(dummy, vec2(6.5, 1.0 + gap));
        scene.paint_ground(Side::Ours, vec2(3.5, 1.5), 2.5);
        scene.fire(scene.player(), Weapon::MINES, EAST);
        scene.run(3.0);
        assert_eq!(scene.mines.is_empty(), creeps, "{gap}");
    }
}

#[test]
fn a_players_shell_passes_over_their_own_mine() {
    let mut scene = Scene::new(RANGE);
    let player = scene.player();
    scene.move_tank(player, vec2(4.5, 2.5));
    scene.fire(player, Weapon::MINES, EAST);
    scene.move_tank(player, vec2(0.5, 2.5));
    scene.run(1.0);
    scene.fire(player, Weapon::CANNON, EAST);
    scene.run(1.5);
    assert_eq!((scene.mines.len(), scene.count(is!(MineTripped))), (1, 0));
}

#[test]
fn a_rocket_curves_to_a_coated_tank_and_an_enemys_does_not() {
    for is_coated in [false, true] {
        let scene = after(RANGE, Weapon::ROCKETS, 1.0, |scene| {
            let dummy = scene.dummy(5, 3);
            is_coated.then(|| scene.coat(dummy));
        });
        assert_eq!(scene.damage_to(scene.first_enemy()) > 0.0, is_coated);
    }
    let mut scene = Scene::new(RANGE);
    let grunt = scene.enemy(Model::Grunt, 6, 3);
    scene.fire(grunt, Weapon::ROCKETS, WEST);
    scene.coat(scene.player());
    scene.run(0.5);
    assert!(scene.shots.len() == 1 && scene.shots.values().all(|it| it.velocity.y.abs() < 0.01));
}

#[test]
fn pellets_and_a_beam_destroy_a_shell_that_the_cannon_would_miss() {
    for (weapon, left) in [(Weapon::CANNON, 1), (Weapon::SPREAD, 0), (Weapon::LASER, 0)] {
        let mut scene = Scene::new(RANGE);
        let grunt = scene.enemy(Model::Grunt, 8, 2);
        scene.move_tank(grunt, vec2(8.5, 2.95));
        scene.fire(grunt, Weapon::CANNON, WEST);
        scene.fire(scene.player(), weapon, EAST);
        scene.run(0.6);
        let theirs = scene.shots.values().filter(|shot| shot.side() == Side::Theirs);
        assert_eq!(theirs.count(), left, "{}", weapon.id);
    }
}

#[test]
fn a_shock_spoils_a_shot_but_cannot_silence_a_tank() {
    let mut scene = Scene::new(RANGE);
    let enemy = scene.enemy_of(Kind { health: 900.0, ..Model::Heavy.kind() }, 4, 2);
    scene.paint_ground(Side::Ours, vec2(2.5, 2.5), 3.0);
    scene.order(enemy, Command { aim: EAST, fire: true, ..Command::default() });
    scene.run(Weapon::TWIN.warning - 0.1);
    let shots = [(); 8].map(|()| {
        scene.fire(scene.player(), Weapon::SHOCK, EAST);
        scene.run(0.3);
        scene.fired(Weapon::TWIN)
    });
    assert_eq!((shots[3], shots[7]), (0, 1));
}
