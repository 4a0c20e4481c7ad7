//! Lays out the tile sprites for a part of the map.

use super::Mesh;
use crate::catalog::TileLook;
use crate::fx::{Colour, Placement, Sprite, TileArt, sprite};
use crate::geom::{Cell, Rect, Vec2, vec2};
use crate::level::{Theme, Tile};
use crate::sim::Battle;

/// The three passes that draw tiles, which differ in what they do to the paint mask.
#[derive(Default)]
pub(super) struct TileMeshes {
    /// Sets the mask.
    pub floor: Mesh,
    /// Cuts it.
    pub water: Mesh,
    /// Leaves it, so that a shadow on water takes no paint.
    pub walls: Mesh,
}

/// The tile as it is drawn. Round the map runs a wall, and beyond that is open water.
pub(super) fn shown(battle: &Battle, cell: Cell) -> Tile {
    let near_map = Rect::at(Vec2::ZERO, battle.terrain().size()).grown(1.0).contains(cell.centre());
    if near_map { battle.terrain().seen(cell) } else { Tile::Water }
}

/// A number from 0 to 1 that is always the same for a cell, to vary its looks by.
pub(super) fn noise(cell: Cell, salt: u32) -> f32 {
    let seed = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt;
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

pub(super) fn lay_out(battle: &Battle, theme: Theme, area: Rect) -> TileMeshes {
    let art = TileArt::of(theme);
    let tile = |cell| shown(battle, cell);
    let block = |cell: Cell| match tile(cell) {
        Tile::Brick if tile(cell.offset(0, 1)) == Tile::Brick => Some((art.brick_top, 1.0)),
        Tile::Brick => Some((art.brick, 1.0)),
        other if let TileLook::Block(sprite, shadow) = other.row().look => Some((sprite, shadow)),
        _ => None,
    };
    // One more all round, for the shadows and shores that reach in.
    let cells = || Cell::containing(area.min).offset(-1, -1).through(Cell::containing(area.max));
    let TileMeshes { mut floor, mut water, mut walls } = TileMeshes::default();

    for cell in cells() {
        let part = Cell::new(cell.x.rem_euclid(4), cell.y.rem_euclid(4));
        floor.image(cell.area(), cell_of(art.floor, part), Colour::WHITE);
        if tile(cell) == Tile::Floor && noise(cell, 1) < 0.09 {
            let decal = art.decals[(noise(cell, 2) * art.decals.len() as f32) as usize];
            floor.sprite(decal, Placement::at(cell.centre()), Colour::WHITE);
        }
    }
    for cell in cells() {
        for patch in Tile::ALL {
            if let TileLook::Patch(templates) = patch.row().look {
                autotile(&mut floor, templates, cell, |cell| tile(cell) == patch);
            }
        }
        autotile(&mut water, art.water, cell, |cell| tile(cell) == Tile::Water);
        if let TileLook::Grille(sprite) = tile(cell).row().look {
            water.sprite(sprite, Placement::at(cell.centre()), Colour::WHITE);
        }
        if let Some((_, shadow)) = block(cell) {
            let shade = Colour::WHITE.alpha(shadow);
            walls.sprite(sprite!("tiles/block-shadow"), Placement::at(cell.centre()), shade);
        }
    }
    for spawn in battle.waves().spawns().iter().flatten().filter(|cell| area.overlaps(cell.area()))
    {
        floor.sprite(sprite!("props/spawn"), Placement::at(spawn.centre()), Colour::WHITE);
    }
    floor.sprite(sprite!("props/pad"), Placement::at(battle.portal()), Colour::WHITE);

    for cell in cells() {
        autotile(&mut walls, art.steel, cell, |cell| tile(cell) == Tile::Steel);
    }
    for cell in cells() {
        if let Some((sprite, _)) = block(cell) {
            walls.sprite(sprite, Placement::at(cell.centre()), Colour::WHITE);
        }
    }
    TileMeshes { floor, water, walls }
}

/// Draws the square between the middles of `cell` and its three neighbours to the south-east,
/// picking the part of the templates that has the same corners filled.
fn autotile(
    mesh: &mut Mesh,
    [block, hole]: [&Sprite; 2],
    cell: Cell,
    is_filled: impl Fn(Cell) -> bool,
) {
    let corners =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| u8::from(is_filled(cell.offset(dx, dy))));
    let parts: &[(&Sprite, i32, i32)] = match corners {
        [0, 0, 0, 1] => &[(block, 0, 0)],
        [0, 0, 1, 1] => &[(block, 1, 0)],
        [0, 0, 1, 0] => &[(block, 2, 0)],
        [0, 1, 0, 1] => &[(block, 0, 1)],
        [1, 1, 1, 1] => &[(block, 1, 1)],
        [1, 0, 1, 0] => &[(block, 2, 1)],
        [0, 1, 0, 0] => &[(block, 0, 2)],
        [1, 1, 0, 0] => &[(block, 1, 2)],
        [1, 0, 0, 0] => &[(block, 2, 2)],
        [1, 0, 0, 1] => &[(block, 2, 2), (block, 0, 0)],
        [0, 1, 1, 0] => &[(block, 0, 2), (block, 2, 0)],
        [1, 1, 1, 0] => &[(hole, 0, 0)],
        [1, 1, 0, 1] => &[(hole, 1, 0)],
        [1, 0, 1, 1] => &[(hole, 0, 1)],
        [0, 1, 1, 1] => &[(hole, 1, 1)],
        _ => &[],
    };
    for &(template, x, y) in parts {
        mesh.image(
            cell.area().shifted(vec2(0.5, 0.5)),
            cell_of(template, Cell::new(x, y)),
            Colour::WHITE,
        );
    }
}

/// The texture coordinates of one tile of a sprite that is several across.
fn cell_of(sprite: &Sprite, cell: Cell) -> Rect {
    sprite.uv.part(Rect::at(cell.corner() / sprite.canvas, Vec2::splat(1.0) / sprite.canvas))
}
