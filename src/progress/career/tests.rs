//! The campaign as a whole: its shape, its economy, and that it can be finished.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::autopilot::{Attempt, Verdict};
use crate::catalog::{Difficulty, Kind, Model, Role, Upgrade, rules, ticks};
use crate::geom::Vec2;
use crate::level::builtin::CHAPTER;
use crate::level::{Item, Level, Theme, builtin};
use crate::profile::Garage;
use crate::sim::{Command, Setup, World};

/// How often a player tries one level before giving up.
const TRIES: u64 = 10;

/// The numbered levels. Others that an author has put beside them need not fit the design.
fn campaign() -> Vec<Level> {
    builtin::ids()
        .take_while(|id| id.starts_with(char::is_numeric))
        .map(|id| builtin::load(id).expect(id))
        .collect()
}

fn enemies(level: &Level) -> impl Iterator<Item = &Kind> {
    level.kinds_in_use()
}

/// The names of all that a player meets in a level: tiles, items, enemies and the goal.
fn ingredients(level: &Level) -> BTreeSet<String> {
    let goals = level.mission.goals.iter().map(|goal| format!("goal {}", <&str>::from(goal)));
    let tiles = level.map.tiles.values().iter().map(|tile| format!("{tile:?}"));
    let items = level.map.items.iter().map(|(_, item)| format!("{item:?}"));
    let kinds = enemies(level).map(|kind| kind.name.to_string());
    tiles.chain(items).chain(kinds).chain(goals).collect()
}

/// Every coin on the ground, in a crate or in a wreck.
fn coins(level: &Level) -> u32 {
    let on_the_map = level.map.items.iter().map(|(_, item)| match item {
        Item::Coin => 1,
        Item::Crate => rules::CRATE_COINS,
        _ => 0,
    });
    on_the_map.chain(enemies(level).map(|kind| kind.coins)).sum()
}

