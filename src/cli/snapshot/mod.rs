//! `splatank snapshot`: the real frame, or a clip, after the autopilot has played for a while.

mod clip;

use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use image::RgbaImage;

use super::output::{print_diagnostics, print_error, print_line};
use super::source::Source;
use super::window;
use crate::audio::Audio;
use crate::autopilot::Autopilot;
use crate::catalog::{Loadout, Side, ticks};
use crate::level::Level;
use crate::profile::Settings;
use crate::render::{Renderer, Screenshot, window_conf, window_size};
use crate::sim::{Battle, Contestant, Setup, TickInput};
use crate::stage::{Hud, Showing, Stage};
use clip::{Clip, FRAMES_A_SECOND};

/// The picture stops changing this long after the game has ended.
const AFTERMATH: f32 = 6.0;
const USUAL_WIDTH: u16 = 640;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A file's path or a built-in level's id
    level: OsString,
    /// The file to write: a PNG, or with --gif a GIF
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How long the autopilot plays first
    #[arg(long, value_name = "SECONDS", default_value_t = 1.0, value_parser = game_time)]
    at: f32,
    /// The seed of the game
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many autopilots the screen follows
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=4))]
    players: u8,
    /// Play a turf war of N autopilots a side
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4))]
    versus: Option<u8>,
    /// Show all of the map, with no HUD
    #[arg(long)]
    whole_map: bool,
    /// Record a clip this long, from --at on
    #[arg(long, value_name = "SECONDS", value_parser = clip_length, allow_negative_numbers = true)]
    gif: Option<f32>,
    /// The clip's width [default: 640]
    #[arg(long, value_name = "PIXELS", requires = "gif", value_parser = clip_width)]
    width: Option<u16>,
}

impl Options {
    fn setup(&self) -> Setup {
        let players = usize::from(self.players);
        let Some(size) = self.versus.map(usize::from) else {
            return Setup { players, ..Setup::standard(self.seed) };
        };
        let pair = Side::BOTH.map(|side| Contestant { side, loadout: Loadout::every_weapon() });
        Setup::turf_war(self.seed, pair.repeat(size), players.min(2 * size))
    }
}

fn game_time(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=3600.0).contains(seconds))
        .ok_or("expected seconds from 0 to 3600")
}

fn clip_length(text: &str) -> Result<f32, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=60.0).contains(seconds));
    seconds.ok_or("expected seconds from 0.1 to 60")
}

fn clip_width(text: &str) -> Result<u16, &'static str> {
    let pixels = text.parse().ok().filter(|pixels| (160..=1280).contains(pixels));
    pixels.ok_or("expected a whole number of pixels from 160 to 1280")
}

pub(super) fn run(options: Options) -> ExitCode {
    let is_named_png = options.output.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
    if options.gif.is_some() && is_named_png {
        print_error("--gif writes a GIF, so name the file FILE.gif");
        return ExitCode::from(2);
    }
    let report = Source::resolve(&options.level).load();
    print_diagnostics(&report);
    let Some(level) = report.into_level() else { return ExitCode::FAILURE };
    window::run(window_conf("Splatank"), async move {
        let capture = Capture::new(&level, &options);
        let written = match options.gif {
            Some(seconds) => capture.write_gif(seconds, &options).await,
            None => capture.write_png(&options),
        };
        let path = options.output.display();
        match &written {
            Ok(()) => print_line(path),
            Err(error) => print_error(format_args!("cannot write {path}: {error}")),
        }
        written.is_ok()
    })
}

/// The autopilot's game, and what it takes to picture it.
struct Capture {
    stage: Stage,
    pilots: Vec<Autopilot>,
    renderer: Renderer,
    whole_map: bool,
}

impl Capture {
    /// Plays up to the moment of the first picture.
    fn new(level: &Level, options: &Options) -> Self {
        let cleared = options.versus.map(|_| level.for_turf_war());
        let mut stage = Stage::new(cleared.as_ref().unwrap_or(level), &options.setup());
        let seats = 0..stage.battle().players().len();
        let mut pilots = Vec::from_iter(seats.map(|seat| Autopilot::new(seat, options.seed)));
        stage.camera.resize(window_size());
        stage.direct(Showing::First);
        for _ in 0..ticks(options.at) {
            if stage.since_outcome().is_some_and(|seconds| seconds > AFTERMATH) {
                break;
            }
            stage.skip_ahead(input_of(&mut pilots, stage.battle()));
        }
        Self { stage, pilots, renderer: Renderer::new(), whole_map: options.whole_map }
    }

    fn screenshot(&mut self) -> Screenshot {
        if self.whole_map {
            self.stage.show_whole_map();
        }
        self.renderer.begin_frame(&Settings::default());
        self.stage.draw(&mut self.renderer, (!self.whole_map).then(Hud::default).as_ref());
        self.renderer.end_frame();
        Screenshot::of_window()
    }

    fn write_png(mut self, options: &Options) -> Result<(), Box<dyn Error>> {
        Ok(fs::write(&options.output, self.screenshot().to_png()?)?)
    }

    async fn write_gif(mut self, seconds: f32, options: &Options) -> Result<(), Box<dyn Error>> {
        let (width, window) = (options.width.unwrap_or(USUAL_WIDTH), window_size());
        let height = (f32::from(width) * window.y / window.x).round().max(1.0) as u16;
        let mut clip = Clip::new(BufWriter::new(File::create(&options.output)?), [width, height])?;
        // A camera that moves or shakes changes every pixel, and makes the file many times larger.
        let (settings, audio) =
            (Settings { shake: 0.0, ..Settings::default() }, &mut Audio::silent());
        self.stage.steady_camera();
        let rate = f32::from(FRAMES_A_SECOND);
        for _ in 0..(seconds * rate).round() as u32 {
            let Screenshot { width, height, bytes } = self.screenshot();
            clip.add(
                &RgbaImage::from_raw(width, height, bytes).ok_or("the window was unreadable")?,
            )?;
            self.stage.advance(1.0 / rate, &settings, audio, |battle, _| {
                input_of(&mut self.pilots, battle)
            });
            macroquad::window::next_frame().await;
        }
        Ok(clip.finish()?.flush()?)
    }
}

fn input_of(pilots: &mut [Autopilot], battle: &Battle) -> TickInput {
    Vec::from_iter(pilots.iter_mut().map(|pilot| pilot.command(battle))).into()
}
