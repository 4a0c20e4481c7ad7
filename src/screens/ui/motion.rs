//! How things come into view. With reduced flashes they only glide and fade.

use super::Ui;
use crate::geom::{Rect, vec2};

impl Ui<'_> {
    /// From 0 to 1 over a quarter of a second that starts `delay` seconds after the menu appears.
    pub fn entrance(&self, delay: f32) -> f32 {
        smooth((self.age() - delay) / 0.25)
    }

    /// As `entrance`, but it overshoots and settles.
    pub fn spring(&self, delay: f32) -> f32 {
        self.spring_after(self.age() - delay)
    }

    /// The same for a thing that began this many seconds ago.
    pub fn spring_after(&self, seconds: f32) -> f32 {
        if self.canvas.is_calm() { smooth(seconds / 0.25) } else { spring(seconds / 0.55) }
    }

    /// Where a widget is on its way in from the right. The lower it lies, the later it comes.
    pub fn arriving(&self, rect: Rect) -> Rect {
        let delay = 0.22 * (rect.min.y / self.area().height()).clamp(0.0, 1.0);
        let distance = if self.canvas.is_calm() { 0.0 } else { 90.0 };
        rect.shifted(vec2(distance * (1.0 - self.spring(delay)), 0.0))
    }

    /// From -1 to 1 and back, at so many radians a second.
    pub fn sway(&self, rate: f32) -> f32 {
        if self.canvas.is_calm() { 0.0 } else { (rate * self.age()).sin() }
    }
}

/// From 0 to 1, fast at first and slow at the end.
pub(crate) fn smooth(time: f32) -> f32 {
    1.0 - (1.0 - time.clamp(0.0, 1.0)).powi(3)
}

fn spring(time: f32) -> f32 {
    let time = time.clamp(0.0, 1.0);
    1.0 - (1.0 - time).powi(4) * (8.0 * time).cos()
}

#[cfg(test)]
mod tests {
    use super::spring;

    #[test]
    fn a_spring_overshoots_a_little_and_comes_to_rest_exactly() {
        assert_eq!([-1.0, 0.0, 1.0, 9.0].map(spring), [0.0, 0.0, 1.0, 1.0]);
        let peak = (0..100).map(|step| spring(step as f32 / 100.0)).fold(0.0, f32::max);
        assert!((1.1..1.25).contains(&peak), "{peak}");
    }
}
