//! The player's weapons, the enemy's warnings, and health.

use super::{EAST, Scene, WEST, assert_near, driving};
use crate::catalog::{Difficulty, Loadout, Model, Upgrade, Weapon, rules, seconds};
use crate::geom::vec2;
use crate::sim::tests::is;
use crate::sim::{Command, EventKind, Setup};

const RANGE: &str = "X........... P........... ............";

fn firing(slot: u8) -> Command {
    Command { fire: true, aim: EAST, weapon: Some(slot), ..Command::default() }
}

#[test]
fn a_cannon_shell_bounces_once_and_can_then_hit_its_owner() {
    let mut scene = Scene::new("P...# X...#");
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.run(1.0);
    assert_eq!((scene.count(is!(Bounced)), scene.damage_to(scene.player())), (1, 10.0));

    scene.fire(scene.player(), Weapon::CANNON, vec2(1.0, 1.0));
    scene.run(1.0);
    assert_eq!((scene.count(is!(Bounced)), scene.shots.len()), (2, 0));
}

#[test]
fn the_spread_gun_is_strong_up_close_and_falls_short_from_afar() {
    let pellets_at = |column| {
        let mut scene = Scene::new(RANGE);
        let dummy = scene.dummy(column, 1);
        scene.fire(scene.player(), Weapon::SPREAD, EAST);
        scene.run(2.0);
        (scene.damage_to(dummy) / (Weapon::SPREAD.damage * rules::CLEAN_DAMAGE)).round()
    };
    assert_eq!([1, 5, 8].map(pellets_at), [5.0, 1.0, 0.0]);
}

#[test]
fn a_rocket_hurts_a_crowd_once_each_and_breaks_the_bricks_round_it() {
    let mut scene = Scene::new("X...%...... P.......... ...........");
    let tanks = [(5, 1), (5, 2), (9, 1)].map(|(x, y)| scene.dummy(x, y));
    scene.fire(scene.player(), Weapon::ROCKETS, EAST);
    scene.run(2.0);
    let [struck, beside, afar] = tanks.map(|tank| scene.damage_to(tank));
    let full = Weapon::ROCKETS.damage;
    assert!(struck > 0.94 * full && (0.44 * full..struck).contains(&beside) && afar == 0.0);
    assert_eq!((scene.count(is!(Hurt)), scene.count(is!(TileBroken))), (2, 1));
    assert!(scene.position(tanks[0]).x > 5.7, "the blast shoves");
}

#[test]
fn the_laser_slices_at_once_through_all_but_steel() {
    let mut scene = Scene::new("X........... P.%c.g~..#..");
    let tanks = [4, 8, 10].map(|x| scene.dummy(x, 1));
    scene.step();
    scene.fire(scene.player(), Weapon::LASER, EAST);
    let damage = Weapon::LASER.damage * rules::CLEAN_DAMAGE;
    assert_eq!(tanks.map(|tank| scene.damage_to(tank)), [damage, damage, 0.0]);
    let cuts = scene.events().iter().filter_map(|event| match event.kind {
        EventKind::TileBroken { blow, .. } | EventKind::PropBroken { blow, .. } => Some(blow),
        _ => None,
    });
    let along_the_beam = cuts.filter(|cut| cut.slices && cut.direction == EAST && cut.at.y == 1.5);
    assert_eq!(along_the_beam.count(), 3);
}

#[test]
fn a_mine_leaves_a_puddle_arms_and_then_waits_for_the_other_side() {
    let mut scene = Scene::new(RANGE);
    let (player, grunt) = (scene.player(), scene.enemy(Model::Grunt, 6, 1));
    scene.order(player, Command { mine: true, ..Command::default() });
    scene.step();
    scene.order(player, Command::default());
    scene.run(2.0);
    assert_eq!((scene.mines.len(), scene.count(is!(MineTripped))), (1, 0));
    assert_eq!(scene.paint.owner_at(scene.position(player)), Some(scene.tanks[player].side));

    scene.move_tank(player, vec2(10.5, 2.5));
    scene.order(grunt, driving(WEST));
    scene.wait_for(is!(Blast), 3.0);
    assert_eq!((scene.mines.len(), scene.count(is!(MineTripped))), (0, 1));
    assert!(scene.damage_to(grunt) > 20.0);
}

#[test]
fn a_shell_sets_off_a_mine() {
    let mut scene = Scene::new(RANGE);
    let miner = scene.enemy(Model::Miner, 5, 1);
    scene.fire(miner, Weapon::MINES, EAST);
    scene.order(miner, driving(EAST));
    scene.run(2.0);
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.wait_for(is!(Blast), 1.0);
    assert!(scene.mines.is_empty() && scene.shots.is_empty());
}

#[test]
fn one_mine_too_many_retires_the_oldest() {
    let mut scene = Scene::new(RANGE);
    scene.order(scene.player(), Command { mine: true, ..driving(EAST * 0.3) });
    scene.run(8.0);
    assert_eq!((scene.mines.len(), scene.count(is!(Blast))), (rules::MINES_A_TANK, 0));
    assert!(scene.mines.values().all(|mine| mine.position.x > 3.0));
}

