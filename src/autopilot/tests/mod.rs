//! The autopilot in small scenes, and the whole games that it plays as a test of the rules.

mod endurance;
mod missions;
mod painting;
mod rewinding;
mod turf;

use super::*;
use crate::catalog::{Kind, Loadout, Model, Weapon, ticks};
use crate::generator::{Portal, Way};
use crate::geom::{Cell, vec2};
use crate::level::Level;
use crate::sim::tests::{Scene, WEST, is, level};
use crate::sim::{Edit, Setup, Side};

const YARD: &str = "P............. .............. ....##...%%... ....##...%%... \
                    .............. ...........0.. .............. X.............";

fn play(level: &Level, setup: &Setup) -> Attempt {
    super::play(level, setup, Style::default())
}

/// A level as version 0.1 had it, so that a test does not change with the campaign.
fn released(id: &str) -> Level {
    let file = format!("{}/tests/fixtures/released/levels/{id}.level", env!("CARGO_MANIFEST_DIR"));
    Level::parse(id, std::fs::read(file).unwrap()).into_level().unwrap()
}

fn invincible(seed: u64) -> Setup {
    Setup { invincible: true, ..Setup::standard(seed) }
}

/// With the cannon and the paint gun alone.
fn stock(seed: u64) -> Setup {
    Setup { loadout: Loadout::default(), ..Setup::standard(seed) }
}

/// It must win with every weapon and with the cannon alone, on a few seeds each.
#[track_caller]
fn wins(map: &str, parts: &str) -> Vec<Attempt> {
    let level = level(map, parts);
    let cannon = |seed| Setup { invincible: true, ..stock(seed) };
    let runs =
        [invincible(1), invincible(2), cannon(3), cannon(4)].map(|setup| play(&level, &setup));
    for run in &runs {
        assert_eq!(run.verdict, Verdict::Won, "{parts}");
    }
    runs.to_vec()
}

/// Lets an autopilot drive the first seat of a scene.
fn pilot(scene: &mut Scene, seconds: f32, seed: u64) {
    let mut pilot = Autopilot::new(0, seed);
    for _ in 0..ticks(seconds) {
        scene.order(scene.player(), pilot.command(scene));
        scene.step();
    }
}

#[test]
fn it_destroys_every_kind() {
    for model in Model::ALL {
        let runs = wins(YARD, &format!("tank{{{} 0}} tank{{grunt 0}}", model.id()));
        assert!(runs.iter().all(|run| run.kills >= 2));
    }
}

#[test]
fn a_seed_decides_a_run() {
    let level = level(YARD, "tank{scout 0} tank{ghost 0} tank{painter 0}");
    let run = |seed| play(&level, &Setup { players: 2, ..Setup::standard(seed) });
    assert_eq!(run(1), run(1));
    assert_ne!(run(1).hash, run(2).hash);
}

#[test]
fn it_breaks_through_whatever_seals_a_corridor() {
    wins("P.%.g.cc.k.b #.########c# #.#X.%.?...c ###.#....#.b", "");
}

#[test]
fn it_paints_every_last_tile() {
    let runs = wins("P..~..#.= .#.%..#.. .#c~.b.&# X#.#k.#..", "goal paint 100");
    assert!(runs.iter().all(|run| run.coverage == 100.0));
}

#[test]
fn it_reaches_an_open_portal_without_hunting_the_enemy_down() {
    let runs = wins("P........X .######### .........0", "goal reach 9 * tank{heavy 0}");
    assert!(runs.iter().all(|run| run.kills == 0));
}

/// An enemy that neither moves nor fires.
const POST: &str = "kind post : grunt { speed 0 weapon none } tank{post 0}";

#[test]
fn it_finds_a_shot_across_water_and_through_bricks() {
    let runs = wins("P.#~~~~~### ..#~~~~~### X..~~~~~%.0", POST);
    assert!(runs.iter().all(|run| run.seconds < 15.0), "it must not wait for the airlift");
}

#[test]
fn it_does_not_linger_on_a_shore_from_which_its_gun_falls_short() {
    let gun = "weapon stub : cannon { range 2.5  damage 500 } player { weapons stub }";
    let pond = "P........~~~~0...X .........~~~~..... .........~~~~..... ..................";
    let runs = wins(pond, &format!("{gun} {POST}"));
    let slowest = runs.iter().map(|run| run.seconds).fold(0.0, f32::max);
    assert!(slowest < 12.0, "it took {slowest} s");
}

