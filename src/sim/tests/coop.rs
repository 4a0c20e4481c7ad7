//! Two players.

use super::{EAST, Scene, WEST, driving};
use crate::catalog::{Weapon, rules};
use crate::sim::{Edit, Outcome, Setup, TankId};

fn pair(map: &str) -> (Scene, [TankId; 2]) {
    let scene = Scene::set_up(map, "", &Setup { players: 2, ..Setup::standard(1) });
    let tanks = [0, 1].map(|seat| scene.players[seat].seat.tank().unwrap());
    (scene, tanks)
}

#[test]
fn the_second_player_starts_on_the_nearest_free_tile_but_never_in_the_portal() {
    let (mut scene, [_, second]) = pair("..cPX..");
    scene.run(0.5);
    assert_eq!((scene.position(second).x, scene.outcome()), (5.5, None));
}

#[test]
fn partners_shoot_through_each_other() {
    for weapon in [Weapon::CANNON, Weapon::SPREAD, Weapon::ROCKETS, Weapon::LASER, Weapon::PAINT] {
        let (mut scene, [first, second]) = pair("X...... P......");
        let dummy = scene.dummy(5, 1);
        scene.step();
        scene.fire(first, weapon, EAST * 6.0);
        scene.run(1.0);
        assert!(scene.damage_to(second) == 0.0 && scene.tanks[second].coat.is_none());
        assert!(scene.damage_to(dummy) > 0.0 || scene.tanks[dummy].coat.is_some(), "{weapon:?}");
    }
}

#[test]
fn paint_brings_a_fallen_partner_back_with_half_its_health() {
    let (mut scene, [first, second]) = pair("P......X");
    scene.strike(first, 100.0);
    for _ in 0..rules::REVIVE_COATS {
        scene.run(0.3);
        assert!(scene.player_tank(0).is_none() && scene.outcome().is_none());
        scene.fire(second, Weapon::PAINT, WEST);
    }
    scene.run_until(0.3, |scene| scene.player_tank(0).is_some());
    let revived = scene.player_tank(0).unwrap();
    assert_eq!((revived.health, revived.position().x), (50.0, 0.5));
}

#[test]
fn one_player_in_the_portal_wins_and_it_takes_both_wrecked_to_lose() {
    for (falls_too, outcome) in [(false, Outcome::Won), (true, Outcome::Lost)] {
        let (mut scene, [first, second]) = pair("P...X");
        scene.strike(first, 100.0);
        scene.order(second, driving(EAST));
        scene.run(0.2);
        scene.strike(second, if falls_too { 100.0 } else { 1.0 });
        scene.run(2.0);
        assert_eq!(scene.outcome(), Some(outcome));
    }
}

#[test]
fn a_player_can_join_and_leave_in_the_middle_of_a_game() {
    let mut scene = Scene::new("P...X");
    scene.run(0.5);
    let beside = scene.position(scene.player());
    scene.add_player(beside);
    scene.step();
    assert_eq!(scene.player_tanks().map(|tank| tank.position().x).collect::<Vec<_>>(), [0.5, 1.5]);
    scene.edit(Edit::Leave);
    scene.step();
    assert_eq!((scene.tanks.len(), scene.outcome()), (1, None));
}
