//! Cutscenes and voices, as the players' keys meet them.

use super::*;
use crate::fx::staging::{Line, Notice};

const BOSS: &str = "level { tank{roller 0} }";

fn is_in_a_cutscene(rig: &Rig) -> bool {
    rig.play.stage.cutscene().is_some()
}

/// How long the battle waits for the next boss, if `events` happen as it arrives.
fn entrance(rig: &mut Rig, events: &[DeviceEvent]) -> f32 {
    rig.wait_until(is_in_a_cutscene);
    let tick = rig.tick();
    rig.frame(events.iter().cloned());
    let seconds = rig.wait_until(|rig| !is_in_a_cutscene(rig));
    assert_eq!(rig.tick(), tick);
    seconds
}

#[test]
fn a_bosss_entrance_is_short_shorter_on_a_retry_and_shortest_when_skipped() {
    let mut rig = Rig::campaign(BOSS);
    // A try that ends before the boss has come does not use up its long entrance.
    rig.tap(Key::R);
    let first = entrance(&mut rig, &[]);
    rig.tap(Key::R);
    let again = entrance(&mut rig, &[]);
    let skipped = entrance(&mut Rig::campaign(BOSS), &[KeyDown(Key::Enter)]);
    assert!(first < 3.0 && again < first - 1.0 && skipped < 1.0, "{first} {again} {skipped}");
}

#[test]
fn across_an_entrance_a_held_trigger_goes_on_firing_and_a_tap_is_forgotten() {
    for (events, fires) in [
        (&[KeyDown(Key::Semicolon)][..], true),
        (&[KeyDown(Key::Semicolon), KeyUp(Key::Semicolon)], false),
    ] {
        let mut rig = Rig::campaign(BOSS);
        entrance(&mut rig, events);
        rig.wait(0.3);
        assert_eq!(rig.play.stage.battle().player_tank(0).unwrap().timers.gun > 0, fires);
    }
}

#[test]
fn the_finish_comes_before_the_results_and_can_be_skipped() {
    let finish = |key: Option<Key>| {
        let mut rig = Rig::campaign(CORRIDOR);
        rig.drive_to_the_portal();
        rig.frame(key.map(KeyDown));
        rig.wait_until(|rig| matches!(rig.play.phase, Phase::Over(_)))
    };
    assert!(finish(None) > 3.0 && finish(Some(Key::Enter)) < 0.1);
    assert!(finish(Some(Key::Space)) > 3.0, "a press that was meant for the fight skips nothing");
}

#[test]
fn the_coins_that_the_finish_sweeps_in_are_banked() {
    // The bomber ends itself on the base, far from the player. The coin on the map is not loose.
    let mut rig = Rig::campaign(
        "level { goal reach legend { H = base hut  b = tank rich } kind rich : bomber { coins 7 }
         map {\nP.X#..Hb$\n} }",
    );
    rig.wait_until(|rig| rig.play.stage.battle().kills() == 1);
    rig.drive_to_the_portal();
    let cutscene = rig.play.stage.cutscene().unwrap();
    let crate::fx::staging::Act::Victory(victory) = &cutscene.act else { panic!("it was lost") };
    assert_eq!([0.0, cutscene.length()].map(|seconds| victory.coins(seconds)), [0, 7]);
    assert_eq!(rig.saved().garage.coins, 7);
}

#[test]
fn a_spoken_page_is_finished_by_one_press_and_turned_by_the_next() {
    let mut rig =
        Rig::custom("level { intro \"Pip: This line takes her about a second to say, or so.\" }");
    rig.wait(0.4);
    rig.tap(Key::Enter);
    assert!(rig.play.story().is_some());
    rig.tap(Key::Enter);
    assert!(rig.is_running());
}

#[test]
fn a_line_in_the_fight_is_skipped_by_enter_unless_that_key_has_another_job() {
    for is_bound in [false, true] {
        let mut rig =
            Rig::campaign("level { goal reach when start { say \"Magenta: Out of my way.\" } }");
        if is_bound {
            rig.cx.settings.bindings.set(Action::Fire, Slot::First, Binding::Key(Key::Enter));
        }
        let is_talking = |rig: &mut Rig| {
            let turn = rig.play.stage.notices().turn();
            turn.is_some_and(|turn| matches!(turn.notice, Notice::Line(Line::Spoken(..))))
        };
        rig.wait(2.5);
        assert!(is_talking(&mut rig));
        rig.tap(Key::Enter);
        rig.wait(0.3);
        assert_eq!(is_talking(&mut rig), is_bound);
    }
}
