//! Smooth fields worked out from the square tiles: where the shore curves, how deep the water is,
//! where shadows fall and where grass grows. They are coarse, and the shaders cut sharp edges from
//! them, so each holds a slope through its edge and not a step.

use super::gpu::{self, Field, Texture};
use super::noise::{hills, smooth_step};
use crate::catalog::TileLook;
use crate::fx::{Colour, ThemeArt};
use crate::geom::{Cell, Grid, Rect, Vec2, vec2};
use crate::level::Tile;

/// Samples along a tile's side.
const DENSITY: i32 = 8;
/// How far a wall of steel throws its shadow. The light comes from the top left.
const SHADOW: Vec2 = vec2(0.56, 0.72);
/// How far from a wall the floor is dimmed, in every direction.
const CONTACT: f32 = 0.5;
/// The height of a bank, which shows where land lies north of water.
const BANK: f32 = 0.12;
/// The tiles each way that can change a sample.
const REACH: i32 = 2;

/// What has to be drawn on a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub floor: bool,
    pub fringe: bool,
    pub shade: bool,
    pub liquid: bool,
}

pub(super) struct Relief {
    first: Cell,
    /// Red is the fringe, green the shadow and blue the nearness of a wall.
    land: Grid<[u8; 4]>,
    /// As `liquid.glsl` reads it.
    water: Grid<[u8; 4]>,
    needs: Grid<Needs>,
}

impl Relief {
    /// For the cells from `first` through `last`.
    pub fn new(first: Cell, last: Cell, art: &ThemeArt, tile: impl Fn(Cell) -> Tile) -> Self {
        let (across, down) = (last.x - first.x + 1, last.y - first.y + 1);
        // A sample lies on each border, so the last row and column belong to the next cells.
        let samples = Grid::filled(across * DENSITY + 1, down * DENSITY + 1, [0; 4]);
        let needs = Grid::filled(across, down, Needs::default());
        let mut relief = Self { first, land: samples.clone(), water: samples, needs };
        for cell in first.through(last.offset(1, 1)) {
            let near = Surroundings::new(cell, &tile);
            let corner = Cell::new((cell.x - first.x) * DENSITY, (cell.y - first.y) * DENSITY);
            for sample in corner.through(corner.offset(DENSITY - 1, DENSITY - 1)) {
                if relief.land.contains(sample) {
                    let point = first.corner() + sample.corner() / DENSITY as f32;
                    let water = near.water(point, art);
                    relief.land[sample] = bytes(near.land(point, water[1], art));
                    relief.water[sample] = bytes(water);
                }
            }
        }
        relief.needs = Grid::from_fn(across, down, |cell| relief.find_needs(cell));
        relief
    }

    fn find_needs(&self, cell: Cell) -> Needs {
        let corner = Cell::new(cell.x * DENSITY, cell.y * DENSITY);
        let mut needs = Needs::default();
        for sample in corner.through(corner.offset(DENSITY, DENSITY)) {
            let ([fringe, shadow, contact, _], [shore, ..]) =
                (self.land[sample], self.water[sample]);
            needs.floor |= shore < 135;
            needs.liquid |= shore > 120;
            needs.fringe |= fringe > 100;
            needs.shade |= shadow > 110 || contact > 0;
        }
        needs
    }

    pub fn needs(&self, cell: Cell) -> Needs {
        self.needs[cell.offset(-self.first.x, -self.first.y)]
    }

    /// Of the land, and of the water. They last until the textures are next used.
    pub fn fields(&self, ReliefTextures(textures): &ReliefTextures) -> [Field; 2] {
        let corner = self.first.corner() - Vec2::splat(0.5 / DENSITY as f32);
        [(&self.land, &textures[0]), (&self.water, &textures[1])].map(|(samples, texture)| {
            let bytes = samples.values().as_flattened().to_vec();
            gpu::write_pixels(texture, [0, 0], [samples.width(), samples.height()], bytes);
            let area = Rect::at(corner, Vec2::splat(texture.width() / DENSITY as f32));
            Field { texture: texture.clone(), area }
        })
    }
}

/// They are used over and over, since macroquad frees no texture until the frame ends.
pub(super) struct ReliefTextures([Texture; 2]);

impl ReliefTextures {
    /// For reliefs of up to this many tiles each way.
    pub fn new(tiles: u16) -> Self {
        let side = tiles * DENSITY as u16 + 1;
        let blank = vec![0; 4 * usize::from(side).pow(2)];
        Self([(); 2].map(|()| Texture::from_rgba8(side, side, &blank)))
    }
}

fn bytes(channels: [f32; 4]) -> [u8; 4] {
    Colour(channels).bytes()
}

/// The tiles round one cell that matter to it.
#[derive(Default)]
struct Surroundings {
    /// The middle of each wall, and its height as a share of steel's.
    walls: Vec<(Vec2, f32)>,
    steel: Vec<Vec2>,
    /// The middle of each tile that is not steel, and whether it is liquid. Empty with no liquid.
    open: Vec<(Vec2, bool)>,
}

