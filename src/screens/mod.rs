//! Every screen of the game, on a stack. Only the top one runs.
//!
//! A screen lays itself out, reads its input and draws in one pass a frame, through [`Ui`]. No
//! screen imports another: it names a [`Route`], and the stack builds the screen for it.

mod bindings;
mod broken;
mod coach;
mod context;
mod custom;
mod demo;
mod double_click;
mod draft;
mod dropped;
mod editor;
mod ending;
mod endless;
mod faults;
mod help;
mod keypad;
mod levels;
mod pacing;
mod pack_art;
mod perks;
mod play;
#[cfg(target_arch = "wasm32")]
mod playground;
mod portals;
mod route;
mod settings;
mod shop;
mod stack;
mod tank_preview;
mod title;
mod toasts;
mod transfer;
mod turf;
mod ui;
mod words;

pub(crate) use context::{Context, PlayOptions};
pub(crate) use draft::Draft;
pub(crate) use stack::Stack;
#[cfg(target_arch = "wasm32")]
pub(crate) use {
    draft::Revisions,
    playground::{PageView, Playground},
};

use crate::render::Renderer;
use route::{Route, Transition};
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

    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition>;

    /// The widget that has the focus at first, counted in the order in which they are drawn.
    fn first_focus(&self, _cx: &Context) -> usize {
        0
    }

    fn activity(&self) -> Activity {
        Activity::Still
    }

    /// Whether it has layouts for a phone. If not, it is drawn smaller.
    fn suits_phones(&self) -> bool {
        true
    }

    /// Whether a field of text has the keyboard.
    fn is_typing(&self) -> bool {
        false
    }

    /// Another screen is about to cover this one, at no request of its own.
    fn suspend(&mut self) {}

    /// Records what would be lost if the player left now. Play may go on, and call it again.
    fn checkpoint(&mut self, _cx: &mut Context) {}
}
