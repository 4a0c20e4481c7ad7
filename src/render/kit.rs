//! What the shop's wares look like on a player's tank, in play and in the shop.

use crate::assets::{Sprite, sprite};
use crate::catalog::{Loadout, Upgrade, Weapon};
use crate::fx::Placement;
use crate::geom::{Vec2, vec2};

/// A sprite's units to a tile.
const UNITS: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mount {
    Hull,
    Turret,
}

/// One piece of a tank that faces east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fitting {
    pub sprite: &'static Sprite,
    pub mount: Mount,
    /// From the tank's middle, in a sprite's units.
    at: Vec2,
}

impl Fitting {
    /// `mount` is where its hull or its turret is. Those on the left side are mirrored.
    pub fn place(self, mount: Placement) -> Placement {
        let mirror = vec2(1.0, if self.at.y < 0.0 { -1.0 } else { 1.0 });
        Placement { at: mount.to_world(self.at / UNITS), scale: mount.scale * mirror, ..mount }
    }
}

/// An upgrade, the stage that adds a piece, the piece, its mount and its places.
type Row = (Upgrade, u8, &'static Sprite, Mount, &'static [Vec2]);

const fn pair(x: f32, y: f32) -> [Vec2; 2] {
    [vec2(x, y), vec2(x, -y)]
}

/// From the bottom up.
#[rustfmt::skip]
const PIECES: [Row; 20] = {
    use Mount::{Hull, Turret};
    [
        (Upgrade::SPEED, 6, sprite!("kit/flame"), Hull, &pair(-43.0, 19.0)),
        (Upgrade::SPEED, 1, sprite!("kit/exhaust"), Hull, &pair(-31.0, 4.0)),
        (Upgrade::SPEED, 2, sprite!("kit/exhaust"), Hull, &pair(-29.0, 10.5)),
        (Upgrade::SPEED, 3, sprite!("kit/stripes"), Hull, &[vec2(18.0, 0.0)]),
        (Upgrade::SPEED, 4, sprite!("kit/jet"), Hull, &pair(-29.0, 19.0)),
        (Upgrade::ARMOUR, 4, sprite!("kit/ram"), Hull, &[vec2(27.0, 0.0)]),
        (Upgrade::ARMOUR, 1, sprite!("kit/plate"), Hull, &pair(0.0, 23.5)),
        (Upgrade::ARMOUR, 2, sprite!("kit/plate"), Hull, &pair(17.0, 23.5)),
        (Upgrade::ARMOUR, 3, sprite!("kit/plate"), Hull, &pair(-17.0, 23.5)),
        (Upgrade::ARMOUR, 6, sprite!("kit/crest"), Hull, &pair(0.0, 23.0)),
        (Upgrade::SPEED, 5, sprite!("kit/fin"), Hull, &pair(-29.0, 24.0)),
        (Upgrade::PAINT, 1, sprite!("kit/tin-teal"), Hull, &[vec2(-18.0, 14.5)]),
        (Upgrade::PAINT, 2, sprite!("kit/tin-green"), Hull, &[vec2(-18.0, -14.5)]),
        (Upgrade::PAINT, 3, sprite!("kit/tin-green"), Hull, &[vec2(14.0, 15.5)]),
        (Upgrade::PAINT, 4, sprite!("kit/tin-teal"), Hull, &[vec2(14.0, -15.5)]),
        (Upgrade::ARMOUR, 5, sprite!("kit/collar"), Turret, &[vec2(0.0, 0.0)]),
        (Upgrade::RELOAD, 1, sprite!("kit/shell"), Turret, &[vec2(-1.0, 10.5)]),
        (Upgrade::RELOAD, 2, sprite!("kit/shell"), Turret, &[vec2(-1.0, -10.5)]),
        (Upgrade::RELOAD, 3, sprite!("kit/shell"), Turret, &pair(-3.0, 15.0)),
        (Upgrade::RELOAD, 4, sprite!("kit/drum"), Turret, &[vec2(-14.0, 0.0)]),
    ]
};

/// Each goes over the cannon's barrel.
const BARRELS: [(Weapon, &Sprite); 7] = [
    (Weapon::SPREAD, sprite!("kit/spread")),
    (Weapon::ROCKETS, sprite!("kit/rockets")),
    (Weapon::LASER, sprite!("kit/laser")),
    (Weapon::ROLLER, sprite!("kit/roller")),
    (Weapon::BUCKET, sprite!("kit/bucket")),
    (Weapon::SHOCK, sprite!("kit/shock")),
    (Weapon::MASON, sprite!("kit/mason")),
];

/// The pieces of a tank with this loadout and this gun in hand, from the bottom up.
pub(crate) fn fittings(loadout: Loadout, gun: &Weapon) -> impl Iterator<Item = Fitting> + use<> {
    let fitted =
        PIECES.into_iter().filter(move |&(upgrade, stage, ..)| loadout.stage(upgrade) >= stage);
    let pieces = fitted.flat_map(|(_, _, sprite, mount, places)| {
        places.iter().map(move |&at| Fitting { sprite, mount, at })
    });
    let mine = Fitting { sprite: sprite!("kit/mine"), mount: Mount::Hull, at: vec2(-24.0, 0.0) };
    let barrel = BARRELS.iter().find(|(weapon, _)| weapon.id == gun.id);
    let barrel =
        barrel.map(|&(_, sprite)| Fitting { sprite, mount: Mount::Turret, at: vec2(28.0, 0.0) });
    pieces.chain(loadout.has(&Weapon::MINES).then_some(mine)).chain(barrel)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stage_of_every_ware_adds_a_piece_that_the_shop_can_show_large() {
        assert_eq!(fittings(Loadout::default(), &Weapon::CANNON).count(), 0);
        for upgrade in Upgrade::all() {
            let gun = upgrade.as_weapon().unwrap_or(Weapon::CANNON);
            let mut before = 0;
            for stage in 1..=upgrade.prices().len() as u8 {
                let pieces =
                    Vec::from_iter(fittings(Loadout::default().with(upgrade, stage), &gun));
                assert!(pieces.len() > before, "{} {stage}", upgrade.id());
                assert!(pieces.iter().all(|piece| piece.sprite.large() != piece.sprite));
                before = pieces.len();
            }
        }
    }
}
