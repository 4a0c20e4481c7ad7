//! The names that a level defines, and every place where each one stands.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Document, tiles};
use crate::level::compile::weapons;
use crate::level::syntax::Slot;

/// Names of different sorts do not clash: a switch and an area may both be `vault`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sort {
    /// A kind of the level's own, or a tank's name. A goal takes either.
    Tank,
    Weapon,
    Switch,
    Area,
    Teleport,
    /// A character of the legend, or a spawn point's digit.
    Symbol,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    pub sort: Sort,
    /// In lower case, unless it is a symbol.
    pub word: String,
}

pub(super) struct Mention<'a> {
    pub span: &'a str,
    pub name: Name,
    /// Whether the name comes from here. A switch comes from all that turns it on.
    pub defines: bool,
}

/// A [`Mention`] as an editor gets it.
pub(crate) struct Reference {
    pub span: Range<usize>,
    pub defines: bool,
}

impl<'a> Document<'a> {
    /// Where the name at `offset` comes from.
    pub fn definitions(&self, offset: usize) -> Vec<Range<usize>> {
        let sources =
            self.mentions_of_name_at(offset).into_iter().filter(|mention| mention.defines);
        sources.map(|mention| self.range(mention.span)).collect()
    }

    /// Every place of the name at `offset`.
    pub fn references(&self, offset: usize) -> Vec<Reference> {
        let reference = |it: &Mention| Reference { span: self.range(it.span), defines: it.defines };
        self.mentions_of_name_at(offset).iter().map(reference).collect()
    }

    /// Every mention of the name that is at `offset`, or else ends there.
    pub(super) fn mentions_of_name_at(&self, offset: usize) -> Vec<Mention<'a>> {
        let mut mentions = self.mentions();
        let touched = mentions.iter().rfind(|it| self.range(it.span).start <= offset);
        let touched = touched.filter(|it| offset <= self.range(it.span).end);
        let name = touched.map(|it| it.name.clone());
        mentions.retain(|it| Some(&it.name) == name.as_ref());
        mentions
    }

    /// In the order of the text. A built-in kind, weapon or tile is no mention.
    pub(super) fn mentions(&self) -> Vec<Mention<'a>> {
        let kinds = self.words_in(|slot| slot == Slot::NewKind);
        let tanks = self.words_in(|slot| matches!(slot, Slot::NewKind | Slot::NewTank(_)));
        let own_weapons = self.words_in(|slot| slot == Slot::NewWeapon);
        let legend = BTreeSet::from_iter(self.tree.legend_entries().map(|entry| entry.symbol));

        let mut mentions = Vec::new();
        for (span, slot) in self.lexemes.iter().filter_map(|it| Some((it.span, it.slot?))) {
            let word = span.to_lowercase();
            let (sort, defines) = match slot {
                Slot::NewKind | Slot::NewTank(_) => (Sort::Tank, true),
                Slot::Kind(_) if kinds.contains(&word) => (Sort::Tank, false),
                Slot::Tanks(_) if tanks.contains(&word) => (Sort::Tank, false),
                Slot::NewWeapon => (Sort::Weapon, true),
                Slot::BaseWeapon if weapons::built_in(span).is_some() => continue,
                Slot::Weapon | Slot::BaseWeapon if own_weapons.contains(&word) => {
                    (Sort::Weapon, false)
                }
                Slot::Switch | Slot::SwitchSource => (Sort::Switch, slot == Slot::SwitchSource),
                Slot::AreaOrAll if word == "all" => continue,
                Slot::NewArea | Slot::Area | Slot::AreaOrAll => (Sort::Area, slot == Slot::NewArea),
                Slot::Teleport => (Sort::Teleport, true),
                Slot::Symbol | Slot::Spawn if word != "any" => {
                    mentions.push(symbol(span, slot == Slot::Symbol));
                    continue;
                }
                Slot::Row => {
                    let named = tiles(span).map(|(span, tile)| (span, tile.is_ascii_digit()));
                    let named = named.filter(|(span, is_spawn)| *is_spawn || legend.contains(span));
                    mentions.extend(named.map(|(span, is_spawn)| symbol(span, is_spawn)));
                    continue;
                }
                _ => continue,
            };
            mentions.push(Mention { span, name: Name { sort, word }, defines });
        }
        mentions
    }

    /// The words that stand in the slots that pass the test, in lower case.
    pub(super) fn words_in(&self, test: impl Fn(Slot) -> bool) -> BTreeSet<String> {
        let lexemes = self.lexemes.iter().filter(|it| it.slot.is_some_and(&test));
        lexemes.map(|it| it.span.to_lowercase()).collect()
    }
}

fn symbol(span: &str, defines: bool) -> Mention<'_> {
    Mention { span, name: Name { sort: Sort::Symbol, word: span.to_owned() }, defines }
}
