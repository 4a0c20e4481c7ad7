use super::*;

fn aim(input: &mut Input) -> Vec2 {
    match input.take_controls(0).aim {
        AimInput::Direction(direction) => direction,
        other => panic!("the aim is {other:?}"),
    }
}

#[test]
fn a_press_shorter_than_a_frame_waits_for_exactly_one_tick() {
    let mut input = Input::default();
    input.frame(click(MouseButton::Left).into_iter().chain(tap(Key::D))).wait(0.1);
    let [first, second] = [(); 2].map(|()| input.take_controls(0));
    assert_eq!((first.fire, first.drive), (true, vec2(1.0, 0.0)));
    assert_eq!((second.fire, second.drive), (false, Vec2::ZERO));
}

#[test]
fn diagonals_and_doubled_devices_are_no_faster() {
    let mut input = with_pads(1);
    input.frame([KeyDown(Key::W), KeyDown(Key::Up), KeyDown(Key::D)]);
    assert_near(input.take_controls(0).drive, vec2(1.0, -1.0).unit());
    input.frame(left_stick(0, 1.0, -1.0)).frame([KeyUp(Key::W)]);
    assert_near(input.take_controls(0).drive, vec2(1.0, -1.0).unit());
}

#[test]
fn the_dead_zone_is_round_and_the_tilt_starts_from_its_rim() {
    let mut input = with_pads(1);
    let mut drive = |x, y| input.frame(left_stick(0, x, y)).take_controls(0).drive;
    assert_eq!(drive(0.13, 0.13), Vec2::ZERO);
    assert!((0.001..0.05).contains(&drive(0.22, 0.0).x));
    assert_near(drive(0.96, 0.1), vec2(0.96, 0.1).unit());
    assert_eq!(drive(f32::NAN, f32::INFINITY), vec2(0.0, 1.0));
}

#[test]
fn the_aim_stays_where_the_stick_left_it() {
    let mut input = with_pads(1);
    assert_near(aim(input.frame(right_stick(0, 0.6, 0.8))), vec2(0.6, 0.8));
    assert!(aim(input.frame(right_stick(0, 0.3, 0.4))).length() < 0.5);
    assert_near(aim(input.frame(right_stick(0, -0.1, -0.2))).unit(), vec2(0.6, 0.8));
}

#[test]
fn the_sticks_can_be_swapped() {
    let (mut input, mut bindings) = (with_pads(1), Bindings::default());
    bindings.swap_sticks = true;
    input.set_bindings(&bindings);
    input.frame(left_stick(0, -1.0, 0.0)).frame(right_stick(0, 0.0, 1.0));
    assert_near(input.take_controls(0).drive, vec2(0.0, 1.0));
    assert_near(aim(&mut input), vec2(-1.0, 0.0));
    assert_eq!(input.drive_prompt(0), "Right stick");
}

#[test]
fn a_turret_key_nudges_when_tapped_and_swings_round_when_held() {
    let mut input = Input::default();
    let mut hold = |key, ticks| {
        input.frame([KeyDown(key)]);
        for _ in 0..ticks {
            input.take_controls(0);
        }
        aim(input.frame([KeyUp(key)]))
    };
    assert_near(hold(Key::L, 25), vec2(1.0, 0.0));
    assert!((2.0..6.0).contains(&hold(Key::K, 4).angle().to_degrees()));
    assert_near(hold(Key::J, 30), vec2(-1.0, 0.0));
}

#[test]
fn the_mouse_aims_until_something_else_does_and_a_knock_does_not_count() {
    let mut input = with_pads(1);
    let spot = vec2(2500.0, 1300.0);
    input.frame(move_mouse(spot)).frame(tap(Key::W));
    assert_eq!(input.take_controls(0).aim, AimInput::Pointer(spot));
    input.frame(right_stick(0, 1.0, 0.0)).take_controls(0);
    input.frame(right_stick(0, 0.0, 0.0)).frame([Pointer(spot + vec2(2.0, 1.0))]);
    assert_near(aim(&mut input), vec2(1.0, 0.0));
    assert_eq!(input.frame(move_mouse(spot)).take_controls(0).aim, AimInput::Pointer(spot));
}

