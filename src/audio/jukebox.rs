//! Which tune plays: renders it on demand and cross-fades to it.

use super::job::Job;
use super::synth::SAMPLE_RATE;
use super::{SourceError, Tune, music};
use crate::platform::speaker::{Bus, Clip, Playback, Speaker, Voice};

const CROSS_FADE_SECONDS: f32 = 1.0;

/// Holds two tunes at most, as each is over 20 MB: the one that plays, and a spare.
#[derive(Default)]
pub(super) struct Jukebox {
    playing: Option<(Track, Voice)>,
    spare: Spare,
    /// Until this runs out the speaker still holds the tune before, so no third may be made.
    fade_left: f32,
}

struct Track {
    tune: Tune,
    clip: Clip,
}

#[derive(Default)]
enum Spare {
    #[default]
    Empty,
    Rendering(Tune, Job<Result<Clip, SourceError>>),
    /// The next tune, or the last one: most often the menu's, which is soon wanted again.
    Ready(Track),
}

impl Jukebox {
    /// Takes the next step towards playing `wanted`. Call it once a frame.
    pub(super) fn update(&mut self, speaker: &mut Speaker, wanted: Tune, seconds: f32) {
        self.fade_left = (self.fade_left - seconds).max(0.0);
        if self.playing.as_ref().is_some_and(|(track, _)| track.tune == wanted) {
            return;
        }
        self.spare = match std::mem::take(&mut self.spare) {
            Spare::Ready(track) if track.tune == wanted => self.cross_fade(speaker, track),
            Spare::Rendering(tune, mut job) if tune == wanted => {
                match job.poll().and_then(super::or_report) {
                    Some(clip) => Spare::Ready(Track { tune, clip }),
                    None => Spare::Rendering(tune, job),
                }
            }
            spare if self.fade_left > 0.0 => spare,
            _ => Spare::Rendering(wanted, Job::start(render(wanted))),
        };
    }

    #[cfg(test)]
    pub(super) fn playing(&self) -> Option<Tune> {
        self.playing.as_ref().map(|(track, _)| track.tune)
    }

    /// Gives what is spare afterwards.
    fn cross_fade(&mut self, speaker: &mut Speaker, track: Track) -> Spare {
        let fade_in = if self.playing.is_some() { CROSS_FADE_SECONDS } else { 0.1 };
        let playback = Playback { looping: true, fade_in, ..Playback::on(Bus::Music) };
        let Some(voice) = speaker.start(&track.clip, playback) else {
            return Spare::Ready(track);
        };
        let Some((previous, voice)) = self.playing.replace((track, voice)) else {
            return Spare::Empty;
        };
        voice.stop(CROSS_FADE_SECONDS);
        self.fade_left = CROSS_FADE_SECONDS;
        Spare::Ready(previous)
    }
}

async fn render(tune: Tune) -> Result<Clip, SourceError> {
    Ok(Clip::stereo(&music::render(tune.source()).await?, SAMPLE_RATE))
}
