//! Documents as plain tables, which can be compared and merged key by key.

use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use super::{Document, VERSION, Versioned};

/// By way of text, so that the `f32` 0.3 does not become 0.30000001192092896.
pub(super) fn to_toml<D: Document>(value: &D) -> Option<DocumentMut> {
    toml::to_string(&Versioned { version: VERSION, body: value }).ok()?.parse().ok()
}

pub(super) fn to_table<D: Document>(value: &D) -> Option<Table> {
    Some(plain_table(to_toml(value)?.as_table()))
}

pub(super) fn from_table<D: Document>(table: Table) -> Option<D> {
    table.try_into().ok().map(|whole: Versioned<D>| whole.body.sanitised())
}

/// Without its comments and layout.
pub(super) fn plain(item: &Item) -> Value {
    use toml_edit::Value as Written;
    match item {
        Item::None => Table::new().into(),
        Item::Table(table) => plain_table(table).into(),
        Item::ArrayOfTables(list) => Vec::from_iter(list.iter().map(|it| plain_table(it))).into(),
        Item::Value(Written::InlineTable(table)) => plain_table(table).into(),
        Item::Value(Written::Array(list)) => {
            Vec::from_iter(list.iter().map(|value| plain(&value.clone().into()))).into()
        }
        Item::Value(Written::String(text)) => text.value().as_str().into(),
        Item::Value(Written::Integer(number)) => (*number.value()).into(),
        Item::Value(Written::Float(number)) => (*number.value()).into(),
        Item::Value(Written::Boolean(flag)) => (*flag.value()).into(),
        // Days are saved in quotes, and mean the same without them.
        Item::Value(Written::Datetime(day)) => day.value().to_string().into(),
    }
}

pub(super) fn plain_table(table: &dyn TableLike) -> Table {
    table.iter().map(|(key, item)| (key.to_owned(), plain(item))).collect()
}

/// The tables of a list of tables, whether it is written with headings or with braces.
pub(super) fn entries(item: &Item) -> Option<Vec<&dyn TableLike>> {
    match item {
        Item::ArrayOfTables(list) => Some(list.iter().map(|table| table as _).collect()),
        _ => item.as_array()?.iter().map(|value| Some(value.as_inline_table()? as _)).collect(),
    }
}

/// Gives `table` each key of `other` that it lacks, at any depth.
pub(super) fn fill_gaps(table: &mut Table, other: &Table) {
    for (key, theirs) in other {
        fill_value(table.entry(key).or_insert_with(|| theirs.clone()), theirs);
    }
}

fn fill_value(value: &mut Value, other: &Value) {
    match (value, other) {
        (Value::Table(table), Value::Table(other)) => fill_gaps(table, other),
        (Value::Array(list), Value::Array(other)) if other.iter().all(Value::is_table) => {
            list.iter_mut().zip(other).for_each(|(entry, other)| fill_value(entry, other));
            list.extend(other.iter().skip(list.len()).cloned());
        }
        _ => {}
    }
}

/// `theirs`, with each field in which `ours` differs from `base`.
pub(crate) fn merge_fields<D: Document>(base: &D, ours: &D, theirs: &D) -> D {
    let merge = || {
        let mut merged = to_table(theirs)?;
        replay_changes(&mut merged, &to_table(base)?, &to_table(ours)?);
        from_table(merged)
    };
    merge().unwrap_or_else(|| ours.clone())
}

fn replay_changes(target: &mut Table, from: &Table, to: &Table) {
    target.retain(|key, _| to.contains_key(key) || !from.contains_key(key));
    for (key, new) in to.iter().filter(|&(key, new)| from.get(key) != Some(new)) {
        match (target.entry(key).or_insert_with(|| new.clone()), from.get(key), new) {
            (Value::Table(target), Some(Value::Table(from)), Value::Table(to)) => {
                replay_changes(target, from, to);
            }
            (value, ..) => value.clone_from(new),
        }
    }
}
