//! `splatank solve --versus`: turf wars between autopilots.

use indicatif::ProgressBar;
use serde::Serialize;

use super::output::{print_line, to_json};
use super::parallel::in_order;
use super::statistics::{median, tenths};
use crate::autopilot::{self, Bout, Team};
use crate::level::{Level, printable};
use crate::sim::Outcome;

/// The games to play on each level.
pub(super) struct Series {
    pub teams: [Team; 2],
    pub first_seed: u64,
    pub runs: u32,
    pub json: bool,
}

impl Series {
    pub fn play(&self, label: &str, level: &Level, bar: &ProgressBar) {
        let seed = |run: u32| self.first_seed.wrapping_add(run.into());
        let mut bouts = Vec::new();
        let play = |run| autopilot::versus(level, self.teams, seed(run));
        in_order(self.runs, play, |run, bout| {
            let describe = if self.json { record } else { line };
            bar.suspend(|| print_line(describe(label, seed(run), &bout)));
            bar.inc(1);
            bouts.push(bout);
        });
        if self.runs > 1 && !self.json {
            bar.suspend(|| print_line(summary(label, &bouts)));
        }
    }
}

fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Drawn => "draw",
    }
}

fn line(label: &str, seed: u64, bout: &Bout) -> String {
    let Bout { outcome, coverage: [ours, theirs], kills: [kills, their_kills], .. } = *bout;
    printable(&format!(
        "{label}, seed {seed}: {}, {ours:.1} % to {theirs:.1} %, kills {kills} to {their_kills}",
        word(outcome)
    ))
}

fn summary(label: &str, bouts: &[Bout]) -> String {
    let count = |outcome| bouts.iter().filter(|bout| bout.outcome == outcome).count();
    let [ours, theirs] = [0, 1].map(|side| median(bouts.iter().map(|bout| bout.coverage[side])));
    printable(&format!(
        "{label}: P won {}, X won {} and {} were drawn, median floor {ours:.0} % to {theirs:.0} %",
        count(Outcome::Won),
        count(Outcome::Lost),
        count(Outcome::Drawn)
    ))
}

/// One line of `--json`. Scripts rely on these names.
#[derive(Serialize)]
struct Record<'a> {
    level: &'a str,
    seed: u64,
    outcome: &'static str,
    seconds: f32,
    kills: u32,
    their_kills: u32,
    damage: f32,
    coverage: f32,
    their_coverage: f32,
    hash: String,
}

fn record(level: &str, seed: u64, bout: &Bout) -> String {
    // Hundredths, so that a win by one tile of a large map does not read as a draw.
    let [coverage, their_coverage] = bout.coverage.map(|share| (share * 100.0).round() / 100.0);
    to_json(&Record {
        level,
        seed,
        outcome: word(bout.outcome),
        seconds: tenths(bout.seconds),
        kills: bout.kills[0],
        their_kills: bout.kills[1],
        damage: tenths(bout.damage[0]),
        coverage,
        their_coverage,
        hash: format!("{:016x}", bout.hash),
    })
}
