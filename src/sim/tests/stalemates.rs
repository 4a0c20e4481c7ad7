//! Whatever is parked, pushed or marooned, a level can be finished.

use super::{EAST, Scene, WEST, driving};
use crate::catalog::{Model, Weapon, rules, seconds};
use crate::geom::{Cell, vec2};
use crate::sim::tests::is;
use crate::sim::{Command, Setup, Tank};

/// A scene whose player outlasts the shelling that standing still brings.
fn patient(map: &str, parts: &str) -> Scene {
    Scene::set_up(map, parts, &Setup { invincible: true, ..Setup::standard(1) })
}

#[track_caller]
fn assert_apart(scene: &Scene) {
    let tanks: Vec<&Tank> = scene.tanks.values().collect();
    for (index, a) in tanks.iter().enumerate() {
        for b in &tanks[..index] {
            assert!(a.position().distance(b.position()) > a.radius() + b.radius() - 0.03);
        }
    }
}

#[test]
fn the_portal_opens_however_the_last_enemy_dies() {
    type Cause = fn(&mut Scene);
    let deaths: [(&str, Cause); 5] = [
        ("shell", |scene| scene.fire(scene.player(), Weapon::CANNON, EAST)),
        ("beam", |scene| scene.fire(scene.player(), Weapon::LASER, EAST)),
        ("barrel", |scene| scene.fire(scene.player(), Weapon::CANNON, vec2(4.0, 1.0))),
        ("its own ricochet", |scene| {
            scene.fire(scene.first_enemy(), Weapon::CANNON, EAST);
        }),
        ("a skid", |scene| {
            scene.paint_ground(crate::sim::Side::Ours, vec2(6.0, 0.5), 3.0);
            let charge = Command { charge: true, aim: EAST, ..Command::default() };
            scene.order(scene.first_enemy(), charge);
        }),
    ];
    for (death, cause) in deaths {
        let mut scene = Scene::with("P....0... X...b....", "tank{0 0}");
        scene.wait_for(is!(Entered), 1.1);
        let enemy = scene.first_enemy();
        (scene.tanks[enemy].health, scene.tanks[enemy].pose.hull) = (1.0, 0.0);
        scene.step();
        cause(&mut scene);
        scene.run(3.0);
        assert!(scene.portal_open(), "{death}");
    }
}

#[test]
fn no_tank_enters_on_another_and_parked_tanks_never_halt_a_wave() {
    let mut scene = Scene::with("P.... ..0.. X....", "interval 0 6 * tank{0 0}");
    let player = scene.player();
    scene.move_tank(player, vec2(2.6, 1.4));
    scene.run_until(30.0, |scene| {
        assert_apart(scene);
        scene.enemies().count() == 6
    });
    assert_eq!(scene.position(player), vec2(2.6, 1.4));
}

#[test]
fn a_tank_that_must_enter_elsewhere_gives_a_new_warning_there() {
    let mut scene = Scene::with("P.0.. X....", "tank{0 0}");
    let player = scene.player();
    scene.move_tank(player, vec2(2.5, 0.5));
    scene.step();
    scene.wait_for(is!(SpawnWarned), 3.1);
    let (warned, at) = (scene.tick, scene.events()[0].at);
    scene.wait_for(is!(Entered), 1.1);
    assert_eq!((scene.tick - warned, scene.events()[0].at), (rules::SPAWN_WARNING, at));
}

#[test]
fn a_player_in_the_only_room_that_fits_the_boss_is_lifted_aside() {
    // The second room has only an alcove to be lifted to.
    for map in ["...### .0..PX ...###", "X..# .0.P ...#"] {
        let mut scene = Scene::with(map, "tank{roller 0}");
        scene.order(scene.player(), driving(WEST));
        scene.run_until(5.0, |scene| scene.enemies().count() == 1);
        assert_apart(&scene);
    }
}

#[test]
fn a_wave_too_large_for_its_map_goes_on_as_tanks_fall() {
    let mut scene = patient("P.0X", "interval 0 5 * tank{0 0}");
    for _ in 0..5 {
        scene.run(10.0);
        assert_apart(&scene);
        scene.destroy_enemies();
    }
    assert!(scene.kills() == 5 && scene.portal_open());
}

#[test]
fn an_enemy_out_of_reach_and_unhurt_for_long_is_airlifted() {
    for model in [Model::Sniper, Model::Prism] {
        let map = "P.........~... ..........~.0. X.........~...";
        let mut scene = patient(map, &format!("tank{{{} 0}}", model.id()));
        scene.wait_for(is!(Entered), 1.1);
        let enemy = scene.first_enemy();
        scene.run(30.0);
        scene.strike(enemy, 1.0);
        scene.run(seconds(rules::AIRLIFT) - 1.0);
        assert_eq!(scene.position(enemy).x, 12.5, "a fight across water is left alone");

        scene.wait_for(is!(Entered), 1.1);
        scene.run(0.5);
        let landing = scene.position(enemy);
        assert!(scene.reachable[Cell::containing(landing)]);
        assert!(landing.distance(scene.position(scene.player())) >= 6.0);
    }
}

#[test]
fn a_marooned_horde_is_airlifted_in_batches() {
    let land = ".".repeat(50);
    let map = format!("P{land} X{land} .{land} ~{} 0{land}", "~".repeat(50));
    let mut scene = patient(&map, "tank{0 0}");
    for x in 1..=50 {
        scene.dummy(x, 4);
    }
    for across in [32, 50] {
        scene.run(seconds(rules::AIRLIFT) + 2.0);
        assert_eq!(scene.enemies().filter(|(_, tank)| tank.position().y < 3.0).count(), across);
    }
}

#[test]
fn a_prop_that_is_pushed_onto_the_exit_can_be_shot_away() {
    for prop in "cbk".chars() {
        let mut scene = Scene::new(&format!("P.{prop}..X"));
        let player = scene.player();
        scene.order(player, driving(EAST));
        scene.run(2.5);
        assert!(scene.props.values().all(|prop| prop.position.x > 5.5));
        scene.fire(player, Weapon::CANNON, EAST);
        scene.run(1.0);
        assert!(scene.props.is_empty() && scene.count(is!(Won)) == 1, "{prop}");
    }
}

#[test]
fn a_crate_wedged_in_a_bend_seals_it_for_neither_side() {
    let mut scene = Scene::new("P.c. ###. ###X");
    let player = scene.player();
    scene.order(player, driving(EAST));
    scene.run(2.0);
    scene.fire(player, Weapon::CANNON, EAST);
    scene.order(player, driving(vec2(0.7, 0.7)));
    scene.wait_for(is!(Won), 3.0);

    // An enemy with no gun pushes until the crate gives way.
    let mut scene = Scene::new("..c. ###. ##PX");
    let medic = scene.enemy(Model::Medic, 0, 0);
    scene.order(medic, driving(vec2(0.7, 0.7)));
    scene.run_until(6.0, |scene| scene.position(medic).y > 1.5);
}
