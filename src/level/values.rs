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
    let thousands = as_thousands(word).filter(|value| range.contains(value));
    match word.parse::<f32>().ok().filter(|_| is_decimal(word)) {
        Some(value) if range.contains(&value) => {
            if let Some(meant) = thousands {
                problems.warning(word, format_args!("{what} {word} is read as {value}")).help(
                    format_args!("a point starts the decimals; write {meant} if that is meant"),
                );
            }
            // Adding zero turns a negative zero into the ordinary one.
            return Some(value + 0.0);
        }
        Some(_) => {
            let error =
                problems.error(word, format_args!("{what} {} is out of range", shortened(word)));
            match thousands {
                Some(meant) => {
                    error.help(format_args!("a point starts the decimals; write {meant}"))
                }
                None => error.help(advice),
            }
        }
        None => {
            let error =
                problems.error(word, format_args!("{what} must be a number, not {}", quoted(word)));
            if word.contains(',') {
                error.help(
                    "write decimals with a point, as in 1.5, and thousands with no separator",
                );
            } else if word.contains(':') {
                error.help("write a time in seconds, as in 90 for 1:30");
            } else {
                error.help(advice);
            }
        }
    }
    None
}

/// What `1.000` means to those who write a point between thousands.
fn as_thousands(word: &str) -> Option<f32> {
    let (thousands, units) = word.split_once('.')?;
    let is_grouped = (1..=3).contains(&thousands.len()) && units.len() == 3;
    [thousands, units].concat().parse().ok().filter(|_| is_grouped && !word.starts_with('0'))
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

/// Each variant of an enum, with its word.
pub(super) fn words<T: strum::VariantArray + Copy + Into<&'static str>>() -> Vec<(&'static str, T)>
{
    T::VARIANTS.iter().map(|&choice| (choice.into(), choice)).collect()
}
