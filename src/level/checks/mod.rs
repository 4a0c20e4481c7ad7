//! Checks that a level can be finished. What is certain is an error, and what is not is a warning.

mod enemies;
mod goals;
mod switches;
mod ways;
mod weaknesses;

use std::cell::OnceCell;
use std::collections::{BTreeSet, VecDeque};

use super::access::Access;
use super::compile::drawing::Drawing;
use super::compile::waves::Waves;
use super::diagnostics::Problems;
use super::exposure::Exposure;
use super::{Item, Level, Map, Mission};
use crate::catalog::{Delivery, Kind, Weapon};
use crate::geom::{Cell, Grid};

/// Where in the file the parts of a level stand.
pub(super) struct Spans<'a> {
    /// False for a level that is played on the built-in arena.
    pub has_map: bool,
    pub drawing: &'a Drawing<'a>,
    pub waves: &'a Waves<'a>,
    /// In the order of the mission's. A level that names no goal has none here.
    pub goals: &'a [&'a str],
    pub triggers: &'a [&'a str],
    /// Each form of a kind that is a puzzle, with the word for its weakness.
    pub puzzles: &'a [(&'a str, Kind)],
}

pub(super) fn check(level: &Level, access: &Access, spans: &Spans, problems: &mut Problems) {
    let checker = Checker::new(level, access, spans);
    checker.weaknesses(problems);
    if !spans.has_map {
        checker.goals(problems);
        return checker.triggers(problems);
    }
    let errors = problems.error_count();
    checker.keys(problems);
    // A key that is locked in explains all that lies behind its door.
    if problems.error_count() == errors {
        checker.exit(problems);
        checker.goals(problems);
        checker.enemies_within_reach(problems);
        checker.pickups(problems);
    }
    if problems.error_count() == errors {
        checker.switches(problems);
        checker.routes(problems);
        checker.triggers(problems);
    }
    checker.room_for_bosses(problems);
    checker.spawns_beside_start(problems);
}

struct Checker<'a> {
    level: &'a Level,
    map: &'a Map,
    mission: &'a Mission,
    access: &'a Access,
    spans: &'a Spans<'a>,
    /// The weapons that the level itself gives to the player, and that can be got to.
    given: Vec<Weapon>,
    /// Whether any of its tanks throws bombs over walls.
    tanks_lob: bool,
    /// Most levels never need these, and they are the costliest checks.
    exposure: OnceCell<Exposure<'a>>,
    gaps: OnceCell<Grid<f32>>,
}

impl<'a> Checker<'a> {
    fn new(level: &'a Level, access: &'a Access, spans: &'a Spans<'a>) -> Self {
        let (map, mission) = (&level.map, &level.mission);
        let lying = BTreeSet::from_iter(map.items.iter().filter_map(|&(cell, item)| match item {
            Item::Weapon(id) if access.reachable[cell] => Some(id),
            _ => None,
        }));
        let dealt = mission.player.weapons.iter().flatten().copied();
        let given = dealt.chain(lying.into_iter().map(|id| mission[id].weapon)).collect();
        let mut forms = level.kinds_in_use().flat_map(Kind::forms);
        let tanks_lob = forms.any(|form| form.is_boss() || form.weapon.delivery == Delivery::Lob);
        Self {
            level,
            map,
            mission,
            access,
            spans,
            given,
            tanks_lob,
            exposure: OnceCell::new(),
            gaps: OnceCell::new(),
        }
    }

    /// Whether one of these could be lobbed onto a tile, over any walls. It errs toward yes.
    fn lobs_onto(&self, cell: Cell, weapons: impl Iterator<Item = Weapon>) -> bool {
        let mut lobs = weapons.filter(|weapon| weapon.delivery == Delivery::Lob);
        let gap = || self.gaps.get_or_init(|| gaps_to(&self.access.reachable))[cell];
        lobs.any(|weapon| gap() <= weapon.range + weapon.blast.max(weapon.splash) + 1.0)
    }

    /// The weapons that the player is sure of, and the special that comes with a paint gun.
    fn weapons_and_special(&self) -> impl Iterator<Item = Weapon> {
        let has_paint_gun = self.weapons().any(|it| it.delivery == Delivery::Paint);
        self.weapons().chain(has_paint_gun.then_some(Weapon::PAINT_BOMB))
    }

    /// The weapons that the player is sure of. Every garage has a cannon and a paint gun.
    fn weapons(&self) -> impl Iterator<Item = Weapon> {
        let stock = [Weapon::CANNON, Weapon::PAINT].into_iter();
        let stock = stock.filter(|_| self.mission.player.weapons.is_none());
        stock.chain(self.given.iter().copied())
    }

    fn can_paint(&self) -> bool {
        self.weapons().any(|it| it.splash > 0.0 || it.trail > 0.0)
    }

    /// A weapon's name as a level writes it.
    fn name_of(&self, weapon: &Weapon) -> &'a str {
        if weapon.own.is_some() { self.mission.label_of(weapon) } else { weapon.id }
    }

    /// The player's weapon that gets furthest round corners.
    fn gun(&self) -> Weapon {
        let guns =
            self.weapons().filter(|it| matches!(it.delivery, Delivery::Shell | Delivery::Beam));
        let reach = |gun: &Weapon| gun.range * f32::from(1 + gun.bounces);
        guns.max_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or(Weapon::NONE)
    }

    fn exposure(&self) -> &Exposure<'a> {
        self.exposure.get_or_init(|| {
            let Access { tiles, reachable, .. } = self.access;
            Exposure::new(tiles, &self.map.links, &self.map.items, reachable, &self.gun())
        })
    }
}

/// For each tile, the steps that a king at chess would take to it from the nearest marked one.
fn gaps_to(marked: &Grid<bool>) -> Grid<f32> {
    let mut gaps = marked.map(|&is_marked| if is_marked { 0.0 } else { f32::INFINITY });
    let mut frontier = VecDeque::from_iter(marked.cells().filter(|&cell| marked[cell]));
    while let Some(cell) = frontier.pop_front() {
        for next in cell.around(1).filter(|&next| marked.contains(next)) {
            if gaps[next].is_infinite() {
                gaps[next] = gaps[cell] + 1.0;
                frontier.push_back(next);
            }
        }
    }
    gaps
}
