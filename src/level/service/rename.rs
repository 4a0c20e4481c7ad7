//! Renaming, which is refused if it would change what the level means.

use std::collections::BTreeMap;
use std::ops::Range;

use super::mentions::Sort;
use super::{Document, Edit, edited};
use crate::level::limits::LONGEST_NAME;
use crate::level::syntax::{Slot, is_space, is_word_character};
use crate::level::{Level, Severity, quoted};

const NOT_A_NAME: &str = "Only a name that the level defines, a character of its legend or a spawn point can be renamed.";

impl Document<'_> {
    /// The name at `offset`, or a sentence if there is none.
    pub fn renamable(&self, offset: usize) -> Result<Range<usize>, String> {
        let mut places = self.references(offset).into_iter().map(|it| it.span);
        places.rfind(|place| place.start <= offset).ok_or_else(|| NOT_A_NAME.to_owned())
    }

    /// The edits that rename the name at `offset`, in order, or a sentence that says why not.
    pub fn rename(&self, offset: usize, new: &str) -> Result<Vec<Edit>, String> {
        let (mentions, new) = (self.mentions_of_name_at(offset), new.trim());
        let name = &mentions.first().ok_or(NOT_A_NAME)?.name;
        check_shape(name.sort, new)?;
        let edit = |span| Edit { span: self.range(span), text: new.to_owned() };
        let edits = Vec::from_iter(mentions.iter().map(|mention| edit(mention.span)));

        let text = edited(self.text, &edits);
        let renamed = Document::new(&text);
        // A goal that names a tank would take in every tank of the kind of that name.
        let is_a_kind_in_use = name.sort == Sort::Tank
            && name.word != new.to_lowercase()
            && self.words_in(|slot| matches!(slot, Slot::Kind(_))).contains(&new.to_lowercase());
        let count = renamed.mentions_of_name_at(edits[0].span.start).len();
        if is_a_kind_in_use || count > edits.len() {
            return Err(format!("The level already uses {}.", quoted(new)));
        }
        match new_error(self.text, &text) {
            Some(error) => Err(format!("That would be an error: {error}.")),
            None if count < edits.len() => {
                Err(format!("{} would mean something else there.", quoted(new)))
            }
            None => Ok(edits),
        }
    }
}

fn check_shape(sort: Sort, new: &str) -> Result<(), String> {
    let length = new.chars().count();
    match sort {
        Sort::Symbol if length == 1 && !new.contains(is_space) => Ok(()),
        Sort::Symbol => Err("A tile is one character.".to_owned()),
        _ if length > LONGEST_NAME => Err(format!("A name has at most {LONGEST_NAME} characters.")),
        _ if length > 0 && new.chars().all(is_word_character) => Ok(()),
        _ => Err("A name is one word, made of letters, digits, _, -, + and full stops.".to_owned()),
    }
}

/// The first error on a line that had fewer before. A rename moves nothing to another line.
fn new_error(before: &str, after: &str) -> Option<String> {
    let errors = |text| {
        let diagnostics = Level::parse("", text).diagnostics().to_vec();
        diagnostics.into_iter().filter(|it| it.severity == Severity::Error)
    };
    let mut allowed: BTreeMap<usize, i32> = BTreeMap::new();
    errors(before).for_each(|error| *allowed.entry(error.line).or_default() += 1);
    let new = errors(after).find(|error| {
        let left = allowed.entry(error.line).or_default();
        *left -= 1;
        *left < 0
    });
    new.map(|error| error.message)
}
