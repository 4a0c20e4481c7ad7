//! Ricochets, parking, and what a loss is blamed on.

use super::{EAST, Scene, WEST, driving, is};
use crate::catalog::{Model, Weapon, rules, seconds};
use crate::sim::{Loss, Means, Side};

fn cause(scene: &Scene) -> (Option<&str>, Means) {
    let Some(Loss::Destroyed { killer, means }) = scene.loss() else { panic!("no tank fell") };
    (killer.map(|kind| kind.name.as_str()), means)
}

fn on_its_last_legs(map: &str, parts: &str) -> Scene {
    let mut scene = Scene::with(map, parts);
    let player = scene.player();
    scene.tanks[player].health = 1.0;
    scene
}

#[test]
fn a_ricochet_is_marked_and_comes_back_only_from_a_wall_that_is_in_sight() {
    for (floor, hurts) in [(4, true), (6, false)] {
        let mut scene = Scene::new(&format!("P{0} X{0}", ".".repeat(floor)));
        scene.fire(scene.player(), Weapon::CANNON, EAST);
        assert!(!scene.shots.values().any(|shot| shot.is_ricochet()));
        scene.wait_for(is!(Bounced { warns: true }), 1.0);
        assert!(scene.shots.values().all(|shot| shot.is_ricochet()));
        scene.run(2.0);
        assert_eq!(scene.players[0].self_damage, if hurts { 10.0 } else { 0.0 });
    }
}

#[test]
fn a_loss_to_a_ricochet_or_a_barrel_is_the_players_own_whoever_else_is_about() {
    for (map, means) in [("P..#. X..#.", Means::Ricochet), ("P.b#. X..#.", Means::Barrel)] {
        let mut scene = on_its_last_legs(map, "");
        scene.enemy(Model::Grunt, 4, 0);
        scene.fire(scene.player(), Weapon::CANNON, EAST);
        scene.wait_for(is!(Lost), 1.0);
        assert_eq!(cause(&scene), (None, means));
    }
}

#[test]
fn a_loss_names_the_kind_that_fired_even_when_it_is_gone() {
    let mut scene = on_its_last_legs("P.......0 X........", "kind ace : sniper {} tank{ace 0}");
    scene.wait_for(is!(Entered), 1.1);
    scene.enemy(Model::Medic, 5, 1);
    let ace = scene.first_enemy();
    scene.fire(ace, Weapon::RIFLE, WEST);
    scene.strike(ace, 1e3);
    scene.wait_for(is!(Lost), 1.0);
    assert_eq!((cause(&scene), scene.players[0].self_damage), ((Some("ace"), Means::Shot), 0.0));
}

const WALLED: &str = "P..........#... X..........#... ..............0";

#[test]
fn a_player_who_parks_is_shelled_even_behind_steel() {
    let mut scene = on_its_last_legs(WALLED, "tank{grunt 0}");
    scene.wait_for(is!(Parked), seconds(rules::PARKING_TIME) + 0.1);
    scene.wait_for(is!(Lost), 1.6);
    assert_eq!(cause(&scene), (Some("grunt"), Means::Parking));
    assert_eq!(scene.paint.owner_at(scene.portal()), Some(Side::Theirs));
}

#[test]
fn a_player_who_moves_or_faces_only_targets_is_not_shelled() {
    let mut scene = Scene::with(WALLED, "tank{grunt 0}");
    scene.order(scene.player(), driving(EAST * 0.2));
    scene.run(10.0);
    let mut still = Scene::with(WALLED, "kind post : grunt { speed 0 } tank{post 0}");
    still.run(10.0);
    assert_eq!([scene, still].map(|scene| scene.count(is!(Parked))), [0, 0]);
}
