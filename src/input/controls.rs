//! What a player asks of their tank in one tick.

use std::collections::{BTreeSet, VecDeque};
use std::mem;

use super::event::Source;
use super::turret::Turret;
use super::{Device, Input};
use crate::geom::{Vec2, vec2};
use crate::profile::{Action, Binding};

/// Up, left, down and right: the order of WASD.
pub(super) const DRIVE: [Action; 4] = [Action::Up, Action::Left, Action::Down, Action::Right];
pub(super) const AIM: [Action; 4] =
    [Action::AimUp, Action::AimLeft, Action::AimDown, Action::AimRight];

const DRIVE_DEAD_ZONE: f32 = 0.2;
/// Wider, so that a stick that springs back past its centre does not flip the turret.
const AIM_DEAD_ZONE: f32 = 0.3;
/// Few sticks reach 1 in every direction.
const FULL_TILT: f32 = 0.95;
/// More changes of weapon than this in one tick are a spinning wheel.
const MOST_QUEUED_CHOICES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AimInput {
    /// In the framebuffer's pixels.
    Pointer(Vec2),
    /// Never zero. Its length, at most 1, is the stick's last tilt.
    Direction(Vec2),
    /// As `Direction`, from a thumb on glass, which feels no rim and so gets a little help.
    Assisted(Vec2),
    /// The player has no hand to spare for the turret.
    Automatic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WeaponChoice {
    /// Counted from 0.
    Slot(u8),
    Next,
    Previous,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Controls {
    /// No longer than 1.
    pub drive: Vec2,
    pub aim: AimInput,
    pub fire: bool,
    pub paint: bool,
    pub mine: bool,
    pub surf: bool,
    pub special: bool,
    pub weapon: Option<WeaponChoice>,
}

/// What a seat carries from one tick to the next.
#[derive(Default)]
pub(super) struct SeatState {
    /// Pressed since the last tick, and perhaps already let go.
    untaken: BTreeSet<Action>,
    choices: VecDeque<WeaponChoice>,
    turret: Turret,
}

impl SeatState {
    pub fn press(&mut self, action: Action) {
        self.untaken.insert(action);
        self.choices.extend(weapon_choice(action));
        if self.choices.len() > MOST_QUEUED_CHOICES {
            self.choices.pop_front();
        }
    }

    pub fn forget_presses(&mut self) {
        self.untaken.clear();
        self.choices.clear();
    }
}

impl Input {
    /// Call it once a tick for each seat. A seat that nobody has stands still.
    pub fn take_controls(&mut self, seat: usize) -> Controls {
        let mut nobody = SeatState::default();
        let untaken = mem::take(&mut self.seat_states.get_mut(seat).unwrap_or(&mut nobody).untaken);
        let sets_off = |action, (source, binding): (Source, Binding)| {
            self.seats.seat_of(self.owner(source, binding)) == seat && self.binds(action, binding)
        };
        let steers = |action| {
            untaken.contains(&action) || self.held.buttons().any(|held| sets_off(action, held))
        };
        let triggers = |action| {
            untaken.contains(&action)
                || self.held.fresh_buttons().any(|held| sets_off(action, held))
                || (seat == 0 && self.thumbs.holds(action, self.now))
        };
        let [drive_keys, aim_keys] = [DRIVE, AIM].map(|actions| direction(actions.map(steers)));
        let [fire, paint, mine, surf, special] =
            [Action::Fire, Action::Paint, Action::Mine, Action::Surf, Action::Special]
                .map(triggers);
        let [drive_stick, aim_stick] = self.sticks(seat);
        let pointer = self.mouse.position().filter(|_| self.device(seat) == Device::Mouse);

        let is_on_a_half = self.shared_key(seat, Action::Fire).is_some();
        let is_by_touch = self.device(seat) == Device::Touch;
        // With no thumb to aim it the turret looks ahead, and so the camera does.
        let is_unaimed = is_by_touch && aim_stick == Vec2::ZERO;
        let state = self.seat_states.get_mut(seat).unwrap_or(&mut nobody);
        let turret =
            state.turret.steer(if is_unaimed { drive_stick / 2.0 } else { aim_stick }, aim_keys);
        let unpointed = if is_on_a_half || is_unaimed && (fire || paint || special) {
            AimInput::Automatic
        } else if is_by_touch && !is_unaimed {
            AimInput::Assisted(turret)
        } else {
            AimInput::Direction(turret)
        };
        Controls {
            drive: (drive_keys + drive_stick).limit(1.0),
            aim: pointer.map_or(unpointed, AimInput::Pointer),
            fire,
            paint,
            mine,
            surf,
            special,
            weapon: state.choices.pop_front(),
        }
    }

    /// Sets the direction that the seat's stick or keys aim on from.
    pub fn point_turret(&mut self, seat: usize, angle: f32) {
        if let Some(state) = self.seat_states.get_mut(seat) {
            state.turret = Turret::facing(angle);
        }
    }

    /// The seat's driving and aiming sticks, past their dead zones.
    fn sticks(&self, seat: usize) -> [Vec2; 2] {
        let [mut drive, mut aim] = if seat == 0 { self.thumbs.sticks() } else { [Vec2::ZERO; 2] };
        for pad in self.seats.pads(seat).filter(|_| self.focused()) {
            let mut sticks = self.held.sticks(pad);
            if self.bindings.swap_sticks {
                sticks.reverse();
            }
            drive += past_dead_zone(sticks[0], DRIVE_DEAD_ZONE);
            aim += past_dead_zone(sticks[1], AIM_DEAD_ZONE);
        }
        [drive.limit(1.0), aim.limit(1.0)]
    }
}

fn direction([up, left, down, right]: [bool; 4]) -> Vec2 {
    vec2(f32::from(right) - f32::from(left), f32::from(down) - f32::from(up)).unit()
}

/// The zone is round, so that angles are kept, and the tilt starts from zero at its rim.
fn past_dead_zone(stick: Vec2, dead_zone: f32) -> Vec2 {
    stick.unit() * ((stick.length() - dead_zone) / (FULL_TILT - dead_zone)).clamp(0.0, 1.0)
}

fn weapon_choice(action: Action) -> Option<WeaponChoice> {
    Some(match action {
        Action::NextWeapon => WeaponChoice::Next,
        Action::PreviousWeapon => WeaponChoice::Previous,
        _ => WeaponChoice::Slot(Action::SLOTS.iter().position(|&it| it == action)? as u8),
    })
}
