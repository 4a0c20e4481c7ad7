//! The rules for `kind NAME : BASE { .. }` and `weapon NAME : BASE { .. }`.

use std::str::FromStr;

use nom::branch::alt;
use nom::combinator::{recognize, verify};
use strum::VariantArray;

use super::cursor::Cursor;
use super::keywords::names;
use super::setting::{percentage, refuse_assignment, text};
use super::slot::TakesValue;
use super::text::quotation;
use super::tokens::{gap, keyword, known, number_word, symbol, word};
use super::{
    Definition, Field, Keyword, KindBlock, KindBody, Property, Slot, Stat, WeaponBlock, WeaponStat,
};
use crate::catalog::{Ability, Aim, Movement};
use crate::level::diagnostics::quoted;

/// The properties of one sort of definition.
trait Vocabulary: FromStr + TakesValue {
    const OWNER: &str;
    const EXAMPLE: &str;
    const FIELDS: &str;
    /// What stands before the `:`, and what after it.
    const HEADER: [Slot; 2];

    fn name(self) -> &'static str;
    fn names() -> impl Iterator<Item = &'static str> + Clone;

    /// Whether the property that comes next is this one's value, as `scrub` is in `moves scrub`.
    fn takes(self, _next: Self, _cursor: &Cursor) -> bool {
        false
    }
}

impl Vocabulary for Property {
    const OWNER: &str = "kind";
    const EXAMPLE: &str = "kind brute : heavy { health 300 }";
    const FIELDS: &str = "`health 300`, `weapon spread` or `dodge yes`";
    const HEADER: [Slot; 2] = [Slot::NewKind, Slot::BaseKind];

    fn name(self) -> &'static str {
        self.name()
    }

    fn names() -> impl Iterator<Item = &'static str> + Clone {
        Self::all().map(Self::name)
    }

    fn takes(self, next: Self, cursor: &Cursor) -> bool {
        match self {
            Self::Stat(Stat::Moves) => has_variant::<Movement>(next.name()),
            Self::Stat(Stat::Aims) => has_variant::<Aim>(next.name()),
            // `mirror` is a property, but here it is more likely a mistake for `mirrors`.
            Self::Stat(Stat::Weakness) => next == Self::Ability(Ability::Mirror),
            // An own weapon may have any name. A property would have a value after it.
            Self::Stat(Stat::Weapon | Stat::Sidearm) => {
                cursor.sees((word, gap, alt((symbol('}'), recognize(known::<Self>)))))
            }
            _ => false,
        }
    }
}

fn has_variant<T: VariantArray + Copy + Into<&'static str>>(name: &str) -> bool {
    T::VARIANTS.iter().any(|&variant| Into::<&'static str>::into(variant) == name)
}

impl Vocabulary for WeaponStat {
    const OWNER: &str = "weapon";
    const EXAMPLE: &str = "weapon hail : spread { count 9 }";
    const FIELDS: &str = "`count 9`, `damage 6` or `homing yes`";
    const HEADER: [Slot; 2] = [Slot::NewWeapon, Slot::BaseWeapon];

    fn name(self) -> &'static str {
        self.into()
    }

    fn names() -> impl Iterator<Item = &'static str> + Clone {
        names::<Self>()
    }
}

pub(super) fn kind<'a>(cursor: &mut Cursor<'a, '_, '_>) -> KindBlock<'a> {
    let kind = definition::<Property, _>(cursor, |cursor| kind_body("kind", cursor));
    cursor.kind_names.extend(kind.name.map(str::to_lowercase));
    kind
}

pub(super) fn weapon<'a>(cursor: &mut Cursor<'a, '_, '_>) -> WeaponBlock<'a> {
    definition::<WeaponStat, _>(cursor, |cursor| {
        let mut fields = Vec::new();
        block::<WeaponStat>("weapon", Slot::InWeapon, cursor, |property, span, cursor| {
            fields.extend(field(property, span, cursor));
        });
        fields
    })
}

