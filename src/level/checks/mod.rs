//! Checks that a level can be finished. What is certain is an error, and what is not is a warning.

mod enemies;
mod goals;
mod ways;

use std::cell::OnceCell;

use super::access::{Access, given_weapons};
use super::exposure::Exposure;
use super::map::Drawing;
use super::problems::Problems;
use super::waves::Waves;
use super::{Level, Map, Mission};
use crate::catalog::{Delivery, Weapon};

/// Where in the file the parts of a level stand.
pub(super) struct Spans<'a> {
    /// False for a level that is played on the built-in arena.
    pub has_map: bool,
    pub drawing: &'a Drawing<'a>,
    pub waves: &'a Waves<'a>,
    /// In the order of the mission's. A level that names no goal has none here.
    pub goals: &'a [&'a str],
    pub triggers: &'a [&'a str],
}

pub(super) fn check(level: &Level, access: &Access, spans: &Spans, problems: &mut Problems) {
    let (map, mission) = (&level.map, &level.mission);
    let checker = Checker { level, map, mission, access, spans, exposure: OnceCell::new() };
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
    /// Most levels never need this, and it is the costliest check.
    exposure: OnceCell<Exposure<'a>>,
}

impl<'a> Checker<'a> {
    /// The weapons that the player is sure of. Every garage has a cannon and a paint gun.
    fn weapons(&self) -> impl Iterator<Item = Weapon> {
        let stock = [Weapon::CANNON, Weapon::PAINT].into_iter();
        let stock = stock.filter(|_| self.mission.player.weapons.is_none());
        stock.chain(given_weapons(self.map, self.mission))
    }

    /// The one that gets furthest round corners.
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
