//! Diagnostics as text, in the style of rustc.

use annotate_snippets::{AnnotationKind, Level as Heading, Origin, Renderer, Snippet};

use super::excerpt::Excerpt;
use super::wording::counted;
use super::{Diagnostic, Report, Severity};

/// More than this would scroll the first error, which matters most, out of sight.
const SHOWN: usize = 20;
/// A longer line is trimmed to the part round its mark.
const COLUMNS: usize = 110;
/// In characters. annotate-snippets cannot trim inside a long mark on wide characters.
const LONGEST_MARK: usize = 48;

impl Report {
    /// The diagnostics as a compiler prints them, each with its source line and a mark. After
    /// twenty, a last line counts the rest. The text is empty if there are none.
    ///
    /// `colour` adds ANSI styles. No control character of the file gets through.
    pub fn render(&self, colour: bool) -> String {
        let renderer =
            if colour { Renderer::styled() } else { Renderer::plain() }.term_width(COLUMNS);

        // Errors take the places first, and what is shown stays in the order of the file.
        let mut shown: Vec<&Diagnostic> = self.diagnostics().iter().collect();
        shown.sort_by_key(|diagnostic| diagnostic.severity);
        shown.truncate(SHOWN);
        shown.sort_by_key(|diagnostic| diagnostic.span.start);

        let mut output: String = shown
            .iter()
            .map(|diagnostic| self.render_one(diagnostic, &renderer) + "\n\n")
            .collect();
        let shown_errors = self.error_count().min(SHOWN);
        let rest = [
            (self.error_count() - shown_errors, "more error"),
            (self.warning_count() - (shown.len() - shown_errors), "more warning"),
        ];
        let rest =
            rest.iter().filter(|(count, _)| *count > 0).map(|&(count, noun)| counted(count, noun));
        let rest = rest.collect::<Vec<_>>().join(" and ");
        if !rest.is_empty() {
            output += &format!("... and {rest} in {}\n\n", self.file_name);
        }
        output
    }

    fn render_one(&self, diagnostic: &Diagnostic, renderer: &Renderer) -> String {
        let heading = match diagnostic.severity {
            Severity::Error => Heading::ERROR,
            Severity::Warning => Heading::WARNING,
        };
        let title = heading.primary_title(&diagnostic.message);
        let help = diagnostic.help.iter().map(|help| Heading::HELP.message(help));
        let excerpt = Excerpt::new(self.text(), diagnostic.span.clone());
        let line = excerpt.line();

        if line.is_empty() {
            let mut origin = Origin::path(&self.file_name);
            if self.text.is_some() {
                origin = origin.line(diagnostic.line).char_column(diagnostic.column);
            }
            return renderer.render(&[title.element(origin).elements(help)]);
        }
        let marked: usize = excerpt.marked.chars().take(LONGEST_MARK).map(char::len_utf8).sum();
        let mark = excerpt.before.len()..excerpt.before.len() + marked;
        let snippet = Snippet::source(line)
            .path(&self.file_name)
            .line_start(diagnostic.line)
            .annotation(AnnotationKind::Primary.span(mark));
        renderer.render(&[title.element(snippet).elements(help)])
    }
}
