use super::Native;
use crate::platform::page;
use crate::profile::MouseButton;

pub(crate) struct Window;

impl Native for Window {
    fn open() -> Self {
        Self
    }

    fn next_side_button(&mut self) -> Option<(MouseButton, bool)> {
        let event = page::next_side_button();
        let button = match event.abs() {
            3 => MouseButton::Back,
            4 => MouseButton::Forward,
            _ => return None,
        };
        Some((button, event > 0))
    }
}
