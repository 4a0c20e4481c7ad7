//! The rows of a map, read into tiles.

use std::collections::BTreeMap;

use super::legend::Legend;
use super::rows::{self, MOST_SEPARATE_ERRORS, is_invisible, skip_characters};
use crate::catalog::Side;
use crate::geom::{Cell, Grid};
use crate::level::diagnostics::Problems;
use crate::level::symbol::{MARKS, Symbol};
use crate::level::syntax::{MapBlock, is_space};
use crate::level::{Fixture, Item, Landmark, Links, Map, Placed, Tile};

fn known_tiles(legend: &Legend) -> String {
    const MOST_LISTED: usize = 40;
    let tiles = Tile::ALL.into_iter().filter_map(|tile| tile.row().symbol);
    let characters = tiles.chain(MARKS.map(|(character, _)| character)).chain(legend.symbols());
    let characters = characters.take(MOST_LISTED);
    let spaced = String::from_iter(characters.flat_map(|character| [character, ' ']));
    format!("the tiles are {spaced}and the digits; a `legend` defines more")
}

/// A map as its author drew it, which may be ragged or lack a start.
#[derive(Default)]
pub(in crate::level) struct Drawing<'a> {
    rows: &'a [&'a str],
    tiles: Vec<Vec<Tile>>,
    /// The tiles of each character that the legend defines. They are floor until it is applied.
    pub lettered: BTreeMap<char, Vec<Cell>>,
    pub items: Vec<(Cell, Item)>,
    pub fixtures: BTreeMap<Cell, Fixture>,
    pub links: Links,
    pub paint: Vec<(Cell, Side)>,
    pub placed: Vec<Placed>,
    pub landmarks: Vec<Landmark>,
    starts: Vec<Cell>,
    exits: Vec<Cell>,
    pub spawns: [Vec<Cell>; 10],
}

impl<'a> Drawing<'a> {
    /// `None` if there is no map to speak of: it is empty, past the limit, or not made of tiles.
    pub(super) fn read(
        block: &'a MapBlock<'a>,
        legend: &Legend,
        problems: &mut Problems,
    ) -> Option<Self> {
        rows::check(block, legend, problems)?;
        let mut drawing = Self { rows: &block.rows, ..Self::default() };
        let mut unknown: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
        for (row, y) in block.rows.iter().zip(0..) {
            let tiles = row.chars().zip(0..).map(|(character, x)| {
                let cell = Cell::new(x, y);
                if legend.defines(character) {
                    drawing.lettered.entry(character).or_default().push(cell);
                    return Tile::Floor;
                }
                // As floor, an unknown tile blocks nothing and so leads to no second error.
                let symbol = Symbol::of(character).unwrap_or_else(|| {
                    unknown.entry(character).or_default().push(cell);
                    Symbol::Tile(Tile::Floor)
                });
                drawing.place(symbol, cell)
            });
            let tiles = tiles.collect();
            drawing.tiles.push(tiles);
        }
        for (&character, cells) in &unknown {
            drawing.report_unknown(character, cells, legend, problems);
        }
        drawing.check_single(&drawing.starts, "player start", 'P', block.keyword, problems);
        drawing.check_single(&drawing.exits, "exit", 'X', block.keyword, problems);
        Some(drawing)
    }

