//! The sprites of a kind of tank.

use crate::assets::Sprite;
use crate::catalog::Hull;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TankArt {
    pub hull: &'static Sprite,
    pub turret: &'static Sprite,
    /// The armour that a boss sheds.
    pub plate: Option<&'static Sprite>,
    /// What shows of it while it dives.
    pub fin: Option<&'static Sprite>,
}

/// The sprites `tanks/NAME-hull`, `tanks/NAME-turret` and any `-plate` and `-fin`.
macro_rules! tank_art {
    ($name:literal) => {
        $crate::catalog::TankArt {
            hull: $crate::assets::sprite!(concat!("tanks/", $name, "-hull")),
            turret: $crate::assets::sprite!(concat!("tanks/", $name, "-turret")),
            plate: const { $crate::assets::Sprite::find(concat!("tanks/", $name, "-plate")) },
            fin: const { $crate::assets::Sprite::find(concat!("tanks/", $name, "-fin")) },
        }
    };
}
pub(super) use tank_art;

impl TankArt {
    pub fn of_seat(seat: usize) -> Self {
        [tank_art!("player"), tank_art!("partner")][seat % 2]
    }

    /// With this hull's picture, if it has one. The turret stays the seat's own.
    pub fn on_hull(self, hull: Hull) -> Self {
        Self { hull: hull.row().picture.unwrap_or(self.hull), ..self }
    }
}
