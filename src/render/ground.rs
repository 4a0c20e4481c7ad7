//! The ground, as two layers of render targets: the tiles, whose alpha is the mask, and the paint.
//!
//! Keeping the paint apart lets a wall break, a scrubber wipe and a window be resized without the
//! one layer spoiling the other. The two are combined only where they change, and a frame copies
//! the result.

use std::collections::{BTreeMap, BTreeSet};

use super::chunks::Chunks;
use super::gpu::{self, Blend, Field, Gpu, Surface, Texture};
use super::paint_layer::{Budget, PaintLayer};
use super::relief::ReliefTextures;
use super::stale::Stale;
use super::{Mesh, WHOLE, tiles};
use crate::fx::{Colour, Effects, Mark};
use crate::geom::{Cell, Rect, Vec2};
use crate::sim::Battle;

/// Each lies within one chunk of the paint. Larger ones would hold much that is out of view.
const CHUNKS: Chunks = Chunks(8.0);
/// Beyond this many bytes, a chunk that is out of view gives its targets to another.
const TILE_BUDGET: f32 = 64e6;
/// A chunk has two targets of RGBA.
const BYTES_A_PIXEL: f32 = 8.0;
/// Tiles are drawn in these squares: those in view, and one more in each frame.
const BLOCKS: Chunks = Chunks(4.0);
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
    /// Where `tiles` is yet to be drawn, or out of date.
    blank: Stale,
    /// Where `combined` is out of date.
    stale: Stale,
}

#[derive(Default)]
pub(super) struct Ground {
    shown: BTreeMap<Cell, Shown>,
    /// Targets to use again. Freeing them would leave holes in the heap between the paint targets.
    spares: Vec<Shown>,
    /// These two are made at the first frame, since they need the window.
    paint: Option<PaintLayer>,
    relief: Option<ReliefTextures>,
    rubble: BTreeSet<Cell>,
    /// Pixels a tile.
    tile_density: f32,
    striped: bool,
    mesh: Mesh,
}

fn blocks_under(area: Rect) -> impl Iterator<Item = Rect> {
    BLOCKS.under(area).map(|block| BLOCKS.area_of(block))
}

impl Ground {
    /// Sets the pixels a tile. The paint that is down is kept.
    pub fn set_density(&mut self, wanted: f32) {
        let wanted = wanted.min(FINEST);
        if std::mem::replace(&mut self.tile_density, wanted) != wanted {
            self.shown.clear();
            self.spares.clear();
        }
    }

    pub fn stamp(&mut self, easel: Easel, new_marks: &[Mark], budget: Budget) {
        for mark in new_marks {
            if let Mark::Everywhere = mark {
                self.shown.clear();
            }
            if let Mark::WallBroken { cell, leaves_rubble: true } = *mark {
                self.rubble.insert(cell);
            }
            if let Mark::WallBroken { cell, .. } | Mark::WallRevealed(cell) = mark {
                self.redraw(cell.area().grown(1.0));
            }
        }
        let paint =
            self.paint.get_or_insert_with(|| PaintLayer::new(easel.battle.terrain().size()));
        paint.stamp(easel, new_marks, budget, |area| {
            for chunk in CHUNKS.under(area) {
                self.shown.entry(chunk).and_modify(|shown| shown.stale.add(area));
            }
        });
    }

    /// Has the tiles of an area drawn again. The paint on them is kept.
    pub fn redraw(&mut self, area: Rect) {
        for chunk in CHUNKS.under(area) {
            self.shown.entry(chunk).and_modify(|shown| shown.blank.add(area));
        }
    }

    /// Brings the ground in view up to date, and draws a little of a chunk that may soon be in it.
    pub fn prepare(&mut self, easel: Easel, view: Rect, striped: bool) {
        if std::mem::replace(&mut self.striped, striped) != striped {
            self.shown.clear();
        }
        let blocks = blocks_under(view).reduce(Rect::union).unwrap_or(view);
        for chunk in CHUNKS.under(view) {
            self.fill_in(easel, chunk, blocks);
            self.combine(easel, chunk, view);
        }
        let map = Rect::at(Vec2::ZERO, easel.battle.terrain().size()).grown(1.0);
        for block in blocks_under(view.grown(LOOKAHEAD)).filter(|block| block.overlaps(map)) {
            if self.fill_in(easel, CHUNKS.containing(block.centre()), block) {
                break;
            }
        }
    }

