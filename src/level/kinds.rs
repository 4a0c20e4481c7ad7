//! The enemy kinds that a level can use: the built-in ones, and those it defines.

use std::collections::BTreeMap;

use super::limits::LONGEST_KIND_NAME;
use super::problems::Problems;
use super::suggest::{quoted, shortened};
use super::syntax::{Field, KindBlock, Property, Stat, is_integer};
use super::values::{choice, number, whole_number, words};
use crate::catalog::{Aim, Kind, Model, Movement, Weapon};

const SINGULAR_WEAPONS: [(&str, Weapon); 2] =
    [("rocket", Weapon::ROCKETS), ("mine", Weapon::MINES)];

pub(super) struct Roster<'a> {
    pub kinds: Vec<Kind>,
    /// The level's own kinds by name in lower case: the index in `kinds`, and the name as written.
    defined: BTreeMap<String, (usize, &'a str)>,
}

impl<'a> Roster<'a> {
    pub fn read(blocks: impl Iterator<Item = &'a KindBlock<'a>>, problems: &mut Problems) -> Self {
        let mut roster =
            Self { kinds: Model::ALL.map(Model::kind).into(), defined: BTreeMap::new() };
        for block in blocks {
            // A broken kind is defined all the same, so that its tanks raise no second error.
            let model = block.base.and_then(|word| roster.base(word, problems));
            let mut kind = model.unwrap_or(Model::Grunt).kind();
            set_fields(&mut kind, &block.fields, problems);
            if let Some(name) = block.name {
                roster.define(name, kind, problems);
            }
        }
        roster
    }

    /// The index of the kind that `word` names or numbers. The level's own kinds go first, so a
    /// new built-in kind never changes what an older file means.
    pub fn find(&self, word: &str, problems: &mut Problems) -> Option<usize> {
        let own = self.defined.get(&word.to_lowercase()).map(|&(index, _)| index);
        let found = own.or_else(|| built_in(word).map(|model| model as usize));
        if found.is_none() {
            report_unknown(word, &self.kinds, problems);
        }
        found
    }

    fn base(&self, word: &str, problems: &mut Problems) -> Option<Model> {
        let model = built_in(word);
        if model.is_none() {
            match self.defined.get(&word.to_lowercase()) {
                Some(&(index, _)) => problems
                    .error(word, format_args!("the base {} is not a built-in kind", quoted(word)))
                    .help(format_args!(
                        "start from {}, and repeat the changes",
                        self.kinds[index].model.unwrap_or(Model::Grunt).id()
                    )),
                None => report_unknown(word, &self.kinds[..Model::ALL.len()], problems),
            }
        }
        model
    }

    fn define(&mut self, word: &'a str, kind: Kind, problems: &mut Problems) {
        let name = word.to_lowercase();
        if let Some(&(_, first)) = self.defined.get(&name) {
            return problems.repeated(format_args!("the kind {}", quoted(word)), first, word);
        }
        if !word.starts_with(char::is_alphabetic) {
            problems
                .error(
                    word,
                    format_args!("the kind's name {} does not start with a letter", quoted(word)),
                )
                .help("use a name such as elite or big-scout");
        }
        self.defined.insert(name.clone(), (self.kinds.len(), word));
        let name = String::from_iter(name.chars().take(LONGEST_KIND_NAME));
        self.kinds.push(Kind { name, ..kind });
    }
}

fn built_in(word: &str) -> Option<Model> {
    match word.parse::<usize>() {
        Ok(number) => Model::ALL.get(number).copied(),
        Err(_) => Model::ALL.into_iter().find(|model| model.id().eq_ignore_ascii_case(word)),
    }
}

fn report_unknown(word: &str, known: &[Kind], problems: &mut Problems) {
    if is_integer(word) {
        problems
            .error(word, format_args!("unknown tank kind {}", shortened(word)))
            .help(format_args!("the kinds are numbered from 0 to {}", Model::ALL.len() - 1));
    } else {
        problems.unknown("tank kind", word, known.iter().map(|kind| &*kind.name));
    }
}

fn set_fields(kind: &mut Kind, fields: &[Field], problems: &mut Problems) {
    let mut seen: Vec<&Field> = Vec::new();
    for field in fields {
        match seen.iter().find(|first| first.property == field.property) {
            Some(first) => problems.repeated(
                format_args!("`{}`", field.property.name()),
                first.span,
                field.span,
            ),
            None => seen.push(field),
        }
        set(kind, field, problems);
    }
}

fn set(kind: &mut Kind, field: &Field, problems: &mut Problems) -> Option<()> {
    let (word, name) = (field.value, field.property.name());
    let stat = match field.property {
        Property::Stat(stat) => stat,
        Property::Ability(ability) => {
            let (with, without) = (kind.abilities | ability, kind.abilities - ability);
            kind.abilities = if switch(word, name, problems)? { with } else { without };
            return Some(());
        }
    };
    match stat {
        Stat::Health => kind.health = number(word, name, 1.0..=10_000.0, problems)?,
        Stat::Speed => kind.speed = number(word, name, 0.0..=8.0, problems)?,
        Stat::Turret => kind.turret = number(word, name, 10.0..=1_080.0, problems)?,
        Stat::Weapon => kind.weapon = weapon(word, problems)?,
        Stat::Reload => kind.reload = number(word, name, 0.1..=30.0, problems)?,
        Stat::Damage => kind.damage = number(word, name, 0.0..=10.0, problems)?,
        Stat::Range => kind.range = number(word, name, 1.0..=30.0, problems)?,
        Stat::Coins => kind.coins = whole_number(word, name, 0..=100, problems)?.into(),
        Stat::Moves => kind.movement = choice(word, "way to move", &words::<Movement>(), problems)?,
        Stat::Aims => kind.aim = choice(word, "way to aim", &words::<Aim>(), problems)?,
    }
    Some(())
}

fn weapon(word: &str, problems: &mut Problems) -> Option<Weapon> {
    match SINGULAR_WEAPONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
        Some(&(_, weapon)) => Some(weapon),
        None => choice(word, "weapon", &Weapon::ALL.map(|weapon| (weapon.id, weapon)), problems),
    }
}

fn switch(word: &str, name: &str, problems: &mut Problems) -> Option<bool> {
    let on = word.eq_ignore_ascii_case("yes");
    if on || word.eq_ignore_ascii_case("no") {
        return Some(on);
    }
    problems
        .error(word, format_args!("{name} must be yes or no, not {}", quoted(word)))
        .help(format_args!("write `{name} yes` or `{name} no`"));
    None
}
