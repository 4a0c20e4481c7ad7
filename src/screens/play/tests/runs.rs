//! Saving, resuming and ending an endless run.

use super::*;
use crate::catalog::{Perk, Upgrade};
use crate::generator::Way;

#[test]
fn a_cleared_round_is_on_file_with_its_perk_and_its_portal_still_to_choose() {
    let mut rig = Rig::endless(CORRIDOR);
    rig.drive_to_the_results();
    let run = rig.saved().run.unwrap();
    assert_eq!((run.round, run.way, run.perk_offer().len()), (4, None, 3));
}

#[test]
fn a_run_left_in_mid_round_comes_back_whole_as_it_began_that_round() {
    let mut run = Run { round: 4, score: 900, way: Some(Way::Harsh), ..Run::new(u64::MAX, None) };
    run.perks = Perk::Drip | Perk::SecondCoat;
    run.garage.deposit(100);
    run.garage.buy(Upgrade::ARMOUR);
    let mut rig = Rig::new("level { map {\nP$.........X\n} }", |_| Mode::Endless(run.clone()));
    rig.frame([KeyDown(Key::D)]);
    rig.wait(0.5);
    rig.play.checkpoint(&mut rig.cx);
    rig.cx.flush();
    let saved = rig.saved();
    assert_eq!(saved.run, Some(Run { entry: saved.runs.best().first().copied(), ..run }));

    let mut resumed = Rig::new(CORRIDOR, |_| Mode::Endless(saved.run.clone().unwrap()));
    resumed.cx.progress = saved;
    resumed.drive_to_the_results();
    assert_eq!(Vec::from_iter(resumed.saved().runs.best().iter().map(|it| it.rounds)), [4]);
}

#[test]
fn ending_a_run_asks_first_and_then_sums_it_up() {
    let mut rig = Rig::endless(CORRIDOR);
    rig.play.checkpoint(&mut rig.cx);
    for ends_it in [false, true] {
        rig.play.choose(Choice::EndRun, &mut rig.cx);
        assert!(!rig.is_running() && rig.saved().run.is_some());
        rig.play.answer(ends_it, &mut rig.cx);
    }
    assert!(matches!(rig.play.phase, Phase::Over(_)) && !rig.is_running());
    rig.play.checkpoint(&mut rig.cx);
    rig.frame([]);
    assert_eq!((rig.saved().run, rig.saved().runs.best().len()), (None, 1));
}

#[test]
fn a_score_that_is_edited_to_the_largest_number_stays_there() {
    let run = Run { score: u32::MAX, ..Run::new(7, None) };
    let mut rig = Rig::new(CORRIDOR, |_| Mode::Endless(run));
    rig.drive_to_the_results();
    assert_eq!(rig.play.hud.corner.as_deref(), Some("Round 1 · 4,294,967,295"));
    assert_eq!(rig.saved().run.unwrap().score, u32::MAX);
}
