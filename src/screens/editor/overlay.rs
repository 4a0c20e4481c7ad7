//! What the editor draws over the map: all that the game hides, and what is wrong.

use super::swatch::{self, area_colour, kind_named, switch_colour};
use super::verdicts;
use super::viewport::Viewport;
use super::workspace::Workspace;
use crate::assets::sprite;
use crate::autopilot::{Skill, Verdict};
use crate::catalog::Ability;
use crate::editor::Trace;
use crate::editor::shapes::Symmetry;
use crate::geom::{Cell, Rect, Vec2, vec2};
use crate::level::edit::{Brush, EntryWord, Link, NameKind};
use crate::render::{Colour, Style};
use crate::screens::ui::{NIGHT, Ui};

/// Below this many units a tile, a grid would only darken the map.
const SMALLEST_GRID: f32 = 13.0;
const WOUND: Colour = Colour::hex(0xff2b2b);

pub(super) struct Overlay<'a, 'b> {
    pub ui: &'a mut Ui<'b>,
    pub viewport: &'a Viewport,
    pub workspace: &'a Workspace,
}

impl Overlay<'_, '_> {
    pub fn place(&self, cell: Cell) -> Rect {
        self.viewport.place_of(cell.area())
    }

    /// Dims what lies round the map, and rules the map itself.
    pub fn grid(&mut self, symmetry: Symmetry) {
        let (window, size) = (self.ui.area(), self.workspace.size());
        let map = self.viewport.place_of(Rect::at(Vec2::ZERO, size));
        let Rect { min, max } = Rect { min: window.nearest(map.min), max: window.nearest(map.max) };
        for (min, max) in [
            (window.min, vec2(window.max.x, min.y)),
            (vec2(window.min.x, max.y), window.max),
            (vec2(window.min.x, min.y), vec2(min.x, max.y)),
            (vec2(max.x, min.y), vec2(window.max.x, max.y)),
        ] {
            self.ui.canvas.backdrop(Rect { min, max }, NIGHT.alpha(0.72));
        }
        if self.viewport.scale >= SMALLEST_GRID {
            let (first, last) = (self.viewport.cell_at(min), self.viewport.cell_at(max));
            let ink = Colour::INK.alpha(0.13);
            for x in (first.x..=last.x).map(|x| self.viewport.to_screen(vec2(x as f32, 0.0)).x) {
                self.ui.canvas.fill(Rect::new(x, min.y, 1.0, max.y - min.y), ink);
            }
            for y in (first.y..=last.y).map(|y| self.viewport.to_screen(vec2(0.0, y as f32)).y) {
                self.ui.canvas.fill(Rect::new(min.x, y, max.x - min.x, 1.0), ink);
            }
        }
        self.ui.canvas.outline(map.grown(2.0), 3.0, 2.0, Colour::WHITE.alpha(0.8));
        let axes =
            [(symmetry.left_and_right, vec2(0.5, 0.0)), (symmetry.top_and_bottom, vec2(0.0, 0.5))];
        for (_, end) in axes.into_iter().filter(|&(is_on, _)| is_on) {
            self.dots(map.point(end), map.point(Vec2::splat(1.0) - end), Colour::WHITE, 0.0);
        }
    }

    pub fn unseen(&mut self) {
        let level = self.workspace.sketch();
        for (cell, brush) in &self.workspace.unseen {
            let place = self.place(*cell);
            if !self.ui.shows(place) {
                continue;
            }
            let Some(meaning) = brush.meaning() else {
                let legible = Rect::centred(place.centre(), place.size().max(Vec2::splat(22.0)));
                swatch::draw_brush(self.ui, brush, legible, level);
                continue;
            };
            let is_drawn_by_the_game = match meaning.word {
                EntryWord::Tank => {
                    !kind_named(level, &meaning.subject).is_some_and(|it| it.has(Ability::Cloak))
                }
                EntryWord::Teleport => level.is_some_and(|it| it.map.fixtures.contains_key(cell)),
                _ => false,
            };
            if meaning.word == EntryWord::Area {
                self.ui.canvas.fill(place, area_colour(&meaning.subject).alpha(0.38));
            } else if !is_drawn_by_the_game {
                swatch::draw_brush(self.ui, brush, place, level);
            }
        }
        for (meaning, at) in
            self.workspace.things.iter().filter(|(it, _)| it.word == EntryWord::Area)
        {
            let style = Style::new(13.0, Colour::WHITE).centred().outlined().within(120.0);
            self.ui.canvas.text(&meaning.subject, self.viewport.to_screen(*at), style);
        }
    }

