//! A text cut into its smallest pieces, each with what the parser took it for.

use nom::{Offset, Parser};

use super::text::is_opening_quote;
use super::tokens::{any_token, comment, count, is_space, is_word_character};
use super::{Slot, Tree};

#[derive(Clone, Copy)]
pub(in crate::level) struct Lexeme<'a> {
    pub span: &'a str,
    pub shape: Shape,
    /// `None` for an amount, for punctuation, and for what the parser skipped.
    pub slot: Option<Slot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::level) enum Shape {
    Comment,
    Text,
    /// A name, a number, a row, or a character that the legend defines.
    Word,
    Punctuation,
}

/// All of `text` but its white space, in order. `tree` is what was parsed from it.
pub(in crate::level) fn lexemes<'a>(text: &'a str, tree: &Tree<'a>) -> Vec<Lexeme<'a>> {
    let mut lexemes = Vec::new();
    let mut rest = text.trim_start_matches(is_space);
    while !rest.is_empty() {
        // Of the rules that looked at a place, the last one is the one that read it.
        let lexeme = match tree.slots_at(text, text.offset(rest)).last() {
            Some(&(span, slot @ (Slot::Row | Slot::Symbol))) if !span.is_empty() => {
                Lexeme { span, shape: Shape::Word, slot: Some(slot) }
            }
            noted => token(rest, noted.map(|&(_, slot)| slot)),
        };
        lexemes.push(lexeme);
        rest = rest[lexeme.span.len()..].trim_start_matches(is_space);
    }
    lexemes
}

fn token(rest: &str, slot: Option<Slot>) -> Lexeme<'_> {
    if let Ok((_, span)) = comment.parse(rest) {
        return Lexeme { span, shape: Shape::Comment, slot: None };
    }
    let span = any_token(rest).map_or(rest, |(_, span)| span);
    let shape = match span {
        _ if span.starts_with(is_word_character) => Shape::Word,
        _ if span.starts_with(is_opening_quote) => Shape::Text,
        _ => Shape::Punctuation,
    };
    let starts_statement = matches!(slot, Some(Slot::Statement | Slot::InWave | Slot::Action));
    let is_a_count = starts_statement && count(span).is_ok();
    Lexeme { span, shape, slot: slot.filter(|_| shape == Shape::Word && !is_a_count) }
}
