//! The weapons that a level can use: the built-in ones, and those it defines.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use super::names::checked_name;
use super::values::{number, refuse_repeats, seconds, whole_number, yes_or_no};
use crate::catalog::{Delivery, Homing, Pierce, Weapon};
use crate::level::diagnostics::{Problems, quoted};
use crate::level::limits::MAX_WEAPONS;
use crate::level::syntax::{Field, WeaponBlock, WeaponStat};
use crate::level::{NamedWeapon, WeaponId};

const SINGULARS: [(&str, &str); 2] = [("rocket", "rockets"), ("mine", "mines")];

pub(in crate::level) struct Armoury<'a> {
    pub weapons: Vec<NamedWeapon>,
    /// The level's own weapons by name in lower case, with the name as written.
    defined: BTreeMap<String, (WeaponId, &'a str)>,
}

impl<'a> Armoury<'a> {
    pub fn read(
        blocks: impl Iterator<Item = &'a WeaponBlock<'a>>,
        problems: &mut Problems,
    ) -> Self {
        let named = |weapon: Weapon| NamedWeapon { name: weapon.id.to_owned(), weapon };
        let mut armoury = Self { weapons: Weapon::ALL.map(named).into(), defined: BTreeMap::new() };
        for block in blocks {
            // A broken weapon is defined all the same, so that its users raise no second error.
            let base = block.base.and_then(|word| armoury.base(word, problems));
            let weapon = changed(base.unwrap_or(Weapon::CANNON), &block.body, problems);
            let Some(word) = block.name else { continue };
            if armoury.defined.len() == MAX_WEAPONS {
                problems.past_limit(word, "weapons", MAX_WEAPONS);
                break;
            }
            armoury.define(word, weapon, problems);
        }
        armoury
    }

    /// The level's own go first, so a new built-in weapon never changes what an older file means.
    pub fn find(&self, word: &str, problems: &mut Problems) -> Option<WeaponId> {
        let own = self.defined.get(&word.to_lowercase()).map(|&(id, _)| id);
        let found = own.or_else(|| built_in(word));
        if found.is_none() {
            problems.unknown("weapon", word, self.weapons.iter().map(|it| &*it.name));
        }
        found
    }

    pub fn weapon(&self, word: &str, problems: &mut Problems) -> Option<Weapon> {
        self.find(word, problems).map(|id| self.weapons[id.0].weapon)
    }

    fn base(&self, word: &str, problems: &mut Problems) -> Option<Weapon> {
        let weapon = self.weapons[built_in(word).or_else(|| self.find(word, problems))?.0].weapon;
        if weapon.delivery == Delivery::Nothing {
            problems
                .error(word, "a weapon cannot be made from `none`")
                .help("start from cannon, say");
        }
        Some(weapon)
    }

    fn define(&mut self, word: &'a str, weapon: Weapon, problems: &mut Problems) {
        let name = checked_name(word, problems);
        if let Some(&(_, first)) = self.defined.get(&name) {
            return problems.repeated(format_args!("the weapon {}", quoted(word)), first, word);
        }
        let place = self.weapons.len();
        self.defined.insert(name.clone(), (WeaponId(place), word));
        self.weapons
            .push(NamedWeapon { name, weapon: Weapon { own: Some(place as u16), ..weapon } });
    }
}

pub(in crate::level) fn built_in(word: &str) -> Option<WeaponId> {
    let plural = SINGULARS.iter().find(|(singular, _)| singular.eq_ignore_ascii_case(word));
    let word = plural.map_or(word, |&(_, plural)| plural);
    Weapon::ALL.iter().position(|weapon| weapon.id.eq_ignore_ascii_case(word)).map(WeaponId)
}

