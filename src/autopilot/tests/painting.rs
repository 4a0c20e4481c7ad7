//! The autopilot plays the paint game, and the game rewards it.

use super::{YARD, level, pilot, stock};
use crate::autopilot::{Attempt, Autopilot, Habit, Skill, Style, Verdict, play};
use crate::catalog::{Loadout, Weapon};
use crate::geom::vec2;
use crate::level::Level;
use crate::sim::tests::{EventTest, Scene, is};
use crate::sim::{Setup, Side, World};

/// How many events pass each test, in a whole game.
fn counts<const N: usize>(
    level: &Level,
    setup: &Setup,
    habit: Habit,
    tests: [EventTest; N],
) -> [usize; N] {
    let mut world = World::with_setup(level, setup);
    let mut pilot = Autopilot::with_style(0, setup.seed, Style { habit, ..Style::default() });
    let mut counts = [0; N];
    while world.outcome().is_none() {
        let command = pilot.command(world.battle());
        for event in world.step(&[command]) {
            counts =
                std::array::from_fn(|index| counts[index] + usize::from(tests[index](&event.kind)));
        }
    }
    counts
}

fn games(style: Style) -> Vec<Attempt> {
    let levels = ["09-shell-beach", "14-lock-gates", "17-body-shop"].map(super::released);
    levels.iter().flat_map(|level| [1, 2].map(|seed| play(level, &stock(seed), style))).collect()
}

fn damage(games: &[Attempt]) -> f32 {
    games.iter().map(|game| game.damage).sum()
}

#[test]
fn it_coats_chains_surfs_and_uses_its_special_unless_it_is_told_not_to_paint() {
    let level = super::released("09-shell-beach");
    let is_paint: EventTest = |kind| matches!(kind, crate::sim::EventKind::Fired { side: Side::Ours, weapon, .. } if *weapon == Weapon::PAINT);
    let tests = [is_paint, is!(SpecialUsed), is!(Burst), is!(Chained), is!(Surfed)];
    let used = counts(&level, &stock(1), Habit::Chooses, tests);
    assert!(used.iter().all(|&count| count > 0), "{used:?}");
    assert_eq!(counts(&level, &stock(1), Habit::WithoutPaint, tests)[..2], [0, 0]);
}

#[test]
fn choosing_beats_holding_both_triggers_which_beats_not_painting() {
    let [chooses, both, without] = [Habit::Chooses, Habit::HoldsBoth, Habit::WithoutPaint]
        .map(|habit| games(Style { habit, ..Style::default() }));
    let wins = |games: &[Attempt]| games.iter().filter(|it| it.verdict == Verdict::Won).count();
    assert!(wins(&chooses) == chooses.len() && 2 * wins(&without) <= wins(&chooses));
    assert!(damage(&chooses) < damage(&both) && damage(&both) < damage(&without));
    assert!(chooses.iter().all(|game| game.coverage >= 35.0));
}

#[test]
fn a_novice_is_hurt_far_more_than_an_expert() {
    let [novice, expert] =
        [Skill::Novice, Skill::Expert].map(|skill| games(Style { skill, ..Style::default() }));
    assert!(damage(&novice) > 1.5 * damage(&expert));
}

#[test]
fn it_wins_with_any_one_gun_and_hardly_hurts_itself() {
    let level = level(YARD, "kind tame : heavy { weapon none } 3 * tank{tame 0}");
    for weapon in Weapon::slots() {
        let setup = Setup { loadout: Loadout::only(&[weapon, Weapon::PAINT]), ..stock(1) };
        let game = play(&level, &setup, Style::default());
        assert_eq!(game.verdict, Verdict::Won, "{}", weapon.id);
        assert!(game.self_damage <= 10.0, "{}", weapon.id);
    }
}

#[test]
fn without_paint_it_still_paints_for_a_goal() {
    let style = Style { habit: Habit::WithoutPaint, ..Style::default() };
    assert_eq!(play(&level(YARD, "goal paint 60"), &stock(1), style).verdict, Verdict::Won);
}

#[test]
fn it_does_not_spend_all_its_paint_on_a_prop_that_shields_a_foe() {
    for prop in ["b", "c"] {
        let mut scene = Scene::with(&format!("X###### .P{prop}.... #######"), "goal paint 100");
        let dummy = scene.dummy(6, 1);
        scene.paint_ground(Side::Ours, vec2(1.5, 1.5), 1.0);
        let player = scene.player();
        scene.tank_mut(player).paint = 0.0;
        pilot(&mut scene, 20.0, 1);
        assert!(scene.damage_to(dummy) > 0.0, "{prop}");
    }
}
