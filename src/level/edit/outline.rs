//! What the editor understands of a file, and where each piece of it stands.

use super::Meaning;
use super::splice::Span;
use crate::level::diagnostics::Problems;
use crate::level::limits::MAX_SIDE;
use crate::level::syntax::{
    self, Action, Event, EventWord, Keyword, LegendEntry, Node, Statement, Tank, Tree, Value,
    is_space, tokens,
};
use crate::text::span_of;

#[derive(Clone, Default)]
pub(super) struct Outline {
    pub syntax_errors: usize,
    /// Just after the level's `{`.
    pub opening: Option<usize>,
    /// The last statement that is no trigger.
    pub last: Option<Span>,
    pub settings: Vec<Setting>,
    pub goals: Vec<Goal>,
    pub legends: Vec<Span>,
    pub entries: Vec<Entry>,
    pub map: Option<Span>,
    /// Empty if the map is past the limit.
    pub rows: Vec<Span>,
    pub tiles: Vec<Vec<char>>,
    pub waves: Vec<Wave>,
    pub triggers: usize,
    /// The spawn points that tanks use, in triggers too.
    pub spawns: Vec<String>,
    /// The switches that triggers turn, and those that they wait for. In lower case.
    pub turned: Vec<String>,
    pub awaited: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Setting {
    pub keyword: Keyword,
    pub span: Span,
    pub value_span: Span,
    /// A text has no quotes here.
    pub value: String,
}

#[derive(Clone)]
pub(crate) struct Goal {
    pub word: String,
    /// Empty if it takes none.
    pub value: String,
    pub(super) span: Span,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub symbol: char,
    /// `None` if it could not be made out.
    pub meaning: Option<Meaning>,
    pub span: Span,
    /// What follows its `=`.
    pub meaning_span: Span,
}

/// `N * tank{KIND SPAWN}`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Squad {
    pub count: u32,
    pub kind: String,
    pub spawn: String,
}

#[derive(Clone)]
pub(super) struct SquadSpans {
    pub whole: Span,
    pub count: Option<Span>,
    pub keyword: Span,
    pub kind: Span,
    pub spawn: Span,
}

#[derive(Clone, Default)]
pub(crate) struct Wave {
    pub squads: Vec<Squad>,
    pub(super) squad_spans: Vec<SquadSpans>,
    /// Its block, or else from its first tank to its last.
    pub(super) span: Span,
    pub(super) is_block: bool,
    /// Whether other statements stand among its tanks.
    pub(super) is_scattered: bool,
    /// The first `|` between it and the next wave.
    pub(super) bar: Option<Span>,
    pub(super) repeats: Option<Span>,
    pub(super) interval: Option<OptionSpans>,
    pub(super) most: Option<OptionSpans>,
}

