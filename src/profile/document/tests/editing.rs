//! A save changes only what it must.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::catalog::Upgrade;
use crate::profile::released::{PROGRESS, SETTINGS};

/// Without the first line and the last, which are the game's.
fn body(text: &str) -> &str {
    text.split_once('\n').unwrap().1.strip_suffix("\n# end\n").unwrap()
}

#[test]
fn comments_unknown_keys_and_layout_stay() {
    let typed = "# Mine\nversion = 1\n\n# Quiet\nMusic_volume  = 0.5 # at night\nwings = 2\n\
                 shake = 1\n\n[bindings] # keys\nfire = [ 'f' ]\n# The end\n";
    let text = saved(typed, |it: &mut Settings| it.music_volume = 0.25);
    assert_eq!(body(&text), typed.replace("Music_volume  = 0.5", "music_volume  = 0.25"));
    assert_eq!(saved(&text, |_: &mut Settings| ()), text);
}

#[test]
fn a_save_that_changes_nothing_adds_only_the_marks_and_new_keys() {
    let text = saved(PROGRESS, |_: &mut Progress| ());
    let mut lines = text.lines();
    assert!(PROGRESS.lines().all(|old| lines.any(|line| line == old)), "{text}");
    assert_eq!(body(&saved(SETTINGS, |_: &mut Settings| ())), SETTINGS);
}

#[test]
fn a_run_keeps_its_comment_when_a_better_one_moves_it_down() {
    let typed = PROGRESS.replace("score = 4200", "score = 4200 # with Sam");
    let text = saved(&typed, |it: &mut Progress| {
        it.earlier_runs.record(Score { score: 5000, rounds: 9, seed: 1, day: None });
        it.garage.sell(Upgrade::weapon(&crate::catalog::Weapon::SPREAD).unwrap());
    });
    assert!(text.find("score = 5000").unwrap() < text.find("score = 4200 # with Sam").unwrap());
    assert!(!text.contains("spread"), "{text}");
}

#[test]
fn the_first_run_gets_a_heading_of_its_own() {
    let new = SaveFile::default().holding(&Progress::default()).unwrap();
    let text = saved(&new, |it: &mut Progress| {
        it.earlier_runs.record(Score { score: 5, rounds: 0, seed: 1, day: None });
    });
    assert!(text.contains("\n[[endless.best]]\nscore = 5\n"), "{text}");
}

#[test]
fn a_stand_in_key_stays_when_the_default_is_set_free() {
    let text = saved("[bindings]\nfire = ['space']", |it: &mut Settings| {
        it.bindings.set(Action::Fire, Slot::First, Binding::Key(Key::Home));
    });
    assert!(!read::<Settings>(&text).value.bindings.binds(Action::Mine, Binding::Key(Key::Space)));
}

#[test]
fn a_new_field_needs_only_its_declaration() {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    struct Later {
        coins: u32,
        perks: Vec<String>,
        special: Option<String>,
    }
    impl Document for Later {
        const NAME: &'static str = "later";
        const IS_CONFIGURATION: bool = false;
        fn sanitised(self) -> Self {
            self
        }
    }

    let base = read::<Later>("coins = 1").value;
    let ours = Later { special: Some("dash".into()), ..base.clone() };
    let theirs = Later { perks: vec!["magnet".into()], ..base.clone() };
    let text = saved("coins = 1", |it: &mut Later| *it = ours.rebased(&base, &theirs));
    assert_eq!(read::<Later>(&text).value, Later { perks: theirs.perks, ..ours });
    assert!(mistakes::<Later>("specal = 'dash'")[0].ends_with("Did you mean \"special\"?"));
}

/// The text with a few characters replaced, as by a slip of the hand.
fn mistyped(text: &'static str) -> impl Strategy<Value = String> {
    let typed =
        select(&["", "x", "Q", "9", ",", "\"", "[", "]", "{", "=", "#", ".", "\n", "é", "\t"]);
    prop::collection::vec((any::<Index>(), 0..4_usize, typed), 1..4).prop_map(move |slips| {
        let mut letters = Vec::from_iter(text.chars());
        for (place, removed, typed) in slips {
            let start = place.index(letters.len() - removed);
            letters.splice(start..start + removed, typed.chars());
        }
        String::from_iter(letters)
    })
}

fn is_newer<D: Document>(text: &str) -> bool {
    SaveFile::<D>::read(text.as_bytes()).err() == Some(Unreadable::Newer)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mistyped_progress_opens_and_can_be_saved_to(text in mistyped(PROGRESS)) {
        prop_assume!(!is_newer::<Progress>(&text));
        saved(&text, |it: &mut Progress| {
            it.record_win("bank-shot", 5.0, Medals { armour: true, ..Medals::default() }, 500);
            it.garage.buy(Upgrade::weapon(&crate::catalog::Weapon::LASER).unwrap());
            it.earlier_runs.record(Score { score: 1000, rounds: 2, seed: 3, day: None });
        });
    }

    #[test]
    fn mistyped_settings_open_and_can_be_saved_to(text in mistyped(SETTINGS)) {
        prop_assume!(!is_newer::<Settings>(&text));
        saved(&text, |it: &mut Settings| *it = Settings::default());
    }
}
