//! Which effects get a voice, and how loud. It knows no device: a voice is any value.

use serde::Deserialize;

use super::Sound;

/// More at once than this is only noise.
const MOST_VOICES: usize = 24;
/// A repeat inside its sound's gap still plays if it is this much louder, so that a far
/// explosion cannot silence a near one.
const MUCH_LOUDER: f32 = 1.5;
/// How much each copy that is already sounding holds a new one back, as a share of power.
const CROWDING: f32 = 0.25;

/// Who keeps a voice when all are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Priority {
    Low,
    Normal,
    High,
}

/// How a sound shares the mix.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) priority: Priority,
    /// The least time between two starts. Copies closer than this only sound louder and hollow.
    pub(super) gap: f32,
    /// The most copies at once. One more replaces the oldest.
    pub(super) voices: usize,
    /// Whether the music steps back while it plays.
    pub(super) ducks_music: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub(super) sound: Sound,
    pub(super) rules: Rules,
    pub(super) gain: f32,
    pub(super) seconds: f32,
}

/// Leave to play.
pub(super) struct Admission<V> {
    pub(super) gain: f32,
    /// The voice that must stop to make room.
    pub(super) replaces: Option<V>,
}

struct Playing<V> {
    request: Request,
    age: f32,
    voice: V,
}

pub(super) struct Mixer<V> {
    /// Oldest first.
    playing: Vec<Playing<V>>,
}

impl<V> Mixer<V> {
    pub(super) fn new() -> Self {
        Self { playing: Vec::with_capacity(MOST_VOICES) }
    }

    /// Decides on a request. If it is admitted, start it and [`add`](Self::add) its voice.
    pub(super) fn admit(&mut self, request: Request) -> Option<Admission<V>> {
        let Request { sound, rules, gain, .. } = request;
        let copies = || self.playing.iter().filter(|playing| playing.request.sound == sound);
        if copies().any(|copy| copy.age < rules.gap && gain < copy.request.gain * MUCH_LOUDER) {
            return None;
        }
        let count = copies().count();
        let victim = if count >= rules.voices {
            Some(self.playing.iter().position(|playing| playing.request.sound == sound)?)
        } else if self.playing.len() >= MOST_VOICES {
            Some(self.oldest_of_least_priority(rules.priority)?)
        } else {
            None
        };
        let others = count.min(rules.voices.saturating_sub(1));
        Some(Admission {
            gain: gain / (1.0 + CROWDING * others as f32).sqrt(),
            replaces: victim.map(|index| self.playing.remove(index).voice),
        })
    }

    pub(super) fn add(&mut self, request: Request, voice: V) {
        self.playing.push(Playing { request, age: 0.0, voice });
    }

    /// Gives up every voice.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = V> {
        self.playing.drain(..).map(|playing| playing.voice)
    }

    /// Ages the voices, and gives up those whose time is over.
    pub(super) fn advance(&mut self, seconds: f32) -> impl Iterator<Item = V> {
        self.playing
            .extract_if(.., move |playing| {
                playing.age += seconds;
                playing.age >= playing.request.seconds.max(playing.request.rules.gap)
            })
            .map(|playing| playing.voice)
    }

    pub(super) fn ducks_music(&self) -> bool {
        self.playing.iter().any(|playing| playing.request.rules.ducks_music)
    }

    fn oldest_of_least_priority(&self, at_most: Priority) -> Option<usize> {
        let priorities = self.playing.iter().map(|playing| playing.request.rules.priority);
        let (priority, index) = priorities.zip(0..).min()?;
        (priority <= at_most).then_some(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(sound: Sound, priority: Priority, gap: f32, voices: usize) -> Request {
        let rules = Rules { priority, gap, voices, ducks_music: false };
        Request { sound, rules, gain: 1.0, seconds: 1.0 }
    }

    fn play(mixer: &mut Mixer<usize>, request: Request, voice: usize) -> Option<Admission<usize>> {
        mixer.admit(request).inspect(|_| mixer.add(request, voice))
    }

    #[test]
    fn a_repeat_inside_the_gap_is_dropped_unless_it_is_much_louder() {
        let mut mixer = Mixer::new();
        let near = request(Sound::Blast, Priority::Normal, 0.1, 8);
        let far = Request { gain: 0.2, ..near };
        assert!(play(&mut mixer, far, 0).is_some());
        assert!(play(&mut mixer, far, 1).is_none());
        assert!(play(&mut mixer, near, 2).is_some());
        assert!(play(&mut mixer, near, 3).is_none());
        assert_eq!(mixer.advance(0.11).count(), 0);
        assert!(play(&mut mixer, far, 4).is_some());
    }

    #[test]
    fn copies_are_softer_and_one_too_many_replaces_the_oldest() {
        let mut mixer = Mixer::new();
        let coin = request(Sound::Coin, Priority::Normal, 0.0, 2);
        let [first, second, third] = [0, 1, 2].map(|voice| play(&mut mixer, coin, voice).unwrap());
        assert!(second.gain < first.gain);
        assert_eq!([first.replaces, second.replaces, third.replaces], [None, None, Some(0)]);
    }

    #[test]
    fn a_full_mix_gives_up_its_least_important_voice_and_never_a_greater_one() {
        let mut mixer = Mixer::new();
        let hit = request(Sound::Hit, Priority::Normal, 0.0, 99);
        let splat = request(Sound::Splat, Priority::Low, 0.0, 99);
        for voice in 0..MOST_VOICES {
            play(&mut mixer, if voice == 5 { splat } else { hit }, voice);
        }
        assert_eq!(play(&mut mixer, hit, 100).unwrap().replaces, Some(5));
        assert!(play(&mut mixer, splat, 101).is_none());
        assert_eq!(play(&mut mixer, hit, 102).unwrap().replaces, Some(0));
        assert_eq!(mixer.advance(1.0).count(), MOST_VOICES);
    }
}
