//! One file's text: what it holds, what is wrong with it, and the same text with new values.

use toml::Table;
use toml_edit::DocumentMut;

use super::check::{Checked, check};
use super::edit::{respell, update};
use super::syntax::Lines;
use super::tables::{fill_gaps, from_table, to_table, to_toml};
use super::{Document, Mistake, Unreadable, VERSION};
use crate::text::decode;

/// Both marks are comments, so version 0.1 reads past them. A file without the first has no
/// need of the second.
const FIRST_LINE: &str = "# Keep \"# end\" as the last line. It shows that this file is whole.";
const LAST_LINE: &str = "# end";

#[derive(Clone, Debug, Default)]
pub(crate) struct SaveFile<D> {
    /// What the good lines say, with the default for everything else.
    pub value: D,
    /// In the order of their lines.
    pub mistakes: Vec<Mistake>,
    /// Whether the line that the game writes last is missing.
    pub ends_early: bool,
    /// Whether some of its bytes were not text, and cannot be written back.
    pub is_lossy: bool,
    /// The good keys.
    table: Table,
    /// Valid TOML, in which each line that cannot be used is a comment.
    text: String,
}

impl<D: Document> SaveFile<D> {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut mistakes = Vec::new();
        let source = to_text(bytes, &mut mistakes)?;
        let is_lossy = !mistakes.is_empty();
        if FIRST_LINE.starts_with(source.trim()) {
            return Err(Unreadable::Damaged("it is empty".to_owned()));
        }
        let mut lines = Lines::new(&source);
        let toml = lines.parse(&mut mistakes)?;
        if !mistakes.is_empty() && !source.contains('=') {
            return Err(Unreadable::Damaged("no line of it can be read".to_owned()));
        }

        let Checked { table, mistakes: bad_keys, refused } = check::<D>(&toml);
        if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION.into()) {
            return Err(Unreadable::Newer);
        }
        refused.into_iter().for_each(|range| lines.comment_out(range));
        mistakes.extend(bad_keys);
        let missing_end = missing_end::<D>(&source, &table, mistakes.is_empty());
        let ends_early = missing_end.is_some();
        mistakes.extend(missing_end);
        mistakes.sort();
        let value = from_table(table.clone())
            .ok_or_else(|| Unreadable::Damaged("its values do not fit together".to_owned()))?;
        Ok(Self { value, mistakes, ends_early, is_lossy, table, text: lines.text() })
    }

    /// Its value, with each key that it lacks taken from `other`.
    pub fn filled_from(&self, other: &Self) -> D {
        let mut table = self.table.clone();
        fill_gaps(&mut table, &other.table);
        from_table(table).unwrap_or_else(|| self.value.clone())
    }

    /// The text to write in this file's place, so that it holds `value`.
    pub fn holding(&self, value: &D) -> Option<String> {
        // Read afresh, since a line that became a comment may have had good keys on it too.
        let mut text = Self::edited(&self.text, value)?;
        // One change can move a default: a binding that the file lacks avoids those that it has.
        if Self::read(text.as_bytes()).ok()?.value != *value {
            text = Self::edited(&text, value)?;
        }
        Some(text)
    }

    fn edited(text: &str, value: &D) -> Option<String> {
        let is_mark = |line: &&str| [FIRST_LINE, LAST_LINE].contains(&line.trim());
        let body = Vec::from_iter(text.lines().filter(|line| !is_mark(line))).join("\n");
        let parsed = toml_edit::Document::parse(body.trim().to_owned() + "\n").ok()?;
        let Checked { table, .. } = check::<D>(&parsed);
        let mut file: DocumentMut = parsed.into_mut();
        respell(file.as_table_mut(), &table);

        let mut holds = table.clone();
        // A setting that the file leaves out is written only once it differs from its default.
        if D::IS_CONFIGURATION && !body.trim().is_empty() {
            holds = to_table(&from_table::<D>(table.clone())?)?;
            holds.retain(|key, _| key != "version" || table.contains_key(key));
            respell(file.as_table_mut(), &holds);
        }
        update(file.as_table_mut(), &holds, to_toml(value)?.as_table());
        Some(format!("{FIRST_LINE}\n{}\n\n{LAST_LINE}\n", file.to_string().trim()))
    }
}

/// A comment in an old Windows encoding is a mistake on its line, and costs no other line.
fn to_text(bytes: &[u8], mistakes: &mut Vec<Mistake>) -> Result<String, Unreadable> {
    match decode(bytes) {
        Ok(decoded) => Ok(decoded.text),
        Err(error) if error.text.is_empty() || error.text.contains('\0') => {
            Err(Unreadable::Damaged(error.cause.to_string()))
        }
        Err(error) => {
            let line = error.text[..error.span.start].matches('\n').count() + 1;
            mistakes.push(Mistake { line, message: format!("{}.", error.cause) });
            Ok(error.text)
        }
    }
}

/// `is_clean` is false if another mistake may be why a key is missing.
fn missing_end<D: Document>(source: &str, table: &Table, is_clean: bool) -> Option<Mistake> {
    let has_line = |mark| source.lines().any(|line| line.trim() == mark);
    let has_key =
        |&(name, key): &(&str, &str)| table.get(name).and_then(|it| it.get(key)).is_some();
    let missing = match D::LAST_KEY.filter(|last| is_clean && !has_key(last)) {
        _ if has_line(FIRST_LINE) && !has_line(LAST_LINE) => format!("\"{LAST_LINE}\""),
        Some((name, key)) if !has_line(LAST_LINE) => format!("\"{key}\" under [{name}]"),
        _ => return None,
    };
    let message = format!("{missing} is missing, so the file may have been cut short.");
    Some(Mistake { line: source.lines().count(), message })
}