#[test]
fn changes_of_weapon_come_one_a_tick_and_a_touchpad_adds_up() {
    let mut input = Input::default();
    input.frame(tap(Key::Digit3)).frame([-0.4, -0.4, -0.4, f32::NAN, 1.0].map(Wheel));
    let choices = [(); 4].map(|()| input.take_controls(0).weapon);
    let expected = [WeaponChoice::Slot(2), WeaponChoice::Next, WeaponChoice::Previous].map(Some);
    assert_eq!((&choices[..3], choices[3]), (&expected[..], None));
}

#[test]
fn the_click_that_closes_a_menu_does_not_fire_but_a_held_key_still_drives() {
    let mut input = Input::default();
    input.frame([MouseDown(MouseButton::Left), KeyDown(Key::Space), KeyDown(Key::D)]);
    input.frame([Wheel(1.0)]).forget_presses();
    let controls = input.frame([KeyDown(Key::Space)]).take_controls(0);
    assert_eq!((controls.fire, controls.mine, controls.weapon), (false, false, None));
    assert_eq!(controls.drive, vec2(1.0, 0.0));
    input.frame([MouseUp(MouseButton::Left), MouseDown(MouseButton::Left)]);
    assert!(input.take_controls(0).fire && input.take_controls(0).fire);
}

#[test]
fn losing_focus_lets_go_of_everything_and_is_reported_once() {
    let mut input = Input::default();
    input.frame([KeyDown(Key::W), MouseDown(MouseButton::Left), Focus(false)]);
    assert_eq!((input.interrupted(), input.focused()), (Some(Interruption::FocusLost), false));
    assert_eq!(input.frame([Focus(false)]).interrupted(), None);
    let controls = input.frame([Focus(true)]).take_controls(0);
    assert_eq!((controls.drive, controls.fire), (Vec2::ZERO, false));
    assert!(input.frame([KeyDown(Key::W)]).key_pressed(Key::W));
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut input = with_pads(1);
    input.frame([Focus(false)]);
    input.frame(pad_tap(0, PadButton::South).into_iter().chain(left_stick(0, 1.0, 0.0)));
    assert_eq!((input.menu().accept, input.menu().step), (false, None));
    assert_eq!(input.take_controls(0).drive, Vec2::ZERO);
    assert!(input.frame(tap(Key::X)).focused());
}

#[test]
fn a_captured_button_can_be_bound_and_then_plays() {
    let mut input = with_pads(1);
    input.frame(pad_tap(0, PadButton::East).into_iter().chain(tap(Key::F)));
    assert_eq!(input.captured(Slot::Pad), Some(Binding::Pad(PadButton::East)));
    let mut bindings = Bindings::default();
    bindings.set(Action::Fire, Slot::First, input.captured(Slot::First).unwrap());
    input.set_bindings(&bindings);
    assert_eq!(input.frame([]).captured(Slot::First), None);
    assert!(!input.frame(click(MouseButton::Left)).take_controls(0).fire);
    assert!(input.frame(tap(Key::F)).take_controls(0).fire);
}

#[test]
fn a_held_key_is_pressed_once_and_is_not_idleness() {
    let mut input = Input::default();
    assert!(input.frame([KeyDown(Key::R)]).pressed(Action::Restart));
    assert!(!input.frame([KeyDown(Key::R)]).pressed(Action::Restart));
    input.wait(2.0);
    assert_eq!(input.idle_seconds(), 0.0);
    input.frame([KeyUp(Key::R)]).wait(2.0);
    assert!((input.idle_seconds() - 2.0).abs() < 0.05);
}
