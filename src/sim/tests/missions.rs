//! Placed tanks, allies, bases, triggers and the goals that use them.

use super::fixtures::{is_on, scene};
use super::{EAST, Scene, WEST, assert_near, driving, is};
use crate::catalog::{Model, Weapon, rules};
use crate::geom::vec2;
use crate::sim::{Edit, EventKind, Loss, Origin, Outcome, Side, TankId};

fn lines(scene: &Scene) -> Vec<&str> {
    let said = scene.log.iter().filter_map(|event| match &event.kind {
        EventKind::Said { line } => Some(&**line),
        _ => None,
    });
    said.collect()
}

fn ally(scene: &Scene) -> TankId {
    scene.tanks.iter().find(|(_, tank)| tank.side == Side::Ours && tank.has_brain()).unwrap().0
}

/// A player who stands still for long is shelled.
fn sheltered(mut scene: Scene) -> Scene {
    scene.edit(Edit::SetInvincible(true));
    scene
}

fn thinking(scene: Scene) -> Scene {
    let mut scene = sheltered(scene);
    scene.brains = true;
    scene
}

#[test]
fn a_sleeper_wakes_when_it_sees_a_player_through_glass_but_not_through_brick() {
    let wakes = |map| {
        let mut scene = thinking(scene("s = tank grunt asleep", map, ""));
        scene.run(3.0);
        assert_eq!(scene.count(is!(Woke)) > 0, !scene.tanks[scene.first_enemy()].duty.is_asleep());
        scene.count(is!(Woke)) > 0
    };
    assert_eq!(
        ["XP...s", "XP.g.s", "XP.%.s", "XP.........s"].map(wakes),
        [true, true, false, false]
    );
}

#[test]
fn a_sleeper_keeps_its_facing_and_wakes_when_it_is_hit() {
    let mut scene = thinking(scene("s = tank hive asleep facing south", "XP........s", ""));
    scene.run(10.0);
    assert_near(scene.tanks[scene.first_enemy()].pose.turret, std::f32::consts::FRAC_PI_2, 1e-3);
    assert_eq!(scene.enemies().count(), 1);
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.wait_for(is!(Woke), 2.0);
}

#[test]
fn a_patrol_goes_its_round_until_it_sees_a_player() {
    let legend = "g = tank grunt patrol a b; a = area a; b = area b";
    let mut scene = thinking(scene(legend, "PX%%%%%%% %%%%%%%%% a...g...b", ""));
    let guard = scene.first_enemy();
    for is_there in [|x| x < 1.0, |x| x > 8.0, |x| x < 1.0] {
        scene.run_until(10.0, |scene| is_there(scene.position(guard).x));
    }
    assert_eq!(scene.count(is!(Fired)), 0);
    scene.move_tank(scene.player(), vec2(6.5, 2.5));
    scene.wait_for(is!(Fired), 5.0);
}

#[test]
fn waves_do_not_wait_for_a_placed_tank_but_the_portal_does_and_it_is_never_airlifted() {
    let mut scene = sheltered(scene("t = tank grunt", "P..0.X~~t", "tank{0 0} | tank{0 0}"));
    for _ in 0..2 {
        scene.run(2.0);
        let (id, _) = scene.enemies().find(|(_, tank)| tank.origin == Origin::Wave).unwrap();
        scene.strike(id, 1e6);
    }
    scene.run(40.0);
    assert!(scene.waves.are_cleared() && !scene.portal_open() && scene.waves.airlifts() == 0);
    scene.destroy_enemies();
    scene.wait_for(is!(PortalOpened), 0.1);
}

#[test]
fn a_tank_of_speed_0_is_not_shoved_and_is_airlifted_only_from_beyond_the_cannons_reach() {
    let post = "kind post : grunt { speed 0  weapon none } tank{post 0}";
    let mut scene = Scene::with("P..0.X", post);
    scene.run(2.0);
    scene.order(scene.player(), driving(EAST));
    scene.run(5.0);
    assert_eq!(scene.position(scene.first_enemy()), vec2(3.5, 0.5));

    let airlifts = |map, setting| {
        let mut scene = Scene::with(map, &format!("{post} {setting}"));
        scene.run(40.0);
        scene.waves.airlifts()
    };
    let far = "XP..~~~~~~~~~~~~0";
    assert_eq!(
        [airlifts("XP..~~~0", ""), airlifts(far, ""), airlifts(far, "airlift no")],
        [0, 1, 0]
    );
}

#[test]
fn a_marooned_boss_with_nowhere_to_land_is_taken_away() {
    let sea = "~".repeat(14);
    let mut scene =
        sheltered(Scene::with(&format!("P{sea}... X{sea}.0. .{sea}..."), "tank{roller 0}"));
    scene.wait_for(is!(PortalOpened), 40.0);
    assert_eq!((scene.waves.airlifts(), scene.kills()), (1, 0));
}

