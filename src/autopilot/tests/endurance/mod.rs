//! Long games and extreme levels, checked after every tick.
//!
//! `SPLATANK_ENDURANCE_TICKS` sets the length of the long run, and `SPLATANK_ENDURANCE_FROM` the
//! number of the game that it starts with. A game's number decides everything about it.

mod extremes;
pub(super) mod masher;
pub(super) mod soundness;

use rand::RngExt;

use strum::VariantArray;

use crate::autopilot::Autopilot;
use crate::catalog::{Difficulty, Loadout, Perk, Special, Upgrade, ticks};
use crate::generator::{Portal, Way};
use crate::geom::{Rng, seeded_rng};
use crate::level::{Level, builtin};
use crate::sim::{Battle, Command, Contestant, Setup, Side, World};
use masher::Masher;
use soundness::assert_sound;

const DEFAULT_TICKS: u64 = 40_000;
/// Even a short run plays this many games, so that it visits every built-in level.
const FEWEST_GAMES: u64 = 48;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

/// The built-in levels in turn, with a generated one between each two.
fn level_of(game: u64) -> Level {
    if game.is_multiple_of(2) {
        let id = builtin::all_ids().nth(game as usize / 2 % builtin::all_ids().count());
        return id.and_then(builtin::load).expect("a built-in level");
    }
    let text =
        Portal::new(game, 1 + (game / 2 % 25) as u32, Way::VARIANTS[(game / 2 % 2) as usize])
            .arena();
    Level::parse("generated", text).into_level().expect("a generated level has no errors")
}

/// A masher or the autopilot.
fn driver(seat: usize, rng: &mut Rng) -> Box<dyn FnMut(&Battle) -> Command> {
    if rng.random() {
        let mut masher = Masher::new(rng.random());
        Box::new(move |_| masher.command())
    } else {
        let mut autopilot = Autopilot::new(seat, rng.random());
        Box::new(move |battle| autopilot.command(battle))
    }
}

/// Plays until a little after the outcome, or for `limit` ticks, and tells how many it played.
fn play(game: u64, limit: u64) -> u64 {
    let mut rng = seeded_rng(game);
    let upgrade = |loadout: Loadout, upgrade| loadout.with(upgrade, rng.random_range(0..7));
    let loadout = Upgrade::all().fold(Loadout::default(), upgrade);
    let share = [0.0, 0.2, 1.0][usize::from(rng.random_range(0..3u8))];
    let perks = Perk::ALL.into_iter().filter(|_| rng.random_bool(share)).collect();
    let special = Special::ALL[game as usize % Special::ALL.len()];
    let mut setup = Setup {
        loadout: loadout.equipped(perks, special),
        difficulty: Difficulty::VARIANTS[usize::from(rng.random_range(0..3u8))],
        players: usize::from(rng.random_range(1..=4u8)),
        invincible: rng.random(),
        ..Setup::standard(game)
    };
    // Every third game is a turf war, with up to four a side.
    for side in Side::BOTH.into_iter().filter(|_| game % 3 == 2) {
        let contestant = Contestant { side, loadout: setup.loadout };
        setup.contestants.extend(vec![contestant; rng.random_range(1..=4u8).into()]);
        setup.players = 1;
    }
    let level = level_of(game);
    println!("game {game}: {}, {setup:?}", level.name());

    let mut world = World::with_setup(&level, &setup);
    let mut drivers =
        Vec::from_iter((0..world.battle().players().len()).map(|seat| driver(seat, &mut rng)));
    let is_over = |battle: &Battle| {
        battle.outcome().is_some() && battle.tick() - battle.clock() >= ticks(5.0)
    };
    while u64::from(world.battle().tick()) < limit && !is_over(world.battle()) {
        let commands = Vec::from_iter(drivers.iter_mut().map(|driver| driver(world.battle())));
        world.step(&commands);
        assert_sound(world.battle());
    }
    world.battle().tick().into()
}

#[test]
fn nothing_goes_wrong_in_a_long_run() {
    let length = setting("SPLATANK_ENDURANCE_TICKS", DEFAULT_TICKS);
    let longest_game = (length / FEWEST_GAMES).clamp(1, ticks(240.0).into());
    let (mut game, mut played) = (setting("SPLATANK_ENDURANCE_FROM", 0), 0);
    while played < length {
        played += play(game, longest_game);
        println!("{played} ticks played");
        game += 1;
    }
}
