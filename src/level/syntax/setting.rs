//! The rules for `name`, `theme`, `goal` and the other settings.

use nom::branch::alt;

use super::cursor::Cursor;
use super::keywords::{GoalWord, names};
use super::text::{quotation, unescape};
use super::tokens::{any_token, count, keyword, named, number_word, symbol, word};
use super::{Keyword, Setting, Value};
use crate::level::Goal;
use crate::level::suggest::{quoted, shortened};

pub(super) fn setting<'a>(
    keyword: Keyword,
    span: &'a str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<Setting<'a>> {
    let name = keyword.name();
    refuse_assignment(name, cursor);
    let value = match keyword {
        Keyword::Name => Value::Name(text(name, cursor)?),
        Keyword::Hint => Value::Hint(text(name, cursor)?),
        Keyword::Author => Value::Author(text(name, cursor)?),
        Keyword::Theme => Value::Theme(value(name, "a theme", "yard", cursor)?),
        Keyword::Par => Value::Par(value(name, "a number of seconds", "90", cursor)?),
        Keyword::Interval => Value::Interval(value(name, "a number of seconds", "1.5", cursor)?),
        _ => goal(cursor)?,
    };
    if let Some(unit) =
        cursor.take(alt((named("seconds"), named("sec"), named("s"), named("percent"))))
    {
        cursor
            .problems
            .error(unit, format_args!("unexpected {} after the value of `{name}`", quoted(unit)))
            .help("remove it: a number needs no unit");
    }
    Some(Setting { keyword, span, value })
}

/// Reports and skips the sign of `par = 90` or `par: 90`.
pub(super) fn refuse_assignment(name: &str, cursor: &mut Cursor) {
    if let Some(sign) = cursor.take(alt((symbol('='), symbol(':')))) {
        cursor
            .problems
            .error(sign, format_args!("unexpected \"{sign}\" after `{name}`"))
            .help("remove it: a space is enough before the value");
    }
}

/// The one word that follows `name`.
fn value<'a>(
    name: &str,
    what: &str,
    example: &str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<&'a str> {
    if let Some((span, quotation)) = cursor.take_spanned(quotation) {
        cursor
            .problems
            .error(span, format_args!("the value of `{name}` takes no quotes"))
            .help(format_args!("write `{name} {}`", shortened(quotation.body)));
        cursor.may_have_skipped_a_brace |= !quotation.is_closed;
        return None;
    }
    let word = if cursor.is_at_boundary() || cursor.sees(keyword) {
        None
    } else {
        cursor.take(number_word)
    };
    if word.is_none() {
        cursor.expected(
            format_args!("{what} after `{name}`"),
            format_args!("write, say, `{name} {example}`"),
        );
        cursor.skip_statement();
    }
    word
}

fn goal<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Value<'a>> {
    let word = value("goal", "clear, paint or reach", "paint 60", cursor)?;
    match word.parse() {
        Ok(GoalWord::Clear) => Some(Value::Goal(Goal::Clear)),
        Ok(GoalWord::Reach) => Some(Value::Goal(Goal::Reach)),
        Ok(GoalWord::Paint) => {
            let share = value("goal paint", "a percentage", "60", cursor)?;
            cursor.take(symbol('%'));
            Some(Value::PaintGoal(share))
        }
        Err(_) => {
            cursor.problems.unknown("goal", word, names::<GoalWord>());
            cursor.skip_statement();
            None
        }
    }
}

fn text(name: &str, cursor: &mut Cursor) -> Option<String> {
    let Some((span, quotation)) = cursor.take_spanned(quotation) else {
        unquoted(name, cursor);
        return None;
    };
    if quotation.is_closed {
        if !cursor.is_after_gap() && cursor.sees(word) && !cursor.is_at_boundary() {
            cursor
                .problems
                .error(
                    cursor.next_span(),
                    format_args!("the text of `{name}` ends at the quote before this"),
                )
                .help(r#"write \" for a quote inside a text"#);
            cursor.skip_statement();
        }
        return Some(unescape(quotation.body, cursor.problems));
    }
    cursor
        .problems
        .error(span, "this text has no closing quote")
        .help(r#"end it with " on the same line; write \" for a quote inside it"#);
    cursor.may_have_skipped_a_brace |= quotation.body.contains(['{', '}']);
    // The lines below may be the rest of the text.
    while !cursor.is_at_boundary() && !cursor.sees(keyword) && !cursor.sees(count) {
        cursor.take(any_token);
    }
    None
}

fn unquoted(name: &str, cursor: &mut Cursor) {
    if cursor.is_at_line_end() || cursor.is_at_boundary() {
        return cursor.expected(
            format_args!("a text in quotes after `{name}`"),
            format_args!("write `{name} \"...\"`"),
        );
    }
    let first = cursor.next_span();
    cursor.skip_statement();
    let words = cursor.since(first);
    cursor
        .problems
        .error(words, format_args!("the text of `{name}` needs double quotes"))
        .help(format_args!("write `{name} \"{}\"`", shortened(words.trim_matches(['\'', '"']))));
}
