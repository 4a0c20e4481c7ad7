use super::*;
use crate::platform::keyboard;

fn prompts(input: &Input) -> String {
    let (drive, aim) = (input.drive_prompt(0), input.aim_prompt(0));
    [drive, aim, input.prompt(0, Action::Paint), input.menu_prompt(MenuKey::Alternate)].join(", ")
}

#[test]
fn prompts_follow_the_device_last_used() {
    let mut input = with_pads(1);
    let mouse = "WASD, Mouse, Right click, Right click";
    assert_eq!(prompts(&input), mouse);
    assert_eq!(prompts(input.frame(left_stick(0, 0.1, 0.1))), mouse);
    assert_eq!(
        prompts(input.frame(pad_tap(0, PadButton::North))),
        "Left stick, Right stick, LT, X"
    );
    assert_eq!(prompts(input.frame(move_mouse(Vec2::ZERO)).frame(tap(Key::W))), mouse);
    assert_eq!(prompts(input.frame(tap(Key::I))), "WASD, IJKL, Left Shift, Backspace");
}

#[test]
fn keys_are_named_by_the_layout_and_stay_in_their_places() {
    let azerty = r#"²&é"'(-è_çà)= azertyuiop^$* qsdfghjklmù <wxcvbn,;:!"#;
    let mut input = Input::default();
    input.frame([Layout(Box::new(keyboard::Layout::from_rows(azerty))), KeyDown(Key::W)]);
    assert_eq!(input.take_controls(0).drive, vec2(0.0, -1.0));
    assert_eq!(input.drive_prompt(0), "ZQSD");
    assert_eq!([Action::Fire, Action::Weapon2].map(|action| input.prompt(0, action)), ["M", "2"]);
}

#[test]
fn four_keys_are_named_together() {
    let (mut input, mut bindings) = (Input::default(), Bindings::default());
    bindings.clear(Action::Up, Slot::First);
    input.set_bindings(&bindings);
    assert_eq!(input.drive_prompt(0), "Up / A / S / D");
    controls::DRIVE.into_iter().for_each(|action| bindings.clear(action, Slot::First));
    input.set_bindings(&bindings);
    assert_eq!(input.drive_prompt(0), "Arrows");
}
