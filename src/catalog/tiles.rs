//! Every tile of a map, as a row of data.

use super::rules;
use super::table::table;
use crate::assets::{Sound, Sprite, sprite};
use crate::geom::Direction;

/// What a tile does to tanks and shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Material {
    Ground,
    /// Stops tanks and takes no paint, but shots fly over it.
    Liquid,
    /// A wall that one shot breaks, with this sound.
    Breakable(Sound),
    /// A wall that shells bounce off and blasts stop at.
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TileLook {
    /// Drawn with the theme's own sprites. Under a belt or a fixture, that is the floor.
    Themed,
    /// Lies on the floor and joins its neighbours: a block and a hole, as `docs/art.md` explains.
    Patch([&'static Sprite; 2]),
    /// Stands on the floor, with this share of steel's height.
    Block(&'static Sprite, f32),
    /// Lies on the floor, and cuts the paint there out of the picture.
    Grille(&'static Sprite),
    /// One of the theme's plants, over whatever drives under it.
    Foliage,
}

#[derive(Clone, Copy)]
pub(crate) struct TileRow {
    /// Its character in a map, unless only a legend can give it one.
    pub symbol: Option<char>,
    pub material: Material,
    /// How quickly a tank changes velocity on it while it is unpainted.
    pub grip: f32,
    /// Whether a tank on it is hidden from the other side.
    pub conceals: bool,
    /// Whether it passes for floor until it is painted.
    pub is_secret: bool,
    pub holds_paint: bool,
    /// The way that it carries tanks and props.
    pub carries: Option<Direction>,
    pub look: TileLook,
    /// Its colour on the minimap.
    pub colour: u32,
}

/// A tile with no character of its own, which only a legend can put on a map.
const fn unlettered(material: Material, colour: u32) -> TileRow {
    TileRow {
        symbol: None,
        material,
        grip: rules::GRIP,
        conceals: false,
        is_secret: false,
        holds_paint: !matches!(material, Material::Liquid),
        carries: None,
        look: TileLook::Themed,
        colour,
    }
}

const fn tile(symbol: char, material: Material, colour: u32) -> TileRow {
    TileRow { symbol: Some(symbol), ..unlettered(material, colour) }
}

const fn belt(direction: Direction) -> TileRow {
    TileRow { carries: Some(direction), ..unlettered(Material::Ground, 0x565e80) }
}

table! {
    /// The ground or wall of one square of the map.
    enum Tile: TileRow {
        Floor = tile('.', Material::Ground, 0x3d4565);
        Steel = tile('#', Material::Hard, 0x9aa5c8);
        Brick = tile('%', Material::Breakable(Sound::Brick), 0xc08058);
        Hidden = TileRow {
            is_secret: true,
            look: TileLook::Block(sprite!("tiles/hidden"), 1.0),
            ..tile('?', Material::Hard, 0x9aa5c8)
        };
        Water = tile('~', Material::Liquid, 0x16233c);
        Ice = TileRow {
            grip: rules::ICE_GRIP,
            look: TileLook::Patch([sprite!("tiles/ice"), sprite!("tiles/ice-hole")]),
            ..tile('=', Material::Ground, 0x557396)
        };
        Bush = TileRow {
            conceals: true,
            look: TileLook::Foliage,
            ..tile('&', Material::Ground, 0x3c6455)
        };
        Glass = TileRow {
            look: TileLook::Block(sprite!("tiles/glass"), 0.3),
            ..tile('g', Material::Breakable(Sound::Glass), 0x8fd0e0)
        };
        Grate = TileRow { holds_paint: false, look: TileLook::Grille(sprite!("mission/grate")), ..unlettered(Material::Ground, 0x2b3048) };
        BeltEast = belt(Direction::East);
        BeltSouth = belt(Direction::South);
        BeltWest = belt(Direction::West);
        BeltNorth = belt(Direction::North);
        Teleport = unlettered(Material::Ground, 0x3d4565);
        ShutDoor = unlettered(Material::Hard, 0x3d4565);
        OpenDoor = unlettered(Material::Ground, 0x3d4565);
        Button = unlettered(Material::Hard, 0x3d4565);
    }
}

impl Tile {
    pub fn of_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.row().symbol == Some(symbol))
    }

    pub fn belt(direction: Direction) -> Self {
        [Self::BeltEast, Self::BeltSouth, Self::BeltWest, Self::BeltNorth][direction as usize]
    }

    pub fn door(is_open: bool) -> Self {
        if is_open { Self::OpenDoor } else { Self::ShutDoor }
    }

    #[inline]
    pub fn is_drivable(self) -> bool {
        matches!(self.row().material, Material::Ground)
    }

    #[inline]
    pub fn is_liquid(self) -> bool {
        matches!(self.row().material, Material::Liquid)
    }

    #[inline]
    pub fn is_breakable(self) -> bool {
        matches!(self.row().material, Material::Breakable(_))
    }

    #[inline]
    pub fn is_hard(self) -> bool {
        matches!(self.row().material, Material::Hard)
    }

    #[inline]
    pub fn is_wall(self) -> bool {
        self.is_hard() || self.is_breakable()
    }

    /// Whether a tank can get across it, breaking it if need be.
    pub fn is_passable(self) -> bool {
        self.is_drivable() || self.is_breakable()
    }

    /// Whether paint on it is part of the floor's paint, now or once it is broken.
    pub fn can_be_wet(self) -> bool {
        self.is_passable() && self.row().holds_paint
    }

    pub fn blocks_sight(self) -> bool {
        self.is_wall() && self != Self::Glass
    }

    pub fn is_slippery(self) -> bool {
        self.row().grip < rules::GRIP
    }
}
