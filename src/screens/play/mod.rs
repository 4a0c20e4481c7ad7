//! The screen on which a level is played, with its pause menu and its results.

mod authoring;
mod cause;
mod figure;
mod hud;
mod mode;
mod orders;
mod pause;
mod phase;
mod results;
mod run;
mod standings;
mod story;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::coach::Coach;
use super::draft::Playtest;
use super::route::Match;
use super::ui::{Memory, Ui};
use super::{Activity, Context, Draft, Route, Screen, Transition, faults};
use crate::audio::Tune;
use crate::autopilot::Autopilot;

use crate::level::{Level, Report, Theme};
use crate::profile::{Action, Key, Run};
use crate::progress::Pack;
use crate::render::Renderer;
use crate::sim::TickInput;
use crate::stage::{Hud, Showing, Stage};
use authoring::Authoring;
use mode::{Attempt, Mode};
use phase::Phase;
use story::Story;

/// What the pause menu and the results offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Resume,
    Retry,
    Onward,
    Shop,
    Help,
    Settings,
    DropPartner,
    /// Asks first.
    EndRun,
    Leave,
}

pub(super) struct Play {
    mode: Mode,
    level: Level,
    stage: Stage,
    phase: Phase,
    coach: Coach,
    /// What the mode put on the HUD in the last frame of the fight.
    hud: Hud,
    /// By seat. A person drives in each of the others.
    autopilots: BTreeMap<usize, Autopilot>,
    /// The errors of the level's file as it was last saved. They hold up everything else.
    faults: Option<Report>,
}

impl Play {
    pub fn in_pack(pack: Rc<Pack>, index: usize, mut draft: Draft, cx: &mut Context) -> Self {
        if let Some(play_options) = cx.play_options {
            (draft.seed, draft.autopilot) = (play_options.seed, play_options.autopilot);
        }
        let (level, authoring) = Authoring::open(draft, Some(pack.key(index).to_owned()));
        let authoring = (!pack.is_campaign()).then_some(authoring);
        Self::new(Mode::Pack { pack, index, authoring }, level, cx)
    }

    pub fn endless(run: Run, cx: &mut Context) -> Option<Self> {
        let level = run.arena()?;
        Some(Self::new(Mode::Endless(run), level, cx))
    }

    pub fn turf_war(game: Rc<Match>, cx: &mut Context) -> Self {
        let level = game.level.clone();
        Self::new(Mode::TurfWar { game, wins: [0; 2] }, level, cx)
    }

    /// Wins are recorded under `id`, if there is one.
    pub fn draft(draft: Draft, id: Option<String>, cx: &mut Context) -> Self {
        let (level, authoring) = Authoring::open(draft, id);
        Self::new(Mode::Draft(authoring), level, cx)
    }

    /// With no intro, since its author is in a hurry.
    pub fn playtest(playtest: &Playtest, cx: &mut Context) -> Self {
        let (level, authoring) = Authoring::playtest(playtest);
        Self { phase: Phase::Fighting, ..Self::new(Mode::Draft(authoring), level, cx) }
    }

    fn new(mode: Mode, level: Level, cx: &mut Context) -> Self {
        let Attempt { mut stage, coach, autopilots } = mode.begin(&level, cx);
        stage.direct(Showing::First);
        // The autopilot reads nothing, and nobody may be there to turn its pages.
        let intro = Story::new(&level.intro).filter(|_| autopilots.is_empty());
        Self {
            hud: mode.hud(stage.battle(), cx),
            mode,
            level,
            stage,
            phase: intro.map_or(Phase::Fighting, Phase::Intro),
            coach,
            autopilots,
            faults: None,
        }
    }

