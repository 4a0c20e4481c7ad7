//! The colour and the symbol that a switch shares with all that it works.

use super::{Colour, Sprite, sprite};
use crate::level::SwitchId;

/// None is either side's paint. The cross is not green, or it would pass for a repair kit.
const COLOURS: [u32; 8] =
    [0xffc928, 0x3d8bff, 0xff8a1f, 0xf4f4f4, 0xb070ff, 0xb8ea2e, 0x8ae4ff, 0xff4b4b];
const SYMBOLS: [&Sprite; 8] = [
    sprite!("mission/symbol-0"),
    sprite!("mission/symbol-1"),
    sprite!("mission/symbol-2"),
    sprite!("mission/symbol-3"),
    sprite!("mission/symbol-4"),
    sprite!("mission/symbol-5"),
    sprite!("mission/symbol-6"),
    sprite!("mission/symbol-7"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Badge {
    pub colour: Colour,
    pub symbol: &'static Sprite,
}

impl Badge {
    pub fn of(switch: SwitchId) -> Self {
        Self::nth(switch.0)
    }

    /// They count back from the last badge, so that few share one with a switch.
    pub fn of_teleporters(pair: usize) -> Self {
        Self::nth(SYMBOLS.len() * COLOURS.len() - 2 - pair % 62)
    }

    /// The first eight differ in both colour and symbol, and the first 64 in at least one.
    fn nth(index: usize) -> Self {
        let (round, place) = (index / COLOURS.len(), index % COLOURS.len());
        Self {
            colour: Colour::hex(COLOURS[place]),
            symbol: SYMBOLS[(place + round) % SYMBOLS.len()],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixty_four_switches_have_badges_that_all_differ() {
        let badges = Vec::from_iter((0..64).map(SwitchId).map(Badge::of));
        for (index, badge) in badges.iter().enumerate() {
            assert!(!badges[..index].contains(badge), "{index}");
        }
    }
}
