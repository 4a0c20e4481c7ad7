//! What is said of the word or the tile under the pointer.

use std::ops::Range;

use super::facts::Catalogue;
use super::{Document, Help, glossary, tiles};
use crate::level::compile::{kinds, weapons};
use crate::level::symbol::Symbol;
use crate::level::syntax::{EntryWord, Slot};

impl Document<'_> {
    /// The span that is explained, and its help.
    pub fn hover(&self, offset: usize) -> Option<(Range<usize>, Help)> {
        let index = self.lexemes.partition_point(|it| self.range(it.span).end <= offset);
        let lexeme = self.lexemes.get(index).filter(|it| self.range(it.span).start <= offset)?;
        let (span, help) = match lexeme.slot {
            Some(Slot::Row) => self.tile_in_row(lexeme.span, offset)?,
            Some(slot) => (lexeme.span, self.word_help(lexeme.span, slot)?),
            None => (lexeme.span, Help::from(&glossary::operator(lexeme.span)?)),
        };
        Some((self.range(span), help))
    }

    fn word_help(&self, word: &str, slot: Slot) -> Option<Help> {
        let terms = glossary::terms(slot);
        if let Some(term) = terms.iter().find(|term| term.word.eq_ignore_ascii_case(word)) {
            return Some(term.into());
        }
        let mut catalogue = Catalogue::of(self);
        let Catalogue { roster, armoury, problems } = &mut catalogue;
        let (kind, weapon) = match slot {
            Slot::Symbol => return self.tile_help(word),
            Slot::Spawn => return self.spawn_help(&word.parse::<u8>().ok()?.to_string()),
            Slot::BaseKind => (kinds::built_in(word).map(|model| model as usize), None),
            Slot::NewKind | Slot::Kind(_) | Slot::Tanks(_) => (roster.find(word, problems), None),
            Slot::BaseWeapon if weapons::built_in(word).is_some() => {
                (None, weapons::built_in(word))
            }
            Slot::NewWeapon | Slot::Weapon | Slot::BaseWeapon => {
                (None, armoury.find(word, problems))
            }
            _ => (None, None),
        };
        let kind = kind.map(|index| catalogue.kind_help(index));
        kind.or_else(|| Some(catalogue.weapon_help(weapon?.0))).or_else(|| self.mention_help(word))
    }

    fn mention_help(&self, span: &str) -> Option<Help> {
        let mut mentions = self.mentions_of_name_at(self.range(span).start);
        // The name that ends where this span starts is another one.
        mentions.retain(|it| it.span.to_lowercase() == span.to_lowercase());
        (!mentions.is_empty()).then(|| self.name_help(&mentions))
    }

    fn tile_in_row<'a>(&self, row: &'a str, offset: usize) -> Option<(&'a str, Help)> {
        let (x, (tile, _)) =
            tiles(row).enumerate().find(|(_, (tile, _))| self.range(tile).contains(&offset))?;
        let place = |other: &&str| self.range(other) == self.range(row);
        let y = self.tree.maps().find_map(|map| map.rows.iter().position(place))?;
        let mut help = self.tile_help(tile)?;
        help.facts.extend([("column", (x + 1).to_string()), ("row", (y + 1).to_string())]);
        Some((tile, help))
    }

    fn tile_help(&self, tile: &str) -> Option<Help> {
        let Some(entry) = self.tree.legend_entries().find(|entry| entry.symbol == tile) else {
            return match Symbol::of(tile.chars().next()?)? {
                Symbol::Spawn(_) => self.spawn_help(tile),
                symbol => {
                    let term = glossary::symbol(symbol)?;
                    Some(Help { code: format!("{tile}  {}", term.word), ..Help::from(&term) })
                }
            };
        };
        let kind = matches!(entry.word?, EntryWord::Tank | EntryWord::Ally).then(|| {
            let mut catalogue = Catalogue::of(self);
            let index = catalogue.roster.find(entry.subject, &mut catalogue.problems)?;
            Some(catalogue.kind_help(index))
        });
        Some(Help {
            code: self.line_of(entry.symbol).to_owned(),
            meaning: glossary::entry(entry.word?).meaning.to_owned(),
            facts: kind.flatten().unwrap_or_default().facts,
        })
    }
}
