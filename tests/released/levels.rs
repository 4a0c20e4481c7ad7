//! The released level files, copied unchanged to `tests/fixtures/released`. `contents.txt` there
//! holds what the released checker read in each.

use std::fs;
use std::path::Path;

use splatank::{Level, WaveTank};

use crate::commands::run;

const CONTENTS: &str = include_str!("../fixtures/released/contents.txt");

/// As a line of `contents.txt` has it.
fn contents(level: &Level) -> String {
    let repeat = |tanks: &[WaveTank]| match (tanks.len(), tanks[0]) {
        (1, tank) => format!("{} {}", tank.kind, tank.spawn),
        (count, tank) => format!("{count} * {} {}", tank.kind, tank.spawn),
    };
    let wave =
        |tanks: Vec<WaveTank>| Vec::from_iter(tanks.chunk_by(PartialEq::eq).map(repeat)).join(", ");
    let waves = Vec::from_iter(level.waves().map(wave)).join(" | ");
    format!("\"{}\", {} x {}: {waves}", level.name(), level.width(), level.height())
}

fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    CONTENTS.lines().map(|line| line.split_once(": ").unwrap())
}

#[test]
fn each_file_opens_with_its_name_size_and_waves() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released");
    for (file, expected) in files() {
        let report = Level::parse(file, fs::read(folder.join(file)).unwrap());
        let level = report.level().unwrap_or_else(|| panic!("{}", report.render(false)));
        assert_eq!(contents(level), expected, "{file}");
    }
    assert_eq!(files().count(), 26);
}

/// The built-in level may have been redrawn since, so only its name is held.
#[test]
fn each_id_opens_its_level() {
    let id = |file: &'static str| file.strip_prefix("levels/")?.strip_suffix(".level");
    let (ids, contents): (Vec<_>, Vec<_>) =
        files().filter_map(|(file, contents)| Some((id(file)?, contents))).unzip();
    let ran = run(&format!("check --json {}", ids.join(" ")));
    assert_eq!((ran.status, ran.objects().len()), (0, 24), "{}", ran.errors);
    for (object, contents) in ran.objects().iter().zip(contents) {
        assert!(contents.starts_with(&object["name"].to_string()), "{object}");
    }
}

#[test]
fn kinds_keep_their_numbers() {
    let names = "grunt scout heavy sniper painter miner mortar ghost rammer scrubber shield medic \
                 roller prism furnace";
    for (number, name) in names.split(' ').enumerate() {
        let report = Level::parse("a", format!("level {{ tank{{{number} 0}} tank{{{name} 9}} }}"));
        assert_eq!(
            contents(report.level().unwrap()).split_once(": ").unwrap().1,
            format!("{name} 0, {name} 9")
        );
    }
}

#[test]
fn every_released_word_is_still_understood() {
    let weapons = "cannon twin rifle spread nova rockets rocket laser trident mortar barrage mines \
                   mine paint none";
    let moves = "advance flank retreat charge prowl repaint scrub escort hold";
    let properties = [
        ("health", "1 10000"),
        ("speed", "0 8"),
        ("turret", "10 1080"),
        ("weapon", weapons),
        ("reload", "0.1 30"),
        ("damage", "0 10"),
        ("range", "1 30"),
        ("coins", "0 100"),
        ("moves", moves),
        ("aims", "direct lead bank"),
    ];
    let switches = ["dodge", "cloak", "shield", "repair", "scrub"].map(|name| (name, "yes no"));
    let mut bodies = Vec::new();
    for (name, values) in properties.into_iter().chain(switches) {
        let kind = |value| format!("kind a : 0 {{ {name} {value} }} step {{ tank{{a, 0}} }}");
        bodies.extend(values.split(' ').map(kind));
    }
    bodies.extend(
        [
            "theme yard goal clear par 1 interval 0 name \"a\" hint \"b\" author \"c\"",
            "theme harbour goal reach par 86400 interval 3600",
            "theme foundry goal paint 100%",
            "map { PX.%=&gcbk$+GCBK~?# }",
        ]
        .map(String::from),
    );
    for body in bodies {
        let report = Level::parse("a", format!("level {{ {body} }}"));
        assert!(report.level().is_some(), "{}", report.render(false));
    }
}
