//! Things listed by the cell that they are in, so that finding those in an area costs the same
//! however many there are elsewhere.

use super::{Cell, Grid, Rect, Vec2};

#[derive(Clone, serde::Serialize)]
struct Entry<T> {
    item: T,
    at: Vec2,
    /// The index of the entry before it in its cell.
    previous: Option<u32>,
}

#[derive(Clone, serde::Serialize)]
pub(crate) struct Buckets<T> {
    entries: Vec<Entry<T>>,
    #[serde(skip)]
    last_in_cell: Grid<Option<u32>>,
}

impl<T> Buckets<T> {
    pub fn over<U>(grid: &Grid<U>) -> Self {
        Self { entries: Vec::new(), last_in_cell: grid.map(|_| None) }
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &T> {
        self.entries.iter().map(|entry| &entry.item)
    }

    pub fn clear(&mut self) {
        for entry in self.entries.drain(..) {
            self.last_in_cell[Cell::containing(entry.at)] = None;
        }
    }

    /// An item that is off the grid is left out.
    pub fn insert(&mut self, item: T, at: Vec2) {
        if let Some(last) = self.last_in_cell.get_mut(Cell::containing(at)) {
            let previous = last.replace(self.entries.len() as u32);
            self.entries.push(Entry { item, at, previous });
        }
    }

    pub fn within(&self, area: Rect) -> impl Iterator<Item = &T> {
        let entry = |index: Option<u32>| Some(&self.entries[index? as usize]);
        Cell::containing(area.min)
            .through(Cell::containing(area.max))
            .filter_map(move |cell| entry(*self.last_in_cell.get(cell)?))
            .flat_map(move |last| std::iter::successors(Some(last), move |it| entry(it.previous)))
            .filter(move |entry| area.contains(entry.at))
            .map(|entry| &entry.item)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::geom::{seeded_rng, vec2};

    #[test]
    fn an_area_gives_the_items_in_it_since_the_last_clearing() {
        let (mut rng, map) = (seeded_rng(1), Rect::new(0.0, 0.0, 9.0, 7.0));
        let mut point = move || map.grown(2.0).point(vec2(rng.random(), rng.random()));
        let mut buckets = Buckets::over(&Grid::filled(9, 7, ()));
        for count in 0..200 {
            let places = Vec::from_iter((0..count).map(|_| point()));
            buckets.clear();
            places.iter().enumerate().for_each(|(item, &at)| buckets.insert(item, at));
            let area = Rect::bounding([point(), point()]);
            let mut found = Vec::from_iter(buckets.within(area).copied());
            found.sort_unstable();
            let is_inside = |&item: &usize| [map, area].iter().all(|it| it.contains(places[item]));
            assert_eq!(found, Vec::from_iter((0..count).filter(is_inside)));
        }
    }
}
