//! Immediate-mode widgets that answer to the mouse, the keyboard, a gamepad and a finger alike.
//!
//! A widget is known by its place in the order of drawing. One has the focus: the pointer takes
//! it there by hovering, and keys and sticks move it by where the widgets lie on the screen.

mod decor;
mod focus;
mod layout;
mod motion;
mod page;
mod paint;
mod scroll;
mod widgets;

use std::collections::HashMap;
use std::mem;

pub(super) use decor::{MEDALS, title_style};
pub(super) use layout::{CardLayout, column, row};
pub(super) use motion::smooth;
pub(super) use page::Page;
pub(super) use widgets::STACKED;

use crate::audio::Sound;
use crate::geom::{Rect, Vec2, ease};
use crate::input::{Direction, Input, MenuInput, MenuKey};
use crate::render::{Canvas, Colour};
use scroll::Scroll;

pub(super) const WALL: Colour = Colour::hex(0x4a28a6);
pub(super) const NIGHT: Colour = Colour::hex(0x170f3a);
pub(super) const CARD: Colour = Colour::hex(0x2a1868);
pub(super) const RAISED: Colour = Colour::hex(0x6a47cf);
/// Text that matters less.
pub(super) const SOFT: Colour = Colour::hex(0xcdc0f7);
/// The ground on which a tank's dark outline can be seen.
pub(super) const SAND: Colour = Colour::hex(0xe9dfc6);
pub(super) const LILAC: Colour = Colour::hex(0xb79bff);

/// A finger that lands this near a widget has hit it.
const FINGER_SLOP: f32 = 6.0;

/// What a menu remembers from one frame to the next.
#[derive(Default)]
pub(super) struct Memory {
    focus: usize,
    /// How lit each widget is, from 0 to 1.
    glows: Vec<f32>,
    /// A number for each widget that has one, on its way to a new value.
    values: HashMap<usize, f32>,
    /// The widget on which the left button went down, for as long as it stays down.
    grabbed: Option<usize>,
    scroll: Scroll,
    age: f32,
}

impl Memory {
    pub fn focused_on(focus: usize) -> Self {
        Self { focus, ..Self::default() }
    }

    pub fn age(&self) -> f32 {
        self.age
    }

    /// Plays the menu's entrance again, with its focus and scrolling as they were.
    pub fn reappear(&mut self) {
        self.age = 0.0;
    }
}

/// What the player is doing to one widget.
#[derive(Clone, Copy)]
pub(super) struct Response {
    pub focused: bool,
    /// Follows `focused` smoothly, from 0 to 1.
    pub glow: f32,
    pub pressed: bool,
    /// As `pressed`, but a first tap only takes the focus, since a finger cannot hover to look.
    pub chosen: bool,
    clicked: bool,
    dragged: bool,
}

/// What the pointer is doing to a thing that takes no focus.
#[derive(Clone, Copy, Default)]
pub(super) struct PointerResponse {
    pub hovered: bool,
    pub clicked: bool,
}

pub(super) struct Ui<'a> {
    pub canvas: Canvas<'a>,
    memory: &'a mut Memory,
    /// With the pointer in interface units. A widget takes out what it has used.
    input: MenuInput,
    /// The names of the keys for going back and for a widget's second action.
    key_names: [String; 2],
    seconds: f32,
    /// The part of the window in which widgets can be seen and hit.
    viewport: Rect,
    targets: Vec<Rect>,
    sound: Option<Sound>,
    restarts_on: Option<usize>,
}

impl<'a> Ui<'a> {
    pub fn new(canvas: Canvas<'a>, memory: &'a mut Memory, input: &Input, seconds: f32) -> Self {
        let menu = input.menu();
        Self {
            input: MenuInput {
                pointer: canvas.from_pixels(menu.pointer),
                swipe: canvas.from_pixels(menu.swipe),
                slide_from: menu.slide_from.map(|it| canvas.from_pixels(it)),
                ..menu
            },
            key_names: [MenuKey::Back, MenuKey::Alternate].map(|key| input.menu_prompt(key)),
            viewport: canvas.area(),
            canvas,
            memory,
            seconds,
            targets: Vec::new(),
            sound: None,
            restarts_on: None,
        }
    }

    /// Moves the focus, now that every widget's place is known. Returns the frame's sound.
    pub fn finish(mut self) -> Option<Sound> {
        let memory = &mut *self.memory;
        memory.focus = memory.focus.min(self.targets.len().saturating_sub(1));
        let wraps = !memory.scroll.is_needed();
        let step = self.input.step;
        let next = step.and_then(|step| focus::neighbour(&self.targets, memory.focus, step, wraps));
        if let Some(next) = next {
            memory.focus = next;
            self.sound.get_or_insert(Sound::UiMove);
        }
        let is_new = memory.age == 0.0;
        if let Some(&target) = self.targets.get(memory.focus).filter(|_| is_new || step.is_some()) {
            memory.scroll.reveal(target, self.viewport);
        }
        memory.scroll.advance(if is_new { f32::INFINITY } else { self.seconds });
        memory.grabbed = memory.grabbed.filter(|_| self.input.dragging);
        memory.age += self.seconds.clamp(1e-4, 0.25);
        if let Some(focus) = self.restarts_on {
            *memory = Memory::focused_on(focus);
        }
        self.sound
    }

