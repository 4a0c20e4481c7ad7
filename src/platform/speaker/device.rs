//! Plays kira's mix on the default device, through cpal.
//!
//! kira's own backend gives up for good when the only device is unplugged, and panics if the next
//! one refuses.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, fs, thread};

use kira::backend::Renderer;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, ErrorKind};

use super::supervisor::{Outputs, Supervisor};

const CHECK_EVERY: Duration = Duration::from_secs(1);

/// Returns at once: a sleeping sound server can take seconds to answer, so a thread waits. The
/// flag says whether a device is playing, and the thread ends when it is dropped.
pub(super) fn play(renderer: Renderer) -> Arc<AtomicBool> {
    let is_playing = Arc::new(AtomicBool::new(false));
    let wanted = Arc::downgrade(&is_playing);
    // All of cpal is used from this one thread: on Windows its list of devices dies with the
    // thread that first asked for it. If the thread cannot start, the game is silent.
    let _ = thread::Builder::new().name("speaker".into()).spawn(move || {
        let mut supervisor = Supervisor::new(System(Arc::new(Mutex::new(renderer))));
        while let Some(is_playing) = wanted.upgrade() {
            is_playing.store(supervisor.check(), Ordering::Relaxed);
            drop(is_playing);
            thread::sleep(CHECK_EVERY);
        }
    });
    is_playing
}

/// The mix outlasts each stream, so a tune goes on where it was cut off.
struct System(Arc<Mutex<Renderer>>);

impl Outputs for System {
    /// With whether it is broken.
    type Stream = (cpal::Stream, Arc<AtomicBool>);
    /// ALSA prints a screenful of errors at each failure.
    const TRIES: u32 = if cfg!(target_os = "linux") { 3 } else { u32::MAX };

    fn state(&mut self) -> Option<String> {
        if cfg!(target_os = "linux") {
            alsa_state()
        } else if cfg!(target_os = "macos") {
            // Asking about a device that is playing makes it crackle.
            Some(String::new())
        } else {
            Some(cpal::default_host().default_output_device()?.id().ok()?.to_string())
        }
    }

    fn open(&mut self) -> Option<Self::Stream> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        self.0.lock().ok()?.on_change_sample_rate(config.sample_rate);
        let (renderer, is_broken) = (Arc::clone(&self.0), Arc::new(AtomicBool::new(false)));
        let mix = move |samples: &mut [f32], _: &_| {
            if let Ok(mut renderer) = renderer.lock() {
                renderer.on_start_processing();
                renderer.process(samples, config.channels);
            }
        };
        let breaks = Arc::clone(&is_broken);
        let complain = move |error: cpal::Error| {
            use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            let plays_on = matches!(error.kind(), Xrun | DeviceChanged | RealtimeDenied);
            breaks.fetch_or(!plays_on, Ordering::Relaxed);
        };
        let stream = device.build_output_stream(config, mix, complain, None).ok()?;
        stream.play().ok()?;
        Some((stream, is_broken))
    }

    fn is_broken((_, is_broken): &Self::Stream) -> bool {
        is_broken.load(Ordering::Relaxed)
    }
}

/// ALSA always names a default device, so this is when the cards, the sound servers and the
/// configuration last changed. `None` if there is none of them.
fn alsa_state() -> Option<String> {
    let under = |variable, name| Some(PathBuf::from(env::var_os(variable)?).join(name));
    let paths = [
        Some("/dev/snd".into()),
        Some("/etc/asound.conf".into()),
        under("XDG_RUNTIME_DIR", "pulse/native"),
        under("XDG_RUNTIME_DIR", "pipewire-0"),
        under("HOME", ".asoundrc"),
    ];
    let times = paths.map(|path| fs::metadata(path?).ok()?.modified().ok());
    let is_named = ["PULSE_SERVER", "ALSA_CONFIG_PATH"].iter().any(|it| env::var_os(it).is_some());
    (is_named || times.iter().any(Option::is_some)).then(|| format!("{times:?}"))
}
