//! Who plays with what. Each guest has one source, and seat 0 has all the others.

use std::collections::BTreeSet;

use super::event::Source;
use super::held::Held;
use super::sharing;
use crate::catalog::rules::MOST_PLAYERS;
use crate::platform::gamepads::PadId;
use crate::profile::{Binding, Key, PadButton};

// A join button on another device may be a friend, or one player changing devices. It is a
// friend if the first device is also used this many seconds before the press, or after it.
const BEFORE_JOIN: f64 = 1.0;
const AFTER_JOIN: f64 = 4.0;

/// A join that waits for a sign of the first player.
#[derive(Clone, Copy)]
struct Request {
    first: Source,
    guest: Source,
    at: f64,
}

/// What seat 0 plays with.
#[derive(Clone, Copy)]
struct Lead {
    source: Source,
    used_at: f64,
}

#[derive(Default)]
pub(super) struct Seats {
    joinable: bool,
    pads: BTreeSet<PadId>,
    lead: Option<Lead>,
    /// From seat 1 on.
    guests: Vec<Source>,
    request: Option<Request>,
}

impl Seats {
    pub fn set_joinable(&mut self, joinable: bool) {
        self.joinable = joinable;
        self.request = self.request.filter(|_| joinable);
    }

    pub fn players(&self) -> usize {
        1 + self.guests.len()
    }

    pub fn leave(&mut self) {
        self.guests.pop();
    }

    pub fn is_sharing(&self) -> bool {
        self.guests.contains(&Source::RightKeys)
    }

    pub fn seat_of(&self, source: Source) -> usize {
        self.guests.iter().position(|&guest| guest == source).map_or(0, |place| place + 1)
    }

    /// What the seat's player last used, if it is still plugged in.
    pub fn source(&self, seat: usize) -> Option<Source> {
        let source = match seat.checked_sub(1) {
            None => self.lead.map(|lead| lead.source),
            Some(guest) => self.guests.get(guest).copied(),
        };
        source.filter(|&source| self.is_plugged_in(source))
    }

    pub fn pads(&self, seat: usize) -> impl Iterator<Item = PadId> {
        self.pads.iter().copied().filter(move |&pad| self.seat_of(Source::Pad(pad)) == seat)
    }

    fn has_room(&self) -> bool {
        self.joinable && self.players() < MOST_PLAYERS
    }

    /// The button that would bring in a player with a device of their own, if one would.
    pub fn join_button(&self) -> Option<Binding> {
        let lead = self.source(0).filter(|_| self.has_room())?;
        let is_free = |source| source != lead && self.seat_of(source) == 0;
        if self.pads.iter().any(|&pad| is_free(Source::Pad(pad))) {
            Some(Binding::Pad(PadButton::South))
        } else {
            (is_free(Source::KeysAndMouse) && lead != Source::Touch)
                .then_some(Binding::Key(Key::Enter))
        }
    }

    pub fn can_share(&self) -> bool {
        self.has_room() && !self.is_sharing() && self.source(0) != Some(Source::Touch)
    }

    pub fn advance(&mut self, now: f64, held: &Held) {
        self.request = self.request.filter(|request| now - request.at <= AFTER_JOIN);
        if let Some(lead) = &mut self.lead
            && held.is_busy(lead.source)
        {
            lead.used_at = now;
        }
    }

    pub fn note_use(&mut self, source: Source, now: f64, held: &Held) {
        if let Some(request) = self.request.take_if(|request| request.first == source) {
            self.seat(request.guest);
        }
        // A friend who picks up a pad does not take the seat from a player who is driving.
        let taken = self
            .source(0)
            .is_some_and(|lead| lead != source && self.seat_of(lead) == 0 && held.is_busy(lead));
        if self.seat_of(source) == 0 && !taken {
            self.lead = Some(Lead { source, used_at: now });
        }
    }

    fn seat(&mut self, guest: Source) {
        self.request = None;
        if self.players() < MOST_PLAYERS {
            self.guests.push(guest);
        }
    }

    /// Returns whether the press seated a player, and so means nothing else.
    pub fn try_join(&mut self, source: Source, binding: Binding, now: f64) -> bool {
        if binding == Binding::Key(sharing::JOIN) && self.can_share() {
            self.lead.get_or_insert(Lead { source: Source::KeysAndMouse, used_at: now });
            self.seat(Source::RightKeys);
            return true;
        }
        let asks = matches!(
            binding,
            Binding::Pad(PadButton::South) | Binding::Key(Key::Enter | Key::NumEnter)
        ) && self.seat_of(source) == 0;
        // Fingers and keys are one player, on a laptop with a touch screen.
        let asks = asks && (source, self.source(0)) != (Source::KeysAndMouse, Some(Source::Touch));
        let Some(Lead { source: lead, used_at }) =
            self.lead.filter(|it| asks && it.source != source)
        else {
            return false;
        };
        if let Some(guest) = self.unplugged_guest() {
            // A spare pad may stand in for one that was unplugged.
            if source != Source::KeysAndMouse {
                self.guests[guest] = source;
            }
            return source != Source::KeysAndMouse;
        }
        let answers = self.request.is_some_and(|request| request.first == source);
        if !self.has_room() || !self.is_plugged_in(lead) || answers {
            return false;
        }
        self.request = Some(Request { first: lead, guest: source, at: now });
        let joins = now - used_at <= BEFORE_JOIN;
        if joins {
            self.seat(source);
        }
        joins
    }

    fn unplugged_guest(&self) -> Option<usize> {
        self.guests.iter().position(|&guest| !self.is_plugged_in(guest))
    }

    pub fn connect(&mut self, pad: PadId) {
        let source = Source::Pad(pad);
        let is_known = self.seat_of(source) > 0 || self.lead.is_some_and(|it| it.source == source);
        // It may have come back under a new id.
        if self.pads.insert(pad)
            && !is_known
            && let Some(guest) = self.unplugged_guest()
        {
            self.guests[guest] = source;
        }
    }

    /// Returns whether a player was using it. Their seat waits for it.
    pub fn disconnect(&mut self, pad: PadId) -> bool {
        let in_use = (0..self.players()).any(|seat| self.source(seat) == Some(Source::Pad(pad)));
        self.pads.remove(&pad);
        self.request = None;
        in_use
    }

    fn is_plugged_in(&self, source: Source) -> bool {
        match source {
            Source::KeysAndMouse | Source::RightKeys | Source::Touch => true,
            Source::Pad(pad) => self.pads.contains(&pad),
        }
    }
}
