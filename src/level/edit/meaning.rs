//! What a character of the map stands for, in the words of a legend.

use std::fmt;

use strum::VariantArray;

use crate::geom::Direction;
use crate::level::syntax::{EntryWord, LegendEntry, OptionWord, in_quotes};

/// The entries that a map can draw with no legend.
pub(super) const BUILT_IN: [(char, EntryWord); 13] = {
    use EntryWord::*;
    [
        ('.', Floor),
        ('#', Steel),
        ('%', Brick),
        ('?', Hidden),
        ('g', Glass),
        ('~', Water),
        ('=', Ice),
        ('&', Bush),
        ('c', Crate),
        ('b', Barrel),
        ('k', Keg),
        ('$', Coin),
        ('+', Repair),
    ]
};

/// All that follows the `=` of an entry. It prints as it is written there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Meaning {
    pub word: EntryWord,
    /// Its name, kind, side, weapon or direction in lower case, or a sign's text.
    pub subject: String,
    options: Vec<(OptionWord, Vec<String>)>,
}

/// What a name that the author chose is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameKind {
    Switch,
    Area,
    Teleporter,
    Building,
}

impl Meaning {
    pub fn new(word: EntryWord, subject: &str) -> Self {
        Self { word, subject: subject.to_owned(), options: Vec::new() }
    }

    pub(super) fn of(entry: &LegendEntry) -> Option<Self> {
        let text = entry.text.as_ref().map(|quotation| quotation.text.clone());
        let lower = |values: &[&str]| values.iter().map(|value| value.to_lowercase()).collect();
        Some(Self {
            word: entry.word?,
            subject: text.unwrap_or_else(|| entry.subject.to_lowercase()),
            options: entry.options.iter().map(|(word, values)| (*word, lower(values))).collect(),
        })
    }

    pub fn option(&self, word: OptionWord) -> Option<&[String]> {
        self.options.iter().find(|(given, _)| *given == word).map(|(_, values)| &values[..])
    }

    pub fn value(&self, word: OptionWord) -> Option<&str> {
        self.option(word)?.first().map(String::as_str)
    }

    pub fn with_subject(&self, subject: &str) -> Self {
        Self { subject: subject.to_owned(), ..self.clone() }
    }

    /// `None` takes the option away.
    pub fn with_option(&self, word: OptionWord, values: Option<Vec<String>>) -> Self {
        let mut changed = self.clone();
        match (changed.options.iter().position(|(given, _)| *given == word), values) {
            (Some(index), Some(values)) => changed.options[index].1 = values,
            (Some(index), None) => _ = changed.options.remove(index),
            (None, values) => changed.options.extend(values.map(|values| (word, values))),
        }
        changed
    }

    /// The way that a belt runs, or a tank faces.
    pub fn direction(&self) -> Option<Direction> {
        let is_belt = self.word == EntryWord::Belt;
        let word = if is_belt { &self.subject } else { self.value(OptionWord::Facing)? };
        Direction::VARIANTS.iter().copied().find(|&it| <&str>::from(it) == word)
    }

    /// As a mirror shows it that turns this direction, and its opposite, round.
    pub fn mirrored(&self, across: Direction) -> Self {
        let turned = self.direction().filter(|&it| it == across || it == across.opposite());
        match turned.map(|it| <&str>::from(it.opposite())) {
            None => self.clone(),
            Some(word) if self.word == EntryWord::Belt => self.with_subject(word),
            Some(word) => self.with_option(OptionWord::Facing, Some(vec![word.to_owned()])),
        }
    }

    /// `None` if its subject is no name.
    pub fn name_kind(&self) -> Option<NameKind> {
        match self.word {
            _ if self.works_a_switch() || self.obeys_a_switch() => Some(NameKind::Switch),
            EntryWord::Area => Some(NameKind::Area),
            EntryWord::Teleport => Some(NameKind::Teleporter),
            EntryWord::Base | EntryWord::Cart => Some(NameKind::Building),
            _ => None,
        }
    }

    pub fn works_a_switch(&self) -> bool {
        use EntryWord::*;
        matches!(self.word, Key | Button | Plate | Socket | Pump)
    }

    pub fn obeys_a_switch(&self) -> bool {
        matches!(self.word, EntryWord::Door | EntryWord::Vent)
    }

    /// The option that lists the areas which it drives to, if it drives.
    pub fn route_word(&self) -> Option<OptionWord> {
        match self.word {
            EntryWord::Tank => Some(OptionWord::Patrol),
            EntryWord::Ally | EntryWord::Cart => Some(OptionWord::Route),
            _ => None,
        }
    }

    pub fn route(&self) -> &[String] {
        self.route_word().and_then(|word| self.option(word)).unwrap_or_default()
    }

    pub fn is_built_in(&self) -> bool {
        BUILT_IN.iter().any(|&(_, word)| word == self.word)
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.word.into())?;
        if self.word == EntryWord::Sign {
            write!(formatter, " {}", in_quotes(&self.subject))?;
        } else if !self.subject.is_empty() {
            write!(formatter, " {}", self.subject)?;
        }
        for (word, values) in &self.options {
            write!(formatter, " {}", <&str>::from(word))?;
            values.iter().try_for_each(|value| write!(formatter, " {value}"))?;
        }
        Ok(())
    }
}
