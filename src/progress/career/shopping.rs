//! What a sensible player buys, and what such a player has on reaching a level.

use crate::catalog::{Loadout, Upgrade};
use crate::level::builtin::CHAPTER;
use crate::profile::Garage;
use crate::progress::perks::offer;

/// Each line is an upgrade and the stage that it wants by then.
#[rustfmt::skip]
const WISH_LIST: &[(&str, u8)] = &[
    ("armour", 1), ("spread", 1), ("reload", 1), ("armour", 2), ("speed", 1), ("paint", 1),
    ("reload", 2), ("armour", 3), ("speed", 2), ("laser", 1), ("armour", 4), ("reload", 3),
    ("armour", 5), ("rockets", 1), ("speed", 3), ("paint", 2), ("armour", 6), ("reload", 4),
    ("mines", 1), ("roller", 1), ("bucket", 1), ("mason", 1), ("shock", 1), ("speed", 6),
    ("paint", 4),
];

/// The coins that a win of the campaign's level with this number is meant to bank.
pub(super) fn usual_haul(number: u32) -> u32 {
    52 + 2 * number
}

/// What a player has on reaching the level with this number: the upgrades that the usual hauls
/// buy, and a perk for each chapter behind. The seed picks the perks.
pub(crate) fn usual_loadout(number: u32, seed: u64) -> Loadout {
    let mut garage = Garage::default();
    garage.deposit((1..number).map(usual_haul).sum());
    spend(&mut garage);
    let mut loadout = garage.loadout;
    for chapter in 0..number.saturating_sub(1) / CHAPTER as u32 {
        let offered = offer(loadout.perks, seed.rotate_left(8) ^ u64::from(chapter));
        loadout.perks.extend(offered.first().copied());
    }
    loadout
}

/// Buys down the wish list until it has to save up.
pub(super) fn spend(garage: &mut Garage) {
    while next_purchase(garage.loadout, garage.coins).is_some_and(|wish| garage.buy(wish)) {}
}

/// The upgrade to buy a stage of now. `None` while it saves up, and once it has everything.
fn next_purchase(loadout: Loadout, coins: u32) -> Option<Upgrade> {
    let upgrade =
        |id| Upgrade::all().find(|upgrade| upgrade.id() == id).expect("the shop sells it");
    let mut wishes = WISH_LIST.iter().map(|&(id, stage)| (upgrade(id), stage));
    let (upgrade, _) = wishes.find(|&(upgrade, stage)| loadout.stage(upgrade) < stage)?;
    (loadout.next_price(upgrade)? <= coins).then_some(upgrade)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_tank_is_stock_at_first_and_gains_a_perk_after_each_boss() {
        assert_eq!(usual_loadout(1, 7), Loadout::default());
        assert_eq!([8, 9, 40].map(|number| usual_loadout(number, 7).perks.len()), [0, 1, 4]);
        assert!(usual_loadout(17, 7).health() < usual_loadout(33, 7).health());
    }

    #[test]
    fn it_saves_up_when_poor_and_buys_everything_when_rich() {
        let mut loadout = Loadout::default();
        assert_eq!(next_purchase(loadout, 5), None);
        while let Some(upgrade) = next_purchase(loadout, u32::MAX) {
            loadout = loadout.with(upgrade, loadout.stage(upgrade) + 1);
        }
        assert!(Upgrade::all().all(|upgrade| loadout.next_price(upgrade).is_none()));
    }
}
