//! Web Audio, as `assets/web/game/audio.js` offers it. Clips and voices are known by number.

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Whether the browser can play sound at all.
    pub safe fn audio_open() -> bool;
    pub safe fn audio_set_gain(bus: u32, gain: f32, seconds: f32);
    fn clip_new(samples: *const f32, length: usize, channels: usize, sample_rate: u32) -> u32;
    pub safe fn clip_forget(clip: u32);
    /// Gives 0 while the browser holds the sound back.
    pub safe fn voice_start(
        clip: u32,
        bus: u32,
        gain: f32,
        rate: f32,
        pan: f32,
        looping: bool,
        fade_in: f32,
    ) -> u32;
    pub safe fn voice_adjust(voice: u32, gain: f32, rate: f32, seconds: f32);
    pub safe fn voice_stop(voice: u32, seconds: f32);
}

/// Copies interleaved samples to the page, and gives the clip's number.
pub fn clip(samples: &[f32], channels: usize, sample_rate: u32) -> u32 {
    // SAFETY: the page reads the samples during the call, and no further than their length.
    unsafe { clip_new(samples.as_ptr(), samples.len(), channels, sample_rate) }
}
