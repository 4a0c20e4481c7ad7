//! Coins, and the upgrades bought with them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalog::{Loadout, Upgrade};

/// The price paid for each stage owned, by the upgrade's name.
type Receipts = BTreeMap<String, Vec<u32>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedGarage", into = "SavedGarage")]
pub(crate) struct Garage {
    pub coins: u32,
    /// Changed by `buy` and `sell`: only stages with a receipt are saved.
    pub loadout: Loadout,
    receipts: Receipts,
}

impl Garage {
    pub fn deposit(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }

    /// Buys the next stage, if there is one and the coins cover it.
    pub fn buy(&mut self, upgrade: Upgrade) -> bool {
        let Some(price) = self.loadout.next_price(upgrade).filter(|&price| price <= self.coins)
        else {
            return false;
        };
        self.coins -= price;
        self.loadout = self.loadout.with(upgrade, self.loadout.stage(upgrade) + 1);
        self.receipts.entry(upgrade.id().to_owned()).or_default().push(price);
        true
    }

    /// What `sell` would give back: the price paid, whatever the shop asks now.
    pub fn refund(&self, upgrade: Upgrade) -> Option<u32> {
        self.receipts.get(upgrade.id())?.last().copied()
    }

    /// Its coins, and all that they have bought.
    pub(super) fn worth(&self) -> u32 {
        self.receipts.values().flatten().copied().fold(self.coins, u32::saturating_add)
    }

    /// Makes the sales and, as far as the coins go, the purchases that led `from` to `to`.
    pub(super) fn replay_changes(&mut self, from: Loadout, to: Loadout) {
        for upgrade in Upgrade::all().filter(|&it| to.stage(it) < from.stage(it)) {
            while self.loadout.stage(upgrade) > to.stage(upgrade) && self.sell(upgrade) {}
        }
        for upgrade in Upgrade::all().filter(|&it| to.stage(it) > from.stage(it)) {
            while self.loadout.stage(upgrade) < to.stage(upgrade) && self.buy(upgrade) {}
        }
    }

    /// Takes the last stage back, if one was bought.
    pub fn sell(&mut self, upgrade: Upgrade) -> bool {
        let Some(price) = self.receipts.get_mut(upgrade.id()).and_then(Vec::pop) else {
            return false;
        };
        self.receipts.retain(|_, prices| !prices.is_empty());
        self.deposit(price);
        self.loadout = self.loadout.with(upgrade, self.loadout.stage(upgrade).saturating_sub(1));
        true
    }
}

/// Add no field here: version 0.1 reads every key but `coins` as a list of prices.
#[derive(Serialize, Deserialize)]
struct SavedGarage {
    /// An upgrade that is not owned is `None`: the file leaves it out, yet its key is known.
    #[serde(flatten)]
    receipts: BTreeMap<String, Option<Vec<u32>>>,
    #[serde(default)]
    coins: u32,
}

impl From<Garage> for SavedGarage {
    fn from(Garage { coins, receipts, .. }: Garage) -> Self {
        let on_sale = Upgrade::all().map(|upgrade| (upgrade.id().to_owned(), None));
        let owned = receipts.into_iter().map(|(name, prices)| (name, Some(prices)));
        Self { receipts: on_sale.chain(owned).collect(), coins }
    }
}

impl From<SavedGarage> for Garage {
    fn from(SavedGarage { receipts, mut coins }: SavedGarage) -> Self {
        let owned = receipts.into_iter().filter_map(|(name, prices)| Some((name, prices?)));
        let mut receipts: Receipts = owned.collect();
        let mut loadout = Loadout::default();
        for upgrade in Upgrade::all() {
            let Some(paid) = receipts.get_mut(upgrade.id()) else { continue };
            // Stages that the shop has stopped selling are paid back.
            let stages = paid.len().min(upgrade.prices().len());
            coins = paid.drain(stages..).fold(coins, u32::saturating_add);
            loadout = loadout.with(upgrade, stages as u8);
        }
        Self { coins, loadout, receipts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Weapon;

    #[test]
    fn buying_needs_the_coins_and_a_stage_left() {
        let price = Upgrade::weapon(&Weapon::LASER).unwrap().prices()[0];
        let mut garage = Garage { coins: price - 1, ..Garage::default() };
        assert!(!garage.buy(Upgrade::weapon(&Weapon::LASER).unwrap()));
        garage.deposit(1);
        assert!(garage.buy(Upgrade::weapon(&Weapon::LASER).unwrap()));
        assert_eq!(
            (garage.coins, garage.loadout.stage(Upgrade::weapon(&Weapon::LASER).unwrap())),
            (0, 1)
        );
        garage.deposit(price);
        assert!(!garage.buy(Upgrade::weapon(&Weapon::LASER).unwrap()));
    }

    #[test]
    fn selling_everything_undoes_buying_everything() {
        let before = Garage { coins: 100_000, ..Garage::default() };
        let mut garage = before.clone();
        for upgrade in Upgrade::all() {
            while garage.buy(upgrade) {}
            assert_eq!(garage.loadout.next_price(upgrade), None);
        }
        for upgrade in Upgrade::all() {
            while garage.sell(upgrade) {}
        }
        assert_eq!(garage, before);
    }

    #[test]
    fn a_refund_is_the_price_paid_under_an_older_price_list() {
        let mut garage: Garage = toml::from_str("armour = [7, 9]\ncoins = 0").unwrap();
        assert!(garage.sell(Upgrade::ARMOUR));
        assert_eq!((garage.coins, garage.loadout.stage(Upgrade::ARMOUR)), (9, 1));
    }

    #[test]
    fn lost_stages_are_refunded_and_unknown_upgrades_kept() {
        let garage: Garage = toml::from_str("laser = [7, 9]\nwings = [5]\ncoins = 1").unwrap();
        assert_eq!(toml::to_string(&garage).unwrap(), "laser = [7]\nwings = [5]\ncoins = 10\n");
    }
}
