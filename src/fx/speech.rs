//! The lines that triggers say, shown one at a time.

use std::collections::VecDeque;
use std::sync::Arc;

/// With more than this waiting, the oldest that has not been shown is dropped.
const BACKLOG: usize = 6;
/// A line stays for this many seconds, and one more for every so many letters.
const LEAST_TIME: f32 = 2.0;
const LETTERS_A_SECOND: f32 = 18.0;
const FADE: f32 = 0.2;

#[derive(Default)]
pub(crate) struct Speech {
    lines: VecDeque<Arc<str>>,
    /// How long the first has been up.
    seconds: f32,
}

impl Speech {
    /// The line that is up, and its opacity.
    pub fn showing(&self) -> Option<(&str, f32)> {
        let line = self.lines.front()?;
        Some((line, (self.seconds.min(time_for(line) - self.seconds) / FADE).min(1.0)))
    }

    pub(super) fn say(&mut self, line: &Arc<str>) {
        if !line.trim().is_empty() && !self.lines.contains(line) {
            self.lines.push_back(Arc::clone(line));
        }
        if self.lines.len() > BACKLOG {
            self.lines.remove(1);
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        let Some(line) = self.lines.front() else { return };
        self.seconds += seconds;
        if self.seconds >= time_for(line) {
            self.lines.pop_front();
            self.seconds = 0.0;
        }
    }
}

fn time_for(line: &str) -> f32 {
    LEAST_TIME + line.chars().take(200).count() as f32 / LETTERS_A_SECOND
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_take_turns_and_a_repeat_does_not_queue() {
        let mut speech = Speech::default();
        ["One", "Two", "One"].into_iter().for_each(|line| speech.say(&line.into()));
        let shown = [0; 3].map(|_| {
            let line = speech.showing().map(|(line, _)| line.to_owned());
            speech.advance(3.0);
            line
        });
        assert_eq!(shown, [Some("One".into()), Some("Two".into()), None]);
    }
}
