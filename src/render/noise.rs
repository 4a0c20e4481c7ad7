//! Chance that depends on place alone, so that the ground looks the same whenever it is drawn.

use crate::geom::{Cell, Vec2, lerp};

/// A number from 0 to 1 that is always the same for a cell, to vary its looks by.
pub(super) fn noise(cell: Cell, salt: u32) -> f32 {
    let seed = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_mul(0xc2b2_ae3d);
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// One of several, always the same for a cell.
pub(super) fn pick<T: Copy>(choices: &[T], cell: Cell, salt: u32) -> T {
    choices[(noise(cell, salt) * choices.len() as f32) as usize]
}

/// From 0 to 1, in hills about `size` tiles apart.
pub(super) fn hills(point: Vec2, size: f32, salt: u32) -> f32 {
    let cell = Cell::containing(point / size);
    let within = point / size - cell.corner();
    let [across, down] = [within.x, within.y].map(smooth_step);
    let row = |dy| lerp(noise(cell.offset(0, dy), salt), noise(cell.offset(1, dy), salt), across);
    lerp(row(0), row(1), down)
}

pub(super) fn smooth_step(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
