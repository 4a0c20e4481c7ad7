//! What a level says of its looks alone: its theme, its light and its landmarks.

use std::collections::{BTreeMap, BTreeSet};

use crate::geom::{Cell, Rect, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Yard,
    Harbour,
    Foundry,
    Glacier,
    Palace,
}

impl Theme {
    /// Its word in a level.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The light of a level that names none.
    pub fn light(self) -> Light {
        match self {
            Self::Yard | Self::Harbour | Self::Glacier => Light::Day,
            Self::Foundry | Self::Palace => Light::Dusk,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Light {
    #[default]
    Day,
    Dusk,
    Dark,
}

/// Three for each theme, though any may stand in any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum LandmarkKind {
    Windmill,
    Fountain,
    Tins,
    Lighthouse,
    Crane,
    Tug,
    Crucible,
    Gear,
    Chimney,
    Igloo,
    Radar,
    Mammoth,
    Statue,
    Carousel,
    Easel,
}

/// A large picture on a square of steel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Landmark {
    pub kind: LandmarkKind,
    pub area: Rect,
}

impl Landmark {
    /// One on the largest square of each block of touching cells.
    pub(super) fn on_blocks(kind: LandmarkKind, cells: &[Cell]) -> Vec<Self> {
        let mut left = BTreeSet::from_iter(cells.iter().copied());
        let mut landmarks = Vec::new();
        while let Some(first) = left.pop_first() {
            let (mut block, mut next) = (vec![first], 0);
            while let Some(&cell) = block.get(next) {
                block.extend(cell.sides().into_iter().filter(|side| left.remove(side)));
                next += 1;
            }
            landmarks.push(Self { kind, area: largest_square(block) });
        }
        landmarks
    }
}

fn largest_square(mut block: Vec<Cell>) -> Rect {
    block.sort_by_key(|cell| (cell.y, cell.x));
    // The side of the largest square that has each cell as its south-east corner.
    let mut sides = BTreeMap::new();
    let mut largest = Rect::default();
    for cell in block {
        let before = [(-1, 0), (0, -1), (-1, -1)].map(|(dx, dy)| cell.offset(dx, dy));
        let [west, north, corner] = before.map(|it| sides.get(&it).copied().unwrap_or(0u16));
        let side = 1 + west.min(north).min(corner);
        sides.insert(cell, side);
        if f32::from(side) > largest.width() {
            let size = Vec2::splat(f32::from(side));
            largest = Rect::at(cell.area().max - size, size);
        }
    }
    largest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Tile;
    use crate::level::tests::{level, with_map};

    #[test]
    fn each_block_is_steel_and_has_one_picture_on_its_largest_square() {
        let map = "PL.LLL.X ...LLL.. LL.LLLL. LL....L. ........";
        let map = level(with_map(map, "legend { L = landmark windmill } goal reach")).map;
        let mut areas = Vec::from_iter(map.landmarks.iter().map(|it| it.area));
        areas.sort_by(|a, b| a.width().total_cmp(&b.width()));
        let squares = [(1.0, 0.0, 1.0), (0.0, 2.0, 2.0), (3.0, 0.0, 3.0)];
        assert_eq!(areas, squares.map(|(x, y, side)| Rect::new(x, y, side, side)));
        assert_eq!(map.tiles[Cell::new(6, 3)], Tile::Steel);
    }
}