impl Surroundings {
    fn new(middle: Cell, tile: impl Fn(Cell) -> Tile) -> Self {
        let mut near = Self::default();
        for cell in middle.around(REACH) {
            let (tile, at) = (tile(cell), cell.centre());
            let height = match (tile, tile.row().look) {
                (Tile::Steel, _) => 1.0,
                (Tile::Brick, _) => 0.72,
                (_, TileLook::Block(_, height)) => height,
                _ => 0.0,
            };
            if height > 0.0 && (cell.x - middle.x).abs().max((cell.y - middle.y).abs()) <= 1 {
                near.walls.push((at, height));
            }
            match tile {
                Tile::Steel => near.steel.push(at),
                _ => near.open.push((at, tile.is_liquid())),
            }
        }
        if !near.open.iter().any(|&(_, is_liquid)| is_liquid) {
            near.open.clear();
        }
        near
    }

    /// The share of liquid within `reach` of a point. Steel has no say, so water runs up to it.
    fn wetness(&self, point: Vec2, reach: f32) -> f32 {
        let cover = |gap: f32| {
            let edge = |side: f32| smooth_step(0.5 + (gap + side) / (2.0 * reach));
            edge(0.5) - edge(-0.5)
        };
        let (mut wet, mut all) = (0.0, 1e-4);
        for &(at, is_liquid) in &self.open {
            let gap = at - point;
            if gap.x.abs().max(gap.y.abs()) < reach + 0.5 {
                let weight = cover(gap.x) * cover(gap.y);
                all += weight;
                wet += if is_liquid { weight } else { 0.0 };
            }
        }
        wet / all
    }

    fn water(&self, point: Vec2, art: &ThemeArt) -> [f32; 4] {
        if self.open.is_empty() {
            return [0.0; 4];
        }
        let ripples = hills(point, 1.7, 11);
        if self.open.iter().all(|&(_, is_liquid)| is_liquid) {
            return [1.0, 1.0, 1.0, ripples];
        }
        let shore = |point| {
            let wetness = self.wetness(point, 0.8);
            let wander = (hills(point, 0.9, 12) - 0.5) * art.liquid.wander;
            wetness + wander * 4.0 * wetness * (1.0 - wetness)
        };
        [shore(point), self.wetness(point, 1.9), shore(point - vec2(0.0, BANK)), ripples]
    }

    fn land(&self, point: Vec2, depth: f32, art: &ThemeArt) -> [f32; 4] {
        let gap_to = |at: Vec2| {
            let outside = vec2((point.x - at.x).abs(), (point.y - at.y).abs()) - Vec2::splat(0.4);
            outside.max(Vec2::ZERO).length() - 0.1
        };
        let (mut shadow, mut contact) = (1.0f32, 0.0f32);
        for &(at, height) in &self.walls {
            shadow = shadow.min(outside_shadow(point - at, height));
            contact = contact.max((1.0 - gap_to(at) / CONTACT).min(1.0) * height.sqrt());
        }
        let to_steel = self.steel.iter().map(|&at| gap_to(at)).fold(2.0, f32::min);
        let shelter = (1.0 - to_steel / 1.9).max((2.1 * depth).min(1.0)).max(0.0);
        let patches = 0.42 * hills(point, 3.3, 13) + 0.1 * hills(point, 0.8, 14);
        [0.42 * shelter + patches - 0.1 + art.fringe_growth, 0.5 - shadow, contact, 0.0]
    }
}

/// How far a point, given from a wall's middle, lies outside the shape that the wall's square
/// sweeps along its shadow.
fn outside_shadow(point: Vec2, height: f32) -> f32 {
    const HALF: f32 = 0.46;
    let (half_way, along) = (SHADOW * (height / 2.0), SHADOW.unit());
    let point = point - half_way;
    let beside = point.cross(along).abs() - HALF * (along.x + along.y);
    beside.max(point.x.abs() - HALF - half_way.x).max(point.y.abs() - HALF - half_way.y)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::level::Theme;

    fn relief(theme: Theme, tile: impl Fn(Cell) -> Tile) -> Relief {
        Relief::new(Cell::new(0, 0), Cell::new(11, 11), ThemeArt::of(theme), tile)
    }

    fn sample(point: Vec2) -> Cell {
        Cell::containing(point * DENSITY as f32)
    }

    #[test]
    fn the_middle_of_every_tile_is_on_its_own_side_of_the_shore() {
        for (&theme, salt) in Theme::VARIANTS.iter().cycle().zip(0..20) {
            let tiles = [Tile::Floor, Tile::Floor, Tile::Water, Tile::Water, Tile::Steel];
            let tile = |cell| crate::render::noise::pick(&tiles, cell, salt);
            let relief = relief(theme, tile);
            for cell in relief.needs.cells().filter(|&cell| tile(cell) != Tile::Steel) {
                let is_wet = relief.water[sample(cell.centre())][0] > 127;
                assert_eq!(is_wet, tile(cell).is_liquid(), "{theme:?}, {salt}, {cell:?}");
            }
        }
    }

    #[test]
    fn a_shadow_falls_to_the_south_east_and_a_brick_s_is_shorter() {
        let is_shaded = |wall, point| {
            let tile = |cell| if cell == Cell::new(5, 5) { wall } else { Tile::Floor };
            relief(Theme::Yard, tile).land[sample(point)][1] > 127
        };
        assert!(
            is_shaded(Tile::Steel, vec2(6.25, 6.625)) && !is_shaded(Tile::Steel, vec2(4.75, 4.75))
        );
        assert!(
            is_shaded(Tile::Brick, vec2(6.25, 6.25)) && !is_shaded(Tile::Brick, vec2(6.25, 6.625))
        );
    }
}
