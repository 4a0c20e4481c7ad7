use super::{field, gap, is_hurt, scene, weapons_fired};
use crate::catalog::{Kind, Model, Movement, Weapon, rules};
use crate::geom::vec2;
use crate::sim::tests::Scene;
use crate::sim::tests::is;
use crate::sim::{Setup, Side};

/// It comes right up to the player, and cannot shoot its way there.
fn runner() -> Kind {
    Kind { weapon: Weapon::NONE, range: 1.0, ..Model::Grunt.kind() }
}

#[test]
fn an_enemy_threads_a_maze_of_single_tiles() {
    let mut scene = scene("P#...#... .#.#.#.#. .#.#.~.#. X..#...#.");
    let enemy = scene.enemy_of(runner(), 8, 3);
    scene.run_until(16.0, |scene| gap(scene, enemy) < 1.8 && scene.position(enemy).x < 1.0);
}

#[test]
fn an_enemy_drives_round_the_players_paint() {
    let mut scene = field();
    scene.paint_ground(Side::Ours, vec2(14.0, 7.5), 3.0);
    let enemy = scene.enemy_of(runner(), 22, 7);
    scene.run_until(14.0, |scene| {
        assert!(scene.position(enemy).distance(vec2(14.0, 7.5)) > 2.3);
        gap(scene, enemy) < 2.0
    });
}

#[test]
fn an_enemy_drives_round_a_friend_that_stands_in_its_way() {
    let mut scene = field();
    let friend = scene.enemy_of(Kind { speed: 0.0, ..runner() }, 14, 7);
    let enemy = scene.enemy_of(runner(), 18, 7);
    scene.run_until(8.0, |scene| gap(scene, enemy) < 2.0);
    assert!(scene.position(friend).distance(vec2(14.5, 7.5)) < 0.5);
}

#[test]
fn a_crowd_gets_through_one_door() {
    let row = "........#...";
    let mut scene = scene(&format!("X.......#... {row} P........... {row} {row}"));
    let kind = Kind { range: 2.0, ..runner() };
    for place in 0..6 {
        scene.enemy_of(kind.clone(), 10 + place % 2, 1 + place / 2);
    }
    scene.run_until(10.0, |scene| scene.enemies().all(|(_, tank)| tank.position().x < 8.0));
}

#[test]
fn what_seals_the_way_is_shot_by_the_armed_and_crushed_by_the_rest() {
    for kind in [Model::Grunt.kind(), runner()] {
        let mut scene = scene("P.X......... ###########c ......%..g..");
        let is_armed = kind.weapon != Weapon::NONE;
        let enemy = scene.enemy_of(kind, 0, 2);
        scene.wait_for(is!(TileBroken), 6.0);
        assert_eq!(weapons_fired(&scene).len(), usize::from(is_armed));
        scene.run_until(20.0, |scene| scene.position(enemy).y < 1.0 && gap(scene, enemy) < 7.0);
    }
}

#[test]
fn a_marooned_enemy_comes_to_the_shore_and_fires_across() {
    let mut scene = scene("P.~~~............ X.~~~............");
    scene.enemy(Model::Grunt, 16, 1);
    scene.run_until(10.0, is_hurt);
}

#[test]
fn in_a_stalemate_those_that_hide_or_flee_come_out() {
    for movement in [Movement::Retreat, Movement::Scrub, Movement::Escort, Movement::Hold] {
        let mut scene = field();
        let enemy = scene.enemy_of(Kind { movement, range: 9.0, ..runner() }, 22, 7);
        scene.run(8.0);
        assert!(gap(&scene, enemy) > 6.0, "{movement:?}");
        scene.waves.prolong_lull(rules::STALEMATE + 1);
        scene.run_until(12.0, |scene| gap(scene, enemy) < 4.0);
    }
}

#[test]
fn each_enemy_goes_for_the_nearer_player() {
    let setup = Setup { invincible: true, ..Setup::standard(1) };
    let mut scene = Scene::set_up("P.........................X", "", &setup);
    scene.brains = true;
    scene.add_player(vec2(25.5, 0.5));
    scene.run(0.1);
    scene.enemy(Model::Grunt, 10, 0);
    scene.enemy(Model::Grunt, 16, 0);
    scene.run_until(8.0, |scene| scene.players.iter().all(|player| player.damage_taken > 0.0));
}
