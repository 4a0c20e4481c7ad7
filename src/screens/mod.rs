//! Every screen of the game, on a stack. Only the top one runs.
//!
//! A screen lays itself out, reads its input and draws in one pass a frame, through [`Ui`]. The
//! rules that lead from one screen to the next are in `flow`, which knows no window.

mod bindings;
mod context;
mod custom;
mod demo;
mod ending;
mod endless;
mod faults;
mod flow;
mod help;
mod levels;
mod play;
mod settings;
mod shop;
mod title;
mod toasts;
mod ui;
mod words;

pub(crate) use context::Context;
pub(crate) use play::Draft;

use crate::render::Renderer;
use ui::{Memory, Ui};

/// A page in a browser has nothing to quit to.
const CAN_QUIT: bool = !cfg!(target_arch = "wasm32");

/// What a screen is doing, which decides how many frames it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    /// A battle, in which the crosshair stands in for the pointer.
    Aiming,
    /// A battle that the autopilot plays.
    Watching,
    /// A menu over something that moves.
    Lively,
    Still,
}

trait Screen {
    /// Advances and draws whatever lies behind the widgets.
    fn scene(&mut self, _cx: &mut Context, _renderer: &mut Renderer, _memory: &mut Memory) {}

    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Go>;

    /// The widget that has the focus at first, counted in the order in which they are drawn.
    fn first_focus(&self, _cx: &Context) -> usize {
        0
    }

    fn activity(&self) -> Activity {
        Activity::Still
    }

    /// The player is leaving it for good, by [`Go::Back`] or by closing the window.
    fn abandon(&mut self, _cx: &mut Context) {}
}

/// A change of screen.
enum Go {
    Into(Box<dyn Screen>),
    /// To a screen that takes this one's place.
    On(Box<dyn Screen>),
    Back,
}

impl Go {
    fn into(screen: impl Screen + 'static) -> Self {
        Self::Into(Box::new(screen))
    }

    fn on(screen: impl Screen + 'static) -> Self {
        Self::On(Box::new(screen))
    }
}

pub(crate) struct Stack {
    screens: Vec<(Box<dyn Screen>, Memory)>,
}

impl Stack {
    pub fn title() -> Self {
        Self::of(Box::new(title::Title::new()))
    }

    pub fn draft(draft: Draft, cx: &mut Context) -> Self {
        Self::of(Box::new(play::Play::draft(draft, None, cx)))
    }

    fn of(screen: Box<dyn Screen>) -> Self {
        Self { screens: vec![(screen, Memory::default())] }
    }

    /// `None` once the last screen has been left.
    pub fn activity(&self) -> Option<Activity> {
        self.screens.last().map(|(screen, _)| screen.activity())
    }

    /// How long the present menu has been up.
    pub fn seconds_shown(&self) -> f32 {
        self.screens.last().map_or(0.0, |(_, memory)| memory.age())
    }

    pub fn frame(&mut self, cx: &mut Context, renderer: &mut Renderer) {
        let Some((screen, memory)) = self.screens.last_mut() else { return };
        screen.scene(cx, renderer, memory);
        let mut ui = Ui::new(renderer.canvas(), memory, &cx.input, cx.seconds);
        let go = screen.widgets(cx, &mut ui);
        cx.toasts.draw(&mut ui, cx.seconds);
        let sound = ui.finish();
        if let Some(go) = go {
            self.change(go, cx);
        }
        // After the change, which cuts off every sound.
        if let Some(sound) = sound {
            cx.audio.play(sound, 0.0, 1.0);
        }
    }

    /// Saves whatever the open screens hold.
    pub fn close(mut self, cx: &mut Context) {
        while !self.screens.is_empty() {
            self.change(Go::Back, cx);
        }
        cx.flush();
    }

    fn change(&mut self, go: Go, cx: &mut Context) {
        match go {
            Go::Into(screen) => self.push(screen, cx),
            Go::On(screen) => {
                self.screens.pop();
                self.push(screen, cx);
            }
            Go::Back => {
                if let Some((mut screen, _)) = self.screens.pop() {
                    screen.abandon(cx);
                }
                if let Some((_, memory)) = self.screens.last_mut() {
                    memory.reappear();
                }
            }
        }
        cx.flush();
        cx.toasts.drop_introductions();
        cx.audio.stop_effects();
        cx.input.forget_presses();
        cx.input.set_joinable(false);
    }

    fn push(&mut self, screen: Box<dyn Screen>, cx: &Context) {
        let memory = Memory::focused_on(screen.first_focus(cx));
        self.screens.push((screen, memory));
    }
}
