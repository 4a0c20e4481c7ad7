//! The ground, as two layers of render targets: the tiles, whose alpha is the mask, and the paint.
//!
//! A mark is stamped once and is then only pixels, so a frame costs the same however much paint
//! is down. Keeping the paint apart lets a wall break, a scrubber wipe and a window be resized
//! without the one layer spoiling the other. The two are combined only where they change, and a
//! frame copies the result. All is cut into chunks, since a large map would pass the limit on a
//! texture's size.

use std::collections::BTreeMap;

use super::gpu::{self, Blend, Gpu, Surface, Texture};
use super::stale::Stale;
use super::{Mesh, WHOLE, marks, tiles};
use crate::fx::{Colour, Mark};
use crate::geom::{Cell, Rect, Vec2, vec2};
use crate::level::Theme;
use crate::sim::Battle;

/// Tiles along a chunk's side.
const CHUNK: f32 = 16.0;
/// The chunks start this far outside the map, so that its frame needs none of its own.
const ORIGIN: Vec2 = Vec2::splat(-2.0);
/// Paint cannot be made again, so on a huge map it is kept coarser, to fit in this many bytes.
const PAINT_BUDGET: f32 = 200e6;
/// Tiles can, so those out of view are dropped beyond this many bytes.
const TILE_BUDGET: f32 = 64e6;
/// The rows of tiles drawn ahead of the view in one frame. A whole chunk would be a hitch.
const ROWS_AHEAD: f32 = 2.0;
/// The most pixels a tile, whatever the window.
const FINEST: f32 = 144.0;

/// What drawing the ground needs to hand.
#[derive(Clone, Copy)]
pub(super) struct Easel<'a> {
    pub gpu: &'a Gpu,
    pub atlas: &'a Texture,
    pub battle: &'a Battle,
    pub theme: Theme,
}

/// What a chunk near the view has besides its paint.
struct Shown {
    tiles: Surface,
    combined: Surface,
    /// How many rows of `tiles` have been drawn, from the top.
    rows: f32,
    /// Where `combined` is out of date.
    stale: Stale,
}

#[derive(Default)]
pub(super) struct Ground {
    shown: BTreeMap<Cell, Shown>,
    paint: BTreeMap<Cell, Surface>,
    /// Pixels a tile, in each layer.
    tile_density: f32,
    paint_density: f32,
    striped: bool,
    mesh: Mesh,
}

fn area_of(chunk: Cell) -> Rect {
    Rect::at(ORIGIN + chunk.corner() * CHUNK, Vec2::splat(CHUNK))
}

