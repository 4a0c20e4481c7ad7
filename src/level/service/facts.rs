//! The numbers of kinds and weapons as the level plays them, and where its names are used.

use std::collections::BTreeMap;

use super::glossary::{self, Term};
use super::mentions::{Mention, Sort};
use super::{Document, Help};
use crate::catalog::{Delivery, Homing, Kind, Model, Pierce, Weapon};
use crate::level::compile::kinds::Roster;
use crate::level::compile::weapons::{Armoury, applies};
use crate::level::diagnostics::Problems;
use crate::level::syntax::{Property, Stat, WeaponStat, in_quotes};
use crate::level::{NamedWeapon, counted};

/// The built-in kinds and weapons, each followed by the level's own.
pub(super) struct Catalogue<'a> {
    pub roster: Roster<'a>,
    pub armoury: Armoury<'a>,
    /// Nobody reads these. The checker reports them.
    pub problems: Problems<'a>,
}

impl<'a> Catalogue<'a> {
    pub fn of(document: &'a Document) -> Self {
        let mut problems = Problems::new(document.text);
        let armoury = Armoury::read(document.tree.weapons(), &mut problems);
        let roster = Roster::read(document.tree.kinds(), &armoury, &mut problems);
        Self { roster, armoury, problems }
    }

    pub fn kind_help(&self, index: usize) -> Help {
        let kind = &self.roster.kinds[index];
        let (name, row) = (&kind.name, kind.model.unwrap_or(Model::Grunt).row());
        let boss = if kind.is_boss() { " A boss, which needs 3 × 3 tiles of room." } else { "" };
        let title = kind.title.as_ref().map(|title| format!(" {{ title {} }}", in_quotes(title)));
        let (code, meaning) = match index < Model::ALL.len() {
            true => (name.clone(), format!("{} {}{boss}", row.trick, row.answer)),
            false => (
                format!("kind {name} : {}{}", row.id, title.unwrap_or_default()),
                format!("This level's own kind.{boss}"),
            ),
        };
        Help { code, meaning, facts: self.kind_facts(kind) }
    }

    fn kind_facts(&self, kind: &Kind) -> Vec<(&'static str, String)> {
        let weapon = |weapon: &Weapon| match weapon.own {
            Some(place) => self.armoury.weapons[usize::from(place)].name.clone(),
            None => weapon.id.to_owned(),
        };
        let word = |word: &str| word.to_owned();
        let fact = |property: Property| match property {
            Property::Ability(ability) => kind.has(ability).then(|| word("yes")),
            Property::Stat(stat) => Some(match stat {
                Stat::Health => number(kind.health),
                Stat::Speed => number(kind.speed),
                Stat::Turret => number(kind.turret),
                Stat::Weapon => weapon(&kind.weapon),
                Stat::Reload => number(kind.reload),
                Stat::Damage => number(kind.damage),
                Stat::Range => number(kind.range),
                Stat::Coins => kind.coins.to_string(),
                Stat::Moves => word(kind.movement.into()),
                Stat::Aims => word(kind.aim.into()),
                Stat::Sidearm if kind.sidearm.count > 0 => weapon(&kind.sidearm),
                Stat::Weakness if kind.is_a_puzzle() => word(kind.weakness.into()),
                Stat::Stun if kind.is_a_puzzle() => number(kind.stun),
                _ => return None,
            }),
        };
        Property::all().filter_map(|property| Some((property.name(), fact(property)?))).collect()
    }

    pub fn weapon_help(&self, index: usize) -> Help {
        let NamedWeapon { name, weapon } = &self.armoury.weapons[index];
        let travel = match weapon.delivery {
            Delivery::Shell => "Fires shells.",
            Delivery::Beam => "A beam through everything but steel.",
            Delivery::Lob => "Is lobbed over walls.",
            Delivery::Paint => "Sprays paint, which does no damage.",
            Delivery::Mine => "Leaves a mine on the ground.",
            Delivery::Shock => "A shock through joined paint.",
            Delivery::Nothing => "No weapon.",
        };
        let (code, meaning) = match (weapon.own, weapon.ware) {
            (Some(_), _) => {
                (format!("weapon {name} : {}", weapon.id), format!("This level's own. {travel}"))
            }
            (None, ware) => (name.clone(), ware.map_or(travel, |ware| ware.advice).to_owned()),
        };
        Help { code, meaning, facts: weapon_facts(weapon) }
    }
}

