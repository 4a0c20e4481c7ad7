//! The commands that open the game's window.

use std::ffi::OsStr;
use std::path::Path;
use std::process::ExitCode;

use super::output::{print_diagnostics, print_error, print_line};
use super::source::Source;
use super::{check, packs, window};
use crate::app::{self, Draft, Playback, Start};
use crate::platform::watch::FileWatcher;
use crate::platform::window::{Native, Window};
use crate::render::window_conf;

pub(super) fn game() -> ExitCode {
    open("Splatank", Start::Title)
}

pub(super) fn run(argument: &OsStr, seed: u64, autopilot: bool) -> ExitCode {
    let source = Source::resolve(argument);
    if let Some(path) = source.pack_path() {
        pack(path, Playback { seed, autopilot })
    } else if source.is_standard_input() && packs::is_zip_on_standard_input() {
        print_error("a zip cannot be played from standard input; give its path");
        ExitCode::FAILURE
    } else {
        level(source, seed, autopilot)
    }
}

/// Reports on each level as `check` does, and opens the window if any of them can be played.
fn pack(path: &Path, playback: Playback) -> ExitCode {
    let mut can_be_played = false;
    for source in packs::levels_of(path.as_os_str()) {
        let report = source.load();
        print_diagnostics(&report);
        print_line(check::result(&source.label, &report, false));
        can_be_played |= report.level().is_some();
    }
    if !can_be_played {
        return ExitCode::FAILURE;
    }
    open(&title(&path.to_string_lossy()), Start::Pack(path.to_owned(), playback))
}

pub(super) fn title(label: &str) -> String {
    format!("{} - Splatank", crate::level::printable(label))
}

fn level(source: Source, seed: u64, autopilot: bool) -> ExitCode {
    // Watching starts before the first reading, so that no save can fall between the two.
    let mut watcher = source.file_to_watch().map(FileWatcher::new);
    let report = source.load();
    print_diagnostics(&report);
    let Some(level) = report.into_level() else { return ExitCode::FAILURE };

    let title = title(&source.label);
    let revisions = Box::new(move || {
        let report = watcher.as_mut()?.changed().then(|| source.load())?;
        print_diagnostics(&report);
        if report.level().is_some() {
            print_line(format_args!("reloaded {}", source.label));
        }
        Some(report)
    });
    open(&title, Start::Play(Box::new(Draft { level, revisions, seed, autopilot })))
}

pub(super) fn open(title: &str, start: Start) -> ExitCode {
    if let Err(sentence) = Window::prepare() {
        print_error(sentence);
        return ExitCode::FAILURE;
    }
    window::run(window_conf(title), async {
        app::run(start).await;
        true
    })
}
