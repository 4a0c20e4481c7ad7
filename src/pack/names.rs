//! What a file's name says: whether it is a level or litter, and where it comes in a list.
//!
//! A name here is a path inside a pack, with `/` between its parts.

use std::cmp::Ordering;

/// Notepad adds `.txt` to a name, and Explorer then hides it.
const LEVEL_ENDINGS: [&str; 2] = [".level", ".level.txt"];

/// With `/` for the `\` of some Windows archivers, and with no part that is empty or a dot.
pub(super) fn tidied(name: &str) -> String {
    Vec::from_iter(name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."))).join("/")
}

/// What archivers, editors and file managers leave behind, and all that is in such a folder.
pub(crate) fn is_litter(name: &str) -> bool {
    name.split('/').any(|part| {
        part.starts_with('.')
            || part.starts_with("~$")
            || part.ends_with('~')
            || (part.starts_with('#') && part.ends_with('#'))
            || ["__MACOSX", "desktop.ini", "Thumbs.db"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(part))
    })
}

pub(crate) fn is_level(name: &str) -> bool {
    level_stem(name).is_some()
}

/// A level's name without its ending.
pub(crate) fn level_stem(name: &str) -> Option<&str> {
    LEVEL_ENDINGS.iter().find_map(|ending| without_ending(name, ending))
}

pub(crate) fn zip_stem(name: &str) -> Option<&str> {
    without_ending(name, ".zip")
}

pub(crate) fn is_manifest(name: &str) -> bool {
    ["pack.txt", "pack.txt.txt"].iter().any(|it| it.eq_ignore_ascii_case(last_part(name)))
}

fn without_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(stem)
}

pub(crate) fn last_part(name: &str) -> &str {
    &name[folder_of(name).len()..]
}

/// With its last `/`, or empty.
pub(super) fn folder_of(name: &str) -> &str {
    name.rfind('/').map_or("", |slash| &name[..=slash])
}

/// The deepest folder that holds them all, as `folder_of` writes it.
pub(super) fn common_folder<'a>(names: impl Iterator<Item = &'a str>) -> &'a str {
    let common = names.map(folder_of).reduce(|a, b| {
        let shared = a.split_inclusive('/').zip(b.split_inclusive('/'));
        &a[..shared.take_while(|(a, b)| a == b).map(|(part, _)| part.len()).sum()]
    });
    common.unwrap_or_default()
}

/// A key that sorts names as people do: 2 before 10, in any letter case, and `a` before `a-2`.
#[derive(PartialEq, Eq)]
pub(crate) struct NaturalOrder {
    /// In lower case, and with no ending.
    stem: String,
    name: String,
}

impl NaturalOrder {
    pub fn of(name: &str) -> Self {
        let stem = level_stem(name).or(zip_stem(name)).unwrap_or(name);
        Self { stem: stem.to_lowercase(), name: name.to_owned() }
    }
}

impl Ord for NaturalOrder {
    fn cmp(&self, other: &Self) -> Ordering {
        let (ours, theirs) = (self.stem.split('/'), other.stem.split('/'));
        let mut parts = ours.zip(theirs).map(|(a, b)| alphanumeric_sort::compare_str(a, b));
        let depth = |key: &Self| key.stem.matches('/').count();
        parts
            .find(|order| order.is_ne())
            .unwrap_or_else(|| (depth(self), &self.name).cmp(&(depth(other), &other.name)))
    }
}

impl PartialOrd for NaturalOrder {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_as_people_count() {
        let sorted = [
            "#1 first.level",
            "1/9.level",
            "1/10.level",
            "1-b/1.level",
            "2.LEVEL",
            "10.level.txt",
            "99999999999999999999999.level",
            "arena.level",
            "Arena 2.zip",
            "arena 10",
            "Zoo.level",
        ];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| NaturalOrder::of(name));
        assert_eq!(names, sorted);
    }

    #[test]
    fn litter_is_known_at_any_depth_and_a_level_may_start_with_a_hash() {
        for name in ["__MACOSX/a.level", "a/._b.level", ".DS_Store", "a/thumbs.db", "#a.level#"] {
            assert!(is_litter(name), "{name}");
        }
        assert!(!is_litter("#1 first.level"));
    }

    #[test]
    fn a_common_folder_is_made_of_whole_parts() {
        assert_eq!(common_folder(["a/bc/1", "a/bd/2"].into_iter()), "a/");
        assert_eq!(common_folder(["a/1", "2"].into_iter()), "");
    }
}