fn changed(base: Weapon, fields: &[Field<WeaponStat>], problems: &mut Problems) -> Weapon {
    refuse_repeats(fields.iter().map(|field| (field.property.into(), field.span)), problems);
    let (mut weapon, mut spread) = (base, None);
    for field in fields {
        set(&mut weapon, &mut spread, field, problems);
        if !applies(field.property, base.delivery) {
            let (name, base) = (<&str>::from(field.property), base.id);
            let message = format_args!("`{name}` does nothing for a weapon made from {base}");
            problems.warning(field.span, message).help("remove it, or start from cannon");
        }
    }
    if matches!(weapon.delivery, Delivery::Mine | Delivery::Shock) {
        return Weapon { count: 1, ..weapon };
    }
    let count = f32::from(weapon.count);
    let is_a_ring = !base.is_aimed();
    weapon.fan = match spread.map(f32::to_radians) {
        // In a full ring the last shot must not fall on the first.
        Some(spread) => (spread / (count - 1.0).max(1.0)).min(TAU / count),
        None if is_a_ring => TAU / count,
        None if weapon.count == base.count => base.fan,
        None => base.fan.max(Weapon::SPREAD.fan).min(TAU / count),
    };
    if weapon.count == 1 {
        weapon.fan = 0.0;
    }
    Weapon { barrel_gap: if weapon.fan > 0.0 { 0.0 } else { base.barrel_gap }, ..weapon }
}

pub(in crate::level) fn applies(stat: WeaponStat, delivery: Delivery) -> bool {
    use Delivery::*;
    match stat {
        WeaponStat::Reload | WeaponStat::Cost => true,
        WeaponStat::Damage => delivery != Paint,
        WeaponStat::Range => delivery != Mine,
        WeaponStat::Count | WeaponStat::Spread => !matches!(delivery, Mine | Shock),
        WeaponStat::Blast | WeaponStat::Splash => !matches!(delivery, Beam | Shock),
        WeaponStat::Trail => !matches!(delivery, Lob | Shock),
        WeaponStat::Speed | WeaponStat::Bounces | WeaponStat::Homing => {
            matches!(delivery, Shell | Paint)
        }
        WeaponStat::Pierce => delivery == Shell,
    }
}

fn set(
    weapon: &mut Weapon,
    spread: &mut Option<f32>,
    field: &Field<WeaponStat>,
    problems: &mut Problems,
) -> Option<()> {
    let (word, name) = (field.value, field.property.into());
    match field.property {
        WeaponStat::Count => weapon.count = whole_number(word, name, 1..=36, problems)? as u8,
        WeaponStat::Spread => *spread = number(word, name, 0.0..=360.0, problems),
        WeaponStat::Bounces => weapon.bounces = whole_number(word, name, 0..=10, problems)? as u8,
        WeaponStat::Speed => weapon.speed = number(word, name, 1.0..=30.0, problems)?,
        WeaponStat::Damage => weapon.damage = number(word, name, 0.0..=10_000.0, problems)?,
        WeaponStat::Range => weapon.range = number(word, name, 1.0..=60.0, problems)?,
        WeaponStat::Blast => weapon.blast = number(word, name, 0.0..=8.0, problems)?,
        WeaponStat::Splash => weapon.splash = number(word, name, 0.0..=8.0, problems)?,
        WeaponStat::Trail => {
            // A stripe is made of dabs, and a thinner one would take ever more of them.
            let radius = number(word, name, 0.0..=2.0, problems)?;
            weapon.trail = if radius > 0.0 { radius.max(0.25) } else { 0.0 };
        }
        WeaponStat::Reload => weapon.reload = seconds(word, name, 0.1..=30.0, problems)?,
        WeaponStat::Cost => weapon.cost = number(word, name, 0.0..=16.0, problems)?,
        WeaponStat::Homing => {
            weapon.homing =
                if yes_or_no(word, name, problems)? { Homing::All } else { Homing::Nothing };
        }
        WeaponStat::Pierce => {
            weapon.pierce =
                if yes_or_no(word, name, problems)? { Pierce::All } else { Pierce::Nothing };
        }
    }
    Some(())
}
