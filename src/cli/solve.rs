//! `splatank solve`: the autopilot plays each level with no window, as fast as it can.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use serde::Serialize;

use super::arguments::one_of;
use super::output::{print_diagnostics, print_line, progress_bar, to_json};
use super::parallel::in_order;
use super::source::Source;
use super::statistics::{median, tenths};
use super::versus::Series;
use crate::autopilot::{self, Attempt, Habit, Skill, Style, Team, Verdict};
use crate::catalog::{Difficulty, Loadout, Weapon};
use crate::level::{builtin, counted, printable};
use crate::progress::career::usual_loadout;
use crate::sim::Setup;

/// A par leaves this much slack on the autopilot's median time, and is rounded up to a step.
const PAR_SLACK: f32 = 1.25;
const PAR_STEP: f32 = 5.0;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The levels or packs [default: the campaign's levels]
    #[arg(value_name = "LEVEL")]
    levels: Vec<OsString>,
    /// The seed of the first run; each further run takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many times to play each level
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// Lose no health: tests the map, and not how hard it is
    #[arg(long)]
    invincible: bool,
    /// How hard the enemy fights
    #[arg(long, default_value = "normal", value_parser = one_of::<Difficulty>())]
    difficulty: Difficulty,
    /// How many autopilots play together
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=4))]
    players: u8,
    /// Play a turf war of N autopilots a side [default levels: the arenas made for it]
    #[arg(long, value_name = "N", conflicts_with_all = ["players", "invincible", "garage", "difficulty"], value_parser = clap::value_parser!(u8).range(1..=4))]
    versus: Option<u8>,
    /// The skill of the side at X [default: the same as --skill]
    #[arg(long, value_name = "SKILL", requires = "versus", value_parser = one_of::<Skill>())]
    their_skill: Option<Skill>,
    /// How quick and exact the autopilot is
    #[arg(long, default_value = "expert", value_parser = one_of::<Skill>())]
    skill: Skill,
    /// Play a stock tank with only these weapons [default: all of them]
    #[arg(long, value_name = "WEAPON,...", value_delimiter = ',', value_parser = weapon())]
    weapons: Option<Vec<Weapon>>,
    /// Play with the upgrades and perks that a player has by level N of the campaign
    #[arg(long, value_name = "N", conflicts_with = "weapons", value_parser = clap::value_parser!(u32).range(1..=100))]
    garage: Option<u32>,
    /// Never drive, or hold back the paint gun and the special unless the goal needs them
    #[arg(long, value_name = "WHAT", value_parser = ["paint", "driving"])]
    without: Option<String>,
    /// Print one JSON object a run
    #[arg(long)]
    json: bool,
}

fn weapon() -> impl TypedValueParser<Value = Weapon> {
    let for_players = || Weapon::ALL.into_iter().filter(|weapon| weapon.ware.is_some());
    PossibleValuesParser::new(for_players().map(|weapon| weapon.id))
        .map(move |id| for_players().find(|weapon| weapon.id == id).unwrap_or(Weapon::NONE))
}

impl Options {
    fn style(&self) -> Style {
        let habit = match self.without.as_deref() {
            None => Habit::Chooses,
            Some("paint") => Habit::WithoutPaint,
            Some(_) => Habit::Parked,
        };
        Style { skill: self.skill, habit }
    }

    fn series(&self) -> Option<Series> {
        let (size, style) = (self.versus?.into(), self.style());
        let ours = Team { size, style, loadout: self.setup(0).loadout };
        let theirs = Team {
            style: Style { skill: self.their_skill.unwrap_or(self.skill), ..Style::default() },
            ..ours
        };
        Some(Series {
            teams: [ours, theirs],
            first_seed: self.seed,
            runs: self.runs,
            json: self.json,
        })
    }

    fn setup(&self, run: u32) -> Setup {
        let seed = self.seed.wrapping_add(run.into());
        let stock = self.weapons.as_deref().map_or(Loadout::every_weapon(), Loadout::only);
        Setup {
            difficulty: self.difficulty,
            players: self.players.into(),
            invincible: self.invincible,
            loadout: self.garage.map_or(stock, |number| usual_loadout(number, seed)),
            ..Setup::standard(seed)
        }
    }
}

