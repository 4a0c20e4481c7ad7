//! The rule for `wave { .. }`, which is also written `step { .. }`.

use nom::Parser;
use nom::branch::alt;

use super::cursor::Cursor;
use super::file::stray;
use super::mistakes::{bare_tank, refuse_label, sees_bare_tank};
use super::setting::{SECONDS, refuse_assignment, refuse_unit, value};
use super::tank::{EXAMPLE, repeated, tank, tank_word};
use super::tokens::{Parsed, count, gap, keyword, named, symbol, word};
use super::{Keyword, Node, Slot, WaveBlock};
use crate::level::diagnostics::quoted;

pub(super) fn opening(input: &str) -> Parsed<'_> {
    alt((named("wave"), named("step"))).parse(input)
}

/// What follows the opening word, which is `span`.
pub(super) fn wave<'a>(
    repeats: Option<&'a str>,
    span: &'a str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> WaveBlock<'a> {
    let owner = if span.eq_ignore_ascii_case("step") { "step" } else { "wave" };
    refuse_label(owner, cursor);
    let block = cursor.open(owner, &format!("{owner} {{ {EXAMPLE} }}"));
    let mut statements = Vec::new();
    loop {
        let is_outside = |next| !matches!(next, Keyword::Tank | Keyword::Interval);
        let sees_repeated_wave = cursor.sees((count, gap, symbol('*'), gap, opening));
        if cursor.is_at_end() || cursor.peek(keyword).is_some_and(is_outside) || sees_repeated_wave
        {
            cursor.unclosed(block);
            break;
        }
        statements.extend(cursor.take_comments());
        if cursor.close(block) {
            break;
        }
        statements.extend(cursor.statement(|cursor| inside(owner, cursor)));
    }
    WaveBlock { count: repeats, statements }
}

fn inside<'a>(owner: &str, cursor: &mut Cursor<'a, '_, '_>) -> Option<Node<'a>> {
    cursor.note(Slot::InWave);
    if cursor.sees(count) {
        return repeated(cursor).map(Node::Tank);
    } else if cursor.take(named("interval")).is_some() {
        return number("interval", SECONDS, cursor).map(Node::Interval);
    } else if cursor.take(named("most")).is_some() {
        return number("most", "a number of tanks", cursor).map(Node::Most);
    } else if sees_bare_tank(cursor) {
        return bare_tank(None, cursor).map(Node::Tank);
    } else if let Some(span) = tank_word(cursor) {
        return tank(None, span, cursor).map(Node::Tank);
    } else if let Some(bar) = cursor.take(symbol('|')) {
        cursor
            .problems
            .error(bar, format_args!("a {owner} is one whole wave, so `|` cannot stand in it"))
            .help(format_args!("close the {owner} with `}}` and start another"));
        cursor.may_have_skipped_a_brace = true;
    } else if let Some(word) = cursor.take(word) {
        cursor
            .problems
            .error(word, format_args!("unexpected {} in a {owner}", quoted(word)))
            .help(format_args!("it holds only `interval`, `most` and tanks, such as `{EXAMPLE}`"));
        cursor.skip_statement();
    } else {
        stray(cursor);
    }
    None
}

fn number<'a>(name: &str, what: &str, cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    refuse_assignment(name, cursor);
    value(name, what, "2", cursor).inspect(|_| refuse_unit(name, cursor))
}