    pub fn drop_far_chunks(&mut self, views: &[Rect]) {
        let pixels = self.shown.len() as f32 * (CHUNKS.0 * self.tile_density).powi(2);
        if pixels * BYTES_A_PIXEL > TILE_BUDGET {
            let far = self.shown.extract_if(.., |&chunk, _| {
                !views.iter().any(|it| CHUNKS.area_of(chunk).overlaps(it.grown(LOOKAHEAD)))
            });
            self.spares.extend(far.map(|(_, shown)| shown));
        }
    }

    /// Draws the tiles that a chunk still lacks in an area. Returns whether it lacked any.
    fn fill_in(&mut self, easel: Easel, chunk: Cell, area: Rect) -> bool {
        let shown = self.shown.entry(chunk).or_insert_with(|| {
            let size = Vec2::splat(CHUNKS.0 * self.tile_density);
            let [tiles, combined] = match self.spares.pop() {
                Some(spare) => [spare.tiles, spare.combined].map(|it| easel.gpu.wiped(it)),
                None => [size; 2].map(|size| easel.gpu.new_target(size)),
            };
            let [mut blank, stale] = [CHUNKS.area_of(chunk); 2].map(Stale::new);
            blank.add(CHUNKS.area_of(chunk));
            Shown { tiles, combined, blank, stale }
        });
        let (patches, corner) = (shown.blank.take(area), CHUNKS.area_of(chunk).min);
        let relief = self.relief.get_or_insert_with(|| ReliefTextures::new(CHUNKS.0 as u16));
        for &patch in &patches {
            let density = self.tile_density;
            let pixels = Rect::at((patch.min - corner) * density, patch.size() * density);
            easel.gpu.aim_at_part(&shown.tiles, patch, pixels);
            tiles::draw(easel, patch, &self.rubble, relief);
            shown.stale.add(patch);
        }
        !patches.is_empty()
    }

    /// What has changed out of view waits until it is seen.
    fn combine(&mut self, easel: Easel, chunk: Cell, view: Rect) {
        let (Some(shown), Some(paint)) = (self.shown.get_mut(&chunk), &mut self.paint) else {
            return;
        };
        let (whole, patches) = (CHUNKS.area_of(chunk), shown.stale.take(view));
        if patches.is_empty() {
            return;
        }
        let (gpu, paint) = (easel.gpu, paint.field_at(easel, whole.centre()));
        self.mesh.clear();
        for area in patches {
            let uv = Rect::at((area.min - whole.min) / CHUNKS.0, area.size() / CHUNKS.0);
            self.mesh.image(area, uv, Colour::WHITE);
        }
        gpu.aim_at(Some(&shown.combined), whole);
        gpu::set_smooth(shown.tiles.texture(), false);
        let blend = if self.striped { Blend::StripedGround } else { Blend::Ground };
        gpu.set_field(blend, &paint);
        gpu.draw(&mut self.mesh, shown.tiles.texture(), blend);
    }

    /// Draws a view that has been prepared and aimed at, at `scale` pixels a tile.
    pub fn draw(&mut self, gpu: &Gpu, view: Rect, scale: f32, light: Option<&Field>) {
        let blend = light.map_or(Blend::Copy, |light| {
            gpu.set_field(Blend::Lit, light);
            Blend::Lit
        });
        for chunk in CHUNKS.under(view) {
            let Some(Shown { combined, .. }) = self.shown.get(&chunk) else { continue };
            gpu::set_smooth(combined.texture(), scale != self.tile_density);
            self.mesh.clear();
            self.mesh.image(CHUNKS.area_of(chunk), WHOLE, Colour::WHITE);
            gpu.draw(&mut self.mesh, combined.texture(), blend);
        }
    }

    /// The alpha of every pixel of the tiles in the chunk that holds a point, and the chunk's area.
    #[cfg(test)]
    pub fn mask_at(&self, point: Vec2) -> (Vec<u8>, Rect) {
        let chunk = CHUNKS.containing(point);
        let pixels = self.shown[&chunk].tiles.texture().get_texture_data().bytes;
        (pixels.chunks(4).map(|pixel| pixel[3]).collect(), CHUNKS.area_of(chunk))
    }
}
