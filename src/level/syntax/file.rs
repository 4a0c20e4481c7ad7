//! The outermost rule: `level { .. }` and the statements in it.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_until};
use nom::combinator::{rest, verify};
use nom::sequence::terminated;

use super::cursor::{Block, Cursor};
use super::keywords::names;
use super::tokens::{
    any_token, count, gap, keyword, named, rest_of_line, sure_statement, symbol, word,
};
use super::{
    Keyword, Node, Property, Slot, Tree, definition, legend, mistakes, rows, setting, tank,
    trigger, wave,
};
use crate::level::diagnostics::{closest, quoted};

const SMALLEST_LEVEL: &str = "level { tank{grunt 0} }";
const CONTROL_HELP: &str =
    "this is a control character, perhaps a terminal's colour code; remove it";

pub(super) fn file<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Tree<'a> {
    let mut statements = Vec::new();
    let level = header(cursor);
    loop {
        if cursor.is_at_end() {
            cursor.unclosed_at_end(level);
            break;
        }
        let brace = cursor.next_span();
        if cursor.close(level) {
            if cursor.is_at_end() {
                break;
            }
            early_end(cursor, brace);
        } else if let Some((second, ..)) = cursor.peek((named("level"), gap, symbol('{'))) {
            cursor
                .problems
                .error(second, "a file holds one level")
                .help("move this one to a file of its own");
            break;
        } else {
            statements.extend(cursor.take_comments());
            statements.extend(cursor.statement(statement));
        }
    }
    statements.extend(cursor.take_comments());
    Tree { statements, slots: cursor.take_slots() }
}

fn header<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Block<'a> {
    if cursor.is_at_end() {
        cursor
            .problems
            .error(cursor.here(), "the file is empty")
            .help(format_args!("the smallest level is `{SMALLEST_LEVEL}`"));
        return Block::missing("level");
    }
    cursor.note(Slot::Level);
    let misspelt = verify(word, |word: &str| closest(word, ["level"]).is_some());
    if let Some(word) = cursor.take(misspelt) {
        if !word.eq_ignore_ascii_case("level") {
            cursor.problems.unknown("keyword", word, ["level"].into_iter());
        }
        mistakes::refuse_label("level", cursor);
        return cursor.open("level", SMALLEST_LEVEL);
    }
    let first = cursor.next_span();
    let help = match first {
        "#" | ";" | "/" | "--" => "a comment starts with //",
        _ if first.starts_with(char::is_control) => CONTROL_HELP,
        _ => "put everything between `level {` and `}`",
    };
    cursor.problems.error(first, "expected `level {` at the start of the file").help(help);
    cursor.may_have_skipped_a_brace = true;
    while !cursor.is_at_end() && !cursor.sees(sure_statement) {
        if cursor.take((named("level"), gap, symbol('{'))).is_some() {
            break;
        }
        cursor.take(any_token);
    }
    Block::missing("level")
}

/// Reports that the file goes on after the level's `}`. The rest is read as if it were inside.
fn early_end(cursor: &mut Cursor, brace: &str) {
    if cursor.may_have_skipped_a_brace || cursor.sees((named("level"), gap, symbol('{'))) {
        return;
    }
    cursor.may_have_skipped_a_brace = true;
    let (next, line) = (cursor.next_span(), cursor.problems.line_of(brace));
    let error = cursor
        .problems
        .error(next, format_args!("unexpected {} after the end of the level", quoted(next)));
    error.help(format_args!(
        "the `}}` on line {line} closes `level`; remove it, or what follows it"
    ));
    while !cursor.is_at_end() && !cursor.sees(sure_statement) {
        cursor.take(any_token);
    }
}

fn statement<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Node<'a>> {
    cursor.note(Slot::Statement);
    if let Some((.., repeated)) = cursor.peek((count, gap, symbol('*'), gap, word)) {
        cursor.note_at(repeated, Slot::RepeatedWave);
    }
    if cursor.take(symbol('|')).is_some() {
        Some(Node::WaveEnd)
    } else if let Some((span, keyword)) = cursor.take_spanned(keyword) {
        after_keyword(keyword, span, cursor)
    } else if let Some((count, .., span)) =
        cursor.take((count, gap, symbol('*'), gap, wave::opening))
    {
        Some(Node::Wave(wave::wave(Some(count), span, cursor)))
    } else if cursor.sees(count) {
        tank::repeated(cursor).map(Node::Tank)
    } else if mistakes::sees_bare_tank(cursor) {
        mistakes::bare_tank(None, cursor).map(Node::Tank)
    } else if let Some(word) =
        cursor.take(verify(word, |word: &str| word.starts_with(char::is_alphabetic)))
    {
        let Some(keyword) = unknown_setting(word, cursor) else {
            skip_unknown(cursor);
            return None;
        };
        after_keyword(keyword, word, cursor)
    } else {
        stray(cursor);
        None
    }
}

