//! A map under construction, with its origin in the middle and a symmetry that every stroke obeys.

use std::ops::RangeInclusive;

use crate::geom::{Cell, Grid};

pub(super) const FLOOR: char = '.';
pub(super) const STEEL: char = '#';
pub(super) const BRICK: char = '%';
pub(super) const GLASS: char = 'g';
pub(super) const WATER: char = '~';
pub(super) const ICE: char = '=';
pub(super) const BUSH: char = '&';
pub(super) const CRATE: char = 'c';
pub(super) const BARREL: char = 'b';
pub(super) const KEG: char = 'k';
pub(super) const COIN: char = '$';
pub(super) const REPAIR_KIT: char = '+';

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetry {
    /// Left mirrors right, and top mirrors bottom.
    Mirrors,
    /// The same after half a turn.
    HalfTurn,
}

impl Symmetry {
    /// How many times it draws each tile.
    pub fn copies(self) -> usize {
        match self {
            Self::Mirrors => 4,
            Self::HalfTurn => 2,
        }
    }
}

pub(super) struct Canvas {
    /// The border's distance from the middle tile.
    pub half_width: i32,
    pub half_height: i32,
    pub symmetry: Symmetry,
    tiles: Grid<char>,
    /// Ground that must stay open: doors, bridges and the places where tanks enter.
    reserved: Grid<bool>,
}

impl Canvas {
    /// Bare floor inside a steel border.
    pub fn new(half_width: i32, half_height: i32, symmetry: Symmetry) -> Self {
        let tiles = Grid::filled(2 * half_width + 1, 2 * half_height + 1, FLOOR);
        let reserved = tiles.map(|_| false);
        let mut canvas = Self { half_width, half_height, symmetry, tiles, reserved };
        for cell in Cell::new(-half_width, -half_height).through(Cell::new(half_width, half_height))
        {
            if !canvas.is_inside(cell) {
                canvas.mark(cell, STEEL);
            }
        }
        canvas
    }

    /// Every cell inside the border.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let last = Cell::new(self.half_width - 1, self.half_height - 1);
        Cell::new(-last.x, -last.y).through(last)
    }

    pub fn get(&self, cell: Cell) -> char {
        self.tiles.get(self.on_grid(cell)).copied().unwrap_or(STEEL)
    }

    pub fn find(&self, mark: char) -> Option<Cell> {
        self.cells().find(|&cell| self.get(cell) == mark)
    }

    /// Whether nothing here stops a tank.
    pub fn is_open(&self, cell: Cell) -> bool {
        ![STEEL, BRICK, GLASS, WATER, CRATE, BARREL, KEG].contains(&self.get(cell))
    }

    /// Whether it is bare floor that may be built on.
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.get(cell) == FLOOR && !self.reserved[self.on_grid(cell)]
    }

    /// The cell itself, then those that the symmetry pairs with it.
    pub fn images(&self, Cell { x, y }: Cell) -> impl Iterator<Item = Cell> + use<> {
        let images = [Cell::new(x, y), Cell::new(-x, -y), Cell::new(-x, y), Cell::new(x, -y)];
        images.into_iter().take(self.symmetry.copies())
    }

    /// Sets one tile, outside the symmetry.
    pub fn mark(&mut self, cell: Cell, tile: char) {
        let cell = self.on_grid(cell);
        self.tiles[cell] = tile;
    }

    pub fn put(&mut self, cell: Cell, tile: char) {
        if self.is_inside(cell) {
            self.images(cell).for_each(|image| self.mark(image, tile));
        }
    }

    pub fn fill(&mut self, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>, tile: char) {
        rectangle(xs, ys).for_each(|cell| self.put(cell, tile));
    }

    pub fn fill_where(&mut self, tile: char, covers: impl Fn(Cell) -> bool) {
        self.cells().filter(|&cell| covers(cell)).for_each(|cell| self.put(cell, tile));
    }

    /// Clears a way, and keeps it clear.
    pub fn pave(&mut self, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) {
        for cell in rectangle(xs, ys) {
            self.put(cell, FLOOR);
            self.reserve(cell);
        }
    }

    pub fn reserve(&mut self, cell: Cell) {
        if self.is_inside(cell) {
            for image in self.images(cell) {
                let image = self.on_grid(image);
                self.reserved[image] = true;
            }
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.tiles.values().chunks(self.tiles.width() as usize).map(String::from_iter)
    }

    fn is_inside(&self, cell: Cell) -> bool {
        cell.x.abs() < self.half_width && cell.y.abs() < self.half_height
    }

    fn on_grid(&self, cell: Cell) -> Cell {
        cell.offset(self.half_width, self.half_height)
    }
}

fn rectangle(xs: RangeInclusive<i32>, ys: RangeInclusive<i32>) -> impl Iterator<Item = Cell> {
    Cell::new(*xs.start(), *ys.start()).through(Cell::new(*xs.end(), *ys.end()))
}
