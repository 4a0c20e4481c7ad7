//! A player who mashes the buttons.

use rand::RngExt;

use crate::geom::{Rng, Vec2, random_direction, seeded_rng};
use crate::sim::Command;

pub(crate) struct Masher {
    rng: Rng,
    held: Command,
}

impl Masher {
    pub fn new(seed: u64) -> Self {
        Self { rng: seeded_rng(seed), held: Command::default() }
    }

    /// Holds each command for half a second or so, which is long enough to get somewhere.
    pub fn command(&mut self) -> Command {
        let rng = &mut self.rng;
        if rng.random_ratio(1, 30) {
            let [heading, aim] = [(); 2].map(|()| random_direction(rng));
            self.held = Command {
                // Keys give the exact angles at which ties hide, and sticks give all the rest.
                drive: if rng.random() { heading.round() } else { heading },
                aim: match rng.random_range(0..8u8) {
                    0 => Vec2::ZERO,
                    1 | 2 => aim.round(),
                    _ => aim * rng.random_range(0.0..12.0),
                },
                fire: rng.random(),
                paint: rng.random(),
                mine: rng.random_ratio(1, 5),
                weapon: rng.random_bool(0.3).then(|| rng.random_range(0..9)),
                surf: rng.random(),
                special: rng.random(),
                charge: false,
            };
        }
        self.held
    }
}
