//! A level as it stands before its first tick, for the editor to draw on.

use crate::fx::staging::Staging;
use crate::fx::{Effects, Particles};
use crate::geom::{Cell, Rect, Vec2};
use crate::level::Level;
use crate::render::{Camera, FrameData, Renderer, View, window_size};
use crate::sim::World;

/// How far from a tile its shadow, its shore or the portal's pad can reach.
const REACH: f32 = 2.0;

pub(crate) struct Tableau {
    level: Level,
    world: World,
    effects: Effects,
    view: View,
}

impl Tableau {
    pub fn new(level: Level) -> Self {
        let world = World::new(&level, 1);
        let mut effects = Effects::new(world.battle(), &level);
        effects.tick(world.battle(), Vec2::ZERO);
        // Everything has arrived already.
        effects.tanks.values_mut().for_each(|tank| tank.entering = 0.0);
        effects.particles = Particles::default();
        Self { level, world, effects, view: View::default() }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Shows another version of the level, and draws as little of the ground again as it can.
    pub fn show(&mut self, level: Level) {
        let old = std::mem::replace(self, Self::new(level));
        (self.effects.time, self.effects.halo) = (old.effects.time, old.effects.halo);
        if let Some(areas) = changed_areas(&old.level, &self.level) {
            self.view = old.view;
            self.view.outdate(areas);
            self.effects.marks.clear();
        }
    }

    /// Fills the window with this part of the map.
    pub fn draw(&mut self, renderer: &mut Renderer, part: Rect, seconds: f32) {
        self.effects.halo.advance(seconds, true, false);
        self.effects.advance(seconds);
        self.view.take_marks(&mut self.effects.marks);
        let frame = FrameData {
            battle: self.world.battle(),
            effects: &self.effects,
            camera: &Camera::on(part, window_size()),
            panes: &[],
            blend: 1.0,
            staging: &Staging::default(),
            par: None,
            aims: &[],
            routes: &[],
        };
        self.view.draw(renderer, &frame, None);
    }
}

/// Where the ground differs, as a few rectangles. `None` if all of it must be drawn again.
fn changed_areas(old: &Level, new: &Level) -> Option<Vec<Rect>> {
    let (before, after) = (&old.map, &new.map);
    let whole = |level: &Level| (level.theme, level.map.tiles.size());
    if whole(old) != whole(new)
        || before.paint != after.paint
        || before.landmarks != after.landmarks
    {
        return None;
    }
    let pads = |level: &Level| {
        let mut pads = level.map.tiles.map(|_| 0u8);
        level.map.spawns.iter().flatten().for_each(|&cell| pads[cell] = 1);
        pads[level.map.exit] = 2;
        pads
    };
    let (old_pads, new_pads) = (pads(old), pads(new));
    let differs =
        |&cell: &Cell| (before.tiles[cell], old_pads[cell]) != (after.tiles[cell], new_pads[cell]);
    let mut areas: Vec<Rect> = Vec::new();
    for area in after.tiles.cells().filter(differs).map(|cell| cell.area().grown(REACH)) {
        match areas.iter_mut().find(|other| other.overlaps(area)) {
            Some(other) => *other = other.union(area),
            None => areas.push(area),
        }
    }
    Some(areas)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::edit::Document;

    fn sketch(legend: &str, rows: &str) -> Level {
        let text =
            format!("level {{ legend {{\n{legend}\n}} map {{\n{}\n}} }}", rows.replace(' ', "\n"));
        Document::new(text).check("a").sketch.unwrap()
    }

    #[test]
    fn a_half_made_level_can_be_shown() {
        let halves =
            ["cart c", "tank roller patrol gone", "ally grnt", "teleport t", "door d", "socket s"];
        for entry in halves {
            for rows in ["PAX", "#A# #P# ### X", "AAA AAA", "PA AX PX"] {
                let tableau = Tableau::new(sketch(&format!("A = {entry}"), rows));
                assert_eq!(tableau.world.battle().terrain().size(), tableau.level.map.tiles.size());
            }
        }
    }

    #[test]
    fn only_the_ground_round_a_changed_tile_is_drawn_again() {
        let changed =
            |legend, row| changed_areas(&sketch("", "P..........X"), &sketch(legend, row));
        let round = |x| Cell::new(x, 0).area().grown(REACH);
        assert_eq!(changed("", "P#........0X"), Some(vec![round(1), round(10)]));
        assert_eq!(changed("", ".P.$.......X"), Some(vec![]));
        assert_eq!(changed("o = paint ours", "Po.........X"), None);
    }
}
