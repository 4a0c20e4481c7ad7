//! What each piece of a text is, for an editor to colour it by.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Document, tiles};
use crate::level::symbol::Symbol;
use crate::level::syntax::{Lexeme, Shape, Slot};
use crate::level::{Item, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Colour {
    Comment,
    Text,
    Number,
    Keyword,
    Property,
    /// One of a fixed list, such as a theme.
    Value,
    /// A kind or a weapon.
    Kind,
    /// A name that the author chose, or a character of the legend.
    Name,
    Operator,
    Punctuation,

    Floor,
    Wall,
    /// Brick, and the props.
    Brick,
    /// Water, ice and glass.
    Water,
    Bush,
    Pickup,
    /// The exit, and the start too.
    Portal,
    Spawn,
}

impl Colour {
    /// Of a word in this slot.
    pub(super) fn of_slot(slot: Slot) -> Self {
        use Slot::*;
        match slot {
            Level | Statement | InWave | RepeatedTank | RepeatedWave | And | Action | Entry => {
                Self::Keyword
            }
            InPlayer | InKind | InPhase | InWeapon | Option(_) | Medal | Goal | Event | Below => {
                Self::Property
            }
            Theme | Light | YesOrNo | Direction | Side | Landmark | Movement | Aim | Weakness
            | Colour | Coins => Self::Value,
            NewKind | Kind(_) | BaseKind | NewWeapon | Weapon | BaseWeapon => Self::Kind,
            NewArea | Area | AreaOrAll | NewTank(_) | Tanks(_) | SwitchSource | Switch
            | Teleport | Symbol => Self::Name,
            Spawn => Self::Spawn,
            Row => Self::Floor,
        }
    }
}

impl Document<'_> {
    /// Those of the lexemes that touch `part`, in order. No span crosses a line's end.
    pub fn colours(&self, part: Range<usize>) -> Vec<(Range<usize>, Colour)> {
        let legend = BTreeSet::from_iter(self.tree.legend_entries().map(|entry| entry.symbol));
        let first = self.lexemes.partition_point(|it| self.range(it.span).end < part.start);
        let end = self.lexemes.partition_point(|it| self.range(it.span).start <= part.end);
        let mut colours: Vec<(Range<usize>, Colour)> = Vec::new();
        let mut add = |span, colour: Option<Colour>| match (self.range(span), colours.last_mut()) {
            (range, Some(last)) if (last.0.end, Some(last.1)) == (range.start, colour) => {
                last.0.end = range.end;
            }
            (range, _) => colours.extend(colour.map(|colour| (range, colour))),
        };
        for lexeme in self.lexemes.get(first..end).unwrap_or_default() {
            if lexeme.slot != Some(Slot::Row) {
                add(lexeme.span, of_lexeme(lexeme));
                continue;
            }
            for (span, tile) in tiles(lexeme.span) {
                add(span, if legend.contains(span) { Some(Colour::Name) } else { of_tile(tile) });
            }
        }
        colours
    }
}

fn of_lexeme(&Lexeme { span, shape, slot }: &Lexeme) -> Option<Colour> {
    let is_number =
        span.trim_start_matches(['-', '+', '.']).starts_with(|it: char| it.is_numeric());
    Some(match (shape, slot.map(Colour::of_slot)) {
        (Shape::Comment, _) => Colour::Comment,
        (Shape::Text, _) => Colour::Text,
        (Shape::Punctuation, _) if matches!(span, "|" | "*") => Colour::Operator,
        (Shape::Punctuation, _) if span == "%" => Colour::Number,
        (Shape::Punctuation, _) => Colour::Punctuation,
        (Shape::Word, Some(colour @ (Colour::Kind | Colour::Name | Colour::Spawn))) => colour,
        (Shape::Word, _) if is_number => Colour::Number,
        (Shape::Word, colour) => colour?,
    })
}

fn of_tile(character: char) -> Option<Colour> {
    Some(match Symbol::of(character)? {
        Symbol::Tile(Tile::Steel | Tile::Hidden) => Colour::Wall,
        Symbol::Tile(Tile::Water | Tile::Ice | Tile::Glass) => Colour::Water,
        Symbol::Tile(Tile::Bush) => Colour::Bush,
        Symbol::Tile(Tile::Brick) | Symbol::Item(Item::Crate | Item::Barrel) => Colour::Brick,
        Symbol::Tile(_) => Colour::Floor,
        Symbol::Item(_) => Colour::Pickup,
        Symbol::Start | Symbol::Exit => Colour::Portal,
        Symbol::Spawn(_) => Colour::Spawn,
    })
}
