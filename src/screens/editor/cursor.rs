//! Draws the map's overlay and what follows the pointer, and says what a click would do.

use strum::VariantArray;

use super::gesture::{Gesture, Tool};
use super::overlay::Overlay;
use super::{Editor, palette};
use crate::assets::sprite;
use crate::editor::shapes::Region;
use crate::geom::{Cell, Direction, Rect, Vec2, vec2};
use crate::level::edit::Document;
use crate::level::printable;
use crate::render::{Colour, Style};
use crate::screens::ui::{NIGHT, Ui};

impl Editor {
    /// `pointer` is `None` while it is over a panel.
    pub(super) fn draw_overlay(&self, ui: &mut Ui, pointer: Option<Vec2>) {
        if !self.workspace.is_pictured {
            let opacity = if self.workspace.tableau.is_some() { 0.75 } else { 1.0 };
            return ui.canvas.backdrop(ui.area(), NIGHT.alpha(opacity));
        }
        let mut overlay = Overlay { ui, viewport: &self.viewport, workspace: &self.workspace };
        overlay.grid(self.symmetry);
        overlay.unseen();
        overlay.links(self.tool == Tool::Link);
        overlay.trial(self.side.pointed_skill);
        overlay.findings(self.finding);
        self.draw_grips(&mut overlay, pointer);

        let gesture = self.drag.as_ref().map(|drag| &drag.gesture);
        let region = match gesture {
            Some(&Gesture::Mark { from, to }) => Some(Region::between(from, to)),
            Some(&Gesture::Carry { to, .. }) => Some(to),
            _ => self.selection,
        };
        if let Some(place) = region.map(|region| self.viewport.place_of(region.area())) {
            overlay.ui.canvas.fill(place, Colour::GOLD.alpha(0.14));
            overlay.frame(place, Colour::GOLD);
        }
        let Some(pointer) = pointer else { return };
        let cell = self.viewport.cell_at(pointer);
        match (gesture, self.link_from) {
            (Some(&Gesture::Link { from }), _) | (None, Some(from)) => {
                self.draw_link(&mut overlay, from, pointer)
            }
            (Some(Gesture::Resize { .. }), _) => label(overlay.ui, pointer, self.whole_map()),
            (Some(Gesture::Draw { tool: Tool::Line | Tool::Box | Tool::Block, trail, .. }), _) => {
                label(overlay.ui, pointer, Region::between(trail[0], trail[trail.len() - 1]));
            }
            (None, _) if !self.whole_map().contains(cell) => {}
            (None, _) if self.tool.draws() => {
                let images =
                    self.symmetry.repeat(self.brush.clone(), vec![cell], self.whole_map().last);
                images.iter().for_each(|(brush, cells)| overlay.ghost(brush, cells[0]));
            }
            (None, _) if self.selection.is_some_and(|region| region.contains(cell)) => {}
            (None | Some(Gesture::Draw { .. }), _) => {
                overlay.frame(overlay.place(cell).grown(-1.5), Colour::WHITE)
            }
            _ => {}
        }
    }

    fn draw_grips(&self, overlay: &mut Overlay, pointer: Option<Vec2>) {
        for &edge in Direction::VARIANTS {
            let grip = self.viewport.grip(edge, self.workspace.size());
            let is_lit = pointer.is_some_and(|pointer| grip.contains(pointer));
            overlay.ui.canvas.panel(grip.grown(-1.0), 9.0, Colour::INK);
            overlay.ui.canvas.panel(
                grip.grown(-3.0),
                7.0,
                if is_lit { Colour::GOLD } else { Colour::TEAL },
            );
            let angle = edge.vector().angle() - std::f32::consts::FRAC_PI_2;
            overlay.ui.canvas.sprite(
                sprite!("editor/down"),
                grip.centre(),
                14.0,
                angle,
                Colour::INK,
            );
        }
    }

    /// A line to the pointer, and a ring round each thing that it could end on.
    fn draw_link(&self, overlay: &mut Overlay, from: Cell, pointer: Vec2) {
        let start = self.workspace.document().brush_at(from);
        let Some(start) = start.as_ref().and_then(|brush| brush.meaning()) else { return };
        for (_, at) in self.workspace.things.iter().filter(|(it, _)| Document::can_link(start, it))
        {
            let size = self.viewport.scale * (1.35 + 0.1 * overlay.ui.sway(6.0));
            let ring = Rect::centred(self.viewport.to_screen(*at), Vec2::splat(size));
            overlay.ui.canvas.outline(ring.grown(1.5), size, 6.0, Colour::INK);
            overlay.ui.canvas.outline(ring, size, 3.0, Colour::TEAL);
        }
        overlay.frame(overlay.place(from), Colour::TEAL);
        overlay.dots(overlay.place(from).centre(), pointer, Colour::TEAL, 6.0);
    }

    /// What the footer says while the pointer is in the viewport.
    pub(super) fn viewport_hint(&self, pointer: Vec2) -> String {
        let cell = self.viewport.cell_at(pointer);
        if !self.whole_map().contains(cell) {
            return "Drag a grip to resize the map. Drag here to move the view, and roll the wheel to zoom.".to_owned();
        }
        let advice = match self.tool {
            Tool::Pick => "Click to draw with this.",
            Tool::Select if self.selection.is_some() => {
                "Drag to move, with Shift to copy. Delete clears."
            }
            Tool::Select => "Click a thing for its options, or drag to move it.",
            Tool::Link if self.link_from.is_some() => "Now click the other end.",
            Tool::Link => "Drag from a switch to a door, or from a tank to an area.",
            _ => "The right button erases. Tab plays from here.",
        };
        let name =
            self.workspace.document().brush_at(cell).map(|brush| palette::name(&brush) + " · ");
        printable(&format!("{}, {} · {}{advice}", cell.x + 1, cell.y + 1, name.unwrap_or_default()))
    }
}

/// The size of a region, beside the pointer.
fn label(ui: &mut Ui, pointer: Vec2, region: Region) {
    let size = region.area().size();
    let style = Style::new(16.0, Colour::WHITE).outlined();
    ui.canvas.text(&format!("{} × {}", size.x, size.y), pointer + vec2(18.0, 26.0), style);
}
