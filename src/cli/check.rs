//! `splatank check`: the errors, the warnings and a summary of each level.

use std::ops::Range;
use std::process::ExitCode;

use serde::Serialize;

use super::output::{print_diagnostics, print_line, to_json};
use super::source::Source;
use crate::level::{Diagnostic, Level, Report, WaveTank, counted, quoted};

pub(crate) fn run(levels: &[Source], json: bool) -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for source in levels {
        if !one(source, json) {
            status = ExitCode::FAILURE;
        }
    }
    status
}

/// Prints what is wrong with a level, and its summary. True if it can be played.
pub(super) fn one(source: &Source, json: bool) -> bool {
    let report = source.load();
    print_diagnostics(&report);
    print_line(result(&source.label, &report, json));
    report.level().is_some()
}

/// The line that a level gets on standard output.
pub(super) fn result(label: &str, report: &Report, json: bool) -> String {
    if json { record(label, report) } else { summary(label, report) }
}

fn summary(label: &str, report: &Report) -> String {
    let mut facts = match report.level() {
        Some(level) => vec![
            "ok".to_owned(),
            quoted(level.name()),
            format!("{} × {} tiles", level.width(), level.height()),
            counted(level.waves().len(), "wave"),
            tank_count(level),
        ],
        None => vec![counted(report.error_count(), "error")],
    };
    let triggers = report.level().map_or(0, |level| level.mission.triggers.len());
    if triggers > 0 {
        facts.push(counted(triggers, "trigger"));
    }
    if report.warning_count() > 0 {
        facts.push(counted(report.warning_count(), "warning"));
    }
    format!("{label}: {}", facts.join(", "))
}

/// As `9 tanks (2 on the map, 3 from triggers)`.
fn tank_count(level: &Level) -> String {
    let (placed, called) = (level.placed_tanks().count(), called(level));
    let total = counted(level.entries().count() + placed + called, "tank");
    let parts = [(placed, "on the map"), (called, "from triggers")].into_iter();
    let parts =
        parts.filter(|&(count, _)| count > 0).map(|(count, from)| format!("{count} {from}"));
    match Vec::from_iter(parts).join(", ") {
        parts if parts.is_empty() => total,
        parts => format!("{total} ({parts})"),
    }
}

/// The tanks that the triggers send, if each runs once.
fn called(level: &Level) -> usize {
    level.mission.triggers.iter().flat_map(|it| it.tanks()).map(|(_, count)| count).sum()
}

fn record(label: &str, report: &Report) -> String {
    let record = Record {
        level: label,
        ok: report.level().is_some(),
        contents: report.level().map(Contents::of),
        errors: report.error_count(),
        warnings: report.warning_count(),
        diagnostics: report.diagnostics().iter().map(|found| Finding::of(found, report)).collect(),
    };
    to_json(&record)
}

/// One line of `--json`. Scripts rely on these names.
#[derive(Serialize)]
struct Record<'a> {
    level: &'a str,
    ok: bool,
    #[serde(flatten)]
    contents: Option<Contents<'a>>,
    /// The full counts, since `diagnostics` is capped.
    errors: usize,
    warnings: usize,
    diagnostics: Vec<Finding<'a>>,
}

#[derive(Serialize)]
struct Contents<'a> {
    name: &'a str,
    width: usize,
    height: usize,
    waves: Vec<Vec<Tank<'a>>>,
    goals: Vec<&'static str>,
    placed: Vec<Placed<'a>>,
    triggers: usize,
    called: usize,
}

impl<'a> Contents<'a> {
    fn of(level: &'a Level) -> Self {
        let tank = |WaveTank { kind, spawn }| Tank {
            kind,
            spawn: if spawn == WaveTank::ANY { "any".into() } else { spawn.into() },
        };
        let waves = level.waves().map(|wave| wave.into_iter().map(tank).collect()).collect();
        let placed =
            level.placed_tanks().map(|(kind, side)| Placed { kind: &kind.name, side: side.into() });
        Self {
            name: level.name(),
            width: level.width(),
            height: level.height(),
            waves,
            goals: level.mission.goals.iter().map(<&str>::from).collect(),
            placed: placed.collect(),
            triggers: level.mission.triggers.len(),
            called: called(level),
        }
    }
}

#[derive(Serialize)]
struct Tank<'a> {
    kind: &'a str,
    /// A digit, or `any`.
    spawn: serde_json::Value,
}

#[derive(Serialize)]
struct Placed<'a> {
    kind: &'a str,
    side: &'static str,
}

#[derive(Serialize)]
struct Finding<'a> {
    severity: String,
    line: usize,
    column: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<Range<usize>>,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<&'a str>,
}

impl<'a> Finding<'a> {
    fn of(diagnostic: &'a Diagnostic, report: &Report) -> Self {
        Self {
            severity: diagnostic.severity.to_string(),
            line: diagnostic.line,
            column: diagnostic.column,
            bytes: report.bytes(diagnostic),
            message: &diagnostic.message,
            help: diagnostic.help.as_deref(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const WARNED: &str = "level { map { P.0.1X } 2 * tank{1 0} }";
    const BROKEN: &str = "level { tank{grnt 0} }";

    fn record_of(text: &str) -> Value {
        serde_json::from_str(&record("a.level", &Level::parse("a.level", text))).unwrap()
    }

    #[test]
    fn a_record_writes_out_repeats_and_keeps_warnings() {
        let record = record_of(WARNED);
        let scout = json!({"kind": "scout", "spawn": 0});
        let facts = ["level", "ok", "name", "width", "height", "waves"].map(|key| &record[key]);
        assert_eq!(json!(facts), json!(["a.level", true, "a", 6, 1, [[scout, scout]]]));
        assert_eq!(record["diagnostics"][0]["severity"], "warning");
    }

    #[test]
    fn a_record_lists_a_missions_goals_tanks_and_triggers() {
        let record = record_of(
            "level { legend { s = tank sniper\n a = ally grunt\n B = base home }\n\
            map { BaP.s$.0X } goal collect all and cover 30 tank{0 any} every 9 { say \"Hi\" } }",
        );
        let placed =
            json!([{"kind": "sniper", "side": "theirs"}, {"kind": "grunt", "side": "ours"}]);
        let facts = ["goals", "placed", "triggers"].map(|key| &record[key]);
        assert_eq!(json!(facts), json!([["collect", "cover"], placed, 1]));
        assert_eq!(record["waves"][0][0]["spawn"], "any");
    }

    #[test]
    fn a_level_with_errors_has_a_record_too() {
        let message = "unknown tank kind \"grnt\"; did you mean \"grunt\"?";
        let bytes = json!({"start": 13, "end": 17});
        let error = json!({"severity": "error", "line": 1, "column": 14, "bytes": bytes, "message": message});
        let expected = json!({"level": "a.level", "ok": false, "errors": 1, "warnings": 0, "diagnostics": [error]});
        assert_eq!(record_of(BROKEN), expected);
    }

    #[test]
    fn a_summary_is_one_line() {
        let summary_of = |text| summary("a.level", &Level::parse("a.level", text));
        assert_eq!(
            summary_of(WARNED),
            "a.level: ok, \"a\", 6 × 1 tiles, 1 wave, 2 tanks, 1 warning"
        );
        assert_eq!(summary_of(BROKEN), "a.level: 1 error");
    }
}
