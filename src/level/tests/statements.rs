//! Each statement knows its bytes in the file as saved, so that a tool can edit by splicing.

use std::ops::Range;

use nom::Offset;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::{EnumIter, IntoEnumIterator};

use crate::level::diagnostics::Problems;
use crate::level::syntax::{self, Statement};
use crate::text::decode;

/// One of each form, with characters of one to four bytes.
const STATEMENTS: &[&str] = &[
    "// é 戦 🎨 \" }",
    "//",
    "name \"Añil 戦車 🎨 // }\"",
    "hint “so”",
    "goal paint 60 %",
    "par\n  90",
    "kind élite : heavy { // é\n health 300, speed 1 }",
    "map {\n  P.0 // 戦\n\n  ..X\n}",
    "tank{élite 0}",
    "3 * // 🎨\n tank { 0, 1 }",
    "|",
    "step { }",
];
const GAPS: &[&str] = &["\n", " \n\t", "\n\n\u{3000}", "\n\u{A0}\u{FEFF}"];

#[derive(Clone, Copy, Debug, EnumIter)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// A way to save a file.
#[derive(Clone, Copy, Debug)]
struct Format {
    encoding: Encoding,
    mark: &'static str,
    /// Used in turn, since a file may mix them.
    line_ends: &'static [&'static str],
}

impl Format {
    fn all() -> impl Iterator<Item = Self> {
        const LINE_ENDS: [&[&str]; 4] = [&["\n"], &["\r\n"], &["\r"], &["\r\n", "\n"]];
        let marked = |encoding| ["", "\u{FEFF}"].map(|mark| (encoding, mark));
        Encoding::iter().flat_map(marked).flat_map(|(encoding, mark)| {
            LINE_ENDS.map(|line_ends| Self { encoding, mark, line_ends })
        })
    }

    fn encode(self, text: &str) -> Vec<u8> {
        let lines = text.split_inclusive('\n').zip(self.line_ends.iter().cycle());
        let text = String::from_iter(lines.map(|(line, end)| line.replace('\n', end)));
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    /// The text of a piece from the middle of a file.
    fn decode(self, piece: &[u8]) -> String {
        decode(&[&self.encode("\u{FEFF}"), piece].concat()).unwrap().text
    }
}

/// The range of each statement of a file, those inside a step included.
fn ranges(file: &[u8]) -> Vec<Range<usize>> {
    let decoded = decode(file).unwrap();
    let mut problems = Problems::new(&decoded.text);
    let tree = syntax::parse(&decoded.text, &mut problems);
    assert_eq!(problems.finish().diagnostics, []);
    let range = |statement: &Statement| {
        let start = decoded.text.offset(statement.span);
        decoded.offsets.in_file(start..start + statement.span.len())
    };
    tree.statements.iter().flat_map(Statement::walk).map(range).collect()
}

fn statements(file: &[u8], format: Format) -> Vec<String> {
    ranges(file).into_iter().map(|range| format.decode(&file[range])).collect()
}

#[test]
fn comments_are_listed_wherever_they_stand_between_statements() {
    let step = "step { // c\n tank{0 0} // d\n }";
    let file = format!("// a\nlevel // b\n{{ {step} // e\n}} // f");
    let listed = Vec::from_iter(ranges(file.as_bytes()).into_iter().map(|range| &file[range]));
    assert_eq!(listed, ["// a", "// b", step, "// c", "tank{0 0}", "// d", "// e", "// f"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_range_holds_its_statement_and_a_splice_changes_nothing_else(
        written in vec((select(STATEMENTS), select(GAPS)), 1..12),
        edited: Index,
        new in select(STATEMENTS),
    ) {
        let text = |parts: &[(&str, &str)]| {
            let body = String::from_iter(parts.iter().flat_map(|&(part, gap)| [part, gap]));
            format!("level {{ {body}}}")
        };
        let parts = |written: &[(&'static str, &str)]| Vec::from_iter(written.iter().map(|it| it.0));
        let edited = edited.index(written.len());
        let mut rewritten = written.clone();
        rewritten[edited].0 = new;

        for format in Format::all() {
            let save = |written| format.encode(&(format.mark.to_owned() + &text(written)));
            let file = save(&written);
            prop_assert_eq!(statements(&file, format), parts(&written), "{:?}", format);

            let mut spliced = file.clone();
            spliced.splice(ranges(&file)[edited].clone(), format.encode(new));
            prop_assert_eq!(statements(&spliced, format), parts(&rewritten), "{:?}", format);
            prop_assert_eq!(&decode(&spliced).unwrap().text, &text(&rewritten));
            // With mixed line ends, saving afresh would deal them out differently.
            if format.line_ends.len() == 1 {
                prop_assert_eq!(spliced, save(&rewritten), "{:?}", format);
            }
        }
    }
}
