//! When to open a sound device, and when to give it up for another.

/// What the system offers to play on.
pub(super) trait Outputs {
    type Stream;
    /// How often to try, after a loss or a change, before waiting for the next change.
    const TRIES: u32;

    /// Something that changes when a device comes or goes. `None` if there is surely none.
    fn state(&mut self) -> Option<String>;
    fn open(&mut self) -> Option<Self::Stream>;
    fn is_broken(stream: &Self::Stream) -> bool;
}

pub(super) struct Supervisor<O: Outputs> {
    outputs: O,
    state: Option<String>,
    stream: Option<O::Stream>,
    tries_left: u32,
}

impl<O: Outputs> Supervisor<O> {
    pub fn new(outputs: O) -> Self {
        Self { outputs, state: None, stream: None, tries_left: 0 }
    }

    /// Call it now and then. Returns whether a device is playing.
    pub fn check(&mut self) -> bool {
        let state = self.outputs.state();
        if state != self.state || self.stream.as_ref().is_some_and(O::is_broken) {
            (self.state, self.stream, self.tries_left) = (state, None, O::TRIES);
        }
        if self.stream.is_none() && self.state.is_some() && self.tries_left > 0 {
            self.tries_left -= 1;
            self.stream = self.outputs.open();
        }
        self.stream.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Sockets {
        plugged_in: Option<&'static str>,
        refuses: bool,
        attempts: u32,
    }

    impl Outputs for Sockets {
        /// Its device, and whether it is broken.
        type Stream = (&'static str, bool);
        const TRIES: u32 = 3;

        fn state(&mut self) -> Option<String> {
            self.plugged_in.map(String::from)
        }

        fn open(&mut self) -> Option<Self::Stream> {
            self.attempts += 1;
            Some((self.plugged_in.filter(|_| !self.refuses)?, false))
        }

        fn is_broken(stream: &Self::Stream) -> bool {
            stream.1
        }
    }

    #[test]
    fn sound_follows_the_only_device_as_it_comes_and_goes() {
        let mut supervisor = Supervisor::new(Sockets::default());
        for device in [None, Some("headset"), None, Some("headset"), Some("television")] {
            supervisor.outputs.plugged_in = device;
            assert_eq!([supervisor.check(), supervisor.check()], [device.is_some(); 2]);
            assert_eq!(supervisor.stream.map(|(device, _)| device), device);
        }
        assert_eq!(supervisor.outputs.attempts, 3);
    }

    #[test]
    fn a_stream_that_breaks_is_opened_again_but_a_device_that_refuses_is_left_alone() {
        let mut supervisor =
            Supervisor::new(Sockets { plugged_in: Some("card"), ..Sockets::default() });
        assert!(supervisor.check());
        supervisor.stream = Some(("card", true));
        assert!(supervisor.check());
        assert_eq!(supervisor.stream, Some(("card", false)));

        (supervisor.stream, supervisor.outputs.refuses) = (Some(("card", true)), true);
        assert!((0..10).all(|_| !supervisor.check()));
        assert_eq!(supervisor.outputs.attempts, 2 + Sockets::TRIES);
    }
}
