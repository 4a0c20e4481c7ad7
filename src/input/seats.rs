//! Who plays with what. Seat 1 has one source, and seat 0 has all the others.

use std::collections::BTreeSet;

use super::event::Source;
use super::held::Held;
use crate::platform::gamepads::PadId;
use crate::profile::{Binding, Key, PadButton};

pub(super) const SEATS: usize = 2;

// A join button on another device may be a friend, or one player changing devices. It is a
// friend if the first device is also used this many seconds before the press, or after it.
const BEFORE_JOIN: f64 = 1.0;
const AFTER_JOIN: f64 = 4.0;

/// A join that waits for a sign of the first player.
#[derive(Clone, Copy)]
struct Request {
    first: Source,
    second: Source,
    at: f64,
}

#[derive(Default)]
pub(super) struct Seats {
    joinable: bool,
    pads: BTreeSet<PadId>,
    /// What seat 0 plays with, and when it was last used.
    lead: Option<(Source, f64)>,
    second: Option<Source>,
    request: Option<Request>,
}

impl Seats {
    pub fn set_joinable(&mut self, joinable: bool) {
        self.joinable = joinable;
        self.request = self.request.filter(|_| joinable);
    }

    pub fn players(&self) -> usize {
        1 + usize::from(self.second.is_some())
    }

    pub fn leave(&mut self) {
        self.second = None;
    }

    pub fn seat_of(&self, source: Source) -> usize {
        usize::from(self.second == Some(source))
    }

    /// What the seat's player last used, if it is still plugged in.
    pub fn source(&self, seat: usize) -> Option<Source> {
        let source = if seat == 0 { self.lead.map(|(lead, _)| lead) } else { self.second };
        source.filter(|&source| self.is_plugged_in(source))
    }

    pub fn pads(&self, seat: usize) -> impl Iterator<Item = PadId> {
        self.pads.iter().copied().filter(move |&pad| self.seat_of(Source::Pad(pad)) == seat)
    }

    /// The button that would bring a second player in, if one would.
    pub fn join_button(&self) -> Option<Binding> {
        let lead = self.source(0).filter(|_| self.joinable && self.second.is_none())?;
        if self.pads.iter().any(|&pad| Source::Pad(pad) != lead) {
            Some(Binding::Pad(PadButton::South))
        } else {
            (lead != Source::Desk).then_some(Binding::Key(Key::Enter))
        }
    }

    pub fn advance(&mut self, now: f64, held: &Held) {
        self.request = self.request.filter(|request| now - request.at <= AFTER_JOIN);
        if let Some((lead, used_at)) = &mut self.lead
            && held.is_busy(*lead)
        {
            *used_at = now;
        }
    }

    pub fn note_use(&mut self, source: Source, now: f64, held: &Held) {
        if let Some(request) = self.request.take_if(|request| request.first == source) {
            self.second = Some(request.second);
        }
        // A friend who picks up a pad does not take the seat from a player who is driving.
        let taken = self
            .source(0)
            .is_some_and(|lead| lead != source && self.seat_of(lead) == 0 && held.is_busy(lead));
        if self.seat_of(source) == 0 && !taken {
            self.lead = Some((source, now));
        }
    }

    /// Returns whether the press seated a player, and so means nothing else.
    pub fn try_join(&mut self, source: Source, binding: Binding, now: f64) -> bool {
        let asks = matches!(
            binding,
            Binding::Pad(PadButton::South) | Binding::Key(Key::Enter | Key::NumEnter)
        );
        let Some((lead, used_at)) = self.lead.filter(|&(lead, _)| asks && lead != source) else {
            return false;
        };
        let joins = match self.second {
            // A spare pad may stand in for one that was unplugged.
            Some(second) => !self.is_plugged_in(second) && source != Source::Desk,
            None if !self.joinable || !self.is_plugged_in(lead) => false,
            None if self.request.is_some_and(|request| request.first == source) => false,
            None => {
                self.request = Some(Request { first: lead, second: source, at: now });
                now - used_at <= BEFORE_JOIN
            }
        };
        if joins {
            (self.second, self.request) = (Some(source), None);
        }
        joins
    }

    pub fn connect(&mut self, pad: PadId) {
        let source = Source::Pad(pad);
        let is_seat_0s = self.lead.is_some_and(|(lead, _)| lead == source);
        // It may have come back under a new id.
        if self.pads.insert(pad) && !is_seat_0s && self.source(1).is_none() {
            self.second = self.second.and(Some(source));
        }
    }

    /// Returns whether a player was using it. Their seat waits for it.
    pub fn disconnect(&mut self, pad: PadId) -> bool {
        let in_use = (0..SEATS).any(|seat| self.source(seat) == Some(Source::Pad(pad)));
        self.pads.remove(&pad);
        self.request = None;
        in_use
    }

    fn is_plugged_in(&self, source: Source) -> bool {
        match source {
            Source::Desk => true,
            Source::Pad(pad) => self.pads.contains(&pad),
        }
    }
}
