//! Random numbers that are the same on every platform: no range depends on the width of `usize`.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Way;

/// The streams after 0 and 1, which are those of the arenas behind each `Way`.
const PORTAL_STREAM: u64 = 2;
const LAYOUT_STREAM: u64 = 3;

pub(super) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn for_arena(seed: u64, round: u32, way: Way) -> Self {
        Self::new(seed, way as u64, round)
    }

    pub fn for_portals(seed: u64, round: u32) -> Self {
        Self::new(seed, PORTAL_STREAM, round)
    }

    /// For the rounds that lead up to this boss, counted from 1.
    pub fn for_layouts(seed: u64, boss: u32) -> Self {
        Self::new(seed, LAYOUT_STREAM, boss)
    }

    /// Each stream and number gives a sequence that is unrelated to the others.
    fn new(seed: u64, stream: u64, number: u32) -> Self {
        let scrambled: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ (stream << 32) ^ u64::from(number)))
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