    fn advance(&mut self, cx: &mut Context, memory: &mut Memory) {
        self.take_revision(cx, memory);
        if self.is_pressed(Action::Restart, cx) && self.may_restart(cx) {
            self.restart(cx);
        }
        if self.faults.is_none() {
            self.change_phase(cx, memory);
        }
        if let Some(authoring) = self.mode.authoring_mut() {
            authoring.obey_keys(&cx.input);
        }
        cx.input.set_joinable(
            self.mode.is_open_to_guests()
                && matches!(self.phase, Phase::Fighting | Phase::Paused(_)),
        );
        match self.phase {
            _ if self.faults.is_some() => cx.audio.set_engine(0.0),
            Phase::Intro(_) | Phase::Waiting | Phase::Paused(_) | Phase::ConfirmingEnd => {
                cx.audio.set_engine(0.0)
            }
            Phase::Fighting => self.fight(cx),
            // A run that was given up has no outcome, and its enemies must not fight on.
            Phase::Over(_) if self.stage.battle().outcome().is_none() => cx.audio.set_engine(0.0),
            Phase::Ending(_) | Phase::Outro(..) | Phase::Over(_) => {
                self.hurry_cutscene(cx);
                self.stage
                    .advance(cx.seconds, &cx.settings, &mut cx.audio, |_, _| TickInput::default());
            }
        }
        cx.audio.set_tune(self.tune());
    }

    fn restart(&mut self, cx: &mut Context) {
        if let Mode::Endless(run) = &mut self.mode {
            *run = Run::new(run.seed, run.day);
            run.save(&mut cx.progress);
            self.level = run.arena().unwrap_or_else(|| self.level.clone());
        }
        let showing = self.stage.next_showing();
        Attempt { stage: self.stage, coach: self.coach, autopilots: self.autopilots } =
            self.mode.begin(&self.level, cx);
        self.stage.direct(showing);
        self.phase = Phase::Fighting;
        cx.audio.stop_effects();
        cx.input.forget_presses();
    }

    /// One key must not throw away an endless run that is still alive, or everyone's turf war.
    fn may_restart(&self, cx: &Context) -> bool {
        self.faults.is_none()
            && match self.mode {
                Mode::Endless(_) => {
                    cx.progress.run.is_none()
                        && matches!(self.phase, Phase::Ending(_) | Phase::Over(_))
                }
                Mode::TurfWar { .. } => self.stage.battle().outcome().is_some(),
                Mode::Pack { .. } | Mode::Draft(_) => true,
            }
    }

    /// Whether the autopilot drives the tank that the screen follows.
    fn is_watched(&self) -> bool {
        self.autopilots.contains_key(&0)
    }

    fn take_revision(&mut self, cx: &mut Context, memory: &mut Memory) {
        let Some(authoring) = self.mode.authoring_mut() else { return };
        let Some(report) = authoring.revision() else { return };
        *memory = Memory::default();
        match report.level() {
            Some(level) => {
                (self.level, self.faults) = (level.clone(), None);
                self.restart(cx);
            }
            None => self.faults = Some(report),
        }
    }

    fn fight(&mut self, cx: &mut Context) {
        self.post_notices(cx);
        self.stage.advance(cx.seconds, &cx.settings, &mut cx.audio, |battle, cameras| {
            let seats = 0..battle.players().len();
            let commands = seats.map(|seat| match self.autopilots.get_mut(&seat) {
                Some(autopilot) => autopilot.command(battle),
                None => orders::of_person(
                    battle,
                    seat,
                    &mut cx.input,
                    cameras.get(seat).unwrap_or(&cameras[0]),
                ),
            });
            let commands: Vec<_> = commands.collect();
            self.coach.watch(battle, &commands, &mut cx.known_lessons);
            let seating = orders::seating(battle, cx.input.players());
            let mut edits = Vec::from_iter(seating.filter(|_| self.mode.is_open_to_guests()));
            if let Some(authoring) = self.mode.authoring_mut() {
                edits.extend(authoring.take_edits(battle));
            }
            TickInput { edits, commands }
        });

        let battle = self.stage.battle();
        self.hud = self.mode.hud(battle, cx);
        if battle.outcome().is_some() {
            self.phase = Phase::Ending(self.mode.conclude(&self.level, battle, cx));
        }
    }

