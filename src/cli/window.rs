//! Opens the window for a command that needs one.

use std::process::ExitCode;

use super::output::print_error;
use crate::platform::display;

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
