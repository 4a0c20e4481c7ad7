//! `splatank career`: how hard a pack is, level by level, for an autopilot that plays it through.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::one_of;
use super::output::{print_diagnostics, print_line, progress_bar};
use super::parallel::in_order;
use super::statistics::{median, table_heading};
use crate::autopilot::{Attempt, Skill, Verdict};
use crate::level::{Report, printable};
use crate::pack::Refusal;
use crate::profile::Progress;
use crate::progress::Pack;
use crate::progress::career::{self, Player};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The folder or zip [default: the campaign]
    pack: Option<PathBuf>,
    /// How many times to play it through
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=1_000))]
    runs: u32,
    /// How quick and exact the autopilot is
    #[arg(long, default_value = "novice", value_parser = one_of::<Skill>())]
    skill: Skill,
    /// Never buy anything
    #[arg(long)]
    no_shop: bool,
}

pub(super) fn run(options: &Options) -> ExitCode {
    let path = options.pack.as_deref();
    let pack = match open(path) {
        Ok(pack) => pack,
        Err(refusal) => {
            let label = path.unwrap_or(Path::new("")).to_string_lossy();
            print_diagnostics(&Report::unreadable(&label, refusal.to_string()));
            return ExitCode::FAILURE;
        }
    };
    let reports = Vec::from_iter((0..pack.len()).map(|index| pack.report(index)));
    reports.iter().for_each(|report| print_diagnostics(report));
    if reports.iter().any(|report| report.level().is_none()) {
        return ExitCode::FAILURE;
    }

    let player = Player { skill: options.skill, seats: 1, shops: !options.no_shop };
    let mut tries = Vec::from_iter(pack.road().map(|_| Vec::new()));
    let (bar, mut has_finished) = (progress_bar(options.runs.into()), true);
    // A pack cannot be shared between threads, so each run opens its own.
    let play = |run| open(path).map(|pack| career::play(&pack, player, run)).unwrap_or_default();
    in_order(options.runs, play, |_, levels| {
        has_finished &= levels.len() == tries.len() && levels.iter().all(|it| wins(it).count() > 0);
        tries.iter_mut().zip(levels).for_each(|(all, more)| all.extend(more));
        bar.inc(1);
    });
    bar.finish_and_clear();

    let mut chapters: Vec<(String, Vec<Attempt>)> = Vec::new();
    print_heading("level");
    for (index, tries) in pack.road().zip(tries) {
        let Some(level) = reports[index].level() else { continue };
        print_line(row(&format!("{} {}", index + 1, level.name()), &tries));
        match (&level.chapter, chapters.last_mut()) {
            (None, Some((_, all))) => all.extend(tries),
            (name, _) => chapters.push((name.clone().unwrap_or(pack.title.clone()), tries)),
        }
    }
    print_line("");
    print_heading("chapter");
    chapters.iter().for_each(|(name, tries)| print_line(row(name, tries)));
    if has_finished { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn open(path: Option<&Path>) -> Result<Pack, Refusal> {
    path.map_or_else(|| Ok(Pack::campaign()), |path| Pack::open(path, &Progress::default()))
}

fn wins(tries: &[Attempt]) -> impl Iterator<Item = &Attempt> {
    tries.iter().filter(|run| run.verdict == Verdict::Won)
}

fn print_heading(subject: &str) {
    let columns = [subject, "wins", "tries", "won", "stuck", "time", "damage", "floor", "coins"];
    table_heading(&columns).into_iter().for_each(print_line);
}

/// The medians are those of the wins.
fn row(name: &str, tries: &[Attempt]) -> String {
    let (won, count) = (wins(tries).count(), tries.len());
    let stuck = tries.iter().filter(|run| matches!(run.verdict, Verdict::Stuck { .. })).count();
    let usual = |fact: fn(&Attempt) -> f32| median(wins(tries).map(fact));
    printable(&format!(
        "| {name} | {won} | {count} | {:.0} % | {stuck} | {:.0} s | {:.0} | {:.0} % | {:.0} |",
        100.0 * won as f32 / count.max(1) as f32,
        usual(|run| run.seconds),
        usual(|run| run.damage),
        usual(|run| run.coverage),
        usual(|run| run.coins as f32),
    ))
}
