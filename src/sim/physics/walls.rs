//! Walls and water as a few large rectangles. One collider a tile makes sliding bodies snag.

use std::collections::BTreeSet;

use rapier2d::prelude::{ActiveHooks, ColliderBuilder, ColliderHandle, PhysicsWorld};

use super::seams::Seams;
use super::{colliders, to_rapier};
use crate::geom::{Cell, Grid, Rect, Vec2};
use crate::sim::{Class, Terrain};

/// Tiles are merged within blocks of this side, so that a broken brick rebuilds little.
const BLOCK: i32 = 16;
/// Thick enough that no shove puts a body beyond it.
const EDGE_THICKNESS: f32 = 8.0;

#[derive(Clone)]
pub(super) struct Walls {
    blocks: Grid<Vec<ColliderHandle>>,
    pub seams: Seams,
}

impl Walls {
    pub fn new(world: &mut PhysicsWorld, terrain: &Terrain) -> Self {
        let (size, edge) = (terrain.size(), EDGE_THICKNESS);
        for rect in [
            Rect::new(-edge, -edge, size.x + 2.0 * edge, edge),
            Rect::new(-edge, size.y, size.x + 2.0 * edge, edge),
            Rect::new(-edge, -edge, edge, size.y + 2.0 * edge),
            Rect::new(size.x, -edge, edge, size.y + 2.0 * edge),
        ] {
            insert(world, Class::Wall, rect);
        }
        let tiles = terrain.tiles();
        let [across, down] =
            [tiles.width(), tiles.height()].map(|tiles| (tiles + BLOCK - 1) / BLOCK);
        let blocks = Grid::from_fn(across, down, |block| build(world, terrain, block));
        Self { blocks, seams: Seams(tiles.map(|tile| tile.class())) }
    }

    pub fn rebuild_around(&mut self, world: &mut PhysicsWorld, terrain: &Terrain, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.seams.0[cell] = terrain.tile(cell).class());
        let blocks = cells.iter().map(|cell| Cell::new(cell.x / BLOCK, cell.y / BLOCK));
        for block in BTreeSet::from_iter(blocks) {
            for handle in std::mem::take(&mut self.blocks[block]) {
                world.remove_collider(handle);
            }
            self.blocks[block] = build(world, terrain, block);
        }
    }
}

/// Covers a block greedily: each rectangle as wide as it can be, then as tall.
fn build(world: &mut PhysicsWorld, terrain: &Terrain, block: Cell) -> Vec<ColliderHandle> {
    let origin = Cell::new(block.x * BLOCK, block.y * BLOCK);
    let mut uncovered = Grid::from_fn(BLOCK, BLOCK, |cell| {
        terrain.tiles().get(origin.offset(cell.x, cell.y)).and_then(|tile| tile.class())
    });
    let mut handles = Vec::new();
    for first in uncovered.cells() {
        let Some(class) = uncovered[first] else { continue };
        let same = |cell: Cell| uncovered.get(cell) == Some(&Some(class));
        let mut last = first;
        while same(last.offset(1, 0)) {
            last.x += 1;
        }
        while (first.x..=last.x).all(|x| same(Cell::new(x, last.y + 1))) {
            last.y += 1;
        }
        first.through(last).for_each(|cell| uncovered[cell] = None);
        let rect = Rect { min: first.corner(), max: last.corner() + Vec2::splat(1.0) };
        handles.push(insert(world, class, rect.shifted(origin.corner())));
    }
    handles
}

fn insert(world: &mut PhysicsWorld, class: Class, rect: Rect) -> ColliderHandle {
    let outline = ColliderBuilder::cuboid(rect.width() / 2.0, rect.height() / 2.0);
    let wall = colliders::solid(class, outline).active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);
    world.insert_collider(wall.translation(to_rapier(rect.centre())), None)
}
