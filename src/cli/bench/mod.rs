//! `splatank bench`: times the real simulation and renderer on fixed scenes.
//!
//! Scenes take turns in short stints, so that a busy moment on the machine falls on all alike.

mod brawl;
mod frames;
mod loading;
mod report;
mod scaling;
mod targets;
mod ticks;

use std::process::ExitCode;
use std::time::Instant;

use super::output::{print_error, print_line};
use super::window;
use crate::level::Level;
use crate::platform::display;
use crate::render::window_conf;
use crate::sim::Setup;
use report::Samples;
use targets::Verdict;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Print one JSON object a scene
    #[arg(long)]
    json: bool,
    /// Run only this scene; may be given several times
    #[arg(long, value_name = "SCENE")]
    only: Vec<Scene>,
    /// Fail if a target is missed, or could not be measured
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
enum Scene {
    BarePass,
    BarePhysics,
    #[value(name = "battle-50")]
    #[serde(rename = "battle-50")]
    Battle50,
    #[value(name = "battle-500")]
    #[serde(rename = "battle-500")]
    Battle500,
    BattleDark,
    Unpainted,
    Painted,
    Debris,
    Halo,
    Kegs,
    Title,
    LevelLoad,
    Retry,
    ScaleTanks,
    ScaleMedics,
    ScaleCoins,
    ScaleProps,
    ScaleTriggers,
    ScaleArea,
}

pub(super) fn run(options: Options) -> ExitCode {
    let scenes = <Scene as clap::ValueEnum>::value_variants().iter().copied();
    let chosen = scenes.filter(|scene| options.only.is_empty() || options.only.contains(scene));
    let mut results: Vec<Samples> = chosen.map(Samples::new).collect();
    ticks::measure(&mut results);

    if let Err(sentence) = display::available() {
        print_error(format_args!("only ticks were timed: {sentence}"));
        return if conclude(&results, &options) { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    let mut conf = window_conf("Splatank benchmark");
    conf.miniquad_conf.high_dpi = false;
    conf.miniquad_conf.window_resizable = false;
    conf.miniquad_conf.platform.swap_interval = Some(0);
    let opened = Instant::now();
    window::run(conf, async move {
        let mut renderer = loading::measure(&mut results, opened).await;
        frames::measure(&mut results, &mut renderer).await;
        conclude(&results, &options)
    })
}

/// A level with these statements, and a map of these rows.
fn level_of(name: &str, statements: &str, rows: &[String]) -> Level {
    let text = format!("level {{ {statements} map {{\n{}\n}} }}", rows.join("\n"));
    Level::parse(name, text).into_level().expect("the benchmark's map is sound")
}

/// No scene may end early because its player has died.
fn invincible() -> Setup {
    Setup { invincible: true, ..Setup::standard(1) }
}

/// Prints the results, and tells whether the run passes.
fn conclude(results: &[Samples], options: &Options) -> bool {
    let rows = report::rows(results);
    report::print(&rows, options.json);
    if !options.json {
        print_line("");
        let judged = targets::judge(&rows).into_iter();
        let measured = judged.filter(|&(verdict, _)| verdict != Verdict::Unmeasured);
        measured.for_each(|(_, sentence)| print_line(sentence));
    }
    let failures = if options.strict { targets::failures(&rows) } else { Vec::new() };
    failures.iter().for_each(print_error);
    failures.is_empty()
}
