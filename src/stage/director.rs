//! Stages bosses and the end of a level. It has the camera and the pace of time, and nothing else:
//! the ticks are the same with it and without it.

use super::{announcer, cutscenes};
use crate::audio::{Audio, Sound};
use crate::catalog::{Ticks, ticks};
use crate::fx::staging::{Act, Cue, Cutscene, Entrance, Notice, Staging, Verdict, Victory};
use crate::fx::{Colour, Effects};
use crate::geom::{Vec2, lerp};
use crate::render::{Camera, Framing};
use crate::sim::{Battle, Outcome, TankId};

/// A boss that is there from the start waits until the players' tanks are in one piece.
const EARLIEST_ENTRANCE: Ticks = ticks(0.7);
/// A boss that follows this soon after another has no entrance of its own.
const BETWEEN_ENTRANCES: Ticks = ticks(5.0);
/// The seconds for which the battle stands still at a boss's next phase, and at its fall.
const PHASE_HOLD: f32 = 0.3;
const FALL_HOLD: f32 = 0.35;
const AFTERSHOCKS_A_SECOND: f32 = 5.0;

/// How much of each cutscene is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Showing {
    First,
    /// The players have seen the bosses before.
    Again,
}

/// Time slows to a crawl, and gathers speed again.
#[derive(Clone, Copy)]
struct SlowMotion {
    seconds: f32,
    length: f32,
    /// The boss whose fall it is for.
    wreck: Option<Vec2>,
}

#[derive(Default)]
pub(super) struct Director {
    pub staging: Staging,
    /// With none, there are no cutscenes and time keeps its pace.
    pub showing: Option<Showing>,
    /// Something else is on screen, and the notices wait for it to go.
    pub holds_notices: bool,
    /// Where the camera was when the cutscene began.
    home: Option<Framing>,
    slow_motion: Option<SlowMotion>,
    /// The names of the bosses that have had an entrance, and the tick of the last.
    introduced: Vec<String>,
    last_entrance: Option<Ticks>,
}

impl Director {
    pub fn holds_battle(&self) -> bool {
        matches!(self.staging.cutscene, Some(Cutscene { act: Act::Entrance(_), .. }))
    }

    pub fn next_showing(&self) -> Showing {
        if self.introduced.is_empty() {
            self.showing.unwrap_or(Showing::First)
        } else {
            Showing::Again
        }
    }

    /// A factor on the pace of time.
    pub fn speed(&self) -> f32 {
        self.slow_motion.map_or(1.0, |slow| lerp(0.22, 1.0, (slow.seconds / slow.length).powi(3)))
    }

    /// What the camera should keep in view besides the players.
    pub fn point_of_interest(&self) -> Option<Vec2> {
        self.slow_motion?.wreck
    }

    /// Takes in a tick. True if it has begun something that the next tick must wait for.
    pub fn watch(&mut self, battle: &Battle, effects: &mut Effects) -> bool {
        if self.staging.cutscene.is_some() {
            return false;
        }
        let is_early = battle.tick() < EARLIEST_ENTRANCE;
        let cues = if is_early { Vec::new() } else { self.staging.bosses.watch(battle) };
        let mut must_wait = false;
        if self.showing.is_some() {
            must_wait = !cues.is_empty() || battle.outcome().is_some();
            match battle.outcome() {
                Some(outcome) => self.finish(outcome, battle),
                None => cues.into_iter().for_each(|cue| self.follow(cue, battle, effects)),
            }
        }
        // After the cues, so that a boss's fall is told before the portal that it opens.
        announcer::announce(battle, &mut self.staging.notices);
        must_wait
    }

    fn follow(&mut self, cue: Cue, battle: &Battle, effects: &mut Effects) {
        let notices = &mut self.staging.notices;
        match cue {
            Cue::Arrived(boss) => self.introduce(boss, battle),
            Cue::Phase { number, is_last } => {
                let words = if is_last { "Final phase".into() } else { format!("Phase {number}") };
                notices.post(Notice::Banner(words, Colour::GOLD));
                (effects.hit_stop, effects.shake) = (PHASE_HOLD, 1.0);
            }
            Cue::Fell { name, at } if self.staging.bosses.is_empty() => {
                notices.post(Notice::Banner(format!("{name} is down!"), Colour::GOLD));
                (effects.hit_stop, effects.shake) = (FALL_HOLD, 1.0);
                self.slow_motion = Some(SlowMotion { seconds: 0.0, length: 2.0, wreck: Some(at) });
            }
            Cue::Fell { .. } => {}
        }
    }

