//! The real program in a real window, played with real key and mouse events.
//!
//! The ignored tests need an X display of at least 1280 x 720, and xdotool.

#![cfg(target_os = "linux")]

mod desktop;
mod drag;
mod editor;
mod game;

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Output;

use game::{Game, Rgb, program};
use tempfile::tempdir;

const TEAL: Rgb = [0x12, 0xd6, 0xa5];
const CYAN: Rgb = [0x19, 0xc8, 0xe6];
const GOLD: Rgb = [0xff, 0xcf, 0x3d];
const PINK: Rgb = [0xff, 0x3d, 0x7f];

/// The portal lies behind a brick, so it takes both driving and firing.
const CORRIDOR: &str = "level {
  goal reach
  map {
    ############
    #P....%...X#
    ############
  }
}";

fn without_display(home: &Path, arguments: &[&str]) -> (Option<i32>, String) {
    let mut command = program(home, arguments);
    let Output { status, stdout, stderr } = command.env_remove("DISPLAY").output().unwrap();
    assert_eq!(stdout, b"");
    (status.code(), String::from_utf8(stderr).unwrap())
}

#[test]
fn with_no_display_the_game_says_so_in_one_sentence() {
    let home = tempdir().unwrap();
    for arguments in [&[][..], &["play", "01-first-coat"]] {
        let (code, errors) = without_display(home.path(), arguments);
        assert_eq!((code, errors.lines().count()), (Some(1), 1), "{errors}");
        assert!(errors.contains("display"), "{errors}");
    }
}

#[test]
fn what_cannot_be_edited_is_refused_before_any_window_opens() {
    let home = tempdir().unwrap();
    for (file, cause) in [(".", "not a level's file"), ("gone/a.level", "folder"), ("-", "input")] {
        let (code, errors) = without_display(home.path(), &["edit", file]);
        assert_eq!((code, errors.lines().count()), (Some(1), 1), "{errors}");
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_broken_or_missing_level_is_reported_before_any_window_opens() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("bad.level"), "level { tank{grnt 0} }").unwrap();
    for (file, cause) in [("bad.level", "bad.level:1:14"), ("gone.level", "no such file")] {
        let (code, errors) = without_display(home.path(), &["play", file]);
        assert_eq!(code, Some(1));
        assert!(errors.contains(cause) && !errors.contains("display"), "{errors}");
    }
}

/// Stands still and paints up to the brick, until the medal on the HUD's bar gets its gold ring.
fn paint_the_corridor(game: &mut Game) {
    let mut spots = [500, 590].into_iter().cycle();
    game.keep_trying("enough paint for the medal", |game| {
        game.point_at(spots.next().unwrap(), 360);
        game.xdotool(&["mouseup", "3", "mousedown", "3"]);
        game.picture().count(430..850, 8..50, |pixel| pixel == GOLD) > 150
    });
}

/// Drives right with both guns firing, until the results show a win.
fn run_the_corridor(game: &mut Game) {
    game.point_at(1240, 360);
    // A button that goes down as the screen changes is ignored, so each try presses afresh.
    game.keep_trying("the results of a win", |game| {
        game.xdotool(&["mouseup", "1", "mouseup", "3", "keydown", "d"]);
        game.xdotool(&["mousedown", "1", "mousedown", "3"]);
        game.shows_dialog(TEAL)
    });
    game.release_everything();
}

fn open_custom_levels(game: &mut Game) {
    // The focused button is the only wide teal band on the left of the title.
    let focus = |game: &mut Game| game.picture().band(TEAL, 0..460, 240);
    game.wait_for("the title", |game| focus(game).is_some());
    for _ in 0..4 {
        let before = focus(game).unwrap();
        game.xdotool(&["key", "Down"]);
        game.wait_for("the focus to move", |game| focus(game).is_some_and(|y| y > before + 30));
    }
    game.xdotool(&["key", "Return"]);
    game.wait_for("the custom levels", shows_custom_levels);
}

fn shows_custom_levels(game: &mut Game) -> bool {
    game.picture().band(CYAN, 0..1280, 1200).is_some_and(|y| y < 10)
}

