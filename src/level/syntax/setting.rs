//! The rules for `name`, `theme`, `goal` and the other settings.

use nom::branch::alt;
use nom::combinator::peek;

use super::cursor::Cursor;
use super::slot::TakesValue;
use super::text::{in_quotes, quotation, unescape};
use super::tokens::{any_token, count, gap, keyword, named, number_word, symbol, word};
use super::{Keyword, Setting, Text, Value, goal, player};
use crate::level::diagnostics::{quoted, shortened};

pub(super) const SECONDS: &str = "a number of seconds";

pub(super) fn setting<'a>(
    keyword: Keyword,
    span: &'a str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<Setting<'a>> {
    let name = keyword.name();
    refuse_assignment(name, cursor);
    cursor.note(keyword.value_slot());
    let value = match keyword {
        Keyword::Name | Keyword::Hint | Keyword::Author | Keyword::Chapter => {
            Value::Text(text(name, cursor)?)
        }
        Keyword::Intro | Keyword::Outro => Value::Pages(pages(name, cursor)?),
        Keyword::Theme => Value::Word(value(name, "a theme", "yard", cursor)?),
        Keyword::Light => Value::Word(value(name, "day, dusk or dark", "dusk", cursor)?),
        Keyword::Airlift => Value::Word(value(name, "yes or no", "no", cursor)?),
        Keyword::Par | Keyword::Limit => Value::Word(value(name, SECONDS, "90", cursor)?),
        Keyword::Interval => Value::Word(value(name, SECONDS, "1.5", cursor)?),
        Keyword::Bonus => Value::Word(value(name, "a number of medals", "20", cursor)?),
        Keyword::Medal => Value::Word(paint_medal(cursor)?),
        Keyword::Player => player::player(cursor),
        _ => Value::Goals(goal::goals(cursor)?),
    };
    refuse_unit(name, cursor);
    Some(Setting { keyword, span, value })
}

/// Reports and skips the last word of `par 90 seconds`.
pub(super) fn refuse_unit(name: &str, cursor: &mut Cursor) {
    let unit = alt((named("seconds"), named("sec"), named("s"), named("percent")));
    let value_end = cursor.here();
    if let Some(unit) = cursor.take(unit) {
        let with_its_space = cursor.since(value_end);
        cursor
            .problems
            .error(unit, format_args!("unexpected {} after the value of `{name}`", quoted(unit)))
            .fix("Remove the unit", with_its_space, "")
            .help("remove it: a number needs no unit");
    }
}

/// Reports and skips the sign of `par = 90` or `par: 90`.
pub(super) fn refuse_assignment(name: &str, cursor: &mut Cursor) {
    let name_end = cursor.here();
    if let Some(sign) = cursor.take(alt((symbol('='), symbol(':')))) {
        let (with_its_space, space) =
            (cursor.since(name_end), if cursor.is_after_gap() { "" } else { " " });
        cursor
            .problems
            .error(sign, format_args!("unexpected \"{sign}\" after `{name}`"))
            .fix("Remove it", with_its_space, space)
            .help("remove it: a space is enough before the value");
    }
}

/// The one word that follows `name`.
pub(super) fn value<'a>(
    name: &str,
    what: &str,
    example: &str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<&'a str> {
    if let Some((span, quotation)) = cursor.take_spanned(quotation) {
        cursor
            .problems
            .error(span, format_args!("the value of `{name}` takes no quotes"))
            .fix("Remove the quotes", span, quotation.body)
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

/// Like `value`, for a name that the author chose, and that may be a keyword too.
pub(super) fn own_name<'a>(
    name: &str,
    what: &str,
    example: &str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<&'a str> {
    let on_this_line = if cursor.is_at_line_end() { None } else { cursor.take(word) };
    on_this_line.or_else(|| value(name, what, example, cursor))
}

/// Like `value`, with or without a `%` after it.
pub(super) fn percentage<'a>(name: &str, cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    let percent = value(name, "a percentage", "60", cursor)?;
    cursor.take(symbol('%'));
    Some(percent)
}

/// The percentage of `medal paint 45%`.
fn paint_medal<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    if cursor.take(named("paint")).is_none() {
        let help = "write, say, `medal paint 45%`; the time medal's mark is `par`";
        cursor.expected("`paint` after `medal`", help);
        cursor.skip_statement();
        return None;
    }
    percentage("medal paint", cursor)
}

fn pages<'a>(name: &str, cursor: &mut Cursor<'a, '_, '_>) -> Option<Vec<Text<'a>>> {
    let mut pages = vec![text(name, cursor)?];
    while cursor.take((symbol(','), gap, peek(quotation))).is_some() || cursor.sees(quotation) {
        pages.push(text(name, cursor)?);
    }
    Some(pages)
}

pub(super) fn text<'a>(name: &str, cursor: &mut Cursor<'a, '_, '_>) -> Option<Text<'a>> {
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
        return Some(Text { span, text: unescape(quotation.body, cursor.problems) });
    }
    cursor
        .problems
        .error(span, "this text has no closing quote")
        .fix("Add the closing quote", span, format_args!("{}\"", span.trim_end()))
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
    let bare = words.trim_matches(['\'', '"']);
    cursor
        .problems
        .error(words, format_args!("the text of `{name}` needs double quotes"))
        .fix("Put it in double quotes", words, in_quotes(bare))
        .help(format_args!("write `{name} \"{}\"`", shortened(bare)));
}
