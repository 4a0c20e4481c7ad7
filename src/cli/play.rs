//! The commands that open the game's window.

use std::process::ExitCode;

use super::output::{print_diagnostics, print_line};
use super::source::Source;
use super::window;
use crate::app::{self, Draft, Start};
use crate::platform::watch::FileWatcher;
use crate::render::window_conf;

pub(super) fn game() -> ExitCode {
    open("Splatank", Start::Title)
}

pub(super) fn level(source: Source, seed: u64, autopilot: bool) -> ExitCode {
    // Watching starts before the first reading, so that no save can fall between the two.
    let mut watcher = source.file_to_watch().map(FileWatcher::new);
    let report = source.load();
    print_diagnostics(&report);
    let Some(level) = report.into_level() else { return ExitCode::FAILURE };

    let title = format!("{} - Splatank", crate::level::printable(&source.label));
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

fn open(title: &str, start: Start) -> ExitCode {
    window::run(window_conf(title), async {
        app::run(start).await;
        true
    })
}
