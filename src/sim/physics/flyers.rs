//! Shots in flight, listed by tile.
//!
//! They are many, fast and all one size. In rapier's tree they would stretch every branch at
//! every tick, whereas here a query costs the same however many there are elsewhere.

use crate::geom::{Cell, Grid, Rect, Vec2};
use crate::sim::Class;

/// A circle of the shots' radius, which pushes nothing and is pushed by nothing.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct Flyer<T> {
    pub thing: T,
    pub class: Class,
    pub at: Vec2,
}

#[derive(Clone, serde::Serialize)]
pub(super) struct Flyers<T> {
    /// Each with the index of the one before it on its tile.
    listed: Vec<(Flyer<T>, Option<u32>)>,
    last_on_tile: Grid<Option<u32>>,
}

impl<T> Flyers<T> {
    pub fn new(width: i32, height: i32) -> Self {
        Self { listed: Vec::new(), last_on_tile: Grid::filled(width, height, None) }
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Flyer<T>> {
        self.listed.iter().map(|(flyer, _)| flyer)
    }

    pub fn clear(&mut self) {
        for (flyer, _) in self.listed.drain(..) {
            self.last_on_tile[Cell::containing(flyer.at)] = None;
        }
    }

    /// One that is off the map can meet nothing, and is left out.
    pub fn insert(&mut self, flyer: Flyer<T>) {
        if let Some(last) = self.last_on_tile.get_mut(Cell::containing(flyer.at)) {
            let before = last.replace(self.listed.len() as u32);
            self.listed.push((flyer, before));
        }
    }

    /// Those whose centres are in `area`.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = &Flyer<T>> {
        let entry = |index: Option<u32>| Some(&self.listed[index? as usize]);
        Cell::containing(area.min)
            .through(Cell::containing(area.max))
            .filter_map(move |tile| entry(*self.last_on_tile.get(tile)?))
            .flat_map(move |last| std::iter::successors(Some(last), move |it| entry(it.1)))
            .map(|(flyer, _)| flyer)
            .filter(move |flyer| area.contains(flyer.at))
    }
}
