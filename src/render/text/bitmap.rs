//! A letter as pixels, and the outline that is made from them.

use crate::geom::{Rect, vec2};

/// How much of each pixel a shape covers, from 0 to 1.
pub(super) struct Bitmap {
    /// The top left pixel, from the letter's place on the baseline.
    pub corner: [i32; 2],
    pub size: [i32; 2],
    pub cover: Vec<f32>,
}

impl Bitmap {
    /// Blank, with a clear border round these bounds, since an older letter may have left pixels
    /// next to it in the atlas.
    pub fn around(Rect { min, max }: Rect) -> Self {
        let corner = [min.x, min.y].map(|edge| edge.floor() as i32 - 1);
        let size = [max.x.ceil() as i32 + 1 - corner[0], max.y.ceil() as i32 + 1 - corner[1]];
        Self { corner, size, cover: vec![0.0; (size[0] * size[1]) as usize] }
    }

    pub fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y, [width, height]) = (x - self.corner[0], y - self.corner[1], self.size);
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }

    pub fn at(&self, x: i32, y: i32) -> f32 {
        self.index(x, y).map_or(0.0, |index| self.cover[index])
    }

    /// Covers a pixel at least this much.
    pub fn raise(&mut self, x: i32, y: i32, cover: f32) {
        if let Some(index) = self.index(x, y) {
            self.cover[index] = self.cover[index].max(cover.min(1.0));
        }
    }

    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let ([left, top], [width, height]) = (self.corner, self.size);
        (top..top + height).flat_map(move |y| (left..left + width).map(move |x| (x, y)))
    }

    /// The pixels that a rectangle touches.
    pub fn pixels_in(Rect { min, max }: Rect) -> impl Iterator<Item = (i32, i32)> {
        let span = |from: f32, to: f32| from.floor() as i32..to.ceil() as i32;
        span(min.y, max.y).flat_map(move |y| span(min.x, max.x).map(move |x| (x, y)))
    }

    /// With no more than the clear border round it. `None` if it is blank.
    pub fn trimmed(&self) -> Option<Self> {
        let covered = || self.pixels().filter(|&(x, y)| self.at(x, y) > 0.0);
        let squares = covered().map(|(x, y)| Rect::new(x as f32, y as f32, 1.0, 1.0));
        let mut trimmed = Self::around(squares.reduce(Rect::union)?);
        covered().for_each(|(x, y)| trimmed.raise(x, y, self.at(x, y)));
        Some(trimmed)
    }

    /// The shape grown by `radius` all round, and then dragged down by `drop`.
    pub fn rim(&self, radius: f32, drop: i32) -> Self {
        let [min, size] = [self.corner, self.size].map(|[x, y]| vec2(x as f32, y as f32));
        let mut rim = Self::around(Rect::at(min, size + vec2(0.0, drop as f32)).grown(radius));
        let reach = radius.ceil() as i32;
        let disc: Vec<(i32, i32, f32)> = (-reach..=reach)
            .flat_map(|y| (-reach..=reach).map(move |x| (x, y, vec2(x as f32, y as f32).length())))
            .filter(|&(.., distance)| distance < radius + 1.0)
            .collect();
        for (x, y) in self.pixels().filter(|&(x, y)| self.at(x, y) > 0.05) {
            let sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            let is_inside = sides.into_iter().all(|(x, y)| self.at(x, y) > 0.95);
            let grown = radius + self.at(x, y);
            rim.raise(x, y, 1.0);
            for &(across, down, distance) in if is_inside { &[] } else { disc.as_slice() } {
                rim.raise(x + across, y + down, grown - distance);
            }
        }
        let width = rim.size[0] as usize;
        for _ in 0..drop {
            for index in (width..rim.cover.len()).rev() {
                rim.cover[index] = rim.cover[index].max(rim.cover[index - width]);
            }
        }
        rim
    }

    /// White, premultiplied.
    pub fn rgba(&self) -> Vec<u8> {
        self.cover.iter().flat_map(|cover| [(cover * 255.0) as u8; 4]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rim_reaches_its_radius_all_round_and_its_drop_below() {
        let mut dot = Bitmap::around(Rect::new(0.0, 0.0, 1.0, 1.0));
        dot.raise(0, 0, 1.0);
        let rim = dot.rim(3.0, 2);
        let solid = [(-3, 0), (3, 0), (0, -3), (0, 5), (3, 2)];
        let clear = [(-4, 0), (4, 0), (0, -4), (0, 6), (3, -3)];
        assert_eq!(solid.map(|(x, y)| rim.at(x, y)), [1.0; 5]);
        assert_eq!(clear.map(|(x, y)| rim.at(x, y)), [0.0; 5]);
    }
}
