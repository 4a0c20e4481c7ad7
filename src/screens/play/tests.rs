//! The play screen on simulated devices, with no window.

mod packs;
mod runs;
mod staging;
mod turf;

use std::cell::Cell;

use super::*;
use crate::audio::Audio;
use crate::catalog::Model;
use crate::geom::{Vec2, vec2};
use crate::input::DeviceEvent::{self, *};
use crate::platform::gamepads::{PadEvent, PadId};
use crate::platform::storage::Store;
use crate::profile::{Binding, Key, PadButton, Progress, Slot};
use crate::sim::Outcome;

const CORRIDOR: &str = "level { goal reach map {\nP$..X\n} }";
const FRAME: f32 = 1.0 / 30.0;

struct Rig {
    play: Play,
    cx: Context,
    memory: Memory,
    now: f64,
    /// The text that the author saves next.
    file: Rc<Cell<Option<&'static str>>>,
}

fn level(text: &str) -> Level {
    Level::parse("test", text).into_level().unwrap()
}

impl Rig {
    /// The mode is made from a draft of `text`, which it may ignore.
    fn new(text: &str, mode: impl FnOnce(Draft) -> Mode) -> Self {
        let mut cx = Context::with(Store::in_memory(), Audio::silent());
        cx.seconds = FRAME;
        let file = Rc::new(Cell::new(None));
        let saved = Rc::clone(&file);
        let revisions = Box::new(move || Some(Level::parse("test", saved.take()?)));
        let mode = mode(Draft { level: level(text), revisions, seed: 1, autopilot: false });
        let play = Play::new(mode, level(text), &mut cx);
        Self { play, cx, memory: Memory::default(), now: 0.0, file }
    }

    fn campaign(text: &str) -> Self {
        Self::new(text, |_| Mode::Pack {
            pack: Rc::new(Pack::campaign()),
            index: 1,
            authoring: None,
        })
    }

    fn endless(text: &str) -> Self {
        Self::new(text, |_| Mode::Endless(Run { round: 3, score: 900, ..Run::new(7, None) }))
    }

    fn custom(text: &str) -> Self {
        Self::new(text, |draft| Mode::Draft(Authoring::open(draft, Some("test".into())).1))
    }

    fn frame(&mut self, events: impl IntoIterator<Item = DeviceEvent>) {
        self.now += f64::from(FRAME);
        self.cx.input.advance(self.now, events);
        self.play.advance(&mut self.cx, &mut self.memory);
        self.cx.end_frame();
    }

    fn tap(&mut self, key: Key) {
        self.frame([KeyDown(key), KeyUp(key)]);
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME) as usize).for_each(|_| self.frame([]));
    }

    fn drive_to_the_results(&mut self) {
        self.drive_to_the_portal();
        self.wait(4.0);
        assert!(matches!(self.play.phase, Phase::Over(_)));
    }

    fn drive_to_the_portal(&mut self) {
        self.frame([KeyDown(Key::D)]);
        self.wait_until(|rig| matches!(rig.play.phase, Phase::Ending(_)));
        self.frame([KeyUp(Key::D)]);
    }

    /// Returns the seconds that it took.
    fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) -> f32 {
        let began = self.now;
        while !is_so(self) {
            assert!(self.now - began < 20.0, "it never came about");
            self.frame([]);
        }
        (self.now - began) as f32
    }

    fn is_running(&mut self) -> bool {
        let before = self.tick();
        self.wait(0.2);
        self.tick() > before
    }

    fn tick(&self) -> u32 {
        self.play.stage.battle().tick()
    }

    fn barrel(&self) -> Vec2 {
        self.play.stage.battle().player_tank(0).unwrap().barrel()
    }

    fn saved(&mut self) -> Progress {
        self.cx.saves.progress_on_file()
    }
}

#[test]
fn a_win_is_saved_and_a_replay_does_not_bank_its_coins_again() {
    let mut rig = Rig::campaign(CORRIDOR);
    for _ in 0..2 {
        rig.drive_to_the_results();
        assert!(Pack::campaign().record(1, &rig.saved()).won);
        assert_eq!(rig.saved().garage.coins, 1);
        rig.tap(Key::R);
        assert!(rig.tick() <= 2 && matches!(rig.play.phase, Phase::Fighting));
    }
}

#[test]
fn keys_start_aiming_along_the_barrel_on_every_try() {
    let mut rig = Rig::campaign(CORRIDOR);
    let parked = rig.barrel();
    for _ in 0..2 {
        rig.wait(1.0);
        assert!(rig.barrel().distance(parked) < 0.01, "{:?}", rig.barrel());
        rig.frame([KeyDown(Key::K)]);
        rig.wait(1.0);
        rig.frame([KeyUp(Key::K)]);
        assert!(rig.barrel().distance(parked) > 1.0);
        rig.tap(Key::R);
    }
}

