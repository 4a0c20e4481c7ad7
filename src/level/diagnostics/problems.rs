//! Collects diagnostics while a level is checked.
//!
//! A span is a slice of the level's text, so every word of the syntax tree knows where it stands.

use std::fmt::Display;

use nom::Offset;

use super::diagnostic::{Edit, Fix};
use super::wording::{closest, listed, printable, quoted, thousands};
use super::{Diagnostic, Severity};
use crate::text::{line_starts, span_of};

/// How many errors, and how many warnings, are kept. The rest are only counted.
const KEPT: usize = 100;

pub(in crate::level) struct Problems<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    findings: Findings,
}

#[derive(Clone, Debug, Default)]
pub(in crate::level) struct Findings {
    pub diagnostics: Vec<Diagnostic>,
    /// The counts include those that were not kept.
    pub errors: usize,
    pub warnings: usize,
}

/// A diagnostic just reported, to which advice can be added.
pub(in crate::level) struct Reported<'a> {
    /// `None` if it is only counted.
    diagnostic: Option<&'a mut Diagnostic>,
    text: &'a str,
}

impl Reported<'_> {
    pub fn help(self, help: impl Display) {
        if let Some(diagnostic) = self.diagnostic {
            diagnostic.help = Some(printable(&help.to_string()));
        }
    }

    /// Offers to replace `span`.
    pub fn fix(mut self, title: impl Display, span: &str, replacement: impl Display) -> Self {
        if let Some(diagnostic) = &mut self.diagnostic {
            let edit = Edit { span: span_of(self.text, span), text: replacement.to_string() };
            diagnostic.fix = Some(Fix { title: printable(&title.to_string()), edit });
        }
        self
    }

    /// Offers to replace what is marked.
    pub fn change_to(self, replacement: impl Display) -> Self {
        let Some(diagnostic) = &self.diagnostic else { return self };
        let (marked, replacement) = (&self.text[diagnostic.span.clone()], replacement.to_string());
        self.fix(format_args!("Change to {}", quoted(&replacement)), marked, &replacement)
    }
}

impl<'a> Problems<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, line_starts: line_starts(text), findings: Findings::default() }
    }

    pub fn error(&mut self, span: &str, message: impl Display) -> Reported<'_> {
        self.findings.errors += 1;
        self.keep(self.findings.errors, Severity::Error, span, message)
    }

    pub fn warning(&mut self, span: &str, message: impl Display) -> Reported<'_> {
        self.findings.warnings += 1;
        self.keep(self.findings.warnings, Severity::Warning, span, message)
    }

    /// Reports a word that is none of `choices`, and gives the one that was probably meant.
    pub fn unknown<'c>(
        &mut self,
        what: &str,
        word: &str,
        choices: impl Iterator<Item = &'c str> + Clone,
    ) -> Option<&'c str> {
        // Comparing words is the slow part of a file that is all errors.
        if self.findings.errors >= KEPT {
            self.findings.errors += 1;
            return None;
        }
        let message = format!("unknown {what} {}", quoted(word));
        let meant = closest(word, choices.clone());
        match meant {
            Some(meant) => {
                let error = self.error(word, format!("{message}; did you mean {}?", quoted(meant)));
                // A choice of several words is a pattern, which cannot be written as it is.
                if !meant.contains(' ') {
                    error.change_to(meant);
                }
            }
            None => self.error(word, message).help(format!("use {}", listed(choices))),
        }
        meant
    }

    /// Like `unknown`, for a name that the level itself should have defined.
    pub fn undefined<'c>(
        &mut self,
        what: &str,
        word: &str,
        names: impl Iterator<Item = &'c str> + Clone,
        help: &str,
    ) {
        if self.findings.errors < KEPT && closest(word, names.clone()).is_some() {
            self.unknown(what, word, names);
            return;
        }
        let known = names.clone().next().map(|_| format!("; the level has {}", listed(names)));
        self.error(word, format_args!("unknown {what} {}", quoted(word)))
            .help(format_args!("{help}{}", known.as_deref().unwrap_or_default()));
    }

    pub fn past_limit(&mut self, span: &str, things: &str, limit: usize) {
        self.error(span, format_args!("too many {things}: the limit is {}", thousands(limit)))
            .help("remove some, or split the level");
    }

    /// The items up to the limit. The first beyond it is reported.
    pub fn within_limit<'i, T>(
        &mut self,
        items: &'i [T],
        span: impl Fn(&'i T) -> &'i str,
        things: &str,
        limit: usize,
    ) -> &'i [T] {
        if let Some(excess) = items.get(limit) {
            self.past_limit(span(excess), things, limit);
        }
        &items[..items.len().min(limit)]
    }

    /// Reports `again`, which repeats what `first` has set.
    pub fn repeated(&mut self, what: impl Display, first: &str, again: &str) {
        let line = self.line_of(first);
        self.error(again, format_args!("{what} is given twice"))
            .help(format_args!("it is already on line {line}; remove one of the two"));
    }

    pub fn line_of(&self, span: &str) -> usize {
        let offset = self.text.offset(span);
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn column_of(&self, span: &str) -> usize {
        let line_start = self.line_starts[self.line_of(span) - 1];
        self.text[line_start..self.text.offset(span)].chars().count() + 1
    }

    pub fn error_count(&self) -> usize {
        self.findings.errors
    }

    pub fn finish(mut self) -> Findings {
        self.findings.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        self.findings
    }

    fn keep(
        &mut self,
        nth: usize,
        severity: Severity,
        span: &str,
        message: impl Display,
    ) -> Reported<'_> {
        if nth > KEPT {
            return Reported { diagnostic: None, text: self.text };
        }
        self.findings.diagnostics.push(Diagnostic {
            severity,
            line: self.line_of(span),
            column: self.column_of(span),
            message: printable(&message.to_string()),
            help: None,
            span: span_of(self.text, span),
            fix: None,
        });
        Reported { diagnostic: self.findings.diagnostics.last_mut(), text: self.text }
    }
}
