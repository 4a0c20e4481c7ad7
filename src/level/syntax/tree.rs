//! What a file says, in the order in which it says it.
//!
//! Each `&str` here is a span: a slice of the decoded text, which knows where it stands.
//! [`Offsets::in_file`](crate::text::Offsets::in_file) gives its bytes in the file as saved, so a
//! tool can replace one statement, row or word and leave every other byte alone.

use nom::Offset;

use super::{EntryWord, EventWord, GoalWord, Keyword, OptionWord, Property, Slot, WeaponStat};

/// The statements and comments of a file. They do not overlap, and one that could not be made out
/// is left out.
#[derive(Default)]
pub(in crate::level) struct Tree<'a> {
    pub statements: Vec<Statement<'a>>,
    /// What the rules were ready to read at the start of each span, in the order of the text.
    pub(super) slots: Vec<(&'a str, Slot)>,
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
    Wave(WaveBlock<'a>),
    /// `interval N` inside a wave.
    Interval(&'a str),
    /// `most N` inside a wave.
    Most(&'a str),
    Weapon(WeaponBlock<'a>),
    /// Holds entries and comments.
    Legend(Vec<Statement<'a>>),
    Entry(LegendEntry<'a>),
    Trigger(TriggerBlock<'a>),
    Action(Action<'a>),
}

/// A text in quotes.
pub(in crate::level) struct Text<'a> {
    pub span: &'a str,
    /// Without its quotes and escapes.
    pub text: String,
}

pub(in crate::level) struct Setting<'a> {
    pub keyword: Keyword,
    /// The keyword as written.
    pub span: &'a str,
    pub value: Value<'a>,
}

pub(in crate::level) enum Value<'a> {
    Text(Text<'a>),
    Pages(Vec<Text<'a>>),
    /// A number or a choice.
    Word(&'a str),
    Goals(Vec<Goal<'a>>),
    Player {
        weapons: Option<Vec<&'a str>>,
        health: Option<&'a str>,
    },
}

pub(in crate::level) struct Goal<'a> {
    pub word: GoalWord,
    /// The whole of it, such as `collect all`.
    pub span: &'a str,
    /// Empty if the goal takes none.
    pub value: &'a str,
}

/// A part is `None` if it is missing, which has been reported.
pub(in crate::level) struct Definition<'a, Body> {
    pub name: Option<&'a str>,
    pub base: Option<&'a str>,
    pub body: Body,
}

pub(in crate::level) type KindBlock<'a> = Definition<'a, KindBody<'a>>;
pub(in crate::level) type WeaponBlock<'a> = Definition<'a, Vec<Field<'a, WeaponStat>>>;

#[derive(Default)]
pub(in crate::level) struct KindBody<'a> {
    pub fields: Vec<Field<'a, Property>>,
    /// What the value of each `title` says.
    pub title: Option<Text<'a>>,
    /// Each with the percentage below which it holds.
    pub phases: Vec<(&'a str, KindBody<'a>)>,
}

pub(in crate::level) struct Field<'a, P> {
    pub property: P,
    pub span: &'a str,
    pub value: &'a str,
}

pub(in crate::level) struct WaveBlock<'a> {
    pub count: Option<&'a str>,
    /// Tanks, comments and the wave's own settings.
    pub statements: Vec<Statement<'a>>,
}

pub(in crate::level) struct LegendEntry<'a> {
    /// The one character that it defines.
    pub symbol: &'a str,
    /// `None` if the rest could not be made out, which has been reported.
    pub word: Option<EntryWord>,
    /// The name, kind, side, weapon or direction after that word. It is empty if there is none.
    pub subject: &'a str,
    pub text: Option<Text<'a>>,
    pub options: Vec<(OptionWord, Vec<&'a str>)>,
}

impl<'a> LegendEntry<'a> {
    /// The values of an option, if it is given.
    pub fn option(&self, word: OptionWord) -> Option<&[&'a str]> {
        self.options.iter().find(|(given, _)| *given == word).map(|(_, values)| &values[..])
    }

    pub fn value(&self, word: OptionWord) -> Option<&'a str> {
        self.option(word)?.first().copied()
    }
}

pub(in crate::level) struct TriggerBlock<'a> {
    /// `when` or `every`, as written.
    pub span: &'a str,
    /// `None` if it could not be made out, which has been reported.
    pub event: Option<Event<'a>>,
    /// Actions, tanks and comments.
    pub statements: Vec<Statement<'a>>,
}

pub(in crate::level) enum Event<'a> {
    /// With its value, which is empty for `start`.
    Word(EventWord, &'a str),
    Below {
        name: &'a str,
        percent: &'a str,
    },
    Every(&'a str),
}

pub(in crate::level) enum Action<'a> {
    Set { switch: &'a str, is_on: bool },
    Say(Text<'a>),
    Wait(&'a str),
    Flood { side: &'a str, area: &'a str },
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
        let inner = match &self.node {
            Node::Wave(WaveBlock { statements, .. })
            | Node::Trigger(TriggerBlock { statements, .. })
            | Node::Legend(statements) => &statements[..],
            _ => &[],
        };
        std::iter::once(self).chain(inner)
    }

    pub fn tanks(&self) -> impl Iterator<Item = &Tank<'a>> {
        self.walk().filter_map(|statement| match &statement.node {
            Node::Tank(tank) => Some(tank),
            _ => None,
        })
    }
}

/// Defines a method that lists the statements of one sort.
macro_rules! lists {
    ($($method:ident: $variant:ident => $item:ident;)*) => {$(
        pub fn $method(&self) -> impl Iterator<Item = &$item<'a>> {
            self.statements.iter().filter_map(|statement| match &statement.node {
                Node::$variant(item) => Some(item),
                _ => None,
            })
        }
    )*};
}

impl<'a> Tree<'a> {
    lists! {
        settings: Setting => Setting;
        kinds: Kind => KindBlock;
        weapons: Weapon => WeaponBlock;
        maps: Map => MapBlock;
        triggers: Trigger => TriggerBlock;
    }

    /// All that could have stood at `offset` of the `text` that was parsed.
    pub fn slots_at(&self, text: &str, offset: usize) -> &[(&'a str, Slot)] {
        let before = |offset| self.slots.partition_point(|(span, _)| text.offset(span) < offset);
        &self.slots[before(offset)..before(offset + 1)]
    }

    /// Those of every legend.
    pub fn legend_entries(&self) -> impl Iterator<Item = &LegendEntry<'a>> {
        self.statements.iter().flat_map(Statement::walk).filter_map(|it| match &it.node {
            Node::Entry(entry) => Some(entry),
            _ => None,
        })
    }

    /// Each wave that has tanks: its count if it is repeated, and its statements.
    pub fn waves(&self) -> Vec<(Option<&'a str>, &[Statement<'a>])> {
        let ends_wave = |it: &Statement| matches!(it.node, Node::WaveEnd | Node::Wave(_));
        let runs = self.statements.chunk_by(|a, b| !ends_wave(a) && !ends_wave(b));
        let waves = runs.map(|run| match &run[0].node {
            Node::Wave(wave) => (wave.count, &wave.statements[..]),
            _ => (None, run),
        });
        waves.filter(|(_, wave)| wave.iter().any(|it| matches!(it.node, Node::Tank(_)))).collect()
    }
}
