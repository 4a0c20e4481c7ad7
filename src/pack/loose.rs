//! A file that is in no pack, and may be a level under any name.

use std::path::Path;

use super::names;
use crate::level::{Level, Report, printable};
use crate::platform::files;

/// How the names of documents start, whose text may well quote a level.
const DOCUMENTS: [&str; 5] = ["readme", "read me", "license", "licence", "changelog"];

pub(crate) fn shown_name(path: &Path) -> String {
    printable(&files::name(path))
}

pub(crate) fn read_loose_level(path: &Path) -> Report {
    let name = shown_name(path);
    match files::read_level(path) {
        Ok(bytes) => Level::parse(&name, bytes),
        Err(error) => Report::unreadable(&name, format!("cannot read it: {}", error.kind())),
    }
}

/// Whether it is a level, or a broken one, and not a note or a picture that lies among levels.
pub(crate) fn is_meant_as_level(path: &Path, report: &Report) -> bool {
    let name = files::name(path).to_lowercase();
    let is_document =
        name.ends_with(".md") || DOCUMENTS.iter().any(|start| name.starts_with(start));
    let text = report.text().replace(char::is_whitespace, "").to_lowercase();
    let has_blocks = ["level{", "tank{", "map{"].iter().any(|block| text.contains(block));
    report.level().is_some() || names::is_level(&name) || (has_blocks && !is_document)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_level_is_told_from_a_note_by_its_name_or_its_text() {
        for (name, text, is_level) in [
            ("readme", "level {}", true),
            ("a.LEVEL", "", true),
            ("a.txt", "Level {\n tnak }", true),
            ("a.txt", "Ideas for a level", false),
            ("README.txt", "Start with level { }", false),
            ("a.png", "\u{89}PNG\0\0", false),
        ] {
            let report = Level::parse(name, text);
            assert_eq!(is_meant_as_level(Path::new(name), &report), is_level, "{name}: {text}");
        }
    }
}