fn weapon_facts(weapon: &Weapon) -> Vec<(&'static str, String)> {
    let amount = |value: f32| (value > 0.0).then(|| number(value));
    let yes = |is_so: bool| is_so.then(|| "yes".to_owned());
    let fact = |stat| match stat {
        _ if weapon.count == 0 || !applies(stat, weapon.delivery) => None,
        WeaponStat::Count => Some(weapon.count.to_string()),
        WeaponStat::Spread => amount(weapon.fan.to_degrees() * f32::from(weapon.count - 1)),
        WeaponStat::Bounces => amount(weapon.bounces.into()),
        WeaponStat::Speed => amount(weapon.speed),
        WeaponStat::Damage => Some(number(weapon.damage)),
        WeaponStat::Range => amount(weapon.range),
        WeaponStat::Blast => amount(weapon.blast),
        WeaponStat::Splash => amount(weapon.splash),
        WeaponStat::Trail => amount(weapon.trail),
        WeaponStat::Reload => amount(weapon.reload),
        WeaponStat::Cost => amount(weapon.cost),
        WeaponStat::Homing => yes(weapon.homing == Homing::All),
        WeaponStat::Pierce => yes(weapon.pierce == Pierce::All),
    };
    glossary::all::<WeaponStat>().filter_map(|(name, stat)| Some((name, fact(stat)?))).collect()
}

/// With at most two decimals.
fn number(value: f32) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

impl Document<'_> {
    /// The lines that mention one name, for all of its `mentions`.
    pub(super) fn name_help(&self, mentions: &[Mention]) -> Help {
        const MOST_LINES: usize = 8;
        let Some(name) = mentions.first().map(|it| &it.name) else { return Help::default() };
        let meaning = match name.sort {
            Sort::Switch => "A switch. It starts off, and is on while anything holds it.",
            Sort::Area => "An area of floor.",
            Sort::Teleport => "A pair of teleporters.",
            Sort::Tank => "Every tank of this name.",
            Sort::Weapon => "This level's own weapon.",
            Sort::Symbol => "A character of the map.",
        };
        let mut lines = Vec::from_iter(mentions.iter().map(|it| self.line_of(it.span)));
        lines.dedup();
        lines.truncate(MOST_LINES);
        Help { code: lines.join("\n"), meaning: meaning.to_owned(), facts: Vec::new() }
    }

    /// `None` if the map lacks that digit.
    pub(super) fn spawn_help(&self, digit: &str) -> Option<Help> {
        let meaning = match self.tree.maps().next() {
            None => "A spawn point of the built-in arena.".to_owned(),
            Some(map) => match map.rows.iter().flat_map(|row| row.matches(digit)).count() {
                0 => return None,
                tiles => format!("A spawn point: enemies enter on {}.", counted(tiles, "tile")),
            },
        };
        Some(Help { code: digit.to_owned(), meaning, facts: Vec::new() })
    }

    /// Each name of one sort, with its mentions.
    pub(super) fn names(&self, sort: Sort) -> BTreeMap<String, Vec<Mention<'_>>> {
        let mut names: BTreeMap<String, Vec<Mention>> = BTreeMap::new();
        for mention in self.mentions().into_iter().filter(|it| it.name.sort == sort) {
            names.entry(mention.name.word.clone()).or_default().push(mention);
        }
        names
    }
}

impl From<&Term> for Help {
    fn from(term: &Term) -> Self {
        Self { code: term.usage.to_owned(), meaning: term.meaning.to_owned(), facts: Vec::new() }
    }
}
