//! Draws the tiles of a part of the map: all that stands still, with the paint's mask as its alpha.

use std::collections::BTreeSet;

use super::Mesh;
use super::gpu::Blend;
use super::ground::Easel;
use super::noise::{hills, noise, pick};
use super::relief::{Relief, ReliefTextures};
use crate::catalog::TileLook;
use crate::fx::{Colour, LandmarkArt, Placement, Sprite, ThemeArt, sprite};
use crate::geom::{Cell, Rect, Vec2, vec2};
use crate::level::Tile;
use crate::sim::Battle;

/// The share of floor tiles with clutter, and of the steel's.
const DECALS: f32 = 0.09;
const ROOFS: f32 = 0.11;
/// The second thing on a roof is a theme's animal, which is more fun when it is rare.
const ROOF_ODDS: [usize; 9] = [0, 0, 0, 0, 1, 2, 2, 2, 2];

/// The tile as it is drawn. Round the map runs a wall, and beyond that is open water.
pub(super) fn shown(battle: &Battle, cell: Cell) -> Tile {
    let near_map = Rect::at(Vec2::ZERO, battle.terrain().size()).grown(1.0).contains(cell.centre());
    if near_map { battle.terrain().seen(cell) } else { Tile::Water }
}

/// Draws into the target that is aimed at. `rubble` is where bricks have been broken.
pub(super) fn draw(easel: Easel, area: Rect, rubble: &BTreeSet<Cell>, textures: &ReliefTextures) {
    let Easel { gpu, atlas, battle, effects } = easel;
    let art = ThemeArt::of(effects.theme);
    let (first, last) = (Cell::containing(area.min), Cell::containing(area.max).offset(-1, -1));
    let relief = Relief::new(first, last, art, |cell| shown(battle, cell));
    let mut passes = Passes::default();
    first.through(last).for_each(|cell| passes.add_ground(cell, &relief, art));
    // One more all round, for what reaches in.
    let cells = || first.offset(-1, -1).through(last.offset(1, 1));
    cells().for_each(|cell| passes.add_flat_things(cell, battle, art, rubble));
    passes.add_pads(battle, area);
    cells().for_each(|cell| passes.add_walls(cell, battle, art));
    for landmark in effects.landmarks.iter().filter(|it| it.area.overlaps(area)) {
        let place = LandmarkArt::place(landmark);
        passes.tops.sprite(LandmarkArt::of(landmark.kind).still, place, Colour::WHITE);
    }

    let [land, water] = relief.fields(textures);
    for (blend, field) in [(Blend::Fringe, &land), (Blend::Shade, &land), (Blend::Liquid, &water)] {
        gpu.set_field(blend, field);
    }
    let liquid = &art.liquid;
    let colours = [liquid.deep, liquid.shallow, liquid.foam, liquid.bank];
    for (name, colour) in ["Deep", "Shallow", "Foam", "Bank"].into_iter().zip(colours) {
        gpu.set_colour(Blend::Liquid, name, colour);
    }
    gpu.draw(&mut passes.floor, atlas, Blend::Over);
    gpu.draw(&mut passes.fringe, atlas, Blend::Fringe);
    gpu.draw(&mut passes.on_floor, atlas, Blend::Over);
    gpu.draw(&mut passes.liquid, atlas, Blend::Liquid);
    gpu.draw(&mut passes.unpainted, atlas, Blend::CutMask);
    gpu.draw(&mut passes.shade, atlas, Blend::Shade);
    gpu.draw(&mut passes.walls, atlas, Blend::CutMask);
    gpu.draw(&mut passes.walls, atlas, Blend::Spatter);
    gpu.draw(&mut passes.tops, atlas, Blend::CutMask);
}

/// From the bottom up.
#[derive(Default)]
struct Passes {
    floor: Mesh,
    fringe: Mesh,
    on_floor: Mesh,
    liquid: Mesh,
    /// Lies on the floor, and takes no paint.
    unpainted: Mesh,
    shade: Mesh,
    walls: Mesh,
    /// Stands on the walls.
    tops: Mesh,
}

impl Passes {
    fn add_ground(&mut self, cell: Cell, relief: &Relief, art: &ThemeArt) {
        let (needs, area) = (relief.needs(cell), cell.area());
        let part = Cell::new(cell.x.rem_euclid(4), cell.y.rem_euclid(4));
        // Broad patches of wear hide the floor's repeat.
        let wear = |corner| Colour::WHITE.mix(art.wear, hills(corner, 4.6, 10).powi(2));
        self.floor.shaded_image(area, cell_of(art.floor, part), area.corners().map(wear));
        if needs.fringe && needs.floor {
            self.fringe.image(area, cell_of(art.fringe, part), Colour::WHITE);
        }
        if needs.liquid {
            self.liquid.rect(area, Colour::WHITE);
        }
        if needs.shade {
            self.shade.rect(area, art.shadow);
        }
    }

    fn add_flat_things(
        &mut self,
        cell: Cell,
        battle: &Battle,
        art: &ThemeArt,
        rubble: &BTreeSet<Cell>,
    ) {
        let (tile, place) = (|cell| shown(battle, cell), Placement::at(cell.centre()));
        if tile(cell) == Tile::Floor && noise(cell, 1) < DECALS {
            self.floor.sprite(pick(&art.decals, cell, 2), place, Colour::WHITE);
        }
        for patch in Tile::ALL {
            if let TileLook::Patch(templates) = patch.row().look {
                autotile(&mut self.on_floor, templates, cell, |cell| tile(cell) == patch);
            }
        }
        if let TileLook::Grille(sprite) = tile(cell).row().look {
            self.unpainted.sprite(sprite, place, Colour::WHITE);
        }
        if rubble.contains(&cell) {
            self.on_floor.sprite(art.rubble, place.turned(noise(cell, 9) * 6.0), Colour::WHITE);
        }
    }

    fn add_pads(&mut self, battle: &Battle, area: Rect) {
        let spawns = battle.waves().spawns().iter().flatten();
        for spawn in spawns.filter(|cell| area.overlaps(cell.area())) {
            let place = Placement::at(spawn.centre());
            self.on_floor.sprite(sprite!("props/spawn"), place, Colour::WHITE);
        }
        if battle.turf_war().is_none() {
            self.on_floor.sprite(
                sprite!("props/pad"),
                Placement::at(battle.portal()),
                Colour::WHITE,
            );
        }
    }

    fn add_walls(&mut self, cell: Cell, battle: &Battle, art: &ThemeArt) {
        let (tile, place) = (|cell| shown(battle, cell), Placement::at(cell.centre()));
        autotile(&mut self.walls, art.steel, cell, |cell| tile(cell) == Tile::Steel);
        let is_continued = tile(cell.offset(0, 1)) == tile(cell);
        match (tile(cell), tile(cell).row().look) {
            (Tile::Steel, _) if is_continued && noise(cell, 15) < ROOFS => {
                self.tops.sprite(art.roofs[pick(&ROOF_ODDS, cell, 16)], place, Colour::WHITE);
            }
            (Tile::Brick, _) => {
                let brick = if is_continued { art.brick_top } else { art.brick };
                self.walls.sprite(brick, place, Colour::WHITE);
            }
            (_, TileLook::Block(sprite, _)) => self.walls.sprite(sprite, place, Colour::WHITE),
            _ => {}
        }
    }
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
