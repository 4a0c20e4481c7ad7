//! Cells, and grids of one value for each.

use std::ops::{Index, IndexMut};

use super::{Rect, Vec2, vec2};

/// A square of a grid. It may lie outside the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn containing(point: Vec2) -> Self {
        Self::new(floor(point.x), floor(point.y))
    }

    pub fn corner(self) -> Vec2 {
        vec2(self.x as f32, self.y as f32)
    }

    pub fn centre(self) -> Vec2 {
        self.corner() + Vec2::splat(0.5)
    }

    pub fn area(self) -> Rect {
        Rect::at(self.corner(), Vec2::splat(1.0))
    }

    pub fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The four cells that share a side with this one.
    pub fn sides(self) -> [Self; 4] {
        [self.offset(1, 0), self.offset(0, 1), self.offset(-1, 0), self.offset(0, -1)]
    }

    /// Every cell from this one to `last`, both included, row by row.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> {
        (self.y..=last.y).flat_map(move |y| (self.x..=last.x).map(move |x| Self::new(x, y)))
    }

    /// The square of cells at most `reach` away, this one included.
    pub fn around(self, reach: i32) -> impl Iterator<Item = Self> {
        self.offset(-reach, -reach).through(self.offset(reach, reach))
    }

    /// The cells under the square that bounds a circle.
    pub fn under(centre: Vec2, radius: f32) -> impl Iterator<Item = Self> {
        let reach = Vec2::splat(radius);
        Self::containing(centre - reach).through(Self::containing(centre + reach))
    }
}

/// `f32::floor` is a library call on baseline x86-64, and this is the hottest path there is.
pub(super) fn floor(value: f32) -> i32 {
    let whole = value as i32;
    whole.saturating_sub(i32::from(whole as f32 > value))
}

/// One value for each cell of a rectangle.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Grid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(width: i32, height: i32, value: impl FnMut(Cell) -> T) -> Self {
        let values = Cell::new(0, 0).through(Cell::new(width - 1, height - 1)).map(value).collect();
        Self { width, height, values }
    }

    pub fn filled(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, values: vec![value; (width * height) as usize] }
    }

    /// A grid of the same size, with a value made from each of this one's.
    pub fn map<U>(&self, value: impl FnMut(&T) -> U) -> Grid<U> {
        let values = self.values.iter().map(value).collect();
        Grid { width: self.width, height: self.height, values }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.slot(cell).map(|slot| &self.values[slot])
    }

    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.slot(cell).map(|slot| &mut self.values[slot])
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        Cell::new(0, 0).through(Cell::new(self.width - 1, self.height - 1))
    }

    #[cfg(test)]
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.cells().zip(&self.values)
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    fn slot(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| (cell.y * self.width + cell.x) as usize)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("the cell lies in the grid")
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        self.get_mut(cell).expect("the cell lies in the grid")
    }
}
