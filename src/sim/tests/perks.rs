//! Each perk's scene is played with it and without, and only the perk may make the difference.

use super::surf::surfing;
use super::{EAST, Scene, WEST, driving, is};
use crate::catalog::{Loadout, Model, Perk, Special, Tile, Weapon};
use crate::geom::{Cell, Vec2, vec2};
use crate::level::Item;
use crate::sim::{EventKind, Setup, Side, TankId};

/// The player is at column 1, row 4. Steel runs along the top.
const FIELD: &str = "################ X............... ................ ................ .P.............. \
                     ................ ................ ................ ................";

fn field(perks: &[Perk]) -> Scene {
    let loadout = Loadout::every_weapon().equipped(perks.iter().copied().collect(), Special::Bomb);
    Scene::set_up(FIELD, "", &Setup { loadout, ..Setup::standard(1) })
}

fn is_ours(scene: &Scene, x: f32, y: f32) -> bool {
    scene.paint.owner_at(vec2(x, y)) == Some(Side::Ours)
}

fn shoot(scene: &mut Scene, weapon: Weapon, aim: Vec2) {
    scene.step();
    scene.fire(scene.player(), weapon, aim);
    scene.run(1.0);
}

fn coated(scene: &mut Scene, x: i32, y: i32) -> TankId {
    let dummy = scene.dummy(x, y);
    scene.coat(dummy);
    dummy
}

fn surf_east(scene: &mut Scene) {
    scene.paint_ground(Side::Ours, vec2(2.5, 4.5), 2.5);
    scene.order(scene.player(), surfing(EAST));
    scene.run(0.5);
    scene.order(scene.player(), driving(Vec2::ZERO));
}

fn burst(scene: &mut Scene, x: i32) {
    let victim = coated(scene, x, 6);
    scene.strike(victim, 1e3);
    scene.run(0.6);
}

#[test]
fn no_shrapnel_leaves_a_wreck_on_or_against_which_a_wall_has_been_built() {
    for (x, pieces) in [(9.5, 0), (8.9, 0), (8.8, Weapon::SHRAPNEL.count)] {
        let mut scene = field(&[Perk::Shrapnel]);
        let victim = coated(&mut scene, 9, 6);
        scene.move_tank(victim, vec2(x, 6.5));
        scene.strike(victim, 1e3);
        scene.terrain.set(Cell::new(9, 6), Tile::Brick);
        scene.wait_for(is!(PerkActed), 1.0);
        assert_eq!(scene.shots.len(), usize::from(pieces), "{x}");
    }
}

