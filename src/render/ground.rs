//! The ground, as two layers of render targets: the tiles, whose alpha is the mask, and the paint.
//!
//! A mark is stamped once and is then only pixels, so a frame costs the same however much paint
//! is down. Keeping the paint apart lets a wall break, a scrubber wipe and a window be resized
//! without the one layer spoiling the other. The two are combined only where they change, and a
//! frame copies the result. All is cut into chunks, since a large map would pass the limit on a
//! texture's size.

use std::collections::{BTreeMap, BTreeSet};

use super::gpu::{self, Blend, Field, Gpu, Surface, Texture};
use super::stale::Stale;
use super::{Mesh, WHOLE, marks, tiles};
use crate::fx::{Colour, Effects, Mark};
use crate::geom::{Cell, Rect, Vec2};
use crate::sim::Battle;

/// Tiles along a chunk's side.
const CHUNK: f32 = 16.0;
/// The chunks start this far outside the map, so that its frame needs none of its own.
const ORIGIN: Vec2 = Vec2::splat(-2.0);
/// Texels a tile in the paint layer. Its edges are cut by a shader, so they are sharp at any size.
const PAINT_DENSITY: f32 = 32.0;
/// A chunk's paint runs this far into its neighbours', so that slopes can be read at its border.
const OVERLAP: f32 = 0.25;
/// Paint cannot be made again, so on a huge map it is kept coarser, to fit in this many bytes.
const PAINT_BUDGET: f32 = 100e6;
/// Tiles can, so beyond this many bytes a chunk that is out of view gives its targets to another.
const TILE_BUDGET: f32 = 64e6;
/// Tiles are drawn in squares of this side: those in view, and one more in each frame.
const BLOCK: f32 = 4.0;
/// How far beyond the view a chunk is drawn ahead, and kept.
const LOOKAHEAD: f32 = 4.0;
/// The most pixels a tile, whatever the window.
const FINEST: f32 = 144.0;

/// What drawing the ground needs to hand.
#[derive(Clone, Copy)]
pub(super) struct Easel<'a> {
    pub gpu: &'a Gpu,
    pub atlas: &'a Texture,
    pub battle: &'a Battle,
    pub effects: &'a Effects,
}

/// What a chunk near the view has besides its paint.
struct Shown {
    tiles: Surface,
    combined: Surface,
    /// Where `tiles` is yet to be drawn.
    blank: Stale,
    /// Where `combined` is out of date.
    stale: Stale,
}

#[derive(Default)]
pub(super) struct Ground {
    shown: BTreeMap<Cell, Shown>,
    /// Targets to use again. Freeing them would leave holes in the heap between the paint targets.
    spares: Vec<Shown>,
    /// Only for the chunks that have been marked.
    paint: BTreeMap<Cell, Surface>,
    /// Stands for the paint of the others.
    bare: Option<Texture>,
    rubble: BTreeSet<Cell>,
    /// Pixels a tile, in each layer.
    tile_density: f32,
    paint_density: f32,
    striped: bool,
    mesh: Mesh,
}

fn area_of(chunk: Cell) -> Rect {
    Rect::at(ORIGIN + chunk.corner() * CHUNK, Vec2::splat(CHUNK))
}

/// The squares of this side that an area touches, counted from the origin.
fn squares_under(area: Rect, side: f32) -> impl Iterator<Item = Cell> {
    let [first, last] =
        [area.min, area.max].map(|corner| Cell::containing((corner - ORIGIN) / side));
    first.through(last)
}

fn chunks_under(area: Rect) -> impl Iterator<Item = Cell> {
    squares_under(area, CHUNK)
}

fn blocks_under(area: Rect) -> impl Iterator<Item = Rect> {
    squares_under(area, BLOCK)
        .map(|block| Rect::at(ORIGIN + block.corner() * BLOCK, Vec2::splat(BLOCK)))
}

