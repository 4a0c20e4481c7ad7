//! What the author asks for by a button or a key, and doing it.

use std::rc::Rc;

use super::bars::tool_with_key;
use super::gesture::Tool;
use super::input_queue::FrameInput;
use super::{Editor, Tab};
use crate::audio::Sound;
use crate::editor::{Session, Trial};
use crate::geom::{Cell, Rect};
use crate::input::{Input, Keystroke};
use crate::level::Level;
use crate::level::edit::{Brush, Edited, EntryWord};
use crate::profile::Key;
use crate::screens::draft::Playtest;
use crate::screens::route::{Route, Transition};
use crate::screens::ui::Ui;

pub(super) enum Request {
    Edit(Box<Edited>),
    Brush(Brush),
    Tool(Tool),
    Tab(Tab),
    MirrorAcross,
    MirrorDown,
    Fit,
    Undo,
    Redo,
    NextFinding,
    ClearSelection,
    /// From near this tile, or else from the start.
    Play(Option<Cell>),
    Try,
    EndTrial,
    /// Drops whatever is half done, or else leaves.
    Cancel,
    Leave,
}

/// `cell` is the tile under the pointer, if there is one.
pub(super) fn of_key(keystroke: Keystroke, input: &Input, cell: Option<Cell>) -> Option<Request> {
    let Keystroke { key, is_command, is_shifted, is_repeat } = keystroke;
    Some(match (key, input.letter_of(key), is_command) {
        (_, Some('z'), true) if !is_shifted => Request::Undo,
        (_, Some('y' | 'z'), true) => Request::Redo,
        (_, _, true) => return None,
        // Held down, these would go on to work the screen that they lead to, and back.
        (Key::Tab | Key::Escape, ..) if is_repeat => return None,
        (Key::Tab, ..) => Request::Play(cell),
        (Key::Escape, ..) => Request::Cancel,
        (Key::Home, ..) => Request::Fit,
        (Key::Delete | Key::Backspace, ..) => Request::ClearSelection,
        (_, Some('h'), _) => Request::MirrorAcross,
        (_, Some('v'), _) => Request::MirrorDown,
        (_, letter, _) => Request::Tool(tool_with_key(letter?)?),
    })
}

impl Editor {
    pub(super) fn perform(
        &mut self,
        request: Request,
        ui: &mut Ui,
        input: &FrameInput,
        room: Rect,
    ) -> Option<Transition> {
        let was_dragging = self.drag.take().is_some();
        self.workspace.set_preview(None);
        match request {
            Request::Edit(edited) => {
                _ = ui.play_if(!self.workspace.apply(*edited, Some(input.press)), Sound::UiDeny)
            }
            Request::Brush(brush) => self.take_brush(brush),
            Request::Tool(tool) => self.take_tool(tool),
            Request::Tab(tab) => self.tab = tab,
            Request::MirrorAcross => self.symmetry.left_and_right ^= true,
            Request::MirrorDown => self.symmetry.top_and_bottom ^= true,
            Request::Fit => self.viewport.is_fitted = true,
            Request::Undo | Request::Redo if was_dragging => {}
            Request::Undo => self.step_through_history(Session::undo),
            Request::Redo => self.step_through_history(Session::redo),
            Request::NextFinding => self.show_next_finding(room),
            Request::ClearSelection => {
                let layer =
                    (Brush::plain(EntryWord::Floor), self.selection.take()?.cells().collect());
                let cleared =
                    self.workspace.document().with_a_map().and_then(|it| it.draw(&[layer]));
                self.workspace.apply(cleared, None);
            }
            Request::Play(near) => {
                let level = self.playable(ui)?;
                let start = near.and_then(|cell| standing_room(&level, cell));
                let revisions = Rc::clone(&self.revisions);
                return Some(Transition::Push(Route::Playtest(Playtest {
                    level: Rc::new(level),
                    start,
                    revisions,
                })));
            }
            Request::Try if self.workspace.trial.is_some() => self.tab = Tab::Trial,
            Request::Try => {
                self.workspace.trial = Some(Trial::new(&self.playable(ui)?));
                self.tab = Tab::Trial;
            }
            Request::EndTrial => self.workspace.trial = None,
            Request::Cancel
                if was_dragging || self.selection.is_some() || self.link_from.is_some() =>
            {
                self.take_tool(self.tool);
            }
            // Esc must not close the window.
            Request::Cancel if self.way_out != Some(super::BACK) => {}
            Request::Cancel | Request::Leave => return self.leave(ui),
        }
        None
    }

    fn step_through_history(&mut self, step: fn(&mut Session)) {
        step(&mut self.workspace.session);
        self.take_tool(self.tool);
    }

    fn playable(&mut self, ui: &mut Ui) -> Option<Level> {
        self.workspace.check();
        if ui.play_if(self.workspace.level.is_none(), Sound::UiDeny) {
            self.workspace.tell("Mend the level's errors first.");
            self.finding = 0;
        }
        self.workspace.level.clone()
    }

    fn show_next_finding(&mut self, room: Rect) {
        if self.workspace.notice.take().is_none() {
            self.finding = (self.finding + 1) % self.workspace.findings.len().max(1);
        }
        let Some(finding) = self.workspace.findings.get(self.finding) else { return };
        if finding.wave.is_some() {
            self.tab = Tab::Waves;
        }
        let place = finding.cells.first().map(|cell| self.viewport.to_screen(cell.centre()));
        if let Some(place) = place.filter(|&place| !room.contains(place)) {
            self.viewport.pan(room.centre() - place);
        }
    }

    /// Work that is saved nowhere is dropped only at the second asking.
    fn leave(&mut self, ui: &mut Ui) -> Option<Transition> {
        const WARNING: &str = "Your changes are not saved. Leave again to discard them.";
        let is_warned = self.workspace.notice.as_ref().is_some_and(|(text, _)| text == WARNING);
        self.workspace.session.retry_saving();
        if ui.play_if(self.workspace.session.would_lose_work() && !is_warned, Sound::UiDeny) {
            self.workspace.tell(WARNING);
            return None;
        }
        ui.play(Sound::UiBack);
        Some(Transition::Pop)
    }
}

/// The nearest tile on which a tank can stand.
fn standing_room(level: &Level, near: Cell) -> Option<Cell> {
    let is_open = |cell: &Cell| level.map.tiles.get(*cell).is_some_and(|tile| tile.is_drivable());
    near.around(2)
        .filter(is_open)
        .min_by_key(|cell| (cell.x - near.x).pow(2) + (cell.y - near.y).pow(2))
}
