// Web Audio for src/platform/speaker/web.rs: voice -> bus -> limiter -> speakers.

/** @import { Bridge, Imports } from "./bridge.js" */

const BUSES = 2;
const CEILING = 0.95;
const THRESHOLD_DECIBELS = -2;
const RATIO = 20;

/**
 * Gives a node whose input reaches the speakers unchanged if quiet, and never above the ceiling.
 * @param {BaseAudioContext} context
 */
export function limiter(context) {
  const compressor = new DynamicsCompressorNode(context, {
    threshold: THRESHOLD_DECIBELS,
    ratio: RATIO,
    knee: 0,
    attack: 0,
    release: 0.15,
  });
  // The compressor adds back 0.6 of the decibels that it would take from a full-scale signal.
  const makeUp = -0.6 * THRESHOLD_DECIBELS * (1 - 1 / RATIO);
  const trim = new GainNode(context, { gain: 10 ** (-makeUp / 20) / CEILING });
  const clipper = new WaveShaperNode(context, { curve: Float32Array.of(-CEILING, CEILING) });
  compressor.connect(trim).connect(clipper).connect(context.destination);
  return compressor;
}

/**
 * A browser lets a page sound only after a click or a key, and a hidden tab should be silent.
 * @param {AudioContext} context
 */
function followTheUser(context) {
  const settle = () => (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "gamepadconnected"]) {
    addEventListener(type, () => context.state !== "running" && settle(), { capture: true });
  }
  document.addEventListener("visibilitychange", settle);
}

/**
 * @param {Bridge} bridge
 * @returns {Imports}
 */
export function audioImports(bridge) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {GainNode[]} */
  let buses = [];
  let lastNumber = 0;
  /** @type {Map<number, AudioBuffer>} */
  const clips = new Map();
  /** @type {Map<number, { source: AudioBufferSourceNode, volume: GainNode, scale: number }>} */
  const voices = new Map();

  /** @param {AudioParam} parameter @param {number} value @param {number} seconds */
  function glide(parameter, value, seconds) {
    const now = context?.currentTime ?? 0;
    const present = parameter.value;
    parameter.cancelScheduledValues(now).setValueAtTime(present, now);
    parameter.linearRampToValueAtTime(value, now + seconds);
  }

  return {
    audio_open() {
      try {
        context = new AudioContext();
      } catch {
        return false;
      }
      const output = limiter(context);
      buses = Array.from({ length: BUSES }, () => new GainNode(output.context));
      for (const bus of buses) bus.connect(output);
      followTheUser(context);
      return true;
    },

    audio_set_gain(bus, gain, seconds) {
      if (context?.state === "running") glide(buses[bus].gain, gain, seconds);
      // Time stands still while suspended, so a glide would be heard with the first sound.
      else buses[bus]?.gain.cancelScheduledValues(0).setValueAtTime(gain, 0);
    },

    clip_new(address, length, numberOfChannels, sampleRate) {
      const samples = bridge.floats(address, length);
      const frames = length / numberOfChannels;
      const clip = new AudioBuffer({ length: Math.max(frames, 1), numberOfChannels, sampleRate });
      for (let channel = 0; channel < numberOfChannels; channel++) {
        const data = clip.getChannelData(channel);
        for (let frame = 0; frame < frames; frame++) {
          data[frame] = samples[frame * numberOfChannels + channel];
        }
      }
      clips.set(++lastNumber, clip);
      return lastNumber;
    },

    clip_forget: (clip) => clips.delete(clip),

    voice_start(clip, bus, gain, playbackRate, pan, loop, fadeIn) {
      const buffer = clips.get(clip);
      if (context?.state !== "running" || !buffer) return 0;
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: Boolean(loop) });
      // The panner shares a mono signal between the sides, which should each have all of it.
      const scale = buffer.numberOfChannels === 1 ? Math.SQRT2 : 1;
      const volume = new GainNode(context, { gain: fadeIn > 0 ? 0 : gain * scale });
      if (fadeIn > 0) glide(volume.gain, gain * scale, fadeIn);
      const panner = new StereoPannerNode(context, { pan });
      source.connect(volume).connect(panner).connect(buses[bus]);

      const number = ++lastNumber;
      voices.set(number, { source, volume, scale });
      source.onended = () => {
        voices.delete(number);
        panner.disconnect();
      };
      source.start();
      return number;
    },

    voice_adjust(number, gain, rate, seconds) {
      const voice = voices.get(number);
      if (!voice) return;
      glide(voice.volume.gain, gain * voice.scale, seconds);
      glide(voice.source.playbackRate, rate, seconds);
    },

    voice_stop(number, seconds) {
      const voice = voices.get(number);
      if (!voice) return;
      glide(voice.volume.gain, 0, seconds);
      voice.source.stop(voice.source.context.currentTime + seconds);
    },
  };
}