/// Plays from an empty garage to the end, on normal, retrying each level on new seeds and
/// shopping after it. Gives each level's tries, of which the last is the win.
fn play_through(levels: &[Level], players: usize, career: u64) -> Vec<Vec<Attempt>> {
    let mut garage = Garage::default();
    let win = |level: &Level| {
        let mut tries = Vec::new();
        for seed in career * TRIES..(career + 1) * TRIES {
            let (difficulty, loadout) = (Difficulty::Normal, garage.loadout);
            let setup = Setup { seed, difficulty, loadout, players, invincible: false };
            let run = super::play(level, &setup);
            tries.push(run.clone());
            match run.verdict {
                Verdict::Lost { .. } => {}
                Verdict::Stuck { why, .. } => panic!("{}, seed {seed}: {why}", level.name),
                Verdict::Won => {
                    garage.deposit(run.coins);
                    while let Some(wish) =
                        super::shopping::next_purchase(garage.loadout, garage.coins)
                    {
                        assert!(garage.buy(wish));
                    }
                    return tries;
                }
            }
        }
        panic!("{} was lost {TRIES} times in a row", level.name);
    };
    levels.iter().map(win).collect()
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

#[test]
fn the_autopilot_finishes_the_campaign_and_is_hurt_more_as_it_goes() {
    let tries = play_through(&campaign(), 1, 0);
    let damage = |chapter: &[Vec<Attempt>]| chapter.iter().flatten().map(|run| run.damage).sum();
    let chapters: Vec<f32> = tries.chunks(CHAPTER).map(damage).collect();
    assert!(chapters[0] < chapters[2], "{chapters:?}");
}

#[test]
fn two_autopilots_finish_the_campaign_together() {
    let levels = campaign();
    assert_eq!(play_through(&levels, 2, 0).len(), levels.len());
}

/// Prints the figures of docs/campaign.md.
#[test]
#[ignore = "plays the campaign 20 times, which takes minutes"]
fn soak_every_par_is_a_little_over_the_autopilots_time() {
    let levels = campaign();
    let careers: Vec<_> = (0..20).map(|career| play_through(&levels, 1, career)).collect();
    let mut off_the_mark = Vec::new();
    println!("| level | par | won | time | damage | coins |");
    for (place, level) in levels.iter().enumerate() {
        let tries = || careers.iter().flat_map(|career| &career[place]);
        let wins = || tries().filter(|run| run.verdict == Verdict::Won);
        let (par, time) = (level.par.unwrap(), median(wins().map(|run| run.seconds)));
        println!(
            "| {} {} | {par} | {} % | {time:.0} | {:.0} | {:.0} of {} |",
            place + 1,
            level.name,
            100 * wins().count() / tries().count(),
            median(wins().map(|run| run.damage)),
            median(wins().map(|run| run.coins as f32)),
            coins(level),
        );
        if !(1.1..1.5).contains(&(par / time)) {
            off_the_mark.push(&level.name);
        }
    }
    assert!(off_the_mark.is_empty(), "{off_the_mark:?}");
}

#[test]
#[ignore = "plays every level 20 times, which takes a minute"]
fn soak_an_invincible_autopilot_wins_every_level_on_twenty_seeds() {
    for level in campaign() {
        for seed in 1..=20 {
            let run = super::play(&level, &Setup { invincible: true, ..Setup::standard(seed) });
            assert_eq!(run.verdict, Verdict::Won, "{}, seed {seed}", level.name);
        }
    }
}

#[test]
fn three_themes_of_eight_levels_each_end_with_a_boss() {
    let levels = campaign();
    assert_eq!(levels.len(), Theme::VARIANTS.len() * CHAPTER);
    for ((chapter, theme), boss) in
        levels.chunks(CHAPTER).zip(Theme::VARIANTS.iter().copied()).zip(Model::bosses())
    {
        assert!(chapter.iter().all(|level| level.theme == theme), "{theme:?}");
        let (last, others) = chapter.split_last().unwrap();
        assert!(enemies(last).any(|kind| kind.model == Some(boss)), "{}", last.name);
        assert!(!others.iter().flat_map(enemies).any(|kind| kind.is_boss()), "{theme:?}");
    }
}

#[test]
fn every_level_has_its_number_a_hint_a_par_and_fills_the_view() {
    for (number, (id, level)) in (1..).zip(builtin::ids().zip(campaign())) {
        assert_eq!(id, format!("{number:02}-{}", level.name.to_lowercase().replace(' ', "-")));
        assert!(level.hint.as_ref().is_some_and(|hint| hint.len() <= 80), "{id}");
        assert!(level.par.is_some_and(|par| par <= 180.0), "{id}");
        assert!(level.width() >= 27 && level.height() >= 15, "{id}");
    }
}

#[test]
fn no_wall_or_shore_cuts_into_a_portal() {
    for level in campaign() {
        assert!(level.map.has_boss_room(level.map.exit), "{}", level.name);
    }
}

#[test]
fn the_first_level_waits_for_a_player_who_does_nothing() {
    let mut world = World::new(&campaign()[0], 1);
    for _ in 0..ticks(90.0) {
        world.step(&[]);
    }
    assert_eq!(
        (world.battle().waves().begun(), world.battle().players()[0].damage_taken),
        (1, 0.0)
    );
}

#[test]
fn holding_fire_at_the_first_levels_dummy_does_no_harm() {
    let mut world = World::new(&campaign()[0], 1);
    let east = Vec2 { x: 1.0, y: 0.0 };
    for tick in 0..ticks(60.0) {
        let drive = if tick < ticks(3.0) { east } else { Vec2::ZERO };
        world.step(&[Command { drive, aim: east, fire: true, ..Command::default() }]);
    }
    assert!(world.battle().kills() >= 1);
    assert_eq!((world.battle().players()[0].self_damage, world.outcome()), (0.0, None));
}

#[test]
fn one_shell_down_the_short_fuse_wins_the_first_wave() {
    let mut world = World::new(&builtin::load("03-short-fuse").unwrap(), 1);
    for tick in 0..ticks(5.0) {
        let fire = tick == ticks(2.0);
        world.step(&[Command { aim: Vec2 { x: 1.0, y: 0.0 }, fire, ..Command::default() }]);
    }
    assert_eq!((world.battle().kills(), world.battle().players()[0].damage_taken), (1, 0.0));
}

#[test]
fn something_new_arrives_at_least_every_second_level() {
    let mut met = BTreeSet::new();
    let mut previous_had_news = true;
    for level in campaign() {
        let known = met.len();
        met.extend(ingredients(&level));
        let has_news = met.len() > known;
        assert!(has_news || previous_had_news, "{}", level.name);
        previous_had_news = has_news;
    }
}

#[test]
fn the_campaign_uses_every_enemy_tile_item_and_goal() {
    let met: BTreeSet<String> = campaign().iter().flat_map(ingredients).collect();
    let tiles = ["Floor", "Ice", "Bush", "Water", "Steel", "Hidden", "Brick", "Glass"];
    let items = ["Crate", "Barrel", "Keg", "Coin", "RepairKit"];
    let in_waves = Model::ALL.into_iter().filter(|model| model.row().endless != Role::Offspring);
    let kinds = Vec::from_iter(in_waves.map(Model::id));
    let goals = ["goal clear", "goal paint", "goal reach"];
    for name in [&kinds[..], &tiles, &items, &goals].concat() {
        assert!(met.contains(name), "{name}");
    }
}

#[test]
fn eighty_percent_of_the_coins_buy_about_two_thirds_of_the_shop_before_the_last_level() {
    let earned: u32 = campaign().iter().rev().skip(1).map(|level| coins(level) * 4 / 5).sum();
    let shop: u32 = Upgrade::all().flat_map(|upgrade| upgrade.prices()).sum();
    assert!((62..=70).contains(&(100 * earned / shop)), "{earned} coins against {shop}");
}

#[test]
fn the_first_level_pays_for_a_first_upgrade() {
    let cheapest = Upgrade::all().map(|upgrade| upgrade.prices()[0]).min().unwrap();
    assert!(coins(&campaign()[0]) / 2 >= cheapest);
}
