//! The words that can stand at the cursor.
//!
//! A word that means nothing is put there, and the parser says what it was ready to read instead.

use std::collections::BTreeSet;
use std::ops::Range;

use super::facts::Catalogue;
use super::mentions::Sort;
use super::{Colour, Document, Edit, Help, edited, glossary};
use crate::catalog::{Model, Side, Weapon};
use crate::level::syntax::{Slot, is_word_character};

const STAND_IN: &str = "qqqqqqqq";

#[derive(Debug)]
pub(crate) struct Choice {
    pub word: String,
    pub colour: Colour,
    pub help: Help,
    /// A longer form to insert, in which `${1:text}` is a part to fill in.
    pub snippet: Option<String>,
}

/// The part of a word that has been typed up to `offset`, and what could replace it. The choices
/// are not narrowed by that part, which an editor does as the author types on.
pub(crate) fn complete(text: &str, offset: usize) -> (Range<usize>, Vec<Choice>) {
    let end = text.floor_char_boundary(offset);
    let typed = text[..end].trim_end_matches(is_word_character).len()..end;
    if text[typed.clone()].starts_with(|first: char| !first.is_alphabetic()) {
        return (typed, Vec::new());
    }
    // The space keeps the stand-in apart from the rest of a word.
    let trial = edited(text, &[Edit { span: typed.clone(), text: format!("{STAND_IN} ") }]);
    let document = Document::new(&trial);
    let slots = document.tree.slots_at(document.text, typed.start).iter().rev();
    let mut choices = Vec::from_iter(slots.flat_map(|&(_, slot)| document.choices(slot)));

    let mut offered = BTreeSet::from([STAND_IN.to_owned()]);
    choices.retain(|choice| offered.insert(choice.word.to_lowercase()));
    // A snippet would repeat what the line already has.
    let rest = text[end..].trim_start_matches([' ', '\t']);
    if !rest.is_empty() && !rest.starts_with(['\n', '}', '|', '/']) {
        choices.iter_mut().for_each(|choice| choice.snippet = None);
    }
    (typed, choices)
}

impl Document<'_> {
    /// Where two have the same word, the first is the one that the parser would take.
    fn choices(&self, slot: Slot) -> Vec<Choice> {
        let mut choices = match slot {
            Slot::Kind(_) => self.kinds(true),
            Slot::BaseKind => self.kinds(false),
            Slot::Weapon | Slot::BaseWeapon => self.weapons(slot == Slot::Weapon),
            Slot::Switch | Slot::SwitchSource => self.named(Sort::Switch),
            Slot::NewArea | Slot::Area | Slot::AreaOrAll => self.named(Sort::Area),
            Slot::Teleport => self.named(Sort::Teleport),
            Slot::Tanks(side) => self.tanks(side),
            Slot::Spawn => self.spawn_points(),
            _ => Vec::new(),
        };
        let given = BTreeSet::from_iter(self.tree.settings().map(|it| it.keyword.name()));
        let terms = glossary::terms(slot).into_iter();
        let terms = terms.filter(|term| slot != Slot::Statement || !given.contains(term.word));
        choices.extend(terms.map(|term| Choice {
            word: term.word.to_owned(),
            colour: Colour::of_slot(slot),
            help: Help::from(&term),
            snippet: term.snippet.map(str::to_owned),
        }));
        if slot == Slot::Event {
            let below = |tank: Choice| Choice {
                snippet: Some(format!("{} below ${{1:50}}%", tank.word)),
                ..tank
            };
            choices.extend(self.tanks(None).into_iter().map(below));
        }
        choices
    }

    fn kinds(&self, with_own: bool) -> Vec<Choice> {
        let catalogue = Catalogue::of(self);
        let kinds = &catalogue.roster.kinds;
        let own = (Model::ALL.len()..kinds.len()).filter(|_| with_own);
        let choice = |at: usize| plain(&kinds[at].name, Colour::Kind, catalogue.kind_help(at));
        own.chain(0..Model::ALL.len()).map(choice).collect()
    }

    /// A base is a built-in weapon if there is one of that name, and is never `none`.
    fn weapons(&self, is_for_use: bool) -> Vec<Choice> {
        let catalogue = Catalogue::of(self);
        let weapons = &catalogue.armoury.weapons;
        let mut order = Vec::from_iter(0..weapons.len());
        match is_for_use {
            true => order.rotate_left(Weapon::ALL.len()),
            false => order.retain(|&at| weapons[at].weapon.count > 0),
        }
        let choice = |at: usize| plain(&weapons[at].name, Colour::Kind, catalogue.weapon_help(at));
        order.into_iter().map(choice).collect()
    }

    fn named(&self, sort: Sort) -> Vec<Choice> {
        let names = self.names(sort).into_values();
        names.map(|all| plain(all[0].span, Colour::Name, self.name_help(&all))).collect()
    }

    /// The names and the kinds of the tanks that the level has on that side.
    fn tanks(&self, side: Option<Side>) -> Vec<Choice> {
        let on_that_side = self.words_in(|slot| match slot {
            Slot::Kind(its) | Slot::NewTank(its) => side.is_none_or(|side| side == its),
            _ => false,
        });
        let all = self.kinds(true).into_iter().chain(self.named(Sort::Tank));
        all.filter(|choice| on_that_side.contains(&choice.word.to_lowercase())).collect()
    }

    fn spawn_points(&self) -> Vec<Choice> {
        let digits = (0..10).map(|digit| digit.to_string());
        digits.filter_map(|it| Some(plain(&it, Colour::Spawn, self.spawn_help(&it)?))).collect()
    }
}

fn plain(word: &str, colour: Colour, help: Help) -> Choice {
    Choice { word: word.to_owned(), colour, help, snippet: None }
}
