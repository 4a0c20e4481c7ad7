//! The visual level editor: the map in the game's own look, with tools and panels round it.
//!
//! The widgets only read the editor, and return a [`Request`], which is performed once they are
//! drawn.

mod bars;
mod card;
mod cursor;
mod field;
mod form;
mod gesture;
mod input_queue;
mod overlay;
mod palette;
mod pointing;
mod popup;
mod requests;
mod scale;
mod settings;
mod side;
mod swatch;
mod verdicts;
mod viewport;
mod waves;
mod workspace;

use std::mem;
use std::rc::Rc;

use super::draft::Revisions;
use super::pacing::EverySecond;
use super::ui::{Memory, Ui};
use super::{Activity, Context, Screen, Transition};
use crate::audio::Tune;
use crate::editor::Session;
use crate::editor::shapes::{Region, Symmetry};
use crate::geom::{Cell, Vec2};
use crate::input::{Direction, Input};
use crate::level::edit::{Brush, EntryWord, Finding};
use crate::platform::clock;
use crate::profile::{Binding, Key};
use crate::render::Renderer;
use bars::Layout;
use form::{Form, FormState};
use gesture::Tool;
use input_queue::{FrameInput, InputQueue, Task};
use pointing::Drag;
use requests::Request;
use side::SideState;
use viewport::Viewport;
use workspace::Workspace;

/// What leaving is called when there is a screen to go back to.
pub(super) const BACK: &str = "Back";
/// Units a second, by the arrow keys.
const PAN_SPEED: f32 = 700.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Tiles,
    Waves,
    Level,
    Trial,
}

pub(super) struct Editor {
    workspace: Workspace,
    /// Follows the level's text while it is being played.
    revisions: Rc<dyn Fn() -> Revisions>,
    /// What leaving is called, if there is anywhere to go.
    way_out: Option<&'static str>,
    viewport: Viewport,
    input_queue: InputQueue,
    form: FormState,
    side: SideState,
    tab: Tab,
    tool: Tool,
    brush: Brush,
    symmetry: Symmetry,
    selection: Option<Region>,
    /// The first end of a link, until the second is clicked.
    link_from: Option<Cell>,
    drag: Option<Drag>,
    /// The one that the strip tells of.
    finding: usize,
    /// Whether the pointer was in the viewport, and over no panel, in the last frame.
    is_in_viewport: bool,
    retries: EverySecond,
}

impl Editor {
    pub fn new(
        session: Session,
        revisions: Rc<dyn Fn() -> Revisions>,
        way_out: Option<&'static str>,
    ) -> Self {
        Self {
            workspace: Workspace::new(session),
            revisions,
            way_out,
            viewport: Viewport::new(),
            input_queue: InputQueue::default(),
            form: FormState::default(),
            side: SideState::default(),
            tab: Tab::Tiles,
            tool: Tool::Brush,
            brush: Brush::plain(EntryWord::Steel),
            symmetry: Symmetry::default(),
            selection: None,
            link_from: None,
            drag: None,
            finding: 0,
            is_in_viewport: false,
            retries: EverySecond::default(),
        }
    }

    /// Follows the file, the gesture and the autopilot.
    fn keep_up(&mut self, cx: &mut Context) {
        if self.retries.is_due(cx.seconds) {
            self.workspace.session.retry_saving();
        }
        if self.workspace.session.follow() {
            (self.viewport, self.drag) = (Viewport::new(), None);
            self.workspace.set_preview(None);
            self.take_tool(self.tool);
        }
        if let Some(sentence) = self.workspace.session.take_conflict() {
            self.drag = None;
            cx.toasts.warn("Both versions are kept", sentence);
        }
        self.preview();
        self.workspace.check();
        self.workspace.notice.take_if(|(_, left)| {
            *left -= cx.seconds.min(0.25);
            *left <= 0.0
        });
        self.finding = self.finding.min(self.workspace.findings.len().saturating_sub(1));
        match &mut self.workspace.trial {
            Some(trial) => {
                // A slow renderer gives it a larger slice, or it would spend its time drawing.
                let ends = clock::now() + f64::from(cx.seconds / 2.0).clamp(0.008, 0.05);
                trial.advance(|| clock::now() < ends);
            }
            None if self.tab == Tab::Trial => self.tab = Tab::Tiles,
            None => {}
        }
    }

