//! A file that the editor has open, and the conversion of its places to the protocol's.

use std::cell::OnceCell;
use std::ops::Range;

use gen_lsp_types as lsp;

use crate::level::service::{self, Document, Edit, Finding};
use crate::level::{Level, Report, Severity};
use crate::text::{Positions, unify_line_ends};

pub(super) struct OpenFile {
    uri: lsp::Uri,
    version: i32,
    /// With `\n` for every line end, which moves no line and no column.
    pub text: String,
    /// What an edit must write for a new line.
    line_end: &'static str,
    positions: Positions,
    report: OnceCell<Report>,
    /// Whether the editor has the diagnostics of this version.
    pub is_published: bool,
}

impl OpenFile {
    pub fn new(uri: lsp::Uri, version: i32, text: &str) -> Self {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = unify_line_ends(text);
        let (positions, report) = (Positions::new(&text), OnceCell::new());
        Self { uri, version, text, line_end, positions, report, is_published: false }
    }

    pub fn document(&self) -> Document<'_> {
        Document::new(&self.text)
    }

    pub fn findings(&self) -> impl Iterator<Item = Finding<'_>> {
        service::findings(self.report.get_or_init(|| Level::parse("", &self.text)))
    }

    pub fn publish(&mut self) -> lsp::PublishDiagnosticsParams {
        self.is_published = true;
        let diagnostics = self.findings().map(|finding| self.diagnostic(&finding)).collect();
        lsp::PublishDiagnosticsParams {
            uri: self.uri.clone(),
            version: Some(self.version),
            diagnostics,
        }
    }

    pub fn diagnostic(&self, Finding { diagnostic, span, .. }: &Finding) -> lsp::Diagnostic {
        let help = diagnostic.help.as_ref().map(|help| format!("\nhelp: {help}"));
        lsp::Diagnostic {
            range: self.range(span.clone()),
            severity: Some(match diagnostic.severity {
                Severity::Error => lsp::DiagnosticSeverity::Error,
                Severity::Warning => lsp::DiagnosticSeverity::Warning,
            }),
            source: Some("splatank".to_owned()),
            message: (diagnostic.message.clone() + &help.unwrap_or_default()).into(),
            ..Default::default()
        }
    }

    pub fn offset(&self, position: lsp::Position) -> usize {
        self.positions.offset(position.line as usize, position.character as usize)
    }

    pub fn range(&self, span: Range<usize>) -> lsp::Range {
        let [start, end] = [span.start, span.end].map(|offset| {
            let (line, column) = self.positions.line_and_column(offset);
            lsp::Position { line: line as u32, character: column as u32 }
        });
        lsp::Range { start, end }
    }

    pub fn location(&self, span: Range<usize>) -> lsp::Location {
        lsp::Location { uri: self.uri.clone(), range: self.range(span) }
    }

    pub fn text_edit(&self, Edit { span, text }: Edit) -> lsp::TextEdit {
        lsp::TextEdit { range: self.range(span), new_text: text.replace('\n', self.line_end) }
    }

    pub fn workspace_edit(&self, edits: impl IntoIterator<Item = Edit>) -> lsp::WorkspaceEdit {
        let edits = edits.into_iter().map(|edit| self.text_edit(edit)).collect();
        lsp::WorkspaceEdit {
            changes: Some([(self.uri.clone(), edits)].into()),
            ..Default::default()
        }
    }
}
