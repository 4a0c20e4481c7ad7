//! The rules behind the enemy's tricks, under scripted orders.

use super::{EAST, Scene, WEST, assert_near, driving};
use crate::catalog::{Model, Weapon, rules};
use crate::geom::vec2;
use crate::sim::tests::is;
use crate::sim::{Command, EventKind, Ram, Shield, Side, TankId};

const HALL: &str = "X........... ............ ..P......... ............ ............";

fn shield_at(scene: &mut Scene, x: i32) -> TankId {
    let shield = scene.enemy(Model::Shield, x, 2);
    scene.step();
    shield
}

fn shoot(scene: &mut Scene, weapon: Weapon) {
    scene.fire(scene.player(), weapon, EAST * 5.0);
    scene.run(0.6);
}

#[test]
fn a_shield_stops_shells_and_beams_from_the_front_only() {
    for weapon in [Weapon::CANNON, Weapon::LASER] {
        let mut scene = Scene::new(HALL);
        let (shield, behind) = (shield_at(&mut scene, 6), scene.dummy(8, 2));
        shoot(&mut scene, weapon);
        assert_eq!((scene.count(is!(Blocked)), scene.count(is!(Hurt))), (1, 0));

        scene.tanks[shield].pose.turret = std::f32::consts::FRAC_PI_2;
        shoot(&mut scene, weapon);
        assert_eq!(scene.damage_to(shield), weapon.damage * rules::CLEAN_DAMAGE);
        assert_eq!(scene.damage_to(behind) > 0.0, weapon == Weapon::LASER);
    }
}

#[test]
fn a_shield_is_beaten_by_paint_by_a_blast_or_by_persistence() {
    let persistence = [Weapon::CANNON; rules::SHIELD_HITS as usize + 1];
    for answer in [&[Weapon::PAINT, Weapon::CANNON][..], &[Weapon::ROCKETS], &persistence] {
        let mut scene = Scene::new(HALL);
        let shield = shield_at(&mut scene, 6);
        answer.iter().for_each(|&weapon| shoot(&mut scene, weapon));
        assert_eq!(scene.count(is!(Hurt)), 1, "{answer:?}");
        scene.run(4.0);
        assert!(Shield::is_up(&scene.tanks[shield]));
    }
}

#[test]
fn a_medic_repairs_a_friend_until_it_is_painted() {
    let mut scene = Scene::new(HALL);
    let (medic, dummy) = (scene.enemy(Model::Medic, 6, 2), scene.dummy(9, 2));
    scene.strike(dummy, 100.0);
    scene.run(2.0);
    assert_eq!(scene.tanks[medic].abilities.repair.patient(), Some(dummy));
    assert_near(scene.tanks[dummy].health, 60.0 + 2.0 * rules::REPAIR_RATE, 2.0);

    shoot(&mut scene, Weapon::PAINT);
    let health = scene.tanks[dummy].health;
    scene.run(2.0);
    assert_eq!(
        (scene.tanks[medic].abilities.repair.patient(), scene.tanks[dummy].health),
        (None, health)
    );
    scene.run(10.0);
    assert_eq!(
        (scene.tanks[medic].abilities.repair.patient(), scene.tanks[dummy].health),
        (None, 160.0)
    );
}

#[test]
fn medics_neither_gang_up_nor_repair_each_other_nor_reach_through_walls() {
    let mut scene = Scene::new("P.....#. X.....#.");
    let medics = [(3, 0), (4, 1)].map(|(x, y)| scene.enemy(Model::Medic, x, y));
    let [near, walled_off] = [5, 7].map(|x| scene.dummy(x, 0));
    for (tank, damage) in
        [(medics[0], Model::Medic.kind().health - 10.0), (near, 100.0), (walled_off, 150.0)]
    {
        scene.strike(tank, damage);
    }
    scene.run(2.0);
    assert_near(scene.tanks[near].health, 60.0 + 2.0 * rules::REPAIR_RATE, 2.0);
    assert_eq!([medics[0], walled_off].map(|tank| scene.tanks[tank].health), [10.0, 10.0]);
}

#[test]
fn a_scrubber_wipes_a_stripe_and_a_roller_paves_one() {
    for (model, stripe) in [(Model::Scrubber, None), (Model::Roller, Some(Side::Theirs))] {
        let mut scene = Scene::new(HALL);
        scene.paint_ground(Side::Ours, vec2(6.0, 2.5), 9.0);
        let enemy = scene.enemy(model, 10, 2);
        scene.order(enemy, driving(WEST));
        scene.run_until(5.0, |scene| scene.position(enemy).x < 6.0);
        assert!((7..10).all(|x| scene.paint.owner_at(vec2(x as f32, 2.5)) == stripe));
        assert_eq!(scene.paint.owner_at(vec2(8.0, 0.5)), Some(Side::Ours));
    }
}

