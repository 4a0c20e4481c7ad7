//! Checks that a level can be finished: the way out, room for bosses, and enemies within reach.

use std::cell::LazyCell;

use super::map::Drawing;
use super::problems::Problems;
use super::suggest::quoted;
use super::waves::Waves;
use super::{Item, Map, sight};
use crate::geom::{Cell, Grid};

pub(super) fn check(map: &Map, drawing: &Drawing, waves: &Waves, problems: &mut Problems) {
    let reachable = map.reachable();
    let mut checker = Checker { map, drawing, waves, reachable: &reachable, problems };
    checker.exit();
    checker.spawns_within_reach();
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

    fn spawns_within_reach(&mut self) {
        // Most levels never need this, and it is the costliest check.
        let exposed =
            LazyCell::new(|| self.map.reachable_from(sight::shelled(self.map, self.reachable)));
        for (cells, digit) in self.map.spawns.iter().zip(0..) {
            if !self.waves.uses_spawn(digit) {
                continue;
            }
            for &cell in cells.iter().filter(|&&cell| !self.reachable[cell] && !exposed[cell]) {
                let message = format_args!(
                    "the tanks of spawn point {digit} can neither be reached nor shot"
                );
                self.problems
                    .error(self.drawing.span(cell), message)
                    .help("open a way there, or a line of fire: shells cross water and break bricks and glass");
            }
        }
    }

    fn room_for_bosses(&mut self) {
        let has_room = |cells: &Vec<Cell>| {
            cells.is_empty() || cells.iter().any(|&cell| self.map.has_boss_room(cell))
        };
        let has_room = self.map.spawns.each_ref().map(has_room);
        for used in self.waves.uses.iter().filter(|used| !has_room[usize::from(used.digit)]) {
            let Some(boss) = used.boss else { continue };
            let (digit, cell) = (used.digit, self.map.spawns[usize::from(used.digit)][0]);
            let line = self.problems.line_of(self.drawing.span(cell));
            self.problems
                .error(used.span, format_args!("the boss {} has no room at spawn point {digit}", quoted(boss)))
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
        let region = self.map.reachable_from([cell]);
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
