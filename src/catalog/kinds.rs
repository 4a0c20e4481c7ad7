//! Enemy kinds: rows that combine a way to move, a way to aim, a weapon and a few knacks.

use std::borrow::Cow;

use super::{Weapon, rules};

/// A built-in enemy. It gives its looks to every kind that a level makes from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Model {
    Grunt,
    Scout,
    Heavy,
    Sniper,
    Painter,
    Miner,
    Mortar,
    Ghost,
    Rammer,
    Scrubber,
    Shield,
    Medic,
    Roller,
    Prism,
    Furnace,
}

/// Where an enemy wants to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Movement {
    /// Toward the player, until in range.
    Advance,
    /// Round the player.
    Flank,
    /// At its range and no closer.
    Retreat,
    /// Near the players' paint.
    Repaint,
    /// On the players' paint, or away from them.
    Scrub,
    /// Over the ground that the player has driven.
    Prowl,
    /// Lined up for a ramming run.
    Charge,
    /// Behind a friend who needs repair.
    Escort,
    /// Where it entered.
    Hold,
}

/// How an enemy points its gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// At where the player is.
    Direct,
    /// At where the player will be.
    Lead,
    /// Off a wall, when there is no straight shot.
    Bank,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kind {
    pub name: Cow<'static, str>,
    pub model: Model,
    pub health: f32,
    /// Tiles a second.
    pub speed: f32,
    /// Degrees a second.
    pub turret: f32,
    pub weapon: Weapon,
    /// Seconds between two attacks.
    pub reload: f32,
    /// A factor on its weapon's damage.
    pub damage: f32,
    /// The distance at which it likes to fight, in tiles.
    pub range: f32,
    /// The coins in its wreck.
    pub coins: u32,
    pub movement: Movement,
    pub aim: Aim,
    /// Sidesteps shells.
    pub dodge: bool,
    /// Unseen until painted.
    pub cloak: bool,
    /// Blocks shots from the front.
    pub shield: bool,
    /// Repairs other enemies.
    pub repair: bool,
    /// Erases the players' paint as it drives.
    pub scrub: bool,
}

const fn plain(name: &'static str, model: Model) -> Kind {
    Kind {
        name: Cow::Borrowed(name),
        model,
        health: 50.0,
        speed: 2.0,
        turret: 130.0,
        weapon: Weapon::Cannon,
        reload: 1.9,
        damage: 0.6,
        range: 5.5,
        coins: 2,
        movement: Movement::Advance,
        aim: Aim::Direct,
        dodge: false,
        cloak: false,
        shield: false,
        repair: false,
        scrub: false,
    }
}

impl Model {
    /// In the order in which they are met.
    pub const BOSSES: [Self; 3] = [Self::Roller, Self::Prism, Self::Furnace];

