//! The command line. Arguments are read before any window opens.

mod arguments;
mod balance;
mod bench;
mod career;
mod check;
mod edit;
mod lsp;
mod new;
mod output;
mod packs;
mod parallel;
mod perks;
mod play;
mod snapshot;
mod solve;
mod source;
mod statistics;
mod versus;
mod window;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::app::PlayOptions;
use crate::level::{builtin, printable};
use source::Source;

/// A top-down tank shooter in which paint is the road, the radar and the weak spot.
///
/// With no command, opens the game. A LEVEL is a file's path, a built-in level's id, or - for
/// standard input. A pack, which is a folder or a zip of levels, stands for each of its levels.
#[derive(Parser)]
#[command(name = "splatank", version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Play a level or a pack, and reload a level whenever its file is saved
    Play {
        /// The level or pack
        level: OsString,
        /// The seed of the game's random numbers
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        /// Watch the autopilot play it
        #[arg(long)]
        autopilot: bool,
    },

    /// Open a level in the visual editor, which saves as you go
    Edit {
        /// The level's file, or a built-in level's id to start from a copy of that
        file: PathBuf,
    },

    /// Report the errors and warnings of levels
    Check {
        /// The levels or packs [default: every built-in level]
        #[arg(value_name = "LEVEL")]
        levels: Vec<OsString>,
        /// Print one JSON object a level
        #[arg(long)]
        json: bool,
    },

    /// Have the autopilot play levels at full speed, with no window
    Solve(solve::Options),

    /// Tabulate what paint and each weapon are worth to the autopilot
    Balance(balance::Options),

    /// Tabulate how often the autopilot wins as it plays a pack through, shopping as it goes
    Career(career::Options),

    /// Save the real frame after the autopilot has played for a while
    Snapshot(snapshot::Options),

    /// Write a commented starter level; never overwrites
    New {
        /// The file to make
        file: PathBuf,
        #[command(flatten)]
        options: new::Options,
    },

    /// Serve a text editor, with the Language Server Protocol on standard input and output
    Lsp {
        /// Changes nothing. Some editors always pass it.
        #[arg(long, hide = true)]
        stdio: bool,
    },

    /// Time the simulation and the renderer on fixed scenes
    Bench(bench::Options),
}

/// Runs the `splatank` program on the process's arguments.
pub fn run() -> ExitCode {
    match parse_arguments().task {
        None => play::game(),
        Some(Task::Play { level, seed, autopilot }) => {
            play::run(&level, PlayOptions { seed, autopilot })
        }
        Some(Task::Edit { file }) => edit::run(&file),
        Some(Task::Check { levels, json }) if levels.is_empty() => {
            check::run(&Source::built_in(builtin::all_ids()), json)
        }
        Some(Task::Check { levels, json }) => check::run(&sources(&levels), json),
        Some(Task::Solve(options)) => solve::run(&options),
        Some(Task::Balance(options)) => balance::run(&options),
        Some(Task::Career(options)) => career::run(&options),
        Some(Task::Bench(options)) => bench::run(options),
        Some(Task::Snapshot(options)) => snapshot::run(options),
        Some(Task::Lsp { .. }) => lsp::run(),
        Some(Task::New { file, options }) => new::run(&file, &options),
    }
}

fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        // clap quotes a wrong argument as it is, and it may be a file's name with an escape code.
        let harmless = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}

fn sources(levels: &[OsString]) -> Vec<Source> {
    match levels {
        [] => Source::built_in(builtin::ids()),
        _ => levels.iter().flat_map(|level| packs::levels_of(level)).collect(),
    }
}
