//! The properties of kinds and weapons.

use super::{Term, term};
use crate::catalog::Ability;
use crate::level::syntax::{Property, Stat, WeaponStat};

pub(super) fn property(property: Property) -> Term {
    match property {
        Property::Stat(it) => stat(it),
        Property::Ability(it) => ability(it),
    }
}

#[rustfmt::skip]
fn stat(stat: Stat) -> Term {
    use Stat::*;
    match stat {
        Health => term("health N", "The damage that destroys it."),
        Speed => term("speed N", "In tiles a second. At 0 nothing can push it either."),
        Turret => term("turret N", "The degrees a second that its turret turns."),
        Weapon => term("weapon WEAPON", "What it fires."),
        Sidearm => term("sidearm WEAPON", "Is fired in turn with its `weapon`."),
        Reload => term("reload TIME", "The time between two attacks."),
        Damage => term("damage N", "A factor on its weapon's damage."),
        Range => term("range N", "The distance in tiles at which it likes to fight."),
        Coins => term("coins N", "What its wreck drops."),
        Moves => term("moves WAY", "Where it wants to be."),
        Aims => term("aims WAY", "How it points its gun."),
        Title => term("title \"TEXT\"", "The name that the player reads.").snippet("title \"${1}\""),
        Tint => term("tint COLOUR", "The colour of its hull: a name, or `\"#rrggbb\"`."),
        Weakness => term("weakness PUZZLE", "The paint puzzle that is the only way to hurt it."),
        Stun => term("stun TIME", "How long its weakness leaves it helpless."),
        Phase => term("phase PERCENT { … }", "Changes its properties once it has less than that share of its health.")
            .snippet("phase ${1:50}% { ${2} }"),
    }
}

fn ability(ability: Ability) -> Term {
    use Ability::*;
    match ability {
        Dodge => term("dodge yes|no", "It sidesteps shells."),
        Cloak => term("cloak yes|no", "It is unseen until painted."),
        Shield => term("shield yes|no", "It blocks shots from the front."),
        Repair => term("repair yes|no", "It mends its friends."),
        Scrub => term("scrub yes|no", "It erases both sides' paint as it drives."),
        Pave => term("pave yes|no", "It leaves a stripe of its side's paint."),
        Breed => term("breed yes|no", "It lets out mites."),
        Detonate => term("detonate yes|no", "It blows itself up beside the player."),
        Dive => term("dive yes|no", "It is under shells while on its own paint."),
        Mirror => term("mirror yes|no", "It sends shells back."),
        Sprinkle => term("sprinkle yes|no", "It sprays paint all round."),
        Split => term("split yes|no", "It falls apart into two chips."),
    }
}

pub(super) fn weapon_stat(stat: WeaponStat) -> Term {
    use WeaponStat::*;
    match stat {
        Count => term("count N", "The shots in a volley."),
        Spread => term("spread N", "The degrees from the first shot to the last. 360 is a ring."),
        Bounces => term("bounces N", "How often a shot bounces off steel."),
        Speed => term("speed N", "Of a shot, in tiles a second."),
        Damage => term("damage N", "Of each shot, before armour and the kind's `damage`."),
        Range => term("range N", "In tiles, bounces included."),
        Blast => term("blast N", "The radius of its explosion."),
        Splash => term("splash N", "The radius of the paint where it ends."),
        Homing => term("homing yes|no", "A shot curves toward a foe that is near."),
        Trail => term("trail N", "The radius of the paint along its way, or under a mine."),
        Pierce => term("pierce yes|no", "A shell goes on through tanks, props and bricks."),
        Reload => term("reload TIME", "A player's time between volleys. Others go by their kind."),
        Cost => term("cost N", "The paint that a player pays for a volley."),
    }
}
