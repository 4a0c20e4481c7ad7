//! The frame loop.

mod pace;

use std::path::PathBuf;

use macroquad::input::{is_quit_requested, prevent_quit, show_mouse};

use crate::editor::Session;
use crate::input::Devices;
use crate::platform::window::{Native, Needs};
use crate::platform::{clock, dropped};
use crate::profile::Key;
use crate::render::Renderer;
use crate::screens::{Activity, Context, Stack};
pub(crate) use crate::screens::{Draft, PlayOptions};
#[cfg(target_arch = "wasm32")]
pub(crate) use crate::screens::{PageView, Playground, Revisions};

/// What the window opens on.
pub(crate) enum Start {
    Title,
    /// One level outside the campaign.
    Play(Box<Draft>),
    /// A folder or a zip of levels.
    Pack(PathBuf, PlayOptions),
    /// The editor, on the level of this file.
    Edit(Box<Session>, PathBuf),
    /// The editor and the game, on the level of the page.
    #[cfg(target_arch = "wasm32")]
    Playground(Box<Session>, Playground),
}

/// Runs in a window that is open, until the player leaves.
pub(crate) async fn run(start: Start) {
    // A closed window first gives the screens a chance to save.
    prevent_quit();
    let mut renderer = Renderer::new();
    let mut devices = Devices::open();
    #[cfg(target_arch = "wasm32")]
    let mut playground = None;
    let mut cx = match start {
        Start::Title | Start::Pack(..) => Context::for_player(),
        _ => Context::for_author(),
    };
    let mut stack = match start {
        Start::Title => Stack::title(),
        Start::Play(draft) => Stack::draft(*draft, &mut cx),
        Start::Edit(session, path) => Stack::editor(*session, path),
        #[cfg(target_arch = "wasm32")]
        Start::Playground(session, page) => Stack::playground(*session, playground.insert(page)),
        Start::Pack(path, play_options) => {
            cx.play_options = Some(play_options);
            Stack::pack(&path, &mut cx).unwrap_or_else(Stack::title)
        }
    };

    let (mut fullscreen, mut pointer_shown) = (Latch(false), Latch(true));
    let mut began = clock::now();
    let mut was_focused = true;
    while let Some(activity) = stack.activity().filter(|_| !is_quit_requested()) {
        devices.poll(&mut cx.input);
        // A browser's tab can be closed, or discarded, with no more notice than this.
        if std::mem::replace(&mut was_focused, cx.input.focused()) && !cx.input.focused() {
            stack.checkpoint(&mut cx);
        }
        cx.settings.fullscreen ^= cx.input.key_pressed(Key::F11);

        if let Some(dropped) = dropped::take() {
            stack.open_dropped(dropped, &mut cx);
        }
        #[cfg(target_arch = "wasm32")]
        playground.iter().for_each(|playground| stack.follow_page(playground, &mut cx));

        renderer.begin_frame(&cx.settings);
        stack.frame(&mut cx, &mut renderer);
        renderer.end_frame();
        cx.end_frame();

        fullscreen.set(cx.settings.fullscreen, |is_full| devices.window.set_fullscreen(is_full));
        pointer_shown.set(activity != Activity::Aiming, show_mouse);
        let is_fighting = activity == Activity::Aiming && cx.input.focused();
        devices.window.apply_needs(Needs {
            is_fighting,
            is_typing: stack.is_typing(),
            confines_pointer: is_fighting && cx.settings.confine_pointer,
        });

        let quiet = cx.input.idle_seconds().min(stack.seconds_shown());
        let attention = pace::Attention::of(cx.input.focused(), quiet);
        let rest = || {
            let [least, most] = [pace::Attention::Engaged, attention]
                .map(|attention| pace::rest(activity, attention, clock::now() - began));
            clock::Rest { least, most }
        };
        clock::present_then_rest(rest, || devices.has_news(cx.input.focused())).await;
        let now = clock::now();
        cx.seconds = (now - began) as f32;
        began = now;
    }
    stack.checkpoint(&mut cx);
}

/// A switch of the window's, which is told only of changes.
struct Latch(bool);

impl Latch {
    fn set(&mut self, wanted: bool, apply: impl FnOnce(bool)) {
        if std::mem::replace(&mut self.0, wanted) != wanted {
            apply(wanted);
        }
    }
}
