//! What a pack says of itself in its `pack.txt`.

use super::diagnostics::Problems;
use super::syntax::manifest::{Key, Line, parse};
use super::{Report, printable};

/// In characters. A longer text is cut, since the screens have no room for it and saves hold some.
const LONGEST_NAME: usize = 80;
const LONGEST_ABOUT: usize = 400;
const COVER_HELP: &str = "until then, the first level's map stands in for the cover";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    pub about: Option<String>,
    /// The name of a picture in the pack.
    pub cover: Option<String>,
    pub shop: bool,
}

impl Manifest {
    /// The settings that are sound, whatever else is wrong, and a report that holds no level.
    ///
    /// `load_cover` gets the cover's name, and gives a sentence if it cannot be used.
    pub fn parse(
        file_name: &str,
        bytes: &[u8],
        load_cover: impl FnMut(&str) -> Result<(), String>,
    ) -> (Self, Report) {
        let mut manifest = Self::default();
        let report =
            Report::read(file_name, bytes, "it needs only a few lines", |text, problems| {
                manifest = Self::read(text, load_cover, problems);
                None
            });
        (manifest, report)
    }

    fn read(
        text: &str,
        mut load_cover: impl FnMut(&str) -> Result<(), String>,
        problems: &mut Problems,
    ) -> Self {
        let mut manifest = Self::default();
        let mut taken: Vec<Line> = Vec::new();
        for line in parse(text, problems) {
            if let Some(first) = taken.iter().find(|first| first.key == line.key) {
                let key: &str = line.key.into();
                problems.repeated(format_args!("`{key}`"), first.key_span, line.key_span);
                continue;
            }
            match line.key {
                Key::Name => manifest.name = shown(&line, LONGEST_NAME, problems),
                Key::Author => manifest.author = shown(&line, LONGEST_NAME, problems),
                Key::About => manifest.about = shown(&line, LONGEST_ABOUT, problems),
                Key::Shop => manifest.shop = line.value == "yes",
                Key::Cover => {
                    if let Err(sentence) = load_cover(&line.value) {
                        problems.warning(line.value_span, sentence).help(COVER_HELP);
                    }
                    manifest.cover = Some(line.value.clone());
                }
            }
            taken.push(line);
        }
        manifest
    }

    /// The warning for a cover that cannot be used, when no line of a `pack.txt` names it.
    pub fn cover_warning(file_name: &str, sentence: &str) -> Report {
        let nothing = "";
        let mut problems = Problems::new(nothing);
        problems.warning(nothing, sentence).help(COVER_HELP);
        Report::bare(file_name, problems.finish())
    }
}

/// The text as the screens show it, or `None` if it is blank.
fn shown(line: &Line, longest: usize, problems: &mut Problems) -> Option<String> {
    let text = line.value.trim();
    if text.chars().nth(longest).is_some() {
        problems
            .warning(line.value_span, format_args!("this text is cut after {longest} characters"))
            .help("shorten it");
    }
    (!text.is_empty()).then(|| printable(&String::from_iter(text.chars().take(longest))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: impl AsRef<[u8]>) -> (Manifest, Report) {
        Manifest::parse("pack.txt", bytes.as_ref(), |_| Ok(()))
    }

    #[test]
    fn every_setting_is_read_however_the_file_was_saved() {
        let text = "// Mine\r\nPack {\r\n Name “Añil \\\"2\\\"” author \"Me\"\r\n\
                    about \"<b>\" cover \"a.png\" SHOP Yes\r\n}";
        let [name, author, about, cover] =
            ["Añil \"2\"", "Me", "<b>", "a.png"].map(|text| Some(text.to_owned()));
        let expected = Manifest { name, author, about, cover, shop: true };
        let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for (manifest, report) in [read(text), read(utf16)] {
            assert_eq!((&manifest, report.render(false)), (&expected, String::new()));
        }
        assert_eq!(read("pack { name \" \" shop no }").0, Manifest::default());
    }

    #[test]
    fn one_mistake_gives_one_error_at_its_place() {
        for (text, column, message) in [
            ("", 1, "the file is empty"),
            ("My levels, by me.\nEnjoy!", 1, "expected `pack {`"),
            ("name \"A\" shop yes", 1, "expected `pack {`"),
            ("pakc { name \"A\" }", 1, "did you mean \"pack\"?"),
            ("pack \"A\" { }", 6, "expected `{` after `pack`"),
            ("pack { nmae \"A\" }", 8, "did you mean \"name\"?"),
            ("pack { title \"A\" }", 8, "unexpected \"title\""),
            ("pack { levels { a b } }", 8, "unexpected \"levels\""),
            ("pack { name = \"A\" }", 13, "unexpected \"=\""),
            ("pack { name My pack }", 13, "needs double quotes"),
            ("pack { cover a.png }", 14, "needs double quotes"),
            ("pack { name \"A }", 13, "no closing quote"),
            ("pack { name \"A\", shop yes }", 16, "unexpected \",\""),
            ("pack { name \"A\" name \"B\" }", 17, "`name` is given twice"),
            ("pack { shop true }", 13, "expected yes or no"),
            ("pack { shop \"yes\" }", 13, "expected yes or no"),
            ("pack { shop }", 12, "expected yes or no"),
            ("pack { name \"A\"", 6, "never closed"),
            ("pack { } shop yes", 10, "after the end of the pack"),
        ] {
            let report = read(text).1;
            let [error] = report.diagnostics() else { panic!("{}", report.render(false)) };
            assert!(error.message.contains(message), "{text}: {}", error.message);
            assert_eq!(error.column, column, "{text}");
        }
    }

    #[test]
    fn a_mistake_costs_only_its_own_setting() {
        let (manifest, report) = read("pack {\n auther \"Me\" name \"A\"\n shop yes\n}");
        assert_eq!((manifest.name.as_deref(), manifest.shop), (Some("A"), true));
        assert_eq!(report.error_count(), 1);
    }

    #[test]
    fn a_name_is_cut_to_size_and_cannot_reorder_its_line() {
        let (manifest, report) = read(format!("pack {{ name \"\u{202e}{}\" }}", "a".repeat(999)));
        assert_eq!(manifest.name, Some(format!("\u{fffd}{}", "a".repeat(LONGEST_NAME - 1))));
        assert_eq!((report.error_count(), report.warning_count()), (0, 1));
    }
}
