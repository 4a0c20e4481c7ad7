//! What a sensible player buys, for the tests that play the whole campaign.

use crate::catalog::{Loadout, Upgrade};

/// Each line is an upgrade and the stage that it wants by then.
#[rustfmt::skip]
const WISH_LIST: &[(Upgrade, u8)] = {
    use Upgrade::*;
    &[
        (Armour, 1), (Spread, 1), (Reload, 1), (Armour, 2), (Speed, 1), (Paint, 1),
        (Reload, 2), (Armour, 3), (Speed, 2), (Laser, 1), (Armour, 4), (Reload, 3),
        (Armour, 5), (Rockets, 1), (Speed, 3), (Paint, 2), (Armour, 6), (Reload, 4),
        (Mines, 1), (Speed, 6), (Paint, 4),
    ]
};

/// The upgrade to buy a stage of now. `None` while it saves up, and once it has everything.
pub(crate) fn next_purchase(loadout: Loadout, coins: u32) -> Option<Upgrade> {
    let &(upgrade, _) =
        WISH_LIST.iter().find(|&&(upgrade, stage)| loadout.stage(upgrade) < stage)?;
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
        assert!(Upgrade::ALL.iter().all(|&upgrade| loadout.next_price(upgrade).is_none()));
    }
}
