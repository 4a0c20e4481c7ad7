//! Changes a level's file by splicing, for the visual editor.
//!
//! A [`Document`] is the bytes of a file. Each change gives a new one, in which only the words or
//! tiles concerned differ. Comments, spacing, line ends, the encoding and whatever the parser could
//! not make out stay byte for byte.

mod drawing;
mod legend;
mod links;
mod meaning;
mod outline;
mod resize;
mod settings;
mod sketch;
mod splice;
#[cfg(test)]
mod tests;
mod waves;

use std::fmt;

pub(crate) use drawing::Brush;
pub(crate) use links::Link;
pub(crate) use meaning::{Meaning, NameKind};
pub(crate) use outline::{Goal, Squad, Wave};
pub(crate) use sketch::{Checked, Finding};
pub(crate) use waves::WaveOption;

use super::MAX_FILE_BYTES;
pub(crate) use super::syntax::{EntryWord, Keyword, OptionWord};
use crate::text::{self, Decoded};
use outline::Outline;
use splice::Splices;

/// The empty room with which a new level starts.
pub(crate) const BLANK: &str = include_str!("../../../assets/levels/blank.level");

#[derive(Clone)]
pub(crate) struct Document {
    bytes: Vec<u8>,
    /// `None` if the file is not text, or is past the limit.
    decoded: Option<Decoded>,
    outline: Outline,
}

pub(crate) type Edited = Result<Document, Refusal>;

/// Why a change was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The place for the change cannot be told, or the change would be misread there.
    Unclear,
    TooLarge,
    NoSymbolLeft,
    ScatteredWave,
    NoLink,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Unclear => "That needs the level's text to be mended first.",
            Self::TooLarge => "That would take the file past its limit of 1 MiB.",
            Self::NoSymbolLeft => "The legend has no character left for that.",
            Self::ScatteredWave => "This wave has other lines among its tanks. Change it as text.",
            Self::NoLink => "Link a switch to a door, two teleporters, or a tank to an area.",
        })
    }
}

impl Document {
    /// Any bytes will do. Those that are no level refuse every change.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        let decoded = (bytes.len() <= MAX_FILE_BYTES).then(|| text::decode(&bytes).ok()).flatten();
        let outline = decoded.as_ref().map(|it| Outline::of(&it.text)).unwrap_or_default();
        Self { bytes, decoded, outline }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn is_text(&self) -> bool {
        self.decoded.is_some()
    }

    fn text(&self) -> &str {
        self.decoded.as_ref().map_or("", |decoded| &decoded.text)
    }

    /// The document with the splices that `plan` lists, unless they bring a new syntax error.
    fn spliced(&self, plan: impl FnOnce(&mut Splices) -> Option<()>) -> Edited {
        let decoded = self.decoded.as_ref().ok_or(Refusal::Unclear)?;
        let mut splices = Splices::new(&decoded.text);
        plan(&mut splices).ok_or(Refusal::Unclear)?;
        let bytes = splices.apply(&self.bytes, &decoded.offsets);
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Refusal::TooLarge);
        }
        let edited = Self::new(bytes);
        let is_sound =
            edited.is_text() && edited.outline.syntax_errors <= self.outline.syntax_errors;
        is_sound.then_some(edited).ok_or(Refusal::Unclear)
    }
}
