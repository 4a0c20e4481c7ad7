//! Names buttons as the player sees them, for the device that they last used.

use strum::IntoEnumIterator;

use super::controls::{AIM, DRIVE};
use super::event::Source;
use super::{Input, MenuKey, sharing};
use crate::platform::keyboard::Layout;
use crate::profile::{Action, Binding, Key, MouseButton, PadButton, Slot, Wheel};

const UNBOUND: &str = "(unbound)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    /// The mouse, with the keyboard to drive.
    Mouse,
    /// The keyboard alone.
    Keyboard,
    Pad,
    Touch,
}

impl Input {
    pub fn device(&self, seat: usize) -> Device {
        match self.seats.source(seat) {
            Some(Source::KeysAndMouse) if self.mouse.in_hand => Device::Mouse,
            Some(Source::KeysAndMouse | Source::RightKeys) => Device::Keyboard,
            Some(Source::Touch) => Device::Touch,
            None if self.seats.seat_of(Source::KeysAndMouse) == seat => Device::Mouse,
            Some(Source::Pad(_)) | None => Device::Pad,
        }
    }

    pub fn prompt(&self, seat: usize, action: Action) -> String {
        if self.device(seat) == Device::Touch {
            return touch_label(action).to_owned();
        }
        let is_by_mouse =
            self.device(seat) == Device::Mouse && matches!(action, Action::Fire | Action::Paint);
        if let Some(key) = self.shared_key(seat, action).filter(|_| !is_by_mouse) {
            return self.label(Binding::Key(key));
        }
        let bound = Slot::iter().filter_map(|slot| self.bindings.get(action, slot));
        self.best_label(self.device(seat), bound)
    }

    pub fn drive_prompt(&self, seat: usize) -> String {
        match self.device(seat) {
            Device::Pad => stick_label(self.bindings.swap_sticks),
            Device::Touch => "Left thumb".to_owned(),
            Device::Mouse | Device::Keyboard => self.cluster_label(seat, DRIVE),
        }
    }

    pub fn aim_prompt(&self, seat: usize) -> String {
        match self.device(seat) {
            Device::Pad => stick_label(!self.bindings.swap_sticks),
            Device::Touch => "Right thumb".to_owned(),
            Device::Mouse => "Mouse".to_owned(),
            Device::Keyboard if self.seats.is_sharing() => "Automatic".to_owned(),
            Device::Keyboard => self.cluster_label(seat, AIM),
        }
    }

    /// For whichever player last did something. Empty on a touch screen, which has no keys.
    pub fn menu_prompt(&self, key: MenuKey) -> String {
        let device = self.device(self.last_seat.min(self.players() - 1));
        match device {
            Device::Touch => String::new(),
            _ => self.best_label(device, key.bindings().iter().copied()),
        }
    }

    /// The first player's button for skipping a line or a cutscene, if it has no other job.
    pub fn skip_key(&self) -> Option<String> {
        let is_on_pad = self.device(0) == Device::Pad;
        let fits = |binding: &Binding| matches!(binding, Binding::Pad(_)) == is_on_pad;
        let button = self.skip_buttons().find(fits).filter(|_| self.device(0) != Device::Touch)?;
        Some(self.label(button))
    }

    /// The key that would bring a player in on the keyboard's right half, if it would now.
    pub fn share_key(&self) -> Option<String> {
        let key = Binding::Key(sharing::JOIN);
        (self.seats.can_share() && self.bindings.is_free(key)).then(|| self.label(key))
    }

    /// The button that would bring in a player with a device of their own, if one could join now.
    pub fn join_key(&self) -> Option<String> {
        Some(self.label(self.seats.join_button()?))
    }

    /// A line that tells how one more player can join, if one can.
    pub fn invitation(&self) -> Option<String> {
        let own = self.join_key().map(|key| format!("press {key} to join"));
        let shared = self.share_key().map(|key| format!("press {key} to share the keyboard"));
        let ways = Vec::from_iter(own.into_iter().chain(shared));
        (!ways.is_empty()).then(|| format!("Player {}: {}", self.players() + 1, ways.join(", or ")))
    }

    pub fn label(&self, binding: Binding) -> String {
        match binding {
            Binding::Key(key) => key_label(key, &self.layout),
            Binding::Mouse(MouseButton::Left) => "Left click".to_owned(),
            Binding::Mouse(MouseButton::Right) => "Right click".to_owned(),
            Binding::Mouse(MouseButton::Middle) => "Middle click".to_owned(),
            Binding::Mouse(MouseButton::Back) => "Mouse 4".to_owned(),
            Binding::Mouse(MouseButton::Forward) => "Mouse 5".to_owned(),
            Binding::Wheel(Wheel::Up) => "Wheel up".to_owned(),
            Binding::Wheel(Wheel::Down) => "Wheel down".to_owned(),
            Binding::Pad(button) => pad_label(button).to_owned(),
        }
    }

    fn best_label(&self, device: Device, bindings: impl Iterator<Item = Binding>) -> String {
        bindings
            .filter(|binding| (device == Device::Pad) == matches!(binding, Binding::Pad(_)))
            .min_by_key(|binding| device == Device::Keyboard && !matches!(binding, Binding::Key(_)))
            .map_or(UNBOUND.to_owned(), |binding| self.label(binding))
    }

    fn cluster_label(&self, seat: usize, actions: [Action; 4]) -> String {
        let labels = actions.map(|action| self.prompt(seat, action));
        let arrows = [Key::Up, Key::Left, Key::Down, Key::Right];
        if labels == arrows.map(|key| self.label(Binding::Key(key))) {
            return "Arrows".to_owned();
        }
        let letters = labels.iter().all(|label| label.chars().count() == 1);
        labels.join(if letters { "" } else { " / " })
    }
}

const fn touch_label(action: Action) -> &'static str {
    match action {
        Action::Fire => "Right thumb",
        Action::Paint => "Paint button",
        Action::Surf => "Surf button",
        Action::Special => "Special button",
        Action::Mine => "Mine button",
        Action::Pause | Action::Restart => "Pause button",
        _ => "Swap button",
    }
}

fn stick_label(right: bool) -> String {
    if right { "Right stick" } else { "Left stick" }.to_owned()
}

fn key_label(key: Key, layout: &Layout) -> String {
    // AZERTY's digits need Shift, but they are what players call those keys.
    let is_digit = (Key::Digit0..=Key::Digit9).contains(&key);
    match layout.character(key).filter(|_| !is_digit) {
        // The capital of ß is two letters, which no key shows.
        Some(character) if character.to_uppercase().len() > 1 => character.to_string(),
        Some(character) => character.to_uppercase().to_string(),
        None if key == Key::Escape => "Esc".to_owned(),
        None => key.name().split('-').map(capitalised).collect::<Vec<_>>().join(" "),
    }
}

pub(crate) fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// As an Xbox pad has them.
const fn pad_label(button: PadButton) -> &'static str {
    match button {
        PadButton::South => "A",
        PadButton::East => "B",
        PadButton::West => "X",
        PadButton::North => "Y",
        PadButton::LeftBumper => "LB",
        PadButton::RightBumper => "RB",
        PadButton::LeftTrigger => "LT",
        PadButton::RightTrigger => "RT",
        PadButton::LeftStick => "LS",
        PadButton::RightStick => "RS",
        PadButton::Select => "Select",
        PadButton::Start => "Start",
        PadButton::Up => "D-pad up",
        PadButton::Down => "D-pad down",
        PadButton::Left => "D-pad left",
        PadButton::Right => "D-pad right",
    }
}
