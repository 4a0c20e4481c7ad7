//! From text to a list of statements, with nom.
//!
//! ```text
//! file      = "level" "{" statement* "}"
//! statement = setting | kind | map | tanks | "|" | "step" "{" tanks* "}"
//! kind      = "kind" word ":" word "{" (property word)* "}"
//! map       = "map" "{" row* "}"
//! tanks     = [word "*"] "tank" "{" word [","] word "}"
//! ```
//!
//! Each rule reports what it misses and reads on as if it had been there. What no rule can make
//! sense of is skipped up to the next sure statement, so that one slip gives one error.

mod cursor;
mod file;
mod foreign;
mod keywords;
mod kind;
mod rows;
mod setting;
mod slips;
mod tank;
mod text;
mod tokens;
mod tree;

pub(super) use keywords::{Keyword, Property, Stat};
pub(super) use tokens::{is_decimal, is_integer, is_space};
pub(super) use tree::{Field, KindBlock, MapBlock, Node, Setting, Statement, Tank, Tree, Value};

use super::problems::Problems;

pub(super) fn parse<'a>(text: &'a str, problems: &mut Problems) -> Tree<'a> {
    match foreign::report(text, problems) {
        Some(()) => Tree::default(),
        None => file::file(&mut cursor::Cursor::new(text, problems)),
    }
}