#[test]
fn a_bomb_flies_over_steel_to_the_spot_that_it_marks() {
    let mut scene = Scene::new("P..#..... X..#.....");
    let mortar = scene.enemy(Model::Mortar, 7, 0);
    scene.fire(mortar, Weapon::MORTAR, WEST * 7.0);
    assert_near(scene.bombs[0].to.distance(vec2(0.5, 0.5)), 0.0, 0.01);
    scene.run(1.4);
    assert_eq!(scene.count(is!(Hurt)), 0);
    scene.wait_for(is!(Hurt), 0.2);
}

#[test]
fn a_held_trigger_fires_at_the_weapons_rate_and_upgrades_quicken_it() {
    let shots = |slot, reload| {
        let loadout = Loadout::every_weapon().with(Upgrade::RELOAD, reload);
        let setup = Setup { loadout, invincible: true, ..Setup::standard(1) };
        let mut scene = Scene::set_up(RANGE, "", &setup);
        scene.order(scene.player(), firing(slot));
        scene.run(4.0);
        scene.count(is!(Fired))
    };
    assert_eq!([0, 1, 2, 3].map(|slot| shots(slot, 0)), [9, 9, 5, 7]);
    assert_eq!(shots(0, 4), 13);
}

#[test]
fn a_tank_has_only_the_weapons_that_were_bought() {
    let loadout = Loadout::default().armed_with(&Weapon::ROCKETS);
    let mut scene = Scene::set_up(RANGE, "", &Setup { loadout, ..Setup::standard(1) });
    let player = scene.player();
    for (slot, weapon) in [(1, Weapon::CANNON), (2, Weapon::ROCKETS), (255, Weapon::ROCKETS)] {
        scene.order(player, Command { weapon: Some(slot), mine: true, ..Command::default() });
        scene.run(0.1);
        assert_eq!(scene.tanks[player].weapon, weapon);
    }
    assert_eq!((scene.count(is!(Switched)), scene.mines.len()), (1, 0));
}

#[test]
fn an_enemy_warns_before_every_weapon_and_may_think_better_of_it() {
    for weapon in Weapon::ALL.into_iter().filter(|&weapon| weapon != Weapon::NONE) {
        let mut scene = Scene::new(RANGE);
        let enemy = scene.enemy(Model::Grunt, 6, 1);
        scene.order(enemy, firing(0));
        scene.run(0.1);
        scene.order(enemy, Command::default());
        scene.run(1.0);
        assert_eq!((scene.count(is!(Warned)), scene.count(is!(Fired))), (1, 0));

        let began = scene.tick;
        scene.fire(enemy, weapon, EAST);
        assert_near(seconds(scene.tick - began), weapon.warning, 0.02);
    }
}

#[test]
fn enemies_can_be_tricked_into_shooting_each_other() {
    let mut scene = Scene::new(RANGE);
    let (shooter, between) = (scene.dummy(8, 1), scene.dummy(4, 1));
    scene.fire(shooter, Weapon::CANNON, WEST);
    scene.run(2.0);
    assert_eq!((scene.count(is!(Hurt)), scene.damage_to(between)), (1, 3.0));
}

#[test]
fn one_volley_hurts_a_player_once() {
    let mut scene = Scene::new(RANGE);
    let enemy = scene.enemy(Model::Grunt, 2, 1);
    scene.fire(enemy, Weapon::SPREAD, WEST);
    scene.run(1.0);
    assert_eq!(scene.count(is!(Hurt)), 1);
    assert_eq!(scene.players[0].damage_taken, scene.damage_to(scene.player()));
}

#[test]
fn a_harder_game_has_faster_shells_that_come_oftener_and_hurt_more() {
    let [easy, normal, hard] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            let setup = Setup { difficulty, invincible: true, ..Setup::standard(1) };
            let mut scene = Scene::set_up(RANGE, "", &setup);
            let grunt = scene.enemy(Model::Grunt, 8, 1);
            scene.order(grunt, Command { aim: WEST, ..firing(0) });
            scene.wait_for(is!(Fired), 1.0);
            let speed = scene.shots.values().next().unwrap().velocity.length();
            scene.run(20.0);
            assert_eq!(scene.tanks[scene.player()].health, 100.0, "it is invincible");
            let damage = scene.damage_to(scene.player()) / scene.count(is!(Hurt)) as f32;
            [speed, scene.count(is!(Fired)) as f32, damage]
        });
    assert!((0..3).all(|index| easy[index] < normal[index] && normal[index] < hard[index]));
}

#[test]
fn a_harmless_hit_is_no_shelter_from_the_next() {
    let mut scene = Scene::new("P...X");
    let player = scene.player();
    for damage in [0.0, 10.0, 10.0] {
        scene.strike(player, damage);
    }
    assert_eq!(scene.damage_to(player), 10.0);
}
