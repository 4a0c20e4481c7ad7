//! `splatank balance`: what paint, and each weapon, are worth to the expert autopilot.

use std::ffi::OsString;
use std::process::ExitCode;

use super::output::{print_diagnostics, print_line, progress_bar};
use super::parallel::in_order;
use super::statistics::{cost, median, table_heading};
use crate::autopilot::{self, Attempt, Habit, Style, Verdict};
use crate::catalog::{Loadout, Upgrade, Weapon};
use crate::level::Level;
use crate::sim::Setup;

/// A row is clearly the best on a level if its runs cost at most this share of the next one's.
const CLEAR_MARGIN: f32 = 0.95;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The levels [default: the campaign's levels]
    #[arg(value_name = "LEVEL")]
    levels: Vec<OsString>,
    /// How many times each row plays each level
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..=1000))]
    runs: u32,
    /// Add waves with one of every ordinary kind to each level
    #[arg(long)]
    every_kind: bool,
    /// Leave out the rows of the shop's weapons
    #[arg(long)]
    stock: bool,
    /// Tabulate the perks instead, over endless rounds
    #[arg(long, conflicts_with_all = ["levels", "every_kind", "stock"])]
    perks: bool,
}

/// One way of playing, and its runs on each level.
struct Row {
    name: String,
    loadout: Loadout,
    habit: Habit,
    runs: Vec<Vec<Attempt>>,
}

fn rows(with_weapons: bool) -> Vec<Row> {
    let stock = Loadout::default();
    let row =
        |name: &str, loadout, habit| Row { name: name.to_owned(), loadout, habit, runs: vec![] };
    let mut rows = vec![
        row("cannon and paint", stock, Habit::Chooses),
        row("without paint", stock, Habit::WithoutPaint),
        row("holding both triggers", stock, Habit::HoldsBoth),
    ];
    let on_sale = Weapon::ALL.iter().filter(|it| with_weapons && Upgrade::weapon(it).is_some());
    rows.extend(
        on_sale.map(|it| row(&format!("plus {}", it.id), stock.armed_with(it), Habit::Chooses)),
    );
    rows
}

pub(super) fn run(options: &Options) -> ExitCode {
    if options.perks {
        return super::perks::run(options.runs);
    }
    let mut levels = Vec::new();
    for source in super::sources(&options.levels) {
        let report = source.load();
        let Some(level) = report.level() else {
            print_diagnostics(&report);
            return ExitCode::FAILURE;
        };
        levels.push(if options.every_kind { level.with_every_kind() } else { level.clone() });
    }
    let (mut rows, runs) = (rows(!options.stock), options.runs);
    let runs_per_row = levels.len() as u32 * runs;
    let bar = progress_bar(u64::from(runs_per_row) * rows.len() as u64);
    for row in &mut rows {
        let (loadout, style) = (row.loadout, Style { habit: row.habit, ..Style::default() });
        let play = |turn: u32| {
            let level: &Level = &levels[(turn / runs) as usize];
            autopilot::play(
                level,
                &Setup { loadout, ..Setup::standard(u64::from(1 + turn % runs)) },
                style,
            )
        };
        row.runs = vec![Vec::new(); levels.len()];
        in_order(runs_per_row, play, |turn, run| {
            row.runs[(turn / runs) as usize].push(run);
            bar.inc(1);
        });
    }
    bar.finish_and_clear();
    table(&rows).into_iter().for_each(print_line);
    ExitCode::SUCCESS
}

fn table(rows: &[Row]) -> Vec<String> {
    let winners =
        Vec::from_iter((0..rows[0].runs.len()).filter_map(|level| clear_best(rows, level)));
    let line = |(place, row): (usize, &Row)| {
        let runs = || row.runs.iter().flatten();
        let wins = || runs().filter(|run| run.verdict == Verdict::Won);
        let stuck = runs().filter(|run| matches!(run.verdict, Verdict::Stuck { .. })).count();
        let (count, won) = (runs().count(), wins().count());
        let mean = |of: fn(&Attempt) -> f32| runs().map(of).sum::<f32>() / count as f32;
        let time = match won {
            0 => "–".to_owned(),
            _ => format!("{:.0} s", median(wins().map(|run| run.seconds))),
        };
        format!(
            "| {} | {won} of {count} ({} %) | {stuck} | {:.0} % | {time} | {:.0} | {:.1} | {} |",
            row.name,
            100 * won / count,
            median(runs().map(|run| run.coverage)),
            mean(|run| run.damage),
            mean(|run| run.self_damage),
            winners.iter().filter(|&&winner| winner == place).count(),
        )
    };
    let heading = table_heading(&[
        "plays with",
        "wins",
        "stuck",
        "median floor",
        "median win",
        "mean damage",
        "of it, own",
        "levels where best",
    ]);
    heading.into_iter().chain(rows.iter().enumerate().map(line)).collect()
}

/// The row whose runs of a level cost clearly the least, if there is one.
fn clear_best(rows: &[Row], level: usize) -> Option<usize> {
    let costs = rows.iter().map(|row| row.runs[level].iter().map(cost).sum::<f32>());
    let mut costs = Vec::from_iter(costs.enumerate());
    costs.sort_by(|a, b| a.1.total_cmp(&b.1));
    (costs[0].1 <= CLEAR_MARGIN * costs[1].1).then_some(costs[0].0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(seconds: [[f32; 3]; 2]) -> Vec<Row> {
        let mut rows = rows(false);
        for (place, row) in rows.iter_mut().enumerate() {
            let run = |level: &[f32; 3]| Attempt {
                airlifts: 0,
                verdict: if place == 1 {
                    Verdict::Lost { to: "self".into() }
                } else {
                    Verdict::Won
                },
                seconds: level[place],
                kills: 0,
                coins: 0,
                damage: 10.0,
                self_damage: 1.0,
                coverage: 40.0,
                hash: 0,
            };
            row.runs = seconds.iter().map(|level| vec![run(level)]).collect();
        }
        rows
    }

    #[test]
    fn a_row_is_best_only_by_a_clear_margin_and_never_by_a_quick_loss() {
        let table = table(&played([[50.0, 5.0, 80.0], [80.0, 5.0, 79.0]]));
        assert_eq!(
            table[2],
            "| cannon and paint | 2 of 2 (100 %) | 0 | 40 % | 65 s | 10 | 1.0 | 1 |"
        );
        assert!(
            table[3].contains("0 of 2 (0 %)") && table[3..].iter().all(|it| it.ends_with("| 0 |"))
        );
    }

    #[test]
    fn a_row_with_no_wins_has_no_time() {
        let table = table(&played([[50.0; 3]; 2]));
        assert_eq!(table[3], "| without paint | 0 of 2 (0 %) | 0 | 40 % | – | 10 | 1.0 | 0 |");
    }
}
