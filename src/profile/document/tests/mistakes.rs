//! Files as people type them.

use super::*;
use crate::catalog::Difficulty;
use crate::profile::released::PROGRESS;

#[test]
fn any_letter_case_works() {
    let typed = "Difficulty = 'Hard'\nMUSIC_VOLUME = 0\nfullscreen = True # yes\n\
                 [Bindings]\nFire = ['Mouse-Left', 'F']";
    assert_eq!(mistakes::<Settings>(typed), NONE);
    let settings = read::<Settings>(typed).value;
    assert_eq!((settings.difficulty, settings.music_volume), (Difficulty::Hard, 0.0));
    assert!(settings.fullscreen && settings.bindings.binds(Action::Fire, Binding::Key(Key::F)));
}

#[test]
fn the_letter_case_of_a_levels_id_is_its_own() {
    let progress = read::<Progress>("[Levels.'custom/My.level']\nWon = true\n[garage]\ncoins = 0");
    assert!(progress.value.record("custom/My.level").won);
}

#[test]
fn utf_16_a_byte_order_mark_and_windows_line_ends_read_as_a_clean_file_does() {
    let text = "\u{feff}version = 1\r\nshake = 0 # é\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), Vec::from(text)] {
        let file = SaveFile::<Settings>::read(&bytes).unwrap();
        assert_eq!((file.value.shake, file.mistakes), (0.0, vec![]));
    }
}

#[test]
fn one_bad_line_is_named_and_the_lines_round_it_apply() {
    for (line, message) in [
        ("color_blind = true", r#""color_blind" is unknown. Did you mean "colour_blind"?"#),
        ("wings = 2", r#""wings" is unknown."#),
        ("fire = ['f']", r#""fire" is unknown. It belongs under [bindings]."#),
        ("shake = 0,3", "A number has no comma: write 0.5 or 1000."),
        ("shake = 'lots'", r#""shake" must be a number."#),
        ("shake = { x = 1 }", r#""shake" must be a number."#),
        ("shake = 60", r#""shake" must be from 0 to 1."#),
        ("shake =", "Its value is missing."),
        ("shake: 0", "A line is a key, then =, then a value."),
        ("fullscreen = 1", r#""fullscreen" must be true or false."#),
        ("difficulty = hard", "Write true, false, a number, or a word in quotes."),
        ("difficulty = “hard”", "Use straight quotes."),
        ("difficulty = 'hrad'", r#""difficulty" must be one of "easy", "normal", "hard"."#),
        ("difficulty = 3", r#""difficulty" must be written in quotes."#),
        ("music_volume = 1", "An earlier line sets it."),
        ("Music_volume = 1", r#""Music_volume" is set twice, so this one is not used."#),
        ("version = 'one'", r#""version" must be a whole number, 0 or more."#),
        ("bindings = 3", r#""bindings" must be a [heading]."#),
    ] {
        let text = format!("music_volume = 0\n{line}\neffects_volume = 0\n");
        let found = mistakes::<Settings>(&text);
        let is_named = |it: &String| it.starts_with("Line 2: ") && it.ends_with(message);
        assert!(matches!(&found[..], [only] if is_named(only)), "{line}: {found:?}");
        let expected = Settings { music_volume: 0.0, effects_volume: 0.0, ..Settings::default() };
        assert_eq!(read::<Settings>(&text).value, expected, "{line}");
        assert!(saved(&text, |it: &mut Settings| it.game_speed = 0.5).contains(line), "{line}");
    }
}

#[test]
fn one_bad_binding_is_named_and_the_lines_round_it_apply() {
    for (line, message) in [
        ("mine = ['ctrl']", r#"has "ctrl", which is no button. Did you mean "left-ctrl"?"#),
        ("mine = ['pad-south']", "Two keys or mouse buttons come first, then a pad button."),
        ("mine = ['space', '', 'pad-left-bumper', 'm']", "has room for only 3 buttons."),
        ("mine = 'm'", r#""mine" must be a list between [ and ]."#),
        ("mine = ['m'", "A list ends with ]."),
        ("mine = [\n  m,\n]", "A list ends with ]."),
        ("mnie = ['m']", r#""mnie" is unknown. Did you mean "mine"?"#),
        ("shake = 0", r#""shake" is unknown. It belongs above the first [heading]."#),
    ] {
        let text = format!("[bindings]\nup = ['home']\n{line}\ndown = ['end']\n");
        let found = mistakes::<Settings>(&text);
        let is_named = |it: &String| it.starts_with("Line 3: ") && it.ends_with(message);
        assert!(matches!(&found[..], [only] if is_named(only)), "{line}: {found:?}");
        let mut expected = Settings::default();
        expected.bindings.set(Action::Up, Slot::First, Binding::Key(Key::Home));
        expected.bindings.set(Action::Down, Slot::First, Binding::Key(Key::End));
        assert_eq!(read::<Settings>(&text).value, expected, "{line}");
    }
}

#[test]
fn a_misspelt_key_of_progress_is_named_at_any_depth() {
    for (good, typo, line, key, likely) in [
        ("[levels.bank-shot]", "[level.bank-shot]", 5, "level", "levels"),
        ("best_coins = 140", "best_coin = 140", 18, "best_coin", "best_coins"),
        ("time = true", "tme = true", 21, "tme", "time"),
        ("rounds = 7", "round = 7", 27, "round", "rounds"),
        ("[endless.daily]", "[endless.dayly]", 36, "dayly", "daily"),
        ("armour = [", "armor = [", 43, "armor", "armour"),
        ("coins = 17", "coin = 17", 45, "coin", "coins"),
    ] {
        let text = PROGRESS.replace(good, typo);
        let message = format!("Line {line}: \"{key}\" is unknown. Did you mean \"{likely}\"?");
        assert_eq!(mistakes::<Progress>(&text), [message]);
        assert!(saved(&text, |it: &mut Progress| it.garage.coins = 5).contains(typo), "{typo}");
    }
}

#[test]
fn the_keys_under_a_bad_heading_do_not_join_the_table_above() {
    let text = "[levels.a]\nwon = true\n[levels.b c]\nbest_coins = 9\n[garage]\ncoins = 3";
    let file = read::<Progress>(text);
    assert_eq!(Vec::from_iter(file.mistakes.iter().map(|mistake| mistake.line)), [3]);
    assert_eq!((file.value.record("a").best_coins, file.value.garage.coins), (0, 3));
}

#[test]
fn an_unclosed_string_or_list_below_another_mistake_costs_only_its_line() {
    for unclosed in ["\"\"\"", "[ true"] {
        let text = format!("é = 1\ndifficulty = {unclosed}\n{}shake = 0", "\n".repeat(30));
        let file = read::<Settings>(&text);
        assert_eq!(Vec::from_iter(file.mistakes.iter().map(|mistake| mistake.line)), [1, 2]);
        assert_eq!(file.value.shake, 0.0);
    }
}

#[test]
fn wild_values_are_clamped_and_missing_ones_default() {
    let text = "version = 1\neffects_volume = 7\nmusic_volume = nan\n\
                interface_scale = inf\nshake = -1.0\ngame_speed = 0.0";
    let expected = Settings {
        effects_volume: 1.0,
        interface_scale: 1.5,
        shake: 0.0,
        game_speed: 0.5,
        ..Settings::default()
    };
    assert_eq!(read::<Settings>(text).value, expected);
    assert_eq!(mistakes::<Settings>(text).len(), 5);
}
