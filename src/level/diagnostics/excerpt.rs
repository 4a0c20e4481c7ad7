//! The part of a source line that is shown with a diagnostic.

use std::ops::Range;

use super::wording::printable;

/// The characters shown on each side of the mark, and of the mark itself, when a line is long.
const CONTEXT: usize = 36;
const LONGEST_LINE: usize = 3 * CONTEXT;
const ELLIPSIS: &str = "...";

/// A line that is safe to print, in three pieces.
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
        let [before, marked, after] = [before, marked, after.trim_end()].map(printable);
        Self { before, marked, after }
    }

    /// Short enough for the game's window. In a terminal, annotate-snippets does the trimming.
    pub fn shortened(self) -> Self {
        if self.line().chars().nth(LONGEST_LINE).is_none() {
            return self;
        }
        let after = if self.marked.chars().nth(CONTEXT).is_some() { "" } else { &self.after };
        Self { before: tail(&self.before), marked: head(&self.marked), after: head(after) }
    }

    pub fn line(&self) -> String {
        [&*self.before, &self.marked, &self.after].concat()
    }
}

fn head(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((end, _)) => text[..end].to_owned() + ELLIPSIS,
        None => text.to_owned(),
    }
}

fn tail(text: &str) -> String {
    match text.char_indices().nth_back(CONTEXT) {
        Some((at, cut)) => ELLIPSIS.to_owned() + &text[at + cut.len_utf8()..],
        None => text.to_owned(),
    }
}
