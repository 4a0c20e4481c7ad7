//! What an editor asks about a level's text: diagnostics with their fixes, completion, hover,
//! colours, and the names that can be followed and renamed.
//!
//! `splatank lsp` and the playground both put their questions here. A text has `\n` for its line
//! ends, and every place in it is an offset in bytes.

mod colours;
mod completion;
mod facts;
mod findings;
mod glossary;
mod hover;
mod mentions;
mod rename;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub(crate) use super::diagnostics::Edit;
use super::diagnostics::Problems;
use super::limits::MAX_FILE_BYTES;
use super::syntax::{self, Lexeme, Tree};
use crate::text::span_of;
pub(crate) use colours::Colour;
pub(crate) use completion::complete;
pub(crate) use findings::{Finding, findings};
pub(crate) use mentions::Reference;

/// A text, parsed as far as its errors allow.
pub(crate) struct Document<'a> {
    text: &'a str,
    tree: Tree<'a>,
    lexemes: Vec<Lexeme<'a>>,
}

/// What is said of a word.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) struct Help {
    /// How it is written. Only this may hold any text of the author's.
    pub code: String,
    /// Sentences, with level text between backticks.
    pub meaning: String,
    /// Properties, each with a number or one word.
    pub facts: Vec<(&'static str, String)>,
}

impl<'a> Document<'a> {
    /// A text past the size limit is read as an empty one.
    pub fn new(text: &'a str) -> Self {
        let text = if text.len() > MAX_FILE_BYTES { &text[..0] } else { text };
        let tree = syntax::parse(text, &mut Problems::new(text));
        Self { text, lexemes: syntax::lexemes(text, &tree), tree }
    }

    fn range(&self, span: &str) -> Range<usize> {
        span_of(self.text, span)
    }

    /// The line that `span` is on, trimmed, and cut if it is very long.
    fn line_of(&self, span: &str) -> &'a str {
        const REACH: usize = 80;
        let at = self.range(span).start;
        let before = &self.text[self.text.ceil_char_boundary(at.saturating_sub(REACH))..at];
        let after = &self.text[at..self.text.floor_char_boundary(at + REACH)];
        let start = at - before.rsplit('\n').next().unwrap_or_default().len();
        self.text[start..at + after.find('\n').unwrap_or(after.len())].trim()
    }
}

/// `text` after `edits`, which are in order and do not overlap.
pub(crate) fn edited(text: &str, edits: &[Edit]) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for edit in edits {
        result.extend([&text[copied..edit.span.start], &edit.text]);
        copied = edit.span.end;
    }
    result + &text[copied..]
}

/// Each character of a row, as a span.
fn tiles(row: &str) -> impl Iterator<Item = (&str, char)> {
    row.char_indices().map(move |(at, tile)| (&row[at..at + tile.len_utf8()], tile))
}
