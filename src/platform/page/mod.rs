//! The bridge to the web page, whose side of it is `assets/web/game/bridge.js`.
//!
//! Only numbers cross. Rust lends its bytes as an address and a length. The page hands bytes over
//! as a parcel: it says how long the parcel is, and [`collect`] makes room and fetches it.

#![allow(unsafe_code)]

pub(super) mod audio;
pub(super) mod storage;

use std::sync::OnceLock;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    pub(super) safe fn monotonic_seconds() -> f64;
    pub(super) safe fn unix_seconds() -> f64;
    pub(super) safe fn skip_frames_for(seconds: f64);
    /// Leaves the game for the level playground.
    pub(crate) safe fn open_playground();
    /// Tells the playground whether its canvas shows the editor, or else the game.
    pub(crate) safe fn view_shown(is_editor: bool);
    /// The page only reads the text, and cannot read outside the module's memory.
    safe fn level_edited(text: *const u8, length: usize);
    /// The page only reads the two, and cannot read outside the module's memory.
    safe fn download_file(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    pub(super) safe fn choose_file();
    /// The number of a button of the mouse, made negative for its release. 0 if there is none.
    pub(super) safe fn next_side_button() -> i32;
    /// In ems. Negative if the page cannot draw.
    pub(super) safe fn letter_advance(code: u32, is_mono: bool) -> f32;
    safe fn letter_draw(
        code: u32,
        is_mono: bool,
        pixels: f32,
        left: i32,
        top: i32,
        width: i32,
        height: i32,
    ) -> usize;
    fn copy_parcel(destination: *mut u8, length: usize);
    fn reply(json: *const u8, length: usize);
    fn copy_gamepads(destination: *mut f32, length: usize);
}

/// Takes a question in JSON and the bytes that came with it, and gives the answer in JSON.
type Answerer = fn(question: &[u8], attachment: &[u8]) -> String;

static ANSWERER: OnceLock<Answerer> = OnceLock::new();

/// From now on `answerer` answers the page's questions. They never arrive during a frame.
pub(crate) fn serve(answerer: Answerer) {
    ANSWERER.get_or_init(|| answerer);
}

/// The page calls this with a parcel waiting: the question, and then its attachment.
#[unsafe(no_mangle)]
extern "C" fn splatank_ask(question_length: usize, parcel_length: usize) {
    let parcel = collect(parcel_length);
    if let (Some(answerer), Some((question, attachment))) =
        (ANSWERER.get(), parcel.split_at_checked(question_length))
    {
        let answer = answerer(question, attachment);
        // SAFETY: the page reads the text during the call, and no further than its length.
        unsafe { reply(answer.as_ptr(), answer.len()) }
    }
}

/// Gives the playground the whole text of its level, after a visual edit.
pub(crate) fn hand_back(text: &[u8]) {
    level_edited(text.as_ptr(), text.len());
}

pub(super) fn download(name: &str, bytes: &[u8]) {
    download_file(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

/// Fills `readings` in the order that `assets/web/game/gamepads.js` describes.
pub(super) fn read_gamepads(readings: &mut [f32]) {
    // SAFETY: the page writes during the call, and no further than the length.
    unsafe { copy_gamepads(readings.as_mut_ptr(), readings.len()) }
}

/// How much of each pixel of an area a letter covers, row by row.
pub(super) fn draw_letter(
    letter: char,
    is_mono: bool,
    pixels: f32,
    [left, top, width, height]: [i32; 4],
) -> Vec<u8> {
    collect(letter_draw(letter.into(), is_mono, pixels, left, top, width, height))
}

fn collect(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes during the call, and no further than the length.
    unsafe { copy_parcel(bytes.as_mut_ptr(), length) };
    bytes
}
