use crate::geom::Vec2;
use crate::profile::Wheel;

/// Less than this many pixels may be a knock on the desk.
const DELIBERATE_TRAVEL: f32 = 8.0;

#[derive(Default)]
pub(super) struct Mouse {
    /// Whether it has been used since the turret keys last were.
    pub in_hand: bool,
    /// `None` until the pointer has been over the window.
    position: Option<Vec2>,
    /// Where it was last moved to on purpose.
    anchor: Option<Vec2>,
    part_notch: f32,
}

impl Mouse {
    pub fn position(&self) -> Option<Vec2> {
        self.position
    }

    /// Returns whether it has gone far enough for a hand to be on it.
    pub fn move_to(&mut self, position: Vec2) -> bool {
        self.position = Some(position);
        let anchor = self.anchor.get_or_insert(position);
        let deliberate = anchor.distance(position) >= DELIBERATE_TRAVEL;
        if deliberate {
            *anchor = position;
        }
        deliberate
    }

    /// Adds up a touchpad's fractions. One event is one notch at most, however hard the flick.
    pub fn roll(&mut self, notches: f32) -> Option<Wheel> {
        let reversed = self.part_notch * notches < 0.0;
        let total = if reversed { notches } else { self.part_notch + notches };
        let whole = total.abs() >= 1.0;
        self.part_notch = if whole { 0.0 } else { total };
        whole.then_some(if total > 0.0 { Wheel::Up } else { Wheel::Down })
    }
}
