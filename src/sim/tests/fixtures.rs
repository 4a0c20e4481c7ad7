//! Doors, keys, buttons, plates, sockets, pumps, belts, grates and teleporters.

use super::{EAST, Scene, WEST, assert_near, driving, is};
use crate::catalog::{Model, Tile, Weapon};
use crate::geom::{Cell, Vec2, vec2};
use crate::level::SwitchId;
use crate::sim::{Command, Side};

/// A scene whose legend has `;` between its entries.
pub(super) fn scene(legend: &str, map: &str, parts: &str) -> Scene {
    Scene::with(map, &format!("legend {{\n{}\n}} {parts}", legend.replace("; ", "\n")))
}

pub(super) fn is_on(scene: &Scene) -> bool {
    scene.fixtures.switches[SwitchId(0)].is_on
}

fn drive(scene: &mut Scene, way: Vec2, seconds: f32) {
    scene.order(scene.player(), driving(way));
    scene.run(seconds);
    scene.order(scene.player(), Command::default());
}

fn x(scene: &Scene) -> f32 {
    scene.position(scene.player()).x
}

#[test]
fn a_key_opens_its_door_and_shuts_a_reversed_one() {
    let mut scene = scene("D = door a; R = door a reversed; k = key a", "k.P.D.R.X", "");
    drive(&mut scene, EAST, 2.0);
    assert_near(x(&scene), 3.6, 0.05);
    drive(&mut scene, WEST, 1.5);
    drive(&mut scene, EAST, 3.0);
    assert_near(x(&scene), 5.6, 0.05);
}

#[test]
fn a_shut_door_turns_shells_as_steel_does() {
    let mut scene = scene("D = door a; k = key a", "k.P..D.X", "");
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.wait_for(is!(Bounced), 1.0);
}

#[test]
fn a_door_never_shuts_on_a_tank_or_a_prop() {
    let parts = "when start { open a  wait 1  close a }";
    let mut scene = scene("D = door a", "PD....X", parts);
    scene.run(0.1);
    scene.move_tank(scene.player(), vec2(2.3, 0.5));
    scene.run(2.0);
    assert_eq!((is_on(&scene), scene.terrain.tile(Cell::new(1, 0))), (false, Tile::OpenDoor));
    drive(&mut scene, EAST, 0.3);
    assert_eq!(scene.terrain.tile(Cell::new(1, 0)), Tile::ShutDoor);

    let mut scene = self::scene(
        "D = door a; > = belt east",
        "Pc>D# X....",
        "when start { open a  wait 3  close a }",
    );
    drive(&mut scene, EAST, 0.3);
    scene.run(4.0);
    assert_eq!((is_on(&scene), scene.terrain.tile(Cell::new(3, 0))), (false, Tile::OpenDoor));
}

#[test]
fn any_flat_shot_of_a_players_presses_a_button_and_nothing_else_does() {
    let presses = |weapon: Weapon, by_an_enemy: bool| {
        let mut scene = scene("o = button a", "P...o X....", "goal on a");
        let tank = if by_an_enemy { scene.dummy(1, 0) } else { scene.player() };
        scene.fire(tank, weapon, EAST * 4.0);
        scene.run(1.5);
        assert_eq!(scene.count(is!(Bounced)), 0);
        is_on(&scene)
    };
    for weapon in [Weapon::CANNON, Weapon::LASER, Weapon::ROCKETS, Weapon::PAINT] {
        assert!(presses(weapon, false), "{}", weapon.id);
    }
    assert!(!presses(Weapon::BUCKET, false) && !presses(Weapon::CANNON, true));
}

#[test]
fn a_timed_button_runs_out_and_can_be_pressed_again() {
    let mut scene = scene("o = button a for 2; D = door a", "oP.DX", "");
    for _ in 0..2 {
        scene.fire(scene.player(), Weapon::CANNON, WEST);
        scene.run(1.9);
        assert!(is_on(&scene));
        scene.run(0.3);
        assert!(!is_on(&scene));
    }
}

#[test]
fn a_plate_is_down_under_a_tank_or_a_crate() {
    let mut scene = scene("p = plate a; D = door a", "P.c.p...DX", "");
    scene.order(scene.player(), driving(EAST * 0.5));
    scene.wait_for(is!(PlateMoved), 3.0);
    drive(&mut scene, WEST, 2.0);
    assert!(is_on(&scene));
    assert_near(scene.props.values().next().unwrap().position.x, 4.5, 0.1);

    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.run(1.0);
    assert!(!is_on(&scene));
    scene.dummy(4, 0);
    scene.run(0.1);
    assert!(is_on(&scene));
}

#[test]
fn on_a_map_with_plates_a_broken_crate_comes_back_empty() {
    let mut scene = scene("p = plate a; D = door a", "P....c.pDX", "");
    for _ in 0..2 {
        scene.fire(scene.player(), Weapon::CANNON, EAST);
        scene.wait_for(is!(CrateReturned), 7.0);
    }
    assert_eq!(scene.pickups.len() as u32 + scene.coins(), crate::catalog::rules::CRATE_COINS);
}

#[test]
fn sockets_are_on_only_while_the_players_paint_joins_them() {
    let mut scene = scene("s = socket a; D = door a", "s.....s P....DX", "");
    let paint = |scene: &mut Scene, side, x: u8| {
        scene.paint_ground(side, vec2(f32::from(x) + 0.5, 0.5), 0.6);
        scene.run(0.2);
        is_on(scene)
    };
    let states = [0, 6, 1, 2, 4, 5, 3].map(|x| paint(&mut scene, Side::Ours, x));
    assert_eq!(states, [false, false, false, false, false, false, true]);
    assert!(!paint(&mut scene, Side::Theirs, 3));
}

