//! Checks that a level can be finished: the way out, room for bosses, and enemies within reach.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use super::exposure::Exposure;
use super::map::Drawing;
use super::problems::Problems;
use super::suggest::{counted, quoted};
use super::waves::{SpawnUse, Waves};
use super::{Goal, Item, Map, Tile};
use crate::catalog::{Kind, Weapon, rules};
use crate::geom::{Cell, Grid};

/// The weapon that every player has.
const GUN: Weapon = Weapon::CANNON;

pub(super) fn check(
    map: &Map,
    drawing: &Drawing,
    waves: &Waves,
    goal: Goal,
    problems: &mut Problems,
) {
    let reachable = map.reachable();
    let mut checker = Checker { map, drawing, waves, reachable: &reachable, problems };
    checker.exit();
    if goal != Goal::Reach {
        let open = map.tiles.flood([map.start], rules::SHOT_RADIUS, |tile| !tile.is_hard());
        checker.walled_in_spawns(&open);
        checker.tanks_out_of_reach(&open);
    }
    checker.room_for_bosses();
    checker.spawns_beside_start();
    checker.pickups();
}

struct Checker<'a, 'text> {
    map: &'a Map,
    drawing: &'a Drawing<'a>,
    waves: &'a Waves<'a>,
    reachable: &'a Grid<bool>,
    problems: &'a mut Problems<'text>,
}

impl Checker<'_, '_> {
    fn exit(&mut self) {
        if !self.reachable[self.map.exit] {
            let advice = self.way_in(self.map.exit);
            let message = "the player cannot reach the exit, even by breaking what is breakable";
            self.problems.error(self.drawing.span(self.map.exit), message).help(advice);
        }
    }

    /// `open` is where a shell could get to if it had no limits, so this much is certain.
    fn walled_in_spawns(&mut self, open: &Grid<bool>) {
        for (cells, digit) in self.map.spawns.iter().zip(0..) {
            if !self.waves.uses_spawn(digit) {
                continue;
            }
            for &cell in cells.iter().filter(|&&cell| !open[cell]) {
                let message = format_args!(
                    "the tanks of spawn point {digit} can neither be reached nor shot"
                );
                self.problems
                    .error(self.drawing.span(cell), message)
                    .help("open a way there, or a line of fire: shells cross water and break bricks and glass");
            }
        }
    }

    /// Only a warning, since a player may find a shot that was not tried, or have a better gun.
    fn tanks_out_of_reach(&mut self, open: &Grid<bool>) {
        let (map, reachable) = (self.map, self.reachable);
        // Most levels never need this, and it is the costliest check.
        let exposure = LazyCell::new(|| Exposure::new(map, reachable, &GUN));
        let (mut approaches, mut judged) = (BTreeMap::new(), BTreeSet::new());
        for used in &self.waves.uses {
            let Some(&Kind { radius, speed, .. }) = used.kind else { continue };
            let (size, is_fixed) = (radius.to_bits(), speed == 0.0);
            if !judged.insert((used.digit, size, is_fixed)) {
                continue;
            }
            let mut can_be_hit = |cell| match is_fixed {
                true => exposure.hits(cell, radius),
                false => {
                    approaches.entry(size).or_insert_with(|| exposure.approaches(radius))[cell]
                }
            };
            let mut marooned = map.spawns[usize::from(used.digit)].iter().filter(|&&cell| {
                open[cell] && !reachable[cell] && map.tiles.fits(cell, radius, Tile::is_drivable)
            });
            if let Some(&cell) = marooned.find(|&&cell| !can_be_hit(cell)) {
                self.warn_of_tank(used, cell);
            }
        }
    }

    fn warn_of_tank(&mut self, used: &SpawnUse, cell: Cell) {
        let (name, digit) = (quoted(used.word), used.digit);
        let cause = match used.kind {
            Some(kind) if kind.speed == 0.0 => "it has speed 0, so it stays there; ",
            Some(kind) if kind.is_boss() => "a boss drives only where there are 3 × 3 tiles; ",
            _ => "",
        };
        let message = format_args!(
            "the tank {name} at spawn point {digit} seems to be out of the cannon's reach"
        );
        self.problems.warning(self.drawing.span(cell), message).help(format_args!(
            "{cause}open a way there, or a line of fire of at most {} tiles and {}, \
             or the player must wait until it is airlifted",
            GUN.range,
            counted(GUN.bounces.into(), "bounce")
        ));
    }

    fn room_for_bosses(&mut self) {
        let has_room = |cells: &Vec<Cell>| {
            cells.is_empty() || cells.iter().any(|&cell| self.map.has_boss_room(cell))
        };
        let has_room = self.map.spawns.each_ref().map(has_room);
        for used in self.waves.uses.iter().filter(|used| !has_room[usize::from(used.digit)]) {
            if !used.kind.is_some_and(Kind::is_boss) {
                continue;
            }
            let (digit, cell) = (used.digit, self.map.spawns[usize::from(used.digit)][0]);
            let line = self.problems.line_of(self.drawing.span(cell));
            self.problems
                .error(used.span, format_args!("the boss {} has no room at spawn point {digit}", quoted(used.word)))
                .help(format_args!("a boss needs 3 × 3 tiles of open ground; clear those round the {digit} on line {line}"));
        }
    }

    fn spawns_beside_start(&mut self) {
        for (digit, cells) in self.map.spawns.iter().enumerate() {
            if let Some(cell) = self.map.start.around(1).find(|cell| cells.contains(cell)) {
                self.problems
                    .warning(
                        self.drawing.span(cell),
                        format_args!("spawn point {digit} is beside the player's start"),
                    )
                    .help("move it away, so that the player has time to react");
            }
        }
    }

    fn pickups(&mut self) {
        for &(cell, item) in self.map.items.iter().filter(|&&(cell, _)| !self.reachable[cell]) {
            let name = match item {
                Item::Coin => "coin",
                Item::RepairKit => "repair kit",
                Item::Crate | Item::Barrel | Item::Keg => continue,
            };
            self.problems
                .warning(self.drawing.span(cell), format_args!("this {name} cannot be reached"))
                .help("open a way to it, or move it");
        }
    }

    /// How to join a cut-off tile to the rest. A diagonal gap looks like a way in, so it is named.
    fn way_in(&self, cell: Cell) -> String {
        let region = self.map.tiles.flood([cell], rules::TANK_RADIUS, Tile::is_passable);
        let touches =
            |cell: &Cell| cell.around(1).any(|near| self.reachable.get(near) == Some(&true));
        match region.cells().filter(|&cell| region[cell]).find(touches) {
            Some(gap) => format!(
                "a tank does not pass between two diagonal walls, as on line {}; widen the gap",
                self.problems.line_of(self.drawing.span(gap))
            ),
            None => "steel, hidden walls and water close it off; make one of them floor or brick"
                .to_owned(),
        }
    }
}
