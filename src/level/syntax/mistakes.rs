//! Forms that other languages have and this one lacks. Each is reported and then read as it was
//! meant, so that it leads to no second error.

use nom::branch::alt;
use nom::character::complete::{digit1, one_of};
use nom::combinator::{not, opt, peek, recognize, verify};
use nom::multi::many_m_n;
use nom::sequence::{delimited, preceded, terminated};

use super::cursor::Cursor;
use super::text::quotation;
use super::tokens::{Token, gap, spaces, sure_statement, symbol, word};
use super::{Slot, Tank};
use crate::catalog::{Model, Side};
use crate::level::diagnostics::{quoted, shortened};

const MOST_WORDS_IN_A_LABEL: usize = 8;

/// Reports and skips the label of `level "Moat" {` or `step 2 {`.
pub(super) fn refuse_label(owner: &str, cursor: &mut Cursor) {
    let piece = preceded((spaces(), not(sure_statement)), alt((word, recognize(quotation))));
    let label = recognize(many_m_n(1, MOST_WORDS_IN_A_LABEL, piece));
    let Some(label) = cursor.take(terminated(label, peek((gap, symbol('{'))))) else { return };
    let error =
        cursor.problems.error(label, format_args!("`{owner}` takes no name before its `{{`"));
    if owner == "level" {
        let name = label.trim_matches(|character: char| !character.is_alphanumeric());
        error.help(format_args!("write `name \"{}\"` after the `{{`", shortened(name)));
    } else {
        error.help("remove it, or keep it in a comment, which starts with //");
    }
}

/// Whether a kind comes next with its spawn point, as in `grunt 0` or `grunt{0}`.
pub(super) fn sees_bare_tank(cursor: &Cursor) -> bool {
    cursor.peek(terminated(word, spawn_point())).is_some_and(|kind| {
        let is_built_in = Model::ALL.iter().any(|model| model.id().eq_ignore_ascii_case(kind));
        is_built_in || cursor.kind_names.contains(&kind.to_lowercase())
    })
}

/// Reads what `sees_bare_tank` saw.
pub(super) fn bare_tank<'a>(
    count: Option<&'a str>,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<Tank<'a>> {
    let (span, (kind, spawn)) = cursor.take_spanned((word, spawn_point()))?;
    cursor.note_at(kind, Slot::Kind(Side::Theirs));
    cursor.note_at(spawn, Slot::Spawn);
    if !std::mem::replace(&mut cursor.has_seen_a_bare_tank, true) {
        cursor
            .problems
            .error(span, format_args!("the kind {} stands outside a `tank{{..}}`", quoted(kind)))
            .change_to(format_args!("tank{{{kind} {spawn}}}"))
            .help(format_args!(
                "write `tank{{{} {spawn}}}`, and every tank likewise",
                shortened(kind)
            ));
    }
    Some(Tank { count, span, kind, spawn })
}

fn spawn_point<'a>() -> impl Token<'a> {
    let digit = verify(digit1, |digits: &str| digits.len() == 1);
    let bracketed = delimited((one_of("{(["), spaces()), digit1, (spaces(), one_of("})]")));
    preceded((opt(symbol(',')), spaces()), alt((digit, bracketed)))
}