    /// In the order of the numbers that level files use.
    pub const ALL: [Self; 15] = [
        Self::Grunt,
        Self::Scout,
        Self::Heavy,
        Self::Sniper,
        Self::Painter,
        Self::Miner,
        Self::Mortar,
        Self::Ghost,
        Self::Rammer,
        Self::Scrubber,
        Self::Shield,
        Self::Medic,
        Self::Roller,
        Self::Prism,
        Self::Furnace,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Grunt => "grunt",
            Self::Scout => "scout",
            Self::Heavy => "heavy",
            Self::Sniper => "sniper",
            Self::Painter => "painter",
            Self::Miner => "miner",
            Self::Mortar => "mortar",
            Self::Ghost => "ghost",
            Self::Rammer => "rammer",
            Self::Scrubber => "scrubber",
            Self::Shield => "shield",
            Self::Medic => "medic",
            Self::Roller => "roller",
            Self::Prism => "prism",
            Self::Furnace => "furnace",
        }
    }

    /// A boss needs three tiles by three to enter and to drive.
    pub const fn is_boss(self) -> bool {
        matches!(self, Self::Roller | Self::Prism | Self::Furnace)
    }

    pub const fn radius(self) -> f32 {
        if self.is_boss() { rules::BOSS_RADIUS } else { rules::TANK_RADIUS }
    }

    #[rustfmt::skip]
    pub fn kind(self) -> Kind {
        use {Aim::*, Movement::*};
        let base = plain(self.name(), self);
        match self {
            Self::Grunt => base,
            Self::Scout => Kind { health: 30.0, speed: 3.4, turret: 220.0, reload: 1.6, damage: 0.45, range: 4.5, movement: Flank, dodge: true, ..base },
            Self::Heavy => Kind { health: 160.0, speed: 1.3, turret: 80.0, weapon: Weapon::Twin, reload: 2.3, range: 6.5, coins: 5, aim: Lead, ..base },
            Self::Sniper => Kind { health: 40.0, speed: 1.8, turret: 110.0, weapon: Weapon::Rifle, reload: 3.2, range: 9.0, coins: 3, movement: Retreat, aim: Bank, ..base },
            Self::Painter => Kind { health: 60.0, speed: 2.3, turret: 240.0, weapon: Weapon::Paint, reload: 0.45, range: 4.5, coins: 3, movement: Repaint, ..base },
            Self::Miner => Kind { health: 60.0, speed: 2.7, weapon: Weapon::Mines, reload: 2.6, damage: 0.35, range: 4.0, coins: 3, movement: Prowl, ..base },
            Self::Mortar => Kind { health: 60.0, speed: 1.3, weapon: Weapon::Mortar, reload: 3.4, range: 9.0, coins: 4, movement: Retreat, ..base },
            Self::Ghost => Kind { health: 40.0, speed: 2.4, turret: 180.0, reload: 2.4, damage: 0.75, range: 5.0, coins: 4, movement: Flank, cloak: true, ..base },
            Self::Rammer => Kind { health: 90.0, speed: 2.3, weapon: Weapon::None, reload: 1.8, range: 6.0, coins: 4, movement: Charge, ..base },
            Self::Scrubber => Kind { health: 40.0, speed: 2.9, weapon: Weapon::None, range: 4.0, coins: 4, movement: Scrub, scrub: true, ..base },
            Self::Shield => Kind { health: 70.0, speed: 1.7, turret: 100.0, reload: 2.1, range: 4.5, coins: 4, shield: true, ..base },
            Self::Medic => Kind { health: 50.0, speed: 2.4, turret: 200.0, weapon: Weapon::None, range: 6.0, coins: 4, movement: Escort, repair: true, ..base },
            Self::Roller => Kind { health: 1100.0, speed: 1.6, turret: 90.0, weapon: Weapon::Twin, reload: 1.9, range: 8.0, coins: 30, movement: Charge, ..base },
            Self::Prism => Kind { health: 1600.0, speed: 1.4, turret: 100.0, weapon: Weapon::Laser, reload: 1.7, damage: 0.7, range: 6.5, coins: 40, movement: Flank, ..base },
            Self::Furnace => Kind { health: 2300.0, speed: 1.2, turret: 90.0, weapon: Weapon::Rockets, reload: 1.5, range: 6.5, coins: 50, aim: Lead, ..base },
        }
    }

    /// Its trick and the answer to it, as the help screen tells them.
    #[rustfmt::skip]
    pub const fn advice(self) -> (&'static str, &'static str) {
        match self {
            Self::Grunt => ("Advances and fires straight.", "Sidestep, or shoot its shell down."),
            Self::Scout => ("Flanks you and dodges shells.", "Slow it with paint, or use the spread gun."),
            Self::Heavy => ("Armoured, with twin guns that lead you.", "Change course as it fires. Coat, then crack."),
            Self::Sniper => ("Banks fast shots off walls.", "Step off its aim line, then close in."),
            Self::Painter => ("Covers your paint, and you, with theirs.", "It cannot hurt you, but its friends can."),
            Self::Miner => ("Lays hidden mines where you drive.", "Paint shows mines, and a shell sets them off."),
            Self::Mortar => ("Lobs bombs over walls.", "Leave the marked spot and hunt it down."),
            Self::Ghost => ("Cloaked until painted.", "Watch for its tracks, and paint ahead of them."),
            Self::Rammer => ("Winds up and charges.", "It skids on your paint, and crashes hard."),
            Self::Scrubber => ("Erases paint and flees.", "Lay paint as bait, and wait for it."),
            Self::Shield => ("Blocks every shot from the front.", "Bank a shot, or jam the shield with paint."),
            Self::Medic => ("Repairs others by a beam.", "Follow the beam. Paint stops its work."),
            Self::Roller => ("Charges, and paves the floor with their paint.", "Paint opens its hatch. Make it skid."),
            Self::Prism => ("Splits its laser three ways.", "Stand between the lines. Paint opens its hatch."),
            Self::Furnace => ("Rockets, bombs and rings of shells.", "Keep moving. Paint opens its hatch."),
        }
    }
}
