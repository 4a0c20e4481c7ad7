//! What the commands that run the autopilot work out from its attempts, and their tables.

use crate::autopilot::{Attempt, Verdict};

/// What a run that is not won costs, on a scale where a second or a point of damage costs 1.
const LOSS: f32 = 200.0;

/// How badly a run went, as one number for comparing ways to play.
pub(super) fn cost(run: &Attempt) -> f32 {
    run.seconds + run.damage + LOSS * f32::from(run.verdict != Verdict::Won)
}

/// Rounded to one decimal.
pub(super) fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

/// Zero if there are no values.
pub(super) fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    match values.len() {
        0 => 0.0,
        count => values[(count - 1) / 2].midpoint(values[count / 2]),
    }
}

/// The first two lines of a Markdown table.
pub(super) fn table_heading(columns: &[&str]) -> [String; 2] {
    [format!("| {} |", columns.join(" | ")), format!("|{}", " --- |".repeat(columns.len()))]
}
