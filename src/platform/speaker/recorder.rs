//! For tests: the real mixer, with its output in memory instead of on a device.

use std::sync::Arc;

use kira::backend::Renderer;

use super::Speaker;
use super::desktop::SAMPLE_RATE;

pub(crate) struct Recorder(Renderer);

impl Recorder {
    /// A speaker that is ready, and the recorder that hears it.
    pub(crate) fn with_speaker() -> (Self, Speaker) {
        let mut recorder = None;
        let speaker = Speaker::with(|renderer| {
            recorder = Some(Self(renderer));
            Arc::new(true.into())
        });
        (recorder.expect("the mix needs no device"), speaker)
    }

    /// Mixes the next `seconds` of output.
    pub(crate) fn record(&mut self, seconds: f32) -> Vec<[f32; 2]> {
        let mut frames = vec![[0.0; 2]; (seconds * SAMPLE_RATE as f32) as usize];
        self.0.on_start_processing();
        self.0.process(frames.as_flattened_mut(), 2);
        frames
    }
}