/// Where a wave's `interval N` or `most N` stands.
#[derive(Clone)]
pub(super) struct OptionSpans {
    pub statement: Span,
    pub number: Span,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut problems = Problems::new(text);
        let tree = syntax::parse(text, &mut problems);
        let mut outline = Self { syntax_errors: problems.error_count(), ..Self::default() };
        let brace = tokens(text).nth(1).filter(|token| *token == "{");
        outline.opening = brace.map(|brace| span_of(text, brace).end);
        for statement in tree.statements.iter().flat_map(Statement::walk) {
            outline.note(text, statement);
        }
        let is_body = |it: &&Statement| !matches!(it.node, Node::Trigger(_) | Node::Comment);
        outline.last = tree.statements.iter().rfind(is_body).map(|it| span_of(text, it.span));
        outline.waves = waves(text, &tree);
        outline
    }

    fn note(&mut self, text: &str, statement: &Statement) {
        let span = span_of(text, statement.span);
        match &statement.node {
            Node::Setting(setting) => self.note_setting(text, setting, span),
            Node::Legend(_) => self.legends.push(span),
            Node::Entry(entry) => self.entries.extend(Entry::of(text, entry, span)),
            Node::Map(map) if self.map.is_none() => {
                self.map = Some(span);
                let is_too_wide = |row: &&str| row.chars().nth(MAX_SIDE).is_some();
                if map.rows.len() <= MAX_SIDE && !map.rows.iter().any(is_too_wide) {
                    self.rows = map.rows.iter().map(|row| span_of(text, row)).collect();
                    self.tiles = map.rows.iter().map(|row| row.chars().collect()).collect();
                }
            }
            Node::Tank(tank) => self.spawns.push(tank.spawn.to_lowercase()),
            Node::Action(Action::Set { switch, .. }) => self.turned.push(switch.to_lowercase()),
            Node::Trigger(trigger) => {
                self.triggers += 1;
                if let Some(Event::Word(EventWord::On | EventWord::Off, name)) = trigger.event {
                    self.awaited.push(name.to_lowercase());
                }
            }
            _ => {}
        }
    }

    fn note_setting(&mut self, text: &str, setting: &syntax::Setting, span: Span) {
        let first = tokens(&text[span.clone()]).nth(1);
        let value_span = first.map_or(span.end, |token| span_of(text, token).start)..span.end;
        let value = match &setting.value {
            Value::Text(quotation) => quotation.text.clone(),
            Value::Word(word) => (*word).to_owned(),
            _ => String::new(),
        };
        if let (Value::Goals(goals), true) = (&setting.value, self.goals.is_empty()) {
            self.goals.extend(goals.iter().map(|goal| Goal {
                word: tokens(goal.span).next().unwrap_or_default().to_lowercase(),
                value: goal.value.to_owned(),
                span: span_of(text, goal.span),
            }));
        }
        self.settings.push(Setting { keyword: setting.keyword, span, value_span, value });
    }
}

impl Entry {
    fn of(text: &str, entry: &LegendEntry, span: Span) -> Option<Self> {
        let rest = &text[span_of(text, entry.symbol).end..span.end];
        let rest = rest.trim_start_matches(|it| is_space(it) || it == '=');
        let (symbol, meaning) = (entry.symbol.chars().next()?, Meaning::of(entry));
        Some(Self { symbol, meaning, span, meaning_span: span_of(text, rest) })
    }
}

fn waves(text: &str, tree: &Tree) -> Vec<Wave> {
    let mut waves: Vec<Wave> = Vec::new();
    // Whether a tank would join the last wave, and whether a statement has come since its last.
    let (mut is_open, mut is_interrupted) = (false, false);
    for statement in &tree.statements {
        let span = span_of(text, statement.span);
        match (&statement.node, waves.last_mut()) {
            (Node::Tank(_), Some(wave)) if is_open => {
                wave.span.end = span.end;
                wave.is_scattered |= is_interrupted;
                wave.note(text, statement);
            }
            (Node::Tank(_) | Node::Wave(_), _) => {
                let mut wave = Wave { span, ..Wave::default() };
                statement.walk().for_each(|inner| wave.note(text, inner));
                (is_open, is_interrupted) = (!wave.is_block, false);
                waves.extend((!wave.squads.is_empty()).then_some(wave));
            }
            (Node::WaveEnd, Some(wave)) => {
                wave.bar.get_or_insert(span);
                is_open = false;
            }
            (Node::Comment, _) => {}
            _ => is_interrupted = true,
        }
    }
    waves
}

impl Wave {
    fn note(&mut self, text: &str, statement: &Statement) {
        let at = |part| span_of(text, part);
        let option = |number| OptionSpans { statement: at(statement.span), number: at(number) };
        match statement.node {
            Node::Wave(ref block) => (self.is_block, self.repeats) = (true, block.count.map(at)),
            Node::Interval(number) => self.interval = Some(option(number)),
            Node::Most(number) => self.most = Some(option(number)),
            Node::Tank(Tank { count, span, kind, spawn }) => {
                self.squads.push(Squad {
                    count: count.and_then(|count| count.parse().ok()).unwrap_or(1),
                    kind: kind.to_owned(),
                    spawn: spawn.to_owned(),
                });
                let [whole, keyword, kind, spawn] = [statement.span, span, kind, spawn].map(at);
                let count = count.map(at);
                self.squad_spans.push(SquadSpans { whole, count, keyword, kind, spawn });
            }
            _ => {}
        }
    }
}
