//! Which tune plays: renders it on demand and cross-fades to it.

use super::job::Job;
use super::synth::SAMPLE_RATE;
use super::{SourceError, Tune, music};
use crate::platform::speaker::{Bus, Clip, Playback, Speaker, Voice};

const CROSS_FADE_SECONDS: f32 = 1.0;

/// Holds two tunes at most, as each is over 20 MB: the one that plays, and a spare.
#[derive(Default)]
pub(super) struct Jukebox {
    playing: Option<(Record, Voice)>,
    spare: Spare,
    /// Until this runs out the speaker still holds the tune before, so no third may be made.
    fade_left: f32,
}

struct Record {
    tune: Tune,
    clip: Clip,
}

#[derive(Default)]
enum Spare {
    #[default]
    Empty,
    Rendering(Tune, Job<Result<Clip, SourceError>>),
    /// The next tune, or the last one: most often the menu's, which is soon wanted again.
    Ready(Record),
}

impl Jukebox {
    /// Takes the next step towards playing `wanted`. Call it once a frame.
    pub(super) fn update(&mut self, speaker: &mut Speaker, wanted: Tune, seconds: f32) {
        self.fade_left = (self.fade_left - seconds).max(0.0);
        if self.playing.as_ref().is_some_and(|(record, _)| record.tune == wanted) {
            return;
        }
        self.spare = match std::mem::take(&mut self.spare) {
            Spare::Ready(record) if record.tune == wanted => self.cross_fade(speaker, record),
            Spare::Rendering(tune, mut job) if tune == wanted => {
                match job.poll().and_then(super::or_report) {
                    Some(clip) => Spare::Ready(Record { tune, clip }),
                    None => Spare::Rendering(tune, job),
                }
            }
            spare if self.fade_left > 0.0 => spare,
            _ => Spare::Rendering(wanted, Job::start(render(wanted))),
        };
    }

    #[cfg(test)]
    pub(super) fn playing(&self) -> Option<Tune> {
        self.playing.as_ref().map(|(record, _)| record.tune)
    }

    /// Gives what is spare afterwards.
    fn cross_fade(&mut self, speaker: &mut Speaker, record: Record) -> Spare {
        let fade_in = if self.playing.is_some() { CROSS_FADE_SECONDS } else { 0.1 };
        let playback = Playback { looping: true, fade_in, ..Playback::on(Bus::Music) };
        let Some(voice) = speaker.start(&record.clip, playback) else {
            return Spare::Ready(record);
        };
        let Some((previous, voice)) = self.playing.replace((record, voice)) else {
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
