//! The forms that a level file may take, through the public API.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use splatank::{Level, Report, Severity};

const EVERYTHING: &str = include_str!("fixtures/levels/everything.level");
const KINDS: [&str; 15] = [
    "grunt", "scout", "heavy", "sniper", "painter", "miner", "mortar", "ghost", "rammer",
    "scrubber", "shield", "medic", "roller", "prism", "furnace",
];

fn parse(bytes: impl AsRef<[u8]>) -> Report {
    Level::parse("test.level", bytes)
}

#[track_caller]
fn level(bytes: impl AsRef<[u8]>) -> Level {
    let report = parse(bytes);
    report.level().unwrap_or_else(|| panic!("{}", report.render(false))).clone()
}

fn in_level(body: &str) -> String {
    format!("level {{\n  {body}\n}}\n")
}

/// The waves in short: `grunt0 scout1|heavy0`.
#[track_caller]
fn waves(text: &str) -> String {
    let level = level(text);
    let waves = level.waves().map(|wave| {
        wave.iter().map(|tank| format!("{}{}", tank.kind, tank.spawn)).collect::<Vec<_>>().join(" ")
    });
    waves.collect::<Vec<_>>().join("|")
}

mod wave_forms {
    use super::*;

    #[test]
    fn a_full_level_has_its_name_size_and_waves() {
        let level = level(EVERYTHING);
        assert_eq!((level.name(), level.width(), level.height()), ("Añil 戦車", 20, 6));
        assert_eq!(
            waves(EVERYTHING),
            "grunt0|grunt0 scout1|grunt1 grunt1 grunt1|brute0 medic1 medic1"
        );
        assert_eq!(parse(EVERYTHING).render(false), "");
    }

    #[test]
    fn waves_alone_play_on_the_built_in_arena() {
        let text = "level { tank{0 0} | tank{0 1} tank{0 2} }";
        assert_eq!(waves(text), "grunt0|grunt1 grunt2");
        assert_eq!(parse(text).diagnostics(), []);
    }

    #[test]
    fn bars_and_steps_mix_and_empty_waves_vanish() {
        let text = "level{|tank{0 0}step{tank{1 1}}tank{2 2}||step{}|2*tank{3 3}|}";
        assert_eq!(waves(text), "grunt0|scout1|heavy2|sniper3 sniper3");
        assert_eq!(level("level { | step { } }").waves().len(), 0);
    }

    #[test]
    fn kinds_go_by_number_or_name() {
        for (number, name) in KINDS.iter().enumerate() {
            let text = format!("level {{ tank{{{number} 9}} tank{{{name} 0}} }}");
            assert_eq!(waves(&text), format!("{name}9 {name}0"));
        }
    }

    #[test]
    fn a_kind_may_have_any_name() {
        let text = "level { kind par : 0 {} kind Élite-2 : 1 {} tank{par 1} tank{ÉLITE-2 0} }";
        assert_eq!(waves(text), "par1 élite-20");
    }

    #[test]
    fn a_comment_may_stand_anywhere() {
        let text =
            "level { goal paint 5 kind a : 0 { health 5 } map { P..0X } 2 * tank { a , 0 } }";
        assert_eq!(
            level(format!("// }}\n{} // end", text.replace(' ', "// \" { |\n"))),
            level(text)
        );
    }
}

mod saved_forms {
    use super::*;

    pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    /// Applies `change` to all that is not in quotes.
    fn outside_texts(change: impl Fn(&str) -> String) -> String {
        let line = |line: &str| match line.split_once('"') {
            Some((code, text)) => format!("{}\"{text}", change(code)),
            None => change(line),
        };
        EVERYTHING.split_inclusive('\n').map(line).collect()
    }

