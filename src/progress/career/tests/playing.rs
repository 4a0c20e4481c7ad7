//! What the autopilot makes of the campaign.

use super::super::shopping::usual_haul;
use super::*;
use crate::autopilot::{Autopilot, Habit};
use crate::catalog::{Upgrade, ticks};
use crate::level::Goal;
use crate::sim::World;

const EXPERT: Player = Player { skill: Skill::Expert, seats: 1, shops: true };

/// With the tank that a player has by then.
fn usual_setup(number: u32, seed: u64) -> Setup {
    Setup { loadout: usual_loadout(number.min(ROAD as u32), seed), ..Setup::standard(seed) }
}

fn is_won(run: &Attempt) -> bool {
    run.verdict == Verdict::Won
}

fn is_sound(run: &Attempt) -> bool {
    run.airlifts == 0 && !matches!(run.verdict, Verdict::Stuck { .. })
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

/// All the tries at each level, over some careers.
fn careers(player: Player, count: u32) -> Vec<Vec<Attempt>> {
    let (pack, mut all) = (Pack::campaign(), vec![Vec::new(); ROAD]);
    for career in 0..count {
        all.iter_mut().zip(play(&pack, player, career)).for_each(|(all, more)| all.extend(more));
    }
    all
}

/// Careers in which every level must be won in the end.
fn finished_careers(player: Player, count: u32) -> Vec<Vec<Attempt>> {
    let all = careers(player, count);
    for (tries, level) in all.iter().zip(levels()) {
        assert_eq!(
            tries.iter().filter(|run| is_won(run)).count(),
            count as usize,
            "{}",
            level.name
        );
        assert_eq!(tries.iter().find(|run| !is_sound(run)), None, "{}", level.name);
    }
    all
}

/// The percentage of the tries that were won, in each chapter.
fn win_rates(tries: &[Vec<Attempt>]) -> Vec<usize> {
    let rate = |chapter: &[Vec<Attempt>]| {
        let runs = chapter.concat();
        100 * runs.iter().filter(|run| is_won(run)).count() / runs.len()
    };
    tries.chunks(CHAPTER).map(rate).collect()
}

#[test]
fn the_expert_finishes_the_campaign_on_about_the_usual_hauls() {
    let hauls = Vec::from_iter(finished_careers(EXPERT, 1).iter().map(|it| it[it.len() - 1].coins));
    let (earned, usual): (u32, u32) = (hauls.iter().sum(), (1..=ROAD as u32).map(usual_haul).sum());
    assert!((85..=115).contains(&(100 * earned / usual)), "{earned} coins against {usual}");
    assert!(Upgrade::all().any(|upgrade| upgrade.prices()[0] <= hauls[0]));
}

#[test]
fn the_first_level_waits_for_a_player_who_does_nothing() {
    let mut world = World::new(&levels()[0], 1);
    for _ in 0..ticks(90.0) {
        world.step(&[]);
    }
    assert_eq!((world.outcome(), world.battle().players()[0].damage_taken), (None, 0.0));
}

#[test]
#[ignore = "plays the campaign twice with two autopilots"]
fn soak_two_experts_finish_the_campaign_together() {
    finished_careers(Player { seats: 2, ..EXPERT }, 2);
}

#[test]
#[ignore = "plays the campaign ten times, with many retries"]
fn soak_the_novice_wins_less_often_in_each_chapter_and_finishes() {
    let rates = win_rates(&finished_careers(Player { skill: Skill::Novice, ..EXPERT }, 10));
    assert!(rates[0] >= 90 && (30..=60).contains(&rates[4]), "{rates:?}");
    assert!(rates.is_sorted_by(|earlier, later| earlier > later), "{rates:?}");
}

#[test]
#[ignore = "plays the campaign eight times, with many retries"]
fn soak_the_expert_needs_the_shop_in_the_last_chapter() {
    let with = win_rates(&finished_careers(EXPERT, 4))[4];
    let without = win_rates(&careers(Player { shops: false, ..EXPERT }, 4))[4];
    assert!(with >= 75 && without < 50, "{with} % with the shop, and {without} % without");
}

/// What is wrong with a level, going by the expert's runs on twenty seeds.
fn fault_in_twenty_runs(number: u32, level: &Level) -> Option<String> {
    let run = |seed| autopilot::play(level, &usual_setup(number, seed), Style::default());
    let runs = Vec::from_iter((1..=20).map(run));
    let wins = || runs.iter().filter(|run| is_won(run));
    if let Some(run) = runs.iter().find(|run| !is_sound(run)) {
        return Some(format!("{run:?}"));
    }
    if !wins().any(|run| stats_of(run).medals(level).paint) {
        return Some("no win earns the paint medal".to_owned());
    }
    let time = median(wins().map(|run| run.seconds));
    (!(1.1..1.5).contains(&(level.par? / time))).then(|| format!("the par does not fit {time} s"))
}

#[test]
#[ignore = "plays every level 20 times"]
fn soak_no_level_sticks_or_needs_an_airlift_and_each_par_and_paint_medal_fits() {
    assert_eq!(faults(fault_in_twenty_runs), []);
}

#[test]
#[ignore = "plays every level for up to five minutes on five seeds"]
fn soak_a_tank_that_never_moves_meets_no_goal() {
    let opens_the_exit = |level: &Level, setup: Setup| {
        let style = Style { habit: Habit::Parked, ..Style::default() };
        let mut world = World::with_setup(level, &setup);
        let mut pilot = Autopilot::with_style(0, setup.seed, style);
        while world.outcome().is_none() && !world.battle().portal_open() && world.seconds() < 300.0
        {
            world.step(&[pilot.command(world.battle())]);
        }
        world.battle().portal_open()
    };
    let seed_that_does = |number, level: &Level| {
        // That goal is the drive itself.
        let mut seeds = (1..=5).filter(|_| level.mission.goals != [Goal::Reach]);
        seeds.find(|&seed| opens_the_exit(level, usual_setup(number, seed)))
    };
    assert_eq!(faults(seed_that_does), []);
}
