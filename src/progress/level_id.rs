//! The id under which a custom level's record is kept.

use xxhash_rust::xxh3::xxh3_64;

use crate::profile::Progress;

/// A hash of what the level says, so that its record follows it to any file name and no other
/// level can inherit it. Saves hold these ids, so the recipe never changes.
pub(crate) fn custom_level_id(text: &str) -> String {
    format!("custom-{:016x}", text_hash(text))
}

pub(super) fn text_hash(text: &str) -> u64 {
    let lines = text.lines().map(|line| Vec::from_iter(without_comment(line).split_whitespace()));
    let lines = lines.map(|words| words.join(" ")).filter(|line| changes_the_game(line));
    xxh3_64(Vec::from_iter(lines).join("\n").as_bytes())
}

fn without_comment(line: &str) -> &str {
    let mut in_quotes = false;
    let start = line.char_indices().find(|&(index, letter)| {
        in_quotes ^= letter == '"';
        !in_quotes && line[index..].starts_with("//")
    });
    start.map_or(line, |(index, _)| &line[..index])
}

fn changes_the_game(line: &str) -> bool {
    match Vec::from_iter(line.split('"'))[..] {
        [keyword, _, ""] => !["hint", "author"].contains(&keyword.trim()),
        _ => !line.is_empty(),
    }
}

fn old_id(file_name: &str) -> String {
    format!("custom/{file_name}")
}

/// Whether `migrate_named_records` has work to do for this file.
pub(crate) fn has_named_record(progress: &Progress, file_name: &str) -> bool {
    progress.record(&old_id(file_name)).won
}

/// Version 0.1 kept a custom level's record under its file's name. This hands each such record
/// to the levels that have that name now. `levels` are pairs of a file's name and its level's id.
pub(crate) fn migrate_named_records(progress: &mut Progress, levels: &[(String, &str)]) {
    for (name, id) in levels {
        let record = progress.record(&old_id(name));
        progress.merge_record(id, record);
    }
    levels.iter().for_each(|(name, _)| progress.remove_record(&old_id(name)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::Medals;

    const LEVEL: &str = "level {\nname \"A // B\" par 30\nmap {\nP..X\n}\n}";

    #[test]
    fn the_id_of_a_level_never_changes() {
        assert_eq!(custom_level_id(LEVEL), "custom-fa09d0110a8b4b15");
    }

    #[test]
    fn comments_spacing_a_hint_and_an_author_leave_the_id_as_it_is() {
        let tidied = "// Mine\r\nlevel {\r\n  name  \"A // B\"  par 30 // tight\r\n\r\n\
                      hint \"Go east\"\n author \"Me\"\n  map {\n    P..X\n  }\n}\n";
        assert_eq!(custom_level_id(tidied), custom_level_id(LEVEL));
    }

    #[test]
    fn another_map_par_or_name_is_another_level() {
        for (old, new) in [("P..X", "P.X."), ("30", "31"), ("// B", "// C")] {
            assert_ne!(custom_level_id(&LEVEL.replace(old, new)), custom_level_id(LEVEL), "{new}");
        }
    }

    #[test]
    fn a_record_under_a_file_name_moves_to_its_level_and_to_no_later_one() {
        let mut progress = Progress::default();
        for id in ["custom/a.level", "custom/away.level"] {
            progress.record_win(id, 12.0, Medals { time: true, ..Medals::default() }, 0);
        }
        let record = progress.record("custom/a.level");
        migrate_named_records(&mut progress, &[("a.level".into(), "first")]);
        migrate_named_records(&mut progress, &[("a.level".into(), "second")]);
        assert_eq!(progress.record("first"), record);
        assert!(!progress.record("second").won);
        assert_eq!(progress.record("custom/away.level"), record);
    }
}