fn shows_a_medal(game: &mut Game) -> bool {
    let is_gold = |[red, green, blue]: Rgb| red > 220 && green > 150 && blue < 110;
    game.picture().count(900..1200, 100..400, is_gold) > 50
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_level_is_played_to_the_portal_and_its_medals_outlast_a_restart() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("levels")).unwrap();
    fs::write(home.path().join("levels/corridor.level"), CORRIDOR).unwrap();

    let mut game = Game::start(home.path(), &[]);
    open_custom_levels(&mut game);
    assert!(!shows_a_medal(&mut game));
    game.xdotool(&["key", "Return"]);
    game.wait_for("the level", |game| !shows_custom_levels(game));
    paint_the_corridor(&mut game);
    run_the_corridor(&mut game);
    // Killed, not closed: the win must already be on disk.
    drop(game);

    let saved = fs::read_to_string(home.path().join("progress.toml")).unwrap();
    let saved: toml::Table = saved.parse().unwrap();
    let (_, record) = saved["levels"].as_table().unwrap().iter().next().expect("a record");
    assert_eq!(record["won"].as_bool(), Some(true));
    assert_eq!(record["medals"]["paint"].as_bool(), Some(true), "the right button paints");

    let mut game = Game::start(home.path(), &[]);
    open_custom_levels(&mut game);
    game.wait_for("the level's medals", shows_a_medal);
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_level_that_is_broken_and_mended_while_paused_plays_on_as_mended() {
    let home = tempdir().unwrap();
    let file = home.path().join("draft.level");
    // Its exit is out of reach of a tank that only drives right.
    fs::write(&file, CORRIDOR.replace("#P....%...X#", "#X.P.......#")).unwrap();
    let mut game = Game::start(home.path(), &["play", "draft.level"]);
    game.wait_for("the level", |game| {
        game.picture().count(0..1280, 0..720, |[red, ..]| red > 180) > 5000
    });
    game.xdotool(&["key", "Escape"]);
    game.wait_for("the pause menu", |game| game.shows_pause_menu(CYAN));

    fs::write(&file, CORRIDOR.replace("reach", "raech")).unwrap();
    game.wait_for("the errors", |game| game.shows_dialog(PINK));
    assert!(game.log().contains("draft.level:2:8"), "{}", game.log());

    // As an editor that saves by renaming does.
    fs::write(home.path().join("draft.tmp"), CORRIDOR).unwrap();
    fs::rename(home.path().join("draft.tmp"), &file).unwrap();
    game.wait_for("the errors to go", |game| !game.shows_dialog(PINK));
    run_the_corridor(&mut game);

    game.keep_trying("the game to quit", |game| {
        // The second of the results' two buttons.
        game.point_at(790, 520);
        game.xdotool(&["click", "1"]);
        game.has_quit()
    });
    assert!(!home.path().join("progress.toml").exists());
}

#[test]
#[ignore = "needs a display"]
fn a_snapshot_is_a_picture_of_the_level_at_the_windows_first_size() {
    let home = tempdir().unwrap();
    let arguments = ["snapshot", "04-turf-war", "--at", "20", "-o", "shot.png"];
    assert!(program(home.path(), &arguments).status().unwrap().success());
    let file = Cursor::new(fs::read(home.path().join("shot.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!((frame.width, frame.height), (1280, 720));
    let is_our_paint = |pixel: &&[u8]| pixel[0] < 60 && pixel[1] > 170;
    assert!(bytes.chunks(4).filter(is_our_paint).count() > 20_000);
}

#[test]
#[ignore = "needs a display"]
fn a_clip_has_the_length_and_the_width_that_were_asked_for_and_moves() {
    let home = tempdir().unwrap();
    let arguments = "snapshot 04-turf-war --at 5 --gif 0.5 --width 320 -o clip.gif";
    assert!(
        program(home.path(), &Vec::from_iter(arguments.split(' '))).status().unwrap().success()
    );
    let clip = gif::Decoder::new(fs::File::open(home.path().join("clip.gif")).unwrap()).unwrap();
    assert_eq!((clip.width(), clip.height()), (320, 180));
    let frames = Vec::from_iter(clip.into_iter().map(Result::unwrap));
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 50);
    let changed = |frame: &gif::Frame| {
        frame.buffer.iter().filter(|&&pixel| Some(pixel) != frame.transparent).count()
    };
    assert_eq!(changed(&frames[0]), 320 * 180);
    assert!(frames[1..].iter().all(|frame| changed(frame) > 0));
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_dropped_zip_opens_and_leads_from_level_to_level_with_progress_of_its_own() {
    let home = tempdir().unwrap();
    let mut game = Game::start(home.path(), &["play", "01-first-coat"]);
    game.wait_for("the level", |game| {
        game.picture().count(0..1280, 0..720, |[red, ..]| red > 180) > 5000
    });
    let zip = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/packs/corridors.zip");
    drag::drop_file(game.window, &zip);
    game.wait_for("the cover", |game| game.picture().band([255, 0, 255], 0..400, 100).is_some());

    let saved = || fs::read_to_string(home.path().join("progress.toml")).unwrap_or_default();
    game.keep_trying("a win in the second level", |game| {
        game.xdotool(&["keyup", "d", "key", "Return", "sleep", "0.3", "keydown", "d"]);
        saved().matches("won = true").count() == 2
    });
    let saved: toml::Table = saved().parse().unwrap();
    let (_, pack) = saved["packs"].as_table().unwrap().iter().next().unwrap();
    assert_eq!(Vec::from_iter(pack["levels"].as_table().unwrap().keys()), ["first", "second"]);
    assert!(!saved.contains_key("levels") && saved["enemies_met"].as_array().unwrap().is_empty());
}