    #[test]
    fn each_gives_the_same_level() {
        let marked = format!("\u{FEFF}{EVERYTHING}");
        let texts = [
            EVERYTHING.replace('\n', "\r\n"),
            EVERYTHING.replace('\n', "\r"),
            EVERYTHING.replace('\n', " \t\n\n"),
            EVERYTHING.trim_end().to_owned(),
            EVERYTHING.replace(' ', "\t"),
            EVERYTHING.replace(' ', "\u{A0}"),
            EVERYTHING.replace(" \"", " “").replace("\"\n", "”\n"),
            EVERYTHING.replace(" 0}", ", 0}").replace(" 1}", ",1}"),
            outside_texts(|code| code.replace(' ', "\u{3000}")),
            outside_texts(str::to_uppercase),
            outside_texts(str::to_lowercase),
        ];
        let encodings = [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(EVERYTHING, u16::to_le_bytes),
            marked.into_bytes(),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain(encodings) {
            assert_ne!(bytes, EVERYTHING.as_bytes());
            assert_eq!(level(&bytes), level(EVERYTHING), "{}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn quotes_of_every_shape_hold_a_text() {
        let name = |quoted: &str| level(in_level(&format!("name {quoted}"))).name().to_owned();
        for quoted in ["“it’s”", "„it’s“", "”it’s”", "“it’s\"", "\"it’s”", "‘it’s’", "«it’s»"]
        {
            assert_eq!(name(quoted), "it’s");
        }
        assert_eq!(name("\"a “b” c\""), "a “b” c");
        assert_eq!(name("“a “b” c”"), "a “b” c");
    }

    #[test]
    fn bytes_that_are_not_utf8_are_located() {
        let report = parse(b"level {\r\n  name \"\xC3\xA9t\xE9\"\r\n}");
        let [error] = report.diagnostics() else { panic!("{}", report.render(false)) };
        assert_eq!((error.line, error.column), (2, 11));
        assert!(error.message.contains("not UTF-8") && error.message.contains("0xE9"));
    }

    #[test]
    fn other_contents_are_named() {
        let cases: [(&[u8], &str); 6] = [
            (b"", "empty"),
            (b"\xEF\xBB\xBF \n// nothing\n", "empty"),
            (b"PK\x03\x04\0\0\xFF", "binary"),
            (b"\xFF\xFE\0\0l\0\0\0", "UTF-32"),
            (b"\xFF\xFEl\0e", "UTF-16"),
            (b"\xFF\xFEl\0\0\xD8e\0", "UTF-16"),
        ];
        for (bytes, words) in cases {
            assert!(parse(bytes).diagnostics()[0].message.contains(words), "{bytes:?}");
        }
    }
}

mod properties {
    use prop::collection::vec;
    use prop::sample::{Index, select};

    use super::*;

    /// A count, a kind and a spawn point for each tank of each wave.
    type Plan = Vec<Vec<(usize, usize, u8)>>;

    const PIECES: &[&str] = &[
        "level", "map", "tank", "step", "kind", "name", "goal", "paint", "par", "health", "roller",
        "{", "}", "|", "*", ":", ",", "\"", "“", "\\", "//", "\n", " ", "\t", "0", "12", "-", "P",
        "X", "#", "~", ".", "戦", "\u{301}", "\u{200B}", "\x1b",
    ];

    fn plans() -> impl Strategy<Value = Plan> {
        vec(vec((1..4usize, 0..KINDS.len(), 0..10u8), 1..4), 0..5)
    }

    /// Writes `plan` with `space` between all tokens, in a mix of the language's forms.
    fn write(name: &str, plan: &Plan, space: &str) -> String {
        let wave = |(index, tanks): (usize, &Vec<(usize, usize, u8)>)| {
            let tanks = tanks.iter().map(|&(count, kind, spawn)| match count {
                1 => format!("tank {{ {kind} {spawn} }} "),
                _ => format!("{count} * tank {{ {} , {spawn} }} ", KINDS[kind]),
            });
            let tanks: String = tanks.collect();
            if index % 3 == 1 { format!("step {{ {tanks}}} ") } else { format!("{tanks}| ") }
        };
        let waves: String = plan.iter().enumerate().map(wave).collect();
        let name = name.replace('\\', "\\\\").replace('"', "\\\"");
        format!("level{{name{space}\"{name}\"{}}}", waves.replace(' ', space))
    }

    fn assert_sane(text: &str) {
        let report = parse(text);
        let lines: Vec<&str> = text.split('\n').collect();
        for diagnostic in report.diagnostics() {
            assert!(
                (1..=lines[diagnostic.line - 1].chars().count() + 1).contains(&diagnostic.column)
            );
        }
        let has_error =
            report.diagnostics().iter().any(|diagnostic| diagnostic.severity == Severity::Error);
        assert_eq!(report.level().is_none(), has_error);
        assert!(
            report
                .render(false)
                .chars()
                .all(|character| character == '\n' || !character.is_control())
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn what_is_written_is_read_back(name in "[a-z][ -~“”é戦]{0,12}", plan in plans()) {
            let level = level(write(&name, &plan, " "));
            prop_assert_eq!(level.name(), name);
            prop_assert_eq!(level.waves().len(), plan.len());
            for (read, written) in level.waves().zip(&plan) {
                let written = written.iter().flat_map(|&(count, kind, spawn)| vec![(KINDS[kind], spawn); count]);
                prop_assert!(read.iter().map(|tank| (tank.kind, tank.spawn)).eq(written));
            }
        }

        #[test]
        fn the_way_of_saving_changes_nothing(
            plan in plans(),
            space in "([ \t\r\n\u{A0}\u{3000}]|//[ -~]{0,5}[\r\n]){1,3}",
            shouts: bool,
            encoding in 0..3u8,
        ) {
            let text = format!("\u{FEFF}{}", write("A", &plan, &space));
            let text = if shouts { text.to_uppercase() } else { text };
            let bytes = match encoding {
                0 => text.into_bytes(),
                1 => saved_forms::utf16(&text, u16::to_le_bytes),
                _ => saved_forms::utf16(&text, u16::to_be_bytes),
            };
            prop_assert_eq!(level(bytes), level(write("A", &plan, " ")));
        }

        #[test]
        fn any_bytes_get_an_error(bytes in vec(any::<u8>(), 0..200)) {
            prop_assert!(parse(bytes).render(false).starts_with("error"));
        }

        #[test]
        fn any_run_of_tokens_gets_a_sane_report(pieces in vec(select(PIECES), 0..40)) {
            assert_sane(&format!("level {{ {}", pieces.concat()));
        }

        #[test]
        fn any_edit_of_a_level_gets_a_sane_report(edits in vec((any::<Index>(), 0..4usize, select(PIECES)), 1..4)) {
            let mut text: Vec<char> = EVERYTHING.chars().collect();
            for (place, removed, piece) in edits {
                let start = place.index(text.len() - removed);
                text.splice(start..start + removed, piece.chars());
            }
            assert_sane(&String::from_iter(text));
        }
    }
}
