//! Reads the single words that stand for numbers and choices.

use std::ops::RangeInclusive;

use crate::level::diagnostics::{Problems, quoted, shortened};
use crate::level::syntax::{is_decimal, is_integer};

/// A day.
pub(super) const LONGEST_TIME: f32 = 86_400.0;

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
                problems
                    .warning(word, format_args!("{what} {word} is read as {value}"))
                    .change_to(meant)
                    .help(format_args!(
                        "a point starts the decimals; write {meant} if that is meant"
                    ));
            }
            // Adding zero turns a negative zero into the ordinary one.
            return Some(value + 0.0);
        }
        Some(value) => {
            let error =
                problems.error(word, format_args!("{what} {} is out of range", shortened(word)));
            match thousands {
                Some(meant) => error
                    .change_to(meant)
                    .help(format_args!("a point starts the decimals; write {meant}")),
                None => error.change_to(value.clamp(*least, *most)).help(advice),
            }
        }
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

/// A time: `90`, `90s` or `1:30`.
pub(super) fn seconds(
    word: &str,
    what: &str,
    range: RangeInclusive<f32>,
    problems: &mut Problems,
) -> Option<f32> {
    if !word.contains(':') {
        let bare = word.strip_suffix(['s', 'S']).filter(|bare| is_decimal(bare));
        return number(bare.unwrap_or(word), what, range, problems);
    }
    let time = clock_time(word);
    if !time.is_some_and(|time| range.contains(&time)) {
        let fault = if time.is_some() { "is out of range" } else { "is not a time" };
        problems.error(word, format_args!("{what} {} {fault}", shortened(word))).help(
            format_args!(
                "use from {} to {} seconds, written as in 90 or 1:30",
                range.start(),
                range.end()
            ),
        );
    }
    time.filter(|time| range.contains(time))
}

/// The seconds of `1:30` or `1:00:00`.
fn clock_time(word: &str) -> Option<f32> {
    let mut parts = word.split(':');
    let first = parts.next()?.parse::<u16>().ok()?;
    let sixtieths = |part: &str| part.parse::<u8>().ok().filter(|&it| it < 60 && part.len() == 2);
    parts.try_fold(f32::from(first), |sum, part| Some(sum * 60.0 + f32::from(sixtieths(part)?)))
}

pub(super) fn percentage(word: &str, what: &str, problems: &mut Problems) -> Option<f32> {
    number(word, what, 1.0..=100.0, problems)
}

pub(super) fn yes_or_no(word: &str, name: &str, problems: &mut Problems) -> Option<bool> {
    let is_yes = word.eq_ignore_ascii_case("yes");
    if is_yes || word.eq_ignore_ascii_case("no") {
        return Some(is_yes);
    }
    problems
        .error(word, format_args!("{name} must be yes or no, not {}", quoted(word)))
        .help(format_args!("write `{name} yes` or `{name} no`"));
    None
}

/// Reports each property that an earlier one has set. They come as names with their spans.
pub(super) fn refuse_repeats<'a>(
    properties: impl Iterator<Item = (&'static str, &'a str)>,
    problems: &mut Problems,
) {
    let mut seen: Vec<(&str, &str)> = Vec::new();
    for (name, span) in properties {
        match seen.iter().find(|first| first.0 == name) {
            Some((_, first)) => problems.repeated(format_args!("`{name}`"), first, span),
            None => seen.push((name, span)),
        }
    }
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
    range: RangeInclusive<u32>,
    problems: &mut Problems,
) -> Option<u32> {
    let (least, most) = (*range.start(), *range.end());
    if !is_integer(word) {
        problems
            .error(word, format_args!("{what} must be a whole number, not {}", quoted(word)))
            .help(format_args!("use a number from {least} to {most}"));
        return None;
    }
    number(word, what, least as f32..=most as f32, problems).map(|value| value as u32)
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
