//! Finds miniquad's window, whose id it keeps to itself.

use x11rb::connection::Connection;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, Window};
use x11rb::rust_connection::RustConnection;

/// A window manager wraps a window in a frame or two.
const DEEPEST: usize = 4;

/// The window that has a class, and belongs to the same process as this connection.
pub(super) fn own_window(server: &RustConnection, root: Window) -> Option<Window> {
    // As the server sees it, which in a container is not as this process does.
    let own = process_of(server, server.setup().resource_id_base)?;
    let mut windows = vec![root];
    for _ in 0..DEEPEST {
        // All the questions first, so that they wait for the server only once.
        let trees = Vec::from_iter(windows.iter().flat_map(|&it| server.query_tree(it)));
        windows = trees.into_iter().flat_map(|it| it.reply()).flat_map(|it| it.children).collect();
        let classes = Vec::from_iter(windows.iter().map(|&window| {
            let class = server.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 8);
            (window, class)
        }));
        let found = classes.into_iter().find_map(|(window, class)| {
            let is_a_game = class.ok()?.reply().ok()?.value.starts_with(b"splatank\0");
            (is_a_game && process_of(server, window)? == own).then_some(window)
        });
        if found.is_some() {
            return found;
        }
    }
    None
}

fn process_of(server: &RustConnection, resource: u32) -> Option<u32> {
    let question = ClientIdSpec { client: resource, mask: ClientIdMask::LOCAL_CLIENT_PID };
    let answer = server.res_query_client_ids(&[question]).ok()?.reply().ok()?;
    answer.ids.first()?.value.first().copied()
}