#[test]
fn keys_take_the_aim_over_from_where_the_mouse_left_it() {
    let mut rig = Rig::campaign(CORRIDOR);
    rig.frame([Pointer(Vec2::ZERO)]);
    rig.frame([Pointer(vec2(0.0, 5000.0))]);
    rig.wait(1.0);
    let by_mouse = rig.barrel();
    assert!(by_mouse.y > 0.9, "{by_mouse:?}");
    rig.tap(Key::L);
    rig.wait(1.0);
    assert!((0.001..0.1).contains(&rig.barrel().distance(by_mouse)), "{:?}", rig.barrel());
}

#[test]
fn an_enemy_is_met_when_it_enters_and_not_before() {
    let mut rig = Rig::campaign("level { tank{scout 0} | tank{heavy 0} }");
    rig.wait(5.0);
    assert_eq!([Model::Scout, Model::Heavy].map(|model| rig.saved().has_met(model)), [true, false]);
}

#[test]
fn losing_the_focus_pauses_a_player_until_they_resume() {
    let mut rig = Rig::campaign(CORRIDOR);
    rig.frame([Focus(false)]);
    rig.frame([Focus(true)]);
    assert!(rig.play.has_menu() && !rig.is_running());
    rig.tap(Key::Escape);
    assert!(rig.is_running());
}

#[test]
fn an_authors_game_waits_with_no_menu_while_they_are_in_the_editor() {
    let mut rig = Rig::custom(CORRIDOR);
    rig.frame([Focus(false)]);
    rig.file.set(Some("level { name \"Second\" }"));
    rig.frame([]);
    assert_eq!((rig.play.level.name(), rig.tick()), ("Second", 0));
    assert!(!rig.play.has_menu() && !rig.is_running());
    rig.frame([Focus(true)]);
    assert!(rig.is_running());
}

#[test]
fn a_broken_save_holds_the_last_good_level_until_it_is_mended() {
    let mut rig = Rig::custom(CORRIDOR);
    rig.file.set(Some("level { tank{grnt 0} }"));
    rig.tap(Key::Escape);
    rig.tap(Key::R);
    assert!(rig.play.faults.is_some() && !rig.is_running());
    assert_eq!(rig.play.level, level(CORRIDOR));
    rig.file.set(Some("level { tank{grunt 0} }"));
    assert!(rig.is_running() && !rig.play.has_menu());
    assert_eq!(rig.play.level.waves.len(), 1);
}

#[test]
fn a_custom_level_keeps_a_record_only_of_unaided_wins_and_pays_nothing() {
    let mut rig = Rig::custom(CORRIDOR);
    rig.tap(Key::F3);
    rig.drive_to_the_results();
    assert_eq!(rig.saved(), Progress::default());
    rig.tap(Key::R);
    rig.drive_to_the_results();
    assert_eq!((rig.saved().record("test").won, rig.saved().garage.coins), (true, 0));
}

#[test]
fn a_win_after_an_edit_is_recorded_for_the_edited_level() {
    const SHORTER: &str = "level { goal reach map {\nP..X\n} }";
    let mut rig = Rig::custom(CORRIDOR);
    rig.file.set(Some(SHORTER));
    rig.drive_to_the_results();
    assert!(rig.saved().record(&crate::progress::custom_level_id(SHORTER)).won);
    assert!(!rig.saved().record("test").won);
}

#[test]
fn a_live_endless_run_ignores_restart_and_is_scored_when_left() {
    let mut rig = Rig::endless(CORRIDOR);
    rig.wait(1.0);
    rig.tap(Key::R);
    assert!(rig.tick() > 50);
    rig.play.checkpoint(&mut rig.cx);
    let best = rig.cx.progress.runs.best();
    assert_eq!(Vec::from_iter(best.iter().map(|run| (run.score, run.rounds))), [(900, 2)]);
}

#[test]
fn a_lost_endless_run_is_scored_once() {
    let mut rig =
        Rig::endless("level { interval 0 map {\n000\n0P0\n...\n.X.\n} 6 * tank{heavy 0} }");
    rig.wait(60.0);
    assert_eq!(rig.play.stage.battle().outcome(), Some(Outcome::Lost));
    rig.play.checkpoint(&mut rig.cx);
    assert_eq!(rig.cx.progress.runs.best().len(), 1);
}

