//! What an endless run adds to the play screen: saving it, and ending it.

use super::mode::Mode;
use super::phase::Phase;
use super::results::Results;
use super::{Choice, Play};
use crate::level::Level;
use crate::profile::Run;
use crate::progress::BattleStats;
use crate::screens::Context;
use crate::screens::ui::Ui;
use crate::screens::words::LEAVE_RUN;
use crate::sim::Battle;

/// Scores a round that is over or given up, and saves or ends the run.
pub(super) fn conclude(run: &mut Run, level: &Level, battle: &Battle, cx: &mut Context) -> Results {
    let (stats, difficulty) = (BattleStats::of(battle), battle.setup().difficulty);
    let (points, reward) = (run.points(stats, difficulty), run.reward());
    run.settle(stats, difficulty);
    let place = run.record(&mut cx.progress.runs);
    if stats.won {
        run.save(&mut cx.progress);
        let choices = vec![("Continue", Choice::Onward), (LEAVE_RUN, Choice::Leave)];
        return Results::round(level, run, stats, points, reward).offering(choices);
    }
    cx.progress.run = None;
    Results::run_over(run, battle, place)
        .offering(vec![("Run again", Choice::Retry), ("Scores", Choice::Leave)])
}

impl Play {
    /// A run that is left in mid-round is scored as it stands, and resumes at that round's start.
    pub(super) fn save_run(&mut self, cx: &mut Context) {
        let battle = self.stage.battle();
        if let Mode::Endless(run) = &mut self.mode
            && !matches!(self.phase, Phase::Ending(_) | Phase::Over(_))
        {
            run.record_mid_round(
                BattleStats::of(battle),
                battle.setup().difficulty,
                &mut cx.progress.runs,
            );
            run.save(&mut cx.progress);
        }
    }

    pub(super) fn ask_to_end_run(&mut self, cx: &mut Context, ui: &mut Ui) {
        let text = "Its score stays on the list, but it cannot be resumed.";
        if let Some(agrees) = ui.confirm("End this run?", text, ["Keep going", "End it"]) {
            self.answer(agrees, cx);
            ui.start_over(0);
        }
    }

    pub(super) fn answer(&mut self, ends_it: bool, cx: &mut Context) {
        self.phase = match &mut self.mode {
            Mode::Endless(run) if ends_it => {
                Phase::Over(conclude(run, &self.level, self.stage.battle(), cx))
            }
            _ => Phase::Paused(None),
        };
    }
}
