//! The rule for `legend { .. }`, in which an entry ends with its line.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take, take_till1};
use nom::combinator::recognize;
use nom::sequence::terminated;

use super::cursor::Cursor;
use super::keywords::names;
use super::mistakes::refuse_label;
use super::setting::text;
use super::slot::TakesValue;
use super::text::quotation;
use super::tokens::{Parsed, is_space, number_word, rest_of_line, spaces, sure_statement, symbol};
use super::{EntryWord, LegendEntry, Node, OptionWord, Slot, Statement};
use crate::level::diagnostics::{listed, quoted};

const EXAMPLE: &str = "D = door vault";

pub(super) fn legend<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Vec<Statement<'a>> {
    refuse_label("legend", cursor);
    let block = cursor.open("legend", "legend { D = door vault }");
    let mut statements = Vec::new();
    loop {
        if cursor.is_at_end() || cursor.sees(sure_statement) {
            cursor.unclosed(block);
            return statements;
        }
        statements.extend(cursor.take_comments());
        if !cursor.sees(head) && cursor.close(block) {
            return statements;
        }
        statements.extend(cursor.statement(|cursor| entry(cursor).map(Node::Entry)));
    }
}

/// A character and its `=`.
fn head(input: &str) -> Parsed<'_> {
    terminated(take(1usize), (spaces(), symbol('='))).parse(input)
}

fn entry<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<LegendEntry<'a>> {
    let symbol = cursor.take(head).or_else(|| misshapen_head(cursor))?;
    cursor.note_at(symbol, Slot::Symbol);
    let subject = &symbol[..0];
    let mut entry = LegendEntry { symbol, word: None, subject, text: None, options: Vec::new() };
    entry.word = meaning(&mut entry, cursor);
    skip_rest(cursor);
    Some(entry)
}

/// Reports a line that does not start as an entry does. Gives its character, if it has one.
fn misshapen_head<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    let first = cursor.take(alt((take_till1(|it| is_space(it) || it == '='), take(1usize))))?;
    let is_single = first.chars().count() == 1;
    if cursor.take(symbol('=')).is_some() {
        let message = format_args!("{} is more than one character", quoted(first));
        cursor
            .problems
            .error(first, message)
            .help("an entry defines one character, with no quotes");
    } else {
        cursor
            .problems
            .error(first, "expected a character and `=`")
            .help(format_args!("write one entry a line, such as `{EXAMPLE}`"));
        cursor.take(symbol(':'));
    }
    if !is_single {
        skip_rest(cursor);
    }
    is_single.then_some(first)
}

fn is_over(cursor: &Cursor) -> bool {
    cursor.is_at_line_end() || cursor.sees(symbol('}')) || cursor.sees(head)
}

fn skip_rest(cursor: &mut Cursor) {
    while !is_over(cursor) {
        cursor.skip_token();
    }
}

fn next_word<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    if is_over(cursor) { None } else { cursor.take(number_word) }
}

/// The word that must follow `name`.
fn required<'a>(
    name: &str,
    what: &str,
    example: &str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<&'a str> {
    let word = next_word(cursor);
    if word.is_none() {
        let help =
            format_args!("write, say, `{name} {example}`, on the same line and with no quotes");
        cursor.expected(format_args!("{what} after `{name}`"), help);
    }
    word
}

