//! The rule for `kind NAME : BASE { .. }`.

use nom::combinator::verify;

use super::cursor::Cursor;
use super::setting::refuse_assignment;
use super::tokens::{keyword, known, number_word, symbol, word};
use super::{Field, KindBlock, Property, Stat};
use crate::catalog::{Aim, Movement, Weapon};
use crate::level::suggest::quoted;
use crate::level::values::words;

const EXAMPLE: &str = "kind brute : heavy { health 300 }";

pub(super) fn kind<'a>(cursor: &mut Cursor<'a, '_, '_>) -> KindBlock<'a> {
    let name = header_word(cursor);
    cursor.kind_names.extend(name.map(str::to_lowercase));
    let has_colon = name.is_some() && cursor.take(symbol(':')).is_some();
    let base = if has_colon { header_word(cursor) } else { None };
    let mut kind = KindBlock { name, base, fields: Vec::new() };
    if base.is_none() {
        let what = match (name, has_colon) {
            (None, _) => "a name after `kind`",
            (_, false) => "`:` and a built-in kind after the name",
            (_, true) => "a built-in kind after `:`",
        };
        cursor.expected(what, format_args!("write, say, `{EXAMPLE}`"));
        while !cursor.is_at_line_end() && !cursor.is_at_boundary() && !cursor.sees(symbol('{')) {
            cursor.skip_token();
        }
        if !cursor.sees(symbol('{')) {
            return kind;
        }
    }

    let block = cursor.open("kind", EXAMPLE);
    while !cursor.close(block) {
        if cursor.is_at_boundary() || cursor.sees(keyword) {
            cursor.unclosed(block);
            break;
        }
        kind.fields.extend(field(cursor));
        cursor.take(symbol(','));
    }
    kind
}

fn header_word<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    if cursor.is_at_boundary() { None } else { cursor.take(word) }
}

fn field<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<Field<'a>> {
    let property = known::<Property>;
    let Some((span, known)) = cursor.take_spanned(property) else {
        let span = cursor.next_span();
        if cursor.sees(verify(word, |word: &str| word.starts_with(char::is_alphabetic))) {
            cursor.problems.unknown("property", span, Property::all().map(Property::name));
        } else {
            cursor
                .problems
                .error(span, format_args!("unexpected {} in a kind", quoted(span)))
                .help("each property takes one value, as in `health 300 speed 1.5`");
        }
        cursor.skip_token();
        while !cursor.is_at_line_end() && !cursor.is_at_boundary() && !cursor.sees(property) {
            cursor.skip_token();
        }
        return None;
    };

    let name = known.name();
    refuse_assignment(name, cursor);
    let starts_field = |next: Property| !is_value_of(known, next.name());
    let is_missing = cursor.is_at_boundary() || cursor.peek(property).is_some_and(starts_field);
    let value = if is_missing { None } else { cursor.take(number_word) };
    if value.is_none() {
        cursor.expected(
            format_args!("a value after `{name}`"),
            "write, say, `health 300`, `weapon spread` or `dodge yes`",
        );
        if !is_missing {
            cursor.skip_token();
        }
    }
    Some(Field { property: known, span, value: value? })
}

/// A word may be both a property and the value of another, as `scrub` is in `moves scrub`.
fn is_value_of(property: Property, word: &str) -> bool {
    match property {
        Property::Stat(Stat::Moves) => words::<Movement>().iter().any(|&(name, _)| name == word),
        Property::Stat(Stat::Aims) => words::<Aim>().iter().any(|&(name, _)| name == word),
        Property::Stat(Stat::Weapon) => Weapon::ALL.iter().any(|weapon| weapon.id == word),
        _ => false,
    }
}
