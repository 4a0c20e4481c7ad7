//! `splatank snapshot`: the real frame after the autopilot has played for a while.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use super::output::{print_diagnostics, print_error, print_line};
use super::source::Source;
use super::window;
use crate::autopilot::Autopilot;
use crate::catalog::ticks;
use crate::level::Level;
use crate::profile::Settings;
use crate::render::{Renderer, Screenshot, window_conf, window_size};
use crate::sim::Setup;
use crate::stage::{Hud, Stage};

/// The picture stops changing this long after the game has ended.
const AFTERMATH: f32 = 6.0;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A file's path or a built-in level's id
    level: OsString,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// How long the autopilot plays first
    #[arg(long, value_name = "SECONDS", default_value_t = 1.0, value_parser = game_time)]
    at: f32,
    /// The seed of the game
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Show all of the map, with no HUD
    #[arg(long)]
    whole_map: bool,
}

fn game_time(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=3600.0).contains(seconds))
        .ok_or("expected seconds from 0 to 3600")
}

pub(super) fn run(options: Options) -> ExitCode {
    let report = Source::resolve(&options.level).load();
    print_diagnostics(&report);
    let Some(level) = report.into_level() else { return ExitCode::FAILURE };
    window::run(window_conf("Splatank"), async move {
        let png = take(&level, &options).to_png().map_err(std::io::Error::other);
        let path = options.output.display();
        match png.and_then(|png| std::fs::write(&options.output, png)) {
            Ok(()) => print_line(path),
            Err(error) => {
                print_error(format_args!("cannot write {path}: {error}"));
                return false;
            }
        }
        true
    })
}

fn take(level: &Level, options: &Options) -> Screenshot {
    let mut stage = Stage::new(level, &Setup::standard(options.seed));
    let mut pilot = Autopilot::new(0, options.seed);
    stage.camera.resize(window_size());
    for _ in 0..ticks(options.at) {
        if stage.since_outcome().is_some_and(|seconds| seconds > AFTERMATH) {
            break;
        }
        let command = pilot.command(stage.battle());
        stage.skip_ahead(vec![command].into());
    }
    if options.whole_map {
        stage.show_whole_map();
    }
    let mut renderer = Renderer::new();
    renderer.begin_frame(&Settings::default());
    stage.draw(&mut renderer, (!options.whole_map).then(Hud::default).as_ref());
    renderer.end_frame();
    Screenshot::of_window()
}
