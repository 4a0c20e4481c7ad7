//! Stepping a number of a level up and down.

/// The number that a level's word stands for: `90`, `90s` or `1:30`.
pub(super) fn number(word: &str) -> Option<f32> {
    let mut parts = word.trim_end_matches(['s', 'S']).split(':');
    parts.try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f32>().ok()?))
}

/// The values that a stepper goes through.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub step: f32,
    pub most: f32,
    /// Where it starts from nothing.
    pub usual: f32,
}

impl Scale {
    /// The next multiple of its step. `None` below the first.
    pub fn stepped(self, word: Option<&str>, way: f32) -> Option<String> {
        let next = match word.and_then(number).map(|value| value / self.step) {
            None => self.usual * way,
            Some(steps) if way > 0.0 => (steps.floor() + 1.0) * self.step,
            Some(steps) => (steps.ceil() - 1.0) * self.step,
        };
        (next > 0.0).then(|| next.min(self.most).to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stepper_goes_to_round_numbers_however_the_level_writes_its_own() {
        let scale = Scale { step: 5.0, most: 100.0, usual: 60.0 };
        let both = |word| [-1.0, 1.0].map(|way| scale.stepped(word, way).unwrap_or_default());
        assert_eq!(both(Some("1:32")), ["90", "95"]);
        assert_eq!(both(Some("100s")), ["95", "100"]);
        assert_eq!(both(Some("5")), ["", "10"]);
        assert_eq!(both(None), ["", "60"]);
    }
}
