//! The goals of a level, checked against its names.

use super::names::{Names, Role};
use super::values::{LONGEST_TIME, percentage, seconds, whole_number};
use crate::catalog::Side;
use crate::level::Goal;
use crate::level::diagnostics::Problems;
use crate::level::limits::LONGEST_LIST;
use crate::level::syntax::{self, GoalWord};

/// Each goal that is sound, with its span. `coins` is how many the map has.
pub(super) fn read<'a>(
    written: &[syntax::Goal<'a>],
    coins: u32,
    names: &mut Names<'a>,
    problems: &mut Problems,
) -> Vec<(&'a str, Goal)> {
    let written = problems.within_limit(written, |goal| goal.span, "goals", LONGEST_LIST);
    written.iter().filter_map(|it| Some((it.span, goal(it, coins, names, problems)?))).collect()
}

fn goal<'a>(
    goal: &syntax::Goal<'a>,
    coins: u32,
    names: &mut Names<'a>,
    problems: &mut Problems,
) -> Option<Goal> {
    let value = goal.value;
    Some(match goal.word {
        GoalWord::Clear => Goal::Clear,
        GoalWord::Reach => Goal::Reach,
        GoalWord::Paint => Goal::Paint(percentage(value, "goal paint", problems)?),
        GoalWord::Cover => Goal::Cover(percentage(value, "goal cover", problems)?),
        GoalWord::Survive => {
            Goal::Survive(seconds(value, "goal survive", 1.0..=LONGEST_TIME, problems)?)
        }
        GoalWord::Collect if value.eq_ignore_ascii_case("all") => Goal::Collect(coins.max(1)),
        GoalWord::Collect => {
            Goal::Collect(whole_number(value, "goal collect", 1..=65_536, problems)?)
        }
        GoalWord::Destroy => Goal::Destroy(names.group(value, &[Side::Theirs], problems)?),
        GoalWord::Escort => Goal::Escort(names.group(value, &[Side::Ours], problems)?),
        GoalWord::On => Goal::On(names.switch(value, Role::Awaits, problems)),
    })
}