#[test]
fn a_wave_keeps_to_its_cap_on_live_tanks_and_spawn_any_uses_every_spawn_point() {
    let mut scene =
        sheltered(Scene::with("P..0.1.2.X", "wave { interval 0  most 2  30 * tank{0 any} }"));
    let mut columns = std::collections::BTreeSet::new();
    for _ in 0..15 {
        scene.run(3.5);
        assert_eq!(scene.enemies().count(), 2);
        columns.extend(scene.enemies().map(|(_, tank)| tank.position().x as u8));
        scene.destroy_enemies();
    }
    assert_eq!(Vec::from_iter(columns), [3, 5, 7]);
}

#[test]
fn each_event_sets_its_trigger_off_once() {
    let triggers = [
        "start",
        "time 2",
        "enter in",
        "on a",
        "off a",
        "chief below 50%",
        "destroyed chief",
        "cleared 1",
        "painted 90%",
    ];
    let parts =
        String::from_iter(triggers.map(|event| format!("when {event} {{ say \"{event}\" }}\n")));
    let legend = "i = area in; p = plate a; t = tank heavy named chief";
    let mut scene = scene(legend, "P.i.p...t.0X", &format!("goal survive 99 tank{{0 0}} {parts}"));
    let chief = scene.first_enemy();
    scene.run(2.1);
    for _ in 0..2 {
        for x in [2.5, 4.5, 0.5] {
            scene.move_tank(scene.player(), vec2(x, 0.5));
            scene.run(0.1);
        }
    }
    for (damage, said) in [(70.0, 5), (20.0, 6), (99.0, 7)] {
        scene.strike(chief, damage);
        scene.run(0.1);
        assert_eq!(lines(&scene).len(), said);
    }
    scene.destroy_enemies();
    scene.run(0.1);
    scene.paint_ground(Side::Ours, vec2(6.0, 0.5), 9.0);
    scene.run(1.0);
    assert_eq!(lines(&scene), triggers);
}

#[test]
fn an_every_trigger_repeats_until_the_portal_opens_and_for_ever_if_it_was_never_shut() {
    for (goal, times) in [("survive 3.5", 3), ("reach", 10)] {
        let mut scene = Scene::with("P..X", &format!("goal {goal} every 1 {{ say \"a\" }}"));
        scene.run(10.1);
        assert_eq!(lines(&scene).len(), times);
    }
}

#[test]
fn the_portal_waits_for_tanks_that_are_sure_to_come() {
    let chain = "when start { open a } when on a { open b } when on b { wait 3  tank{0 0} }";
    for parts in ["when time 3 { tank{0 0} }", chain] {
        let mut scene = Scene::with("P..0X", parts);
        scene.wait_for(is!(Entered), 5.0);
        assert!(!scene.portal_open(), "{parts}");
        scene.destroy_enemies();
        scene.wait_for(is!(PortalOpened), 0.1);
    }
}

#[test]
fn called_tanks_wait_their_turn_when_too_many_are_alive() {
    let map = format!("P{}X {}", ".".repeat(38), vec!["0".repeat(40); 3].join(" "));
    let mut scene = sheltered(Scene::with(&map, "when start { 110 * tank{mite 0} }"));
    scene.run(40.0);
    assert_eq!((scene.enemies().count(), scene.waves.called()), (rules::MOST_CALLED, 10));
    scene.destroy_enemies();
    scene.run(6.0);
    assert_eq!(scene.enemies().count(), 10);
}

#[test]
fn triggers_that_undo_each_other_take_a_tick_a_step() {
    let parts = "goal survive 99 when start { open a } when on a { close a } when off a { open a } every 0.1 { wait 900 }";
    let mut scene = Scene::with("P..X", parts);
    let states = [0; 5].map(|_| (scene.step(), is_on(&scene)).1);
    assert_eq!(states, [false, true, false, true, true]);
}

#[test]
fn only_the_maps_own_coins_count_and_every_goal_must_hold() {
    let mut scene = Scene::with("$...P.c.X", "goal collect all and survive 4");
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.run(5.0);
    assert!(scene.coins() > 0 && !scene.portal_open());
    assert_eq!(scene.count(is!(GoalMet)), 1);
    scene.order(scene.player(), driving(WEST));
    scene.wait_for(is!(PortalOpened), 2.0);
}

#[test]
fn cover_and_destroy_leave_the_other_enemies_be() {
    let mut scene =
        scene("t = tank grunt; k = tank heavy", "Pk.t.X", "goal destroy heavy and cover 50");
    let (heavy, _) = scene.enemies().find(|(_, tank)| tank.kind.name == "heavy").unwrap();
    scene.strike(heavy, 1e6);
    scene.paint_ground(Side::Ours, vec2(2.0, 0.5), 3.0);
    scene.wait_for(is!(PortalOpened), 0.1);
    assert_eq!(scene.enemies().count(), 1);
}

