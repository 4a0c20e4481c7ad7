//! The names that tie things together, made up and matched so that an author need type none.

use std::collections::{BTreeMap, BTreeSet};

use super::{Brush, Document, Edited, EntryWord, Meaning, NameKind, Refusal};
use crate::geom::{Cell, Vec2};

/// More lines than this would hide the map.
const MOST_LINKS: usize = 200;

/// A switch and what it works, a pair of teleporters, or one leg of a route.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub from: Vec2,
    pub to: Vec2,
    pub kind: NameKind,
    pub name: String,
}

impl Document {
    /// In the order of the file, with none twice.
    pub fn names(&self, kind: NameKind) -> Vec<String> {
        let entries = self.legend().filter(|(_, it)| it.name_kind() == Some(kind));
        let in_triggers = self.outline.turned.iter().chain(&self.outline.awaited);
        let names = entries.map(|(_, it)| &it.subject);
        let names = names.chain(in_triggers.filter(|_| kind == NameKind::Switch));
        let mut seen = BTreeSet::new();
        names.filter(|name| !name.is_empty() && seen.insert(*name)).cloned().collect()
    }

    pub fn fresh_name(&self, meaning: &Meaning) -> String {
        let stems: &[&str] = match meaning.word {
            EntryWord::Area => &["zone"],
            EntryWord::Teleport => &["warp"],
            EntryWord::Base => &["home"],
            EntryWord::Cart => &["cart"],
            _ => &["gate", "vault", "hatch", "wicket", "sluice"],
        };
        let taken =
            BTreeSet::from_iter(meaning.name_kind().into_iter().flat_map(|it| self.names(it)));
        let numbered = (2..).map(|number| format!("{}-{number}", stems[0]));
        let mut names = stems.iter().map(|stem| (*stem).to_owned()).chain(numbered);
        names.find(|name| !taken.contains(name)).unwrap_or_default()
    }

    fn has_source(&self, switch: &str) -> bool {
        self.legend().any(|(_, it)| it.works_a_switch() && it.subject == switch)
            || self.outline.turned.iter().any(|name| name == switch)
    }

    fn has_user(&self, switch: &str) -> bool {
        let is_a_goal = |it: &super::Goal| it.word == "on" && it.value.to_lowercase() == switch;
        self.legend().any(|(_, it)| it.obeys_a_switch() && it.subject == switch)
            || self.outline.awaited.iter().any(|name| name == switch)
            || self.outline.goals.iter().any(is_a_goal)
    }

    /// The digit that a wave lacks, or else the first that the map does.
    pub(super) fn next_spawn(&self) -> u8 {
        let drawn = self.spawn_points();
        let is_used = |digit: &u8| self.outline.spawns.contains(&digit.to_string());
        let free = || (0..10).filter(|digit| !drawn.contains(digit));
        free().find(is_used).or(free().next()).unwrap_or(9)
    }

    /// The digits that are on the map.
    pub fn spawn_points(&self) -> Vec<u8> {
        let digits = self.symbols().filter_map(|(_, symbol)| Some(symbol.to_digit(10)? as u8));
        BTreeSet::from_iter(digits).into_iter().collect()
    }

    /// The brush with the name or digit that it lacks, for a stroke that starts on `cell`.
    ///
    /// A door or an area goes on from one that it touches. Otherwise it takes a name that lacks
    /// its other half, so a key and a door that are drawn in turn belong together.
    pub fn settled(&self, brush: &Brush, cell: Cell) -> Brush {
        use EntryWord::*;
        let meaning = match brush {
            Brush::Spawn(None) => return Brush::Spawn(Some(self.next_spawn())),
            Brush::Entry(it) if it.subject.is_empty() && !matches!(it.word, Pump | Vent) => it,
            _ => return brush.clone(),
        };
        let Some(kind) = meaning.name_kind() else { return brush.clone() };
        let neighbours = [cell].into_iter().chain(cell.sides()).filter_map(|it| self.brush_at(it));
        let touching = neighbours
            .filter_map(|brush| brush.meaning().cloned())
            .find(|it| it.word == meaning.word && matches!(it.word, Door | Area | Plate));
        let tiles = |name: &str| {
            let like = meaning.with_subject(name);
            let symbols =
                Vec::from_iter(self.legend().filter(|(_, it)| **it == like).map(|it| it.0));
            self.symbols().filter(|(_, symbol)| symbols.contains(symbol)).count()
        };
        let lone = self.names(kind).into_iter().rfind(|name| match meaning.word {
            Door => !self.has_user(name),
            Teleport => tiles(name) == 1,
            Socket if tiles(name) == 1 => true,
            _ => meaning.works_a_switch() && !self.has_source(name),
        });
        let name = touching.map(|it| it.subject).or(lone);
        Brush::Entry(meaning.with_subject(&name.unwrap_or_else(|| self.fresh_name(meaning))))
    }

