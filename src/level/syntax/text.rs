//! Text in quotes, straight or as a word processor curls them.

use nom::Parser;
use nom::character::complete::satisfy;

use super::tokens::Parsed;
use crate::level::diagnostics::{Problems, quoted};

const DOUBLE_QUOTES: [char; 5] = ['"', '“', '”', '„', '‟'];

pub(super) struct Quotation<'a> {
    /// Between the quotes, or up to the end of the line if the second is missing.
    pub body: &'a str,
    pub is_closed: bool,
}

pub(super) fn is_opening_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(&character) || matches!(character, '‘' | '«')
}

pub(super) fn quotation(input: &str) -> Parsed<'_, Quotation<'_>> {
    let (rest, opening) = satisfy(is_opening_quote).parse(input)?;
    let (body, rest) = rest.split_at(body_length(rest, opening));
    let closed = rest.strip_prefix(|character| character != '\n');
    Ok((closed.unwrap_or(rest), Quotation { body, is_closed: closed.is_some() }))
}

fn body_length(text: &str, opening: char) -> usize {
    // Inside straight quotes a curly one is text, unless the line has no straight one to end on.
    let mut last_resort = None;
    let mut nested = 0;
    let mut characters = text.char_indices().peekable();
    while let Some((at, character)) = characters.next() {
        let before_letter = characters.peek().is_some_and(|&(_, next)| next.is_alphanumeric());
        match (opening, character) {
            (_, '\n') => return last_resort.unwrap_or(at),
            (_, '\\') => _ = characters.next_if(|&(_, next)| next != '\n'),
            ('"', '"') | ('«', '»') => return at,
            ('‘', '’') if !before_letter => return at,
            ('‘' | '«', _) => {}
            ('"', '“' | '”') => last_resort = Some(at),
            ('"', _) => {}
            ('“', '“') if before_letter => nested += 1,
            ('“', '”') if nested > 0 => nested -= 1,
            _ if DOUBLE_QUOTES.contains(&character) => return at,
            _ => {}
        }
    }
    last_resort.unwrap_or(text.len())
}

/// How `text` is written in a level.
pub(in crate::level) fn in_quotes(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}

/// The text that the body of a quotation stands for.
pub(super) fn unescape(body: &str, problems: &mut Problems) -> String {
    let mut text = String::new();
    let mut characters = body.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => match characters.next() {
                Some((_, escaped)) if escaped == '\\' || is_opening_quote(escaped) => {
                    text.push(escaped)
                }
                _ => {
                    let escape = &body[at..characters.offset()];
                    problems
                        .error(escape, format_args!("unknown escape {}", quoted(escape)))
                        .help(r#"only \" and \\ are escapes; write \\ for a backslash"#);
                }
            },
            '\t' | '\u{A0}' => text.push(' '),
            _ if character.is_control() => {
                let message = format_args!(
                    "a text cannot hold the control character U+{:04X}",
                    u32::from(character)
                );
                problems.error(&body[at..characters.offset()], message).help("remove it");
            }
            _ => text.push(character),
        }
    }
    text
}
