//! The enemy kinds that a level can use: the built-in ones, and those it defines.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::colours::colour;
use super::values::{
    choice, number, percentage, refuse_repeats, seconds, whole_number, words, yes_or_no,
};
use super::weapons::Armoury;
use crate::catalog::{Aim, Kind, Model, Movement, Weakness};
use crate::level::diagnostics::{Problems, quoted, shortened};
use crate::level::limits::{LONGEST_KIND_NAME, MAX_PHASES};
use crate::level::syntax::{Field, KindBlock, KindBody, Property, Stat, is_integer};

pub(in crate::level) struct Roster<'a> {
    pub kinds: Vec<Kind>,
    /// Each form that is a puzzle, with the word that makes it one.
    pub puzzles: Vec<(&'a str, Kind)>,
    /// The level's own kinds by name in lower case: the index in `kinds`, and the name as written.
    defined: BTreeMap<String, (usize, &'a str)>,
}

impl<'a> Roster<'a> {
    pub fn read(
        blocks: impl Iterator<Item = &'a KindBlock<'a>>,
        armoury: &Armoury,
        problems: &mut Problems,
    ) -> Self {
        let mut roster = Self {
            kinds: Model::ALL.map(Model::kind).into(),
            puzzles: Vec::new(),
            defined: BTreeMap::new(),
        };
        for block in blocks {
            // A broken kind is defined all the same, so that its tanks raise no second error.
            let model = block.base.and_then(|word| roster.base(word, problems));
            let mut kind = model.unwrap_or(Model::Grunt).kind();
            let name = block.name.unwrap_or_default().chars().take(LONGEST_KIND_NAME);
            kind.name = String::from_iter(name).to_lowercase();
            let kind = with_phases(kind, &block.body, armoury, &mut roster.puzzles, problems);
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
        self.defined.insert(name, (self.kinds.len(), word));
        self.kinds.push(kind);
    }
}

pub(in crate::level) fn built_in(word: &str) -> Option<Model> {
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
        problems.unknown(
            "tank kind",
            word,
            known.iter().filter(|kind| kind.model.is_some()).map(|kind| &*kind.name),
        );
    }
}

/// A kind as it is at the start, or in one of its phases.
struct Form<'a, 'b> {
    /// The share of its health below which it takes this form.
    share: f32,
    kind: Kind,
    body: &'b KindBody<'a>,
}

struct Phase<'a, 'b> {
    percent: f32,
    /// The percentage as written.
    span: &'a str,
    body: &'b KindBody<'a>,
}

/// Each phase starts from the one before it. They take the place of a boss's built-in ones.
fn with_phases<'a>(
    base: Kind,
    body: &KindBody<'a>,
    armoury: &Armoury,
    puzzles: &mut Vec<(&'a str, Kind)>,
    problems: &mut Problems,
) -> Kind {
    let base = if body.phases.is_empty() { base } else { base.calmed() };
    let mut forms = vec![Form { share: 1.0, kind: changed(base, body, armoury, problems), body }];
    for Phase { percent, body, .. } in phases(body, problems) {
        if let Some(field) = field_of(body, Stat::Health) {
            problems
                .error(field.span, "a phase cannot change `health`")
                .help("its percentage is of the kind's health; set that outside the phase");
        }
        let kind = changed(forms[forms.len() - 1].kind.clone(), body, armoury, problems);
        forms.push(Form { share: percent / 100.0, kind, body });
    }

    let mut weakness = None;
    for Form { kind, body, .. } in &forms {
        weakness = field_of(body, Stat::Weakness).map(|field| field.value).or(weakness);
        puzzles.extend(weakness.filter(|_| kind.is_a_puzzle()).map(|word| (word, kind.clone())));
    }
    let first = forms.into_iter().rev().reduce(|next, mut earlier| {
        earlier.kind.next_form = Some((next.share, Arc::new(next.kind)));
        earlier
    });
    first.expect("the first form is there").kind
}

/// Those whose percentage is sound, the highest first.
fn phases<'a, 'b>(body: &'b KindBody<'a>, problems: &mut Problems) -> Vec<Phase<'a, 'b>> {
    let written = problems.within_limit(&body.phases, |phase| phase.0, "phases", MAX_PHASES);
    let mut phases = Vec::from_iter(written.iter().filter_map(|&(span, ref body)| {
        Some(Phase { percent: percentage(span, "phase", problems)?, span, body })
    }));
    phases.sort_by(|a, b| b.percent.total_cmp(&a.percent));
    for pair in phases.windows(2).filter(|pair| pair[0].percent == pair[1].percent) {
        let what = format_args!("the phase {}%", pair[0].percent);
        problems.repeated(what, pair[0].span, pair[1].span);
    }
    phases
}

fn field_of<'a, 'b>(body: &'b KindBody<'a>, stat: Stat) -> Option<&'b Field<'a, Property>> {
    body.fields.iter().find(|field| field.property == Property::Stat(stat))
}

fn changed(mut kind: Kind, body: &KindBody, armoury: &Armoury, problems: &mut Problems) -> Kind {
    refuse_repeats(body.fields.iter().map(|field| (field.property.name(), field.span)), problems);
    for field in &body.fields {
        set(&mut kind, field, armoury, problems);
    }
    if let Some(title) = body.title.as_ref().filter(|title| !title.text.trim().is_empty()) {
        kind.title = Some(title.text.chars().take(LONGEST_KIND_NAME).collect());
    }
    kind
}

fn set(
    kind: &mut Kind,
    field: &Field<Property>,
    armoury: &Armoury,
    problems: &mut Problems,
) -> Option<()> {
    let (word, name) = (field.value, field.property.name());
    let stat = match field.property {
        Property::Stat(stat) => stat,
        Property::Ability(ability) => {
            let (with, without) = (kind.abilities | ability, kind.abilities - ability);
            kind.abilities = if yes_or_no(word, name, problems)? { with } else { without };
            return Some(());
        }
    };
    match stat {
        Stat::Health => kind.health = number(word, name, 1.0..=10_000.0, problems)?,
        Stat::Speed => kind.speed = number(word, name, 0.0..=8.0, problems)?,
        Stat::Turret => kind.turret = number(word, name, 10.0..=1_080.0, problems)?,
        Stat::Weapon => kind.weapon = armoury.weapon(word, problems)?,
        Stat::Sidearm => kind.sidearm = armoury.weapon(word, problems)?,
        Stat::Weakness => kind.weakness = choice(word, "weakness", &words::<Weakness>(), problems)?,
        Stat::Stun => kind.stun = seconds(word, name, 1.0..=30.0, problems)?,
        Stat::Reload => kind.reload = seconds(word, name, 0.1..=30.0, problems)?,
        Stat::Damage => kind.damage = number(word, name, 0.0..=10.0, problems)?,
        Stat::Range => kind.range = number(word, name, 1.0..=30.0, problems)?,
        Stat::Coins => kind.coins = whole_number(word, name, 0..=100, problems)?,
        Stat::Moves => kind.movement = choice(word, "way to move", &words::<Movement>(), problems)?,
        Stat::Tint => kind.tint = colour(word, problems),
        // The syntax tree holds these apart, since their values are not words.
        Stat::Title | Stat::Phase => {}
        Stat::Aims => kind.aim = choice(word, "way to aim", &words::<Aim>(), problems)?,
    }
    Some(())
}
