//! The hum of the player's tank.

use crate::platform::speaker::{Bus, Clip, Playback, Speaker, Voice};

/// How long the engine takes to answer the throttle.
const LAG_SECONDS: f32 = 0.15;
/// A smaller change of throttle is not worth a message to the speaker.
const LEAST_CHANGE: f32 = 0.02;

#[derive(Default)]
pub(super) struct Engine {
    voice: Option<Voice>,
    throttle: f32,
}

impl Engine {
    pub(super) fn set_throttle(&mut self, speaker: &mut Speaker, clip: &Clip, throttle: f32) {
        if throttle < LEAST_CHANGE {
            return self.stop(2.0 * LAG_SECONDS);
        }
        let (gain, rate) = (0.45 + 0.55 * throttle, 0.8 + 0.45 * throttle);
        match &mut self.voice {
            Some(_) if (throttle - self.throttle).abs() < LEAST_CHANGE => return,
            Some(voice) => voice.adjust(gain, rate, LAG_SECONDS),
            None => {
                let idle = Playback::on(Bus::Effects);
                let playback = Playback { gain, rate, looping: true, fade_in: LAG_SECONDS, ..idle };
                self.voice = speaker.start(clip, playback);
            }
        }
        self.throttle = throttle;
    }

    pub(super) fn stop(&mut self, seconds: f32) {
        if let Some(voice) = self.voice.take() {
            voice.stop(seconds);
        }
    }
}
