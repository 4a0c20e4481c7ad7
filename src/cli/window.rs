//! Opens the window for a command that needs one.

use std::process::ExitCode;

use super::output::print_error;
use crate::app::{self, Start};
use crate::level::printable;
use crate::platform::display;
use crate::platform::window::{Native, Window};
use crate::render::window_conf;

/// The title of a window that shows one level or pack.
pub(super) fn title(label: &str) -> String {
    format!("{} - Splatank", printable(label))
}

/// Runs the game until its window is closed.
pub(super) fn open_game(title: &str, start: Start) -> ExitCode {
    if let Err(sentence) = Window::prepare() {
        print_error(sentence);
        return ExitCode::FAILURE;
    }
    run(window_conf(title), async {
        app::run(start).await;
        true
    })
}

/// Runs `task` in a new window. It returns whether it went well.
pub(super) fn run(
    conf: macroquad::conf::Conf,
    task: impl Future<Output = bool> + 'static,
) -> ExitCode {
    if let Err(sentence) = display::available() {
        print_error(sentence);
        return ExitCode::FAILURE;
    }
    macroquad::Window::from_config(conf, async {
        // On macOS the window's loop never returns, so a failure has to leave from here.
        if !task.await {
            std::process::exit(1);
        }
    });
    ExitCode::SUCCESS
}
