use super::{field, gap, is_hurt, scene, weapons_fired};
use crate::catalog::{Ability, Aim, Kind, Model, Movement, Weapon};
use crate::geom::{Cell, Vec2, turn_between, vec2};
use crate::sim::tests::is;
use crate::sim::tests::{EAST, Scene, driving};
use crate::sim::{Ram, Shield, Side};

fn turret(model: Model) -> Kind {
    Kind { speed: 0.0, ..model.kind() }
}

fn our_tiles(scene: &Scene) -> usize {
    let cells = scene.terrain.tiles().cells();
    cells.filter(|&cell| scene.paint.owner_of(cell) == Some(Side::Ours)).count()
}

#[test]
fn a_grunt_advances_to_its_range_warns_and_fires_straight() {
    let mut scene = field();
    let grunt = scene.enemy(Model::Grunt, 23, 2);
    scene.wait_for(is!(Warned), 8.0);
    assert!(weapons_fired(&scene).is_empty());
    scene.run_until(3.0, is_hurt);
    scene.run(5.0);
    let there = scene.position(grunt);
    assert!((4.5..6.5).contains(&gap(&scene, grunt)));
    scene.run_until(5.0, |scene| scene.position(grunt).distance(there) > 1.0);
}

#[test]
fn a_scout_gets_round_the_player() {
    let mut scene = field();
    let scout = scene.enemy(Model::Scout, 20, 7);
    scene.run_until(15.0, |scene| scene.position(scout).x < 6.0);
    assert!(gap(&scene, scout) > 3.0);
}

#[test]
fn a_tank_that_dodges_steps_out_of_a_shells_way() {
    let damage = |abilities| {
        let mut scene = field();
        let kind = Kind {
            movement: Movement::Hold,
            weapon: Weapon::NONE,
            abilities,
            ..Model::Scout.kind()
        };
        let scout = scene.enemy_of(kind, 14, 7);
        scene.fire(scene.player(), Weapon::CANNON, EAST);
        scene.run(1.0);
        scene.damage_to(scout)
    };
    assert!(damage(Ability::Dodge.into()) == 0.0 && damage(Default::default()) > 0.0);
}

#[test]
fn a_heavy_hits_a_player_who_keeps_a_course_and_a_straight_shot_does_not() {
    let hits = |aim| {
        let mut scene = field();
        scene.enemy_of(Kind { aim, ..turret(Model::Heavy) }, 12, 7);
        scene.order(scene.player(), driving(vec2(0.0, 0.7)));
        scene.run(2.0);
        assert_eq!(weapons_fired(&scene), [Weapon::TWIN]);
        is_hurt(&scene)
    };
    assert!(hits(Aim::Lead) && !hits(Aim::Direct));
}

#[test]
fn a_sniper_banks_a_shot_round_a_wall() {
    let mut scene = scene("########### ........... .....#..... .P...#..... X....#.....");
    scene.enemy(Model::Sniper, 9, 3);
    scene.run_until(4.0, is_hurt);
    assert_eq!((scene.count(is!(Fired)), scene.count(is!(Bounced))), (1, 1));
}

#[test]
fn a_sniper_keeps_away_and_holds_its_aim_line_still() {
    let mut scene = field();
    let sniper = scene.enemy(Model::Sniper, 9, 7);
    scene.run_until(8.0, |scene| gap(scene, sniper) > 6.5);
    scene.wait_for(is!(Warned), 6.0);
    scene.run(0.7);
    let locked = scene.tanks[sniper].pose;
    scene.order(scene.player(), driving(vec2(0.0, 1.0)));
    scene.wait_for(is!(Fired), 0.5);
    assert_eq!(scene.tanks[sniper].pose.turret, locked.turret);
    assert!(scene.position(sniper).distance(locked.position) < 0.05);
}

#[test]
fn a_painter_covers_the_players_paint_and_then_the_player() {
    let mut scene = field();
    scene.paint_ground(Side::Ours, vec2(19.0, 7.0), 2.0);
    scene.enemy(Model::Painter, 23, 12);
    scene.run_until(15.0, |scene| our_tiles(scene) == 0);
    scene.run_until(10.0, |scene| scene.tanks[scene.player()].coat.is_some());
}

#[test]
fn a_miner_mines_the_ground_that_the_player_drove_over() {
    let mut scene = field();
    scene.order(scene.player(), driving(EAST));
    scene.run(5.0);
    scene.enemy(Model::Miner, 8, 12);
    scene.run_until(12.0, |scene| scene.mines.len() == 3);
    assert!(scene.mines.values().all(|mine| (mine.position.y - 7.5).abs() < 1.0));
}

