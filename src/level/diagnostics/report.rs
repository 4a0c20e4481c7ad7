//! What came of reading a level.

use std::fmt::Display;
use std::ops::Range;

use super::Diagnostic;
use super::excerpt::Excerpt;
use super::problems::{Findings, Problems};
use super::wording::printable;
use crate::level::{Level, MAX_FILE_BYTES};
use crate::text::{Decoded, Offsets, decode};

/// The result of [`Level::parse`]: the level if it has no errors, and all that was found wrong.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) file_name: String,
    /// What the diagnostics point into, or `None` if the file could not be read.
    pub(super) text: Option<String>,
    /// `None` if the file could not be decoded.
    offsets: Option<Offsets>,
    findings: Findings,
    level: Option<Level>,
}

impl Report {
    /// Decodes a file, and has `parse` read its text. `size_help` is the advice for one that is
    /// too large.
    pub(in crate::level) fn read(
        file_name: &str,
        bytes: &[u8],
        size_help: &str,
        parse: impl FnOnce(&str, &mut Problems) -> Option<Level>,
    ) -> Self {
        if bytes.len() > MAX_FILE_BYTES {
            let message = "the file is larger than the limit of 1 MiB";
            return Self::refused(file_name, String::new(), 0..0, message, size_help);
        }
        let Decoded { text, offsets } = match decode(bytes) {
            Ok(decoded) => decoded,
            Err(error) => {
                let help = error.cause.remedy();
                return Self::refused(file_name, error.text, error.span, error.cause, help);
            }
        };
        let mut problems = Problems::new(&text);
        let level = parse(&text, &mut problems);
        let findings = problems.finish();
        let level = level.filter(|_| findings.errors == 0);
        Self { text: Some(text), offsets: Some(offsets), level, ..Self::bare(file_name, findings) }
    }

    /// A report with no text for its diagnostics to point into.
    pub(in crate::level) fn bare(file_name: &str, findings: Findings) -> Self {
        Self { file_name: printable(file_name), text: None, offsets: None, findings, level: None }
    }

    /// The report on a file that is not parsed at all, because of what `span` marks in `text`.
    fn refused(
        file_name: &str,
        text: String,
        span: Range<usize>,
        message: impl Display,
        help: &str,
    ) -> Self {
        let mut problems = Problems::new(&text);
        problems.error(&text[span], message).help(help);
        let findings = problems.finish();
        Self { text: Some(text), ..Self::bare(file_name, findings) }
    }

    /// The report on a file that could not be read, for the reason in `sentence`.
    pub(crate) fn unreadable(file_name: &str, sentence: impl AsRef<str>) -> Self {
        let nothing = "";
        let mut problems = Problems::new(nothing);
        problems.error(nothing, sentence.as_ref());
        Self::bare(file_name, problems.finish())
    }

    /// The level, unless there is an error. Warnings do not count.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    /// Like [`level`](Self::level), by value.
    pub fn into_level(self) -> Option<Level> {
        self.level
    }

    /// The errors and warnings in the order of the file, at most a hundred of each.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.findings.diagnostics
    }

    /// The decoded text that the diagnostics point into.
    pub(crate) fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    /// How many errors were found, counting those that `diagnostics` leaves out.
    pub(crate) fn error_count(&self) -> usize {
        self.findings.errors
    }

    pub(crate) fn warning_count(&self) -> usize {
        self.findings.warnings
    }

    /// A diagnostic's source line, trimmed, and which of its characters are marked.
    /// A mark on something missing covers one character, a space added to the line if need be.
    pub(crate) fn excerpt(&self, diagnostic: &Diagnostic) -> (String, Range<usize>) {
        let mut excerpt = Excerpt::new(self.text(), diagnostic.span.clone()).shortened();
        excerpt.before = excerpt.before.trim_start().to_owned();
        let start = excerpt.before.chars().count();
        if excerpt.marked.is_empty() && excerpt.after.is_empty() {
            excerpt.after.push(' ');
        }
        (excerpt.line(), start..start + excerpt.marked.chars().count().max(1))
    }

    /// The bytes that a diagnostic marks, in the file as saved.
    pub(crate) fn bytes(&self, diagnostic: &Diagnostic) -> Option<Range<usize>> {
        self.in_file(diagnostic.span.clone())
    }

    /// The bytes of the file as saved that became `span` of the decoded text.
    pub(in crate::level) fn in_file(&self, span: Range<usize>) -> Option<Range<usize>> {
        Some(self.offsets.as_ref()?.in_file(span))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(text: &str) -> (String, String) {
        let report = Level::parse("a", text);
        let (line, mark) = report.excerpt(&report.diagnostics()[0]);
        let marked = line.chars().take(mark.end).skip(mark.start).collect();
        (line, marked)
    }

    #[test]
    fn an_excerpt_drops_the_indentation_and_counts_characters() {
        let (line, marked) = marked("level {\n\t name \"戦車\" tank{grnt 0}  \n}");
        assert_eq!((&*line, &*marked), ("name \"戦車\" tank{grnt 0}", "grnt"));
    }

    #[test]
    fn an_excerpt_of_a_long_line_keeps_the_mark() {
        let tanks = "tank{0 0} ".repeat(500);
        let (line, marked) = marked(&format!("level {{ {tanks} tank{{grnt 0}} {tanks} }}"));
        assert!(line.len() < 100, "{line}");
        assert_eq!(marked, "grnt");
    }
}