#[test]
fn a_partner_joins_in_mid_battle_pauses_it_by_unplugging_and_leaves() {
    let mut rig = Rig::campaign("level {}");
    let pad = |event| Pad(PadId(0), event);
    let tanks = |rig: &Rig| rig.play.stage.battle().player_tanks().count();
    rig.frame([pad(PadEvent::Connected), KeyDown(Key::W)]);
    rig.frame([pad(PadEvent::Pressed(PadButton::South))]);
    assert_eq!(tanks(&rig), 2);
    rig.frame([pad(PadEvent::Disconnected)]);
    assert!(!rig.is_running());
    for choice in [Choice::DropPartner, Choice::Resume] {
        rig.play.choose(choice, &mut rig.cx);
    }
    assert!(rig.is_running() && tanks(&rig) == 1);
}

#[test]
fn an_endless_run_is_on_file_after_each_round_and_listed_once() {
    let mut rig = Rig::endless(CORRIDOR);
    for rounds in [3, 4] {
        rig.drive_to_the_results();
        let saved = rig.saved();
        assert_eq!(Vec::from_iter(saved.runs.best().iter().map(|run| run.rounds)), [rounds]);
        rig.play = Play::new(rig.play.mode, level(CORRIDOR), &mut rig.cx);
    }
}

#[test]
fn no_binding_shuts_a_player_out_of_the_pause_menu() {
    let mut rig = Rig::campaign(CORRIDOR);
    let bindings = &mut rig.cx.settings.bindings;
    bindings.set(Action::Pause, Slot::First, Binding::Key(Key::Enter));
    bindings.set(Action::Restart, Slot::First, Binding::Key(Key::Space));
    rig.wait(1.0);
    for key in [Key::Escape, Key::Enter, Key::Space] {
        rig.tap(key);
        assert!(rig.play.has_menu() && rig.tick() > 50, "{key:?}");
    }
}

#[test]
fn the_authors_keys_show_the_overlay_spare_the_tank_and_skip_a_wave() {
    let mut rig =
        Rig::custom("level { interval 0 map {\n000\n0P0\n...\n.X.\n} 6 * tank{heavy 0} }");
    rig.tap(Key::F1);
    rig.tap(Key::F2);
    rig.wait(60.0);
    assert!(rig.play.hud(&rig.cx).overlay);
    assert_eq!(rig.play.stage.battle().outcome(), None);
    rig.tap(Key::F3);
    rig.wait(0.2);
    assert!(rig.play.stage.battle().portal_open());
}

#[test]
fn a_retry_starts_clear_of_paint_debris_shots_and_coats() {
    let mut rig = Rig::campaign("level { map {\n.......\n0...P.c\n......X\n} tank{painter 0} }");
    let leftovers = |rig: &Rig| {
        let (stage, battle) = (&rig.play.stage, rig.play.stage.battle());
        [
            battle.paint().spots().values().iter().any(Option::is_some),
            battle.tanks().values().any(|tank| tank.coat.is_some()),
            stage.effects.debris.fragments().len() > 0,
            !battle.shots().is_empty(),
        ]
    };
    rig.frame([KeyDown(Key::L), KeyDown(Key::LeftShift)]);
    for frame in 0.. {
        assert!(frame < 600, "the mess is only {:?}", leftovers(&rig));
        if leftovers(&rig) == [true; 4] {
            break;
        }
        let is_coated = leftovers(&rig)[1];
        rig.frame(is_coated.then_some(KeyDown(Key::Semicolon)));
    }
    rig.tap(Key::R);
    assert_eq!(leftovers(&rig), [false; 4]);
}

const STORY: &str = "level { goal reach intro \"One\" \"Two\" outro \"End\" map {\nP..X\n} }";

#[test]
fn an_intro_waits_for_a_key_a_page_and_a_retry_skips_it() {
    let mut rig = Rig::custom(STORY);
    for _ in 0..2 {
        rig.wait(1.0);
        assert_eq!(rig.tick(), 0);
        rig.tap(Key::Enter);
    }
    assert!(rig.is_running());
    rig.tap(Key::R);
    assert!(rig.is_running());
}

#[test]
fn an_outro_comes_between_a_win_and_its_results() {
    let mut rig = Rig::custom(STORY);
    rig.tap(Key::Escape);
    rig.drive_to_the_portal();
    rig.wait(4.0);
    assert!(matches!(rig.play.phase, Phase::Outro(..)) && rig.saved().record("test").won);
    rig.tap(Key::Enter);
    assert!(matches!(rig.play.phase, Phase::Over(_)));
}
