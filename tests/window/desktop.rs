//! The window among others, under a real window manager. These tests also need openbox.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::tempdir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, GrabMode, ModMask, WindowClass};

use crate::CYAN;
use crate::game::{DISPLAY, Game};

/// With no frame, so that the game is where the other tests have it.
const CONFIGURATION: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"#;
const VOLUME_UP: u8 = 123;

pub struct Manager(Child);

impl Manager {
    pub fn start(home: &Path) -> Self {
        fs::write(home.join("rc.xml"), CONFIGURATION).unwrap();
        let mut command = Command::new("openbox");
        command.args(["--sm-disable", "--config-file", "rc.xml", "--startup", "echo ready"]);
        command.current_dir(home).env("HOME", home).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut manager = Self(command.spawn().expect("these tests need openbox"));
        let said = std::io::Read::read_exact(manager.0.stdout.as_mut().unwrap(), &mut [0; 5]);
        said.expect("openbox did not start");
        manager
    }
}

impl Drop for Manager {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn root() -> u32 {
    DISPLAY.setup().roots[0].root
}

/// The campaign's first level, where nothing shoots at first. A level from a file would not pause.
fn fight(home: &Path) -> Game {
    let mut game = Game::start_managed(home, &[]);
    game.keep_trying("a fight that confines the pointer", |game| {
        game.xdotool(&["key", "Return"]);
        !can_leave(game)
    });
    game
}

/// Pushes the mouse as a hand does, from the window's middle to far past its lower right corner.
fn can_leave(game: &mut Game) -> bool {
    game.point_at(640, 360);
    game.xdotool(&["mousemove_relative", "900", "500"]);
    let pointer = DISPLAY.query_pointer(game.window).unwrap().reply().unwrap();
    pointer.root_x >= 1280 || pointer.root_y >= 720
}

fn place(window: u32) -> (i16, i16, u16, u16) {
    let size = DISPLAY.get_geometry(window).unwrap().reply().unwrap();
    let corner = DISPLAY.translate_coordinates(window, root(), 0, 0).unwrap().reply().unwrap();
    (corner.dst_x, corner.dst_y, size.width, size.height)
}

#[test]
#[ignore = "needs a display, xdotool and openbox"]
fn a_fight_keeps_the_pointer_until_another_window_takes_the_focus() {
    let home = tempdir().unwrap();
    let mut game = fight(home.path());

    let (other, class) = (DISPLAY.generate_id().unwrap(), WindowClass::INPUT_OUTPUT);
    let plain = Default::default();
    DISPLAY.create_window(0, other, root(), 1400, 0, 50, 50, 0, class, 0, &plain).unwrap();
    DISPLAY.map_window(other).unwrap().check().unwrap();
    game.keep_trying("the pause menu", |game| {
        game.xdotool(&["windowactivate", &other.to_string()]);
        game.shows_pause_menu(CYAN)
    });
    game.wait_for("the pointer to be free", can_leave);
    DISPLAY.destroy_window(other).unwrap().check().unwrap();
}

#[test]
#[ignore = "needs a display, xdotool and openbox"]
fn a_fight_goes_on_through_full_screen_and_a_volume_key_and_obeys_the_side_buttons() {
    let home = tempdir().unwrap();
    let bindings = "version = 1\n[bindings]\npaint = ['mouse-forward']\npause = ['mouse-back']\n";
    fs::write(home.path().join("settings.toml"), bindings).unwrap();
    let mut game = fight(home.path());

    let before = place(game.window);
    game.xdotool(&["key", "F11"]);
    game.wait_for("full screen", |game| place(game.window) == place(root()));
    game.xdotool(&["key", "F11"]);
    game.wait_for("the old size and place", |game| place(game.window) == before);

    // As a desktop takes its shortcuts.
    let (any, mode) = (ModMask::ANY, GrabMode::ASYNC);
    DISPLAY.grab_key(false, root(), any, VOLUME_UP, mode, mode).unwrap().check().unwrap();
    game.xdotool(&["key", &VOLUME_UP.to_string()]);
    DISPLAY.ungrab_key(VOLUME_UP, root(), any).unwrap().check().unwrap();

    // Clear of the pause menu, which has the same colours.
    let paint = |game: &mut Game| {
        game.picture()
            .count(600..1280, 100..620, |[red, green, blue]| red < 60 && green > 170 && blue < 200)
    };
    let mut spots = [200, 360, 520].into_iter().cycle();
    game.keep_trying("paint", |game| {
        game.point_at(900, spots.next().unwrap());
        game.xdotool(&["mouseup", "9", "mousedown", "9"]);
        paint(game) > 5000
    });
    game.xdotool(&["mouseup", "9", "click", "8"]);
    game.wait_for("the pause menu", |game| game.shows_pause_menu(CYAN));
}
