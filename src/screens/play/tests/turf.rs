//! A turf war from its countdown to a rematch.

use super::*;
use crate::autopilot::Skill;
use crate::catalog::{Loadout, Side};
use crate::sim::Contestant;

#[test]
fn an_idle_person_loses_to_the_autopilot_and_one_key_starts_the_rematch() {
    const LANE: &str = "level { goal reach map {\nP...........X\n.............\n} }";
    let contestants =
        [Side::Theirs, Side::Ours].map(|side| Contestant { side, loadout: Loadout::default() });
    let game =
        Match { level: level(LANE), contestants: contestants.into(), skills: vec![Skill::Expert] };
    let mut rig = Rig::new(LANE, |_| Mode::TurfWar { game: Rc::new(game), wins: [0; 2] });
    rig.wait(60.0);
    rig.tap(Key::R);
    rig.tap(Key::RightShift);
    assert!(rig.tick() > 3000 && rig.cx.input.players() == 1);
    rig.wait(75.0);
    assert!(matches!(rig.play.phase, Phase::Over(_)));
    assert!(matches!(rig.play.mode, Mode::TurfWar { wins: [1, 0], .. }));
    rig.tap(Key::R);
    assert!(rig.play.stage.battle().countdown() > 0);
    assert_eq!(rig.saved(), Progress::default());
}
