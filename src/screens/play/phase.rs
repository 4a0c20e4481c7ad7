//! The phases of playing a level, and what moves it from one to the next.

use super::Play;
use super::results::Results;
use super::story::Story;
use crate::fx::staging::Cutscene;
use crate::input::Interruption;
use crate::profile::Action;
use crate::screens::Context;
use crate::screens::ui::Memory;
use crate::sim::Outcome;

pub(super) enum Phase {
    Intro(Story),
    Fighting,
    /// An author is in another window, and the battle holds still with no menu over it.
    Waiting,
    Paused(Option<Interruption>),
    /// The player is asked whether to end the run.
    ConfirmingEnd,
    /// The outcome is recorded, and its cutscene is playing.
    Ending(Results),
    Outro(Story, Results),
    Over(Results),
}

impl Play {
    /// Moves between the phases, as the players and the battle ask.
    pub(super) fn change_phase(&mut self, cx: &mut Context, memory: &mut Memory) {
        let is_draft = self.mode.authoring().is_some();
        let interruption = cx.input.interrupted();
        let interruption = interruption.filter(|&why| !is_draft || why != Interruption::FocusLost);
        let wants_pause = self.is_pressed(Action::Pause, cx) || cx.input.spare_pause_pressed();
        let is_unattended = is_draft && !self.is_watched() && !cx.input.focused();

        let (had_menu, had_story) = (self.has_menu(), self.story().is_some());
        self.phase = match std::mem::replace(&mut self.phase, Phase::Fighting) {
            Phase::Fighting | Phase::Waiting if wants_pause || interruption.is_some() => {
                Phase::Paused(interruption)
            }
            Phase::Fighting | Phase::Waiting if is_unattended => Phase::Waiting,
            Phase::Waiting => Phase::Fighting,
            Phase::Paused(_) if wants_pause => Phase::Fighting,
            Phase::Ending(results) if self.stage.cutscene().is_none_or(Cutscene::is_over) => {
                let has_won = self.stage.battle().outcome() == Some(Outcome::Won);
                match Story::new(&self.level.outro).filter(|_| has_won) {
                    Some(outro) => Phase::Outro(outro, results),
                    None => Phase::Over(results),
                }
            }
            Phase::Intro(mut story) => {
                if story.advance(cx) {
                    Phase::Intro(story)
                } else {
                    Phase::Fighting
                }
            }
            Phase::Outro(mut story, results) => {
                if story.advance(cx) {
                    Phase::Outro(story, results)
                } else {
                    Phase::Over(results)
                }
            }
            phase => phase,
        };
        if (self.has_menu(), self.story().is_some()) != (had_menu, had_story) {
            *memory = Memory::default();
            cx.input.forget_presses();
        }
    }

    /// While a menu is up, the buttons that work it do nothing else, however they are bound.
    pub(super) fn is_pressed(&self, action: Action, cx: &Context) -> bool {
        cx.input.pressed(action) && !(self.has_menu() && cx.input.menu().is_in_use())
    }

    pub(super) fn has_menu(&self) -> bool {
        let is_a_menu =
            matches!(self.phase, Phase::Paused(_) | Phase::ConfirmingEnd | Phase::Over(_));
        is_a_menu || self.faults.is_some() || self.story().is_some()
    }

    pub(super) fn story(&self) -> Option<&Story> {
        match &self.phase {
            Phase::Intro(story) | Phase::Outro(story, _) => Some(story),
            _ => None,
        }
    }
}