    /// Makes a rectangle a widget.
    pub fn interact(&mut self, rect: Rect) -> Response {
        let index = self.targets.len();
        self.targets.push(rect);
        let hovered = self.viewport.contains(self.input.pointer) && self.hovers(rect);
        let clicked = hovered && mem::take(&mut self.input.click);
        let attracts = hovered && self.input.pointer_moved && self.memory.grabbed.is_none();
        let takes_focus =
            (clicked || attracts) && mem::replace(&mut self.memory.focus, index) != index;
        if takes_focus {
            self.sound.get_or_insert(Sound::UiMove);
        }
        if clicked {
            self.memory.grabbed = Some(index);
        }

        let focused = self.memory.focus == index;
        if self.memory.glows.len() <= index {
            self.memory.glows.push(f32::from(focused));
        }
        let glow = &mut self.memory.glows[index];
        *glow = ease(*glow, f32::from(focused), 22.0, self.seconds);
        let pressed = clicked || (focused && mem::take(&mut self.input.accept));
        Response {
            focused,
            glow: *glow,
            pressed,
            chosen: pressed && !(takes_focus && self.input.is_by_touch),
            clicked,
            dragged: self.memory.grabbed == Some(index),
        }
    }

    /// Follows a value of the widget that was drawn last, smoothly.
    fn eased(&mut self, goal: f32) -> f32 {
        let value = self.memory.values.entry(self.targets.len()).or_insert(goal);
        *value = ease(*value, goal, 22.0, self.seconds);
        *value
    }

    pub fn focus(&self) -> usize {
        self.memory.focus
    }

    /// For a screen that moves the focus in its own way.
    pub fn take_step(&mut self) -> Option<Direction> {
        self.input.step.take()
    }

    /// For a screen that scrolls in its own way. In notches, positive upward.
    pub fn wheel(&self) -> f32 {
        self.input.wheel
    }

    /// For a screen that scrolls in its own way.
    pub fn swipe(&self) -> Vec2 {
        self.input.swipe
    }

    pub fn is_by_touch(&self) -> bool {
        self.input.is_by_touch
    }

    pub fn is_narrow(&self) -> bool {
        self.canvas.is_narrow()
    }

    /// As `interact`, for a thing that takes no focus.
    pub fn point(&mut self, rect: Rect) -> PointerResponse {
        let hovered = self.hovers(rect);
        let clicked = hovered && mem::take(&mut self.input.click);
        PointerResponse { hovered: hovered && !self.is_by_touch(), clicked }
    }

    pub fn set_focus(&mut self, index: usize) {
        self.memory.focus = index;
    }

    /// For a screen that turns into another menu: the next frame starts afresh.
    pub fn start_over(&mut self, focus: usize) {
        self.restarts_on = Some(focus);
    }

    /// The rest of this frame's widgets are drawn, but hear nothing.
    pub fn ignore_input(&mut self) {
        let MenuInput { pointer, is_by_touch, .. } = self.input;
        self.input = MenuInput { pointer, is_by_touch, ..MenuInput::default() };
    }

    /// For this long after the menu appears, so that a press that was meant for the screen before
    /// chooses nothing here.
    pub fn ignore_input_for(&mut self, seconds: f32) {
        if self.age() < seconds {
            self.ignore_input();
        }
    }

    pub fn back_pressed(&mut self) -> bool {
        let pressed = mem::take(&mut self.input.back);
        self.play_if(pressed, Sound::UiBack)
    }

    pub fn play(&mut self, sound: Sound) {
        self.sound = Some(sound);
    }

    /// Passes the condition on.
    pub fn play_if(&mut self, condition: bool, sound: Sound) -> bool {
        if condition {
            self.play(sound);
        }
        condition
    }

    pub fn area(&self) -> Rect {
        self.canvas.area()
    }

    pub fn pointer(&self) -> Vec2 {
        self.input.pointer
    }

    fn hovers(&self, rect: Rect) -> bool {
        rect.grown(if self.is_by_touch() { FINGER_SLOP } else { 0.0 }).contains(self.input.pointer)
    }

    /// Whether it is worth drawing.
    pub fn shows(&self, rect: Rect) -> bool {
        self.area().overlaps(rect)
    }

    /// The seconds since this menu appeared.
    pub fn age(&self) -> f32 {
        self.memory.age
    }
}
