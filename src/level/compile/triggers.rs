//! The triggers of a level, checked.

use super::kinds::Roster;
use super::names::{Names, Role};
use super::values::{LONGEST_TIME, choice, percentage, seconds, whole_number, words};
use super::waves::Waves;
use crate::catalog::Side;
use crate::level::diagnostics::{Problems, counted};
use crate::level::limits::{MAX_ACTIONS, MAX_TRIGGERS};
use crate::level::syntax::{self, Event, EventWord, Node, Statement, Tree};
use crate::level::{Action, Cause, Trigger};

/// An event may be about an ally or a base, but an enemy of that name goes first.
const EITHER_SIDE: [Side; 2] = [Side::Theirs, Side::Ours];

/// Each trigger that is sound, with the span of its `when` or `every`.
pub(super) fn read<'a>(
    tree: &'a Tree<'a>,
    roster: &Roster,
    waves: &mut Waves<'a>,
    names: &mut Names<'a>,
    problems: &mut Problems,
) -> Vec<(&'a str, Trigger)> {
    let blocks = Vec::from_iter(tree.triggers());
    let blocks = problems.within_limit(&blocks, |block| block.span, "triggers", MAX_TRIGGERS);
    let is_action = |it: &&Statement| !matches!(it.node, Node::Comment);
    let mut actions = blocks.iter().flat_map(|block| &block.statements).filter(is_action);
    if let Some(excess) = actions.nth(MAX_ACTIONS) {
        problems.past_limit(excess.span, "actions", MAX_ACTIONS);
        names.is_complete = false;
        return Vec::new();
    }

    let mut action = |statement: &Statement<'a>| match &statement.node {
        Node::Tank(tank) => {
            let (entry, count) = waves.tanks(tank, true, roster, names, problems)?;
            Some(Action::Call { entry, count })
        }
        &Node::Action(syntax::Action::Set { switch, is_on }) => {
            let role = if is_on { Role::Opens } else { Role::Closes };
            Some(Action::Set { switch: names.switch(switch, role, problems), is_on })
        }
        Node::Action(syntax::Action::Say(line)) => Some(Action::Say(line.text.as_str().into())),
        Node::Action(syntax::Action::Wait(word)) => {
            seconds(word, "wait", 0.0..=LONGEST_TIME, problems).map(Action::Wait)
        }
        &Node::Action(syntax::Action::Flood { side, area }) => {
            let side = choice(side, "side", &words::<Side>(), problems)?;
            let is_all = area.eq_ignore_ascii_case("all");
            let area = if is_all { None } else { Some(names.area(area, problems)?) };
            Some(Action::Flood { side, area })
        }
        _ => None,
    };
    // An event may name a tank that only a later trigger calls.
    let bodies =
        blocks.iter().map(|block| Vec::from_iter(block.statements.iter().filter_map(&mut action)));
    let bodies = Vec::from_iter(bodies);
    let triggers = blocks.iter().zip(bodies).filter_map(|(block, actions)| {
        let cause = cause(block.event.as_ref()?, waves.list.len(), names, problems)?;
        Some((block.span, Trigger { cause, actions }))
    });
    triggers.collect()
}

fn cause<'a>(
    event: &Event<'a>,
    waves: usize,
    names: &mut Names<'a>,
    problems: &mut Problems,
) -> Option<Cause> {
    let (word, value) = match *event {
        Event::Every(word) => {
            return seconds(word, "every", 0.1..=LONGEST_TIME, problems).map(Cause::Every);
        }
        Event::Below { name, percent } => {
            let percent = percentage(percent, "below", problems);
            return Some(Cause::Below {
                group: names.group(name, &EITHER_SIDE, problems)?,
                percent: percent?,
            });
        }
        Event::Word(word, value) => (word, value),
    };
    Some(match word {
        EventWord::Start => Cause::Time(0.0),
        EventWord::Time => Cause::Time(seconds(value, "time", 0.0..=LONGEST_TIME, problems)?),
        EventWord::Enter => Cause::Enter(names.area(value, problems)?),
        EventWord::On | EventWord::Off => Cause::Switch {
            switch: names.switch(value, Role::Awaits, problems),
            is_on: word == EventWord::On,
        },
        EventWord::Destroyed => Cause::Destroyed(names.group(value, &EITHER_SIDE, problems)?),
        EventWord::Painted => Cause::Painted(percentage(value, "painted", problems)?),
        EventWord::Cleared => {
            let wave = whole_number(value, "a wave's number", 1..=1_000, problems)? as usize;
            if wave > waves && names.is_complete {
                problems.error(value, format_args!("there is no wave {wave}")).help(format_args!(
                    "the level has {}; tanks on the map and in triggers are in none",
                    counted(waves, "wave")
                ));
            }
            Cause::Cleared(wave)
        }
    })
}
