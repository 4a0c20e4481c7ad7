//! The tiles that the drawing tools cover.

use crate::geom::{Cell, Direction, Rect};
use crate::level::edit::{Brush, Document, EntryWord};

/// Brushes, each with its tiles, as `Document::draw` takes them.
pub(crate) type Layers = Vec<(Brush, Vec<Cell>)>;

/// The nearest tiles to the straight line between two. With `is_sealed`, each shares a side with
/// the next, as a wall must if nothing is to slip through it.
pub(crate) fn line(from: Cell, to: Cell, is_sealed: bool) -> Vec<Cell> {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
    let mut cells = vec![from];
    for step in 1..=steps {
        let next = Cell::containing(from.centre().lerp(to.centre(), step as f32 / steps as f32));
        let last = cells[cells.len() - 1];
        if is_sealed && next.x != last.x && next.y != last.y {
            cells.push(Cell::new(next.x, last.y));
        }
        cells.push(next);
    }
    cells
}

/// The tiles from one corner to the opposite one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub first: Cell,
    pub last: Cell,
}

impl Region {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            first: Cell::new(a.x.min(b.x), a.y.min(b.y)),
            last: Cell::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// The smallest that holds them all.
    pub fn round(cells: &[Cell]) -> Option<Self> {
        let first = cells.iter().copied().reduce(|a, b| Self::between(a, b).first)?;
        let last = cells.iter().copied().reduce(|a, b| Self::between(a, b).last)?;
        Some(Self { first, last })
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.first.through(self.last)
    }

    pub fn area(self) -> Rect {
        self.first.area().union(self.last.area())
    }

    pub fn rim(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        self.cells().filter(move |it| {
            [first.x, last.x].contains(&it.x) || [first.y, last.y].contains(&it.y)
        })
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.clamp(self.first.x, self.last.x), cell.y.clamp(self.first.y, self.last.y))
    }

    /// Moved as far as it can be without leaving `bounds`.
    pub fn shifted_within(self, dx: i32, dy: i32, bounds: Self) -> Self {
        let dx = dx.min(bounds.last.x - self.last.x).max(bounds.first.x - self.first.x);
        let dy = dy.min(bounds.last.y - self.last.y).max(bounds.first.y - self.first.y);
        Self { first: self.first.offset(dx, dy), last: self.last.offset(dx, dy) }
    }
}

/// What takes the tiles of one region to another of its size. A move leaves floor behind.
pub(crate) fn carried(document: &Document, from: Region, to: Region, is_copy: bool) -> Layers {
    let mut layers: Layers = Vec::new();
    if !is_copy {
        layers.push((Brush::plain(EntryWord::Floor), from.cells().collect()));
    }
    for (source, target) in from.cells().zip(to.cells()) {
        let Some(symbol) = document.symbol_at(source) else { continue };
        match layers.iter_mut().find(|(brush, _)| *brush == Brush::Symbol(symbol)) {
            Some((_, cells)) => cells.push(target),
            None if is_copy && document.brush_of(symbol).is_single() => {}
            None => layers.push((Brush::Symbol(symbol), vec![target])),
        }
    }
    layers
}

/// The mirrors through the middle of the map.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Symmetry {
    pub left_and_right: bool,
    pub top_and_bottom: bool,
}

impl Symmetry {
    /// The mirror images of a stroke, and then the stroke itself, on a map that ends at `last`.
    pub fn repeat(self, brush: Brush, cells: Vec<Cell>, last: Cell) -> Layers {
        let mirrors =
            [(self.left_and_right, Direction::East), (self.top_and_bottom, Direction::South)];
        let has_images = !brush.is_single();
        let mut layers = vec![(brush, cells)];
        for (_, across) in mirrors.into_iter().filter(|&(is_on, _)| is_on && has_images) {
            let image = |cell: &Cell| match across {
                Direction::East => Cell::new(last.x - cell.x, cell.y),
                _ => Cell::new(cell.x, last.y - cell.y),
            };
            let images = Vec::from_iter(layers.iter().map(|(brush, cells)| {
                let turned = brush.meaning().map(|it| Brush::Entry(it.mirrored(across)));
                (turned.unwrap_or_else(|| brush.clone()), cells.iter().map(image).collect())
            }));
            layers.splice(0..0, images);
        }
        layers
    }
}
