//! What each level's record is kept under within its pack. Saves hold these keys, so the recipe
//! never changes.

use std::collections::BTreeSet;

use crate::level::printable;
use crate::pack::names;

/// In characters. A zip may hold names that would overfill a save.
const LONGEST: usize = 100;

/// A key is the file's name without its number, so a record outlasts any edit to the level and a
/// change of order. Where that is empty or taken, the number stays.
pub(super) fn level_keys<'a>(file_names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = BTreeSet::from([String::new()]);
    let key = |name| {
        let stem = names::level_stem(names::last_part(name)).unwrap_or(name);
        let stem = printable(&String::from_iter(stem.chars().take(LONGEST))).to_lowercase();
        let bare = stem.trim_start_matches(|c: char| c.is_numeric() || "-_ .#".contains(c));
        let repeats = (2..).map(|number| format!("{stem} ({number})"));
        let mut choices = [bare.to_owned(), stem.clone()].into_iter().chain(repeats);
        choices.find(|key| taken.insert(key.clone())).unwrap_or_default()
    };
    file_names.map(key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_drops_the_number_unless_it_needs_it_to_be_unique() {
        let names =
            ["01-first-coat.level", "#2 Boss.LEVEL", "3 boss.level.txt", "a/4.level", "b/4.level"];
        assert_eq!(level_keys(names.into_iter()), ["first-coat", "boss", "3 boss", "4", "4 (2)"]);
    }
}