pub(super) fn run(options: &Options) -> ExitCode {
    let sources = match options.versus {
        Some(_) if options.levels.is_empty() => Source::built_in(builtin::turf_ids()),
        _ => super::sources(&options.levels),
    };
    let bar = progress_bar(sources.len() as u64 * u64::from(options.runs));
    let failures = sources.iter().filter(|source| !solve(source, options, &bar)).count();
    bar.finish_and_clear();
    if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints the runs of one level. True if all were won, or were turf wars.
fn solve(source: &Source, options: &Options, bar: &ProgressBar) -> bool {
    let (label, report) = (&source.label, source.load());
    bar.suspend(|| print_diagnostics(&report));
    let Some(level) = report.level() else {
        bar.suspend(|| print_line(super::check::result(label, &report, options.json)));
        bar.inc(options.runs.into());
        return false;
    };
    bar.set_message(printable(label));
    if let Some(series) = options.series() {
        series.play(label, level, bar);
        return true;
    }
    let mut winning_times = Vec::new();
    let play = |run| autopilot::play(level, &options.setup(run), options.style());
    in_order(options.runs, play, |turn, run| {
        let seed = options.setup(turn).seed;
        let line = if options.json { record(label, seed, &run) } else { line(label, seed, &run) };
        bar.suspend(|| print_line(line));
        bar.inc(1);
        winning_times.extend((run.verdict == Verdict::Won).then_some(run.seconds));
    });
    if options.runs > 1 && !options.json {
        bar.suspend(|| print_line(summary(label, &winning_times, options.runs)));
    }
    winning_times.len() == options.runs as usize
}

fn line(label: &str, seed: u64, run: &Attempt) -> String {
    let Attempt { seconds, damage, coverage, .. } = run;
    let ending = match &run.verdict {
        Verdict::Won => format!("won in {seconds:.1} s"),
        Verdict::Lost { to } => format!("lost after {seconds:.1} s (to {to})"),
        Verdict::Stuck { at, why } => {
            format!("stuck at column {}, row {} ({why}) after {seconds:.1} s", at.x + 1, at.y + 1)
        }
    };
    let (kills, coins) = (counted(run.kills as usize, "kill"), counted(run.coins as usize, "coin"));
    let airlifts = match run.airlifts {
        0 => String::new(),
        count => format!(", {}", counted(count as usize, "airlift")),
    };
    printable(&format!(
        "{label}, seed {seed}: {ending}, {kills}, {coins}, {damage:.0} damage, {coverage:.0} % painted{airlifts}"
    ))
}

fn summary(label: &str, winning_times: &[f32], runs: u32) -> String {
    let wins = winning_times.len();
    let mut text = format!("{label}: won {wins} of {runs} ({} %)", 100 * wins / runs as usize);
    if wins > 0 {
        let median = median(winning_times.iter().copied());
        let par = (median * PAR_SLACK / PAR_STEP).ceil() * PAR_STEP;
        text += &format!(", median time {median:.1} s, suggested par {par:.0}");
    }
    printable(&text)
}

/// One line of `--json`. Scripts rely on these names.
#[derive(Serialize)]
struct Record<'a> {
    level: &'a str,
    seed: u64,
    outcome: &'static str,
    seconds: f32,
    kills: u32,
    coins: u32,
    damage: f32,
    self_damage: f32,
    coverage: f32,
    airlifts: u32,
    hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_to: Option<&'a str>,
    #[serde(flatten)]
    stuck: Option<Stuck<'a>>,
}

/// A place on the map, counted from 1.
#[derive(Serialize)]
struct Stuck<'a> {
    column: i32,
    row: i32,
    why: &'a str,
}

fn record(label: &str, seed: u64, run: &Attempt) -> String {
    let (outcome, stuck) = match &run.verdict {
        Verdict::Won => ("won", None),
        Verdict::Lost { .. } => ("lost", None),
        Verdict::Stuck { at, why } => {
            ("stuck", Some(Stuck { column: at.x + 1, row: at.y + 1, why }))
        }
    };
    let record = Record {
        level: label,
        seed,
        outcome,
        seconds: tenths(run.seconds),
        kills: run.kills,
        coins: run.coins,
        damage: tenths(run.damage),
        self_damage: tenths(run.self_damage),
        lost_to: if let Verdict::Lost { to } = &run.verdict { Some(to) } else { None },
        coverage: tenths(run.coverage),
        airlifts: run.airlifts,
        hash: format!("{:016x}", run.hash),
        stuck,
    };
    to_json(&record)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::geom::Cell;

    #[test]
    fn a_stuck_run_says_where_and_why() {
        let verdict = Verdict::Stuck { at: Cell::new(3, 0), why: "it is so".to_owned() };
        let run = Attempt {
            verdict,
            seconds: 48.21,
            kills: 1,
            coins: 2,
            damage: 0.0,
            self_damage: 0.0,
            coverage: 5.0,
            airlifts: 0,
            hash: 255,
        };
        assert!(line("a", 7, &run).starts_with("a, seed 7: stuck at column 4, row 1 (it is so)"));
        let record: Value = serde_json::from_str(&record("a", 7, &run)).unwrap();
        let facts = ["outcome", "seconds", "hash", "column", "row", "why"].map(|key| &record[key]);
        assert_eq!(json!(facts), json!(["stuck", 48.2, "00000000000000ff", 4, 1, "it is so"]));
    }

    #[test]
    fn a_summary_goes_by_the_runs_that_were_won() {
        assert_eq!(
            summary("a", &[90.0, 40.0, 50.0, 44.0], 5),
            "a: won 4 of 5 (80 %), median time 47.0 s, suggested par 60"
        );
        assert_eq!(summary("a", &[], 3), "a: won 0 of 3 (0 %)");
    }
}
