//! The same game every time, whatever the commands.

use std::collections::BTreeMap;

use rand::RngExt;

use super::{EAST, Scene, driving, level};
use crate::catalog::Model;
use crate::geom::{Vec2, random_direction, seeded_rng, vec2};
use crate::sim::map::props;
use crate::sim::tests::is;
use crate::sim::{Blow, Command, Edit, Event, World};

const MAP: &str = "P..c.%%..0 .=.k.g~..b .&.$.?..+. X...%#...1";

fn play(seed: u64, input_seed: u64) -> (u64, Vec<Event>) {
    let waves = "tank{scout 0} tank{painter 1} tank{miner 0} tank{rammer 1}";
    let mut world = World::new(&level(MAP, waves), seed);
    let (mut rng, mut events) = (seeded_rng(input_seed), Vec::new());
    for _ in 0..40 {
        let [drive, aim] = [(); 2].map(|()| random_direction(&mut rng));
        let (fire, paint, weapon) = (rng.random(), rng.random(), Some(rng.random_range(0..4)));
        let command = Command { drive, aim: aim * 4.0, fire, paint, weapon, ..Command::default() };
        (0..20).for_each(|_| events.extend_from_slice(world.step(&[command])));
    }
    (world.hash(), events)
}

#[test]
fn the_level_the_seed_and_the_commands_decide_everything() {
    let game = play(1, 1);
    assert!(game.1.len() > 50 && game == play(1, 1));
    assert!(game.0 != play(2, 1).0 && game.0 != play(1, 2).0);
}

#[test]
fn a_drive_or_an_aim_that_is_not_finite_is_ignored() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX] {
        let mut scene = Scene::new(MAP);
        let tanks = [scene.player(), scene.enemy(Model::Mortar, 8, 0)];
        let poses = tanks.map(|tank| scene.tanks[tank].pose);
        let (drive, aim) = (vec2(bad, 1.0), Vec2::splat(bad));
        for tank in tanks {
            scene
                .order(tank, Command { drive, aim, fire: true, paint: true, ..Command::default() });
        }
        scene.run(0.5);
        assert_eq!(tanks.map(|tank| scene.tanks[tank].pose), poses);
        assert!(scene.count(is!(Fired)) > 2 && scene.log.iter().all(|event| event.at.is_finite()));
    }
}

#[test]
fn no_command_drives_faster_than_full_speed() {
    let mut scene = Scene::new("P........X");
    scene.order(scene.player(), driving(EAST * 1000.0));
    scene.run(1.0);
    super::assert_near(scene.tanks[scene.player()].velocity.x, 3.5, 1e-3);
}

#[test]
fn the_hash_sees_state_that_does_not_show() {
    type Change = fn(&mut Scene);
    let changes: [(&str, Change); 6] = [
        ("nothing", |_| ()),
        ("a brain's thoughts", |scene| {
            let World { battle, commander } = &mut scene.world;
            commander.orders(battle);
        }),
        ("a fuse", |scene| {
            let (barrel, _) = scene.props.iter().last().unwrap();
            let by = scene.tanks[scene.player()].attacker;
            props::strike(scene, barrel, by, Blow::new(Vec2::ZERO, EAST), 9);
        }),
        ("a boss's phase", |scene| {
            let boss = scene.first_enemy();
            scene.tanks[boss].phase = 1;
        }),
        ("a body's speed", |scene| {
            let body = scene.props.values().next().unwrap().body;
            scene.physics.kick(body, EAST);
        }),
        ("the author's keys", |scene| scene.edit(Edit::SetInvincible(true))),
    ];
    let hashes = changes.map(|(name, change)| {
        let mut scene = Scene::new("P..c..b... .......... X.........");
        scene.enemy(Model::Prism, 8, 1);
        scene.run(0.5);
        change(&mut scene);
        (scene.world.hash(), name)
    });
    assert_eq!(BTreeMap::from(hashes).len(), hashes.len(), "{hashes:?}");
}
