//! Damaged packs and levels, made from a seed. None may panic or take long, and nothing that is
//! shown of one may hold a control character.

use std::panic::catch_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::geom::{Rng, seeded_rng};
use crate::level::{Report, STARTER, builtin, is_printable};
use crate::pack::{MAX_LEVELS, names};

/// One case takes milliseconds, but may share its core with much else.
const LONGEST_CASE: Duration = Duration::from_secs(60);

const MANIFEST: &str = "// Mine\npack {\n name \"Añil \\\"戦\\\"\"\n author “Me”\n \
                        about \"Two levels\"\n cover \"cover.png\"\n shop yes\n}\n";
const MISSION: &str = include_str!("../../../tests/fixtures/packs/mission.level");
const SPLINTERS: [&str; 24] = [
    "{",
    "}",
    "\"",
    "“",
    "\\",
    "\n",
    "\r",
    "//",
    "/*",
    "|",
    "*",
    "=",
    "\x1b[2J",
    "\u{202e}",
    "\u{feff}",
    "戦",
    "99999999999",
    "-1",
    "pack {",
    "level {",
    "map {",
    "tank{",
    "shop",
    "name",
];
const NAME_PARTS: [&str; 18] = [
    "1", "02", "10", "0", "a", "É", "戦", " ", "-", "#", ".", "..", "/", "\\", "\x1b", "__MACOSX",
    "pack.txt", ".level",
];

fn mutated(rng: &mut Rng, original: &[u8]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..*[0, 1, 1, 2, 4, 12].choose(rng).unwrap() {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..24));
        let (end, new) = match rng.random_range(0..8) {
            0 => (end, Vec::new()),
            1 => (end, bytes[start..end].repeat(rng.random_range(2..40))),
            2 => (bytes.len().min(start + 1), vec![rng.random()]),
            3 => (bytes.len().min(start + 4), vec![*[0, 0xFF].choose(rng).unwrap(); 4]),
            4 => {
                let from = rng.random_range(0..original.len());
                (start, original[from..original.len().min(from + 60)].to_vec())
            }
            _ => (start, SPLINTERS.choose(rng).unwrap().as_bytes().to_vec()),
        };
        bytes.splice(start..end, new);
    }
    bytes
}

fn random_zip(rng: &mut Rng) -> Vec<u8> {
    let sources = Vec::from_iter(
        builtin::ids().filter_map(builtin::source).chain([STARTER]).chain([MISSION; 20]),
    );
    let cover =
        picture(rng.random_range(1..40), rng.random_range(1..9), ColorType::Rgb, &[1, 2, 3]);
    let mut files = std::collections::BTreeMap::from([
        ("pack.txt".to_owned(), mutated(rng, MANIFEST.as_bytes())),
        ("cover.png".to_owned(), mutated(rng, &cover)),
    ]);
    // Sorting finds fault with an order only in a long list.
    for count in 0..*[1, 2, 2, 40].choose(rng).unwrap() {
        let parts = (0..rng.random_range(1..6)).map(|_| *NAME_PARTS.choose(rng).unwrap());
        let name = String::from_iter(parts) + ".level";
        let text = if count < 2 { sources.choose(rng).unwrap() } else { "" };
        files.insert(name, if count < 2 { mutated(rng, text.as_bytes()) } else { Vec::new() });
    }
    let mut zip = zipped(&Vec::from_iter(files));
    match rng.random_range(0..4) {
        0 => zip = mutated(rng, &zip),
        // Chance alone would seldom hit a header's sizes, offsets and flags.
        1 => {
            let at = central_headers(&zip).choose(rng).unwrap() + rng.random_range(4..46);
            zip[at] = rng.random();
        }
        _ => {}
    }
    zip
}

fn assert_is_text(text: &str) {
    assert!(text.chars().all(|it| it == '\n' || is_printable(it)), "{text:?}");
}

fn assert_reports_soundly(report: &Report) {
    assert_is_text(&report.render(false));
    report.diagnostics().iter().for_each(|found| assert_is_text(&report.excerpt(found).0));
}

/// Whether the pack opened.
fn try_case(seed: u64) -> bool {
    let Ok(pack) = Contents::unzip("p", &random_zip(&mut seeded_rng(seed))) else { return false };
    assert!((1..=MAX_LEVELS).contains(&pack.levels.len()));
    assert!(pack.levels.is_sorted_by_key(|file| names::NaturalOrder::of(&file.name)));
    let texts = [&pack.manifest.name, &pack.manifest.author, &pack.manifest.about];
    texts.into_iter().flatten().for_each(|text| assert_is_text(text));
    if let Some(cover) = &pack.cover {
        assert_eq!(cover.pixels.len(), 4 * usize::from(cover.width) * usize::from(cover.height));
    }
    pack.reports.iter().for_each(|(_, report)| assert_reports_soundly(report));
    for file in &pack.levels {
        assert!(!names::is_litter(&file.name));
        let report = file.parse_level(&file.name);
        assert_eq!(report.level().is_some(), report.error_count() == 0);
        assert_reports_soundly(&report);
    }
    true
}

/// Tries each seed on another thread, so that a hang is a failure too. Gives how many packs were
/// refused, and how many opened.
fn fuzz(seeds: impl Iterator<Item = u64>) -> [u32; 2] {
    let mut counts = [0; 2];
    for seed in seeds {
        let (sender, outcome) = mpsc::channel();
        std::thread::spawn(move || catch_unwind(|| try_case(seed)).map(|it| sender.send(it)));
        match outcome.recv_timeout(LONGEST_CASE) {
            Ok(opened) => counts[usize::from(opened)] += 1,
            Err(RecvTimeoutError::Timeout) => panic!("seed {seed} hangs"),
            Err(RecvTimeoutError::Disconnected) => panic!("seed {seed} panics"),
        }
    }
    counts
}

#[test]
fn no_damage_makes_the_reader_panic_or_lets_a_control_character_through() {
    let [refused, opened] = fuzz(0..400);
    assert!(refused > 20 && opened > 200, "{refused} were refused, and {opened} opened");
}

#[test]
#[ignore = "runs for SPLATANK_FUZZ_SECONDS, or else a minute, from SPLATANK_FUZZ_SEED on"]
fn soak_no_damage_makes_the_reader_or_the_parser_panic_or_hang() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().expect(name));
    let end = Instant::now() + Duration::from_secs(number("SPLATANK_FUZZ_SECONDS", 60));
    let seeds = number("SPLATANK_FUZZ_SEED", 0)..;
    let [refused, opened] = fuzz(seeds.take_while(|_| Instant::now() < end));
    println!("{refused} packs were refused, and {opened} opened");
    assert!(opened > 0);
}
