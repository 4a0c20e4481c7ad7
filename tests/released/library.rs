//! A program that uses every released item. Most of it is checked by compiling.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use splatank::{
    Class, Command, Diagnostic, Event, Level, Outcome, Report, Response, Severity,
    TICKS_PER_SECOND, Vec2, WaveTank, World,
};

/// Compiles only if each of the types has all of the traits.
macro_rules! implements {
    ($($type:ty),+ => $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(
    Class, Command, Diagnostic, Event, Level, Outcome, Report, Response, Severity, Vec2, WaveTank
    => Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe
);
implements!(World => Send + Sync + Unpin);
implements!(Command, Event, Level, Vec2 => PartialEq);
implements!(Class, Diagnostic, Outcome, Response, Severity, WaveTank => Eq);
implements!(Class, Response, Severity => Ord);
implements!(Class, Command, Outcome, Response, Severity, Vec2, WaveTank => Copy);
implements!(Command, Vec2 => Default);
implements!(Severity => Display);

const _: fn() -> ExitCode = splatank::run;
const _: fn(&str, Vec<u8>) -> Report = Level::parse;
const _: fn(&Level) -> &str = Level::name;
const _: [fn(&Level) -> usize; 2] = [Level::width, Level::height];
const _: fn(&Report) -> Option<&Level> = Report::level;
const _: fn(Report) -> Option<Level> = Report::into_level;
const _: fn(&Report) -> &[Diagnostic] = Report::diagnostics;
const _: fn(&Report, bool) -> String = Report::render;
const _: fn(&Level, u64) -> World = World::new;
const _: for<'a> fn(&'a mut World, &[Command]) -> &'a [Event] = World::step;
const _: fn(&World) -> Option<Outcome> = World::outcome;
const _: fn(&World) -> f32 = World::seconds;
const _: fn(&World) -> u64 = World::hash;
const _: fn(&Event) -> &'static str = Event::name;
const _: fn(Class, Class) -> Response = Class::meets;

#[test]
fn a_level_gives_its_name_size_and_waves() {
    fn waves(
        level: &Level,
    ) -> impl ExactSizeIterator<Item = Vec<WaveTank<'_>>> + Send + Sync + Unpin {
        level.waves()
    }
    let report = Level::parse("a/duel.level", "level { map { P..0X } 2 * tank{1 0} }");
    let level = report.into_level().unwrap();
    assert_eq!((level.name(), level.width(), level.height()), ("duel", 5, 1));
    let tank = |WaveTank { kind, spawn, .. }| -> (&str, u8) { (kind, spawn) };
    assert_eq!(waves(&level).len(), 1);
    assert_eq!(Vec::from_iter(waves(&level).flatten().map(tank)), [("scout", 0); 2]);
}

#[test]
fn a_report_gives_its_diagnostics_as_values_and_as_text() {
    let report = Level::parse("a.level", b"level {\n  par 0 }");
    let Diagnostic { severity, line, column, message, help, .. } = report.diagnostics()[0].clone();
    let (place, message, help): ([usize; 2], String, Option<String>) =
        ([line, column], message, help);
    assert_eq!((report.level(), severity, place), (None, Severity::Error, [2, 7]));
    let plain = report.render(false);
    assert!([&message, &help.unwrap(), "a.level:2:7"].iter().all(|part| plain.contains(part)));
    assert!(report.render(true).contains('\x1b') && !plain.contains('\x1b'));

    assert_eq!(format!("{} {}", Severity::Error, Severity::Warning), "error warning");
    assert!(Severity::Error < Severity::Warning);
}

#[test]
fn a_world_follows_its_commands_to_an_outcome() {
    let level = Level::parse("a", "level { map { P..X } }").into_level().unwrap();
    let mut command = Command::default();
    let Command { drive, aim, fire, paint, mine, weapon, .. } = command;
    let idle: ([Vec2; 2], [bool; 3], Option<u8>) = ([drive, aim], [fire, paint, mine], weapon);
    assert_eq!(idle, ([Vec2::default(); 2], [false; 3], None));
    command.drive = Vec2 { x: 1.0, y: 0.0 };

    let [mut world, mut twin] = [7, 7].map(|seed| World::new(&level, seed));
    let ticks: u32 = TICKS_PER_SECOND / 10;
    for _ in 0..ticks {
        assert_eq!(world.step(&[command]), twin.step(&[command]));
    }
    assert_eq!((world.hash(), world.outcome()), (twin.hash(), None));
    assert!(TICKS_PER_SECOND == 60 && (world.seconds() - 0.1).abs() < 1e-6);

    let events = (0..10 * TICKS_PER_SECOND).flat_map(|_| world.step(&[command]).to_vec());
    let won = Vec::from_iter(events).into_iter().find(|event| event.name() == "won").unwrap();
    assert_eq!((won.at, world.outcome()), (Vec2 { x: 3.5, y: 0.5 }, Some(Outcome::Won)));
    assert_ne!(Outcome::Won, Outcome::Lost);
}

#[test]
fn a_vector_has_its_two_fields_and_its_arithmetic() {
    let parts = |Vec2 { x, y }| -> [f32; 2] { [x, y] };
    let (a, b) = (Vec2 { x: 6.0, y: 8.0 }, Vec2 { x: 2.0, y: 4.0 });
    let mut c = a;
    c += a;
    c -= b;
    assert_eq!(
        [a + b, a - b, a * b, a / b, a * 2.0, a / 2.0, -a, c].map(parts),
        [[8., 12.], [4., 4.], [12., 32.], [3., 2.], [12., 16.], [3., 4.], [-6., -8.], [10., 12.]]
    );
}

#[test]
fn the_collision_table_has_its_classes_in_their_order() {
    use Class::*;
    const ALL: &[Class] = Class::ALL;
    let released = [
        Wall,
        Water,
        Player,
        Enemy,
        Prop,
        Debris,
        Pickup,
        Portal,
        Mine,
        PlayerShell,
        EnemyShell,
        PaintShot,
    ];
    assert!(released.is_sorted() && ALL.starts_with(&released));
    assert!(released.map(|class| class as usize).into_iter().eq(0..12));

    let responses = [Wall, Pickup, Debris].map(|other| Player.meets(other));
    assert_eq!(responses, [Response::Block, Response::Trigger, Response::Ignore]);
    assert!(responses.is_sorted());
}