fn after_keyword<'a>(
    keyword: Keyword,
    span: &'a str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<Node<'a>> {
    match keyword {
        Keyword::Tank => tank::tank(None, span, cursor).map(Node::Tank),
        Keyword::Step | Keyword::Wave => Some(Node::Wave(wave::wave(None, span, cursor))),
        Keyword::Kind => Some(Node::Kind(definition::kind(cursor))),
        Keyword::Weapon => Some(Node::Weapon(definition::weapon(cursor))),
        Keyword::Legend => Some(Node::Legend(legend::legend(cursor))),
        Keyword::When | Keyword::Every => {
            Some(Node::Trigger(trigger::trigger(keyword, span, cursor)))
        }
        Keyword::Map => rows::map(span, cursor).map(Node::Map),
        _ => setting::setting(keyword, span, cursor).map(Node::Setting),
    }
}

/// Reports a word that starts no statement. Gives the keyword to read on with, if it is a typo.
fn unknown_setting(name: &str, cursor: &mut Cursor) -> Option<Keyword> {
    let help = match name.to_lowercase().as_str() {
        "waves" => "end each wave with `|`, or write it as `wave { tank{grunt 0} }`",
        "most" => "it belongs between the braces of a `wave`",
        "weapons" => "it belongs between the braces of `player`",
        "say" | "open" | "close" | "wait" => "it belongs in a trigger, such as `when start { .. }`",
        "title" => "the title is set with `name`",
        other if other.parse::<Property>().is_ok() => "it belongs between the braces of a `kind`",
        _ => {
            let meant = cursor.problems.unknown("setting", name, names::<Keyword>());
            // A guess is followed only where the rest bears it out: `max 5` is no map.
            return meant?.parse().ok().filter(|keyword| match keyword {
                Keyword::Map
                | Keyword::Tank
                | Keyword::Step
                | Keyword::Wave
                | Keyword::Legend
                | Keyword::Player => cursor.sees(symbol('{')),
                Keyword::Kind | Keyword::Weapon => cursor.sees((word, gap, symbol(':'))),
                _ => false,
            });
        }
    };
    cursor.problems.error(name, format_args!("unknown setting {}", quoted(name))).help(help);
    None
}

fn skip_unknown(cursor: &mut Cursor) {
    cursor.skip_statement();
    if cursor.sees(symbol('{')) {
        cursor.skip_token();
    }
}

/// Reports and skips punctuation that starts no statement.
pub(super) fn stray(cursor: &mut Cursor) {
    let span = cursor.next_span();
    let message = format_args!("unexpected {}", quoted(span));
    let report = |cursor: &mut Cursor, help: &str| cursor.problems.error(span, message).help(help);
    if cursor.take(alt((symbol(','), symbol(';')))).is_some() {
        let space = if cursor.is_after_gap() { "" } else { " " };
        return cursor
            .problems
            .error(span, message)
            .fix("Remove it", span, space)
            .help("remove it: white space is enough between tanks and between settings");
    }
    if matches!(span, "#" | "--") && !cursor.sees(rows::row_shape) {
        cursor.problems.error(span, message).change_to("//").help("a comment starts with //");
        cursor.may_have_skipped_a_brace |=
            cursor.take(rest_of_line).is_some_and(|line| line.contains('}'));
        return;
    }
    if cursor.take((tag("/*"), alt((terminated(take_until("*/"), tag("*/")), rest)))).is_some() {
        cursor.may_have_skipped_a_brace |= cursor.is_at_end();
        return report(cursor, "a comment starts with // and runs to the end of the line");
    }
    let help = match span {
        _ if cursor.sees(rows::row_shape) => "the rows of a map go between `map {` and `}`",
        "/" => "a comment starts with //",
        _ if span.starts_with(char::is_control) => CONTROL_HELP,
        "*" => "the count comes first, as in `3 * tank{grunt 0}`",
        _ => "expected a setting, `map`, `legend`, `kind`, `tank`, `wave`, `when` or `|`",
    };
    report(cursor, help);
    if cursor.sees(rows::row_shape) {
        while cursor.take(rows::row_shape).is_some() {}
        cursor.may_have_skipped_a_brace = true;
    } else {
        cursor.skip_token();
        cursor.skip_statement();
    }
}
