//! Cutting space into equal parts.

use super::Ui;
use crate::geom::{Rect, Vec2, vec2};

const GAP: f32 = 14.0;

/// Equal cells that fill a width, row by row.
#[derive(Clone, Copy)]
pub(crate) struct CardLayout {
    columns: usize,
    size: Vec2,
}

impl CardLayout {
    pub fn new(width: f32, columns: usize, cell_height: f32) -> Self {
        let columns = columns.max(1);
        Self { columns, size: vec2((width + GAP) / columns as f32 - GAP, cell_height) }
    }

    pub fn cell(self, corner: Vec2, index: usize) -> Rect {
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::at(corner + (self.size + Vec2::splat(GAP)) * place, self.size)
    }

    /// The height that so many cells take, with the gap below the last.
    pub fn height(self, count: usize) -> f32 {
        count.div_ceil(self.columns) as f32 * (self.size.y + GAP)
    }
}

/// `rect`, cut into parts side by side.
pub(crate) fn row(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let grid = CardLayout::new(rect.width(), count, rect.height());
    (0..count).map(move |index| grid.cell(rect.min, index))
}

/// `rect`, cut into parts one above another.
pub(crate) fn column(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let grid = CardLayout::new(rect.width(), 1, (rect.height() + GAP) / count as f32 - GAP);
    (0..count).map(move |index| grid.cell(rect.min, index))
}

impl Ui<'_> {
    /// A row, or a column where the window is narrow.
    pub fn parts(&self, rect: Rect, count: usize) -> Vec<Rect> {
        if self.is_narrow() { column(rect, count).collect() } else { row(rect, count).collect() }
    }

    /// The height of so many `parts`, each this high.
    pub fn height_of_parts(&self, height: f32, count: usize) -> f32 {
        if self.is_narrow() { (height + GAP) * count as f32 - GAP } else { height }
    }
}