impl Ground {
    /// Sets the pixels a tile. The paint that is down is kept.
    pub fn set_density(&mut self, easel: Easel, wanted: f32) {
        let wanted = wanted.min(FINEST);
        if wanted == self.tile_density {
            return;
        }
        self.tile_density = wanted;
        self.shown.clear();
        self.spares.clear();
        let chunks =
            chunks_under(Rect::at(Vec2::ZERO, easel.battle.terrain().size()).grown(1.0)).count();
        let affordable = (PAINT_BUDGET / 4.0 / chunks as f32).sqrt() / (CHUNK + 2.0 * OVERLAP);
        // In fours, so that the overlap is whole texels.
        self.paint_density = PAINT_DENSITY.min((affordable / 4.0).floor() * 4.0);
    }

    fn aim_at_paint(&mut self, gpu: &Gpu, chunk: Cell) {
        let area = area_of(chunk).grown(OVERLAP);
        let new = || gpu.new_target(area.size() * self.paint_density);
        gpu.aim_at(Some(self.paint.entry(chunk).or_insert_with(new)), area);
    }

    pub fn stamp(&mut self, easel: Easel, new_marks: &[Mark]) {
        let mut by_chunk: BTreeMap<Cell, Vec<&Mark>> = BTreeMap::new();
        for mark in new_marks {
            let parts = marks::parts(mark);
            let bounds = parts.iter().copied().reduce(Rect::union);
            for chunk in bounds.into_iter().flat_map(|area| chunks_under(area.grown(OVERLAP))) {
                by_chunk.entry(chunk).or_default().push(mark);
            }
            for part in parts {
                // A texel of paint lights and shades its neighbours.
                let area = part.grown(3.0 / self.paint_density);
                for chunk in chunks_under(area) {
                    self.shown.entry(chunk).and_modify(|shown| shown.stale.add(area));
                }
            }
            if let Mark::WallBroken { cell, leaves_rubble: true } = *mark {
                self.rubble.insert(cell);
            }
            if let Mark::WallBroken { cell, .. } | Mark::WallRevealed(cell) = mark {
                self.redraw(easel, cell.area().grown(1.0));
            }
        }
        for (chunk, marks) in by_chunk {
            self.aim_at_paint(easel.gpu, chunk);
            for run in marks.chunk_by(|a, b| marks::blend(a) == marks::blend(b)) {
                self.mesh.clear();
                run.iter().for_each(|mark| marks::draw(&mut self.mesh, mark));
                easel.gpu.draw(&mut self.mesh, easel.atlas, marks::blend(run[0]));
            }
        }
    }

    /// Draws the tiles of an area again. The paint on them is kept.
    pub fn redraw(&mut self, easel: Easel, area: Rect) {
        for chunk in chunks_under(area) {
            let Some(shown) = self.shown.get_mut(&chunk) else { continue };
            shown.stale.add(area);
            draw_tiles(easel, &shown.tiles, chunk, area, &self.rubble);
        }
    }

    /// Brings the ground in view up to date, and draws a little of a chunk that may soon be in it.
    pub fn prepare(&mut self, easel: Easel, view: Rect, striped: bool) {
        if std::mem::replace(&mut self.striped, striped) != striped {
            self.shown.clear();
        }
        let blocks = blocks_under(view).reduce(Rect::union).unwrap_or(view);
        for chunk in chunks_under(view) {
            self.fill_in(easel, chunk, blocks);
            self.combine(easel.gpu, chunk, view);
        }
        let map = Rect::at(Vec2::ZERO, easel.battle.terrain().size()).grown(1.0);
        for block in blocks_under(view.grown(LOOKAHEAD)).filter(|block| block.overlaps(map)) {
            if self.fill_in(easel, Cell::containing((block.centre() - ORIGIN) / CHUNK), block) {
                break;
            }
        }
    }

    pub fn drop_far_chunks(&mut self, views: &[Rect]) {
        if self.shown.len() as f32 * 8.0 * (CHUNK * self.tile_density).powi(2) > TILE_BUDGET {
            let far = self.shown.extract_if(.., |&chunk, _| {
                !views.iter().any(|it| area_of(chunk).overlaps(it.grown(LOOKAHEAD)))
            });
            self.spares.extend(far.map(|(_, shown)| shown));
        }
    }