#[test]
fn it_moves_on_from_a_line_of_fire_that_only_grazes_a_corner() {
    for map in ["P..... .#.... ...#.. .#..0. X.....", "..0... .#.#.. ...#.. .##... P#...X"] {
        wins(map, POST);
    }
}

#[test]
fn an_enemy_that_hides_where_it_cannot_be_shot_does_not_halt_the_level() {
    wins("P..~~~~~~ ...~####. X..~0...#", "kind shy : medic { speed 0 } 3 * tank{shy 0}");
    wins("P........ .#######. .#0....#. .#####.#. X........", "tank{scrubber 0} tank{sniper 0}");
}

#[test]
fn waiting_out_a_long_interval_is_not_being_stuck() {
    let run = play(&level("P......0X", "interval 130 2 * tank{grunt 0}"), &invincible(1));
    assert!(run.verdict == Verdict::Won && run.seconds > 130.0);
}

#[test]
fn a_run_that_cannot_be_won_ends_and_says_why() {
    // No level that passes its checks is like this.
    let mut level = level("P..X", "");
    level.map.tiles[Cell::new(2, 0)] = crate::level::Tile::Steel;
    let Verdict::Stuck { at, why } = play(&level, &invincible(1)).verdict else { panic!("won") };
    assert!(at.x < 2 && why.contains("portal"));
}

#[test]
fn it_can_lose() {
    let level =
        level(YARD, "kind doom : heavy { health 9000 damage 10 weapon laser } 5 * tank{doom 0}");
    assert_eq!(play(&level, &stock(1)).verdict, Verdict::Lost { to: "doom".to_owned() });
}

#[test]
fn it_dodges_most_shells_that_it_has_time_to_see_and_none_at_point_blank() {
    let hits = |distance: i32| {
        let is_hit = |&seed: &u64| {
            let row = ".".repeat(12);
            let map = format!("X{row} .{row} P{row} .{row} .{row} ~{row} {row}0");
            let mut scene = Scene::with(&map, POST);
            let grunt = scene.enemy_of(Kind { coins: 0, ..Model::Grunt.kind() }, distance, 2);
            scene.fire(grunt, Weapon::TWIN, WEST);
            scene.strike(grunt, 1e3);
            pilot(&mut scene, 1.3, seed);
            scene.players()[0].damage_taken > 0.0
        };
        (0..10).filter(is_hit).count()
    };
    assert!(hits(7) <= 3, "{} of 10 hit", hits(7));
    assert_eq!(hits(2), 10);
}

#[test]
fn it_clears_a_mine_that_it_can_see_and_drives_onto_one_that_it_cannot() {
    let damage = |is_painted| {
        let mut scene = Scene::with("P.........X", "goal reach");
        if is_painted {
            scene.paint_ground(Side::Ours, vec2(4.5, 0.5), 1.0);
        }
        let miner = scene.enemy(Model::Miner, 4, 0);
        scene.fire(miner, Weapon::MINES, WEST);
        scene.edit(Edit::SkipWave);
        scene.run(1.0);
        let player = scene.player();
        // With little to spare it does not paint the way ahead, which would show the mine.
        scene.tank_mut(player).paint = 1.0;
        pilot(&mut scene, 12.0, 1);
        assert!(scene.outcome().is_some());
        scene.players()[0].damage_taken
    };
    assert_eq!(damage(true), 0.0);
    assert!(damage(false) > 0.0);
}

#[test]
fn it_does_not_light_a_row_of_barrels_that_ends_beside_it() {
    let runs = wins("............ ............ Pb.b.b.b.0.. ............ X...........", POST);
    assert!(runs.iter().all(|run| run.damage == 0.0));
}

#[test]
fn it_coats_a_boss() {
    let mut scene = Scene::with(YARD, POST);
    scene.enemy(Model::Prism, 8, 5);
    pilot(&mut scene, 3.0, 1);
    assert!(scene.count(is!(Coated)) > 0);
}

