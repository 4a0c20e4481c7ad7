//! The rules of a turf war.

use super::{EAST, Scene, WEST, assert_near, driving, is};
use crate::catalog::{Loadout, Weapon, rules, seconds};
use crate::geom::vec2;
use crate::sim::{Contestant, Outcome, Setup, Side, TankId};

const FIELD: &str = "..................... ..................... ..P...............X.. ..................... .....................";

fn war(map: &str, parts: &str, sides: &[Side]) -> Scene {
    let contestants = sides.iter().map(|&side| Contestant { side, loadout: Loadout::default() });
    Scene::set_up(map, parts, &Setup::turf_war(1, contestants.collect(), 1))
}

fn under_way(sides: &[Side]) -> Scene {
    let mut scene = war(FIELD, "", sides);
    scene.run(seconds(rules::TURF_COUNTDOWN));
    scene
}

fn tank(scene: &Scene, seat: usize) -> TankId {
    scene.players[seat].seat.tank().unwrap()
}

#[test]
fn the_sides_start_at_p_and_x_and_wait_for_the_countdown() {
    let mut scene = war(FIELD, "", &Side::BOTH);
    scene.order(tank(&scene, 0), driving(EAST));
    scene.run(2.9);
    assert_eq!(
        [0, 1].map(|seat| scene.position(tank(&scene, seat))),
        [vec2(2.5, 2.5), vec2(18.5, 2.5)]
    );
    scene.run(1.1);
    assert!(scene.position(tank(&scene, 0)).x > 5.0);
    assert_eq!(scene.count(is!(CountedDown)), 4);
}

#[test]
fn the_side_with_more_floor_after_two_minutes_wins() {
    for (painter, outcome) in [
        (Some(Side::Ours), Outcome::Won),
        (Some(Side::Theirs), Outcome::Lost),
        (None, Outcome::Drawn),
    ] {
        let mut scene = under_way(&Side::BOTH);
        painter.into_iter().for_each(|side| scene.paint_ground(side, vec2(10.5, 2.5), 0.7));
        scene.run_until(121.0, |scene| scene.outcome().is_some());
        assert_eq!((scene.outcome(), scene.seconds()), (Some(outcome), 120.0));
        assert_eq!(scene.count(is!(RushBegan)), 1);
    }
}

#[test]
fn a_fallen_tank_comes_back_at_its_base_and_twice_as_soon_in_the_rush() {
    for (start, wait) in [(0.0, 5.0), (90.0, 2.5)] {
        let mut scene = under_way(&Side::BOTH);
        scene.run(start);
        scene.move_tank(tank(&scene, 1), vec2(10.5, 2.5));
        scene.run(2.0);
        scene.strike(tank(&scene, 1), 1e6);
        let fell = scene.seconds();
        scene.run_until(6.0, |scene| scene.player_tank(1).is_some());
        assert_near(scene.seconds() - fell, wait, 0.05);
        assert_eq!(scene.position(tank(&scene, 1)), vec2(18.5, 2.5));
    }
}

#[test]
fn nothing_hurts_or_coats_a_tank_at_its_base_or_just_out_of_it_and_the_floor_there_stays_its_own() {
    let mut scene = under_way(&Side::BOTH);
    let defender = tank(&scene, 1);
    scene.paint_ground(Side::Ours, vec2(18.5, 2.5), 3.0);
    for (x, wait, is_safe) in [(18.5, 5.0, true), (12.5, 1.0, true), (12.5, 1.0, false)] {
        scene.move_tank(defender, vec2(x, 2.5));
        scene.run(wait);
        scene.coat(defender);
        scene.strike(defender, 10.0);
        assert_eq!(
            (scene.tanks[defender].coat.is_none(), scene.damage_to(defender) == 0.0),
            (is_safe, is_safe)
        );
    }
    assert_eq!(scene.paint.owner_at(vec2(17.0, 2.5)), Some(Side::Theirs));
}

#[test]
fn either_sides_shell_flies_as_fast_hurts_as_much_and_spares_a_partner() {
    let results = [(Side::Ours, EAST), (Side::Theirs, WEST)].map(|(side, way)| {
        let mut scene = under_way(&[side, side, side.other()]);
        let [gunner, partner, foe] = [0, 1, 2].map(|seat| tank(&scene, seat));
        for (id, along) in [(gunner, -3.0), (partner, 0.0), (foe, 3.0)] {
            scene.move_tank(id, vec2(10.5, 2.5) + way * along);
        }
        scene.run(2.0);
        scene.fire(gunner, Weapon::CANNON, way);
        scene.wait_for(is!(Hurt), 2.0);
        assert_eq!(scene.damage_to(partner), 0.0);
        (scene.tick(), scene.damage_to(foe))
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn a_mission_loses_its_enemies_doors_and_clock_and_its_pumps_are_shared_out() {
    let parts = "limit 5 legend {\nD = door vault\nK = key vault\nU = pump\ns = tank sniper\n} tank{grunt 0}";
    let mut scene = war("PU.K..D..s0.UX", parts, &Side::BOTH);
    assert!(scene.fixtures.pumps.owners().values().eq(&Side::BOTH));
    scene.run(20.0);
    assert_eq!((scene.tanks.len(), scene.pickups.len(), scene.outcome()), (2, 0, None));
    assert!(scene.terrain.clear_shot(vec2(0.5, 0.5), vec2(13.5, 0.5)));
}
