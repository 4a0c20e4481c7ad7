//! From text to a tree, with nom.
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
mod keywords;
mod kind;
mod rows;
mod setting;
mod tank;
mod text;
mod tokens;

pub(super) use keywords::{Keyword, Property};
pub(super) use tokens::{is_decimal, is_integer, is_space};

use super::Goal;
use super::problems::Problems;

/// What a file says. Each `&str` is a slice of its text, and so also a span.
#[derive(Default)]
pub(super) struct Tree<'a> {
    pub settings: Vec<Setting<'a>>,
    pub kinds: Vec<KindBlock<'a>>,
    pub map: Option<MapBlock<'a>>,
    /// None is empty.
    pub waves: Vec<Vec<Tank<'a>>>,
}

pub(super) struct Setting<'a> {
    pub keyword: Keyword,
    pub span: &'a str,
    pub value: Value<'a>,
}

pub(super) enum Value<'a> {
    Name(String),
    Hint(String),
    Author(String),
    Theme(&'a str),
    Par(&'a str),
    Interval(&'a str),
    Goal(Goal),
    PaintGoal(&'a str),
}

/// A part is `None` if it is missing, which has been reported.
pub(super) struct KindBlock<'a> {
    pub name: Option<&'a str>,
    pub base: Option<&'a str>,
    pub fields: Vec<Field<'a>>,
}

pub(super) struct Field<'a> {
    pub property: Property,
    pub span: &'a str,
    pub value: &'a str,
}

pub(super) struct MapBlock<'a> {
    pub keyword: &'a str,
    /// Without indentation, comments and blank lines.
    pub rows: Vec<&'a str>,
}

pub(super) struct Tank<'a> {
    pub count: Option<&'a str>,
    pub span: &'a str,
    pub kind: &'a str,
    pub spawn: &'a str,
}

pub(super) fn parse<'a>(text: &'a str, problems: &mut Problems) -> Tree<'a> {
    file::file(&mut cursor::Cursor::new(text, problems))
}
