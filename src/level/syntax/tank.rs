//! The rules for `tank{..}`, `N * tank{..}` and `step { .. }`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;

use super::cursor::Cursor;
use super::file::stray;
use super::rows::row_shape;
use super::slips::{bare_tank, refuse_label, sees_bare_tank};
use super::tokens::{Parsed, count, gap, keyword, named, symbol, word};
use super::{Keyword, Node, Statement, Tank};
use crate::level::suggest::{closest, quoted};

const EXAMPLE: &str = "tank{grunt 0}";
const REPEAT_HELP: &str = "write, say, `3 * tank{grunt 0}`";

/// What follows the word `tank`, which is `span`.
pub(super) fn tank<'a>(
    count: Option<&'a str>,
    span: &'a str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<Tank<'a>> {
    let is_bare = !cursor.sees(alt((symbol('{'), symbol('('), symbol('['), symbol('｛'))));
    let block = cursor.open("tank", EXAMPLE);
    let kind = value(cursor);
    cursor.take(symbol(','));
    let spawn = kind.and_then(|_| value(cursor));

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
    if kind.parse::<u8>().is_ok() && spawn.starts_with(char::is_alphabetic) && spawn.len() > 2 {
        cursor
            .problems
            .error(spawn, format_args!("expected a spawn point, found {}", quoted(spawn)))
            .help(format_args!("the kind comes first, as in `{EXAMPLE}`"));
        return None;
    }
    Some(Tank { count, span, kind, spawn })
}

fn value<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    // A kind may be named like a setting, and `tank{par 1}` must not be taken for one.
    let ends_tank = cursor.sees((word, gap, opt(symbol(',')), gap, opt(word), gap, symbol('}')));
    if cursor.is_at_boundary() && (cursor.is_at_line_end() || !ends_tank) {
        None
    } else {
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
fn tank_word<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    let word = cursor.peek(word)?;
    if !word.eq_ignore_ascii_case("tank") {
        closest(word, ["tank"])?;
        cursor.problems.unknown("keyword", word, ["tank"].into_iter());
    }
    cursor.skip_token();
    Some(word)
}

/// What follows the word `step`.
pub(super) fn step<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Vec<Statement<'a>> {
    refuse_label("step", cursor);
    let block = cursor.open("step", "step { tank{grunt 0} }");
    let (mut statements, mut has_begun) = (Vec::new(), false);
    loop {
        // An `interval` at the start was meant for the step. A later one shows a missing `}`.
        let is_outside = |next| match next {
            Keyword::Tank => false,
            Keyword::Interval => has_begun,
            _ => true,
        };
        if cursor.is_at_end() || cursor.peek(keyword).is_some_and(is_outside) {
            cursor.unclosed(block);
            return statements;
        }
        statements.extend(cursor.take_comments());
        if cursor.close(block) {
            return statements;
        }
        statements.extend(cursor.statement(|cursor| in_step(cursor).map(Node::Tank)));
        has_begun = true;
    }
}

fn in_step<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Tank<'a>> {
    if cursor.sees(count) {
        return repeated(cursor);
    } else if sees_bare_tank(cursor) {
        return bare_tank(None, cursor);
    } else if let Some(span) = tank_word(cursor) {
        return tank(None, span, cursor);
    } else if let Some(span) = cursor.take(named("interval")) {
        cursor
            .problems
            .error(span, "a step cannot have an `interval` of its own")
            .help("move it above the first wave; it applies to the whole level");
        cursor.skip_statement();
    } else if let Some(bar) = cursor.take(symbol('|')) {
        cursor
            .problems
            .error(bar, "a step is one whole wave, so `|` cannot stand in it")
            .help("close the step with `}` and start another");
        cursor.may_have_skipped_a_brace = true;
    } else if let Some(word) = cursor.take(word) {
        cursor
            .problems
            .error(word, format_args!("unexpected {} in a step", quoted(word)))
            .help(format_args!("a step holds only tanks, such as `{EXAMPLE}`"));
        cursor.skip_statement();
    } else {
        stray(cursor);
    }
    None
}
