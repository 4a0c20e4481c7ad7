//! What a kind of tank is made of: a way to move, a way to aim, a weapon and a few abilities.
//! The built-in kinds are the rows of `table.rs`.

mod art;
mod model;
mod table;
mod weakness;

use std::sync::Arc;

pub(crate) use art::TankArt;
use art::tank_art;
use enumset::{EnumSet, EnumSetType};
pub(crate) use model::Role;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};
pub(crate) use table::Model;
pub(crate) use weakness::Weakness;

use super::{Arsenal, Loadout, Weapon, rules};

/// Where a brain wants to be. Each is a method in `sim/ai/movement/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Movement {
    /// Toward its quarry, until in range.
    Advance,
    /// Round its quarry.
    Flank,
    /// At its range and no closer.
    Retreat,
    /// Near the other side's paint.
    Repaint,
    /// On the other side's paint, or away from its tanks.
    Scrub,
    /// Over the ground that its quarry has driven.
    Prowl,
    /// Lined up for a ramming run.
    Charge,
    /// Behind a friend who needs repair.
    Escort,
    /// Where it entered.
    Hold,
}

/// How a brain points its gun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Aim {
    /// At where its quarry is.
    Direct,
    /// At where its quarry will be.
    Lead,
    /// Off a wall, when there is no straight shot.
    Bank,
}

/// Something that a kind can do besides driving and firing. See `sim/abilities/`.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray)]
#[enumset(serialize_repr = "u64")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ability {
    /// Sidesteps shells.
    Dodge,
    /// Unseen until painted.
    Cloak,
    /// Blocks shots from the front.
    Shield,
    /// Repairs its friends.
    Repair,
    /// Erases paint as it drives.
    Scrub,
    /// Leaves a stripe of its own paint.
    Pave,
    /// Lets out swarms of mites.
    Breed,
    /// Blows itself up beside a foe.
    Detonate,
    /// Travels under its own side's paint.
    Dive,
    /// Sends shells back.
    Mirror,
    /// Sprays paint all round.
    Sprinkle,
    /// Falls apart into two chips.
    Split,
}

/// What a boss does in one share of its health.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Phase {
    /// Fired in turn, after the kind's own weapon.
    pub extra_weapons: &'static [Weapon],
    /// A factor on its speed and its rate of fire.
    pub fury: f32,
}

/// All that is fixed about a tank. It says nothing of its side, or of who drives it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Kind {
    /// Its word in the level.
    pub name: String,
    /// What the player reads in place of that word.
    pub title: Option<String>,
    /// A colour for its hull, as `0xrrggbb`.
    pub tint: Option<u32>,
    /// The built-in kind that it is, or was made from. A player's own tank has none.
    pub model: Option<Model>,
    #[serde(skip)]
    pub art: TankArt,
    pub radius: f32,
    pub health: f32,
    /// Tiles a second.
    pub speed: f32,
    /// Degrees a second.
    pub turret: f32,
    pub weapon: Weapon,
    /// What a brain fires between two shots of `weapon`.
    pub sidearm: Weapon,
    /// Seconds between two attacks of a brain.
    pub reload: f32,
    /// A factor on its weapon's damage.
    pub damage: f32,
    /// The distance at which a brain likes to fight, in tiles.
    pub range: f32,
    /// The coins in its wreck.
    pub coins: u32,
    pub movement: Movement,
    pub aim: Aim,
    pub abilities: EnumSet<Ability>,
    pub weakness: Weakness,
    /// The seconds for which a weakness other than a coat leaves it helpless.
    pub stun: f32,
    /// One for each equal share of its health.
    pub phases: &'static [Phase],
    /// What it turns into, below this share of its health.
    pub next_form: Option<(f32, Arc<Kind>)>,
    /// A base, which has no armour to crack.
    pub is_building: bool,
    /// What a player who drives it has besides `weapon`.
    pub loadout: Loadout,
    pub arsenal: Arsenal,
}

/// A phase that changes nothing: the first of a boss, and the only one of any other kind.
const CALM: Phase = Phase { extra_weapons: &[], fury: 1.0 };

