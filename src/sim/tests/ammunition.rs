//! Paint as ammunition and as a repair, and the floor as something that both sides take.

use super::{EAST, Scene, WEST, assert_near, is};
use crate::catalog::{Model, Weapon, rules};
use crate::geom::vec2;
use crate::sim::{Command, Side};

const LANE: &str = "X............. P............. ..............";

fn holding(fire: bool, paint: bool) -> Command {
    Command { fire, paint, aim: EAST * 7.0, ..Command::default() }
}

fn on_paint() -> Scene {
    let mut scene = Scene::new(LANE);
    scene.paint_ground(Side::Ours, vec2(0.5, 1.5), 1.5);
    scene
}

#[test]
fn every_weapon_draws_on_the_one_tank_and_a_shell_costs_what_a_paint_shot_does() {
    assert_eq!(Weapon::CANNON.cost, Weapon::PAINT.cost);
    for weapon in Weapon::ALL.into_iter().filter(|weapon| weapon.ware.is_some()) {
        let mut scene = Scene::new(LANE);
        scene.fire(scene.player(), weapon, EAST * 7.0);
        let spent = rules::PAINT_CAPACITY - scene.tanks[scene.player()].paint;
        assert!(spent >= 1.0 && spent == weapon.cost, "{}", weapon.id);
    }
}

#[test]
fn the_tank_refills_nine_times_as_fast_on_its_own_paint_and_never_stops() {
    let [own, bare, theirs] = [Some(Side::Ours), None, Some(Side::Theirs)].map(|ground| {
        let mut scene = Scene::new(LANE);
        ground.into_iter().for_each(|side| scene.paint_ground(side, vec2(0.5, 1.5), 1.5));
        let player = scene.player();
        scene.tanks[player].paint = 0.0;
        scene.run(2.0);
        scene.tanks[player].paint
    });
    assert_near(own / bare, 9.0, 0.1);
    assert!(bare > 0.99 && theirs == bare);
}

#[test]
fn a_dry_gun_clicks_and_then_fires_again_by_itself() {
    let mut scene = Scene::new(LANE);
    let player = scene.player();
    scene.tanks[player].paint = 0.0;
    scene.order(player, holding(true, false));
    scene.run(1.0);
    assert_eq!((scene.count(is!(Fired)), scene.count(is!(OutOfPaint))), (0, 4));
    scene.wait_for(is!(Fired), 1.1);
}

#[test]
fn holding_both_triggers_starves_the_cannon_that_its_own_paint_would_feed() {
    let [alone, with_paint] = [false, true].map(|paints| {
        let mut scene = on_paint();
        scene.order(scene.player(), holding(true, paints));
        scene.run(3.0);
        scene.log.clear();
        scene.run(10.0);
        scene.fired(Weapon::CANNON)
    });
    assert!(alone >= 22 && with_paint <= alone * 6 / 10, "{alone} against {with_paint}");
}

#[test]
fn its_own_paint_mends_a_player_by_two_a_second_and_no_enemy() {
    let mut scene = on_paint();
    let (player, dummy) = (scene.player(), scene.dummy(9, 1));
    scene.paint_ground(Side::Theirs, vec2(9.5, 1.5), 1.5);
    scene.strike(player, 15.0);
    scene.strike(dummy, 60.0);
    scene.run(5.0);
    assert_near(scene.tanks[player].health, 95.0, 0.05);
    scene.run(5.0);
    assert_eq!([player, dummy].map(|id| scene.tanks[id].health), [100.0, 100.0]);
}

#[test]
fn a_clean_enemy_takes_three_fifths_of_a_hit_and_a_coated_one_half_as_much_again() {
    let [clean, coated] = [false, true].map(|is_coated| {
        let mut scene = Scene::new(LANE);
        let dummy = scene.dummy(4, 1);
        if is_coated {
            scene.coat(dummy);
        }
        scene.fire(scene.player(), Weapon::CANNON, EAST);
        scene.run(0.6);
        scene.damage_to(dummy)
    });
    assert_eq!([clean, coated], [12.0, 30.0]);
}

#[test]
fn an_enemys_shell_splashes_where_it_ends_and_does_not_coat() {
    let mut scene = on_paint();
    let grunt = scene.enemy(Model::Grunt, 6, 1);
    scene.fire(grunt, Weapon::CANNON, WEST);
    scene.wait_for(is!(Hurt), 1.0);
    assert_eq!(scene.paint.owner_at(vec2(0.5, 1.5)), Some(Side::Theirs));
    assert!(scene.tanks[scene.player()].coat.is_none());
}
