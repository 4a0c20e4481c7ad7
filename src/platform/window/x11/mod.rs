//! Works on miniquad's window over a connection of its own.

mod fence;
mod search;

use std::collections::VecDeque;

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    self, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, EventMask,
};
use x11rb::rust_connection::RustConnection;

use super::{FocusCause, Native, Needs};
use crate::profile::MouseButton;
use fence::Fence;

#[derive(Default)]
pub(crate) struct Window {
    /// Without it the window does only what miniquad does.
    link: Option<Link>,
    fence: Fence,
    side_buttons: VecDeque<(MouseButton, bool)>,
    had_input: bool,
}

impl Native for Window {
    fn open() -> Self {
        Self { link: Link::open(), ..Self::default() }
    }

    fn set_fullscreen(&mut self, is_full: bool) {
        if self.link.as_ref().is_none_or(|link| link.ask_for_fullscreen(is_full).is_err()) {
            macroquad::window::set_fullscreen(is_full);
        }
    }

    fn apply_needs(&mut self, needs: Needs) {
        if let Some(link) = &self.link {
            self.fence.set(link, needs.confines_pointer);
        }
    }

    fn focus_cause(&mut self) -> FocusCause {
        let is_ours = self.link.as_ref().is_some_and(Link::has_focus);
        if is_ours { FocusCause::KeyboardBorrowed } else { FocusCause::FocusLost }
    }

    fn next_side_button(&mut self) -> Option<(MouseButton, bool)> {
        self.listen();
        self.side_buttons.pop_front()
    }

    fn had_input(&mut self) -> bool {
        self.listen();
        std::mem::take(&mut self.had_input)
    }
}

impl Window {
    fn listen(&mut self) {
        let Some(link) = &self.link else { return };
        while let Ok(Some(event)) = link.server.poll_for_event() {
            let (number, is_down) = match event {
                Event::ConfigureNotify(_) => {
                    self.fence.outdate();
                    continue;
                }
                // These come wherever the pointer is.
                Event::XinputRawButtonPress(_) if !link.has_focus() => continue,
                Event::XinputRawButtonPress(event) => (event.detail, true),
                Event::XinputRawButtonRelease(event) => (event.detail, false),
                _ => (0, false),
            };
            self.had_input = true;
            self.side_buttons.extend(match number {
                8 => Some((MouseButton::Back, is_down)),
                9 => Some((MouseButton::Forward, is_down)),
                _ => None,
            });
        }
    }
}

struct Link {
    server: RustConnection,
    root: xproto::Window,
    window: xproto::Window,
}

impl Link {
    fn open() -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let root = server.setup().roots.get(screen)?.root;
        let window = search::own_window(&server, root)?;
        let events = EventMask::STRUCTURE_NOTIFY
            | EventMask::FOCUS_CHANGE
            | EventMask::KEY_PRESS
            | EventMask::POINTER_MOTION;
        let wishes = ChangeWindowAttributesAux::new().event_mask(events);
        server.change_window_attributes(window, &wishes).ok()?.check().ok()?;
        let link = Self { server, root, window };
        // A server that is too old for it has no side buttons.
        link.hear_buttons().ok();
        Some(link)
    }

    /// Only one connection may hear a window's buttons, but any may hear the devices' own.
    fn hear_buttons(&self) -> Result<(), ReplyError> {
        self.server.xinput_xi_query_version(2, 2)?.reply()?;
        let mask = vec![XIEventMask::RAW_BUTTON_PRESS | XIEventMask::RAW_BUTTON_RELEASE];
        let wish = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask };
        self.server.xinput_xi_select_events(self.root, &[wish])?.check()
    }

    fn has_focus(&self) -> bool {
        let reply = self.server.get_input_focus().ok().and_then(|cookie| cookie.reply().ok());
        reply.is_some_and(|reply| reply.focus == self.window)
    }

    /// miniquad hides the window and shows it again, which loses the focus and the old size.
    fn ask_for_fullscreen(&self, is_full: bool) -> Result<(), ReplyError> {
        const FROM_A_PROGRAM: u32 = 1;
        let atom = |name: &str| -> Result<_, ReplyError> {
            Ok(self.server.intern_atom(false, name.as_bytes())?.reply()?.atom)
        };
        let change = [is_full.into(), atom("_NET_WM_STATE_FULLSCREEN")?, 0, FROM_A_PROGRAM, 0];
        let message = ClientMessageEvent::new(32, self.window, atom("_NET_WM_STATE")?, change);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.server.send_event(false, self.root, to_manager, message)?.check()
    }
}