impl Kind {
    /// How far off it likes to fight, but always well within its weapon's range.
    pub fn fighting_distance(&self) -> f32 {
        if self.weapon.range > 0.0 { self.range.min(self.weapon.range - 0.5) } else { self.range }
    }

    /// What a row of the table starts from.
    fn plain(art: TankArt) -> Self {
        Self {
            name: String::new(),
            title: None,
            tint: None,
            model: None,
            art,
            radius: rules::TANK_RADIUS,
            health: 50.0,
            speed: 2.0,
            turret: 130.0,
            weapon: Weapon::CANNON,
            sidearm: Weapon::NONE,
            reload: 1.9,
            damage: 0.8,
            range: 5.5,
            coins: 2,
            movement: Movement::Advance,
            aim: Aim::Direct,
            abilities: EnumSet::empty(),
            weakness: Weakness::Coat,
            stun: 4.0,
            phases: &[CALM],
            next_form: None,
            is_building: false,
            loadout: Loadout::default(),
            arsenal: Arsenal::from_iter([Weapon::PAINT]),
        }
    }

    /// The tank of the player in this seat.
    pub fn player(seat: usize, loadout: Loadout) -> Self {
        Self {
            name: "player".to_owned(),
            health: loadout.health(),
            speed: loadout.speed(),
            turret: rules::PLAYER_TURRET,
            weapon: Weapon::slots().find(|it| loadout.has(it)).unwrap_or(Weapon::NONE),
            damage: 1.0,
            coins: 0,
            loadout,
            arsenal: Arsenal::of(loadout),
            ..Self::plain(TankArt::of_seat(seat).on_hull(loadout.hull))
        }
    }

    /// A building that the players defend.
    pub fn base(health: f32) -> Self {
        Self {
            name: "base".to_owned(),
            radius: rules::BASE_RADIUS,
            health,
            speed: 0.0,
            weapon: Weapon::NONE,
            coins: 0,
            is_building: true,
            ..Self::plain(tank_art!("base"))
        }
    }

    /// An unarmed wagon that the players escort.
    pub fn cart(health: f32) -> Self {
        Self {
            name: "cart".to_owned(),
            health,
            speed: rules::CART_SPEED,
            weapon: Weapon::NONE,
            coins: 0,
            ..Self::plain(tank_art!("cart"))
        }
    }

    /// The same boss with its plates, but with none of the weapons that its phases add.
    pub fn calmed(self) -> Self {
        Self { phases: &[CALM; 3][..self.phases.len()], ..self }
    }

    /// Itself, and then each form that it turns into.
    pub fn forms(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |kind| Some(&kind.next_form.as_ref()?.1))
    }

    /// Its name as a player reads it.
    pub fn label(&self) -> &str {
        let built_in = self.model.map(Model::row).filter(|row| row.id == self.name);
        self.title.as_deref().or(built_in.map(|row| row.label)).unwrap_or(&self.name)
    }

    pub fn has(&self, ability: Ability) -> bool {
        self.abilities.contains(ability)
    }

    /// Whether it takes more than a coat to hurt it.
    pub fn is_a_puzzle(&self) -> bool {
        self.weakness != Weakness::Coat
    }

    /// A boss needs three tiles by three to enter and to drive.
    pub fn is_boss(&self) -> bool {
        self.radius >= rules::BOSS_RADIUS
    }

    /// Adds to a player's weapons. A gun becomes `weapon` too, if the arsenal lacks that.
    pub fn arm(&mut self, weapon: Weapon) {
        self.arsenal.add(weapon);
        let has_lost_its_own = self.model.is_none() && self.arsenal.slot_of(&self.weapon).is_none();
        if has_lost_its_own && self.arsenal.slot_of(&weapon).is_some() {
            self.weapon = weapon;
        }
    }

    /// The weapon in a player's slot, if this tank has it. The first is never empty.
    pub fn weapon_in(&self, slot: u8) -> Option<Weapon> {
        self.arsenal.gun(slot).or((slot == 0).then_some(self.weapon))
    }
}
