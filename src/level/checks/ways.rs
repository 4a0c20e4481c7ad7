//! Checks the ways to the exit, to keys and pickups, and along routes.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::Checker;
use crate::catalog::{Tile, rules};
use crate::geom::{Cell, Grid};
use crate::level::access::unlocked;
use crate::level::diagnostics::{Problems, quoted};
use crate::level::{Goal, Item, Placed, SwitchId};

impl Checker<'_> {
    pub(super) fn keys(&self, problems: &mut Problems) {
        let (map, reachable) = (self.map, &self.access.reachable);
        // The regions that the player cannot reach, and the locked doors that lead into each.
        let beyond = LazyCell::new(|| {
            let tiles = unlocked(&self.access.tiles);
            let regions = tiles.regions(
                |cell| tiles[cell].is_passable() && !reachable[cell],
                |cell| map.links.ways_from(cell),
            );
            let doors = BTreeSet::from_iter(
                self.locked_doors().map(|(cell, switch)| (regions[cell], switch)),
            );
            (regions, doors)
        });
        let is_behind_its_door = |key: Cell, switch: SwitchId| {
            let (regions, doors) = &*beyond;
            doors.contains(&(regions[key], switch))
        };
        let mut reported = BTreeSet::new();
        for &(cell, item) in &map.items {
            if let Item::Key(switch) = item
                && !self.access.can_be_on[switch.0]
                && is_behind_its_door(cell, switch)
                && reported.insert(switch)
            {
                let message = format_args!(
                    "the key {} is behind its own door",
                    quoted(&self.mission[switch])
                );
                problems
                    .error(self.spans.drawing.span(cell), message)
                    .help("move it to the player's side of that door");
            }
        }
    }

    /// The doors that the player can drive up to, and that never open.
    fn locked_doors(&self) -> impl Iterator<Item = (Cell, SwitchId)> {
        self.map.fixtures.iter().filter_map(|(&cell, fixture)| {
            let is_locked = self.access.tiles[cell] == Tile::ShutDoor && self.borders_reach(cell);
            fixture.switch().filter(|_| is_locked).map(|switch| (cell, switch))
        })
    }

    pub(super) fn borders_reach(&self, cell: Cell) -> bool {
        cell.sides().iter().any(|&side| self.access.reachable.get(side) == Some(&true))
    }

    pub(super) fn exit(&self, problems: &mut Problems) {
        if !self.access.reachable[self.map.exit] {
            let advice = self.way_in(self.map.exit, problems);
            let message = "the player cannot reach the exit, even by breaking what is breakable";
            problems.error(self.spans.drawing.span(self.map.exit), message).help(advice);
        }
    }

    /// How to join a cut-off tile to the rest. A diagonal gap looks like a way in, so it is named.
    pub(super) fn way_in(&self, cell: Cell, problems: &Problems) -> String {
        let reachable = &self.access.reachable;
        let line = |cell| problems.line_of(self.spans.drawing.span(cell));
        let mut beyond = unlocked(&self.access.tiles);
        reachable.cells().filter(|&it| reachable[it]).for_each(|it| beyond[it] = Tile::Steel);
        let region = beyond.flood([cell], rules::TANK_RADIUS, &self.map.links, Tile::is_passable);
        if let Some((door, switch)) = self.locked_doors().find(|&(door, _)| region[door]) {
            return format!(
                "the door {} on line {} never opens: {}",
                quoted(&self.mission[switch]),
                line(door),
                self.why_off(switch)
            );
        }
        let is_in_the_way = |base: &&Placed| {
            let borders_region =
                base.cell.sides().iter().any(|&side| region.get(side) == Some(&true));
            self.level.kinds[base.kind].is_building
                && self.borders_reach(base.cell)
                && borders_region
        };
        if let Some(base) = self.map.placed.iter().find(is_in_the_way) {
            return format!(
                "the base on line {} stands in the way; leave room to drive round it",
                line(base.cell)
            );
        }
        let touches = |cell: &Cell| cell.around(1).any(|near| reachable.get(near) == Some(&true));
        match region.cells().filter(|&cell| region[cell]).find(touches) {
            Some(gap) => format!(
                "a tank does not pass between two diagonal walls, as on line {}; widen the gap",
                line(gap)
            ),
            None => "steel, hidden walls and water close it off; make one of them floor or brick"
                .to_owned(),
        }
    }

    pub(super) fn why_off(&self, switch: SwitchId) -> &'static str {
        match self.access.parted_sockets.contains_key(&switch) {
            true => "no floor that holds paint joins its sockets",
            false => "nothing that the player can get to turns its switch on",
        }
    }

    pub(super) fn pickups(&self, problems: &mut Problems) {
        let collects = self.mission.goals.iter().any(|goal| matches!(goal, Goal::Collect(_)));
        let has_failed = problems.error_count() > 0;
        for &(cell, item) in
            self.map.items.iter().filter(|&&(cell, _)| !self.access.reachable[cell])
        {
            let name = match item {
                Item::Coin if !(collects && has_failed) => "coin",
                Item::RepairKit => "repair kit",
                Item::Key(_) => "key",
                Item::Weapon(_) => "weapon",
                _ => continue,
            };
            problems
                .warning(
                    self.spans.drawing.span(cell),
                    format_args!("this {name} cannot be reached"),
                )
                .help("open a way to it, or move it");
        }
    }

    /// For each size of tank, a number that is the same for the tiles that it can drive between.
    pub(super) fn regions(&self) -> [LazyCell<Grid<u32>, impl FnOnce() -> Grid<u32>>; 2] {
        let (tiles, links) = (&self.access.tiles, &self.map.links);
        [rules::TANK_RADIUS, rules::BOSS_RADIUS].map(|radius| {
            LazyCell::new(move || {
                tiles.regions(
                    |cell| tiles.fits(cell, radius, Tile::is_passable),
                    |cell| links.ways_from(cell),
                )
            })
        })
    }

    pub(super) fn routes(&self, problems: &mut Problems) {
        let (regions, mut judged) = (self.regions(), BTreeSet::new());
        for placed @ Placed { cell, route, .. } in
            self.map.placed.iter().filter(|it| !it.route.is_empty())
        {
            let is_boss = self.level.kinds[placed.kind].is_boss();
            let regions = &regions[usize::from(is_boss)];
            let mut unjudged =
                route.iter().filter(|&&area| judged.insert((is_boss, regions[*cell], area)));
            if let Some(&area) = unjudged.find(|&&area| {
                self.mission[area].cells.iter().all(|&it| regions[it] != regions[*cell])
            }) {
                let message = format_args!(
                    "this tank has no way to the area {}",
                    quoted(&self.mission[area].name)
                );
                problems
                    .warning(self.spans.drawing.span(*cell), message)
                    .help("open a way there, or take the area out of its route");
            }
        }
    }
}
