//! What a file says, in the order in which it says it.
//!
//! Each `&str` here is a span: a slice of the decoded text, which knows where it stands.
//! [`Offsets::in_file`](crate::text::Offsets::in_file) gives its bytes in the file as saved, so a
//! tool can replace one statement, row or word and leave every other byte alone.

use super::{Keyword, Property};
use crate::level::Goal;

/// The statements and comments of a file. They do not overlap, and one that could not be made out
/// is left out.
#[derive(Default)]
pub(in crate::level) struct Tree<'a> {
    pub statements: Vec<Statement<'a>>,
}

pub(in crate::level) struct Statement<'a> {
    /// From its first character to its last. A comment between the two is part of it.
    pub span: &'a str,
    pub node: Node<'a>,
}

pub(in crate::level) enum Node<'a> {
    /// From `//` to the last character of the line that is not a space.
    Comment,
    Setting(Setting<'a>),
    Kind(KindBlock<'a>),
    Map(MapBlock<'a>),
    Tank(Tank<'a>),
    /// `|`
    WaveEnd,
    /// A whole wave, which holds tanks and comments.
    Step(Vec<Statement<'a>>),
}

pub(in crate::level) struct Setting<'a> {
    pub keyword: Keyword,
    /// The keyword as written.
    pub span: &'a str,
    pub value: Value<'a>,
}

pub(in crate::level) enum Value<'a> {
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
pub(in crate::level) struct KindBlock<'a> {
    pub name: Option<&'a str>,
    pub base: Option<&'a str>,
    pub fields: Vec<Field<'a>>,
}

pub(in crate::level) struct Field<'a> {
    pub property: Property,
    pub span: &'a str,
    pub value: &'a str,
}

pub(in crate::level) struct MapBlock<'a> {
    pub keyword: &'a str,
    /// Without indentation, comments and blank lines.
    pub rows: Vec<&'a str>,
}

pub(in crate::level) struct Tank<'a> {
    pub count: Option<&'a str>,
    /// The word `tank`.
    pub span: &'a str,
    pub kind: &'a str,
    pub spawn: &'a str,
}

impl<'a> Statement<'a> {
    /// The statement itself, then any that it holds.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let inner = if let Node::Step(statements) = &self.node { &statements[..] } else { &[] };
        std::iter::once(self).chain(inner)
    }

    pub fn tanks(&self) -> impl Iterator<Item = &Tank<'a>> {
        self.walk().filter_map(|statement| match &statement.node {
            Node::Tank(tank) => Some(tank),
            _ => None,
        })
    }
}

impl<'a> Tree<'a> {
    pub fn settings(&self) -> impl Iterator<Item = &Setting<'a>> {
        self.statements.iter().filter_map(|statement| match &statement.node {
            Node::Setting(setting) => Some(setting),
            _ => None,
        })
    }

    pub fn kinds(&self) -> impl Iterator<Item = &KindBlock<'a>> {
        self.statements.iter().filter_map(|statement| match &statement.node {
            Node::Kind(kind) => Some(kind),
            _ => None,
        })
    }

    pub fn maps(&self) -> impl Iterator<Item = &MapBlock<'a>> {
        self.statements.iter().filter_map(|statement| match &statement.node {
            Node::Map(map) => Some(map),
            _ => None,
        })
    }

    /// The tanks of each wave that has any.
    pub fn waves(&self) -> Vec<Vec<&Tank<'a>>> {
        let ends_wave = |it: &Statement| matches!(it.node, Node::WaveEnd | Node::Step(_));
        let waves = self.statements.chunk_by(|a, b| !ends_wave(a) && !ends_wave(b));
        let waves = waves.map(|wave| Vec::from_iter(wave.iter().flat_map(Statement::tanks)));
        waves.filter(|wave| !wave.is_empty()).collect()
    }
}
