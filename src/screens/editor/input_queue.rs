//! The author's mouse and keys, one click to a frame.
//!
//! A slow frame may bring several clicks. Each must meet the screen as the one before has left it,
//! and at the place where it was made, so they wait in a queue.

use std::collections::VecDeque;

use crate::geom::Vec2;
use crate::input::{EditEvent, Input, Keystroke};
use crate::profile::{Binding, Key, MouseButton};
use crate::render::Canvas;

const REPEAT_DELAY: f32 = 0.45;
const REPEAT_INTERVAL: f32 = 0.07;

#[derive(Default)]
pub(super) struct InputQueue {
    queue: VecDeque<EditEvent>,
    /// In pixels.
    pointer: Option<Vec2>,
    held: Option<MouseButton>,
    /// The seconds until a button that is held counts again.
    repeat: f32,
    presses: u64,
}

/// What the author is in the middle of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Pointing,
    Dragging,
    Typing,
}

/// What the author does in one frame. A widget takes out what it has used.
#[derive(Default)]
pub(super) struct FrameInput {
    pub pointer: Vec2,
    /// Where the pointer has been on its way there.
    pub path: Vec<Vec2>,
    pub pressed: Option<MouseButton>,
    /// Whether a button went down, even if a widget has taken that.
    pub has_press: bool,
    pub held: Option<MouseButton>,
    /// The left button has been down for long enough to count again.
    pub repeats: bool,
    /// Counts the presses, so that all that one of them does can be undone together.
    pub press: u64,
    pub key: Option<Keystroke>,
    /// In place of `key`, while a text is being typed.
    pub typed: Vec<EditEvent>,
    pub wheel: f32,
    pub is_shifted: bool,
}

impl InputQueue {
    pub fn has_backlog(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn next(&mut self, input: &Input, canvas: &Canvas, task: Task, seconds: f32) -> FrameInput {
        self.queue.extend(input.edit_events());
        let mut frame = FrameInput::default();
        if self.queue.is_empty() {
            // Another screen or window may have had the last move, or the release.
            self.pointer = Some(input.menu().pointer);
            self.held.take_if(|&mut button| !input.is_down(Binding::Mouse(button)));
            self.repeat -= seconds;
        }
        while let Some(event) = self.queue.pop_front() {
            match event {
                EditEvent::Moved(pixels) => {
                    self.pointer = Some(pixels);
                    frame.path.push(canvas.from_pixels(pixels));
                }
                // Undo is the editor's, even in a field.
                EditEvent::Key(keystroke)
                    if keystroke.is_command && input.letter_of(keystroke.key) != Some('a') =>
                {
                    frame.key = Some(keystroke);
                    break;
                }
                EditEvent::Letter(_) | EditEvent::Key(_) if task == Task::Typing => {
                    frame.typed.push(event)
                }
                EditEvent::Key(keystroke) => {
                    frame.key = Some(keystroke);
                    break;
                }
                EditEvent::Pressed(MouseButton::Back | MouseButton::Forward) => {}
                EditEvent::Pressed(button) if self.held.is_none() => {
                    (self.held, frame.pressed) = (Some(button), Some(button));
                    (self.repeat, self.presses) = (REPEAT_DELAY, self.presses + 1);
                    break;
                }
                EditEvent::Released(button) if self.held == Some(button) => {
                    self.held = None;
                    if task == Task::Dragging {
                        break;
                    }
                }
                _ => {}
            }
        }
        if self.held == Some(MouseButton::Left) && self.repeat <= 0.0 {
            (frame.repeats, self.repeat) = (true, REPEAT_INTERVAL);
        }
        FrameInput {
            pointer: canvas.from_pixels(self.pointer.unwrap_or(input.menu().pointer)),
            has_press: frame.pressed.is_some(),
            held: self.held,
            press: self.presses,
            wheel: input.menu().wheel,
            is_shifted: [Key::LeftShift, Key::RightShift]
                .into_iter()
                .any(|it| input.is_down(Binding::Key(it))),
            ..frame
        }
    }
}

impl FrameInput {
    pub fn take_click(&mut self) -> bool {
        self.pressed.take_if(|button| *button == MouseButton::Left).is_some()
    }
}
