use strum::IntoEnumIterator;

use super::*;

fn steps_in(input: &mut Input, seconds: f64) -> usize {
    (0..(seconds / FRAME) as usize).filter_map(|_| input.frame([]).menu().step).count()
}

#[test]
fn a_held_direction_steps_at_once_and_repeats_after_a_pause() {
    let mut input = Input::default();
    assert_eq!(input.frame([KeyDown(Key::Down)]).menu().step, Some(Direction::Down));
    assert_eq!(steps_in(&mut input, 0.35), 0);
    assert!((9..=12).contains(&steps_in(&mut input, 1.0)));
    input.advance(input.now + 1.0, [KeyUp(Key::Down)]);
    assert_eq!(input.menu().step, None);
}

#[test]
fn tab_steps_down_and_with_shift_up() {
    let mut input = Input::default();
    assert_eq!(input.frame(tap(Key::Tab)).menu().step, Some(Direction::Down));
    input.frame([KeyDown(Key::RightShift)]);
    assert_eq!(input.frame(tap(Key::Tab)).menu().step, Some(Direction::Up));
}

#[test]
fn a_trembling_stick_steps_once_and_an_unplugged_one_stops() {
    let mut input = with_pads(1);
    let steps =
        [0.5, 0.65, 0.55, 0.65, 0.1, -0.9].map(|x| input.frame(left_stick(0, x, 0.2)).menu().step);
    assert_eq!(steps, [None, Some(Direction::Right), None, None, None, Some(Direction::Left)]);
    assert!(steps_in(&mut input, 1.0) > 0);
    input.frame([pad(0, PadEvent::Disconnected)]);
    assert_eq!(steps_in(&mut input, 1.0), 0);
}

#[test]
fn what_was_driving_does_not_run_through_the_menu_that_opens() {
    let mut input = with_pads(1);
    input.frame([KeyDown(Key::S), MouseDown(MouseButton::Left)]).frame(left_stick(0, 0.0, 0.9));
    input.frame(tap(Key::Escape)).forget_presses();
    assert!(!input.menu().back && !input.menu().dragging);
    assert_eq!(input.frame(left_stick(0, 0.0, 1.0)).menu().step, None);
    assert_eq!(steps_in(&mut input, 1.0), 0);
}

#[test]
fn menus_work_with_every_binding_cleared() {
    let (mut input, mut bindings) = (with_pads(1), Bindings::default());
    for action in Action::iter() {
        Slot::iter().for_each(|slot| bindings.clear(action, slot));
    }
    input.set_bindings(&bindings);
    assert_eq!(input.frame(tap(Key::A)).menu().step, Some(Direction::Left));
    assert!(input.frame(tap(Key::Enter)).menu().accept);
    assert!(input.frame(pad_tap(0, PadButton::East)).menu().back);
    assert!(input.frame(click(MouseButton::Right)).menu().alternate);
    assert_eq!(input.prompt(0, Action::Fire), "(unbound)");
}

#[test]
fn a_click_lasts_a_frame_and_a_drag_until_the_release() {
    let mut input = Input::default();
    let spot = vec2(30.0, 40.0);
    assert!(!input.frame([Pointer(Vec2::ZERO)]).menu().pointer_moved);
    let dragging = MenuInput { pointer: spot, dragging: true, ..MenuInput::default() };
    assert_eq!(
        input.frame([Pointer(spot), MouseDown(MouseButton::Left), Wheel(0.5)]).menu(),
        MenuInput { pointer_moved: true, click: true, wheel: 0.5, ..dragging }
    );
    assert_eq!(input.frame([Pointer(spot)]).menu(), dragging);
    assert!(!input.frame([MouseUp(MouseButton::Left)]).menu().dragging);
}