    pub fn links(&mut self, is_linking: bool) {
        self.ui.canvas.opacity = if is_linking { 1.0 } else { 0.7 };
        for Link { from, to, kind, name } in &self.workspace.links {
            let colour = match kind {
                NameKind::Switch => switch_colour(self.workspace.sketch(), name),
                NameKind::Teleporter => Colour::CYAN,
                _ => Colour::WHITE,
            };
            self.dots(
                self.viewport.to_screen(*from),
                self.viewport.to_screen(*to),
                colour,
                0.5 * self.viewport.scale,
            );
        }
        self.ui.canvas.opacity = 1.0;
    }

    /// A dotted line that runs from one end to the other, and stops `gap` short of each.
    pub fn dots(&mut self, from: Vec2, to: Vec2, colour: Colour, gap: f32) {
        const PITCH: f32 = 13.0;
        let run = if gap == 0.0 || self.ui.canvas.is_calm() { 0.0 } else { self.ui.age().fract() };
        let (way, length) = ((to - from).unit(), from.distance(to));
        let distances = (0..).map(|index| gap + PITCH * (index as f32 + run));
        for at in distances.take_while(|&it| it <= length - gap).map(|it| from + way * it) {
            if self.ui.area().contains(at) {
                self.ui.disc(at, 3.8, Colour::INK);
                self.ui.disc(at, 2.5, colour);
            }
        }
    }

    /// A frame that reads on any ground.
    pub fn frame(&mut self, place: Rect, colour: Colour) {
        self.ui.canvas.outline(place.grown(3.5), 6.0, 5.5, Colour::INK);
        self.ui.canvas.outline(place.grown(2.0), 5.0, 2.5, colour);
    }

    /// `shown` is the finding that the strip below tells of.
    pub fn findings(&mut self, shown: usize) {
        for (index, finding) in self.workspace.findings.iter().enumerate().rev() {
            let colour = if finding.is_error() { Colour::PINK } else { Colour::GOLD };
            let beat = if index == shown { 1.5 + 1.5 * self.ui.sway(5.0) } else { 0.0 };
            for &cell in &finding.cells {
                self.frame(self.place(cell).grown(beat - 1.0), colour);
            }
            if let Some(&cell) = finding.cells.first() {
                let corner = self.place(cell).point(vec2(1.0, 0.0));
                self.ui.disc(corner, 10.0, Colour::INK);
                self.ui.disc(corner, 8.0, colour);
                self.ui.canvas.text("!", corner, Style::new(14.0, Colour::INK).centred());
            }
        }
    }

    pub fn trial(&mut self, only: Option<Skill>) {
        let traces = self.workspace.trial.iter().flat_map(|trial| trial.traces.iter().rev());
        let traces =
            Vec::from_iter(traces.filter(|trace| only.is_none_or(|skill| skill == trace.skill)));
        for trace in &traces {
            for leg in &trace.legs {
                let points = Vec::from_iter(leg.iter().map(|&at| self.viewport.to_screen(at)));
                self.ui.canvas.path(&points, 5.0, Colour::INK.alpha(0.6));
                self.ui.canvas.path(&points, 2.6, verdicts::colour(trace.skill));
            }
        }
        for (seed, &(at, damage)) in (0..).zip(traces.iter().flat_map(|trace| &trace.wounds)) {
            self.ui.wet_splash(
                self.viewport.to_screen(at),
                (3.5 + 1.1 * damage.sqrt()).min(16.0),
                seed,
                WOUND,
            );
        }
        traces.into_iter().for_each(|trace| self.end_of(trace));
    }

    fn end_of(&mut self, trace: &Trace) {
        let Some(at) = trace.position().map(|at| self.viewport.to_screen(at)) else { return };
        self.ui.disc(at, 13.0, Colour::INK);
        self.ui.disc(at, 11.0, verdicts::colour(trace.skill));
        let icon = match trace.attempt.as_ref().map(|attempt| &attempt.verdict) {
            None => return,
            Some(Verdict::Won) => sprite!("ui/tick"),
            Some(Verdict::Lost { .. }) => sprite!("ui/skull"),
            Some(Verdict::Stuck { .. }) => sprite!("ui/alert"),
        };
        self.ui.icon(icon, at, 22.0);
    }

    /// The brush where a click would put it.
    pub fn ghost(&mut self, brush: &Brush, cell: Cell) {
        let is_large = brush.meaning().is_some_and(|it| it.word == EntryWord::Landmark);
        let place = self.viewport.place_of(cell.area().grown(f32::from(is_large)));
        self.ui.canvas.opacity = 0.7;
        swatch::draw_brush(self.ui, brush, place, self.workspace.sketch());
        self.ui.canvas.opacity = 1.0;
        self.frame(place.grown(-1.5), Colour::WHITE);
    }
}
