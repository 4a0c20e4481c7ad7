//! One error or warning.

use std::fmt;
use std::ops::Range;

/// Whether a diagnostic keeps the level from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The level cannot be played.
    Error,
    /// The level plays, but probably not as its author meant.
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// Something wrong at one place of a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// Counted from 1. A fault of the whole file is on line 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// What is wrong, with the likely word if one is misspelt. It holds no control character.
    pub message: String,
    /// What would mend it.
    pub help: Option<String>,
    /// The marked bytes of the decoded text.
    pub(in crate::level) span: Range<usize>,
    /// An edit that an editor can offer, where the remedy is clear.
    pub(in crate::level) fix: Option<Fix>,
}

/// A replacement of part of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    /// In bytes.
    pub span: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fix {
    /// What a menu calls it.
    pub title: String,
    pub edit: Edit,
}
