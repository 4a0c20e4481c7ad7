use super::*;

fn joinable(pads: usize) -> Input {
    let mut input = with_pads(pads);
    input.set_joinable(true);
    input
}

/// The first player has pad 0, and the second pad 1.
fn two_on_pads(pads: usize) -> Input {
    let mut input = joinable(pads);
    input.frame(pad_tap(0, PadButton::East)).frame(pad_tap(1, PadButton::South));
    assert_eq!(input.players(), 2);
    input
}

/// The seats that fire when this pad's trigger is pulled.
fn seats_fired_by(input: &mut Input, id: usize) -> Vec<usize> {
    input.frame(pad_tap(id, PadButton::RightTrigger));
    (0..5).filter(|&seat| input.take_controls(seat).fire).collect()
}

#[test]
fn nobody_joins_unless_joining_is_allowed() {
    let mut input = with_pads(1);
    input.frame([KeyDown(Key::W)]).frame(pad_tap(0, PadButton::South));
    assert_eq!((input.players(), input.join_key()), (1, None));
    assert!(input.menu().accept);
    assert_eq!(seats_fired_by(&mut input, 0), [0]);
}

#[test]
fn a_friend_joins_on_a_pad_even_after_fiddling_with_it() {
    let mut input = joinable(1);
    input.frame([KeyDown(Key::W)]).wait(5.0);
    assert_eq!(input.join_key().unwrap(), "A");
    input.frame(left_stick(0, 1.0, 0.0)).frame(pad_tap(0, PadButton::South));
    assert_eq!((input.players(), input.menu().accept, input.join_key()), (2, false, None));
    assert_eq!(
        [0, 1].map(|seat| input.take_controls(seat).drive),
        [vec2(0.0, -1.0), vec2(1.0, 0.0)]
    );
    assert_eq!([0, 1].map(|seat| input.prompt(seat, Action::Mine)), ["Space", "LB"]);
    input.leave();
    assert_eq!(seats_fired_by(&mut input, 0), [0]);
}

#[test]
fn a_friend_joins_on_the_keyboard_and_gets_the_mouse_too() {
    let mut input = joinable(1);
    input.frame(pad_tap(0, PadButton::South));
    assert_eq!(input.join_key().unwrap(), "Enter");
    input.frame([KeyDown(Key::Enter)]);
    assert!(!input.frame([KeyDown(Key::Enter)]).menu().accept);
    input.frame(move_mouse(Vec2::ZERO));
    assert_eq!([0, 1].map(|seat| input.device(seat)), [Device::Pad, Device::Mouse]);
    assert_eq!(input.take_controls(1).aim, AimInput::Pointer(Vec2::ZERO));
}

#[test]
fn a_lone_player_who_changes_devices_stays_one_player() {
    let mut input = joinable(1);
    input.frame(move_mouse(Vec2::ZERO)).wait(1.5);
    input.frame(pad_tap(0, PadButton::South)).frame(pad_tap(0, PadButton::South));
    assert_eq!((input.players(), input.device(0)), (1, Device::Pad));
    assert_eq!(seats_fired_by(&mut input, 0), [0]);
    input.wait(10.0);
    input.frame(tap(Key::Enter)).frame(tap(Key::W));
    assert_eq!((input.players(), input.device(0)), (1, Device::Mouse));
}

#[test]
fn a_join_while_the_first_player_rests_is_completed_when_they_stir() {
    for first_players_key in [Key::W, Key::Enter] {
        let mut input = joinable(1);
        input.frame(tap(Key::W)).wait(10.0);
        input.frame(pad_tap(0, PadButton::South)).frame(left_stick(0, 1.0, 0.0)).wait(0.5);
        input.frame(tap(first_players_key));
        assert_eq!([0, 1].map(|seat| input.device(seat)), [Device::Keyboard, Device::Pad]);
        assert_eq!(seats_fired_by(&mut input, 0), [1]);
    }
}