    fn introduce(&mut self, boss: TankId, battle: &Battle) {
        let tank = &battle.tanks()[boss];
        let Some(name) = self.staging.bosses.iter().find(|it| it.tank == boss).map(|it| &it.name)
        else {
            return;
        };
        let is_too_soon =
            self.last_entrance.is_some_and(|it| battle.tick() < it + BETWEEN_ENTRANCES);
        if is_too_soon || self.introduced.contains(name) {
            return;
        }
        // A level's own kind may have none of the tricks of the one that it is made from.
        let built_in = tank.kind.model.map(|model| model.row()).filter(|row| row.label == name);
        let entrance = Entrance {
            boss,
            at: tank.position(),
            name: name.clone(),
            caption: tank.kind.weakness.advice().or(built_in.map(|row| row.trick)),
            stay: if self.showing == Some(Showing::First) { 1.8 } else { 0.7 },
        };
        self.introduced.push(name.clone());
        self.last_entrance = Some(battle.tick());
        self.begin(Act::Entrance(entrance));
    }

    fn finish(&mut self, outcome: Outcome, battle: &Battle) {
        let slow = SlowMotion { seconds: 0.0, length: 1.8, wreck: None };
        self.slow_motion =
            (outcome == Outcome::Lost && battle.turf_war().is_none()).then_some(slow);
        self.begin(match outcome {
            _ if let Some(shares) = battle.turf_war().and_then(|war| war.verdict()) => {
                Act::Verdict(Verdict { shares })
            }
            Outcome::Won => Act::Victory(Victory {
                coverage: battle.paint().coverage(),
                collected: battle.coins(),
                loose: battle.pickups().loose_coins().collect(),
            }),
            Outcome::Lost | Outcome::Drawn => cutscenes::defeat(battle),
        });
    }

    fn begin(&mut self, act: Act) {
        (self.staging.cutscene, self.home) = (Some(Cutscene { act, seconds: 0.0 }), None);
    }

    /// Cuts a boss's entrance short, or goes to the end of the finish.
    pub fn skip(&mut self) {
        let Some(cutscene) = &mut self.staging.cutscene else { return };
        match &mut cutscene.act {
            Act::Entrance(entrance) => {
                entrance.stay = (cutscene.seconds - Entrance::TRAVEL).clamp(0.0, entrance.stay);
            }
            _ => cutscene.seconds = cutscene.seconds.max(cutscene.length()),
        }
    }

    /// Moves on by real seconds.
    pub fn advance(&mut self, seconds: f32, effects: &mut Effects, mut audio: Option<&mut Audio>) {
        let mut play = |sound, semitones| {
            audio.iter_mut().for_each(|audio| audio.play_raised(sound, semitones, 0.0, 1.0));
        };
        self.staging.clock += seconds;
        self.advance_slow_motion(seconds, effects, &mut play);
        if let Some(cutscene) = &mut self.staging.cutscene {
            let before = cutscene.seconds;
            cutscene.seconds += seconds;
            cutscenes::perform(cutscene, before, effects, &mut play);
            if cutscene.is_over() && self.holds_battle() {
                // The players get a moment to find their tank again.
                self.slow_motion = Some(SlowMotion { seconds: 0.0, length: 0.4, wreck: None });
                self.staging.cutscene = None;
            }
        } else if !self.holds_notices {
            self.staging.notices.advance(seconds);
            if let Some(turn) = self.staging.notices.turn()
                && let Notice::Line(line) = turn.notice
                && let Some(speaker) = line.talker(turn.seconds)
            {
                play(Sound::Syllable, speaker.pitch());
            }
        }
    }

    fn advance_slow_motion(
        &mut self,
        seconds: f32,
        effects: &mut Effects,
        play: &mut impl FnMut(Sound, f32),
    ) {
        let Some(slow) = &mut self.slow_motion else { return };
        let shocks = |seconds: f32| (seconds.min(0.7 * slow.length) * AFTERSHOCKS_A_SECOND) as u32;
        if let Some(wreck) = slow.wreck
            && shocks(slow.seconds + seconds) > shocks(slow.seconds)
        {
            effects.aftershock(wreck);
            play(Sound::Blast, -5.0);
        }
        slow.seconds += seconds;
        self.slow_motion.take_if(|slow| slow.seconds >= slow.length);
    }

    /// Points the camera as the cutscene asks. False if there is none.
    pub fn aim(&mut self, camera: &mut Camera, portal: Vec2) -> bool {
        let Some(cutscene) = &self.staging.cutscene else { return false };
        let home = *self.home.get_or_insert_with(|| camera.framing());
        camera.cut_to(cutscenes::framing(cutscene, home, camera, portal));
        true
    }
}