/// A rammer that has just begun to charge at the player.
fn charge(scene: &mut Scene) -> TankId {
    let rammer = scene.enemy(Model::Rammer, 7, 2);
    scene.order(rammer, Command { charge: true, aim: WEST, ..Command::default() });
    scene.wait_for(is!(WoundUp), 0.1);
    scene.wait_for(is!(Charged), 1.0);
    assert!(scene.seconds() > 0.8 && scene.position(rammer).x == 7.5);
    scene.order(rammer, Command::default());
    rammer
}

#[test]
fn a_rammer_winds_up_charges_hurts_once_and_is_stunned() {
    let mut scene = Scene::new(HALL);
    let rammer = charge(&mut scene);
    scene.wait_for(is!(Crashed), 1.0);
    scene.run(1.0);
    let damage = rules::RAM_DAMAGE * Model::Rammer.kind().damage;
    assert_eq!((scene.count(is!(Hurt)), scene.damage_to(scene.player())), (1, damage));
    assert!(matches!(scene.tanks[rammer].ramming.state(), Ram::Stunned { .. }));
    scene.run(0.3);
    assert_eq!(scene.tanks[rammer].ramming.state(), Ram::Idle);
}

#[test]
fn a_charge_that_is_sidestepped_ends_at_the_wall() {
    let mut scene = Scene::new(HALL);
    let rammer = charge(&mut scene);
    scene.order(scene.player(), driving(vec2(0.0, 1.0)));
    scene.wait_for(is!(Crashed), 1.1);
    assert_eq!(scene.count(is!(Hurt)), 0);
    assert_near(scene.position(rammer).x, rules::TANK_RADIUS, 0.1);
}

#[test]
fn a_charge_skids_on_the_players_paint_and_hurts_only_the_rammer() {
    let mut scene = Scene::new(HALL);
    scene.paint_ground(Side::Ours, vec2(5.0, 2.5), 0.7);
    let rammer = charge(&mut scene);
    scene.order(scene.player(), driving(vec2(0.0, 1.0)));
    scene.wait_for(is!(Crashed), 1.1);
    assert_eq!((scene.count(is!(Hurt)), scene.damage_to(rammer)), (1, rules::SKID_DAMAGE));
}

#[test]
fn a_skidding_rammer_does_not_hurt_the_tank_that_it_slides_into() {
    let mut scene = Scene::new(HALL);
    scene.paint_ground(Side::Ours, vec2(5.0, 2.5), 0.7);
    let rammer = charge(&mut scene);
    scene.run(1.5);
    assert_eq!(scene.damage_to(scene.player()), 0.0);
    assert!(matches!(scene.tanks[rammer].ramming.state(), Ram::Stunned { .. }));
}

#[test]
fn a_charge_smashes_through_bricks_and_crates() {
    let mut scene = Scene::new("X........ ......... P..c.%...");
    charge(&mut scene);
    scene.wait_for(is!(Hurt), 1.1);
    assert_eq!((scene.count(is!(TileBroken)), scene.count(is!(PropBroken))), (1, 1));
}

#[test]
fn paint_opens_the_hatch_of_a_boss_for_one_spell_at_a_time() {
    let mut scene = Scene::new(HALL);
    let boss = scene.enemy(Model::Furnace, 7, 2);
    let share_taken = |scene: &mut Scene| {
        let before = scene.damage_to(boss);
        scene.strike(boss, 10.0);
        (scene.damage_to(boss) - before) / 10.0
    };
    assert_eq!(share_taken(&mut scene), 0.4);
    scene.order(scene.player(), Command { paint: true, aim: EAST * 5.0, ..Command::default() });
    scene.wait_for(is!(Coated), 1.0);
    assert_eq!(share_taken(&mut scene), 1.5);
    scene.run(5.0);
    assert_eq!(share_taken(&mut scene), 0.4);
    scene.wait_for(is!(Coated), 3.0);
}

#[test]
fn a_boss_loses_two_plates_and_gains_weapons_with_each_third_of_its_health() {
    for model in [Model::Roller, Model::Prism, Model::Furnace] {
        let mut scene = Scene::new("P#..... X#..... .#.....");
        let boss = scene.enemy(model, 4, 1);
        scene.order(boss, Command { fire: true, aim: EAST, ..Command::default() });
        let mut arsenals = Vec::new();
        for phase in 0..3 {
            assert_eq!(scene.count(is!(PlateLost)), if phase == 0 { 0 } else { 2 });
            assert_eq!(scene.tanks[boss].plates().len(), 4 - 2 * phase);
            scene.log.clear();
            scene.run(10.0);
            let fired = |weapon: &Weapon| {
                let is_it = |kind: &EventKind| matches!(kind, EventKind::Fired { weapon: w, .. } if w == weapon);
                scene.log.iter().any(|event| is_it(&event.kind))
            };
            arsenals.push(Weapon::ALL.into_iter().filter(fired).count());
            scene.strike(boss, model.kind().health * 0.34 / rules::BOSS_ARMOUR);
        }
        assert!(arsenals[0] < arsenals[1] && arsenals[1] < arsenals[2], "{model:?} {arsenals:?}");
        assert_eq!(scene.kills(), 1);
    }
}