#[test]
fn a_grate_holds_no_paint_and_does_not_count_as_floor() {
    let mut scene = scene(": = grate", "P::X", "");
    scene.paint_ground(Side::Ours, vec2(2.0, 0.5), 3.0);
    assert_eq!((scene.paint.owner_at(vec2(1.5, 0.5)), scene.paint.coverage()), (None, 100.0));
}

#[test]
fn floor_can_start_painted() {
    let scene = scene("o = paint ours; t = paint theirs", "Po.tX", "");
    let owners = [1, 2, 3].map(|x| scene.paint.owner_of(Cell::new(x, 0)));
    assert_eq!(owners, [Some(Side::Ours), None, Some(Side::Theirs)]);
}

#[test]
fn a_pump_sprays_for_whoever_painted_it_last_and_its_switch_needs_them_all() {
    let mut scene = scene("u = pump a; D = door a", "P...u.u...DX ............", "");
    let around = |scene: &Scene| scene.paint.owner_at(vec2(5.5, 0.5));
    scene.run(8.0);
    assert_eq!(around(&scene), Some(Side::Theirs));
    let mut take = |side, x| {
        scene.paint_ground(side, vec2(x, 0.5), 0.3);
        scene.run(12.0);
        (is_on(&scene), around(&scene))
    };
    assert!(!take(Side::Ours, 4.5).0);
    assert_eq!(take(Side::Ours, 6.5), (true, Some(Side::Ours)));
    assert!(!take(Side::Theirs, 4.5).0);
}

#[test]
fn a_belt_carries_tanks_and_props_round_a_corner_and_can_be_driven_against() {
    let mut scene = scene("> = belt east; v = belt south", "Pc>>>v. .....v. X......", "");
    drive(&mut scene, EAST, 0.7);
    scene.run(5.0);
    let prop = scene.props.values().next().unwrap().position;
    assert_eq!(
        (Cell::containing(prop), Cell::containing(scene.position(scene.player())).x),
        (Cell::new(5, 2), 5)
    );

    let mut scene = self::scene("< = belt west", "P<<<<..X", "goal survive 99");
    drive(&mut scene, EAST, 4.0);
    assert!(x(&scene) > 5.0);
}

#[test]
fn a_teleporter_takes_a_tank_once_each_time_that_it_drives_on() {
    let mut scene = scene("T = teleport a", "P.T#T..X", "goal survive 99");
    scene.order(scene.player(), driving(EAST * 0.3));
    scene.wait_for(is!(Teleported), 3.0);
    drive(&mut scene, Vec2::ZERO, 2.0);
    assert_near(x(&scene), 4.6, 0.2);
    drive(&mut scene, EAST, 0.4);
    drive(&mut scene, WEST, 2.0);
    assert!(x(&scene) < 2.0 && scene.count(is!(Teleported)) == 2);
}

#[test]
fn shells_and_beams_go_through_a_teleporter() {
    for weapon in [Weapon::CANNON, Weapon::LASER] {
        let mut scene = scene("T = teleport a", "P.T..X ###### .T....", "");
        let (behind, beyond) = (scene.dummy(4, 0), scene.dummy(4, 2));
        scene.step();
        scene.fire(scene.player(), weapon, EAST);
        scene.run(1.0);
        assert!(scene.damage_to(beyond) > 0.0 && scene.damage_to(behind) == 0.0, "{}", weapon.id);
    }
}

#[test]
fn enemies_find_their_way_through_teleporters_doors_and_belts() {
    for (legend, map, parts) in [
        ("T = teleport a", "P..T.#.T...... X....#........", ""),
        ("D = door a", "P....#........ X....D........", "when time 3 { open a }"),
        ("> = belt east", "P..>>>>>>>>... ...########... X.............", ""),
    ] {
        let mut scene = scene(legend, map, &format!("goal survive 99 {parts}"));
        let bomber =
            scene.enemy_of(crate::catalog::Kind { speed: 1.5, ..Model::Bomber.kind() }, 13, 0);
        scene.brains = true;
        scene.run_until(16.0, |scene| scene.position(bomber).x < 3.0);
    }
}

#[test]
fn a_pickup_gives_its_weapon_to_a_player_who_has_none() {
    let parts = "weapon hail : spread { count 9 } player { weapons none  health 60 }";
    let mut scene = scene("w = pickup hail", "Pw........X", parts);
    let trigger = Command { fire: true, paint: true, aim: EAST, ..Command::default() };
    scene.order(scene.player(), trigger);
    scene.run(0.5);
    assert_eq!((scene.count(is!(Fired)), scene.tanks[scene.player()].health), (0, 60.0));
    scene.order(scene.player(), Command { drive: EAST, ..trigger });
    scene.wait_for(is!(Fired), 1.0);
    assert_eq!(scene.tanks[scene.player()].weapon.count, 9);
}

#[test]
fn a_homing_weapon_turns_toward_a_clean_tank() {
    let mut scene = Scene::with(
        "P........ ......... X........",
        "weapon w : cannon { homing yes } player { weapons w }",
    );
    let (player, target) = (scene.player(), scene.dummy(6, 2));
    scene.fire(player, scene.tanks[player].weapon, vec2(6.0, 0.9));
    scene.run(1.0);
    assert!(scene.damage_to(target) > 0.0);
}
