//! Checks that enemies have room, and that those which must be destroyed are within reach.

use std::collections::{BTreeMap, BTreeSet};

use super::Checker;
use crate::catalog::{Delivery, Kind, Side, Tile};
use crate::geom::{Cell, Grid};
use crate::level::compile::rows::MOST_SEPARATE_ERRORS;
use crate::level::diagnostics::{Problems, counted, quoted};
use crate::level::{Goal, Placed, WaveTank};

/// Where tanks of each radius can drive into the line of fire from.
type Approaches = BTreeMap<u32, Grid<bool>>;

impl Checker<'_> {
    pub(super) fn enemies_within_reach(&self, problems: &mut Problems) {
        let mut approaches = Approaches::new();
        self.walled_in_spawns(problems);
        self.spawns_out_of_reach(&mut approaches, problems);
        let enemies = self.map.placed.iter().filter(|placed| placed.side == Side::Theirs);
        let errors = problems.error_count();
        for placed in enemies.filter(|it| self.must_be_destroyed(it.kind, it.name.as_deref())) {
            self.placed_out_of_reach(placed, &mut approaches, problems);
            if problems.error_count() >= errors + MOST_SEPARATE_ERRORS {
                break;
            }
        }
    }

    /// Whether the goals ask for a tank of this kind and name to be destroyed.
    fn must_be_destroyed(&self, kind: usize, name: Option<&str>) -> bool {
        let names = [Some(&*self.level.kinds[kind].name), name];
        self.mission.goals.iter().any(|goal| match *goal {
            Goal::Destroy(group) => names.contains(&Some(&self.mission[group].name)),
            goal => matches!(goal, Goal::Clear | Goal::Paint(_)),
        })
    }

    /// A spawn point must be open to shells, unless the level itself gives the player weapons.
    fn is_walled_in(&self, spawn: Cell) -> bool {
        let gives_weapons = !self.given.is_empty();
        !(self.access.under_fire[spawn] || gives_weapons && self.could_be_bombed(spawn))
    }

    fn walled_in_spawns(&self, problems: &mut Problems) {
        let uses = self.spans.waves.uses.iter().filter(|used| !used.is_called);
        let needed = uses.filter(|used| {
            used.kind.map_or(self.mission.asks_to_clear(), |it| self.must_be_destroyed(it, None))
        });
        let digits = BTreeSet::from_iter(needed.flat_map(|used| digits(used.spawn)));
        for digit in digits {
            for &cell in self.map.spawns[digit].iter().filter(|&&cell| self.is_walled_in(cell)) {
                let message = format_args!(
                    "the tanks of spawn point {digit} can neither be reached nor shot"
                );
                problems
                    .error(self.spans.drawing.span(cell), message)
                    .help("open a way there, or a line of fire: shells cross water and break bricks and glass");
            }
        }
    }

    /// Only a warning, since a player may find a shot that was not tried, or have a better gun.
    fn spawns_out_of_reach(&self, approaches: &mut Approaches, problems: &mut Problems) {
        let mut judged = BTreeSet::new();
        for used in &self.spans.waves.uses {
            let Some(kind) = used.kind.filter(|&kind| self.must_be_destroyed(kind, None)) else {
                continue;
            };
            let kind = &self.level.kinds[kind];
            for digit in digits(used.spawn)
                .filter(|&it| judged.insert((it, kind.radius.to_bits(), kind.speed == 0.0)))
            {
                // Those that are walled in have had their error.
                let mut cells = self.map.spawns[digit]
                    .iter()
                    .filter(|&&it| used.is_called || !self.is_walled_in(it));
                if let Some(&cell) =
                    cells.find(|&&cell| self.is_out_of_reach(kind, cell, approaches))
                {
                    let tank =
                        format_args!("the tank {} at spawn point {digit}", quoted(used.word));
                    self.warn_of_tank(tank, kind, cell, self.mission.airlift, problems);
                }
            }
        }
    }

    fn placed_out_of_reach(
        &self,
        placed: &Placed,
        approaches: &mut Approaches,
        problems: &mut Problems,
    ) {
        let (kind, cell) = (&self.level.kinds[placed.kind], placed.cell);
        if !self.access.under_fire[cell] && !self.could_be_bombed(cell) {
            let advice = self.way_in(cell, problems);
            problems
                .error(
                    self.spans.drawing.span(cell),
                    "this tank can neither be reached nor shot, and the goal needs it destroyed",
                )
                .help(advice);
        } else if self.is_out_of_reach(kind, cell, approaches) {
            self.warn_of_tank("this tank", kind, cell, false, problems);
        }
    }

    /// Whether anything could come over the walls onto a tank that starts here.
    fn could_be_bombed(&self, cell: Cell) -> bool {
        let is_free_to_roam =
            cell.sides().iter().any(|&side| self.access.tiles.tile(side).is_passable());
        self.tanks_lob
            || match is_free_to_roam {
                true => self.weapons_and_special().any(|it| it.delivery == Delivery::Lob),
                false => self.lobs_onto(cell, self.weapons_and_special()),
            }
    }

    fn is_out_of_reach(&self, kind: &Kind, cell: Cell, approaches: &mut Approaches) -> bool {
        let radius = kind.radius;
        if self.access.reachable[cell] || !self.map.tiles.fits(cell, radius, Tile::is_drivable) {
            return false;
        }
        match kind.speed == 0.0 {
            _ if self.lobs_onto(cell, self.given.iter().copied()) => false,
            true => !self.exposure().hits(cell, radius),
            false => !approaches
                .entry(radius.to_bits())
                .or_insert_with(|| self.exposure().approaches(radius))[cell],
        }
    }

    fn warn_of_tank(
        &self,
        tank: impl std::fmt::Display,
        kind: &Kind,
        cell: Cell,
        is_airlifted: bool,
        problems: &mut Problems,
    ) {
        let cause = match kind {
            _ if kind.speed == 0.0 => "it has speed 0, so it stays there; ",
            _ if kind.is_boss() => "a boss drives only where there are 3 × 3 tiles; ",
            _ => "",
        };
        let gun = self.gun();
        let name = if gun.count == 0 { "player" } else { self.name_of(&gun) };
        let rescue =
            if is_airlifted { ", or the player must wait until it is airlifted" } else { "" };
        problems
            .warning(
                self.spans.drawing.span(cell),
                format_args!("{tank} seems to be out of the {name}'s reach"),
            )
            .help(format_args!(
                "{cause}open a way there, or a line of fire of at most {} tiles and {}{rescue}",
                gun.range,
                counted(gun.bounces.into(), "bounce")
            ));
    }

    pub(super) fn room_for_bosses(&self, problems: &mut Problems) {
        let (map, is_boss) = (self.map, |kind: usize| self.level.kinds[kind].is_boss());
        let has_room =
            map.spawns.each_ref().map(|cells| cells.iter().any(|&it| map.has_boss_room(it)));
        for used in self.spans.waves.uses.iter().filter(|used| used.kind.is_some_and(is_boss)) {
            let Some(digit) = digits(used.spawn).find(|&it| !map.spawns[it].is_empty()) else {
                continue;
            };
            if digits(used.spawn).any(|digit| has_room[digit]) {
                continue;
            }
            let line = problems.line_of(self.spans.drawing.span(map.spawns[digit][0]));
            problems
                .error(used.span, format_args!("the boss {} has no room at spawn point {digit}", quoted(used.word)))
                .help(format_args!("a boss needs 3 × 3 tiles of open ground; clear those round the {digit} on line {line}"));
        }
        for placed in map.placed.iter().filter(|it| is_boss(it.kind) && !map.has_boss_room(it.cell))
        {
            problems
                .error(self.spans.drawing.span(placed.cell), "this boss has no room")
                .help("a boss needs 3 × 3 tiles of open ground; clear those round it");
        }
    }

    pub(super) fn spawns_beside_start(&self, problems: &mut Problems) {
        for (digit, cells) in self.map.spawns.iter().enumerate() {
            if let Some(cell) = self.map.start.around(1).find(|cell| cells.contains(cell)) {
                problems
                    .warning(
                        self.spans.drawing.span(cell),
                        format_args!("spawn point {digit} is beside the player's start"),
                    )
                    .help("move it away, so that the player has time to react");
            }
        }
    }
}

/// The spawn points that a tank may enter at.
fn digits(spawn: u8) -> std::ops::Range<usize> {
    if spawn == WaveTank::ANY { 0..10 } else { spawn.into()..usize::from(spawn) + 1 }
}
