//! A whole level, played by autopilots at full speed.

use super::stalls::{self, StallWatch};
use super::{Autopilot, Style};
use crate::geom::Cell;
use crate::level::Level;
use crate::sim::{Battle, Command, Loss, Outcome, Setup, Tank, World};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Won,
    /// To the kind of this name, or to `self`, `time`, `base` or `escort`.
    Lost {
        to: String,
    },
    Stuck {
        at: Cell,
        why: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub verdict: Verdict,
    pub seconds: f32,
    pub kills: u32,
    pub coins: u32,
    /// What all the players took together.
    pub damage: f32,
    /// The part of that which they did to themselves.
    pub self_damage: f32,
    /// The percentage of the floor that is the players' at the end.
    pub coverage: f32,
    pub airlifts: u32,
    pub hash: u64,
}

/// Plays with an autopilot in every seat. It always ends.
pub(crate) fn play(level: &Level, setup: &Setup, style: Style) -> Attempt {
    let mut playthrough = Playthrough::new(level, setup, style);
    loop {
        if let Some(attempt) = playthrough.step() {
            return attempt;
        }
    }
}

/// The same game, a tick at a time.
pub(crate) struct Playthrough {
    world: World,
    pilots: Vec<Autopilot>,
    watch: StallWatch,
}

impl Playthrough {
    pub fn new(level: &Level, setup: &Setup, style: Style) -> Self {
        let pilots = (0..setup.players).map(|seat| Autopilot::with_style(seat, setup.seed, style));
        let world = World::with_setup(level, setup);
        Self { world, pilots: pilots.collect(), watch: StallWatch::new(level) }
    }

    pub fn battle(&self) -> &Battle {
        self.world.battle()
    }

    /// Plays one tick. If that ends the game, it tells how it went.
    pub fn step(&mut self) -> Option<Attempt> {
        let commands: Vec<Command> =
            self.pilots.iter_mut().map(|pilot| pilot.command(self.world.battle())).collect();
        self.world.step(&commands);
        let (verdict, battle) = (self.verdict()?, self.world.battle());
        Some(Attempt {
            verdict,
            seconds: battle.seconds(),
            kills: battle.kills(),
            coins: battle.coins(),
            damage: battle.players().iter().map(|player| player.damage_taken).sum(),
            self_damage: battle.players().iter().map(|player| player.self_damage).sum(),
            coverage: battle.paint().coverage(),
            airlifts: battle.waves().airlifts(),
            hash: self.world.hash(),
        })
    }

    fn verdict(&mut self) -> Option<Verdict> {
        let battle = self.world.battle();
        match battle.outcome() {
            Some(Outcome::Won) => Some(Verdict::Won),
            Some(_) => Some(Verdict::Lost { to: culprit(battle).to_owned() }),
            None => self.watch.has_stalled(battle).then(|| {
                let at = battle.player_tanks().next().map_or(battle.portal(), Tank::position);
                let purpose = self.pilots.iter().find_map(|pilot| pilot.navigator.purpose());
                Verdict::Stuck { at: Cell::containing(at), why: stalls::explain(battle, purpose) }
            }),
        }
    }
}

fn culprit(battle: &Battle) -> &str {
    match battle.loss() {
        Some(Loss::Destroyed { killer: Some(kind), .. }) => &kind.name,
        Some(Loss::Time) => "time",
        Some(Loss::Base) => "base",
        Some(Loss::Escort) => "escort",
        _ => "self",
    }
}
