//! The sprites of each theme and each prop.

use super::{Sprite, sprite};
use crate::level::Theme;
use crate::sim::PropKind;

/// A theme's tiles. Steel and water are each a block and a hole, which `docs/art.md` explains.
pub(crate) struct TileArt {
    pub floor: &'static Sprite,
    pub decals: [&'static Sprite; 6],
    pub brick: &'static Sprite,
    pub brick_top: &'static Sprite,
    pub steel: [&'static Sprite; 2],
    pub water: [&'static Sprite; 2],
}

macro_rules! tile_art {
    ($theme:literal) => {
        &TileArt {
            floor: tile_art!($theme, "floor"),
            decals: tile_art!($theme, ["decal-0", "decal-1", "decal-2", "decal-3", "decal-4", "decal-5"]),
            brick: tile_art!($theme, "brick"),
            brick_top: tile_art!($theme, "brick-top"),
            steel: tile_art!($theme, ["steel", "steel-hole"]),
            water: tile_art!($theme, ["water", "water-hole"]),
        }
    };
    ($theme:literal, [$($name:literal),*]) => { [$(tile_art!($theme, $name)),*] };
    ($theme:literal, $name:literal) => { sprite!(concat!("tiles/", $theme, "/", $name)) };
}

impl TileArt {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Yard => const { tile_art!("yard") },
            Theme::Harbour | Theme::Glacier => const { tile_art!("harbour") },
            Theme::Foundry | Theme::Palace => const { tile_art!("foundry") },
        }
    }
}

impl Sprite {
    pub fn of_prop(kind: PropKind) -> &'static Self {
        match kind {
            PropKind::Crate => sprite!("props/crate"),
            PropKind::Barrel => sprite!("props/barrel"),
            PropKind::Keg => sprite!("props/keg"),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::catalog::Model;
    use crate::geom::Vec2;

    #[test]
    fn every_tank_has_rolling_treads_and_every_floor_is_four_tiles_across() {
        for model in Model::ALL {
            let kind = model.kind();
            assert_eq!(kind.art.hull.frames, 3, "{model:?}");
            assert_eq!(kind.art.plate.is_some(), kind.is_boss());
        }
        for &theme in Theme::VARIANTS {
            assert_eq!(TileArt::of(theme).floor.canvas, Vec2::splat(4.0));
        }
    }
}