/// Reads all that follows the `=`.
fn meaning<'a>(entry: &mut LegendEntry<'a>, cursor: &mut Cursor<'a, '_, '_>) -> Option<EntryWord> {
    use EntryWord::*;
    let first = required("=", "what the character stands for", "door vault", cursor)?;
    cursor.note_at(first, Slot::Entry);
    let Ok(word) = first.parse::<EntryWord>() else {
        cursor.problems.unknown("legend entry", first, names::<EntryWord>());
        return None;
    };
    let mut subject = |what, example| required(word.into(), what, example, cursor);
    match word {
        Area | Teleport | Base | Cart => entry.subject = subject("a name", "home")?,
        Door | Key | Button | Plate | Socket => entry.subject = subject("a switch's name", "gate")?,
        Paint => entry.subject = subject("ours or theirs", "ours")?,
        Belt => entry.subject = subject("a direction", "east")?,
        Tank | Ally => entry.subject = subject("a kind", "grunt")?,
        Pickup => entry.subject = subject("a weapon", "rockets")?,
        Landmark => entry.subject = subject("a landmark's name", "windmill")?,
        Pump => entry.subject = next_word(cursor).unwrap_or(entry.subject),
        // Its one option is no name.
        Vent if cursor.next_span().parse() != Ok(OptionWord::For) => {
            entry.subject = next_word(cursor).unwrap_or(entry.subject)
        }
        Sign => entry.text = Some(sign(cursor)?),
        _ => {}
    }
    if !entry.subject.is_empty() {
        cursor.note_at(entry.subject, word.value_slot());
    }
    while !is_over(cursor) {
        if cursor.take(symbol(',')).is_none() {
            option(word, entry, cursor)?;
        }
    }
    Some(word)
}

/// A text that is not closed ends with its line, so that the next entry is read.
fn sign<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<super::Text<'a>> {
    if !is_over(cursor) && cursor.peek(quotation).is_some_and(|it| !it.is_closed) {
        let span = cursor.take(recognize(rest_of_line))?;
        cursor
            .problems
            .error(span, "this text has no closing quote")
            .help("end it with \" on the same line");
        return None;
    }
    text("sign", cursor)
}

pub(in crate::level) fn options_of(word: EntryWord) -> &'static [OptionWord] {
    use OptionWord::*;
    match word {
        EntryWord::Door => &[Reversed],
        EntryWord::Button | EntryWord::Vent => &[For],
        EntryWord::Base => &[Health],
        EntryWord::Tank => &[Named, Facing, Asleep, Patrol],
        EntryWord::Ally => &[Named, Facing, Route, Paintbound],
        EntryWord::Cart => &[Health, Facing, Route],
        _ => &[],
    }
}

fn option<'a>(
    owner: EntryWord,
    entry: &mut LegendEntry<'a>,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<()> {
    cursor.note(Slot::Option(owner));
    let (span, allowed) = (cursor.next_span(), options_of(owner));
    let known = |word: &str| word.parse().ok().filter(|option| allowed.contains(option));
    let Some(option) = known(span) else {
        report_unknown_option(owner, span, cursor);
        return None;
    };
    cursor.skip_token();
    if entry.option(option).is_some() {
        let message = format_args!("the option {} is given twice", quoted(span));
        cursor.problems.error(span, message).help("remove one of the two");
    }
    let mut first = |what, example| required(option.into(), what, example, cursor);
    let mut values = match option {
        OptionWord::Reversed | OptionWord::Asleep | OptionWord::Paintbound => Vec::new(),
        OptionWord::For => vec![first("a number of seconds", "5")?],
        OptionWord::Health => vec![first("a number", "400")?],
        OptionWord::Named => vec![first("a name", "chief")?],
        OptionWord::Facing => vec![first("a direction", "west")?],
        OptionWord::Patrol | OptionWord::Route => vec![first("an area's name", "gate yard")?],
    };
    while matches!(option, OptionWord::Patrol | OptionWord::Route) && !is_over(cursor) {
        cursor.take(symbol(','));
        let Some(area) = known(cursor.next_span()).is_none().then(|| next_word(cursor)).flatten()
        else {
            break;
        };
        cursor.note_at(area, Slot::Option(owner));
        values.push(area);
    }
    values.iter().for_each(|value| cursor.note_at(value, (owner, option).value_slot()));
    entry.options.push((option, values));
    Some(())
}

fn report_unknown_option(owner: EntryWord, span: &str, cursor: &mut Cursor) {
    let (name, options) =
        (<&str>::from(owner), options_of(owner).iter().map(|&it| <&str>::from(it)));
    if options.len() > 0 && span.parse::<OptionWord>().is_err() {
        cursor.problems.unknown("option", span, options);
        return;
    }
    let error =
        cursor.problems.error(span, format_args!("unexpected {} in this entry", quoted(span)));
    match options.len() {
        0 => error.help(format_args!("`{name}` has no options, and a name is one word")),
        _ => error.help(format_args!("`{name}` takes {}", listed(options))),
    }
}
