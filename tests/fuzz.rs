//! Missions that are cut, spliced and scrambled at random must get a report, and play if sound.
//!
//! `SPLATANK_FUZZ_SECONDS` sets the length of the soak.

use std::fs;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use splatank::{Command, Level, Vec2, World};

const PIECES: [&str; 24] = [
    "{",
    "}",
    "=",
    "\n",
    "\"",
    "%",
    "*",
    ":",
    "|",
    "//",
    "0",
    "1",
    "-1",
    "256",
    "99999999999",
    "0.001",
    "1:30",
    "戦",
    "\u{301}",
    "\x1b",
    "P",
    "X",
    "any",
    " ",
];

/// Each sample, as its words and the white space between them.
fn samples() -> Vec<Vec<String>> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/missions"));
    let mut texts =
        Vec::from_iter(folder.unwrap().map(|it| fs::read_to_string(it.unwrap().path()).unwrap()));
    texts.sort();
    texts
        .iter()
        .map(|text| text.split_inclusive([' ', '\n']).map(str::to_owned).collect())
        .collect()
}

fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> &'a T {
    &items[rng.random_range(0..items.len())]
}

fn mutant(samples: &[Vec<String>], rng: &mut Rng) -> String {
    let mut words = pick(samples, rng).clone();
    for _ in 0..rng.random_range(1..5) {
        let (at, donor) = (rng.random_range(0..words.len()), pick(samples, rng));
        let from = rng.random_range(0..donor.len());
        let run = &donor[from..donor.len().min(from + rng.random_range(1..12))];
        match rng.random_range(0..6) {
            0 => words[at].clear(),
            1 => words[at] = format!("{} ", pick(&PIECES, rng)),
            2 => words[at] = run[0].clone(),
            3 => words.insert(at, run.concat()),
            4 => words[at] = words[at].repeat(rng.random_range(2..300)),
            _ => {
                // One character of a word or a row becomes another of the same file.
                let letters = Vec::from_iter(words.concat().chars());
                let place = rng.random_range(0..=words[at].chars().count());
                let swap = |(index, old)| if index == place { *pick(&letters, rng) } else { old };
                words[at] = words[at].chars().enumerate().map(swap).collect();
            }
        }
    }
    words.concat()
}

/// Tells whether the mutant was sound.
fn try_one(samples: &[Vec<String>], seed: u64) -> bool {
    let rng = &mut Rng::seed_from_u64(seed);
    let text = mutant(samples, rng);
    let outcome = std::panic::catch_unwind(|| {
        let report = Level::parse("mutant", &text);
        assert!(report.render(false).chars().all(|it| it == '\n' || !it.is_control()));
        let Some(level) = report.level() else { return false };
        let (mut world, mut command) = (World::new(level, seed), Command::default());
        for tick in 0..90u8 {
            (command.drive, command.fire) =
                (Vec2 { x: 1.0, y: (seed % 3) as f32 - 1.0 }, tick % 2 == 0);
            world.step(&[command]);
        }
        true
    });
    outcome.unwrap_or_else(|_| panic!("seed {seed} panics:\n{text}"))
}

#[test]
fn no_mutant_of_a_mission_panics() {
    let samples = samples();
    let sound = (0..1_500).filter(|&seed| try_one(&samples, seed)).count();
    assert!((50..1_450).contains(&sound), "{sound} were sound");
}

#[test]
#[ignore = "a soak: it takes minutes"]
fn soak_no_mutant_of_a_mission_panics_or_hangs() {
    let seconds = std::env::var("SPLATANK_FUZZ_SECONDS").map_or(60, |it| it.parse().unwrap());
    let (samples, began) = (samples(), Instant::now());
    let (mut tried, mut slowest) = (0, (Duration::ZERO, 0));
    while began.elapsed() < Duration::from_secs(seconds) {
        let start = Instant::now();
        try_one(&samples, 1_500 + tried);
        slowest = slowest.max((start.elapsed(), 1_500 + tried));
        tried += 1;
    }
    println!("{tried} mutants; the slowest took {:?}, with seed {}", slowest.0, slowest.1);
    assert!(tried > 0);
}
