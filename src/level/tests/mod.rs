//! Tests of the checks and their messages. `tests/parser.rs` has the forms that a file may take.

mod errors;
mod limits;
mod lints;
mod missions;
mod model;
mod playability;
mod rendering;
mod statements;
mod switches;
mod weaknesses;

use super::{Level, Report, Severity};

fn parse(bytes: impl AsRef<[u8]>) -> Report {
    Level::parse("test.level", bytes)
}

#[track_caller]
pub(super) fn level(bytes: impl AsRef<[u8]>) -> Level {
    let report = parse(bytes);
    report.level().unwrap_or_else(|| panic!("{}", report.render(false))).clone()
}

fn in_level(body: &str) -> String {
    format!("level {{\n  {body}\n}}\n")
}

/// A level with a map whose rows are written with spaces between them.
pub(super) fn with_map(rows: &str, waves: &str) -> String {
    in_level(&format!("map {{\n{}\n  }}\n  {waves}", rows.replace(' ', "\n")))
}

/// Asserts that the only diagnostic says `words` and stands where `text` has a `▶`.
#[track_caller]
fn assert_only(severity: Severity, text: &str, words: &str) {
    let (before, after) = text.split_once('▶').unwrap();
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let report = parse([before, after].concat());
    let shown = format!("{text}\n{}", report.render(false));
    let [only] = report.diagnostics() else { panic!("not one diagnostic for {shown}") };
    assert_eq!(
        (only.severity, only.line, only.column),
        (severity, before.matches('\n').count() + 1, column),
        "{shown}"
    );
    assert!(report.render(false).contains(words), "no {words:?} for {shown}");
    assert!(only.help.is_some() || only.message.contains("did you mean"), "no remedy for {shown}");
    assert_eq!(report.level().is_some(), severity == Severity::Warning);
}

#[track_caller]
fn assert_errors_in_level(cases: &[(&str, &str)]) {
    for (body, words) in cases {
        assert_only(Severity::Error, &in_level(body), words);
    }
}
