//! Sorts a file's keys into the good, the unknown, and those with a value of the wrong kind.
//!
//! It asks the document's own type, by reading a file that holds only the key in question.

use std::marker::PhantomData;
use std::ops::Range;

use serde_json::{Map, Value as Json};
use toml::{Table, Value};
use toml_edit::{Item, TableLike};

use super::tables::{entries, plain};
use super::{Document, Mistake, Versioned};
use crate::level::{closest, quoted};

/// Part of the way from the top of a file to a value.
enum Step {
    Key(String),
    /// Into a list of tables.
    Entry,
}

pub(super) struct Checked {
    /// The good keys, in lower case. It reads as a document without an error.
    pub table: Table,
    pub mistakes: Vec<Mistake>,
    /// The lines whose values cannot be used, counted from 0.
    pub refused: Vec<Range<usize>>,
}

pub(super) fn check<D: Document>(toml: &toml_edit::Document<String>) -> Checked {
    let mut checker = Checker::<D> {
        line_ends: toml.raw().match_indices('\n').map(|(offset, _)| offset).collect(),
        path: Vec::new(),
        mistakes: Vec::new(),
        refused: Vec::new(),
        document: PhantomData,
    };
    let table = checker.table(toml.as_table(), None);
    Checked { table, mistakes: checker.mistakes, refused: checker.refused }
}

struct Checker<D> {
    line_ends: Vec<usize>,
    /// To what is being checked.
    path: Vec<Step>,
    mistakes: Vec<Mistake>,
    refused: Vec<Range<usize>>,
    document: PhantomData<D>,
}

impl<D: Document> Checker<D> {
    /// `inline` is the whole value that holds this table, if it is written between braces.
    fn table(&mut self, table: &dyn TableLike, inline: Option<&Item>) -> Table {
        let known = known_keys::<D>(&self.path);
        let mut good = Table::new();
        for (written, item) in table.iter() {
            let span = table.key(written).and_then(|key| key.span()).unwrap_or_default();
            let line = self.line_at(span.start) + 1;
            // A table with no keys of its own, such as the levels, takes any name as it is.
            let key = if known.is_empty() { written.to_owned() } else { written.to_lowercase() };
            let complaint = if !known.is_empty() && !known.contains_key(&key) {
                Some(format!("is unknown.{}", advice::<D>(&key, &known)))
            } else if good.contains_key(&key) || (key != written && table.contains_key(&key)) {
                Some("is set twice, so this one is not used.".to_owned())
            } else {
                self.path.push(Step::Key(key.clone()));
                let (value, complaint) = self.item(item, inline);
                self.path.pop();
                good.extend(value.map(|value| (key, value)));
                complaint
            };
            let message = complaint.map(|complaint| format!("{} {complaint}", quoted(written)));
            self.mistakes.extend(message.map(|message| Mistake { line, message }));
        }
        good
    }

    /// The item as far as it can be used, and what is wrong with it.
    fn item(&mut self, item: &Item, inline: Option<&Item>) -> (Option<Value>, Option<String>) {
        let inline = inline.or(item.is_value().then_some(item));
        let empty = Value::Table(Table::new());
        let takes = |value| read_alone::<D>(&self.path, value).is_ok();
        if let Some(table) = item.as_table_like().filter(|_| takes(empty.clone())) {
            return (Some(self.table(table, inline).into()), None);
        }
        if let Some(tables) = entries(item).filter(|_| takes(vec![empty].into())) {
            self.path.push(Step::Entry);
            let tables = Vec::from_iter(tables.into_iter().map(|table| self.table(table, inline)));
            self.path.pop();
            return (Some(tables.into()), None);
        }
        let read = |value: Value| read_alone::<D>(&self.path, value.clone()).map(|it| (it, value));
        let lower_case =
            || item.as_str().map_or_else(|| plain(item), |it| it.to_lowercase().into());
        match read(plain(item)).or_else(|_| read(lower_case())) {
            Ok((alone, value)) => {
                let objection = alone.body.objection(&value);
                (Some(value), objection)
            }
            Err(error) => {
                self.refuse(inline.unwrap_or(item));
                (None, Some(format!("must be {}.", expectation(&error))))
            }
        }
    }

    fn refuse(&mut self, item: &Item) {
        let tables = item.as_array_of_tables().into_iter().flatten().chain(item.as_table());
        let mut spans = Vec::from_iter(item.as_value().and_then(|value| value.span()));
        for table in tables {
            spans.extend(table.span());
            table.iter().for_each(|(_, item)| self.refuse(item));
        }
        for span in spans {
            self.refused.push(self.line_at(span.start)..self.line_at(span.end) + 1);
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset)
    }
}

/// Reads a file that holds nothing but this value.
fn read_alone<D: Document>(path: &[Step], value: Value) -> Result<Versioned<D>, toml::de::Error> {
    let wrap = |inner, step: &Step| match step {
        Step::Key(key) => Value::Table(Table::from_iter([(key.clone(), inner)])),
        Step::Entry => Value::Array(vec![inner]),
    };
    path.iter().rev().fold(value, wrap).try_into()
}

/// The keys of the table at `path`, with their defaults. JSON also lists those that are `None`.
fn known_keys<D: Document>(path: &[Step]) -> Map<String, Json> {
    let alone = read_alone::<D>(path, Table::new().into()).ok();
    let whole = serde_json::to_value(alone).unwrap_or_default();
    let table = path.iter().fold(&whole, |json, step| match step {
        Step::Key(key) => &json[key],
        Step::Entry => &json[0],
    });
    table.as_object().cloned().unwrap_or_default()
}

/// Where an unknown key belongs, or else what it may be a misspelling of.
fn advice<D: Document>(key: &str, siblings: &Map<String, Json>) -> String {
    let top = known_keys::<D>(&[]);
    let home = top.iter().find(|(_, table)| table.get(key).is_some());
    match (closest(key, siblings.keys().map(String::as_str)), home) {
        _ if top.contains_key(key) => " It belongs above the first [heading].".to_owned(),
        (Some(likely), _) => format!(" Did you mean {}?", quoted(likely)),
        (None, Some((table, _))) => format!(" It belongs under [{table}]."),
        (None, None) => String::new(),
    }
}

/// What serde expected, in a player's words.
fn expectation(error: &toml::de::Error) -> String {
    let expected = error.message().rsplit_once("expected ").map(|(_, expected)| expected);
    match expected.unwrap_or("a whole number in quotes") {
        "f32" | "f64" => "a number",
        "u8" | "u16" | "u32" | "u64" => "a whole number, 0 or more",
        "a boolean" => "true or false",
        "a sequence" => "a list between [ and ]",
        "a string" | "string or map" | "map with a single key" => "written in quotes",
        other if other == "a map" || other.starts_with("struct ") => "a [heading]",
        other => other,
    }
    .replace('`', "\"")
}
