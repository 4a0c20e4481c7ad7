//! The sprites of the atlas, as the build script listed them.

use crate::geom::{Polygon, Rect, Vec2, vec2};

/// Cells along each side of a sprite's map of where it is opaque.
const COVER: usize = 16;

pub(crate) struct Sprite {
    name: &'static str,
    index: usize,
    pub frames: usize,
    /// The size of the artist's canvas, in tiles. Its centre is the pivot.
    pub canvas: Vec2,
    /// The part of the canvas that has anything on it, from the pivot.
    pub bounds: Rect,
    pub uv: Rect,
    /// A row of bits for each row of cells of `bounds`.
    cover: [u16; COVER],
}

// Measured sizes now and then come out near a famous number.
#[allow(clippy::approx_constant)]
static SPRITES: &[Sprite] = include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

/// The sprite of this name. A name that `assets/sprites/` lacks does not compile.
macro_rules! sprite {
    ($name:expr) => {
        const { $crate::assets::Sprite::find($name).expect(concat!($name, ".svg is missing")) }
    };
}
pub(crate) use sprite;

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl std::fmt::Debug for Sprite {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

impl Sprite {
    /// For [`sprite!`], which calls it as the game is built.
    pub const fn find(name: &str) -> Option<&'static Self> {
        let mut index = 0;
        while index < SPRITES.len() {
            if SPRITES[index].name.eq_ignore_ascii_case(name) {
                return Some(&SPRITES[index]);
            }
            index += 1;
        }
        None
    }

    /// A frame of its animation, which loops.
    pub fn frame(&self, frame: f32) -> &'static Self {
        &SPRITES[self.index + (frame.floor() as i64).rem_euclid(self.frames as i64) as usize]
    }

    /// Its copy for showing large, if the build made one, and otherwise itself.
    pub fn large(&'static self) -> &'static Self {
        let is_copy = |other: &&Self| other.name.strip_prefix("large/") == Some(self.name);
        SPRITES.iter().find(is_copy).unwrap_or(self)
    }

    /// The texture coordinates of a point, given from the pivot.
    pub fn uv_at(&self, point: Vec2) -> Vec2 {
        self.uv.point((point - self.bounds.min) / self.bounds.size())
    }

    pub fn is_opaque_at(&self, point: Vec2) -> bool {
        let cell = (point - self.bounds.min) / self.bounds.size() * COVER as f32;
        let [column, row] = [cell.x, cell.y].map(|index| (index as usize).min(COVER - 1));
        self.cover[row] >> column & 1 == 1
    }

    /// A stepped outline round all that is opaque. It is concave where the picture is.
    pub fn outline(&self) -> Polygon {
        const BANDS: usize = 4;
        const MIDDLE: u16 = 0b11 << (COVER / 2 - 1);
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for (band, rows) in self.cover.chunks(COVER / BANDS).enumerate() {
            // Every band holds the middle columns, so that the outline is of one piece.
            let bits = rows.iter().fold(MIDDLE, |bits, row| bits | row);
            let columns = [bits.trailing_zeros(), u16::BITS - bits.leading_zeros()];
            for y in [band, band + 1].map(|edge| edge as f32 / BANDS as f32) {
                let [from, to] =
                    columns.map(|x| self.bounds.point(vec2(x as f32 / COVER as f32, y)));
                left.push(from);
                right.push(to);
            }
        }
        // Only the ends of each straight run are corners.
        let corners = |side: Vec<Vec2>| -> Vec<Vec2> {
            side.chunk_by(|a, b| a.x == b.x).flat_map(|run| [run[0], run[run.len() - 1]]).collect()
        };
        Polygon::new(corners(right).into_iter().chain(corners(left).into_iter().rev()).collect())
    }

    #[cfg(test)]
    pub fn all() -> &'static [Self] {
        SPRITES
    }

    pub fn name(&self) -> &'static str {
        self.name
    }
}
