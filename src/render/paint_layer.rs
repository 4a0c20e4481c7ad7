//! The render targets that hold the paint.
//!
//! A mark is stamped once and is then only pixels, so a frame costs the same however much paint is
//! down. A level can throw more paint than any frame could stamp. The chunks that go over the
//! frame's budget are then dropped, and poured again from the rules' paint grid when next seen.

use std::collections::{BTreeMap, BTreeSet};

use super::chunks::Chunks;
use super::gpu::{Blend, Field, Gpu, Surface, Texture};
use super::ground::Easel;
use super::{Mesh, marks};
use crate::fx::Mark;
use crate::geom::{Cell, Rect, Vec2};

const CHUNKS: Chunks = Chunks(16.0);
/// Texels a tile. The paint's edges are cut by a shader, so they are sharp at any size.
const DENSITY: f32 = 32.0;
/// A chunk runs this far into its neighbours, so that slopes can be read at its border.
const OVERLAP: f32 = 0.25;
/// On a huge map the paint is kept coarser, to fit in this many bytes.
const MOST_BYTES: f32 = 100e6;
/// The share of a frame's budget that chunks out of view may use.
const UNSEEN_SHARE: f32 = 0.5;
/// After this many marks it waits for the driver, so that a backlog does not pile up in memory.
const MARKS_A_BATCH: usize = 32;

pub(super) struct PaintLayer {
    /// Only for the chunks that have been marked.
    targets: BTreeMap<Cell, Surface>,
    /// Stands in for a chunk that has no target.
    bare: Texture,
    /// The chunks to pour again from the rules' grid when they are next seen.
    dropped: BTreeSet<Cell>,
    /// The map and the wall round it. The sea beyond takes no paint.
    land: Rect,
    density: f32,
    mesh: Mesh,
}

/// What a frame may spend on stamping, in the units of `marks::effort`, and what it shows.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    pub effort: f32,
    pub views: &'a [Rect],
}

impl PaintLayer {
    pub fn new(map: Vec2) -> Self {
        let land = Rect::at(Vec2::ZERO, map).grown(1.0);
        let chunks = CHUNKS.under(land).count();
        let affordable = (MOST_BYTES / 4.0 / chunks as f32).sqrt() / (CHUNKS.0 + 2.0 * OVERLAP);
        Self {
            targets: BTreeMap::new(),
            bare: Texture::from_rgba8(1, 1, &[0; 4]),
            dropped: BTreeSet::new(),
            land,
            // In fours, so that the overlap is whole texels.
            density: DENSITY.min((affordable / 4.0).floor() * 4.0),
            mesh: Mesh::default(),
        }
    }

    /// Tells `changed` of each area that now looks different.
    pub fn stamp(
        &mut self,
        easel: Easel,
        new_marks: &[Mark],
        budget: Budget,
        mut changed: impl FnMut(Rect),
    ) {
        if new_marks.iter().any(|mark| matches!(mark, Mark::Everywhere)) {
            self.targets.clear();
            self.dropped.extend(CHUNKS.under(self.land));
        }
        let mut by_chunk: BTreeMap<Cell, Vec<&Mark>> = BTreeMap::new();
        for mark in new_marks {
            let parts = marks::parts(mark);
            // A texel of paint lights and shades its neighbours.
            parts.iter().for_each(|part| changed(part.grown(3.0 / self.density)));
            let Some(bounds) = parts.into_iter().reduce(Rect::union) else { continue };
            let chunks = CHUNKS.under(bounds.grown(OVERLAP));
            for chunk in chunks.filter(|&chunk| CHUNKS.area_of(chunk).overlaps(self.land)) {
                by_chunk.entry(chunk).or_default().push(mark);
            }
        }
        let (mut seen_left, mut unseen_left) = (budget.effort, budget.effort * UNSEEN_SHARE);
        let mut queued = 0;
        for (chunk, marks) in by_chunk {
            let area = CHUNKS.area_of(chunk);
            let is_seen = budget.views.iter().any(|view| view.overlaps(area));
            let left = if is_seen { &mut seen_left } else { &mut unseen_left };
            let effort: f32 = marks.iter().map(|mark| marks::effort(mark)).sum();
            if effort > *left || self.dropped.contains(&chunk) {
                self.targets.remove(&chunk);
                self.dropped.insert(chunk);
                changed(area);
                continue;
            }
            *left -= effort;
            for batch in marks.chunks(MARKS_A_BATCH) {
                if queued >= MARKS_A_BATCH {
                    easel.gpu.catch_up();
                    queued = 0;
                }
                self.stamp_chunk(easel, chunk, batch);
                queued += batch.len();
            }
        }
    }

    fn stamp_chunk(&mut self, easel: Easel, chunk: Cell, marks: &[&Mark]) {
        self.aim_at(easel.gpu, chunk);
        for run in marks.chunk_by(|a, b| marks::blend(a) == marks::blend(b)) {
            self.mesh.clear();
            run.iter().for_each(|mark| marks::draw(&mut self.mesh, mark));
            easel.gpu.draw(&mut self.mesh, easel.atlas, marks::blend(run[0]));
        }
    }

    fn aim_at(&mut self, gpu: &Gpu, chunk: Cell) {
        let area = CHUNKS.area_of(chunk).grown(OVERLAP);
        let new = || gpu.new_target(area.size() * self.density);
        gpu.aim_at(Some(self.targets.entry(chunk).or_insert_with(new)), area);
    }

    /// The paint of the chunk that holds a point. Drawing may be left aimed at it.
    pub fn field_at(&mut self, easel: Easel, point: Vec2) -> Field {
        let chunk = CHUNKS.containing(point);
        let area = CHUNKS.area_of(chunk).grown(OVERLAP);
        if self.dropped.remove(&chunk) {
            self.aim_at(easel.gpu, chunk);
            self.mesh.clear();
            marks::pour_grid(&mut self.mesh, easel.battle.paint(), area);
            easel.gpu.draw(&mut self.mesh, easel.atlas, Blend::Pour);
            easel.gpu.catch_up();
        }
        Field {
            texture: self.targets.get(&chunk).map_or(&self.bare, Surface::texture).clone(),
            area,
        }
    }
}