#[test]
fn the_limit_loses_the_level_even_with_the_portal_open() {
    let mut scene = Scene::with("P..X", "goal reach limit 3");
    scene.wait_for(is!(Lost), 3.1);
    assert!(matches!(scene.loss(), Some(Loss::Time)));
    assert_near(scene.seconds(), 3.0, 0.02);
}

#[test]
fn enemies_attack_a_base_and_the_level_is_lost_with_it() {
    let mut scene = thinking(scene(
        "H = base home health 40",
        "PX#........... ....H........0",
        "tank{grunt 0}",
    ));
    scene.wait_for(is!(Lost), 20.0);
    assert!(matches!(scene.loss(), Some(Loss::Base)));
}

#[test]
fn an_ally_with_no_route_follows_the_player_and_fights() {
    let legend = "a = ally heavy; t = tank medic asleep";
    let mut scene =
        thinking(scene(legend, "aP.............#...X ...............%...t", "goal survive 99"));
    let friend = ally(&scene);
    scene.move_tank(scene.player(), vec2(13.5, 0.5));
    scene.run(10.0);
    assert_near(scene.position(friend).x, 10.5, 1.5);
    let foe = scene.enemy(Model::Medic, 6, 1);
    scene.run_until(8.0, |scene| scene.damage_to(foe) > 0.0);
    assert_eq!(scene.damage_to(scene.player()), 0.0);
}

#[test]
fn an_escort_waits_at_a_door_and_opens_the_portal_at_the_end_of_its_route() {
    let legend = "a = ally grunt named cart route m e; m = area m; e = area e; D = door d";
    let map = "a..m.D..e P....#..X";
    let parts = "goal escort cart when time 8 { open d }";
    let mut scene = thinking(scene(legend, map, parts));
    scene.run(7.0);
    assert_near(scene.position(ally(&scene)).x, 4.3, 0.3);
    scene.wait_for(is!(PortalOpened), 5.0);
    scene.strike(ally(&scene), 1e6);
    scene.run(0.1);
    assert_eq!(scene.outcome(), None);

    let mut scene = self::scene(legend, map, parts);
    scene.strike(ally(&scene), 1e6);
    scene.run(0.1);
    assert!(scene.outcome() == Some(Outcome::Lost) && matches!(scene.loss(), Some(Loss::Escort)));
}

#[test]
fn a_phase_changes_a_tank_below_its_share_of_health() {
    let parts = "kind k : grunt { health 100  speed 0  phase 50% { speed 3  weapon spread } phase 20% { reload 9 } }";
    let mut scene = thinking(scene("k = tank k", "XP...........k", parts));
    let id = scene.first_enemy();
    scene.strike(id, 49.0);
    scene.run(1.0);
    assert_eq!((scene.position(id).x, scene.tanks[id].weapon.id), (13.5, "cannon"));
    scene.strike(id, 40.0);
    scene.run(1.0);
    let tank = &scene.tanks[id];
    assert!(tank.position().x < 12.0 && (tank.weapon.id, tank.kind.reload) == ("spread", 9.0));
}

#[test]
fn an_unarmed_boss_still_fires_the_weapons_of_its_later_phases() {
    let mut scene = thinking(Scene::with(
        "P...... .....0. X......",
        "kind b : furnace { weapon none } tank{b 0}",
    ));
    scene.run(6.0);
    assert_eq!(scene.count(is!(Fired)), 0);
    scene.strike(scene.first_enemy(), 1000.0 / rules::BOSS_ARMOUR);
    scene.run(8.0);
    assert!(scene.fired(Weapon::BARRAGE) > 0 && scene.fired(Weapon::SPREAD) > 0);
}

#[test]
fn two_medics_on_opposite_sides_of_a_boss_heal_it_with_one_beam() {
    let map = "P.............. .m.....k.....m. X..............";
    let mut scene = scene("m = tank medic; k = tank prism", map, "");
    let (boss, _) = scene.enemies().find(|(_, tank)| tank.is_boss()).unwrap();
    scene.strike(boss, 1000.0);
    scene.run(0.5);
    assert_eq!(
        scene.enemies().filter(|(_, it)| it.abilities.repair.patient().is_some()).count(),
        1
    );
}

#[test]
fn a_player_who_leaves_and_joins_again_gains_nothing() {
    for (damage, health) in [(40.0, Some(60.0)), (500.0, None)] {
        let mut scene = Scene::with("P....X", "goal survive 99");
        scene.add_player(vec2(2.5, 0.5));
        scene.step();
        scene.strike(scene.players[1].seat.tank().unwrap(), damage);
        scene.edit(Edit::Leave);
        scene.add_player(vec2(2.5, 0.5));
        scene.step();
        assert_eq!(scene.player_tank(1).map(|tank| tank.health.round()), health);
        assert_eq!(scene.players[1].damage_taken, damage);
    }
}
