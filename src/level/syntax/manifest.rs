//! The grammar of `pack.txt`.
//!
//! ```text
//! file    = "pack" "{" setting* "}"
//! setting = ("name" | "author" | "about" | "cover") text | "shop" ("yes" | "no")
//! ```

use nom::Parser;
use nom::branch::alt;
use nom::combinator::verify;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::cursor::{Block, Cursor};
use super::keywords::names;
use super::setting::{refuse_assignment, text};
use super::text::quotation;
use super::tokens::{gap, known, symbol, word};
use crate::level::diagnostics::{Problems, closest, quoted};

const EXAMPLE: &str = "pack { name \"My pack\" }";

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(in crate::level) enum Key {
    Name,
    Author,
    About,
    Cover,
    Shop,
}

pub(in crate::level) struct Line<'a> {
    pub key: Key,
    pub key_span: &'a str,
    /// A text without its quotes, or `yes` or `no`.
    pub value: String,
    pub value_span: &'a str,
}

/// The settings that could be made out.
pub(in crate::level) fn parse<'a>(text: &'a str, problems: &mut Problems) -> Vec<Line<'a>> {
    let cursor = &mut Cursor::new(text, problems);
    let Some(block) = header(cursor) else { return Vec::new() };
    let mut lines = Vec::new();
    while !cursor.close(block) {
        if cursor.is_at_end() {
            if !cursor.may_have_skipped_a_brace {
                cursor.unclosed(block);
            }
            break;
        }
        lines.extend(line(cursor));
    }
    if !cursor.is_at_end() && !cursor.may_have_skipped_a_brace {
        let next = cursor.next_span();
        cursor
            .problems
            .error(next, format_args!("unexpected {} after the end of the pack", quoted(next)))
            .help("every setting goes between `pack {` and `}`");
    }
    lines
}

/// `None` for a file that is something else, which would only give many wrong errors.
fn header<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Block<'a>> {
    let help = format!("write it as `{EXAMPLE}`, or delete it: a pack needs no pack.txt");
    if cursor.is_at_end() {
        cursor.problems.error(cursor.here(), "the file is empty").help(help);
        return None;
    }
    let Some(first) = cursor.take(verify(word, |word: &str| closest(word, ["pack"]).is_some()))
    else {
        let first = cursor.next_span();
        cursor.problems.error(first, "expected `pack {` at the start of the file").help(help);
        return cursor.sees(known::<Key>).then_some(Block::missing("pack"));
    };
    if !first.eq_ignore_ascii_case("pack") {
        cursor.problems.unknown("keyword", first, ["pack"].into_iter());
    }
    if let Some((label, _)) = cursor.take_spanned(quotation) {
        cursor
            .problems
            .error(label, "expected `{` after `pack`")
            .help(format_args!("the name goes inside, as in `{EXAMPLE}`"));
    }
    Some(cursor.open("pack", EXAMPLE))
}

fn line<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Line<'a>> {
    let Some((key_span, key)) = cursor.take_spanned(known::<Key>) else {
        unknown(cursor);
        return None;
    };
    refuse_assignment(key.into(), cursor);
    let first = cursor.next_span();
    let value = if key == Key::Shop { answer(cursor)? } else { text(key.into(), cursor)?.text };
    Some(Line { key, key_span, value, value_span: cursor.since(first) })
}

fn answer(cursor: &mut Cursor) -> Option<String> {
    let is_missing = cursor.sees((known::<Key>, gap, quotation));
    let Some(answer) = (!is_missing).then(|| cursor.take(word)).flatten() else {
        cursor.expected("yes or no after `shop`", "write `shop yes`, with no quotes");
        skip_to_a_setting(cursor);
        return None;
    };
    let known = ["yes", "no"].into_iter().find(|known| known.eq_ignore_ascii_case(answer));
    if known.is_none() {
        cursor
            .problems
            .error(answer, format_args!("expected yes or no after `shop`, not {}", quoted(answer)))
            .help("write `shop yes` or `shop no`");
    }
    known.map(str::to_owned)
}

/// Reports and skips what starts no setting.
fn unknown(cursor: &mut Cursor) {
    let span = cursor.next_span();
    let help = match span.to_lowercase().as_str() {
        "," | ";" => "remove it: white space is enough between settings",
        "#" | "/" | "--" => "a comment starts with //",
        "title" => "the title is set with `name`",
        "description" => "the description is set with `about`",
        "level" | "levels" => "levels are not listed: they play in the order of their files' names",
        _ if cursor.sees(word) => {
            cursor.problems.unknown("setting", span, names::<Key>());
            cursor.skip_token();
            return skip_to_a_setting(cursor);
        }
        _ => "expected `name`, `author`, `about`, `cover` or `shop`",
    };
    cursor.problems.error(span, format_args!("unexpected {}", quoted(span))).help(help);
    cursor.skip_token();
    skip_to_a_setting(cursor);
}

fn skip_to_a_setting(cursor: &mut Cursor) {
    let end = || alt((symbol('}').map(drop), (known::<Key>, gap, quotation).map(drop)));
    while !cursor.is_at_line_end() && !cursor.sees(end()) {
        cursor.skip_token();
    }
}
