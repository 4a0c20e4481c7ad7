//! A player who mashes the buttons.

use rand::RngExt;

use crate::geom::{Dice, Vec2, dice, random_direction};
use crate::sim::Command;

pub(super) struct Masher {
    dice: Dice,
    held: Command,
}

impl Masher {
    pub fn new(seed: u64) -> Self {
        Self { dice: dice(seed), held: Command::default() }
    }

    /// Holds each command for half a second or so, which is long enough to get somewhere.
    pub fn command(&mut self) -> Command {
        let dice = &mut self.dice;
        if dice.random_ratio(1, 30) {
            let [heading, aim] = [(); 2].map(|()| random_direction(dice));
            self.held = Command {
                // Keys give the exact angles at which ties hide, and sticks give all the rest.
                drive: if dice.random() { heading.round() } else { heading },
                aim: match dice.random_range(0..8u8) {
                    0 => Vec2::ZERO,
                    1 | 2 => aim.round(),
                    _ => aim * dice.random_range(0.0..12.0),
                },
                fire: dice.random(),
                paint: dice.random(),
                mine: dice.random_ratio(1, 5),
                weapon: dice.random_bool(0.3).then(|| dice.random_range(0..5)),
                charge: false,
            };
        }
        self.held
    }
}
