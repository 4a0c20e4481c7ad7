//! The whole of `Audio`, heard through the real mixer.

use std::time::{Duration, Instant};

use super::measure::{channels, peak, rms};
use super::*;
use crate::platform::speaker::recorder::Recorder;

const FRAME: f32 = 1.0 / 60.0;

struct Studio {
    audio: Audio,
    recorder: Recorder,
}

impl Studio {
    fn new() -> Self {
        let (recorder, speaker) = Recorder::with_speaker();
        let mut studio =
            Self { audio: Audio { speaker: Some(speaker), ..Audio::silent() }, recorder };
        studio.wait_until(|audio| matches!(audio.effects, Effects::Ready(_)));
        studio
    }

    fn with_tune(tune: Tune) -> Self {
        let mut studio = Self::new();
        studio.change_tune(tune);
        studio
    }

    fn change_tune(&mut self, tune: Tune) {
        self.audio.set_tune(tune);
        self.wait_until(|audio| audio.jukebox.playing() == Some(tune));
    }

    /// Waits for the synthesiser's thread. No game time passes.
    fn wait_until(&mut self, done: impl Fn(&Audio) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !done(&self.audio) {
            assert!(Instant::now() < deadline, "rendering never finished");
            std::thread::sleep(Duration::from_millis(2));
            self.audio.update(0.0);
        }
    }

    fn listen(&mut self, seconds: f32) -> Vec<[f32; 2]> {
        let mut heard = Vec::new();
        for _ in 0..(seconds / FRAME).round() as usize {
            self.audio.update(FRAME);
            heard.extend(self.recorder.record(FRAME));
        }
        heard
    }

    fn level(&mut self, seconds: f32) -> f32 {
        rms(self.listen(seconds).as_flattened())
    }
}

#[test]
fn thirty_explosions_at_once_over_music_do_not_clip() {
    let mut studio = Studio::with_tune(Tune::Boss);
    let explosions =
        [Sound::TankExplode, Sound::BossExplode, Sound::Blast, Sound::Keg, Sound::Crash];
    let mut loudest = 0.0_f32;
    for _volley in 0..10 {
        for sound in explosions.into_iter().cycle().take(30) {
            studio.audio.play(sound, 1.0, 1.0);
        }
        loudest = loudest.max(peak(studio.listen(0.1).as_flattened()));
    }
    // kira clamps at 1, so anything that clipped would read exactly 1.
    assert!((0.9..0.96).contains(&loudest), "{loudest}");
}

#[test]
fn effects_and_music_have_their_own_volumes() {
    let mut studio = Studio::with_tune(Tune::Yard);
    let mut level = |effects, music, fire| {
        studio.audio.stop_effects();
        studio.audio.set_volumes(effects, music);
        studio.listen(0.5);
        if fire {
            studio.audio.play(Sound::Won, 0.0, 1.0);
        }
        studio.level(0.5)
    };
    assert!(level(0.0, 1.0, false) > 0.02);
    assert_eq!(level(1.0, 0.0, false), 0.0);
    assert_eq!(level(0.0, 0.0, true), 0.0);
    let ratio = level(0.5, 0.0, true) / level(1.0, 0.0, true);
    assert!((ratio - 0.25).abs() < 0.01, "{ratio}");
}

#[test]
fn pan_and_gain_place_a_sound() {
    let mut studio = Studio::new();
    let mut sides = |pan, gain| {
        studio.audio.play(Sound::Medal, pan, gain);
        channels(&studio.listen(2.0)).map(|side| rms(&side))
    };
    let (left, right, centre, far) =
        (sides(-1.0, 1.0), sides(1.0, 1.0), sides(0.0, 1.0), sides(0.0, 0.3));
    assert!(left[0] > 2.0 * left[1] && left[1] > 0.0);
    assert!(right[1] > 2.0 * right[0]);
    assert_eq!(centre[0], centre[1]);
    assert!((far[0] / centre[0] - 0.3).abs() < 0.01);
}

#[test]
fn no_two_shots_are_the_same() {
    let mut studio = Studio::new();
    let [first, second] = [(); 2].map(|()| {
        studio.audio.play(Sound::Paint, 0.0, 1.0);
        studio.listen(0.5)
    });
    let difference: Vec<_> = first.iter().zip(&second).map(|(a, b)| a[0] - b[0]).collect();
    assert!(rms(&difference) > 0.3 * rms(first.as_flattened()));
}

#[test]
fn stop_effects_leaves_nothing_to_carry_into_the_next_level() {
    let mut studio = Studio::new();
    studio.audio.set_engine(1.0);
    studio.audio.play(Sound::BossExplode, 0.0, 1.0);
    assert!(studio.level(0.2) > 0.05);
    studio.audio.play(Sound::Lost, 0.0, 1.0);
    studio.audio.stop_effects();
    studio.listen(0.05);
    assert_eq!(studio.level(1.0), 0.0);

    studio.audio.play(Sound::Lost, 0.0, 1.0);
    assert!(studio.level(0.2) > 0.01, "a new sound must still play");
}

#[test]
fn the_engine_hums_until_the_throttle_closes() {
    let mut studio = Studio::new();
    let [slow, fast, stopped] = [0.2, 1.0, 0.0].map(|throttle| {
        studio.audio.set_engine(throttle);
        studio.listen(2.0);
        studio.level(1.0)
    });
    assert!(0.0 < slow && 1.3 * slow < fast);
    assert_eq!(stopped, 0.0);
}

#[test]
fn music_plays_on_through_stop_effects_and_a_request_for_the_same_tune() {
    let [mut undisturbed, mut disturbed] = [(); 2].map(|()| Studio::with_tune(Tune::Boss));
    undisturbed.listen(0.5);
    disturbed.listen(0.5);
    disturbed.audio.set_tune(Tune::Boss);
    disturbed.audio.stop_effects();
    assert!(undisturbed.listen(1.0) == disturbed.listen(1.0));
}

#[test]
fn tunes_cross_fade_without_a_gap_and_the_last_one_is_kept() {
    let mut studio = Studio::with_tune(Tune::Boss);
    studio.listen(0.5);
    studio.change_tune(Tune::Yard);
    for _ in 0..6 {
        assert!(studio.level(0.25) > 0.012);
    }
    studio.audio.set_tune(Tune::Boss);
    studio.audio.update(FRAME);
    assert_eq!(studio.audio.jukebox.playing(), Some(Tune::Boss));
}

#[test]
fn absurd_arguments_do_no_lasting_harm() {
    let mut studio = Studio::new();
    for number in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 1e30] {
        studio.audio.set_volumes(number, number);
        studio.audio.play(Sound::Cannon, number, 1.0);
        studio.audio.play(Sound::Blast, 0.0, number);
        studio.audio.set_engine(number);
        studio.audio.update(number);
        assert!(peak(studio.listen(0.1).as_flattened()) < 1.0);
    }
    studio.audio.set_volumes(1.0, 1.0);
    studio.audio.play(Sound::Cannon, 0.0, 1.0);
    assert!(studio.level(0.2) > 0.02);
}

#[test]
fn silence_renders_nothing() {
    let mut audio = Audio::silent();
    audio.set_tune(Tune::Menu);
    audio.play(Sound::Cannon, 0.0, 1.0);
    audio.set_engine(1.0);
    audio.update(FRAME);
    assert!(matches!(audio.effects, Effects::Unrendered));
}
