//! Perks, which each change one rule for a player's side. What they do is in `sim/perks/`.

use enumset::EnumSetType;

use super::table::table;
use crate::assets::{Sound, Sprite, sprite};

pub(crate) struct PerkRow {
    /// Its word in saves and commands. It never changes.
    pub id: &'static str,
    pub label: &'static str,
    pub advice: &'static str,
    pub icon: &'static Sprite,
    /// Heard when it acts.
    pub sound: Sound,
}

macro_rules! perk {
    ($id:literal, $label:literal, $sound:ident, $advice:literal) => {
        PerkRow {
            id: $id,
            label: $label,
            advice: $advice,
            icon: sprite!(concat!("ui/perk-", $id)),
            sound: Sound::$sound,
        }
    };
}

table! {
    #[derive(EnumSetType)]
    #[enumset(no_super_impls, serialize_repr = "u64")]
    enum Perk: PerkRow {
        Drip = perk!("drip", "Drip", PerkDrip, "Your shells leave a trail of paint.");
        Splashback = perk!("splashback", "Splashback", PerkSplashback, "Your shells splash where they bounce.");
        Skewer = perk!("skewer", "Skewer", PerkSkewer, "Your shells pass through coated tanks.");
        Seeker = perk!("seeker", "Seeker", PerkSeeker, "Your shells curve toward coated tanks.");
        Pinball = perk!("pinball", "Pinball", PerkPinball, "Your shells bounce twice more, and never hurt you.");
        Fork = perk!("fork", "Fork", PerkFork, "A shell splits in three at its first bounce.");
        Wake = perk!("wake", "Wake", PerkWake, "Surfing coats the tanks that you pass.");
        Breaker = perk!("breaker", "Breaker", PerkBreaker, "Surfing smashes through bricks and into tanks.");
        Undertow = perk!("undertow", "Undertow", PerkUndertow, "A shell that you surf under flies back as yours.");
        Splashdown = perk!("splashdown", "Splashdown", PerkSplashdown, "A surf ends in a great splat.");
        Lasso = perk!("lasso", "Lasso", PerkLasso, "A patch that you ring with paint fills in.");
        Leak = perk!("leak", "Leak", PerkLeak, "You leave a stripe of paint as you drive.");
        Thinner = perk!("thinner", "Thinner", PerkThinner, "Your paint eats at the enemies that stand on it.");
        Skimmer = perk!("skimmer", "Skimmer", PerkSkimmer, "Paint shots skip on, for a second splat.");
        Blotter = perk!("blotter", "Blotter", PerkBlotter, "Paint shots swallow the enemy's shells.");
        Tar = perk!("tar", "Tar", PerkTar, "A coated tank sticks fast on your paint.");
        Runny = perk!("runny", "Runny", PerkRunny, "Coated tanks drip your paint as they drive.");
        Turncoat = perk!("turncoat", "Turncoat", PerkTurncoat, "A coated tank's shots splash your colour.");
        Clog = perk!("clog", "Clog", PerkClog, "A fresh coat jams a tank's gun.");
        Shrapnel = perk!("shrapnel", "Shrapnel", PerkShrapnel, "A tank that bursts throws a ring of shells.");
        Recycler = perk!("recycler", "Recycler", PerkRecycler, "A burst refills your paint.");
        Patch = perk!("patch", "Patch", PerkPatch, "Every third kill of a chain drops a repair kit.");
        Thorns = perk!("thorns", "Thorns", PerkThorns, "When you are hit, you coat all who are near.");
        SecondCoat = perk!("second-coat", "Second coat", PerkSecondCoat, "Once a level, you survive a fatal hit in a flood.");
    }
}
