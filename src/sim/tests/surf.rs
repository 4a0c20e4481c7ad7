//! The surf, and the specials.

use super::{EAST, Scene, WEST, assert_near, driving, is};
use crate::catalog::{Loadout, Model, Special, Weapon};
use crate::geom::{Vec2, vec2};
use crate::sim::{Command, Setup, Side};

const LANE: &str = "X................... P................... ....................";

pub(super) fn surfing(way: Vec2) -> Command {
    Command { surf: true, ..driving(way) }
}

fn lane(painted: f32) -> Scene {
    let mut scene = Scene::new(LANE);
    scene.paint_ground(Side::Ours, vec2(0.5, 1.5), painted);
    scene
}

#[test]
fn a_surf_is_twice_as_fast_as_driving_and_needs_a_rest() {
    let mut scene = lane(30.0);
    let player = scene.player();
    scene.order(player, surfing(EAST));
    scene.run(0.4);
    assert_near(scene.position(player).x - 0.5, 4.0, 0.2);
    scene.run(0.55);
    assert_eq!(scene.count(is!(Surfed)), 1);
    scene.wait_for(is!(Surfed), 0.1);
}

#[test]
fn a_surf_starts_only_on_the_tanks_own_paint_and_ends_with_it() {
    for ground in [None, Some(Side::Theirs)] {
        let mut scene = Scene::new(LANE);
        ground.into_iter().for_each(|side| scene.paint_ground(side, vec2(0.5, 1.5), 9.0));
        scene.order(scene.player(), surfing(EAST));
        scene.run(0.4);
        assert_eq!((scene.count(is!(Surfed)), scene.count(is!(SurfRefused))), (0, 1));
    }
    let mut scene = lane(1.0);
    let player = scene.player();
    scene.order(player, surfing(EAST));
    scene.run_until(0.3, |scene| !scene.tanks[player].surf.is_under_way());
    assert!(scene.position(player).x < 3.0);
}

#[test]
fn a_surf_slips_under_a_shell_that_would_have_hit() {
    let [driven, surfed] = [driving(EAST), surfing(EAST)].map(|command| {
        let mut scene = lane(6.0);
        let grunt = scene.enemy(Model::Grunt, 6, 1);
        scene.fire(grunt, Weapon::TWIN, WEST);
        scene.order(scene.player(), command);
        scene.run(0.6);
        scene.damage_to(scene.player())
    });
    assert!(driven > 0.0 && surfed == 0.0);
}

/// A wide field, in which the player's special has just been charged by painting its far end.
fn charged(special: Special) -> Scene {
    let row = ".".repeat(40);
    let map = format!("X{row} {0} P{row} {0}", format!(".{row} ").repeat(5));
    let loadout = Loadout::default().equipped(Default::default(), special);
    let mut scene = Scene::set_up(&map, "", &Setup { loadout, ..Setup::standard(1) });
    scene.step();
    scene.paint_ground(Side::Ours, vec2(36.0, 6.0), 12.0);
    scene.wait_for(is!(SpecialReady), 0.1);
    scene
}

fn set_off(scene: &mut Scene, command: Command) {
    scene.order(scene.player(), Command { special: true, ..command });
}

#[test]
fn only_newly_covered_floor_charges_the_special() {
    let mut scene = Scene::new(LANE);
    let player = scene.player();
    set_off(&mut scene, Command::default());
    scene.step();
    let mut share_after = |side| {
        scene.paint_ground(side, vec2(9.0, 1.5), 3.0);
        scene.step();
        scene.tanks[player].special.share()
    };
    let [first, again, theirs, retaken] =
        [Side::Ours, Side::Ours, Side::Theirs, Side::Ours].map(&mut share_after);
    assert!(first > 0.1 && [again, theirs, retaken] == [first, first, 2.0 * first]);
    assert_eq!(scene.count(is!(SpecialUsed)), 0);
}

#[test]
fn the_paint_bomb_floods_and_cracks_a_crowd_and_does_not_charge_the_next() {
    let mut scene = charged(Special::Bomb);
    let crowd = [(4, 6), (6, 5), (7, 8)].map(|(x, y)| scene.dummy(x, y));
    set_off(&mut scene, Command { aim: EAST * 5.0, ..Command::default() });
    scene.run(1.5);
    assert_eq!(crowd.map(|id| scene.damage_to(id)), [1.5 * Weapon::PAINT_BOMB.damage; 3]);
    let player = &scene.tanks[scene.player()];
    assert_eq!((player.health, player.special.share()), (100.0, 0.0));
    assert_eq!(scene.paint.owner_at(vec2(5.5, 8.5)), Some(Side::Ours));
}

#[test]
fn the_storm_rains_on_the_tanks_under_its_cloud_and_then_stops() {
    let mut scene = charged(Special::Storm);
    let [under, beyond] = [5, 12].map(|x| scene.dummy(x, 6));
    set_off(&mut scene, Command::default());
    scene.run(5.5);
    assert!(scene.damage_to(under) > 80.0 && scene.damage_to(beyond) == 0.0);
    assert!(scene.bombs.is_empty() && scene.tanks[scene.player()].special.active().is_none());
}

#[test]
fn the_riptide_surfs_over_bare_floor_and_smashes_what_it_meets() {
    let mut scene = charged(Special::Riptide);
    let (player, dummy) = (scene.player(), scene.dummy(12, 6));
    set_off(&mut scene, driving(EAST));
    scene.run(1.0);
    assert!(scene.position(player).x > 8.0 && scene.tanks[player].is_under_shots());
    assert_eq!(scene.paint.owner_at(vec2(5.0, 6.5)), Some(Side::Ours));
    scene.run(0.6);
    assert!(scene.damage_to(dummy) >= 45.0);
}
