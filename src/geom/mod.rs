//! Vectors, angles, rectangles and polygons. A tile is one unit, and y points down.

mod buckets;
mod direction;
mod grid;
mod polygon;
mod rect;
mod sweep;
mod vec2;

pub(crate) use buckets::Buckets;
pub(crate) use direction::Direction;
pub(crate) use grid::{Cell, Grid};
pub(crate) use polygon::{Line, Polygon};
pub(crate) use rect::Rect;
pub(crate) use sweep::{HAIR, SweepHit, sweep};
pub use vec2::Vec2;
pub(crate) use vec2::vec2;

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};

/// A random generator that rolls the same numbers on every platform.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;

pub(crate) fn seeded_rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub(crate) fn random_direction(rng: &mut Rng) -> Vec2 {
    Vec2::from_angle(rng.random_range(0.0..TAU))
}

/// The shortest signed turn from one angle to another, in `-PI..=PI`.
pub(crate) fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// `from`, turned toward `to` by at most `step` radians.
pub(crate) fn turn_toward(from: f32, to: f32, step: f32) -> f32 {
    turn_between(0.0, from + turn_between(from, to).clamp(-step, step))
}

pub(crate) fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// `from` eased toward `to`. One long step ends where many short ones do.
pub(crate) fn ease(from: f32, to: f32, rate: f32, seconds: f32) -> f32 {
    lerp(to, from, libm::expf(-rate * seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_takes_the_short_way_round() {
        assert!((turn_between(3.0, -3.0) - (TAU - 6.0)).abs() < 1e-5);
        assert!((turn_toward(3.1, -3.0, 0.1) - (3.2 - TAU)).abs() < 1e-5);
        assert!((turn_toward(0.0, 0.05, 0.1) - 0.05).abs() < 1e-5);
    }

    #[test]
    fn easing_does_not_depend_on_the_step() {
        let stepped = (0..100).fold(0.0, |value, _| ease(value, 1.0, 3.0, 0.01));
        assert!((stepped - ease(0.0, 1.0, 3.0, 1.0)).abs() < 1e-4);
    }
}