    /// Whether pointing from one to the other, either way round, would tie them together.
    pub fn can_link(one: &Meaning, other: &Meaning) -> bool {
        let leads = |from: &Meaning, to: &Meaning| match to.word {
            EntryWord::Area => from.route_word().is_some(),
            EntryWord::Teleport => from.word == to.word,
            _ => from.works_a_switch() && to.obeys_a_switch(),
        };
        leads(one, other) || leads(other, one)
    }

    /// Ties a switch to a door, a teleporter to another, or a tank to the next area of its route.
    pub fn link(&self, from: Cell, to: Cell) -> Edited {
        let (Some(Brush::Entry(one)), Some(Brush::Entry(other))) =
            (self.brush_at(from), self.brush_at(to))
        else {
            return Err(Refusal::NoLink);
        };
        if from == to || !Self::can_link(&one, &other) {
            return Err(Refusal::NoLink);
        }
        let renamed = |it: &Meaning, name: &str| Brush::Entry(it.with_subject(name));
        if one.obeys_a_switch() || one.word == EntryWord::Area {
            self.link(to, from)
        } else if let Some(word) = one.route_word() {
            let stops = [one.route(), &[other.subject]].concat();
            self.redefine(from, &Brush::Entry(one.with_option(word, Some(stops))))
        } else if one.subject == other.subject && !one.subject.is_empty() {
            Ok(self.clone())
        } else if one.word == EntryWord::Teleport {
            self.pair(&one, from, &other, to)
        } else if !other.subject.is_empty()
            && !self.has_user(&one.subject)
            && (one.subject.is_empty() || self.has_source(&other.subject))
        {
            // A switch that works nothing joins those that the door already has.
            self.redefine(from, &renamed(&one, &other.subject))
        } else if one.subject.is_empty() {
            let name = self.fresh_name(&one);
            self.redefine(from, &renamed(&one, &name))?.redefine(to, &renamed(&other, &name))
        } else {
            self.redefine(to, &renamed(&other, &one.subject))
        }
    }

    /// The two partners that are left over become a pair too.
    fn pair(&self, one: &Meaning, from: Cell, other: &Meaning, to: Cell) -> Edited {
        let is_partner = |&cell: &Cell| {
            cell != from && self.brush_at(cell).is_some_and(|it| it.meaning() == Some(one))
        };
        let partners = self.symbols().map(|(cell, _)| cell).filter(is_partner).collect();
        self.draw(&[(Brush::Entry(other.clone()), partners), (Brush::Entry(one.clone()), vec![to])])
    }

    /// Each named thing and each tank, with its middle.
    pub fn things(&self) -> Vec<(&Meaning, Vec2)> {
        let tied =
            self.legend().filter(|(_, it)| it.name_kind().is_some() || !it.route().is_empty());
        let (tied, mut seen) = (BTreeMap::from_iter(tied), BTreeSet::new());
        let things = self.symbols().filter_map(|(cell, symbol)| {
            let meaning = *tied.get(&symbol).filter(|_| !seen.contains(&cell))?;
            let cells = self.thing_at(cell);
            let sum = cells.iter().fold(Vec2::ZERO, |sum, cell| sum + cell.centre());
            seen.extend(cells.iter().copied());
            Some((meaning, sum / cells.len() as f32))
        });
        things.take(MOST_LINKS).collect()
    }

    pub fn links(&self) -> Vec<Link> {
        let (things, mut links) = (self.things(), Vec::new());
        for (index, &(one, from)) in things.iter().enumerate() {
            let named = things.iter().filter(|(it, _)| it.subject == one.subject);
            let mut add =
                |from, to, kind| links.push(Link { from, to, kind, name: one.subject.clone() });
            if one.works_a_switch() && !one.subject.is_empty() {
                let doors = named.filter(|(it, _)| it.obeys_a_switch());
                doors.for_each(|&(_, to)| add(from, to, NameKind::Switch));
            } else if one.word == EntryWord::Teleport {
                let partner = things[index + 1..].iter().find(|(it, _)| *it == one);
                partner.into_iter().for_each(|&(_, to)| add(from, to, NameKind::Teleporter));
            }
            let area = |name: &String| {
                things.iter().find(|(it, _)| it.word == EntryWord::Area && it.subject == *name)
            };
            one.route().iter().filter_map(area).fold(from, |from, &(_, to)| {
                add(from, to, NameKind::Area);
                to
            });
        }
        links.truncate(MOST_LINKS);
        links
    }
}
