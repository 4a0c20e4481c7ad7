//! Winning and losing.

use super::{EAST, Scene, driving};
use crate::catalog::Weapon;
use crate::geom::vec2;
use crate::sim::tests::is;
use crate::sim::{Outcome, Side};

/// The player drives onto the portal at the dead end, and stays there.
fn on_the_portal(parts: &str) -> Scene {
    let mut scene = Scene::with("P.X# .... ...0", parts);
    scene.order(scene.player(), driving(EAST));
    scene.run(2.0);
    scene
}

#[test]
fn the_portal_opens_when_the_last_wave_is_destroyed() {
    let mut scene = on_the_portal("tank{0 0} | tank{0 0}");
    scene.destroy_enemies();
    scene.run(2.0);
    assert!(!scene.portal_open() && scene.outcome().is_none());
    scene.destroy_enemies();
    scene.run(1.0);
    assert_eq!(scene.outcome(), Some(Outcome::Won));
    assert_eq!((scene.count(is!(PortalOpened)), scene.count(is!(Won))), (1, 1));
}

#[test]
fn a_paint_goal_needs_both_the_waves_and_the_floor() {
    for paints_first in [false, true] {
        let mut scene = on_the_portal("goal paint 100 tank{0 0}");
        for paints in [paints_first, !paints_first] {
            assert_eq!(scene.outcome(), None);
            match paints {
                true => scene.paint_ground(Side::Ours, vec2(2.0, 1.5), 5.0),
                false => scene.destroy_enemies(),
            }
            scene.run(0.5);
        }
        assert_eq!(scene.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn a_reach_goal_or_a_level_without_waves_is_won_by_driving() {
    for parts in ["goal reach tank{0 0}", ""] {
        assert_eq!(on_the_portal(parts).outcome(), Some(Outcome::Won), "{parts}");
    }
}

#[test]
fn an_enemy_in_the_portal_wins_nothing() {
    let mut scene = Scene::new("P..X");
    scene.enemy(crate::catalog::Model::Grunt, 3, 0);
    scene.run(1.0);
    assert!(scene.portal_open() && scene.outcome().is_none());
}

#[test]
fn a_win_is_final_and_stops_the_clock() {
    let mut scene = on_the_portal("goal reach");
    let seconds = scene.seconds();
    scene.strike(scene.player(), 1000.0);
    scene.run(1.0);
    assert_eq!((scene.outcome(), scene.seconds()), (Some(Outcome::Won), seconds));
    assert!(seconds < 1.0 && scene.count(is!(Destroyed)) == 0);
}

#[test]
fn the_game_is_lost_with_the_last_of_the_players_health() {
    let mut scene = on_the_portal("tank{0 0}");
    scene.strike(scene.player(), 99.0);
    scene.run(0.5);
    assert_eq!(scene.outcome(), None);
    scene.strike(scene.player(), 1.0);
    scene.run(0.5);
    assert_eq!((scene.outcome(), scene.count(is!(Lost))), (Some(Outcome::Lost), 1));
}

#[test]
fn to_die_in_the_same_tick_as_the_last_enemy_is_one_loss() {
    let mut scene = Scene::with("P.b0X", "tank{0 0}");
    scene.wait_for(is!(Entered), 1.1);
    scene.tanks.values_mut().for_each(|tank| tank.health = 1.0);
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.wait_for(is!(Destroyed), 1.0);
    assert_eq!(scene.count(is!(Destroyed)), 2);
    scene.run(1.0);
    assert_eq!(scene.outcome(), Some(Outcome::Lost));
    assert_eq!([is!(Lost), is!(Won), is!(PortalOpened)].map(|it| scene.count(it)), [1, 0, 0]);
}

#[test]
fn the_enemys_mines_go_with_its_last_tank() {
    let mut scene = on_the_portal("tank{miner 0}");
    let miner = scene.first_enemy();
    scene.fire(miner, Weapon::MINES, EAST);
    assert_eq!(scene.mines.len(), 1);
    scene.destroy_enemies();
    scene.step();
    assert_eq!((scene.mines.len(), scene.count(is!(Blast))), (0, 0));
}
