//! Missions made at random, many of them impossible, to test the checker against real play.

use rand::RngExt;

use crate::autopilot::tests::endurance::soundness::assert_sound;
use crate::autopilot::{Autopilot, stalls::StallWatch};
use crate::geom::{Rng, seeded_rng};
use crate::level::{Item, Level, Severity};
use crate::sim::{EventKind, Outcome, Setup, World};

const LEGEND: &str = "A = door a\nB = door b\nR = door a reversed\na = key a\no = button b\n\
    q = button a for 4\np = plate b\ns = socket a\nu = pump b\nT = teleport t\n> = belt east\n\
    : = grate\nv = area v\ne = area e\nt = tank target\nz = tank grunt asleep named chief\n\
    f = ally cart route e\nH = base home\nw = pickup bucket";
/// Every name that a goal or a trigger uses is drawn once, and the rest by chance.
const ALWAYS: &str = "PXAB0vez$";
const SOMETIMES: [&str; 16] =
    ["a", "o", "q", "p", "ss", "u", "TT", "R", ">>", "::", "t", "H", "w", "c", "b", "$"];
const GOALS: [&str; 8] =
    ["reach", "reach", "clear", "collect all", "destroy chief", "on a", "on b", "cover 30"];
const TRIGGERS: [&str; 7] = [
    "when enter v { open a }",
    "when enter e { open b }",
    "when on a { wait 1 open b }",
    "when off b { open a }",
    "when destroyed chief { open b tank{target 0} }",
    "when on b { close a }",
    "every 9 { tank{mite 0} }",
];
const ARSENALS: [&str; 4] = ["cannon paint", "cannon", "laser rockets", "paint bucket"];

fn pick<'a>(choices: &[&'a str], rng: &mut Rng) -> &'a str {
    choices[usize::from(rng.random_range(0..choices.len() as u8))]
}

/// Three rooms in a row, with a door, a gap or nothing in each wall between them.
fn mission(seed: u64) -> String {
    const WIDTH: usize = 14;
    let rng = &mut seeded_rng(seed);
    let is_wall = |index: usize| [4, 9].contains(&(index % WIDTH));
    let ground =
        |rng: &mut Rng| pick(&[".", ".", ".", ".", ".", ".", ".", ".", ".", "#", "~", "%"], rng);
    let mut tiles =
        Vec::from_iter((0..WIDTH * 5).map(|it| if is_wall(it) { "#" } else { ground(rng) }));
    for column in [4, 9] {
        tiles[WIDTH * usize::from(rng.random_range(0..5u8)) + column] =
            pick(&["A", "B", "A", "B", ".", "~", "#"], rng);
    }
    let escorts = rng.random_ratio(1, 6);
    let mut things = ALWAYS.to_owned() + if escorts { "f" } else { "" };
    things.extend(SOMETIMES.into_iter().filter(|_| rng.random_ratio(1, 3)));
    let mut free = Vec::from_iter((0..tiles.len()).filter(|&it| !is_wall(it)));
    for thing in things.split_inclusive(|_| true) {
        tiles[free.swap_remove(usize::from(rng.random_range(0..free.len() as u8)))] = thing;
    }
    let rows = Vec::from_iter(tiles.chunks(WIDTH).map(|row| row.concat())).join("\n");
    let triggers = String::from_iter(TRIGGERS.into_iter().filter(|_| rng.random_ratio(1, 4)));
    let (goal, weapons) =
        (if escorts { "escort cart" } else { pick(&GOALS, rng) }, pick(&ARSENALS, rng));
    format!(
        "level {{ legend {{\n{LEGEND}\n}} map {{\n{rows}\n}}\ngoal {goal} airlift no player {{ weapons {weapons} }}\n\
         kind target : grunt {{ speed 0 weapon none health 5 }} kind cart : heavy {{ health 5000 }}\n\
         {triggers} tank{{target 0}} }}"
    )
}

/// Whether the autopilot wins, and the names of the keys that it takes.
fn attempt(level: &Level, seed: u64) -> (bool, Vec<String>) {
    let mut world = World::with_setup(level, &Setup { invincible: true, ..Setup::standard(seed) });
    let (mut pilot, mut watch, mut keys) =
        (Autopilot::new(0, seed), StallWatch::new(level), Vec::new());
    while world.outcome().is_none() && !watch.has_stalled(world.battle()) {
        for event in world.step(&[pilot.command(world.battle())]) {
            if let EventKind::Collected { item: Item::Key(switch) } = event.kind {
                keys.push(level.mission[switch].clone());
            }
        }
        assert_sound(world.battle());
    }
    (world.outcome() == Some(Outcome::Won), keys)
}

fn assert_checker_agrees_with_play(seeds: std::ops::Range<u64>) {
    let (mut refused, mut accepted, mut won) = (0, 0, 0);
    for seed in seeds {
        let text = mission(seed);
        let report = Level::parse("generated", &text);
        let mut errors = report.diagnostics().iter().filter(|it| it.severity == Severity::Error);
        // A name that is missing is a mistake in the text, and says nothing of whether it can be won.
        if errors.clone().any(|error| error.message.starts_with("unknown")) {
            continue;
        }
        println!("seed {seed}:\n{text}");
        let (is_won, keys) = attempt(&Level::unchecked(&text).expect("it has a map"), seed);
        match errors.next() {
            // That is an error even where the level can be won without the key.
            Some(error) if error.message.contains("behind its own door") => {
                assert_eq!(keys, [""; 0])
            }
            Some(_) => assert!(!is_won, "won, though the checker says\n{}", report.render(false)),
            None => (accepted, won) = (accepted + 1, won + u32::from(is_won)),
        }
        refused += u32::from(report.level().is_none());
        if report.level().is_some() && !is_won {
            println!("not won: seed {seed}");
        }
    }
    println!("{refused} refused; of {accepted} accepted, {won} won");
    assert!(refused > 0 && 2 * won > accepted);
}

#[test]
fn the_checker_refuses_no_mission_that_the_autopilot_wins() {
    assert_checker_agrees_with_play(0..40);
}

#[test]
#[ignore = "a soak: it takes minutes"]
fn soak_the_checker_refuses_no_mission_that_the_autopilot_wins() {
    assert_checker_agrees_with_play(40..2_000);
}
