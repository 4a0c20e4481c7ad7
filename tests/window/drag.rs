//! Drops a file on a window as a file manager does, by the XDND protocol.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

pub fn drop_file(target: u32, file: &Path) {
    let (display, screen) = x11rb::connect(None).unwrap();
    let atom =
        |name: &str| display.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, root) = (display.generate_id().unwrap(), display.setup().roots[screen].root);
    let class = WindowClass::INPUT_ONLY;
    display.create_window(0, source, root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    display.set_selection_owner(source, atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
    for (kind, data) in [
        ("XdndEnter", [source, 5 << 24, atom("UTF8_STRING"), 0, 0]),
        ("XdndDrop", [source, 0, x11rb::CURRENT_TIME, 0, 0]),
    ] {
        let message = ClientMessageEvent::new(32, target, atom(kind), data);
        display.send_event(false, target, EventMask::NO_EVENT, message).unwrap();
    }
    display.flush().unwrap();

    let began = Instant::now();
    let request = loop {
        match display.poll_for_event().unwrap() {
            Some(Event::SelectionRequest(request)) => break request,
            _ => sleep(Duration::from_millis(20)),
        }
        assert!(began.elapsed() < Duration::from_secs(120), "the window never asked for the file");
    };
    let (property, path) = (request.property, file.as_os_str().as_encoded_bytes());
    display.change_property8(PropMode::REPLACE, target, property, request.target, path).unwrap();
    let answer = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: request.time,
        requestor: target,
        selection: request.selection,
        target: request.target,
        property,
    };
    display.send_event(false, target, EventMask::NO_EVENT, answer).unwrap().check().unwrap();
}
