//! Every released event still happens under its name, in a small game that is built to cause it.

use std::collections::BTreeSet;

use splatank::{Command, Level, TICKS_PER_SECOND, Vec2, World};

const EAST: Vec2 = Vec2 { x: 1.0, y: 0.0 };
/// Far more than any of these games needs, so that tuning does not matter.
const SECONDS: u32 = 180;
const LASER: u8 = 3;

/// Holds one command, aimed east, until all of `names` have happened. The map is `row` between
/// two of open floor.
#[track_caller]
fn assert_events(names: &str, row: &str, waves: &str, order: impl FnOnce(&mut Command)) {
    let floor = ".".repeat(row.len());
    let text = format!("level {{ map {{\n{floor}\n{row}\n{floor}\n}} {waves} }}");
    let report = Level::parse("events.level", text);
    let mut world =
        World::new(report.level().unwrap_or_else(|| panic!("{}", report.render(false))), 1);
    let mut command = Command::default();
    command.aim = EAST;
    order(&mut command);

    let mut missing = BTreeSet::from_iter(names.split(' '));
    for _ in 0..SECONDS * TICKS_PER_SECOND {
        world.step(&[command]).iter().for_each(|event| _ = missing.remove(event.name()));
        if missing.is_empty() {
            return;
        }
    }
    panic!("never happened: {missing:?}");
}

fn idle(_: &mut Command) {}

fn drive(command: &mut Command) {
    command.drive = EAST;
}

fn fire(command: &mut Command) {
    command.fire = true;
}

fn paint(command: &mut Command) {
    command.paint = true;
}

fn laser(command: &mut Command) {
    (command.fire, command.weapon) = (true, Some(LASER));
}

/// A wave of one tank that stays where it enters and does no harm.
fn dummy(base: &str, health: u32) -> String {
    format!("kind dummy : {base} {{ speed 0 damage 0 health {health} }} tank{{dummy 0}}")
}

#[test]
fn of_a_won_game() {
    assert_events("portal-opened collected won", "P.$.X", "", drive);
}

#[test]
fn of_a_lost_game() {
    let names = "wave-started spawn-warned entered warned fired hurt lost";
    assert_events(names, "XP......0", "kind ace : grunt { damage 10 } tank{ace 0}", idle);
}

#[test]
fn of_shooting() {
    assert_events("bounced shot-ended", "XP......#", "", fire);
    assert_events("tile-broken prop-broken blast", "XP...%..b", "", fire);
    assert_events("switched beam destroyed", "XP....0", &dummy("grunt", 1), laser);
    assert_events("blocked", "XP....0", &dummy("shield", 10_000), fire);
    assert_events("plate-lost", "XP.....0..", &dummy("prism", 500), laser);
}

#[test]
fn of_painting() {
    assert_events("splat wall-revealed out-of-paint", "XP..?", "", paint);
    assert_events("coated", "XP...0", &dummy("grunt", 50), |command| {
        (command.paint, command.aim) = (true, EAST * 4.0);
    });
    assert_events("scrubbed", "XP......0", "tank{scrubber 0}", paint);
}

#[test]
fn of_mines_and_rams() {
    let ram = "kind ram : rammer { damage 0 } tank{ram 0}";
    assert_events("wound-up charged crashed", "XP......0", ram, idle);
    assert_events("mine-tripped", "XP......0", ram, |command| command.mine = true);
}
