//! Tanks that are puzzles: what opens each, what does not, and the floods that go with them.

use super::{EAST, Scene, WEST, is};
use crate::catalog::{Model, Weapon};
use crate::geom::{Cell, Vec2, vec2};
use crate::sim::paint::tides::Tide;
use crate::sim::{Command, Flame, Pane, Side, TankId};

/// The boss is `B`. The player is twelve tiles west of it, two from the wall.
const HALL: &str = "X............... ..v............. ..............w. ..P....M......B.
                    ................ ..u............. ................";
const LEGEND: &str = "legend { B = tank boss facing west\n M = mirror\n";

fn arena(map: &str, entries: &str, kind: &str, rest: &str) -> (Scene, TankId) {
    let parts = format!("{LEGEND}{entries} }} kind boss : roller {{ pave no {kind} }} {rest}");
    let mut scene = Scene::with(map, &parts);
    // Long enough for the paint that it throws as it enters to settle.
    scene.run(2.7);
    let boss = scene.first_enemy();
    (scene, boss)
}

fn hall(kind: &str) -> (Scene, TankId) {
    arena(HALL, "v = floor\n u = floor\n w = area wing", kind, "")
}

fn paint_all(scene: &mut Scene) {
    scene.paint_ground(Side::Ours, vec2(8.0, 3.5), 10.0);
}

#[test]
fn nothing_hurts_or_coats_a_puzzle_until_it_is_laid_open() {
    let (mut scene, boss) = hall("weakness skid");
    scene.move_tank(scene.player(), vec2(9.5, 3.5));
    for weapon in [Weapon::PAINT, Weapon::CANNON, Weapon::LASER, Weapon::ROCKETS, Weapon::BUCKET] {
        scene.fire(scene.player(), weapon, EAST * 5.0);
        scene.run(0.8);
    }
    assert!(scene.tanks[boss].is_shut());
    assert_eq!((scene.damage_to(boss), scene.count(is!(Blocked))), (0.0, 2));
}

#[test]
fn a_skid_opens_only_after_enough_paint_and_only_against_a_wall() {
    let opens = |from: f32, puddle: f32| {
        let (mut scene, boss) = hall("weakness skid");
        scene.move_tank(scene.player(), vec2(0.5, 0.5));
        scene.move_tank(boss, vec2(from, 3.5));
        scene.paint_ground(Side::Ours, vec2(from - 4.0, 3.5), puddle);
        scene.order(boss, Command { charge: true, aim: WEST, ..Command::default() });
        scene.run(2.8);
        scene.tanks[boss].is_laid_open()
    };
    assert_eq!([opens(9.5, 1.2), opens(9.5, 0.5), opens(14.5, 1.2)], [true, false, false]);
}

#[test]
fn a_painted_mirror_returns_a_beam_and_must_then_cool() {
    let (mut scene, boss) = hall("weakness mirrors  weapon laser  stun 1");
    let (player, mirror) = (scene.player(), vec2(7.5, 3.5));
    scene.move_tank(player, vec2(5.5, 3.5));
    let pane = |scene: &Scene| scene.mirrors().next().unwrap().1;
    assert_eq!(pane(&scene), Pane::Dull);

    scene.paint_ground(Side::Ours, mirror, 0.8);
    scene.fire(boss, Weapon::LASER, WEST);
    assert!(scene.tanks[boss].is_laid_open() && scene.damage_to(boss) > 0.0);
    assert_eq!(scene.damage_to(player), 0.0);

    scene.run(2.0);
    scene.paint_ground(Side::Ours, mirror, 0.8);
    assert!(matches!(pane(&scene), Pane::Hot(_)));
    scene.fire(boss, Weapon::LASER, WEST);
    assert!(scene.tanks[boss].is_shut() && scene.damage_to(player) > 0.0);
}

#[test]
fn vents_bomb_the_player_and_must_all_be_out_at_once() {
    let vents = "v = vent for 2\n u = vent for 2\n w = vent later";
    let (mut scene, boss) = arena(HALL, vents, "weakness vents", "when time 99 { open later }");
    let (north, south) = (vec2(2.5, 1.5), vec2(2.5, 5.5));
    assert_eq!((scene.fixtures.vents.burning().count(), scene.count(is!(VentFired))), (2, 1));

    for vent in [north, south] {
        scene.paint_ground(Side::Ours, vent, 0.5);
        scene.run(2.1);
    }
    assert!(scene.tanks[boss].is_shut());
    [north, south].into_iter().for_each(|vent| scene.paint_ground(Side::Ours, vent, 0.5));
    scene.wait_for(is!(LaidOpen), 0.2);
    scene.step();
    assert!(scene.fixtures.vents.iter().all(|(_, flame)| flame == Flame::Cold));
    scene.wait_for(is!(VentLit), 4.1);
}

