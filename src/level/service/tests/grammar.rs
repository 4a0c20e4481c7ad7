//! Holds the word lists of the TextMate grammar to the parser's tables.

use std::collections::BTreeSet;

use serde_json::Value;

use super::glossary::{all, terms};
use crate::catalog::{Model, Weapon};
use crate::level::syntax::{EntryWord, Slot};

const GRAMMAR: &str = include_str!("../../../../assets/vscode/splatank.tmLanguage.json");

fn words_of(slots: impl IntoIterator<Item = Slot>) -> BTreeSet<&'static str> {
    slots.into_iter().flat_map(terms).map(|term| term.word).collect()
}

#[test]
fn the_textmate_grammar_has_the_words_of_the_parser() {
    use Slot::*;
    let values =
        [Theme, Light, YesOrNo, Direction, Side, Landmark, Movement, Aim, Weakness, Colour];
    let properties = [InPlayer, InKind, InWeapon, Medal, Goal, Event, Below];
    let kinds = Model::ALL.map(Model::id).into_iter();
    let grammar: Value = serde_json::from_str(GRAMMAR).unwrap();
    for (rule, words) in [
        ("keyword", words_of([Level, Statement, InWave, And, Action])),
        ("entry", words_of([Entry])),
        ("option", words_of(all::<EntryWord>().map(|(_, entry)| Option(entry)))),
        ("property", words_of(properties)),
        ("value", words_of(values.into_iter().chain([Coins, Spawn]))),
        ("built-in", kinds.chain(self::Weapon::ALL.map(|weapon| weapon.id)).collect()),
    ] {
        let list = format!("({})", Vec::from_iter(words).join("|"));
        let pattern = grammar["repository"][rule]["match"].as_str().unwrap();
        assert!(pattern.contains(&list), "the rule {rule} should list\n{list}");
    }
}
