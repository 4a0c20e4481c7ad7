//! `splatank` alone, and `splatank play`.

use std::ffi::OsStr;
use std::path::Path;
use std::process::ExitCode;

use super::output::{print_diagnostics, print_error, print_line};
use super::source::Source;
use super::window::{open_game, title};
use super::{check, packs};
use crate::app::{Draft, PlayOptions, Start};
use crate::platform::watch::FileWatcher;

pub(super) fn game() -> ExitCode {
    open_game("Splatank", Start::Title)
}

pub(super) fn run(argument: &OsStr, play_options: PlayOptions) -> ExitCode {
    let source = Source::resolve(argument);
    if let Some(path) = source.pack_path() {
        pack(path, play_options)
    } else if source.is_standard_input() && packs::is_zip_on_standard_input() {
        print_error("a zip cannot be played from standard input; give its path");
        ExitCode::FAILURE
    } else {
        level(source, play_options)
    }
}

/// Reports on each level as `check` does, and opens the window if any of them can be played.
fn pack(path: &Path, play_options: PlayOptions) -> ExitCode {
    let mut can_be_played = false;
    for source in packs::levels_of(path.as_os_str()) {
        can_be_played |= check::one(&source, false);
    }
    if !can_be_played {
        return ExitCode::FAILURE;
    }
    open_game(&title(&path.to_string_lossy()), Start::Pack(path.to_owned(), play_options))
}

fn level(source: Source, PlayOptions { seed, autopilot }: PlayOptions) -> ExitCode {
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
    open_game(&title, Start::Play(Box::new(Draft { level, revisions, seed, autopilot })))
}
