//! Diagnostics as they reach the terminal.

use super::{in_level, parse, with_map};
use crate::level::Level;

#[test]
fn one_run_reports_every_mistake() {
    let report = Level::parse(
        "mistakes.level",
        include_str!("../../../tests/fixtures/levels/mistakes.level"),
    );
    assert_eq!(
        report.render(false).trim_end(),
        include_str!("../../../tests/fixtures/levels/mistakes.txt").trim_end()
    );
}

#[test]
fn many_errors_are_capped_and_counted() {
    let report = parse(in_level(&"tank{grnt 0}\n".repeat(500)));
    assert_eq!(report.diagnostics().len(), 100);
    assert_eq!(report.render(false).matches("error:").count(), 20);
    assert!(report.render(false).contains("480 more errors"));
}

#[test]
fn warnings_do_not_crowd_out_an_error() {
    let report = parse(with_map(&format!("P#{}X", "$".repeat(200)), ""));
    assert!(report.render(false).contains("cannot reach the exit"));
    assert!(report.render(false).contains("181 more warnings"));
}

#[test]
fn a_long_line_is_trimmed_and_keeps_its_column() {
    let tanks = "tank{0 0} ".repeat(1_000);
    let shown = parse(format!("level {{ {tanks}tank{{grnt 0}} {tanks}}}")).render(false);
    assert!(shown.contains("test.level:1:10014"), "{shown}");
    let [.., source, mark] = shown.trim_end().lines().collect::<Vec<_>>()[..] else {
        panic!("{shown}")
    };
    assert!(source.len() < 120 && source.find("grnt") == mark.find("^^^^"), "{shown}");
}

#[test]
fn colour_comes_only_on_request() {
    let report = Level::parse("\x1b[2J.level", "level { \x1b[2J }");
    assert!(!report.render(false).contains('\x1b'));
    assert!(report.render(true).contains("\x1b[0m") && !report.render(true).contains("\x1b[2J"));
}

#[test]
fn a_long_line_of_any_width_of_character_is_trimmed() {
    for letter in ["a", "é", "戦", "e\u{301}", "🎨", "\t"] {
        for length in (0..130).chain([5_000]) {
            let text = letter.repeat(length);
            let line = format!("level {{ hint \"{text}\" theme \"{text}\" name \"{text}\" }}");
            let shown = parse(line).render(false);
            let column = text.chars().count() + "level { hint '' theme ".len() + 1;
            assert!(shown.contains(&format!("test.level:1:{column}\n")), "{shown}");
            assert!(shown.lines().all(|line| line.chars().count() < 500), "{shown}");
        }
    }
}
