//! The characters that a level defines for its map.

use std::collections::BTreeMap;

use super::furnish::Furnisher;
use crate::level::diagnostics::{Problems, quoted};
use crate::level::limits::MAX_LEGEND_ENTRIES;
use crate::level::syntax::{EntryWord, LegendEntry};

#[derive(Default)]
pub(super) struct Legend<'a> {
    /// In the order of the file.
    entries: Vec<(char, &'a LegendEntry<'a>)>,
    places: BTreeMap<char, usize>,
}

impl<'a> Legend<'a> {
    /// `None` if it is past the limit.
    pub fn read(
        written: impl Iterator<Item = &'a LegendEntry<'a>>,
        problems: &mut Problems,
    ) -> Option<Self> {
        let mut legend = Self::default();
        for entry in written {
            let (span, symbol) = (entry.symbol, entry.symbol.chars().next()?);
            if let Some(meaning) = reserved(symbol) {
                problems
                    .error(span, format_args!("a legend cannot define {}: {meaning}", quoted(span)))
                    .help("use any other character but a brace, \"/\", a digit, \"P\" and \"X\"");
            } else if let Some(&first) = legend.places.get(&symbol) {
                let what = format_args!("the character {}", quoted(span));
                problems.repeated(what, legend.entries[first].1.symbol, span);
            } else if legend.entries.len() == MAX_LEGEND_ENTRIES {
                problems.past_limit(span, "legend entries", MAX_LEGEND_ENTRIES);
                return None;
            } else {
                legend.places.insert(symbol, legend.entries.len());
                legend.entries.push((symbol, entry));
            }
        }
        Some(legend)
    }

    pub fn defines(&self, symbol: char) -> bool {
        self.places.contains_key(&symbol)
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.entries.iter().map(|&(symbol, _)| symbol)
    }

    /// Puts what each entry stands for wherever its character is drawn.
    pub fn furnish(&self, furnisher: &mut Furnisher<'a, '_>, problems: &mut Problems) {
        let mut lettered = std::mem::take(&mut furnisher.drawing.lettered);
        let mut entries = Vec::from_iter(
            self.entries
                .iter()
                .map(|(symbol, entry)| (*entry, lettered.remove(symbol).unwrap_or_default())),
        );
        // Routes name areas, which may be defined below them.
        entries.sort_by_key(|(entry, _)| entry.word != Some(EntryWord::Area));
        for (entry, cells) in &entries {
            if !cells.is_empty() {
                furnisher.put(entry, cells, problems);
            } else if furnisher.names.is_complete {
                problems
                    .warning(
                        entry.symbol,
                        format_args!("{} is not on the map", quoted(entry.symbol)),
                    )
                    .help("draw it there, in the same letter case, or remove this entry");
                furnisher.check_words(entry, problems);
            }
        }
        furnisher.pair_teleporters(problems);
    }
}

fn reserved(symbol: char) -> Option<&'static str> {
    match symbol {
        'P' => Some("it is the player's start"),
        'X' => Some("it is the exit"),
        '0'..='9' => Some("a digit is a spawn point"),
        '{' | '}' => Some("braces enclose the map"),
        '/' => Some("two of them start a comment"),
        _ if symbol.is_control() => Some("it is a control character"),
        _ => None,
    }
}
