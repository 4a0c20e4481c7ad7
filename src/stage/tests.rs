//! The staging of a level, with no window.

use super::*;
use crate::autopilot::Autopilot;
use crate::fx::staging::{Act, Notice};
use crate::sim::Outcome;

const FRAME: f32 = 1.0 / 25.0;
const OGRE: &str =
    "kind ogre : roller { title \"The Ogre\" health 300 phase 70% { } phase 20% { } }";

fn level(parts: &str) -> Level {
    let report = Level::parse("test", format!("level {{ {parts} }}"));
    report.level().unwrap_or_else(|| panic!("{}", report.render(false))).clone()
}

/// What an invincible autopilot's game shows, from start to finish.
struct Viewing {
    stage: Stage,
    cards: Vec<String>,
    banners: Vec<String>,
    marks: Vec<f32>,
    seconds: f32,
}

fn setup() -> Setup {
    Setup { invincible: true, ..Setup::standard(1) }
}

fn watch(level: &Level) -> Viewing {
    let (mut stage, mut pilot) = (Stage::new(level, &setup()), Autopilot::new(0, 1));
    stage.direct(Showing::First);
    let (mut cards, mut banners, mut marks, mut seconds) = (vec![], vec![], vec![], 0.0);
    let (settings, audio) = (Settings::default(), &mut Audio::silent());
    while stage.battle().outcome().is_none() {
        stage.advance(FRAME, &settings, audio, |battle, _| vec![pilot.command(battle)].into());
        seconds += FRAME;
        assert!(seconds < 200.0, "it never ended");
        let staging = &stage.director.staging;
        if let Some(Cutscene { act: Act::Entrance(entrance), .. }) = &staging.cutscene {
            cards.push((stage.battle().tick(), entrance.name.clone()));
            marks.clone_from(&staging.bosses[0].marks);
        }
        if let Some(Notice::Banner(words, _)) = staging.notices.turn().map(|turn| turn.notice) {
            banners.push(words.clone());
        }
    }
    cards.dedup();
    banners.dedup();
    Viewing { stage, cards: cards.into_iter().map(|it| it.1).collect(), banners, marks, seconds }
}

#[test]
fn a_boss_gets_a_card_and_banners_for_its_phases_and_fall_however_it_arrives() {
    let placed = "legend { o = tank ogre asleep } map {\n\
                  P...........\n............\n.........o..\n............\nX...........\n}";
    for parts in ["tank{ogre 0}", "when time 1 { tank{ogre 0} }", placed] {
        let viewing = watch(&level(&format!("{OGRE} {parts}")));
        assert_eq!((viewing.cards, viewing.marks), (vec!["The Ogre".to_owned()], vec![0.7, 0.2]));
        assert_eq!(viewing.banners[..3], ["Phase 2", "Final phase", "The Ogre is down!"]);
    }
}

#[test]
fn a_built_in_boss_has_its_marks_at_the_thirds_and_a_second_of_its_kind_gets_no_card() {
    let viewing = watch(&level("kind small : roller { health 150 } tank{small 0} | tank{small 0}"));
    assert_eq!(viewing.cards, ["small"]);
    assert_eq!(Vec::from_iter(viewing.marks.iter().map(|it| (3.0 * it).round())), [2.0, 1.0]);
}

#[test]
fn staging_takes_time_and_changes_nothing_in_the_game() {
    let level = level(&format!("{OGRE} tank{{ogre 0}} 2 * tank{{grunt 1}}"));
    let viewing = watch(&level);
    let (mut world, mut pilot) = (World::with_setup(&level, &setup()), Autopilot::new(0, 1));
    while world.outcome().is_none() {
        world.step(&[pilot.command(world.battle())]);
    }
    assert_eq!((world.outcome(), world.hash()), (Some(Outcome::Won), viewing.stage.world.hash()));
    assert!(viewing.seconds > world.seconds() + 4.0);
}

#[test]
fn the_finish_ends_on_the_whole_map_and_the_true_share() {
    let level = level("tank{grunt 0}");
    let mut stage = watch(&level).stage;
    let (map, coverage) = (stage.battle().terrain().size(), stage.battle().paint().coverage());
    let sees_all = |stage: &Stage| [Vec2::ZERO, map].map(|it| stage.camera.view().contains(it));
    assert_ne!(sees_all(&stage), [true; 2]);
    while stage.cutscene().is_some_and(|cutscene| !cutscene.is_over()) {
        stage.skip_ahead(TickInput::default());
    }
    assert_eq!(sees_all(&stage), [true; 2]);
    let staging = &stage.director.staging;
    let counted = staging.victory().unwrap().counted(stage.cutscene().unwrap().length());
    assert!(coverage > 0.0 && counted == coverage);
}
