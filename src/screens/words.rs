//! Names and numbers as the screens write them.

pub(super) use crate::input::capitalised;

/// What leaving an endless run is called, wherever that keeps it.
pub(super) const LEAVE_RUN: &str = "Save and leave";

/// A diagnostic's clause, with a capital and a full stop.
pub(super) fn sentence(clause: impl std::fmt::Display) -> String {
    capitalised(&clause.to_string()) + "."
}

/// As `1:05`. It rounds up, so that a time that misses par never reads as par.
pub(super) fn minutes(seconds: f32) -> String {
    let whole = seconds.ceil() as u32;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// As `12,500`.
pub(super) fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

pub(super) fn percent(share: f32) -> String {
    format!("{:.0} %", share * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_just_over_a_second_reads_as_the_next() {
        assert_eq!([0.0, 59.2, 75.0, 75.02].map(minutes), ["0:00", "1:00", "1:15", "1:16"]);
    }

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!([0, 999, 1005, 12_000_345].map(grouped), ["0", "999", "1,005", "12,000,345"]);
    }
}
