//! Chance that falls the same way on every platform: no range depends on the width of `usize`.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(super) struct Luck(Xoshiro256PlusPlus);

impl Luck {
    /// Each `stream` of a seed is unrelated to the others.
    pub fn new(seed: u64, stream: u32) -> Self {
        let scrambled: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ u64::from(stream)))
    }

    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.random_range(range)
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        self.roll(1..=100) <= chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() as i32 - 1) as usize]
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(0..=last as i32) as usize);
        }
        items
    }
}
