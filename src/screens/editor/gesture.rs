//! The tools, and what one drag of the pointer over the map does with each.

use super::viewport::Viewport;
use crate::editor::shapes::{self, Region, Symmetry};
use crate::geom::{Cell, Direction, Vec2};
use crate::level::edit::{Brush, Document, Edited, EntryWord};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Brush,
    Line,
    Box,
    Block,
    Fill,
    Pick,
    Select,
    Link,
}

impl Tool {
    pub fn draws(self) -> bool {
        !matches!(self, Self::Pick | Self::Select | Self::Link)
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum Gesture {
    /// `trail` is every tile that the pointer has been on. It is never empty.
    Draw {
        tool: Tool,
        brush: Brush,
        trail: Vec<Cell>,
    },
    Mark {
        from: Cell,
        to: Cell,
    },
    Carry {
        region: Region,
        grip: Cell,
        to: Region,
        is_copy: bool,
    },
    Link {
        from: Cell,
    },
    /// `grip` is where the pointer started.
    Resize {
        edge: Direction,
        grip: Vec2,
        by: i32,
    },
    Pan {
        last: Vec2,
    },
}

impl Gesture {
    /// Takes in one move of the pointer. Returns whether that changes what it does to the level.
    pub fn follow(&mut self, pointer: Vec2, viewport: &mut Viewport, map: Region) -> bool {
        let cell = viewport.cell_at(pointer);
        match self {
            Self::Draw { tool, trail, .. } => {
                // A brush may leave the map and come back. A shape stops at its edge.
                let cell = if *tool == Tool::Brush { cell } else { map.nearest(cell) };
                let steps = shapes::line(trail[trail.len() - 1], cell, true);
                trail.extend(&steps[1..]);
                return steps.len() > 1;
            }
            Self::Carry { region, grip, to, .. } => {
                let moved = region.shifted_within(cell.x - grip.x, cell.y - grip.y, map);
                return std::mem::replace(to, moved) != moved;
            }
            Self::Resize { edge, grip, by } => {
                let tiles = ((pointer - *grip).dot(edge.vector()) / viewport.scale).round() as i32;
                return std::mem::replace(by, tiles) != tiles;
            }
            Self::Mark { to, .. } => *to = map.nearest(cell),
            Self::Pan { last } => viewport.pan(pointer - std::mem::replace(last, pointer)),
            Self::Link { .. } => {}
        }
        false
    }

    /// What it would make of the document if it ended now. `None` if it changes no document.
    pub fn edit(&self, document: &Document, symmetry: Symmetry) -> Option<Edited> {
        let on_map =
            |change: &dyn Fn(&Document) -> Edited| Some(change(&document.with_a_map().ok()?));
        match *self {
            Self::Draw { tool, ref brush, ref trail } => on_map(&|document| {
                let cells = covered(tool, brush, trail, document);
                document.draw(&symmetry.repeat(
                    brush.clone(),
                    cells,
                    document.last_cell().unwrap_or_default(),
                ))
            }),
            Self::Carry { region, to, is_copy, .. } if to != region => {
                on_map(&|document| document.draw(&shapes::carried(document, region, to, is_copy)))
            }
            Self::Resize { edge, by, .. } if by != 0 => {
                on_map(&|document| document.resize(edge, by))
            }
            _ => None,
        }
    }
}

/// The tiles that a tool covers when the pointer has taken this trail.
pub(super) fn covered(tool: Tool, brush: &Brush, trail: &[Cell], document: &Document) -> Vec<Cell> {
    use EntryWord::*;
    let (first, last) = (trail[0], trail[trail.len() - 1]);
    let word = brush.meaning().map(|meaning| meaning.word);
    match (tool, word) {
        _ if brush.is_single() => vec![last],
        (Tool::Line, _) => shapes::line(
            first,
            last,
            matches!(word, Some(Steel | Brick | Glass | Hidden | Water | Door)),
        ),
        (Tool::Box, _) => Region::between(first, last).rim().collect(),
        (Tool::Block, _) => Region::between(first, last).cells().collect(),
        (Tool::Fill, _) => document.block_at(last),
        (_, Some(Landmark)) => last.around(1).collect(),
        _ if leaves_a_trail(brush) => trail.to_vec(),
        _ => vec![last],
    }
}

/// What is placed one by one is carried along by a drag, which leaves no row of them.
pub(super) fn leaves_a_trail(brush: &Brush) -> bool {
    use EntryWord::*;
    let placed = [Key, Teleport, Button, Pickup, Sign, Landmark, Tank, Ally, Base, Cart];
    brush.meaning().is_some_and(|meaning| !placed.contains(&meaning.word))
}
