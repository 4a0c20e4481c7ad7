//! A tank of any kind, on either side, under any controller.

use std::sync::Arc;

use super::{EAST, Scene, WEST, driving, is};
use crate::catalog::{Kind, Loadout, Model};
use crate::geom::vec2;
use crate::sim::{Command, Edit, EventKind, Side, TankId};

/// The player is walled into a corner, and takes no part.
const FIELD: &str = "PX#........... .##........... .............. .............. ..............";

fn duel(ours: Kind, theirs: Kind) -> (Scene, [TankId; 2]) {
    let mut scene = Scene::new(FIELD);
    scene.brains = true;
    let tanks = [scene.spawn(Side::Ours, ours, 2, 3), scene.spawn(Side::Theirs, theirs, 12, 3)];
    (scene, tanks)
}

#[test]
fn a_grunt_on_the_players_side_fights_an_enemy_grunt() {
    let (mut scene, [ally, enemy]) = duel(Model::Grunt.kind(), Model::Grunt.kind());
    scene.run_until(120.0, |scene| scene.count(is!(Destroyed)) == 1);
    assert!(scene.damage_to(ally) > 0.0 && scene.damage_to(enemy) > 0.0);
    assert_eq!(scene.kills(), u32::from(scene.tanks.contains_key(ally)));
    assert_eq!((scene.damage_to(scene.player()), scene.outcome()), (0.0, None));
}

#[test]
fn a_brain_attacks_with_every_armed_kind_from_either_side() {
    let player = Kind::player(0, Loadout::default());
    for kind in Model::ALL.map(Model::kind).into_iter().chain([player]) {
        for side in Side::BOTH.into_iter().filter(|_| kind.weapon.count > 0) {
            let mut scene = Scene::new(FIELD);
            scene.brains = true;
            let tank = scene.spawn(side, kind.clone(), 11, 3);
            let target = scene.spawn(side.other(), Model::Scrubber.kind(), 7, 3);
            scene.order(target, Command::default());
            let attacks = |event: &crate::sim::Event| matches!(event.kind, EventKind::Fired { tank: id, side: by, .. } if (id, by) == (tank, side));
            scene.run_until(15.0, |scene| scene.events().iter().any(attacks));
        }
    }
}

#[test]
fn a_player_drives_and_fires_every_kind_on_either_side() {
    for (model, side) in Model::ALL.into_iter().flat_map(|model| Side::BOTH.map(|it| (model, it))) {
        let mut scene = Scene::new(FIELD);
        scene.edit(Edit::Join { side, kind: Arc::new(model.kind()), near: vec2(5.5, 2.5) });
        scene.step();
        let id = scene.players[1].seat.tank().unwrap();
        scene.order(id, Command { fire: true, aim: EAST, ..driving(EAST) });
        scene.run(1.2);
        let tank = &scene.tanks[id];
        assert_eq!((tank.side, tank.kind.model), (side, Some(model)));
        assert_eq!(tank.position().x > 6.0, tank.kind.speed > 0.0, "{model:?}");
        assert_eq!(scene.count(is!(Fired)) > 0, tank.weapon.count > 0, "{model:?}");
        assert_eq!(scene.count(is!(Warned)), 0, "a player's trigger does not wait");
    }
}

#[test]
fn an_allied_medic_repairs_the_player_and_not_the_enemy() {
    let mut scene = Scene::new("P.... X....");
    scene.spawn(Side::Ours, Model::Medic.kind(), 2, 0);
    let (player, enemy) = (scene.player(), scene.dummy(4, 1));
    scene.strike(player, 30.0);
    scene.strike(enemy, 100.0);
    let hurt = scene.tanks[enemy].health;
    scene.run(3.0);
    assert_eq!([player, enemy].map(|id| scene.tanks[id].health), [100.0, hurt]);
}

#[test]
fn an_ally_takes_no_coin_and_wins_nothing_in_the_portal() {
    let mut scene = Scene::new("P#..... .#X$... .......");
    let ally = scene.spawn(Side::Ours, Model::Grunt.kind(), 6, 1);
    scene.order(ally, driving(WEST));
    scene.run(3.0);
    assert!(scene.portal_open() && scene.position(ally).x < 2.6);
    assert_eq!((scene.coins(), scene.outcome()), (0, None));
}
