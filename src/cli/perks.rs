//! `splatank balance --perks`: what each perk is worth to the expert in endless rounds.

use std::process::ExitCode;

use super::output::{print_line, progress_bar};
use super::parallel::in_order;
use super::statistics::{cost, table_heading};
use crate::autopilot::{Playthrough, Style};
use crate::catalog::{Loadout, Perk};
use crate::generator::{Portal, Way};
use crate::level::Level;
use crate::sim::{EventKind, Setup};

/// The rounds of each run that are played, in a stock tank.
const ROUNDS: [u32; 3] = [3, 5, 8];

#[derive(Clone, Copy, Default)]
struct Trial {
    cost: f32,
    acted: usize,
}

fn trial(seed: u64, perk: Option<Perk>) -> Trial {
    let loadout = Loadout::default().equipped(perk.into_iter().collect(), Default::default());
    let mut trial = Trial::default();
    for round in ROUNDS {
        let text = Portal::new(seed, round, Way::Gentle).arena();
        let level =
            Level::parse("arena", text).into_level().expect("a generated level has no errors");
        let mut playthrough =
            Playthrough::new(&level, &Setup { loadout, ..Setup::standard(seed) }, Style::default());
        let attempt = loop {
            let ending = playthrough.step();
            let events = playthrough.battle().events().iter();
            trial.acted +=
                events.filter(|it| matches!(it.kind, EventKind::PerkActed { .. })).count();
            if let Some(attempt) = ending {
                break attempt;
            }
        };
        trial.cost += cost(&attempt) / ROUNDS.len() as f32;
    }
    trial
}

pub(super) fn run(runs: u32) -> ExitCode {
    let picks = Vec::from_iter([None].into_iter().chain(Perk::ALL.map(Some)));
    let (count, mut trials) = (picks.len() as u32, Vec::new());
    let bar = progress_bar((runs * count).into());
    let play = |turn| trial(u64::from(1 + turn / count), picks[(turn % count) as usize]);
    in_order(runs * count, play, |_, trial| {
        trials.push(trial);
        bar.inc(1);
    });
    bar.finish_and_clear();

    let columns = ["perk", "best pick in", "cost a round", "runs in which it acted"];
    table_heading(&columns).into_iter().for_each(print_line);
    for (place, pick) in picks.iter().enumerate() {
        let by_run = || trials.chunks(picks.len());
        let best = by_run().filter(|run| run.iter().all(|it| run[place].cost <= it.cost)).count();
        let mean = by_run().map(|run| run[place].cost).sum::<f32>() / runs as f32;
        let acted = by_run().filter(|run| run[place].acted > 0).count();
        let name = pick.map_or("none", |perk| perk.row().id);
        print_line(format!("| {name} | {best} of {runs} | {mean:.0} | {acted} |"));
    }
    ExitCode::SUCCESS
}
