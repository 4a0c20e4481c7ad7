//! Which stick or button each finger is on, in a battle.

use std::collections::BTreeMap;

use super::FingerPhase;
use crate::geom::Vec2;
use crate::profile::{Action, Thumb, TouchPad};

/// A share of a stick's reach, within which it is at rest.
const DEAD_ZONE: f32 = 0.22;
/// A thumb that has not moved for this many seconds is holding its stick as a button.
const HOLD: f64 = 0.14;

struct Grip {
    thumb: Thumb,
    since: f64,
    has_tilted: bool,
}

#[derive(Default)]
pub(crate) struct Thumbs {
    pad: Option<TouchPad>,
    grips: BTreeMap<u64, Grip>,
}

impl Thumbs {
    pub fn set_pad(&mut self, pad: Option<TouchPad>) {
        if pad.is_none() {
            self.release_all();
        }
        self.pad = pad;
    }

    pub fn has_pad(&self) -> bool {
        self.pad.is_some()
    }

    pub fn release_all(&mut self) {
        self.grips.clear();
    }

    pub fn all(&self) -> impl Iterator<Item = Thumb> {
        self.grips.values().map(|grip| grip.thumb)
    }

    /// `None` if there is no pad, or another finger has that control.
    pub fn put(&mut self, id: u64, at: Vec2, now: f64) -> Option<Thumb> {
        let thumb = Thumb { action: self.pad.as_ref()?.control_at(at), origin: at, at };
        if self.all().any(|other| other.action == thumb.action) {
            return None;
        }
        self.grips.insert(id, Grip { thumb, since: now, has_tilted: false });
        Some(thumb)
    }

    /// Returns the action of a stick that has been tapped.
    pub fn follow(&mut self, id: u64, at: Vec2, phase: FingerPhase, now: f64) -> Option<Action> {
        let (reach, grip) = (self.pad.as_ref()?.reach, self.grips.get_mut(&id)?);
        // The stick trails a thumb that overshoots, so that turning back is always as quick.
        grip.thumb.origin = at - (at - grip.thumb.origin).limit(reach);
        grip.thumb.at = at;
        grip.has_tilted |= at.distance(grip.thumb.origin) > DEAD_ZONE * reach;
        if phase == FingerPhase::Moved {
            return None;
        }
        let grip = self.grips.remove(&id)?;
        let is_tap = phase == FingerPhase::Up && !grip.has_tilted && now - grip.since < 2.0 * HOLD;
        grip.thumb.action.filter(|action| is_tap && action.is_aimed())
    }

    pub fn holds(&self, action: Action, now: f64) -> bool {
        let is_meant =
            |grip: &Grip| !action.is_aimed() || grip.has_tilted || now - grip.since > HOLD;
        self.grips.values().any(|grip| grip.thumb.action == Some(action) && is_meant(grip))
    }

    /// The driving stick and the aiming one, each no longer than 1.
    pub fn sticks(&self) -> [Vec2; 2] {
        let reach = self.pad.as_ref().map_or(1.0, |pad| pad.reach);
        let tilt = |action| {
            let thumb = self.all().find(|thumb| thumb.action == action)?;
            let way = (thumb.at - thumb.origin) / reach;
            let share = (way.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE);
            (share > 0.0).then(|| way.unit() * share.min(1.0))
        };
        let aim = tilt(Some(Action::Paint)).or_else(|| tilt(Some(Action::Fire)));
        [tilt(None), aim].map(Option::unwrap_or_default)
    }
}
