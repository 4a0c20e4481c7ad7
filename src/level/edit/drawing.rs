//! Reading the map's tiles, and drawing on it.

use std::collections::BTreeSet;

use super::legend::Symbols;
use super::meaning::BUILT_IN;
use super::splice::Splices;
use super::{Document, Edited, EntryWord, Meaning, Refusal};
use crate::geom::Cell;
use crate::level::builtin::ARENA;

pub(super) type Rows = Vec<Vec<char>>;

/// What can be put on a tile.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Brush {
    Start,
    Exit,
    /// With no digit, it takes the one that is most wanted.
    Spawn(Option<u8>),
    Entry(Meaning),
    /// A character as it is, whatever it means.
    Symbol(char),
}

impl Brush {
    pub fn plain(word: EntryWord) -> Self {
        Self::Entry(Meaning::new(word, ""))
    }

    pub fn meaning(&self) -> Option<&Meaning> {
        if let Self::Entry(meaning) = self { Some(meaning) } else { None }
    }

    /// Whether a map has just one of it.
    pub fn is_single(&self) -> bool {
        matches!(self, Self::Start | Self::Exit)
    }
}

impl Document {
    /// The cell in the south-east corner. `None` if there is no map to draw on.
    pub fn last_cell(&self) -> Option<Cell> {
        let width = self.outline.tiles.iter().map(Vec::len).max()?;
        Some(Cell::new(width as i32 - 1, self.outline.tiles.len() as i32 - 1))
    }

    pub fn symbol_at(&self, cell: Cell) -> Option<char> {
        let row = self.outline.tiles.get(usize::try_from(cell.y).ok()?)?;
        row.get(usize::try_from(cell.x).ok()?).copied()
    }

    /// Every tile, row by row.
    pub fn symbols(&self) -> impl Iterator<Item = (Cell, char)> {
        let rows = self.outline.tiles.iter().zip(0..);
        rows.flat_map(|(row, y)| row.iter().zip(0..).map(move |(&it, x)| (Cell::new(x, y), it)))
    }

    pub fn brush_at(&self, cell: Cell) -> Option<Brush> {
        self.symbol_at(cell).map(|symbol| self.brush_of(symbol))
    }

    pub fn brush_of(&self, symbol: char) -> Brush {
        if let Some(entry) = self.entry(symbol) {
            return entry.meaning.clone().map_or(Brush::Symbol(symbol), Brush::Entry);
        }
        match symbol.to_ascii_lowercase() {
            'p' => Brush::Start,
            'x' => Brush::Exit,
            digit @ '0'..='9' => Brush::Spawn(Some(digit as u8 - b'0')),
            lower => match BUILT_IN.iter().find(|(drawn, _)| *drawn == lower) {
                Some(&(_, word)) => Brush::plain(word),
                None => Brush::Symbol(symbol),
            },
        }
    }

    /// This tile, and all of its character that are joined to it.
    pub fn block_at(&self, cell: Cell) -> Vec<Cell> {
        let Some(symbol) = self.symbol_at(cell) else { return Vec::new() };
        let (mut block, mut seen, mut next) = (vec![cell], BTreeSet::from([cell]), 0);
        while let Some(cell) = block.get(next) {
            let sides = cell.sides().into_iter();
            block.extend(sides.filter(|&it| self.symbol_at(it) == Some(symbol) && seen.insert(it)));
            next += 1;
        }
        block
    }

