//! Fingers, in a battle and on a menu.

use super::*;
use crate::profile::{TouchButton, TouchPad};
use FingerPhase::{Cancelled, Down, Moved, Up};

const PAINT: Vec2 = vec2(750.0, 350.0);
const SURF: Vec2 = vec2(650.0, 250.0);

fn on_a_menu() -> Input {
    let mut input = Input::default();
    input.set_tap_slack(10.0);
    input
}

fn in_battle() -> Input {
    let buttons = [(Action::Paint, PAINT), (Action::Surf, SURF)];
    let buttons = buttons.map(|(action, centre)| TouchButton { action, centre, radius: 40.0 });
    let mut input = on_a_menu();
    input.set_touch_pad(Some(TouchPad { buttons: buttons.into(), middle: 400.0, reach: 50.0 }));
    input
}

fn drag(id: u64, from: Vec2, by: Vec2) -> [DeviceEvent; 2] {
    [Finger(id, Down, from), Finger(id, Moved, from + by)]
}

#[test]
fn three_fingers_drive_fire_and_surf_at_once() {
    let mut input = in_battle();
    input.frame(drag(1, vec2(90.0, 300.0), vec2(0.0, -50.0)));
    input.frame(drag(2, vec2(500.0, 100.0), vec2(80.0, 0.0))).frame([Finger(3, Down, SURF)]);
    let controls = input.take_controls(0);
    assert_near(controls.drive, vec2(0.0, -1.0));
    assert_eq!(controls.aim, AimInput::Assisted(vec2(1.0, 0.0)));
    assert!(controls.fire && controls.surf && !controls.paint);

    let controls = input.frame([Finger(2, Cancelled, vec2(580.0, 100.0))]).take_controls(0);
    assert!(!controls.fire && controls.surf && controls.drive != Vec2::ZERO);
}

#[test]
fn a_stick_trails_a_thumb_that_overshoots_and_keeps_its_job_across_the_middle() {
    let mut input = in_battle();
    input.frame(drag(1, vec2(300.0, 300.0), vec2(300.0, 0.0)));
    let controls = input.frame([Finger(1, Moved, vec2(500.0, 300.0))]).take_controls(0);
    assert_near(controls.drive, vec2(-1.0, 0.0));
    assert!(!controls.fire);
}

#[test]
fn the_paint_button_wastes_nothing_until_it_is_pushed_held_or_tapped() {
    let mut input = in_battle();
    assert!(!input.frame([Finger(1, Down, PAINT)]).take_controls(0).paint);
    let tapped = input.frame([Finger(1, Up, PAINT)]).take_controls(0);
    assert_eq!((tapped.paint, tapped.aim), (true, AimInput::Automatic));

    input.frame([Finger(1, Down, PAINT)]).wait(0.2);
    assert!(input.take_controls(0).paint);
    let pushed = input.frame([Finger(1, Moved, PAINT + vec2(50.0, 0.0))]).take_controls(0);
    assert_eq!((pushed.paint, pushed.fire), (true, false));
    assert_eq!(pushed.aim, AimInput::Assisted(vec2(1.0, 0.0)));
}

#[test]
fn a_thumb_that_was_in_the_battle_presses_nothing_on_the_menu_that_follows() {
    let mut input = in_battle();
    input.frame([Finger(1, Down, SURF)]).set_touch_pad(None);
    assert!(!input.frame([Finger(1, Up, SURF)]).menu().click);
}

#[test]
fn a_tap_clicks_as_it_lifts_and_a_swipe_glides_on_and_never_clicks() {
    let (mut input, at) = (on_a_menu(), vec2(100.0, 400.0));
    assert!(!input.frame(drag(1, at, vec2(3.0, 3.0))).menu().click);
    let menu = input.frame([Finger(1, Up, at)]).menu();
    assert_eq!((menu.click, menu.pointer, menu.swipe), (true, at, Vec2::ZERO));

    assert_eq!(input.frame(drag(2, at, vec2(5.0, -60.0))).menu().swipe, vec2(0.0, -60.0));
    assert!(!input.frame([Finger(2, Up, at + vec2(5.0, -90.0))]).menu().click);
    assert!(input.frame([]).menu().swipe.y < -10.0);
    // This touch only stops the page.
    assert!(!input.frame([Finger(3, Down, at), Finger(3, Up, at)]).menu().click);
    assert_eq!(input.frame([]).menu().swipe, Vec2::ZERO);
}

#[test]
fn prompts_name_no_key_until_one_is_pressed() {
    let mut input = in_battle();
    input.set_joinable(true);
    input.frame([Finger(1, Down, SURF), Finger(1, Up, SURF)]);
    assert_eq!([input.drive_prompt(0), input.menu_prompt(MenuKey::Back)], ["Left thumb", ""]);
    assert_eq!([input.invitation(), input.skip_key()], [None, None]);
    input.frame(tap(Key::Enter));
    assert_eq!((input.players(), input.drive_prompt(0)), (1, "WASD".to_owned()));
}
