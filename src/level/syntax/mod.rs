//! From text to a list of statements, with nom.
//!
//! ```text
//! file      = "level" "{" statement* "}"
//! statement = setting | kind | weapon | legend | map | tanks | "|" | wave | trigger
//! kind      = "kind" word ":" word "{" (field | "phase" word "%" "{" field* "}")* "}"
//! weapon    = "weapon" word ":" word "{" field* "}"
//! legend    = "legend" "{" (character "=" word*)* "}"
//! map       = "map" "{" row* "}"
//! tanks     = [word "*"] "tank" "{" word [","] word "}"
//! wave      = [word "*"] ("wave" | "step") "{" (tanks | "interval" word | "most" word)* "}"
//! trigger   = ("when" event | "every" word) "{" (tanks | action)* "}"
//! ```
//!
//! Each rule reports what it misses and reads on as if it had been there. What no rule can make
//! sense of is skipped up to the next sure statement, so that one mistake gives one error.

mod cursor;
mod definition;
mod file;
mod foreign;
mod goal;
mod keywords;
mod legend;
mod lexemes;
pub(super) mod manifest;
mod mistakes;
mod player;
mod rows;
mod setting;
mod slot;
mod tank;
mod text;
mod tokens;
mod tree;
mod trigger;
mod wave;

pub(super) use keywords::{ActionWord, EventWord, GoalWord, Property, Stat, WeaponStat};
pub(crate) use keywords::{EntryWord, Keyword, OptionWord};
pub(super) use legend::options_of;
pub(super) use lexemes::{Lexeme, Shape, lexemes};
pub(super) use slot::Slot;
pub(super) use text::in_quotes;
pub(super) use tokens::{is_decimal, is_integer, is_space, is_word_character, tokens};
pub(super) use tree::{
    Action, Definition, Event, Field, Goal, KindBlock, KindBody, LegendEntry, MapBlock, Node,
    Setting, Statement, Tank, Text, Tree, TriggerBlock, Value, WaveBlock, WeaponBlock,
};

use super::diagnostics::Problems;

pub(super) fn parse<'a>(text: &'a str, problems: &mut Problems) -> Tree<'a> {
    match foreign::report(text, problems) {
        Some(()) => Tree::default(),
        None => file::file(&mut cursor::Cursor::new(text, problems)),
    }
}
