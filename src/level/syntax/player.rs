//! The rule for `player { .. }`.

use nom::branch::alt;

use super::cursor::Cursor;
use super::setting::{refuse_assignment, value};
use super::tokens::{count, gap, named, symbol, word};
use super::{Slot, Value};
use crate::level::diagnostics::quoted;

const EXAMPLE: &str = "player { weapons cannon paint  health 60 }";

pub(super) fn player<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Value<'a> {
    let block = cursor.open("player", EXAMPLE);
    let (mut weapons, mut health) = (None, None);
    let (mut weapons_span, mut health_span) = (None, None);
    while !cursor.close(block) {
        if cursor.is_at_boundary() {
            cursor.unclosed(block);
            break;
        }
        cursor.note(Slot::InPlayer);
        let span = cursor.next_span();
        let earlier = if cursor.take(alt((named("weapons"), named("weapon")))).is_some() {
            weapons = Some(weapon_list(cursor));
            weapons_span.replace(span)
        } else if cursor.take(named("health")).is_some() {
            refuse_assignment("health", cursor);
            health = value("health", "a number", "60", cursor);
            health_span.replace(span)
        } else {
            cursor.problems.unknown("property", span, ["weapons", "health"].into_iter());
            cursor.skip_token();
            cursor.skip_statement();
            None
        };
        if let Some(first) = earlier {
            cursor.problems.repeated(quoted(span), first, span);
        }
        cursor.take(symbol(','));
    }
    Value::Player { weapons, health }
}

fn weapon_list<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Vec<&'a str> {
    refuse_assignment("weapons", cursor);
    let mut weapons = Vec::new();
    // A word before a number is the next property, however it is spelt.
    while !cursor.is_at_boundary()
        && !cursor.sees(named("health"))
        && !cursor.sees((word, gap, count))
        && let Some(weapon) = cursor.take(word)
    {
        if !weapons.is_empty() {
            cursor.note_at(weapon, Slot::InPlayer);
        }
        cursor.note_at(weapon, Slot::Weapon);
        weapons.push(weapon);
        cursor.take(symbol(','));
    }
    if weapons.is_empty() {
        cursor.expected(
            "a weapon after `weapons`",
            "write, say, `weapons cannon paint`, or `weapons none`",
        );
    }
    weapons
}
