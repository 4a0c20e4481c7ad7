//! Changes a file's values, and leaves its comments, layout and unknown keys as they are.

use std::mem;

use toml::{Table, Value};
use toml_edit::{ArrayOfTables, Item, Key, TableLike};

use super::tables::{plain, plain_table};

/// Changes each key of `file` in which `wanted` differs from what the file `holds`.
pub(super) fn update(file: &mut dyn TableLike, holds: &Table, wanted: &dyn TableLike) {
    for key in holds.keys().filter(|key| !wanted.contains_key(key)) {
        file.remove(key);
    }
    for (key, new) in wanted.iter().filter(|(key, new)| holds.get(*key) != Some(&plain(new))) {
        // `best = []` makes way for entries with headings.
        let is_bare_list = |item: &Item| item.is_array() && item.to_string().trim() == "[]";
        if new.is_array_of_tables()
            && let Some((mut key, item)) = file.get_key_value_mut(key)
            && is_bare_list(item)
        {
            key.leaf_decor_mut().set_suffix("");
            *item = blank_like(new);
        }
        if !file.contains_key(key) {
            file.insert(key, blank_like(new));
        }
        if let Some(item) = file.get_mut(key) {
            update_item(item, holds.get(key), new);
        }
    }
}

fn blank_like(item: &Item) -> Item {
    let Some(model) = item.as_table() else { return ArrayOfTables::new().into() };
    let mut table = toml_edit::Table::new();
    table.set_implicit(model.is_implicit() || model.is_empty());
    table.into()
}

fn update_item(item: &mut Item, holds: Option<&Value>, new: &Item) {
    if let (Some(table), Some(new)) = (item.as_table_like_mut(), new.as_table_like()) {
        return update(table, holds.and_then(Value::as_table).unwrap_or(&Table::new()), new);
    }
    if let (Some(list), Some(new)) = (item.as_array_of_tables_mut(), new.as_array_of_tables()) {
        return update_list(list, holds.and_then(Value::as_array).map_or(&[], Vec::as_slice), new);
    }
    let Ok(mut new) = new.clone().into_value() else { return };
    if let Some(old) = item.as_value() {
        new.decor_mut().clone_from(old.decor());
    }
    *item = new.into();
}

/// An entry that moves within the list takes its comments with it.
fn update_list(list: &mut ArrayOfTables, holds: &[Value], wanted: &ArrayOfTables) {
    let nothing = Table::new();
    let held = holds.iter().map(|entry| entry.as_table().unwrap_or(&nothing));
    let mut old = Vec::from_iter(mem::take(list).into_iter().zip(held));
    for new in wanted {
        let values = plain_table(new);
        let is_same = |held: &Table| held.iter().all(|(key, value)| values.get(key) == Some(value));
        let same = old.iter().position(|(_, held)| is_same(held)).map(|index| old.remove(index));
        let (mut entry, held) = same.unwrap_or((toml_edit::Table::new(), &nothing));
        update(&mut entry, held, new);
        list.push(entry);
    }
    let with_unknown_keys = old.into_iter().filter(|(entry, held)| entry.len() > held.len());
    list.extend(with_unknown_keys.map(|(entry, _)| entry));
    list.iter_mut().for_each(|entry| entry.set_position(None));
}

/// Puts keys and words in the letter case of `model`, the only one that version 0.1 reads.
pub(super) fn respell(file: &mut dyn TableLike, model: &Table) {
    let keys = Vec::from_iter(file.iter().filter_map(|(key, _)| file.key(key).cloned()));
    let lower_case = |key: &Key| {
        let lower = key.to_lowercase();
        (model.contains_key(&lower) && !model.contains_key(key.get())).then_some(lower)
    };
    if keys.iter().any(|key| lower_case(key).is_some()) {
        // Every key is taken out and put back, to keep their order.
        for key in keys {
            let name = lower_case(&key).filter(|lower| !file.contains_key(lower));
            let Some(item) = file.remove(&key) else { continue };
            let renamed = name.map(|name| Key::new(name).with_leaf_decor(key.leaf_decor().clone()));
            file.entry_format(&renamed.unwrap_or(key)).or_insert(item);
        }
    }
    for (key, item) in file.iter_mut() {
        match (item, model.get(key.get())) {
            (Item::ArrayOfTables(list), Some(Value::Array(models))) => {
                let models = models.iter().filter_map(Value::as_table);
                list.iter_mut().zip(models).for_each(|(entry, model)| respell(entry, model));
            }
            (item, Some(Value::Table(model))) => {
                if let Some(table) = item.as_table_like_mut() {
                    respell(table, model);
                }
            }
            (Item::Value(value), Some(model)) => respell_words(value, model),
            _ => {}
        }
    }
}

fn respell_words(value: &mut toml_edit::Value, model: &Value) {
    if let (Some(list), Some(models)) = (value.as_array_mut(), model.as_array()) {
        list.iter_mut().zip(models).for_each(|(value, model)| respell_words(value, model));
    } else if let (Some(word), Some(model)) = (value.as_str(), model.as_str())
        && word != model
        && word.eq_ignore_ascii_case(model)
    {
        let decor = value.decor().clone();
        *value = model.into();
        *value.decor_mut() = decor;
    }
}
