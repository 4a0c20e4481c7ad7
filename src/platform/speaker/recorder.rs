//! For tests: the real mixer, with its output in memory instead of on a device.

use std::sync::mpsc::{self, Sender};

use kira::backend::{Backend, Renderer};

use super::Speaker;

/// The commonest device rate, so that clips are resampled as they are in play.
const SAMPLE_RATE: u32 = 48_000;

pub(crate) struct Recorder(Renderer);

impl Recorder {
    /// A speaker that is ready, and the recorder that hears it.
    pub(crate) fn with_speaker() -> (Self, Speaker) {
        let (sender, receiver) = mpsc::channel();
        let speaker = Speaker::on_backend::<Handover>(sender).expect("the backend cannot fail");
        (Self(receiver.recv().expect("the backend has started")), speaker)
    }

    /// Mixes the next `seconds` of output.
    pub(crate) fn record(&mut self, seconds: f32) -> Vec<[f32; 2]> {
        let mut frames = vec![[0.0; 2]; (seconds * SAMPLE_RATE as f32) as usize];
        self.0.on_start_processing();
        self.0.process(frames.as_flattened_mut(), 2);
        frames
    }
}

/// A backend that only passes kira's renderer on.
struct Handover(Sender<Renderer>);

impl Backend for Handover {
    type Settings = Sender<Renderer>;
    type Error = ();

    fn setup(sender: Self::Settings, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(sender), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0.send(renderer).map_err(drop)
    }
}
