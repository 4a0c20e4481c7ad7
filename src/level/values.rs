//! Reads the single words that stand for numbers and choices.

use std::ops::RangeInclusive;

use super::problems::Problems;
use super::suggest::{quoted, shortened};
use super::syntax::{is_decimal, is_integer};

/// A number that may have decimals. `what` names it in messages.
pub(super) fn number(
    word: &str,
    what: &str,
    range: RangeInclusive<f32>,
    problems: &mut Problems,
) -> Option<f32> {
    let (least, most) = (range.start(), range.end());
    let advice = format_args!("use a number from {least} to {most}");
    match word.parse::<f32>().ok().filter(|_| is_decimal(word)) {
        // Adding zero turns a negative zero into the ordinary one.
        Some(value) if range.contains(&value) => return Some(value + 0.0),
        Some(_) => problems
            .error(word, format_args!("{what} {} is out of range", shortened(word)))
            .help(advice),
        None => {
            let error =
                problems.error(word, format_args!("{what} must be a number, not {}", quoted(word)));
            if word.contains(',') {
                error.help(
                    "write decimals with a point, as in 1.5, and thousands with no separator",
                );
            } else {
                error.help(advice);
            }
        }
    }
    None
}

pub(super) fn whole_number(
    word: &str,
    what: &str,
    range: RangeInclusive<u8>,
    problems: &mut Problems,
) -> Option<u8> {
    let (least, most) = (*range.start(), *range.end());
    if !is_integer(word) {
        problems
            .error(word, format_args!("{what} must be a whole number, not {}", quoted(word)))
            .help(format_args!("use a number from {least} to {most}"));
        return None;
    }
    number(word, what, least.into()..=most.into(), problems).map(|value| value as u8)
}

/// The value whose name is `word`, in any letter case.
pub(super) fn choice<T: Copy>(
    word: &str,
    what: &str,
    choices: &[(&str, T)],
    problems: &mut Problems,
) -> Option<T> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    if chosen.is_none() {
        problems.unknown(what, word, choices.iter().map(|&(name, _)| name));
    }
    chosen.map(|&(_, value)| value)
}