    /// Puts each brush on its cells, in order, and keeps the legend in step.
    ///
    /// The start and the exit move to the last of their cells, and nothing covers them.
    pub fn draw(&self, layers: &[(Brush, Vec<Cell>)]) -> Edited {
        let last = self.last_cell().ok_or(Refusal::Unclear)?;
        let is_inside =
            |cell: &&Cell| (0..=last.x).contains(&cell.x) && (0..=last.y).contains(&cell.y);
        let mut symbols = Symbols::new(self);
        let floor = symbols.of(&Brush::plain(EntryWord::Floor))?;
        let mut rows = self.outline.tiles.clone();
        let mut put = |cell: Cell, symbol: char| {
            let row = &mut rows[cell.y as usize];
            row.resize(last.x as usize + 1, floor);
            row[cell.x as usize] = symbol;
        };

        let old = [Brush::Start, Brush::Exit].map(|single| self.places_of(&single));
        old.iter().flatten().for_each(|&(cell, _)| put(cell, floor));
        let mut singles = old.clone();
        for (brush, cells) in layers {
            let (symbol, mut cells) = (symbols.of(brush)?, cells.iter().filter(is_inside));
            let meant = if let Brush::Symbol(_) = brush { &self.brush_of(symbol) } else { brush };
            if !meant.is_single() {
                cells.for_each(|&cell| put(cell, symbol));
            } else if let Some(&cell) = cells.next_back() {
                singles[usize::from(*meant == Brush::Exit)] = vec![(cell, symbol)];
            }
        }
        let clash = singles[0].iter().any(|(a, _)| singles[1].iter().any(|(b, _)| a == b));
        (if clash { old } else { singles }).into_iter().flatten().for_each(|(at, it)| put(at, it));
        self.with_rows(&rows, 0, symbols)
    }

    pub(super) fn places_of(&self, single: &Brush) -> Vec<(Cell, char)> {
        let letter = if *single == Brush::Start { 'P' } else { 'X' };
        let lettered = self.symbols().filter(|(_, symbol)| symbol.eq_ignore_ascii_case(&letter));
        lettered.filter(|&(_, symbol)| self.brush_of(symbol) == *single).collect()
    }

    /// With these rows for a map. If there are more or fewer, they come or go at the row `seam`.
    pub(super) fn with_rows(&self, rows: &Rows, seam: usize, symbols: Symbols) -> Edited {
        let edited = self.spliced(|splices| {
            self.splice_rows(splices, rows, seam);
            symbols.splice_legend(splices, rows)
        })?;
        // A row can be misread, as when it comes to end in a space.
        (edited.outline.tiles == *rows).then_some(edited).ok_or(Refusal::Unclear)
    }

    fn splice_rows(&self, splices: &mut Splices, rows: &Rows, seam: usize) {
        let (mut spans, mut rows) = (self.outline.rows.clone(), Vec::from_iter(rows));
        let gone = spans.len().saturating_sub(rows.len());
        spans.drain(seam..seam + gone).for_each(|span| splices.cut(span));
        let added = Vec::from_iter(rows.drain(seam..seam + rows.len() - spans.len()));
        let margin = splices.margin(spans[seam.saturating_sub(1)].start);
        for row in added.into_iter().map(String::from_iter) {
            match seam.checked_sub(1).map(|above| spans[above].end) {
                None => splices.insert(spans[0].start, format!("{row}\n{margin}")),
                Some(end) => {
                    let comment = if splices.ends_line(end) { splices.after(end) } else { "" };
                    splices.insert(end + comment.len(), format!("\n{margin}{row}"));
                }
            }
        }
        for (span, row) in spans.into_iter().zip(rows) {
            splices.overwrite(span, &String::from_iter(row));
        }
    }

    /// A level that plays on the built-in arena, with that written out. Any other is as it was.
    pub fn with_a_map(&self) -> Edited {
        if self.outline.map.is_some() {
            return Ok(self.clone());
        }
        let is_used = |digit: char| {
            self.outline.spawns.iter().any(|spawn| spawn == "any" || spawn.ends_with(digit))
        };
        let tile = |&symbol: &char| match symbol {
            '0'..='9' if !is_used(symbol) => '.',
            _ => symbol,
        };
        let rows = Self::new(ARENA).outline.tiles;
        let rows =
            rows.iter().map(|row| format!("  {}\n", String::from_iter(row.iter().map(tile))));
        let map = format!("map {{\n{}}}", String::from_iter(rows));
        self.spliced(|splices| {
            // After a syntax error, a map that is not found may still be there.
            let opening = self.outline.opening.filter(|_| self.outline.syntax_errors == 0)?;
            match &self.outline.last {
                Some(last) => splices.add_paragraph_after(last, &map),
                None => splices.add_first(opening, &map),
            }
            Some(())
        })
    }
}
