//! The parts of a picture that are out of date, on a grid, so that each is redrawn only once.

use crate::geom::{Cell, Rect, Vec2};

/// Squares along each side of the picture: one for each bit of a row.
const SQUARES: usize = u32::BITS as usize;

pub(super) struct Stale {
    whole: Rect,
    rows: [u32; SQUARES],
}

impl Stale {
    pub fn new(whole: Rect) -> Self {
        Self { whole, rows: [0; SQUARES] }
    }

    pub fn add(&mut self, area: Rect) {
        let (rows, columns) = self.squares_under(area);
        self.rows[rows].iter_mut().for_each(|row| *row |= columns);
    }

    /// Takes out what is stale under `area`, as a few rectangles that do not overlap.
    pub fn take(&mut self, area: Rect) -> Vec<Rect> {
        let (rows, columns) = self.squares_under(area);
        let mut patches = Vec::new();
        for top in rows.clone() {
            while self.rows[top] & columns != 0 {
                let stale = self.rows[top] & columns;
                let left = stale.trailing_zeros();
                let right = left + (stale >> left).trailing_ones();
                let run = bits(left, right);
                let below = self.rows[top..rows.end].iter_mut();
                let height =
                    below.take_while(|row| **row & run == run).map(|row| *row &= !run).count();
                let corner = |x, y| {
                    self.whole.point(Cell::new(x as i32, y as i32).corner() / SQUARES as f32)
                };
                patches.push(Rect { min: corner(left, top), max: corner(right, top + height) });
            }
        }
        patches
    }

    /// The rows that an area touches, and a bit for each column.
    fn squares_under(&self, area: Rect) -> (std::ops::Range<usize>, u32) {
        let square = self.whole.size() / SQUARES as f32;
        let [min, max]: [Vec2; 2] =
            [area.min, area.max].map(|it| (self.whole.nearest(it) - self.whole.min) / square);
        (min.y as usize..max.y.ceil() as usize, bits(min.x as u32, max.x.ceil() as u32))
    }
}

/// The bits from `first` up to, but not including, `end`.
fn bits(first: u32, end: u32) -> u32 {
    ((1u64 << end) - (1u64 << first)) as u32
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::geom::{seeded_rng, vec2};

    const WHOLE: Rect = Rect { min: vec2(-2.0, 14.0), max: vec2(14.0, 30.0) };

    #[test]
    fn every_stale_point_is_in_exactly_one_patch() {
        let mut rng = seeded_rng(1);
        let mut point = move || WHOLE.grown(3.0).point(vec2(rng.random(), rng.random()));
        for count in 0..40 {
            let areas = Vec::from_iter((0..count).map(|_| Rect::centred(point(), vec2(3.3, 2.1))));
            let mut stale = Stale::new(WHOLE);
            areas.iter().for_each(|&area| stale.add(area));
            let patches = [stale.take(Rect::bounding([point(), point()])), stale.take(WHOLE)];
            for at in (0..500).map(|_| point()).filter(|&at| WHOLE.contains(at)) {
                let times = patches.iter().flatten().filter(|it| it.contains(at)).count();
                let is_within = |gap| areas.iter().any(|it| it.grown(gap).contains(at));
                assert!((is_within(0.0).into()..=is_within(0.5).into()).contains(&times));
            }
            assert_eq!(stale.take(WHOLE), []);
        }
    }

    #[test]
    fn what_is_out_of_view_waits() {
        let mut stale = Stale::new(WHOLE);
        stale.add(WHOLE);
        let left = Rect { max: vec2(4.0, 30.0), ..WHOLE };
        assert_eq!(stale.take(left), [left]);
        assert_eq!(stale.take(WHOLE), [Rect { min: vec2(4.0, 14.0), ..WHOLE }]);
    }
}
