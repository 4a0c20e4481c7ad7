//! The rule for what follows `goal`.

use super::cursor::Cursor;
use super::keywords::names;
use super::setting::{SECONDS, own_name, percentage, value};
use super::slot::TakesValue;
use super::tokens::named;
use super::{Goal, GoalWord, Slot};

pub(super) fn goals<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Vec<Goal<'a>>> {
    let mut goals = vec![goal("goal", cursor)?];
    loop {
        if !cursor.is_at_line_end() || cursor.sees(named("and")) {
            cursor.note(Slot::And);
        }
        if cursor.take(named("and")).is_none() {
            return Some(goals);
        }
        cursor.take(named("goal"));
        goals.push(goal("and", cursor)?);
    }
}

fn goal<'a>(after: &str, cursor: &mut Cursor<'a, '_, '_>) -> Option<Goal<'a>> {
    cursor.note(Slot::Goal);
    let first = value(after, "a goal", "paint 60", cursor)?;
    let Ok(word) = first.parse::<GoalWord>() else {
        cursor.problems.unknown("goal", first, names::<GoalWord>());
        cursor.skip_statement();
        return None;
    };
    let name = &format!("goal {}", first.to_lowercase());
    cursor.note(word.value_slot());
    let value = match word {
        GoalWord::Clear | GoalWord::Reach => cursor.here(),
        GoalWord::Paint | GoalWord::Cover => percentage(name, cursor)?,
        GoalWord::Survive => value(name, SECONDS, "60", cursor)?,
        GoalWord::Collect => value(name, "a number of coins, or `all`,", "all", cursor)?,
        GoalWord::Destroy => own_name(name, "a tank's name or kind", "heavy", cursor)?,
        GoalWord::Escort => own_name(name, "an ally's name", "cart", cursor)?,
        GoalWord::On => own_name(name, "a switch's name", "power", cursor)?,
    };
    Some(Goal { word, span: cursor.since(first), value })
}
