//! The checker's diagnostics, placed in the text that an editor holds.

use std::ops::Range;

use super::Edit;
use crate::level::diagnostics::Fix;
use crate::level::{Diagnostic, Report};

pub(crate) struct Finding<'a> {
    pub diagnostic: &'a Diagnostic,
    /// Empty where something is missing.
    pub span: Range<usize>,
    pub fix: Option<Fix>,
}

/// The report's own spans leave out a byte-order mark, which an editor's text may have.
pub(crate) fn findings(report: &Report) -> impl Iterator<Item = Finding<'_>> {
    let placed = |span: &Range<usize>| report.in_file(span.clone()).unwrap_or(span.clone());
    report.diagnostics().iter().map(move |diagnostic| {
        let fix = diagnostic.fix.clone().map(|Fix { title, edit }| Fix {
            title,
            edit: Edit { span: placed(&edit.span), ..edit },
        });
        Finding { diagnostic, span: placed(&diagnostic.span), fix }
    })
}