    /// Draws all that lies round the map, and notes whether the pointer is clear of it.
    fn panels(&mut self, ui: &mut Ui, input: &mut FrameInput, layout: &Layout) -> Option<Request> {
        let (mut state, mut side) = (mem::take(&mut self.form), mem::take(&mut self.side));
        let (clip, level, hint) = (ui.area(), self.workspace.sketch(), String::new());
        let mut form = Form {
            ui,
            input,
            state: &mut state,
            level,
            clip,
            hint,
            is_covered: false,
            chosen: None,
        };
        form.let_go();
        form.work_popup();
        let requests = [
            self.strip(&mut form, layout.viewport),
            self.side_panel(&mut form, layout.side, &mut side),
            self.footer(&mut form, layout.footer),
            self.header(&mut form, layout.header),
            self.tabs(&mut form, layout.side),
            self.tools(&mut form, layout.viewport),
        ];
        form.settle_typing();
        form.draw_popup();
        let is_in_viewport = !form.is_covered && layout.viewport.contains(form.input.pointer);
        if is_in_viewport && self.workspace.is_pictured {
            form.hint = self.viewport_hint(form.input.pointer);
        }
        bars::draw_hint(&mut form, layout.footer);
        (self.form, self.side, self.is_in_viewport) = (state, side, is_in_viewport);
        requests.into_iter().flatten().next()
    }

    fn task(&self) -> Task {
        match (&self.drag, &self.form.typing) {
            (Some(_), _) => Task::Dragging,
            (None, Some(_)) => Task::Typing,
            (None, None) => Task::Pointing,
        }
    }

    fn pan_by_keys(&mut self, input: &Input, seconds: f32) {
        let arrows = [
            (Key::Left, Direction::Left),
            (Key::Right, Direction::Right),
            (Key::Up, Direction::Up),
            (Key::Down, Direction::Down),
        ];
        let held = arrows.into_iter().filter(|&(key, _)| input.is_down(Binding::Key(key)));
        let way = held.fold(Vec2::ZERO, |sum, (_, direction)| sum + direction.vector());
        if way != Vec2::ZERO && self.form.typing.is_none() {
            self.viewport.pan(-way * PAN_SPEED * seconds.min(0.1));
        }
    }
}

impl Screen for Editor {
    fn scene(&mut self, cx: &mut Context, renderer: &mut Renderer, _: &mut Memory) {
        cx.audio.set_tune(Tune::Menu);
        cx.audio.set_engine(0.0);
        self.keep_up(cx);
        let window = renderer.canvas().area();
        // The map holds still under a drag.
        if self.drag.is_none() || !self.viewport.is_fitted {
            self.viewport.settle(self.workspace.size(), Layout::of(window).room(), cx.seconds);
        }
        if let Some(tableau) = &mut self.workspace.tableau {
            tableau.draw(renderer, self.viewport.view_of(window), cx.seconds);
        }
    }

    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        let layout = Layout::of(ui.area());
        let mut input = self.input_queue.next(&cx.input, &ui.canvas, self.task(), cx.seconds);
        self.draw_overlay(
            ui,
            (self.is_in_viewport || self.drag.is_some()).then_some(input.pointer),
        );
        let clicked = self.panels(ui, &mut input, &layout);

        let cell = Some(self.viewport.cell_at(input.pointer));
        let cell = cell.filter(|&cell| self.is_in_viewport && self.whole_map().contains(cell));
        let is_here = |finding: &Finding| cell.is_some_and(|it| finding.cells.contains(&it));
        if !input.path.is_empty() {
            self.finding = self.workspace.findings.iter().position(is_here).unwrap_or(self.finding);
        }
        self.point(ui, &input, self.is_in_viewport, cx.input.is_down(Binding::Key(Key::Space)));
        self.pan_by_keys(&cx.input, cx.seconds);

        let by_pad = cx.input.menu().back && !cx.input.key_pressed(Key::Escape);
        let keyed = input.key.and_then(|keystroke| requests::of_key(keystroke, &cx.input, cell));
        let request = clicked.or(keyed).or(by_pad.then_some(Request::Cancel))?;
        self.perform(request, ui, &input, layout.room())
    }

    fn activity(&self) -> Activity {
        let is_trying = self.workspace.trial.as_ref().is_some_and(|trial| !trial.is_over());
        if is_trying || self.input_queue.has_backlog() || self.drag.is_some() {
            Activity::Watching
        } else {
            Activity::Lively
        }
    }

    fn suits_phones(&self) -> bool {
        false
    }

    fn is_typing(&self) -> bool {
        self.form.typing.is_some()
    }

    fn checkpoint(&mut self, _: &mut Context) {
        self.workspace.session.retry_saving();
    }
}