    /// The map, if the drawing is a rectangle with one start and one exit.
    pub fn to_map(&self) -> Option<Map> {
        let (&[start], &[exit]) = (&self.starts[..], &self.exits[..]) else { return None };
        let width = self.tiles.first()?.len();
        self.tiles.iter().all(|row| row.len() == width).then(|| {
            let tile = |cell: Cell| self.tiles[cell.y as usize][cell.x as usize];
            let tiles = Grid::from_fn(width as i32, self.tiles.len() as i32, tile);
            Map {
                tiles,
                items: self.items.clone(),
                fixtures: self.fixtures.clone(),
                links: self.links.clone(),
                paint: self.paint.clone(),
                placed: self.placed.clone(),
                landmarks: self.landmarks.clone(),
                start,
                exit,
                spawns: self.spawns.clone(),
            }
        })
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell.y as usize][cell.x as usize] = tile;
    }

    /// The character that draws `cell`.
    pub fn span(&self, cell: Cell) -> &'a str {
        let rest = skip_characters(self.rows[cell.y as usize], cell.x as usize);
        &rest[..rest.ceil_char_boundary(1)]
    }

    /// Notes what stands on `cell`, and gives the tile under it.
    fn place(&mut self, symbol: Symbol, cell: Cell) -> Tile {
        match symbol {
            Symbol::Tile(tile) => return tile,
            Symbol::Item(item) => self.items.push((cell, item)),
            Symbol::Start => self.starts.push(cell),
            Symbol::Exit => self.exits.push(cell),
            Symbol::Spawn(digit) => self.spawns[digit].push(cell),
        }
        Tile::Floor
    }

    fn report_unknown(
        &self,
        character: char,
        cells: &[Cell],
        legend: &Legend,
        problems: &mut Problems,
    ) {
        let name = match character {
            _ if character.is_ascii_graphic() => format!("\"{character}\""),
            _ if is_space(character) => "(a space)".to_owned(),
            _ => format!("\"{character}\" (U+{:04X})", u32::from(character)),
        };
        let other_case =
            character.to_lowercase().chain(character.to_uppercase()).find(|&it| legend.defines(it));
        let meant = other_case.map(String::from).or_else(|| lookalike(character));
        let guess = meant.as_ref().map(|meant| format!("; did you mean \"{meant}\"?"));
        let runs = cells.chunk_by(|a, b| a.offset(1, 0) == *b);
        for run in worth_reporting(&Vec::from_iter(runs)) {
            let message =
                format_args!("unknown tile {name}{}", guess.as_deref().unwrap_or_default());
            let rest = skip_characters(self.rows[run[0].y as usize], run[0].x as usize);
            let tiles = &rest[..run.len() * character.len_utf8()];
            let error = problems.error(self.span(run[0]), message);
            let error = match &meant {
                Some(meant) => {
                    error.fix(format_args!("Change to \"{meant}\""), tiles, meant.repeat(run.len()))
                }
                None if is_invisible(character) => error.fix("Remove it", tiles, ""),
                None => error.fix("Make it floor", tiles, ".".repeat(run.len())),
            };
            match cells.len() {
                1 => error.help(known_tiles(legend)),
                count => error
                    .help(format_args!("the map has {count} of these; {}", known_tiles(legend))),
            }
        }
    }

    fn check_single(
        &self,
        cells: &[Cell],
        what: &str,
        letter: char,
        keyword: &str,
        problems: &mut Problems,
    ) {
        let Some((&first, others)) = cells.split_first() else {
            return problems
                .error(keyword, format_args!("the map has no {what} \"{letter}\""))
                .help(format_args!("put one {letter} on a floor tile"));
        };
        let line = problems.line_of(self.span(first));
        for &cell in worth_reporting(others) {
            problems
                .error(
                    self.span(cell),
                    format_args!("the map has more than one {what} \"{letter}\""),
                )
                .help(format_args!("keep one of the {}; the first is on line {line}", cells.len()));
        }
    }
}

/// Each of a few mistakes, or the first of many.
fn worth_reporting<T>(mistakes: &[T]) -> &[T] {
    if mistakes.len() > MOST_SEPARATE_ERRORS { &mistakes[..1] } else { mistakes }
}

/// The tile that a stray character was probably meant for.
fn lookalike(character: char) -> Option<String> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let meant = match character {
        '…' => return Some("...".to_owned()),
        _ if is_invisible(character) => return None,
        _ if is_space(character) => '.',
        ',' | '_' | '·' | '。' => '.',
        '|' | '█' | '■' => '#',
        'o' | 'O' => '0',
        'l' | 'I' => '1',
        '×' | 'Х' | 'х' => 'X',
        'Р' | 'р' | '@' => 'P',
        'С' | 'с' => 'c',
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)?,
        _ => return None,
    };
    Symbol::of(meant).map(|_| meant.to_string())
}
