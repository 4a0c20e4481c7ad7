//! The menus' controls. They are fixed, so that no rebinding can lock a player out.

use std::collections::BTreeMap;

use super::event::Source;
use super::held::Held;
use super::{Device, Input};
use crate::geom::{Vec2, vec2};
use crate::platform::gamepads::PadId;
use crate::profile::{Binding, Key, MouseButton, PadButton};

const REPEAT_DELAY: f64 = 0.4;
const REPEAT_INTERVAL: f64 = 0.09;
/// A stick steps at the first tilt and lets go at the second, so a trembling one steps once.
const STICK_STEP: f32 = 0.6;
const STICK_RELEASE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn vector(self) -> Vec2 {
        match self {
            Self::Up => vec2(0.0, -1.0),
            Self::Down => vec2(0.0, 1.0),
            Self::Left => vec2(-1.0, 0.0),
            Self::Right => vec2(1.0, 0.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuKey {
    Accept,
    Back,
    Alternate,
}

impl MenuKey {
    /// Prompts show the first that fits the device.
    pub(super) const fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Accept => &[
                Binding::Key(Key::Enter),
                Binding::Key(Key::NumEnter),
                Binding::Key(Key::Space),
                Binding::Pad(PadButton::South),
            ],
            Self::Back => &[Binding::Key(Key::Escape), Binding::Pad(PadButton::East)],
            Self::Alternate => &[
                Binding::Mouse(MouseButton::Right),
                Binding::Key(Key::Backspace),
                Binding::Key(Key::Delete),
                Binding::Pad(PadButton::West),
            ],
        }
    }
}

/// What any player did to the menu in this frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MenuInput {
    pub step: Option<Direction>,
    pub accept: bool,
    pub back: bool,
    pub alternate: bool,
    /// In the framebuffer's pixels, and off the screen until the pointer has been seen.
    pub pointer: Vec2,
    pub pointer_moved: bool,
    /// The left button went down, or a finger tapped.
    pub click: bool,
    /// The left button is down, or a finger is sliding sideways.
    pub dragging: bool,
    /// In notches, positive upward.
    pub wheel: f32,
    /// Whether the pointer is a finger, which cannot hover.
    pub is_by_touch: bool,
    /// How far a finger has pulled the page, in the same units as the pointer.
    pub swipe: Vec2,
    /// Where a finger that is sliding sideways came down.
    pub slide_from: Option<Vec2>,
}

impl MenuInput {
    /// Whether something was chosen, or the focus or the page was moved.
    pub fn is_in_use(self) -> bool {
        self.accept || self.click || self.step.is_some() || self.wheel != 0.0
    }
}

impl Input {
    pub fn menu(&self) -> MenuInput {
        let pressed = |binding: &Binding| self.frame.presses.contains(binding);
        let left_button = Binding::Mouse(MouseButton::Left);
        let is_by_touch = self.device(0) == Device::Touch && self.last_seat == 0;
        let pointer = if is_by_touch { Some(self.finger) } else { self.mouse.position() };
        let slide = self.gesture.as_ref().filter(|gesture| gesture.is_sideways());
        MenuInput {
            step: self.frame.step,
            accept: MenuKey::Accept.bindings().iter().any(pressed),
            back: MenuKey::Back.bindings().iter().any(pressed),
            alternate: MenuKey::Alternate.bindings().iter().any(pressed),
            pointer: pointer.unwrap_or(Vec2::splat(-1.0)),
            pointer_moved: self.frame.pointer_moved,
            click: pressed(&left_button) || self.frame.tap,
            dragging: slide.is_some()
                || self.held.fresh_buttons().any(|(_, binding)| binding == left_button),
            wheel: self.frame.wheel,
            is_by_touch,
            swipe: self.frame.swipe,
            slide_from: slide.map(|gesture| gesture.origin),
        }
    }
}

pub(super) fn direction(binding: Binding, held: &Held) -> Option<Direction> {
    let is_down = |key| held.contains(Source::KeysAndMouse, Binding::Key(key));
    Some(match binding {
        Binding::Key(Key::Tab) if is_down(Key::LeftShift) || is_down(Key::RightShift) => {
            Direction::Up
        }
        Binding::Key(Key::Up | Key::W) | Binding::Pad(PadButton::Up) => Direction::Up,
        Binding::Key(Key::Down | Key::S | Key::Tab) | Binding::Pad(PadButton::Down) => {
            Direction::Down
        }
        Binding::Key(Key::Left | Key::A) | Binding::Pad(PadButton::Left) => Direction::Left,
        Binding::Key(Key::Right | Key::D) | Binding::Pad(PadButton::Right) => Direction::Right,
        _ => return None,
    })
}

#[derive(Clone, Copy)]
enum Cause {
    Button(Source, Binding),
    Stick(PadId),
}

struct Repeat {
    direction: Direction,
    cause: Cause,
    due: f64,
}

/// Repeats the last step for as long as its button or stick is held.
#[derive(Default)]
pub(super) struct MenuRepeater {
    repeat: Option<Repeat>,
    leaning: BTreeMap<PadId, Direction>,
}

impl MenuRepeater {
    pub fn start(&mut self, direction: Direction, source: Source, binding: Binding, now: f64) {
        let cause = Cause::Button(source, binding);
        self.repeat = Some(Repeat { direction, cause, due: now + REPEAT_DELAY });
    }

    /// Follows a pad's left stick, and returns a step if it has just leant a new way.
    pub fn lean(&mut self, pad: PadId, stick: Vec2, now: f64) -> Option<Direction> {
        let reach = |direction: &Direction| stick.dot(direction.vector());
        if self.leaning.get(&pad).is_some_and(|direction| reach(direction) > STICK_RELEASE) {
            return None;
        }
        self.leaning.remove(&pad);
        let furthest = Direction::ALL.into_iter().max_by(|a, b| reach(a).total_cmp(&reach(b)));
        let direction = furthest.filter(|direction| reach(direction) > STICK_STEP)?;
        self.leaning.insert(pad, direction);
        self.repeat = Some(Repeat { direction, cause: Cause::Stick(pad), due: now + REPEAT_DELAY });
        Some(direction)
    }

    pub fn stop(&mut self) {
        self.repeat = None;
    }

    pub fn repeat(&mut self, now: f64, held: &Held) -> Option<Direction> {
        self.repeat.take_if(|repeat| match repeat.cause {
            Cause::Button(source, binding) => !held.contains(source, binding),
            Cause::Stick(pad) => !self.leaning.contains_key(&pad),
        });
        let repeat = self.repeat.as_mut().filter(|repeat| now >= repeat.due)?;
        repeat.due = now + REPEAT_INTERVAL;
        Some(repeat.direction)
    }
}
