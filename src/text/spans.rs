//! Where a slice or a line stands in a text, in bytes.

use std::ops::Range;

use nom::Offset;

/// `part` must be a slice of `text`.
pub(crate) fn span_of(text: &str, part: &str) -> Range<usize> {
    let start = text.offset(part);
    start..start + part.len()
}

/// Lines must end in `\n`.
pub(crate) fn line_starts(text: &str) -> Vec<usize> {
    std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
}
