//! The characters that a map can use without a legend.

use super::{Item, Tile};

/// What can stand on a floor tile, apart from a spawn point.
pub(super) const MARKS: [(char, Symbol); 7] = [
    ('c', Symbol::Item(Item::Crate)),
    ('b', Symbol::Item(Item::Barrel)),
    ('k', Symbol::Item(Item::Keg)),
    ('$', Symbol::Item(Item::Coin)),
    ('+', Symbol::Item(Item::RepairKit)),
    ('P', Symbol::Start),
    ('X', Symbol::Exit),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    Tile(Tile),
    Item(Item),
    Start,
    Exit,
    Spawn(usize),
}

pub(super) fn is_tile(character: char) -> bool {
    Symbol::of(character).is_some()
}

impl Symbol {
    pub fn of(character: char) -> Option<Self> {
        let tile = Tile::of_symbol(character.to_ascii_lowercase()).map(Self::Tile);
        let mark = || MARKS.into_iter().find(|(drawn, _)| drawn.eq_ignore_ascii_case(&character));
        let spawn = || Some(Self::Spawn(character.to_digit(10)? as usize));
        tile.or_else(|| Some(mark()?.1)).or_else(spawn)
    }
}