    fn tune(&self) -> Tune {
        let battle = self.stage.battle();
        let has_boss = battle.enemies().any(|(_, tank)| tank.is_boss() && !tank.duty.is_asleep());
        if has_boss || (battle.is_rush() && battle.outcome().is_none()) {
            return Tune::Boss;
        }
        match self.level.theme {
            Theme::Yard => Tune::Yard,
            Theme::Glacier => Tune::Glacier,
            Theme::Palace => Tune::Palace,
            Theme::Harbour => Tune::Harbour,
            Theme::Foundry => Tune::Foundry,
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Option<Transition> {
        match choice {
            Choice::Resume => {
                self.phase = Phase::Fighting;
                cx.input.forget_presses();
            }
            Choice::Retry => self.restart(cx),
            Choice::DropPartner => cx.input.leave(),
            Choice::EndRun => self.phase = Phase::ConfirmingEnd,
            Choice::Onward | Choice::Shop => return self.mode.go_on(choice),
            Choice::Help => return Some(Transition::Push(Route::Help)),
            Choice::Settings => return Some(Transition::Push(Route::Settings)),
            Choice::Leave => return Some(Transition::Pop),
        }
        None
    }
}

impl Screen for Play {
    fn scene(&mut self, cx: &mut Context, renderer: &mut Renderer, memory: &mut Memory) {
        self.advance(cx, memory);
        // An author who is still writing wants to see all of the map, with nothing over it.
        let is_preview = matches!(self.phase, Phase::Waiting) && self.stage.battle().tick() == 0;
        if is_preview {
            self.stage.show_whole_map();
        }
        let is_covered = matches!(self.phase, Phase::Over(_)) || self.story().is_some();
        let hud = (!is_preview && !is_covered).then(|| self.hud(cx));
        let is_fighting = matches!(self.phase, Phase::Fighting) && self.faults.is_none();
        cx.input
            .set_touch_pad(is_fighting.then(|| renderer.canvas().touch_pad(self.stage.battle())));
        self.stage.draw(renderer, hud.as_ref());
    }

    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        if self.mode.authoring().is_some_and(|it| it.is_playtest)
            && cx.input.spare_key_pressed(Key::Tab)
        {
            return Some(Transition::Pop);
        }
        let choice = match (&self.faults, &mut self.phase) {
            (Some(report), _) => {
                faults::show(ui, report, true, self.mode.way_out()).then_some(Choice::Leave)
            }
            (None, Phase::Paused(why)) => pause::show(ui, cx, &self.mode, &self.level, *why),
            (None, Phase::ConfirmingEnd) => {
                self.ask_to_end_run(cx, ui);
                None
            }
            (None, Phase::Over(results)) => results.show(ui, &cx.input).or_else(|| {
                let is_harmless = self.mode.may_leave_by_back();
                (is_harmless && ui.back_pressed()).then_some(Choice::Leave)
            }),
            (None, Phase::Intro(story) | Phase::Outro(story, _)) => {
                story.show(ui, cx, &self.level.name);
                None
            }
            (None, Phase::Fighting | Phase::Waiting | Phase::Ending(_)) => None,
        };
        if choice == Some(Choice::EndRun) {
            ui.start_over(0);
        }
        self.choose(choice?, cx)
    }

    fn activity(&self) -> Activity {
        match self.phase {
            _ if self.faults.is_some() => Activity::Still,
            Phase::Fighting | Phase::Ending(_) if self.is_watched() => Activity::Watching,
            Phase::Fighting | Phase::Ending(_) => Activity::Aiming,
            Phase::Intro(_) | Phase::Outro(..) | Phase::Over(_) | Phase::ConfirmingEnd => {
                Activity::Lively
            }
            Phase::Waiting | Phase::Paused(_) => Activity::Still,
        }
    }

    fn suspend(&mut self) {
        if matches!(self.phase, Phase::Fighting) {
            self.phase = Phase::Paused(None);
        }
    }

    fn checkpoint(&mut self, cx: &mut Context) {
        self.save_run(cx);
    }
}
