//! A copy of a world is the whole world, and its hash tells it from any other.

use super::endurance::masher::Masher;
use crate::autopilot::Autopilot;
use crate::level::{Level, builtin};
use crate::sim::{Edit, Setup, TickInput, World};

/// Plays a game to its end. Tells the hash at every hundredth tick, and at the last.
fn play(level: &Level, setup: &Setup, mut before_each_tick: impl FnMut(&mut World)) -> Vec<u64> {
    let mut world = World::with_setup(level, setup);
    let mut pilots = Vec::from_iter((0..setup.players).map(|seat| Autopilot::new(seat, 1)));
    let mut hashes = Vec::new();
    while world.outcome().is_none() {
        before_each_tick(&mut world);
        world.step(&Vec::from_iter(pilots.iter_mut().map(|it| it.command(world.battle()))));
        if world.battle().tick().is_multiple_of(100) || world.outcome().is_some() {
            hashes.push(world.hash());
        }
    }
    hashes
}

fn rewinding_changes_nothing(level: &Level, players: usize) {
    let setup = Setup { players, ..Setup::standard(1) };
    let mut masher = Masher::new(1);
    let go_wrong_and_come_back = |world: &mut World| {
        let copy = world.clone();
        let edits =
            Vec::from_iter(world.battle().tick().is_multiple_of(7).then_some(Edit::SkipWave));
        world.play(&TickInput { edits, commands: vec![masher.command(); players] });
        *world = copy;
    };
    assert_eq!(
        play(level, &setup, go_wrong_and_come_back),
        play(level, &setup, |_| ()),
        "{}",
        level.name
    );
}

#[test]
fn a_game_that_is_rewound_at_every_tick_ends_as_one_that_is_not() {
    for (id, players) in [("03-short-fuse", 1), ("08-steamroller", 2), ("11-loose-cargo", 1)] {
        rewinding_changes_nothing(&super::released(id), players);
    }
    for text in [
        include_str!("../../../tests/fixtures/missions/escort.level"),
        include_str!("../../../tests/fixtures/missions/two-plates.level"),
    ] {
        rewinding_changes_nothing(Level::parse("mission", text).level().unwrap(), 1);
    }
}

#[test]
#[ignore = "plays every level three times over"]
fn soak_every_level_can_be_rewound_at_every_tick() {
    builtin::ids().for_each(|id| rewinding_changes_nothing(&builtin::load(id).unwrap(), 1));
}