    /// Draws the tiles that a chunk still lacks in an area. Returns whether it lacked any.
    fn fill_in(&mut self, easel: Easel, chunk: Cell, area: Rect) -> bool {
        let shown = self.shown.entry(chunk).or_insert_with(|| {
            let size = Vec2::splat(CHUNK * self.tile_density);
            let [tiles, combined] = match self.spares.pop() {
                Some(spare) => [spare.tiles, spare.combined].map(|it| easel.gpu.wiped(it)),
                None => [size; 2].map(|size| easel.gpu.new_target(size)),
            };
            let [mut blank, stale] = [area_of(chunk); 2].map(Stale::new);
            blank.add(area_of(chunk));
            Shown { tiles, combined, blank, stale }
        });
        let patches = shown.blank.take(area);
        for &patch in &patches {
            draw_tiles(easel, &shown.tiles, chunk, patch, &self.rubble);
            shown.stale.add(patch);
        }
        !patches.is_empty()
    }

    /// What has changed out of view waits until it is seen.
    fn combine(&mut self, gpu: &Gpu, chunk: Cell, view: Rect) {
        let Some(shown) = self.shown.get_mut(&chunk) else { return };
        let bare = self.bare.get_or_insert_with(|| Texture::from_rgba8(1, 1, &[0; 4]));
        let paint = self.paint.get(&chunk).map_or(&*bare, Surface::texture);
        let (whole, patches) = (area_of(chunk), shown.stale.take(view));
        if patches.is_empty() {
            return;
        }
        self.mesh.clear();
        for area in patches {
            let uv = Rect::at((area.min - whole.min) / CHUNK, area.size() / CHUNK);
            self.mesh.image(area, uv, Colour::WHITE);
        }
        gpu.aim_at(Some(&shown.combined), whole);
        gpu::set_smooth(shown.tiles.texture(), false);
        let blend = if self.striped { Blend::StripedGround } else { Blend::Ground };
        gpu.set_field(blend, &Field { texture: paint.clone(), area: whole.grown(OVERLAP) });
        gpu.draw(&mut self.mesh, shown.tiles.texture(), blend);
    }

    /// Draws a view that has been prepared and aimed at, at `scale` pixels a tile.
    pub fn draw(&mut self, gpu: &Gpu, view: Rect, scale: f32, light: Option<&Field>) {
        let blend = light.map_or(Blend::Copy, |light| {
            gpu.set_field(Blend::Lit, light);
            Blend::Lit
        });
        for chunk in chunks_under(view) {
            let Some(Shown { combined, .. }) = self.shown.get(&chunk) else { continue };
            gpu::set_smooth(combined.texture(), scale != self.tile_density);
            self.mesh.clear();
            self.mesh.image(area_of(chunk), WHOLE, Colour::WHITE);
            gpu.draw(&mut self.mesh, combined.texture(), blend);
        }
    }

    /// The alpha of every pixel of the first chunk's tiles.
    #[cfg(test)]
    pub fn mask(&self) -> Vec<u8> {
        let pixels = self.shown[&Cell::new(0, 0)].tiles.texture().get_texture_data().bytes;
        pixels.chunks(4).map(|pixel| pixel[3]).collect()
    }
}

/// Draws the tiles of `area`, as far as it lies in the chunk.
fn draw_tiles(easel: Easel, target: &Surface, chunk: Cell, area: Rect, rubble: &BTreeSet<Cell>) {
    let whole = area_of(chunk);
    let area = Rect { min: whole.nearest(area.min), max: whole.nearest(area.max) };
    if area.width() == 0.0 || area.height() == 0.0 {
        return;
    }
    let density = target.size() / CHUNK;
    easel.gpu.aim_at_part(
        target,
        area,
        Rect::at((area.min - whole.min) * density, area.size() * density),
    );
    tiles::draw(easel, area, rubble);
}
