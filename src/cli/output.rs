//! Printing that does not panic when the reader has gone, as after `| head`, and that lets no
//! file's name or contents steer the terminal.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::level::{Report, is_printable, printable};

/// A result, to standard output.
pub(crate) fn print_line(line: impl Display) {
    if let Err(error) = writeln!(io::stdout(), "{}", printable(&line.to_string())) {
        // A reader that has left needs no word of it, and no more work done.
        if error.kind() != ErrorKind::BrokenPipe {
            print_error(format_args!("cannot write to standard output: {error}"));
        }
        std::process::exit(1);
    }
}

/// One line of JSON that `print_line` leaves as it is, so that a script gets each string whole.
pub(crate) fn to_json(record: &impl Serialize) -> String {
    let json = serde_json::to_string(record).expect("strings and numbers always serialise");
    // serde_json escapes only the control characters below a space.
    let escape = |character: char| match is_printable(character) {
        true => character.to_string(),
        false => format!("\\u{:04x}", u32::from(character)),
    };
    json.chars().map(escape).collect()
}

/// `error: ` and the sentence, to standard error.
pub(crate) fn print_error(sentence: impl Display) {
    write_to_stderr(format_args!("error: {}\n", printable(&sentence.to_string())));
}

/// To standard error, in colour if that is a terminal and `NO_COLOR` is not set.
pub(crate) fn print_diagnostics(report: &Report) {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    write_to_stderr(report.render(io::stderr().is_terminal() && !is_refused));
}

/// It draws on standard error, and only if that is a terminal.
pub(super) fn progress_bar(runs: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} runs {wide_msg}");
    let bar = ProgressBar::new(runs).with_style(style.expect("the template is well formed"));
    bar.enable_steady_tick(Duration::from_millis(120));
    bar
}

fn write_to_stderr(text: impl Display) {
    // If this fails there is nowhere left to say so.
    let _ = write!(io::stderr(), "{text}");
}
