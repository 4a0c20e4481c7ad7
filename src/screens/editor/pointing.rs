//! What the pointer does on the map: starting, following and ending a gesture.

use strum::VariantArray;

use super::gesture::{Gesture, Tool, leaves_a_trail};
use super::input_queue::FrameInput;
use super::{Editor, Tab};
use crate::audio::Sound;
use crate::editor::shapes::Region;
use crate::geom::{Cell, Direction, Vec2};
use crate::level::edit::{Brush, Document, EntryWord, Refusal};
use crate::platform::clock;
use crate::profile::MouseButton;
use crate::screens::ui::Ui;

/// A long stroke of the brush is saved this often.
const SAVE_SECONDS: f64 = 2.0;

/// A gesture that is under way.
pub(super) struct Drag {
    pub gesture: Gesture,
    /// The press that began it.
    press: u64,
    /// The revision that the preview was made from. `None` if the gesture has changed since.
    previewed: Option<u64>,
    /// No preview is made before this time, so that a huge map leaves frames for the pointer.
    rests_until: f64,
    saved_at: f64,
}

impl Editor {
    pub(super) fn whole_map(&self) -> Region {
        Region::between(Cell::new(0, 0), Cell::containing(self.workspace.size()).offset(-1, -1))
    }

    /// `is_in_viewport` is whether no panel is under the pointer.
    pub(super) fn point(
        &mut self,
        ui: &mut Ui,
        input: &FrameInput,
        is_in_viewport: bool,
        pans: bool,
    ) {
        if is_in_viewport && input.wheel != 0.0 {
            self.viewport.zoom(input.wheel, input.pointer);
        }
        let map = self.whole_map();
        if let Some(drag) = &mut self.drag {
            for &pointer in &input.path {
                if drag.gesture.follow(pointer, &mut self.viewport, map) {
                    drag.previewed = None;
                }
            }
        }
        if let Some(drag) = self.drag.take_if(|_| input.held.is_none()) {
            self.end(drag, ui, self.viewport.cell_at(input.pointer));
        } else if let Some(button) = input.pressed.filter(|_| is_in_viewport) {
            let button = if pans { MouseButton::Middle } else { button };
            self.drag = self.begin(button, input, ui).map(|gesture| Drag {
                gesture,
                press: input.press,
                previewed: None,
                rests_until: 0.0,
                saved_at: clock::now(),
            });
        }
    }

    fn begin(&mut self, button: MouseButton, input: &FrameInput, ui: &mut Ui) -> Option<Gesture> {
        let (pointer, cell) = (input.pointer, self.viewport.cell_at(input.pointer));
        let is_gripped =
            |edge: &&Direction| self.viewport.grip(**edge, self.workspace.size()).contains(pointer);
        let edge =
            Direction::VARIANTS.iter().find(is_gripped).filter(|_| button == MouseButton::Left);
        if edge.is_none() && (button == MouseButton::Middle || !self.whole_map().contains(cell)) {
            return Some(Gesture::Pan { last: pointer });
        }
        let Ok(document) = self.workspace.document().with_a_map() else {
            self.workspace.tell(Refusal::Unclear.to_string());
            return None;
        };
        if let Some(&edge) = edge {
            self.selection = None;
            return Some(Gesture::Resize { edge, grip: pointer, by: 0 });
        }
        let draw = |tool, brush| Some(Gesture::Draw { tool, brush, trail: vec![cell] });
        match self.tool {
            tool if button == MouseButton::Right => {
                self.link_from = None;
                draw(if tool.draws() { tool } else { Tool::Brush }, Brush::plain(EntryWord::Floor))
            }
            Tool::Pick => {
                self.take_brush(document.brush_at(cell)?);
                ui.play(Sound::UiAccept);
                None
            }
            Tool::Select => Some(self.begin_selecting(&document, cell, input.is_shifted)),
            Tool::Link => Some(Gesture::Link { from: self.link_from.take().unwrap_or(cell) }),
            tool => {
                ui.play(Sound::Splat);
                draw(tool, document.settled(&self.brush, cell))
            }
        }
    }