#[test]
fn a_swimmer_is_beached_by_a_cut_right_across_its_channel_and_digs_a_new_one() {
    let map = HALL.replace("..P....M", "~.P....M");
    let (mut scene, boss) = arena(&map, "v = floor\n u = floor\n w = floor", "weakness beach", "");
    assert_eq!(scene.tanks[boss].hatch.lifeline[0].centre().distance(vec2(0.5, 3.5)), 1.0);

    scene.paint_ground(Side::Ours, vec2(8.5, 3.5), 0.7);
    scene.run(1.0);
    let lifeline = &scene.tanks[boss].hatch.lifeline;
    assert!(!lifeline.is_empty() && !lifeline.contains(&Cell::new(8, 3)), "it goes round");

    (0..7u8).for_each(|y| scene.paint_ground(Side::Ours, vec2(8.5, f32::from(y) + 0.5), 0.8));
    scene.wait_for(is!(LaidOpen), 0.7);
    scene.run(8.0);
    assert!(scene.tanks[boss].is_shut() && !scene.tanks[boss].hatch.lifeline.is_empty());
}

#[test]
fn holding_more_floor_opens_a_tank_which_then_floods_itself_back_into_the_lead() {
    let (mut scene, boss) = hall("weakness floor  stun 2");
    scene.paint_ground(Side::Ours, vec2(2.5, 3.5), 2.0);
    scene.run(1.0);
    assert!(scene.tanks[boss].is_shut());

    paint_all(&mut scene);
    scene.wait_for(is!(LaidOpen), 0.2);
    scene.order(boss, Command { drive: WEST, fire: true, aim: WEST, ..Command::default() });
    scene.run(1.9);
    assert_eq!((scene.position(boss), scene.count(is!(Fired))), (vec2(14.5, 3.5), 0));

    scene.order(boss, Command::default());
    scene.run(4.0);
    assert!(scene.tanks[boss].is_shut());
    assert!((0.15..0.36).contains(&scene.tanks[boss].hatch.rivals_share));
}

#[test]
fn a_new_phase_shuts_the_hatch() {
    let (mut scene, boss) = hall("health 1000  weakness floor  phase 50% { speed 1 }");
    paint_all(&mut scene);
    scene.wait_for(is!(LaidOpen), 0.2);
    (0..3).for_each(|_| scene.strike(boss, 200.0));
    assert_eq!((scene.tanks[boss].health, scene.tanks[boss].is_shut()), (400.0, true));
}

#[test]
fn a_puzzle_boss_floods_the_floor_as_it_falls_and_wrecks_its_escort() {
    let (mut scene, boss) = hall("weakness floor");
    scene.enemy(Model::Heavy, 6, 0);
    paint_all(&mut scene);
    scene.wait_for(is!(LaidOpen), 0.2);
    scene.paint_ground(Side::Theirs, vec2(8.0, 3.5), 10.0);
    scene.strike(boss, 1e6);
    scene.run(1.5);
    assert!(scene.paint.coverage() > 70.0);
    assert_eq!((scene.kills(), scene.damage_to(scene.player())), (2, 0.0));
}

#[test]
fn a_flood_covers_its_area_or_all_of_the_floor() {
    let parts = "legend { a = area a } when start { flood ours a  wait 3  flood ours all }";
    let mut scene = Scene::with("aaa........... aaa.....P....X", parts);
    scene.run(2.0);
    let is_ours = |at: Vec2| scene.paint.owner_of(Cell::containing(at)) == Some(Side::Ours);
    assert_eq!([0.5, 2.5, 6.5].map(|x| is_ours(vec2(x, 1.5))), [true, true, false]);
    scene.run(2.0);
    assert_eq!(scene.paint.coverage(), 100.0);
}

#[test]
fn floods_beyond_those_that_run_at_once_wait_their_turn() {
    let names = "adefhijlmnoq";
    let legend = String::from_iter(names.chars().map(|it| format!("{it} = area {it}\n")));
    let floods = String::from_iter(names.chars().map(|it| format!("flood ours {it} ")));
    let row = String::from_iter(names.chars().map(|it| format!("{it}....")));
    let parts = format!("legend {{ {legend} }} when start {{ {floods} }}");
    let mut scene = Scene::with(&format!("{row}PX"), &parts);
    scene.run(1.0);
    assert!((0..12).all(|area| scene.paint.owner_of(Cell::new(5 * area, 0)) == Some(Side::Ours)));
}

#[test]
fn a_bosss_flood_does_not_wait_behind_a_triggers() {
    let floods = "flood theirs all ".repeat(100);
    let mut scene =
        Scene::with(&format!("P{}X", ".".repeat(200)), &format!("when start {{ {floods} }}"));
    scene.step();
    Tide::new(Side::Ours, vec2(5.5, 0.5), 2.0).start(&mut scene);
    scene.run(0.5);
    assert_eq!(scene.paint.owner_of(Cell::new(5, 0)), Some(Side::Ours));
}

#[test]
fn every_tank_of_a_crowd_that_needs_water_is_stranded_in_its_turn() {
    let parts = "legend { f = tank fish } kind fish : grunt { weakness beach  stun 30 }";
    let mut scene = Scene::with(&format!("~#P{}X", ".f".repeat(14)), parts);
    scene.run_until(10.0, |scene| scene.count(is!(LaidOpen)) == 14);
}

#[test]
fn a_sidearm_takes_turns_with_the_weapon() {
    let parts = "legend { g = tank gunner } kind gunner : grunt { sidearm spread  damage 0 }";
    let mut scene = Scene::with("P...g X....", parts);
    scene.brains = true;
    scene.run_until(20.0, |scene| scene.count(is!(Fired)) == 4);
    assert_eq!([Weapon::CANNON, Weapon::SPREAD].map(|it| scene.fired(it)), [2, 2]);
}
