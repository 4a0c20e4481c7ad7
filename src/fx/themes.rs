//! What makes each theme a place: its sprites, its colours and what drifts through its air.

use super::{Colour, Sprite, sprite};
use crate::geom::{Vec2, vec2};
use crate::level::Theme;

/// `docs/art.md` explains each sprite.
pub(crate) struct ThemeArt {
    pub floor: &'static Sprite,
    pub fringe: &'static Sprite,
    pub decals: [&'static Sprite; 6],
    pub brick: &'static Sprite,
    pub brick_top: &'static Sprite,
    pub rubble: &'static Sprite,
    /// A block and a hole.
    pub steel: [&'static Sprite; 2],
    pub roofs: [&'static Sprite; 3],
    pub plants: [&'static Sprite; 3],
    pub mote: &'static Sprite,
    /// What the floor is multiplied by where it is most worn, and where it is most shaded.
    pub wear: Colour,
    pub shadow: Colour,
    /// Above 0 the fringe spreads further from walls and shores, and below it keeps closer.
    pub fringe_growth: f32,
    pub liquid: Liquid,
    pub air: Air,
    /// Its floor, liquid and steel, in a picture of a map.
    pub thumbnail: [u32; 3],
}

pub(crate) struct Liquid {
    pub deep: Colour,
    pub shallow: Colour,
    pub foam: Colour,
    pub bank: Colour,
    /// How far the shore strays from the tiles' edges: none for one that was built.
    pub wander: f32,
    /// The light that it gives, if it is molten.
    pub glow: Option<Colour>,
}

/// How a theme's motes drift.
pub(crate) struct Air {
    /// Tiles a second.
    pub wind: Vec2,
    /// Tiles from one mote to the next.
    pub spacing: f32,
    /// Tiles that a mote strays from its course.
    pub flutter: f32,
    /// Whether a mote faces the way that it flies, and does not tumble.
    pub flies: bool,
}

const fn liquid([deep, shallow, foam, bank]: [u32; 4], wander: f32) -> Liquid {
    Liquid {
        deep: Colour::hex(deep),
        shallow: Colour::hex(shallow),
        foam: Colour::hex(foam),
        bank: Colour::hex(bank),
        wander,
        glow: None,
    }
}

/// A theme's sprites, from its folder, and then the rest of its fields.
macro_rules! theme {
    ($folder:literal, { $($rest:tt)* }) => {
        ThemeArt {
            floor: theme!($folder, "floor"),
            fringe: theme!($folder, "fringe"),
            decals: theme!($folder, ["decal-0", "decal-1", "decal-2", "decal-3", "decal-4", "decal-5"]),
            brick: theme!($folder, "brick"),
            brick_top: theme!($folder, "brick-top"),
            rubble: theme!($folder, "rubble"),
            steel: theme!($folder, ["steel", "steel-hole"]),
            roofs: theme!($folder, ["roof-0", "roof-1", "roof-2"]),
            plants: theme!($folder, ["plant-0", "plant-1", "plant-2"]),
            mote: theme!($folder, "mote"),
            $($rest)*
        }
    };
    ($folder:literal, [$($name:literal),*]) => { [$(theme!($folder, $name)),*] };
    ($folder:literal, $name:literal) => { sprite!(concat!("tiles/", $folder, "/", $name)) };
}

static YARD: ThemeArt = theme!("yard", {
    wear: Colour::hex(0xf0dcc8),
    shadow: Colour::hex(0x8c84a8),
    fringe_growth: 0.0,
    liquid: liquid([0x1450b4, 0x3cb0ee, 0xf2fbff, 0x8a5a36], 0.2),
    air: Air { wind: vec2(0.9, 0.35), spacing: 6.0, flutter: 0.6, flies: false },
    thumbnail: [0xecd3a2, 0x2a7fd0, 0x7f88bd],
});

static HARBOUR: ThemeArt = theme!("harbour", {
    wear: Colour::hex(0xd8d4d8),
    shadow: Colour::hex(0x7c7ea6),
    fringe_growth: -0.06,
    liquid: liquid([0x1256b0, 0x38a8ea, 0xeaf8ff, 0x5c4030], 0.06),
    air: Air { wind: vec2(2.2, -0.7), spacing: 13.0, flutter: 0.8, flies: true },
    thumbnail: [0xb58e66, 0x1660b0, 0x2c3f70],
});

static FOUNDRY: ThemeArt = theme!("foundry", {
    wear: Colour::hex(0xd8c4c0),
    shadow: Colour::hex(0x74708e),
    fringe_growth: -0.04,
    liquid: Liquid {
        glow: Some(Colour::hex(0xffc890)),
        ..liquid([0xb82c08, 0xff9414, 0xffe066, 0x3a2a2e], 0.2)
    },
    air: Air { wind: vec2(0.3, -1.1), spacing: 4.0, flutter: 0.35, flies: false },
    thumbnail: [0x5c6078, 0xf07412, 0x23253a],
});

static GLACIER: ThemeArt = theme!("glacier", {
    wear: Colour::hex(0xd8e2f8),
    shadow: Colour::hex(0x8294cc),
    fringe_growth: 0.03,
    liquid: liquid([0x0a1636, 0x27589c, 0xe4f2ff, 0x9cc0ec], 0.24),
    air: Air { wind: vec2(-1.0, 1.3), spacing: 2.6, flutter: 0.3, flies: false },
    thumbnail: [0xd3e2f5, 0x122a58, 0x4a5a84],
});

static PALACE: ThemeArt = theme!("palace", {
    wear: Colour::hex(0xe4dcf0),
    shadow: Colour::hex(0x7a70a4),
    fringe_growth: -0.04,
    liquid: liquid([0x0e0826, 0x33206e, 0x9a86e0, 0xd8a840], 0.0),
    air: Air { wind: vec2(0.5, 0.6), spacing: 5.0, flutter: 0.5, flies: false },
    thumbnail: [0x857ea4, 0x1c1044, 0xf2e6c8],
});

impl ThemeArt {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Yard => &YARD,
            Theme::Harbour => &HARBOUR,
            Theme::Foundry => &FOUNDRY,
            Theme::Glacier => &GLACIER,
            Theme::Palace => &PALACE,
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_floor_and_fringe_is_four_tiles_across() {
        for art in Theme::VARIANTS.iter().map(|&theme| ThemeArt::of(theme)) {
            assert_eq!([art.floor.canvas, art.fringe.canvas], [Vec2::splat(4.0); 2]);
        }
    }
}
