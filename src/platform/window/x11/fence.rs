//! Keeps the pointer in the window with four barriers. A grab would take Alt+Tab from some window
//! managers.

use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::protocol::xfixes::{Barrier, BarrierDirections, ConnectionExt as _};
use x11rb::protocol::xproto::ConnectionExt as _;

use super::Link;

#[derive(Default)]
pub(super) struct Fence {
    barriers: Vec<Barrier>,
    /// `None` after the window has moved.
    is_up: Option<bool>,
}

impl Fence {
    pub fn outdate(&mut self) {
        self.is_up = None;
    }

    pub fn set(&mut self, link: &Link, is_up: bool) {
        if self.is_up.replace(is_up) != Some(is_up) {
            // A server without barriers leaves the pointer free.
            self.rebuild(link, is_up).ok();
        }
    }

    fn rebuild(&mut self, link: &Link, is_up: bool) -> Result<(), ReplyOrIdError> {
        let Link { server, root, window } = link;
        for barrier in self.barriers.drain(..) {
            server.xfixes_delete_pointer_barrier(barrier)?.check()?;
        }
        if !is_up {
            return Ok(());
        }
        server.xfixes_query_version(5, 0)?.reply()?;
        let size = server.get_geometry(*window)?.reply()?;
        let corner = server.translate_coordinates(*window, *root, 0, 0)?.reply()?;
        let span = |from: i16, length: u16| {
            [from, from.saturating_add_unsigned(length)].map(|edge| edge.max(0).cast_unsigned())
        };
        let ([left, right], [top, bottom]) =
            (span(corner.dst_x, size.width), span(corner.dst_y, size.height));
        // Each crosses the whole screen, so that no corner leaks, and lets the pointer in.
        let far = i16::MAX.cast_unsigned();
        for ([x1, y1, x2, y2], inward) in [
            ([left, 0, left, far], BarrierDirections::POSITIVE_X),
            ([right, 0, right, far], BarrierDirections::NEGATIVE_X),
            ([0, top, far, top], BarrierDirections::POSITIVE_Y),
            ([0, bottom, far, bottom], BarrierDirections::NEGATIVE_Y),
        ] {
            let id = server.generate_id()?;
            server
                .xfixes_create_pointer_barrier(id, *root, x1, y1, x2, y2, inward, &[])?
                .check()?;
            self.barriers.push(id);
        }
        Ok(())
    }
}
