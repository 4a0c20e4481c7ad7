//! The rules for `when EVENT { .. }` and `every SECONDS { .. }`.

use nom::combinator::peek;
use nom::sequence::terminated;

use super::cursor::Cursor;
use super::file::stray;
use super::keywords::{ActionWord, names};
use super::mistakes::{bare_tank, sees_bare_tank};
use super::setting::{SECONDS, own_name, percentage, refuse_unit, text, value};
use super::slot::TakesValue;
use super::tank::{repeated, tank};
use super::tokens::{count, gap, keyword, known, named, symbol, word};
use super::{Action, Event, EventWord, Keyword, Node, Slot, TriggerBlock};
use crate::level::diagnostics::shortened;

const EXAMPLE: &str = "when time 30 { tank{grunt 0} }";

/// What follows `when` or `every`, which is `span`.
pub(super) fn trigger<'a>(
    opening: Keyword,
    span: &'a str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> TriggerBlock<'a> {
    let event = match opening {
        Keyword::Every => word_before_block("every", SECONDS, "10", cursor).map(Event::Every),
        _ => event(cursor),
    };
    let mut trigger = TriggerBlock { span, event, statements: Vec::new() };
    refuse_unit(opening.name(), cursor);
    if trigger.event.is_some() && !cursor.is_at_line_end() && cursor.sees(named("and")) {
        let help = "let one trigger `open` a switch, or write two triggers";
        cursor.problems.error(cursor.next_span(), "a trigger has only one event").help(help);
        trigger.event = None;
    }
    if trigger.event.is_none() && !cursor.skip_to_block() {
        return trigger;
    }
    let block = cursor.open(opening.name(), EXAMPLE);
    loop {
        if cursor.is_at_end() || cursor.peek(keyword).is_some_and(|next| next != Keyword::Tank) {
            cursor.unclosed(block);
            return trigger;
        }
        trigger.statements.extend(cursor.take_comments());
        if cursor.close(block) {
            return trigger;
        }
        trigger.statements.extend(cursor.statement(action));
    }
}

fn event<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Event<'a>> {
    cursor.note(Slot::Event);
    let name_below = terminated((word, gap, named("below")), peek((gap, count)));
    if let Some((name, _, below)) = cursor.take(name_below) {
        cursor.note_at(name, Slot::Tanks(None));
        cursor.note_at(below, Slot::Below);
        return Some(Event::Below { name, percent: percentage("below", cursor)? });
    }
    let first = word_before_block("when", "an event", "start", cursor)?;
    let Ok(event) = first.parse::<EventWord>() else {
        cursor.note(Slot::Below);
        match cursor.sees(named("destroyed")) {
            true => cursor
                .problems
                .error(first, "the event comes before the name")
                .help("write `when destroyed NAME`"),
            false => {
                _ = cursor.problems.unknown(
                    "event",
                    first,
                    names::<EventWord>().chain(["NAME below N%"]),
                )
            }
        }
        return None;
    };
    let name = &format!("when {}", first.to_lowercase());
    let (what, example) = match event {
        EventWord::Start => return Some(Event::Word(event, cursor.here())),
        EventWord::Time => (SECONDS, "30"),
        EventWord::Cleared => ("a wave's number", "1"),
        EventWord::Painted => ("a percentage", "50%"),
        EventWord::Enter => ("an area's name", "vault"),
        EventWord::On | EventWord::Off => ("a switch's name", "gate"),
        EventWord::Destroyed => ("a tank's name or kind", "heavy"),
    };
    cursor.note(event.value_slot());
    let value = word_before_block(name, what, example, cursor)?;
    if event == EventWord::Painted {
        cursor.take(symbol('%'));
    }
    Some(Event::Word(event, value))
}

/// The word after `name`. If it is missing, the block is still there to be read.
fn word_before_block<'a>(
    name: &str,
    what: &str,
    example: &str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<&'a str> {
    if cursor.sees(symbol('{')) {
        cursor.expected(
            format_args!("{what} after `{name}`"),
            format_args!("write, say, `{name} {example}`"),
        );
        return None;
    }
    if cursor.sees(count) {
        value(name, what, example, cursor)
    } else {
        own_name(name, what, example, cursor)
    }
}

fn action<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Node<'a>> {
    cursor.note(Slot::Action);
    if cursor.sees(count) {
        return repeated(cursor).map(Node::Tank);
    }
    if sees_bare_tank(cursor) && !cursor.sees(known::<ActionWord>) {
        return bare_tank(None, cursor).map(Node::Tank);
    }
    let Some(first) = cursor.take(word) else {
        stray(cursor);
        return None;
    };
    let meant = || cursor.problems.unknown("action", first, names::<ActionWord>())?.parse().ok();
    let Some(verb) = first.parse().ok().or_else(meant) else {
        cursor.skip_statement();
        return None;
    };
    let mut switch = |name, slot| {
        cursor.note(slot);
        own_name(name, "a switch's name", "gate", cursor)
    };
    Some(Node::Action(match verb {
        ActionWord::Tank => return tank(None, first, cursor).map(Node::Tank),
        ActionWord::Open => {
            Action::Set { switch: switch("open", Slot::SwitchSource)?, is_on: true }
        }
        ActionWord::Close => Action::Set { switch: switch("close", Slot::Switch)?, is_on: false },
        ActionWord::Say => Action::Say(text("say", cursor)?),
        ActionWord::Flood => {
            cursor.note(Slot::Side);
            let side = value("flood", "ours or theirs", "theirs all", cursor)?;
            let name = format!("flood {}", shortened(side));
            if cursor.is_at_line_end() || cursor.sees(symbol('}')) {
                let what = format_args!("an area's name or `all` after `{name}`");
                cursor.expected(what, "write, say, `flood theirs all`, on one line");
                return None;
            }
            cursor.note(Slot::AreaOrAll);
            Action::Flood { side, area: own_name(&name, "an area's name", "all", cursor)? }
        }
        ActionWord::Wait => {
            let seconds = value("wait", SECONDS, "2", cursor)?;
            refuse_unit("wait", cursor);
            Action::Wait(seconds)
        }
    }))
}