fn definition<'a, P: Vocabulary, Body: Default>(
    cursor: &mut Cursor<'a, '_, '_>,
    body: impl FnOnce(&mut Cursor<'a, '_, '_>) -> Body,
) -> Definition<'a, Body> {
    let name = header_word(cursor);
    let has_colon = name.is_some() && cursor.take(symbol(':')).is_some();
    let base = if has_colon { cursor.take(word) } else { None };
    for (word, slot) in [name, base].into_iter().flatten().zip(P::HEADER) {
        cursor.note_at(word, slot);
    }
    if base.is_none() {
        let owner = P::OWNER;
        let what = match (name, has_colon) {
            (None, _) => format!("a name after `{owner}`"),
            (_, false) => format!("`:` and a built-in {owner} after the name"),
            (_, true) => format!("a built-in {owner} after `:`"),
        };
        cursor.expected(what, format_args!("write, say, `{}`", P::EXAMPLE));
    }
    let has_body = base.is_some() || cursor.skip_to_block();
    Definition { name, base, body: if has_body { body(cursor) } else { Body::default() } }
}

fn header_word<'a>(cursor: &mut Cursor<'a, '_, '_>) -> Option<&'a str> {
    if cursor.is_at_boundary() { None } else { cursor.take(word) }
}

fn kind_body<'a>(owner: &'static str, cursor: &mut Cursor<'a, '_, '_>) -> KindBody<'a> {
    let mut body = KindBody::default();
    let slot = if owner == "phase" { Slot::InPhase } else { Slot::InKind };
    block::<Property>(owner, slot, cursor, |property, span, cursor| match property {
        Property::Stat(Stat::Phase) if owner == "phase" => {
            let help = "close the first with `}`; each phase keeps the changes of those before it";
            cursor.problems.error(span, "a phase cannot stand inside another").help(help);
            if cursor.skip_to_block() {
                cursor.skip_token();
            }
        }
        Property::Stat(Stat::Phase) => {
            if let Some(percent) = percentage("phase", cursor) {
                body.phases.push((percent, kind_body("phase", cursor)));
            }
        }
        Property::Stat(Stat::Title) => {
            refuse_assignment("title", cursor);
            body.title = text("title", cursor);
            body.fields.push(Field { property, span, value: span });
        }
        _ => body.fields.extend(field(property, span, cursor)),
    });
    body
}

/// Reads a pair of braces, and lets `rest` read on after each property.
fn block<'a, P: Vocabulary>(
    owner: &'static str,
    slot: Slot,
    cursor: &mut Cursor<'a, '_, '_>,
    mut rest: impl FnMut(P, &'a str, &mut Cursor<'a, '_, '_>),
) {
    let block = cursor.open(owner, P::EXAMPLE);
    while !cursor.close(block) {
        if cursor.is_at_boundary() || cursor.peek(keyword).is_some_and(|it| it != Keyword::Weapon) {
            return cursor.unclosed(block);
        }
        cursor.note(slot);
        match cursor.take_spanned(known::<P>) {
            Some((span, property)) => rest(property, span, cursor),
            None => skip_unknown::<P>(cursor),
        }
        cursor.take(symbol(','));
    }
}

fn skip_unknown<P: Vocabulary>(cursor: &mut Cursor) {
    let span = cursor.next_span();
    if cursor.sees(verify(word, |word: &str| word.starts_with(char::is_alphabetic))) {
        cursor.problems.unknown("property", span, P::names());
    } else {
        cursor
            .problems
            .error(span, format_args!("unexpected {} in a {}", quoted(span), P::OWNER))
            .help(format_args!("each property takes one value, as in {}", P::FIELDS));
    }
    cursor.skip_token();
    while !cursor.is_at_line_end() && !cursor.is_at_boundary() && !cursor.sees(known::<P>) {
        cursor.skip_token();
    }
}

fn field<'a, P: Vocabulary>(
    property: P,
    span: &'a str,
    cursor: &mut Cursor<'a, '_, '_>,
) -> Option<Field<'a, P>> {
    let name = property.name();
    refuse_assignment(name, cursor);
    cursor.note(property.value_slot());
    let starts_field = |next| !property.takes(next, cursor);
    let is_missing = cursor.is_at_boundary() || cursor.peek(known::<P>).is_some_and(starts_field);
    let colour = |cursor: &mut Cursor<'a, '_, '_>| {
        let quoted = cursor.take(verify(quotation, |it| it.is_closed)).map(|it| it.body);
        quoted.or_else(|| cursor.take(recognize((symbol('#'), word))))
    };
    let value = match name {
        _ if is_missing => None,
        "tint" => colour(cursor).or_else(|| cursor.take(word)),
        _ => cursor.take(number_word),
    };
    if value.is_none() {
        cursor.expected(
            format_args!("a value after `{name}`"),
            format_args!("write, say, {}", P::FIELDS),
        );
        if !is_missing {
            cursor.skip_token();
        }
    }
    Some(Field { property, span, value: value? })
}
