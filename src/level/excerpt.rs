//! The part of a source line that is shown with a diagnostic.

use std::ops::Range;

/// The characters shown on each side of the mark, and of the mark itself, when a line is long.
const CONTEXT: usize = 36;
const LONGEST_LINE: usize = 3 * CONTEXT;
const ELLIPSIS: &str = "...";

/// A line that is short and safe to print, in three pieces.
pub(super) struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    /// The line of `text` on which `span` starts.
    pub fn new(text: &str, span: Range<usize>) -> Self {
        let before = text.get(..span.start).unwrap_or_default();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let rest = text.get(span.start..).unwrap_or_default();
        let rest = rest.split('\n').next().unwrap_or_default();
        let (marked, after) = rest.split_at(rest.floor_char_boundary(span.len()));
        let after = after.trim_end();

        if before.chars().chain(marked.chars()).chain(after.chars()).nth(LONGEST_LINE).is_none() {
            return Self {
                before: printable(before),
                marked: printable(marked),
                after: printable(after),
            };
        }
        let after = if marked.chars().nth(CONTEXT).is_some() { "" } else { after };
        Self { before: tail(before), marked: head(marked), after: head(after) }
    }

    pub fn line(&self) -> String {
        [&*self.before, &self.marked, &self.after].concat()
    }
}

fn head(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((end, _)) => printable(&text[..end]) + ELLIPSIS,
        None => printable(text),
    }
}

fn tail(text: &str) -> String {
    match text.char_indices().nth_back(CONTEXT) {
        Some((at, cut)) => ELLIPSIS.to_owned() + &printable(&text[at + cut.len_utf8()..]),
        None => printable(text),
    }
}

/// The text with a stand-in for each character that could steer a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let stand_in = |character: char| match character {
        '\t' => ' ',
        '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(stand_in).collect()
}
