//! Two players on one keyboard. Each has a half with fixed keys, and a turret that aims itself.

use super::Input;
use super::event::Source;
use crate::profile::{Action, Binding, Key};

/// It brings the right half's player in.
pub(super) const JOIN: Key = Key::RightShift;

const LEFT: [(Key, Action); 10] = [
    (Key::W, Action::Up),
    (Key::A, Action::Left),
    (Key::S, Action::Down),
    (Key::D, Action::Right),
    (Key::V, Action::Fire),
    (Key::B, Action::Paint),
    (Key::C, Action::Surf),
    (Key::F, Action::Special),
    (Key::Space, Action::Mine),
    (Key::Q, Action::NextWeapon),
];

const RIGHT: [(Key, Action); 10] = [
    (Key::Up, Action::Up),
    (Key::Left, Action::Left),
    (Key::Down, Action::Down),
    (Key::Right, Action::Right),
    (Key::L, Action::Fire),
    (Key::K, Action::Paint),
    (Key::J, Action::Surf),
    (Key::I, Action::Special),
    (Key::M, Action::Mine),
    (Key::O, Action::NextWeapon),
];

fn job_in(half: &[(Key, Action)], binding: Binding) -> Option<Action> {
    half.iter().find(|&&(key, _)| Binding::Key(key) == binding).map(|&(_, action)| action)
}

impl Input {
    /// Whose button it is.
    pub(super) fn owner(&self, source: Source, binding: Binding) -> Source {
        let is_on_the_right = self.seats.is_sharing() && job_in(&RIGHT, binding).is_some();
        if is_on_the_right { Source::RightKeys } else { source }
    }

    /// Whether a button sets off an action. While two share, the halves' keys go before the saved
    /// ones, and of those only Pause, Restart and the number keys still work.
    pub(super) fn binds(&self, action: Action, binding: Binding) -> bool {
        if !self.seats.is_sharing() || !matches!(binding, Binding::Key(_)) {
            return self.bindings.binds(action, binding);
        }
        match job_in(&LEFT, binding).or(job_in(&RIGHT, binding)) {
            Some(job) => job == action,
            None => {
                (matches!(action, Action::Pause | Action::Restart)
                    || Action::SLOTS.contains(&action))
                    && self.bindings.binds(action, binding)
            }
        }
    }

    /// The key that a seat has for an action, if it plays on one half.
    pub(super) fn shared_key(&self, seat: usize, action: Action) -> Option<Key> {
        let half = match self.seats.source(seat).filter(|_| self.seats.is_sharing())? {
            Source::KeysAndMouse => &LEFT,
            Source::RightKeys => &RIGHT,
            Source::Pad(_) | Source::Touch => return None,
        };
        half.iter().find(|&&(_, job)| job == action).map(|&(key, _)| key)
    }
}
