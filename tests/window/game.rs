//! Starts the program, sends it input and looks at its window.

use std::fs::{self, File};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::desktop::Manager;

pub type Rgb = [u8; 3];

const DIALOG: Rgb = [60, 33, 136];
const SIZE: (u16, u16) = (1280, 720);
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// The display has one keyboard and one pointer.
static DESK: Mutex<()> = Mutex::new(());

/// Never closed: a bare server resets when its last client leaves.
pub static DISPLAY: LazyLock<RustConnection> =
    LazyLock::new(|| x11rb::connect(None).expect("these tests need an X display").0);

pub fn program(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_splatank"));
    command.args(arguments).current_dir(home).env("SPLATANK_HOME", home);
    command
}

pub struct Game {
    process: Child,
    log: PathBuf,
    pub window: u32,
    _manager: Option<Manager>,
    _desk: MutexGuard<'static, ()>,
}

impl Game {
    pub fn start(home: &Path, arguments: &[&str]) -> Self {
        Self::start_with(home, arguments, || None)
    }

    /// Under a window manager, which lasts as long as the game.
    pub fn start_managed(home: &Path, arguments: &[&str]) -> Self {
        Self::start_with(home, arguments, || Some(Manager::start(home)))
    }

    fn start_with(
        home: &Path,
        arguments: &[&str],
        manage: impl FnOnce() -> Option<Manager>,
    ) -> Self {
        let desk = DESK.lock().unwrap_or_else(PoisonError::into_inner);
        LazyLock::force(&DISPLAY);
        let manager = manage();
        let others = windows();
        let log = home.join("log");
        let file = File::create(&log).unwrap();
        let mut command = program(home, arguments);
        let process = command.stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap();

        let mut game = Self { process, log, window: 0, _manager: manager, _desk: desk };
        game.wait_for("the window", |game| {
            game.window = windows().into_iter().find(|id| !others.contains(id)).unwrap_or(0);
            game.window != 0
        });
        // Never resized, so that every test also shows that its first size is right.
        let window = game.window.to_string();
        game.xdotool(&["windowmove", &window, "0", "0", "windowfocus", &window]);
        game.point_at(1240, 360);
        game
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        let status = Command::new("xdotool").args(arguments).status().unwrap();
        assert!(status.success(), "xdotool {arguments:?} failed");
    }

    pub fn point_at(&self, x: u16, y: u16) {
        // The window is at the screen's corner.
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
    }

    pub fn release_everything(&self) {
        Command::new("xdotool").args(["keyup", "d", "mouseup", "1", "mouseup", "3"]).status().ok();
    }

    pub fn wait_for(&mut self, what: &str, is_so: impl FnMut(&mut Self) -> bool) {
        self.poll(what, Duration::from_millis(100), is_so);
    }

    /// Like `wait_for`, with time between the attempts for their input to take effect.
    pub fn keep_trying(&mut self, what: &str, attempt: impl FnMut(&mut Self) -> bool) {
        self.poll(what, Duration::from_millis(700), attempt);
    }

    fn poll(&mut self, what: &str, pause: Duration, mut is_so: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) {
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}\n{}", self.log());
            sleep(pause);
        }
    }

    /// Fails if it ended in any other way than by quitting.
    pub fn has_quit(&mut self) -> bool {
        let status = self.process.try_wait().unwrap();
        status.inspect(|status| assert!(status.success(), "{status}\n{}", self.log())).is_some()
    }

    /// All that it has printed.
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn picture(&mut self) -> Picture {
        assert!(!self.has_quit(), "the game quit\n{}", self.log());
        let (width, height) = SIZE;
        let image = DISPLAY.get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, width, height, !0);
        // A window that is still being placed cannot be read, and counts as blank.
        let bytes = image.unwrap().reply().map(|image| image.data).unwrap_or_default();
        Picture(bytes.chunks_exact(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect())
    }

    /// Whether a dialog with a heading of this colour lies across the window.
    pub fn shows_dialog(&mut self, heading: Rgb) -> bool {
        let picture = self.picture();
        picture.band(DIALOG, 0..1280, 1000).is_some()
            && picture.count(560..720, 0..260, |pixel| is_like(pixel, heading)) > 1500
    }

    pub fn shows_pause_menu(&mut self, heading: Rgb) -> bool {
        self.picture().count(100..450, 80..200, |pixel| is_like(pixel, heading)) > 8000
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.release_everything();
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn windows() -> Vec<u32> {
    let search = ["search", "--onlyvisible", "--name", "Splatank$"];
    let found = Command::new("xdotool").args(search).output().expect("these tests need xdotool");
    String::from_utf8_lossy(&found.stdout).lines().filter_map(|id| id.parse().ok()).collect()
}

pub struct Picture(Vec<Rgb>);

impl Picture {
    pub fn count(
        &self,
        columns: Range<usize>,
        rows: Range<usize>,
        is_it: impl Fn(Rgb) -> bool,
    ) -> usize {
        let lines = self.0.chunks(SIZE.0.into()).take(rows.end).skip(rows.start);
        lines.flat_map(|line| &line[columns.clone()]).filter(|&&pixel| is_it(pixel)).count()
    }

    /// The first row in which `colour` fills at least `width` of these columns.
    pub fn band(&self, colour: Rgb, columns: Range<usize>, width: usize) -> Option<usize> {
        let is_it = |pixel| is_like(pixel, colour);
        (0..SIZE.1.into()).find(|&y| self.count(columns.clone(), y..y + 1, is_it) >= width)
    }
}

fn is_like(pixel: Rgb, colour: Rgb) -> bool {
    pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 3)
}