    /// A thing can be dragged at once. On the ground, a drag marks a region.
    fn begin_selecting(&mut self, document: &Document, cell: Cell, is_copy: bool) -> Gesture {
        use EntryWord::*;
        let is_ground = |brush: Brush| {
            let word = brush.meaning().map(|meaning| meaning.word);
            matches!(word, Some(Floor | Steel | Brick | Glass | Hidden | Water | Ice | Bush))
        };
        if !self.selection.is_some_and(|region| region.contains(cell)) {
            if document.brush_at(cell).is_none_or(is_ground) {
                self.selection = None;
                return Gesture::Mark { from: cell, to: cell };
            }
            let thing = document.thing_at(cell);
            let region =
                Region::round(&thing).filter(|region| region.cells().count() == thing.len());
            (self.selection, self.tab) = (region, Tab::Tiles);
        }
        let region = *self.selection.get_or_insert(Region::between(cell, cell));
        Gesture::Carry { region, grip: cell, to: region, is_copy }
    }

    fn end(&mut self, drag: Drag, ui: &mut Ui, cell: Cell) {
        let edited = drag.gesture.edit(self.workspace.session.document(), self.symmetry);
        self.workspace.set_preview(None);
        let is_made = edited.is_none_or(|edited| self.workspace.apply(edited, Some(drag.press)));
        ui.play_if(!is_made, Sound::UiDeny);
        match drag.gesture {
            Gesture::Mark { from, to } => {
                self.selection = (from != to).then(|| Region::between(from, to))
            }
            Gesture::Carry { to, .. } if is_made => self.selection = Some(to),
            Gesture::Resize { edge, .. } => self.check_after_resizing(edge),
            Gesture::Link { from } => self.end_link(from, cell, ui),
            _ => {}
        }
    }

    /// A link is made by a drag, or by one click on each end.
    fn end_link(&mut self, from: Cell, to: Cell, ui: &mut Ui) {
        let document = self.workspace.document();
        let can_start = |brush: Brush| {
            brush.meaning().is_some_and(|it| it.name_kind().is_some() || it.route_word().is_some())
        };
        if document.thing_at(from).contains(&to) && document.brush_at(from).is_some_and(can_start) {
            self.link_from = Some(from);
        } else {
            let is_made = self.workspace.apply(document.link(from, to), None);
            ui.play(if is_made { Sound::SwitchOn } else { Sound::UiDeny });
        }
    }

    /// Shows what the gesture would do, and saves a long stroke as it goes.
    pub(super) fn preview(&mut self) {
        let (revision, began) = (self.workspace.session.revision(), clock::now());
        let is_due =
            |drag: &&mut Drag| drag.previewed != Some(revision) && began >= drag.rests_until;
        let Some(drag) = self.drag.as_mut().filter(is_due) else { return };
        let edited = drag.gesture.edit(self.workspace.session.document(), self.symmetry);
        match (&drag.gesture, edited) {
            (Gesture::Draw { tool: Tool::Brush, brush, .. }, Some(edited))
                if leaves_a_trail(brush) && began - drag.saved_at > SAVE_SECONDS =>
            {
                self.workspace.apply(edited, Some(drag.press));
                drag.saved_at = began;
            }
            (_, edited) => self.workspace.set_preview(edited.and_then(Result::ok)),
        }
        match drag.gesture {
            Gesture::Resize { edge, .. } => self.check_after_resizing(edge),
            _ => self.workspace.check(),
        }
        if let Some(drag) = &mut self.drag {
            drag.previewed = Some(self.workspace.session.revision());
            drag.rests_until = 2.0 * clock::now() - began;
        }
    }

    /// Tiles that are added in the west or the north must not push the others across the screen.
    fn check_after_resizing(&mut self, edge: Direction) {
        let before = self.workspace.size();
        self.workspace.check();
        self.viewport
            .follow_shift((before - self.workspace.size()) * edge.vector().min(Vec2::ZERO));
    }

    /// Chooses a brush, and a tool that draws with it.
    pub(super) fn take_brush(&mut self, brush: Brush) {
        self.take_tool(if self.tool.draws() { self.tool } else { Tool::Brush });
        (self.brush, self.tab) = (brush, Tab::Tiles);
    }

    pub(super) fn take_tool(&mut self, tool: Tool) {
        (self.tool, self.selection, self.link_from) = (tool, None, None);
    }

    /// The thing whose options the card shows in place of the brush's.
    pub(super) fn selected_thing(&self) -> Option<(Cell, Brush)> {
        let (region, document) =
            (self.selection.filter(|_| self.drag.is_none())?, self.workspace.document());
        let symbol = document.symbol_at(region.first);
        let is_one = region.cells().all(|cell| document.symbol_at(cell) == symbol);
        Some((region.first, document.brush_at(region.first).filter(|_| is_one)?))
    }
}
