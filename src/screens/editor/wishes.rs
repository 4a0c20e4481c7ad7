//! What the author asks for by a button or a key, and doing it.

use std::rc::Rc;

use super::bars::TOOLS;
use super::gesture::Tool;
use super::hand::Moment;
use super::{Editor, Tab};
use crate::audio::Sound;
use crate::editor::{Session, Trial};
use crate::geom::{Cell, Rect};
use crate::input::{Input, Keystroke};
use crate::level::Level;
use crate::level::edit::{Brush, Edited, EntryWord};
use crate::profile::Key;
use crate::screens::draft::Rehearsal;
use crate::screens::route::{Go, Route};
use crate::screens::ui::Ui;

pub(super) enum Wish {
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
pub(super) fn of_key(keystroke: Keystroke, input: &Input, cell: Option<Cell>) -> Option<Wish> {
    let Keystroke { key, is_command, is_shifted, is_repeat } = keystroke;
    Some(match (key, input.letter_of(key), is_command) {
        (_, Some('z'), true) if !is_shifted => Wish::Undo,
        (_, Some('y' | 'z'), true) => Wish::Redo,
        (_, _, true) => return None,
        // Held down, these would go on to work the screen that they lead to, and back.
        (Key::Tab | Key::Escape, ..) if is_repeat => return None,
        (Key::Tab, ..) => Wish::Play(cell),
        (Key::Escape, ..) => Wish::Cancel,
        (Key::Home, ..) => Wish::Fit,
        (Key::Delete | Key::Backspace, ..) => Wish::ClearSelection,
        (_, Some('h'), _) => Wish::MirrorAcross,
        (_, Some('v'), _) => Wish::MirrorDown,
        (_, letter, _) => Wish::Tool(TOOLS.iter().find(|tool| Some(tool.1) == letter)?.0),
    })
}

impl Editor {
    pub(super) fn grant(
        &mut self,
        wish: Wish,
        ui: &mut Ui,
        moment: &Moment,
        room: Rect,
    ) -> Option<Go> {
        let was_dragging = self.drag.take().is_some();
        self.bench.set_preview(None);
        match wish {
            Wish::Edit(edited) => {
                _ = ui.play_if(!self.bench.apply(*edited, Some(moment.press)), Sound::UiDeny)
            }
            Wish::Brush(brush) => self.take_brush(brush),
            Wish::Tool(tool) => self.take_tool(tool),
            Wish::Tab(tab) => self.tab = tab,
            Wish::MirrorAcross => self.symmetry.left_and_right ^= true,
            Wish::MirrorDown => self.symmetry.top_and_bottom ^= true,
            Wish::Fit => self.board.is_fitted = true,
            Wish::Undo | Wish::Redo if was_dragging => {}
            Wish::Undo => self.step_through_history(Session::undo),
            Wish::Redo => self.step_through_history(Session::redo),
            Wish::NextFinding => self.show_next_finding(room),
            Wish::ClearSelection => {
                let layer =
                    (Brush::plain(EntryWord::Floor), self.selection.take()?.cells().collect());
                let cleared = self.bench.document().with_a_map().and_then(|it| it.draw(&[layer]));
                self.bench.apply(cleared, None);
            }
            Wish::Play(near) => {
                let level = self.playable(ui)?;
                let start = near.and_then(|cell| standing_room(&level, cell));
                let revisions = Rc::clone(&self.revisions);
                return Some(Go::Into(Route::Rehearsal(Rehearsal {
                    level: Rc::new(level),
                    start,
                    revisions,
                })));
            }
            Wish::Try if self.bench.trial.is_some() => self.tab = Tab::Trial,
            Wish::Try => {
                self.bench.trial = Some(Trial::new(&self.playable(ui)?));
                self.tab = Tab::Trial;
            }
            Wish::EndTrial => self.bench.trial = None,
            Wish::Cancel
                if was_dragging || self.selection.is_some() || self.link_from.is_some() =>
            {
                self.take_tool(self.tool);
            }
            // Esc must not close the window.
            Wish::Cancel if self.way_out != Some(super::BACK) => {}
            Wish::Cancel | Wish::Leave => return self.leave(ui),
        }
        None
    }

    fn step_through_history(&mut self, step: fn(&mut Session)) {
        step(&mut self.bench.session);
        self.take_tool(self.tool);
    }

    fn playable(&mut self, ui: &mut Ui) -> Option<Level> {
        self.bench.check();
        if ui.play_if(self.bench.level.is_none(), Sound::UiDeny) {
            self.bench.tell("Mend the level's errors first.");
            self.finding = 0;
        }
        self.bench.level.clone()
    }

    fn show_next_finding(&mut self, room: Rect) {
        if self.bench.notice.take().is_none() {
            self.finding = (self.finding + 1) % self.bench.findings.len().max(1);
        }
        let Some(finding) = self.bench.findings.get(self.finding) else { return };
        if finding.wave.is_some() {
            self.tab = Tab::Waves;
        }
        let place = finding.cells.first().map(|cell| self.board.to_screen(cell.centre()));
        if let Some(place) = place.filter(|&place| !room.contains(place)) {
            self.board.pan(room.centre() - place);
        }
    }

    /// Work that is saved nowhere is dropped only at the second asking.
    fn leave(&mut self, ui: &mut Ui) -> Option<Go> {
        const WARNING: &str = "Your changes are not saved. Leave again to discard them.";
        let is_warned = self.bench.notice.as_ref().is_some_and(|(text, _)| text == WARNING);
        self.bench.session.retry_saving();
        if ui.play_if(self.bench.session.would_lose_work() && !is_warned, Sound::UiDeny) {
            self.bench.tell(WARNING);
            return None;
        }
        ui.play(Sound::UiBack);
        Some(Go::Back)
    }
}

/// The nearest tile on which a tank can stand.
fn standing_room(level: &Level, near: Cell) -> Option<Cell> {
    let is_open = |cell: &Cell| level.map.tiles.get(*cell).is_some_and(|tile| tile.is_drivable());
    near.around(2)
        .filter(is_open)
        .min_by_key(|cell| (cell.x - near.x).pow(2) + (cell.y - near.y).pow(2))
}
