//! What paint does: it speeds tanks up, shows what is hidden, and weakens armour.

use std::f32::consts::PI;

use super::{EAST, Scene, WEST, assert_near, driving};
use crate::catalog::{Model, Weapon};
use crate::geom::{Cell, vec2};
use crate::sim::tests::is;
use crate::sim::{Command, EventKind, Side};

const LANES: &str = "P............. .............. .............X";

#[test]
fn a_tank_is_faster_on_its_own_paint_and_slower_on_the_other_sides() {
    for (paint, ours, theirs) in
        [(None, 1.0, 1.0), (Some(Side::Ours), 1.35, 0.65), (Some(Side::Theirs), 0.65, 1.35)]
    {
        let mut scene = Scene::new(LANES);
        let (player, enemy) = (scene.player(), scene.dummy(0, 2));
        if let Some(side) = paint {
            scene.paint_ground(side, vec2(4.0, 1.0), 9.0);
        }
        scene.order(player, driving(EAST));
        scene.order(enemy, driving(EAST));
        scene.run(1.0);
        assert_near(scene.tanks[player].velocity.x, 3.5 * ours, 0.01);
        assert_near(scene.tanks[enemy].velocity.x, 2.0 * theirs, 0.01);
    }
}

#[test]
fn paint_lands_where_it_is_aimed_up_to_its_range() {
    for (aim, lands) in [(2.0, 2.0), (5.0, 5.0), (40.0, 7.5)] {
        let mut scene = Scene::new("X............. P............. ..............");
        scene.fire(scene.player(), Weapon::PAINT, EAST * aim);
        scene.wait_for(is!(Splat), 1.0);
        assert_near(scene.events()[0].at.x - 0.5, lands, lands * 0.09);
    }
}

#[test]
fn the_grid_is_filled_from_the_blobs_of_the_splat_and_the_later_paint_wins() {
    let mut scene = Scene::new(LANES);
    scene.paint_ground(Side::Theirs, vec2(7.0, 1.0), 9.0);
    scene.fire(scene.player(), Weapon::PAINT, vec2(5.0, 1.0));
    scene.wait_for(is!(Splat), 1.0);
    let EventKind::Splat(splat) = &scene.events()[0].kind else { panic!("{:?}", scene.events()) };
    for (spot, &owner) in scene.paint.spots().iter() {
        let centre = spot.centre() / crate::sim::paint::SPOTS as f32;
        let is_wet = splat.blobs().any(|blob| blob.centre.distance(centre) <= blob.radius);
        assert_eq!(owner, Some(if is_wet { Side::Ours } else { Side::Theirs }), "{spot:?}");
    }
}

#[test]
fn coverage_counts_the_floor_that_the_player_can_reach() {
    let mut scene = Scene::new("P.%.X~..");
    scene.paint_ground(Side::Ours, vec2(0.0, 0.5), 2.1);
    assert_eq!(scene.paint.coverage(), 50.0);
    scene.paint_ground(Side::Ours, vec2(0.0, 0.5), 20.0);
    assert_eq!(scene.paint.coverage(), 100.0);
    scene.paint_ground(Side::Theirs, Cell::new(4, 0).centre(), 0.6);
    assert_eq!(scene.paint.coverage(), 75.0);
}

#[test]
fn a_coated_tank_turns_its_turret_slowly_and_takes_more_damage_until_it_dries() {
    let mut scene = Scene::new(LANES);
    let dummy = scene.dummy(4, 0);
    let turn_and_damage = |scene: &mut Scene| {
        scene.tanks[dummy].pose.turret = 0.0;
        scene.order(dummy, Command { aim: vec2(-1.0, 0.1), ..Command::default() });
        scene.run(1.0);
        let before = scene.damage_to(dummy);
        scene.strike(dummy, 10.0);
        ((scene.tanks[dummy].pose.turret * 180.0 / PI).round(), scene.damage_to(dummy) - before)
    };
    scene.fire(scene.player(), Weapon::PAINT, EAST * 7.0);
    scene.wait_for(is!(Coated), 1.0);
    assert_eq!(turn_and_damage(&mut scene), (28.0, 15.0));
    scene.run(3.1);
    assert_eq!(turn_and_damage(&mut scene), (80.0, 10.0));
}

#[test]
fn paint_flies_past_friends_and_coats_the_other_side_without_hurting() {
    let mut scene = Scene::new(LANES);
    let (painter, friend) = (scene.enemy(Model::Painter, 5, 0), scene.enemy(Model::Grunt, 3, 0));
    scene.fire(painter, Weapon::PAINT, WEST * 7.0);
    scene.wait_for(is!(Coated), 1.0);
    assert!(scene.tanks[scene.player()].coat.is_some() && scene.tanks[friend].coat.is_none());
    assert_eq!(scene.count(is!(Hurt)), 0);
}

#[test]
fn paint_ruins_a_cloak_for_good() {
    let mut scene = Scene::new(LANES);
    let ghost = scene.enemy(Model::Ghost, 4, 0);
    scene.strike(ghost, 1.0);
    assert!(scene.tanks[ghost].is_cloaked());
    scene.fire(scene.player(), Weapon::PAINT, EAST * 4.0);
    scene.run(6.0);
    assert!(scene.tanks[ghost].coat.is_none() && !scene.tanks[ghost].is_cloaked());
}

#[test]
fn paint_shows_a_buried_mine() {
    let mut scene = Scene::new(LANES);
    let miner = scene.enemy(Model::Miner, 4, 0);
    scene.fire(miner, Weapon::MINES, EAST);
    scene.order(miner, driving(EAST));
    let is_buried = |scene: &Scene| scene.mines.values().next().unwrap().is_hidden_from(Side::Ours);
    assert!(!is_buried(&scene));
    scene.run(1.0);
    assert!(is_buried(&scene));
    scene.fire(scene.player(), Weapon::PAINT, EAST * 4.0);
    scene.run(1.0);
    assert!(!is_buried(&scene));
}