fn chunks_under(area: Rect) -> impl Iterator<Item = Cell> {
    let [first, last] =
        [area.min, area.max].map(|corner| Cell::containing((corner - ORIGIN) / CHUNK));
    first.through(last)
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
        let chunks =
            chunks_under(Rect::at(Vec2::ZERO, easel.battle.terrain().size()).grown(1.0)).count();
        let affordable = (PAINT_BUDGET / 4.0 / chunks as f32).sqrt() / CHUNK;
        // Paint is only ever made finer, and by a good step: every copy blurs it a little.
        let density = wanted.min(affordable.floor());
        if density > self.paint_density * 1.3 {
            self.paint_density = density;
            for (chunk, old) in std::mem::take(&mut self.paint) {
                self.aim_at_paint(easel.gpu, chunk);
                gpu::set_smooth(old.texture(), true);
                self.mesh.clear();
                self.mesh.image(area_of(chunk), WHOLE, Colour::WHITE);
                easel.gpu.draw(&mut self.mesh, old.texture(), Blend::Over);
            }
        }
    }

    fn aim_at_paint(&mut self, gpu: &Gpu, chunk: Cell) {
        let size = Vec2::splat(CHUNK * self.paint_density);
        gpu.aim_at(
            Some(self.paint.entry(chunk).or_insert_with(|| gpu.new_target(size))),
            area_of(chunk),
        );
    }

    pub fn stamp(&mut self, easel: Easel, new_marks: &[Mark]) {
        let mut by_chunk: BTreeMap<Cell, Vec<&Mark>> = BTreeMap::new();
        for mark in new_marks {
            let parts = marks::parts(mark);
            for chunk in
                parts.iter().copied().reduce(Rect::union).into_iter().flat_map(chunks_under)
            {
                by_chunk.entry(chunk).or_default().push(mark);
            }
            for part in parts {
                // A texel of paint reaches its neighbours when it is enlarged.
                let area = part.grown(2.0 / self.paint_density);
                for chunk in chunks_under(area) {
                    self.shown.entry(chunk).and_modify(|shown| shown.stale.add(area));
                }
            }
            if let Mark::WallBroken(cell) | Mark::WallRevealed(cell) = mark {
                let area = cell.area().grown(1.0);
                for chunk in chunks_under(area) {
                    let Some(shown) = self.shown.get_mut(&chunk) else { continue };
                    shown.stale.add(area);
                    draw_tiles(easel, &shown.tiles, chunk, area);
                }
            }
        }
        self.mesh.feather = 1.0 / self.paint_density;
        for (chunk, marks) in by_chunk {
            self.aim_at_paint(easel.gpu, chunk);
            for run in marks.chunk_by(|a, b| marks::blend(a) == marks::blend(b)) {
                self.mesh.clear();
                run.iter().for_each(|mark| marks::draw(&mut self.mesh, mark));
                easel.gpu.draw(&mut self.mesh, easel.atlas, marks::blend(run[0]));
            }
        }
    }

    /// Brings the ground in view up to date, and draws a little of a chunk that may soon be in it.
    pub fn prepare(&mut self, easel: Easel, view: Rect, striped: bool) {
        if std::mem::replace(&mut self.striped, striped) != striped {
            self.shown.clear();
        }
        for chunk in chunks_under(view) {
            self.draw_rows(easel, chunk, CHUNK);
            self.combine(easel.gpu, chunk, view);
        }
        let soon = view.grown(4.0);
        let map = Rect::at(Vec2::ZERO, easel.battle.terrain().size()).grown(1.0);
        let is_unfinished = |chunk: &Cell| {
            self.shown.get(chunk).is_none_or(|shown| shown.rows < CHUNK)
                && area_of(*chunk).overlaps(map)
        };
        if let Some(chunk) = chunks_under(soon).find(is_unfinished) {
            self.draw_rows(easel, chunk, ROWS_AHEAD);
        }
        if self.shown.len() as f32 * 8.0 * (CHUNK * self.tile_density).powi(2) > TILE_BUDGET {
            self.shown.retain(|&chunk, _| area_of(chunk).overlaps(soon));
        }
    }

    /// Draws up to this many more rows of a chunk's tiles.
    fn draw_rows(&mut self, easel: Easel, chunk: Cell, most: f32) {
        let shown = self.shown.entry(chunk).or_insert_with(|| {
            let size = Vec2::splat(CHUNK * self.tile_density);
            let [tiles, combined] = [size; 2].map(|size| easel.gpu.new_target(size));
            Shown { tiles, combined, rows: 0.0, stale: Stale::new(area_of(chunk)) }
        });
        let rows = most.min(CHUNK - shown.rows);
        if rows > 0.0 {
            let strip = Rect::at(area_of(chunk).min + vec2(0.0, shown.rows), vec2(CHUNK, rows));
            draw_tiles(easel, &shown.tiles, chunk, strip);
            shown.rows += rows;
            shown.stale.add(strip);
        }
        if !self.paint.contains_key(&chunk) {
            self.aim_at_paint(easel.gpu, chunk);
        }
    }

    /// What has changed out of view waits until it is seen.
    fn combine(&mut self, gpu: &Gpu, chunk: Cell, view: Rect) {
        let shown = self.shown.get_mut(&chunk);
        let (Some(shown), Some(paint)) = (shown, self.paint.get(&chunk)) else { return };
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
        gpu::set_smooth(paint.texture(), self.paint_density != self.tile_density);
        gpu.draw_ground(&mut self.mesh, &shown.tiles, paint, self.striped);
    }

    /// Draws a view that has been prepared into the window, at `scale` pixels a tile.
    pub fn draw(&mut self, gpu: &Gpu, view: Rect, scale: f32) {
        gpu.aim_at(None, view);
        for chunk in chunks_under(view) {
            let Some(Shown { combined, .. }) = self.shown.get(&chunk) else { continue };
            gpu::set_smooth(combined.texture(), scale != self.tile_density);
            self.mesh.clear();
            self.mesh.image(area_of(chunk), WHOLE, Colour::WHITE);
            gpu.copy(&mut self.mesh, combined.texture());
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
fn draw_tiles(easel: Easel, target: &Surface, chunk: Cell, area: Rect) {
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
    let mut meshes = tiles::lay_out(easel.battle, easel.theme, area);
    easel.gpu.draw(&mut meshes.floor, easel.atlas, Blend::Over);
    easel.gpu.draw(&mut meshes.water, easel.atlas, Blend::CutMask);
    easel.gpu.draw(&mut meshes.walls, easel.atlas, Blend::KeepMask);
}
