//! A whole turf war, played by autopilots at full speed.

use super::{Autopilot, Style};
use crate::catalog::{Loadout, Side};
use crate::level::Level;
use crate::sim::{Contestant, Outcome, Setup, World};

#[derive(Clone, Copy)]
pub(crate) struct Team {
    pub size: usize,
    pub style: Style,
    pub loadout: Loadout,
}

/// Each pair is by side.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchResult {
    /// For the side at `P`.
    pub outcome: Outcome,
    pub seconds: f32,
    pub coverage: [f32; 2],
    pub kills: [u32; 2],
    pub damage: [f32; 2],
    pub hash: u64,
}

pub(crate) fn versus(level: &Level, teams: [Team; 2], seed: u64) -> MatchResult {
    let seats = Side::BOTH.into_iter().zip(teams).flat_map(|it| std::iter::repeat_n(it, it.1.size));
    let (contestants, mut pilots): (Vec<_>, Vec<_>) = seats
        .enumerate()
        .map(|(seat, (side, Team { style, loadout, .. }))| {
            (Contestant { side, loadout }, Autopilot::with_style(seat, seed, style))
        })
        .unzip();
    let mut world = World::with_setup(level, &Setup::turf_war(seed, contestants, 1));
    let outcome = loop {
        let commands = Vec::from_iter(pilots.iter_mut().map(|it| it.command(world.battle())));
        world.step(&commands);
        if let Some(outcome) = world.outcome() {
            break outcome;
        }
    };
    let battle = world.battle();
    let team = |side| battle.players().iter().filter(move |player| player.side == side);
    MatchResult {
        outcome,
        seconds: battle.seconds(),
        coverage: Side::BOTH.map(|side| battle.paint().coverage_of(side)),
        kills: Side::BOTH.map(|side| team(side).map(|player| player.kills).sum()),
        damage: Side::BOTH.map(|side| team(side).map(|player| player.damage_taken).sum()),
        hash: world.hash(),
    }
}