/// Plays a perk's scene, and tells whether what the perk promises came about.
fn comes_about(perk: Perk, scene: &mut Scene) -> bool {
    let (player, upward) = (scene.player(), vec2(1.0, -1.0));
    match perk {
        Perk::Drip => {
            shoot(scene, Weapon::CANNON, EAST);
            (3..10).all(|x| is_ours(scene, x as f32, 4.5))
        }
        Perk::Splashback => {
            shoot(scene, Weapon::CANNON, upward);
            is_ours(scene, 4.9, 1.5)
        }
        Perk::Skewer => {
            let (first, second) = (coated(scene, 4, 4), scene.dummy(7, 4));
            shoot(scene, Weapon::CANNON, EAST);
            [first, second].map(|id| scene.damage_to(id)) == [30.0, 12.0]
        }
        Perk::Seeker => {
            let aside = coated(scene, 7, 6);
            shoot(scene, Weapon::CANNON, EAST);
            scene.damage_to(aside) > 0.0
        }
        Perk::Pinball => {
            shoot(scene, Weapon::CANNON, WEST);
            scene.count(is!(Bounced)) > 0 && scene.damage_to(player) == 0.0
        }
        Perk::Fork => {
            shoot(scene, Weapon::CANNON, upward);
            scene.count(is!(ShotEnded)) == 3
        }
        Perk::Wake => {
            let beside = scene.dummy(3, 6);
            surf_east(scene);
            scene.tanks[beside].coat.is_some()
        }
        Perk::Breaker => {
            let ahead = scene.dummy(4, 4);
            surf_east(scene);
            scene.damage_to(ahead) > 0.0 && scene.count(is!(Hurt)) == 1
        }
        Perk::Undertow => {
            let gunner = scene.dummy(8, 4);
            scene.fire(gunner, Weapon::CANNON, WEST);
            scene.run(0.3);
            surf_east(scene);
            scene.run(0.5);
            scene.damage_to(gunner) > 0.0
        }
        Perk::Splashdown => {
            surf_east(scene);
            is_ours(scene, 6.5, 4.5)
        }
        Perk::Lasso => {
            let (middle, inside) = (Cell::new(9, 5), scene.dummy(9, 5));
            let is_rim =
                |cell: &Cell| (cell.x - middle.x).abs().max((cell.y - middle.y).abs()) == 2;
            for cell in middle.around(2).filter(|cell| is_rim(cell) && *cell != Cell::new(7, 5)) {
                scene.paint_ground(Side::Ours, cell.centre(), 0.6);
            }
            shoot(scene, Weapon::PAINT, vec2(5.6, 0.95));
            middle.around(1).all(|cell| scene.paint.owner_of(cell) == Some(Side::Ours))
                && scene.tanks[inside].coat.is_some()
                && !is_ours(scene, 14.5, 5.5)
        }
        Perk::Leak => {
            scene.order(player, driving(EAST));
            scene.run(2.0);
            (2..7).all(|x| is_ours(scene, x as f32, 4.5))
        }
        Perk::Thinner => {
            let [wet, dry] = [7, 12].map(|x| scene.dummy(x, 4));
            scene.paint_ground(Side::Ours, vec2(7.5, 4.5), 1.0);
            scene.run(2.0);
            scene.damage_to(wet) > 5.0 && scene.damage_to(dry) == 0.0
        }
        Perk::Skimmer => {
            shoot(scene, Weapon::PAINT, EAST * 4.0);
            scene.count(is!(Splat)) == 2 && is_ours(scene, 7.7, 4.5)
        }
        Perk::Blotter => {
            let gunner = scene.dummy(9, 4);
            scene.fire(gunner, Weapon::CANNON, WEST);
            shoot(scene, Weapon::PAINT, EAST * 6.0);
            scene.damage_to(player) == 0.0
        }
        Perk::Tar => {
            scene.paint_ground(Side::Ours, vec2(7.5, 4.5), 1.0);
            let dummy = coated(scene, 7, 4);
            scene.order(dummy, driving(EAST));
            scene.run(2.0);
            scene.position(dummy).x == 7.5
        }
        Perk::Runny => {
            let dummy = coated(scene, 5, 6);
            scene.order(dummy, driving(EAST));
            scene.run(2.5);
            (6..9).all(|x| is_ours(scene, x as f32, 6.5))
        }
        Perk::Turncoat => {
            let gunner = coated(scene, 3, 7);
            scene.fire(gunner, Weapon::CANNON, EAST);
            scene.run(1.5);
            is_ours(scene, 13.0, 7.5)
        }
        Perk::Clog => {
            let gunner = scene.dummy(8, 7);
            scene.order(gunner, crate::sim::Command { fire: true, ..driving(Vec2::ZERO) });
            scene.wait_for(is!(Warned), 0.1);
            scene.coat(gunner);
            scene.run(1.5);
            scene.count(is!(Fired)) == 0
        }
        Perk::Shrapnel => {
            burst(scene, 9);
            scene.run(0.3);
            scene.count(is!(ShotEnded { side: Side::Ours })) == usize::from(Weapon::SHRAPNEL.count)
        }
        Perk::Recycler => {
            scene.tanks[player].paint = 0.0;
            burst(scene, 9);
            scene.tanks[player].paint == 16.0
        }
        Perk::Patch => {
            [6, 10, 14].into_iter().for_each(|x| burst(scene, x));
            scene.pickups.values().filter(|pickup| pickup.item == Item::RepairKit).count() == 1
        }
        Perk::Thorns => {
            let near = scene.dummy(3, 5);
            scene.step();
            scene.strike(player, 5.0);
            scene.tanks[near].coat.is_some()
        }
        Perk::SecondCoat => {
            scene.strike(player, 1e3);
            scene.run(2.0);
            let survives = scene.outcome().is_none();
            if survives {
                scene.strike(player, 1e3);
            }
            survives && !scene.tanks.contains_key(player)
        }
    }
}

#[test]
fn each_perk_changes_what_happens_and_is_announced() {
    assert!(Perk::ALL.len() >= 24);
    let fails = |&perk: &Perk| {
        let (mut with, mut without) = (field(&[perk]), field(&[]));
        let results = [comes_about(perk, &mut with), comes_about(perk, &mut without)];
        let is_announced = with.log.iter().any(|event| event.kind == EventKind::PerkActed { perk });
        results != [true, false] || !is_announced || without.count(is!(PerkActed)) > 0
    };
    assert_eq!(Vec::from_iter(Perk::ALL.into_iter().filter(fails)), Vec::<Perk>::new());
}

#[test]
fn perks_combine() {
    let mut scene = field(&[Perk::Fork, Perk::Drip, Perk::Wake, Perk::Clog]);
    shoot(&mut scene, Weapon::CANNON, vec2(1.0, -1.0));
    let ends = scene.log.iter().filter(|event| matches!(event.kind, EventKind::ShotEnded { .. }));
    let on_a_trail = |at: Vec2| at.lerp(vec2(4.9, 1.1), 0.2);
    assert_eq!(
        ends.filter(|event| scene.paint.owner_at(on_a_trail(event.at)).is_some()).count(),
        3
    );

    let beside = scene.enemy(Model::Heavy, 3, 6);
    surf_east(&mut scene);
    assert!(scene.tanks[beside].timers.gun > 60, "the wake's coat clogs its gun");
}