#[test]
fn it_banks_a_shot_round_a_wall() {
    let mut scene = Scene::set_up("####### .~~~~~. P~~#~~. X~~#~~.", "goal paint 100", &stock(1));
    let enemy = scene.enemy(Model::Heavy, 6, 2);
    pilot(&mut scene, 3.0, 1);
    assert!(scene.count(is!(Bounced)) > 0 && scene.damage_to(enemy) > 0.0);
}

#[test]
fn it_revives_a_partner_and_fetches_a_repair_kit_and_coins() {
    let mut scene = Scene::set_up(
        "P....#.$ .....#.. ..#..... 0.#..+.X",
        "interval 99 2 * tank{medic 0}",
        &Setup::standard(1),
    );
    scene.add_player(vec2(6.5, 0.5));
    scene.run(0.1);
    let partner = scene.players()[1].seat.tank().unwrap();
    scene.strike(partner, 1e3);
    scene.strike(scene.player(), 50.0);
    pilot(&mut scene, 15.0, 1);
    assert!(scene.player_tank(1).is_some());
    assert!(scene.tanks()[scene.player()].health > 50.0 && scene.coins() > 0);
}

#[test]
fn it_does_not_wait_for_a_refill_beside_a_speck_of_paint() {
    for corner in [vec2(-0.1, -0.1), vec2(0.1, -0.1), vec2(-0.1, 0.1), vec2(0.1, 0.1)] {
        let mut scene = Scene::with("......... P........ ......... X........", "goal cover 90");
        // It covers most of a tile, and only part of the middle.
        scene.paint_ground(Side::Ours, vec2(2.5, 1.5) + corner * 7.0, 1.0);
        scene.paint_ground(Side::Ours, vec2(6.5, 1.5), 1.5);
        let player = scene.player();
        scene.tank_mut(player).paint = 0.0;
        let mut pilot = Autopilot::new(0, 1);
        let has_refilled = (0..ticks(6.0)).any(|_| {
            scene.order(player, pilot.command(&scene));
            scene.step();
            scene.tanks()[player].paint > 6.0
        });
        assert!(has_refilled, "{corner:?}");
    }
}

#[test]
fn it_wastes_no_paint_on_grates() {
    let map = format!("P{}X", ":".repeat(40));
    let mut scene = Scene::with(&map, "legend { : = grate } goal reach");
    // Until the floor at the start is out of its reach.
    pilot(&mut scene, 3.0, 1);
    let (start, shots) = (scene.tanks()[scene.player()].position().x, scene.count(is!(Fired)));
    pilot(&mut scene, 2.0, 1);
    assert!(scene.tanks()[scene.player()].position().x > start + 5.0);
    assert_eq!(scene.count(is!(Fired)), shots);
}

fn wins_arenas(count: u32) {
    for seed in 0..count {
        let (round, way) =
            (1 + seed * 7 % 25, if seed % 2 == 0 { Way::Gentle } else { Way::Harsh });
        let report = Level::parse("arena", Portal::new(seed.into(), round, way).arena());
        let run = play(report.level().unwrap(), &invincible(seed.into()));
        assert_eq!(run.verdict, Verdict::Won, "seed {seed}, round {round}");
    }
}

#[test]
fn it_wins_generated_arenas() {
    wins_arenas(8);
}

#[test]
#[ignore = "plays three hours of game time"]
fn soak_it_wins_two_hundred_generated_arenas() {
    wins_arenas(200);
}

#[test]
fn it_fights_in_any_armed_kind_on_either_side() {
    for (model, side) in [(Model::Heavy, Side::Ours), (Model::Sniper, Side::Theirs)] {
        let mut scene = Scene::with(YARD, POST);
        let kind = std::sync::Arc::new(model.kind());
        scene.edit(Edit::Join { side, kind, near: vec2(7.5, 6.5) });
        scene.run(1.5);
        let foe = if side == Side::Ours { scene.first_enemy() } else { scene.player() };
        let (tank, mut pilot) = (scene.players()[1].seat.tank().unwrap(), Autopilot::new(1, 1));
        for _ in 0..ticks(30.0) {
            scene.order(tank, pilot.command(&scene));
            scene.step();
        }
        assert!(!scene.tanks().contains_key(foe), "{model:?}");
    }
}
