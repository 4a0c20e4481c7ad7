//! What a sensible player buys, for the tests that play the whole campaign.

use crate::catalog::{Loadout, Upgrade};

/// Each line is an upgrade and the stage that it wants by then.
#[rustfmt::skip]
const WISH_LIST: &[(&str, u8)] = &[
    ("armour", 1), ("spread", 1), ("reload", 1), ("armour", 2), ("speed", 1), ("paint", 1),
    ("reload", 2), ("armour", 3), ("speed", 2), ("laser", 1), ("armour", 4), ("reload", 3),
    ("armour", 5), ("rockets", 1), ("speed", 3), ("paint", 2), ("armour", 6), ("reload", 4),
    ("mines", 1), ("roller", 1), ("bucket", 1), ("mason", 1), ("shock", 1), ("speed", 6),
    ("paint", 4),
];

/// The upgrade to buy a stage of now. `None` while it saves up, and once it has everything.
pub(crate) fn next_purchase(loadout: Loadout, coins: u32) -> Option<Upgrade> {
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
    fn it_saves_up_when_poor_and_buys_everything_when_rich() {
        let mut loadout = Loadout::default();
        assert_eq!(next_purchase(loadout, 5), None);
        while let Some(upgrade) = next_purchase(loadout, u32::MAX) {
            loadout = loadout.with(upgrade, loadout.stage(upgrade) + 1);
        }
        assert!(Upgrade::all().all(|upgrade| loadout.next_price(upgrade).is_none()));
    }
}
