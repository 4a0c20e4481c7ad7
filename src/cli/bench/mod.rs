//! `splatank bench`: times the real simulation and renderer on fixed scenes.
//!
//! Scenes take turns in short stints, so that a busy moment on the machine falls on all alike.

mod brawl;
mod frames;
mod report;
mod ticks;

use std::process::ExitCode;

use super::output::print_error;
use super::window;
use crate::platform::display;
use crate::render::window_conf;
use report::Samples;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Print one JSON object a scene
    #[arg(long)]
    json: bool,
    /// Run only this scene; may be given several times
    #[arg(long, value_name = "SCENE")]
    only: Vec<Scene>,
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
    Unpainted,
    Painted,
    Debris,
    Halo,
}

pub(super) fn run(options: Options) -> ExitCode {
    let scenes = <Scene as clap::ValueEnum>::value_variants().iter().copied();
    let chosen = scenes.filter(|scene| options.only.is_empty() || options.only.contains(scene));
    let mut results: Vec<Samples> = chosen.map(Samples::new).collect();
    ticks::measure(&mut results);

    if let Err(sentence) = display::available() {
        print_error(format_args!("only ticks were timed: {sentence}"));
        report::print(&results, options.json);
        return ExitCode::SUCCESS;
    }
    let mut conf = window_conf("Splatank benchmark");
    conf.miniquad_conf.high_dpi = false;
    conf.miniquad_conf.window_resizable = false;
    conf.miniquad_conf.platform.swap_interval = Some(0);
    window::run(conf, async move {
        frames::measure(&mut results).await;
        report::print(&results, options.json);
        true
    })
}
