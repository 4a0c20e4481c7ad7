//! What a character of a map stands for.

/// The ground or wall of one square of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Floor,
    Ice,
    Bush,
    Water,
    Steel,
    Hidden,
    Brick,
    Glass,
}

impl Tile {
    pub fn is_drivable(self) -> bool {
        matches!(self, Self::Floor | Self::Ice | Self::Bush)
    }

    pub fn is_breakable(self) -> bool {
        matches!(self, Self::Brick | Self::Glass)
    }

    /// Whether shells bounce off it and blasts stop at it.
    pub fn is_hard(self) -> bool {
        matches!(self, Self::Steel | Self::Hidden)
    }

    pub fn is_wall(self) -> bool {
        self.is_hard() || self.is_breakable()
    }

    /// Whether a tank can get across it, breaking it if need be.
    pub fn is_passable(self) -> bool {
        self.is_drivable() || self.is_breakable()
    }
}

/// A thing that starts on a floor tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Crate,
    Barrel,
    Keg,
    Coin,
    RepairKit,
}
