//! `splatank solve --versus`: turf wars between autopilots.

use indicatif::ProgressBar;
use serde::Serialize;

use super::output::{print_line, to_json};
use super::parallel::in_order;
use super::statistics::{median, tenths};
use crate::autopilot::{self, MatchResult, Team};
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
        let mut results = Vec::new();
        let play = |run| autopilot::versus(level, self.teams, seed(run));
        in_order(self.runs, play, |run, result| {
            let describe = if self.json { record } else { line };
            bar.suspend(|| print_line(describe(label, seed(run), &result)));
            bar.inc(1);
            results.push(result);
        });
        if self.runs > 1 && !self.json {
            bar.suspend(|| print_line(summary(label, &results)));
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

fn line(label: &str, seed: u64, result: &MatchResult) -> String {
    let MatchResult { outcome, coverage: [ours, theirs], kills: [kills, their_kills], .. } =
        *result;
    printable(&format!(
        "{label}, seed {seed}: {}, {ours:.1} % to {theirs:.1} %, kills {kills} to {their_kills}",
        word(outcome)
    ))
}

fn summary(label: &str, results: &[MatchResult]) -> String {
    let count = |outcome| results.iter().filter(|result| result.outcome == outcome).count();
    let [ours, theirs] =
        [0, 1].map(|side| median(results.iter().map(|result| result.coverage[side])));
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

fn record(level: &str, seed: u64, result: &MatchResult) -> String {
    // Hundredths, so that a win by one tile of a large map does not read as a draw.
    let [coverage, their_coverage] = result.coverage.map(|share| (share * 100.0).round() / 100.0);
    to_json(&Record {
        level,
        seed,
        outcome: word(result.outcome),
        seconds: tenths(result.seconds),
        kills: result.kills[0],
        their_kills: result.kills[1],
        damage: tenths(result.damage[0]),
        coverage,
        their_coverage,
        hash: format!("{:016x}", result.hash),
    })
}