#[test]
fn a_mortar_needs_no_line_of_sight() {
    let mut scene = scene("....#..... P...#..... X...#.....");
    scene.enemy(Model::Mortar, 8, 1);
    scene.run_until(2.0, |scene| !scene.bombs.is_empty());
    assert_eq!(Cell::containing(scene.bombs[0].to), Cell::new(0, 1));
    scene.run_until(2.0, is_hurt);
}

#[test]
fn a_ghost_stalks_and_strikes_without_losing_its_cloak() {
    let mut scene = field();
    let ghost = scene.enemy(Model::Ghost, 22, 3);
    scene.run_until(12.0, is_hurt);
    assert!(scene.tanks[ghost].is_cloaked());
}

#[test]
fn a_rammer_charges_only_once_it_is_lined_up() {
    let mut scene = scene("....#... P...#... ....#... ....#... X.......");
    let rammer = scene.enemy(Model::Rammer, 6, 1);
    scene.run_until(8.0, |scene| scene.tanks[rammer].ramming.state() != Ram::Idle);
    assert!(scene.position(rammer).x < 5.0);
    scene.run_until(2.0, is_hurt);
}

#[test]
fn a_scrubber_flees_the_player_and_wipes_paint_elsewhere() {
    let mut scene = field();
    scene.paint_ground(Side::Ours, vec2(16.0, 7.0), 2.0);
    let scrubber = scene.enemy(Model::Scrubber, 8, 7);
    scene.run_until(3.0, |scene| gap(scene, scrubber) > 4.0);
    scene.run_until(15.0, |scene| our_tiles(scene) == 0);
}

#[test]
fn a_shield_is_kept_toward_a_player_who_drives_past() {
    let mut scene = field();
    let shield = scene.enemy(Model::Shield, 12, 3);
    scene.order(scene.player(), driving(EAST));
    for _ in 0..8 {
        scene.run(0.5);
        assert!(Shield::blocks(
            &scene.tanks[shield],
            scene.position(shield) - scene.position(scene.player())
        ));
    }
}

#[test]
fn a_medic_shelters_behind_a_hurt_friend_and_repairs_it() {
    let mut scene = field();
    let heavy = scene.enemy_of(turret(Model::Heavy), 13, 7);
    let medic = scene.enemy(Model::Medic, 11, 14);
    scene.strike(heavy, 100.0);
    scene.run_until(12.0, |scene| scene.tanks[heavy].health_share() == 1.0);
    assert!(gap(&scene, medic) > gap(&scene, heavy));
}

#[test]
fn an_enemy_holds_its_fire_while_a_friend_is_in_the_line() {
    let mut scene = scene("XP.......");
    let friend = scene.enemy_of(turret(Model::Scrubber), 4, 0);
    scene.enemy_of(turret(Model::Grunt), 7, 0);
    scene.run(4.0);
    assert!(weapons_fired(&scene).is_empty());
    scene.strike(friend, 1e3);
    scene.run_until(3.0, is_hurt);
}

#[test]
fn a_player_in_a_bush_is_lost_from_sight_until_it_fires() {
    let mut scene = scene("P&&&&& ...... ...... ...... ...... X.....");
    scene.order(scene.player(), driving(EAST));
    scene.run(2.0);
    scene.order(scene.player(), driving(Vec2::ZERO));
    let grunt = scene.enemy_of(turret(Model::Grunt), 5, 5);
    scene.run(4.0);
    assert!(weapons_fired(&scene).is_empty());
    scene.fire(scene.player(), Weapon::SPREAD, -EAST);
    scene.wait_for(is!(Warned), 1.2);
    let to_player = scene.position(scene.player()) - scene.position(grunt);
    assert!(turn_between(scene.tanks[grunt].pose.turret, to_player.angle()).abs() < 0.3);
}

#[test]
fn every_weapon_gets_used_with_every_way_to_move() {
    for &movement in <Movement as strum::VariantArray>::VARIANTS {
        for (weapon, speed) in Weapon::ALL.into_iter().flat_map(|it| [(it, 0.0), (it, 2.5)]) {
            let mut scene = field();
            let kind = Kind { movement, weapon, speed, aim: Aim::Lead, ..Model::Grunt.kind() };
            let (player, enemy) = (scene.player(), scene.enemy_of(kind, 11, 7));
            if weapon == Weapon::BITE {
                // Not every way to move closes in, so the player comes to be bitten.
                for _ in 0..40 {
                    let way = scene.position(enemy) - scene.position(player);
                    scene.order(player, driving(way.unit()));
                    scene.run(0.25);
                }
                assert!(weapons_fired(&scene).contains(&weapon), "{movement:?} at {speed}");
            } else if weapon != Weapon::NONE {
                scene.run_until(10.0, |scene| weapons_fired(scene) == [weapon]);
            }
        }
    }
}
