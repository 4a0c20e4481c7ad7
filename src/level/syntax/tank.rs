//! The rules for `tank{..}` and `N * tank{..}`.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::one_of;
use nom::combinator::opt;

use super::cursor::Cursor;
use super::file::stray;
use super::mistakes::{bare_tank, sees_bare_tank};
use super::rows::row_shape;
use super::tokens::{Parsed, count, gap, named, symbol, word};
use super::{Slot, Tank};
use crate::catalog::Side;
use crate::level::diagnostics::{closest, quoted};

pub(super) const EXAMPLE: &str = "tank{grunt 0}";
const REPEAT_HELP: &str = "write, say, `3 * tank{grunt 0}`";

/// What follows the word `tank`, which is `span`.
pub(super) fn tank<'a>(
    count: Option<&'a str>,
    span: &'a str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<Tank<'a>> {
    let is_bare = !cursor.sees(alt((symbol('{'), symbol('('), symbol('['), symbol('｛'))));
    let block = cursor.open("tank", EXAMPLE);
    let kind = value(Slot::Kind(Side::Theirs), cursor);
    cursor.take(symbol(','));
    let spawn = kind.and_then(|_| value(Slot::Spawn, cursor));

    let (Some(kind), Some(spawn)) = (kind, spawn) else {
        if block.is_sound() {
            let what = if kind.is_none() {
                "a tank's kind and spawn point"
            } else {
                "a spawn point after the kind"
            };
            cursor.expected(
                what,
                format_args!("a tank has two values with no quotes, as in `{EXAMPLE}`"),
            );
        }
        cursor.skip_statement();
        cursor.close(block);
        return None;
    };
    if is_bare && cursor.is_at_line_end() {
        return None;
    }
    if !cursor.close(block) && block.is_sound() {
        if cursor.is_at_line_end() || cursor.is_at_boundary() {
            cursor.unclosed(block);
        } else {
            cursor.expected(
                "`}` after the spawn point",
                format_args!(
                    "a tank has two values, as in `{EXAMPLE}`; `3 * tank{{..}}` repeats it"
                ),
            );
            cursor.skip_statement();
            cursor.may_have_skipped_a_brace |= !cursor.close(block);
        }
    }
    let is_a_name = spawn.starts_with(char::is_alphabetic) && !spawn.eq_ignore_ascii_case("any");
    if kind.parse::<u8>().is_ok() && is_a_name && spawn.len() > 2 {
        cursor
            .problems
            .error(spawn, format_args!("expected a spawn point, found {}", quoted(spawn)))
            .help(format_args!("the kind comes first, as in `{EXAMPLE}`"));
        return None;
    }
    Some(Tank { count, span, kind, spawn })
}

fn value<'a>(slot: Slot, cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    // A kind may be named like a setting, and `tank{par 1}` must not be taken for one.
    let ends_tank = cursor.sees((word, gap, opt(symbol(',')), gap, opt(word), gap, symbol('}')));
    let has_digit = cursor.sees((word, gap, one_of("0123456789"), gap, symbol('}')));
    if cursor.is_at_boundary() && !has_digit && (cursor.is_at_line_end() || !ends_tank) {
        None
    } else {
        cursor.note(slot);
        cursor.take(word)
    }
}

/// A tank with its count, which comes next.
pub(super) fn repeated<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Tank<'a>> {
    if cursor.sees(row_shape) {
        stray(cursor);
        return None;
    }
    let mut count = cursor.take(count);
    if cursor.take(symbol('*')).is_none() {
        if sees_bare_tank(cursor) {
            return bare_tank(count, cursor);
        } else if !cursor.sees((opt(times), gap, named("tank"))) {
            let span = count?;
            cursor
                .problems
                .error(span, format_args!("unexpected number {}", quoted(span)))
                .help("a setting takes one value, and a count stands before a tank, as in `3 * tank{grunt 0}`");
            cursor.skip_statement();
            return None;
        }
        cursor.expected("`*` between the count and the tank", REPEAT_HELP);
        cursor.take(times);
        count = None;
    }
    if sees_bare_tank(cursor) {
        return bare_tank(count, cursor);
    }
    cursor.note(Slot::RepeatedTank);
    let Some(span) = tank_word(cursor) else {
        cursor.expected("a tank after `*`", REPEAT_HELP);
        cursor.skip_statement();
        return None;
    };
    tank(count, span, cursor)
}

/// What people write for `*`.
fn times(input: &str) -> Parsed<'_> {
    alt((named("x"), symbol('×'), symbol('＊'))).parse(input)
}

/// The word `tank`, or a misspelling of it, which is reported.
pub(super) fn tank_word<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    let word = cursor.peek(word)?;
    if !word.eq_ignore_ascii_case("tank") {
        closest(word, ["tank"])?;
        cursor.problems.unknown("keyword", word, ["tank"].into_iter());
    }
    cursor.skip_token();
    Some(word)
}