#[test]
fn unplugging_interrupts_only_if_the_pad_was_in_use() {
    let mut input = with_pads(2);
    input
        .frame([pad(0, PadEvent::Pressed(PadButton::RightTrigger))])
        .frame(left_stick(0, 1.0, 0.0));
    input.take_controls(0);
    assert_eq!(input.frame([pad(1, PadEvent::Disconnected)]).interrupted(), None);
    input.frame([pad(0, PadEvent::Disconnected)]);
    assert_eq!(input.interrupted(), Some(Interruption::PadUnplugged));
    let controls = input.frame([pad(0, PadEvent::Connected)]).take_controls(0);
    assert_eq!((controls.drive, controls.fire), (Vec2::ZERO, false));
}

#[test]
fn a_lone_player_whose_pad_dies_carries_on_with_the_keyboard() {
    let mut input = joinable(1);
    input.frame(left_stick(0, 1.0, 0.0)).frame([pad(0, PadEvent::Disconnected)]);
    assert!(input.frame(tap(Key::Enter)).menu().accept);
    assert_eq!(input.players(), 1);
}

#[test]
fn replugged_pads_take_their_seats_back_even_under_a_new_id() {
    for new_id in [1, 7] {
        let mut input = two_on_pads(2);
        input.frame([0, 1].map(|id| pad(id, PadEvent::Disconnected)));
        assert_eq!(input.players(), 2);
        input.frame([0, new_id].map(|id| pad(id, PadEvent::Connected)));
        assert_eq!(seats_fired_by(&mut input, 0), [0]);
        assert_eq!(seats_fired_by(&mut input, new_id), [1]);
    }
}

#[test]
fn a_spare_pad_takes_the_second_seat_only_when_it_is_empty() {
    let mut input = two_on_pads(3);
    input.set_joinable(false);
    assert!(input.frame(pad_tap(2, PadButton::South)).menu().accept);
    assert_eq!(seats_fired_by(&mut input, 0), [0]);
    input.frame([pad(1, PadEvent::Disconnected)]).frame(pad_tap(2, PadButton::South));
    assert_eq!(seats_fired_by(&mut input, 2), [1]);
}

#[test]
fn four_play_at_once_and_a_fifth_cannot_join() {
    let mut input = joinable(4);
    input.frame([KeyDown(Key::W)]);
    (0..4).for_each(|id| _ = input.frame(pad_tap(id, PadButton::South)));
    assert_eq!((input.players(), input.join_key(), input.share_key()), (4, None, None));
    assert_eq!([0, 1, 2, 3].map(|id| seats_fired_by(&mut input, id)), [[1], [2], [3], [0]]);
    input.leave();
    assert_eq!([1, 2].map(|id| seats_fired_by(&mut input, id)), [[2], [0]]);
}

#[test]
fn two_share_a_keyboard_and_each_half_works_only_its_own_tank() {
    let mut input = joinable(0);
    input.frame(tap(Key::RightShift));
    input.frame([Key::W, Key::V, Key::Right, Key::K, Key::Semicolon].map(KeyDown));
    let [left, right] = [0, 1].map(|seat| input.take_controls(seat));
    assert_eq!((left.drive, left.fire, left.paint), (vec2(0.0, -1.0), true, false));
    assert_eq!((right.drive, right.fire, right.paint), (vec2(1.0, 0.0), false, true));
    assert_eq!([left.aim, right.aim], [AimInput::Automatic; 2]);

    assert_eq!([0, 1].map(|seat| input.drive_prompt(seat)), ["WASD", "Arrows"]);

    input.frame(move_mouse(Vec2::ZERO)).frame(tap(Key::L));
    let aims = [0, 1].map(|seat| input.take_controls(seat).aim);
    assert_eq!(aims, [AimInput::Pointer(Vec2::ZERO), AimInput::Automatic]);

    input.leave();
    assert_near(input.take_controls(0).drive, vec2(1.0, -1.0).unit());
}

#[test]
fn the_key_for_sharing_keeps_a_job_that_the_player_has_given_it() {
    let (mut input, mut bindings) = (joinable(0), Bindings::default());
    bindings.set(Action::Fire, Slot::Second, Binding::Key(Key::RightShift));
    input.set_bindings(&bindings);
    assert!(input.frame(tap(Key::RightShift)).take_controls(0).fire);
    assert_eq!(input.players(), 1);
}
