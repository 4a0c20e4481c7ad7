//! Prompts that teach the controls, and go once the player has used them.

use crate::catalog::{Delivery, Loadout, Ticks, Weapon, ticks};
use crate::geom::Vec2;
use crate::input::{Device, Input};
use crate::profile::Action;
use crate::sim::Command;

/// More at once would be a wall of text.
const MOST_PROMPTS: usize = 2;
/// How long a battle tells of the free seat.
const INVITATION_SECONDS: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Lesson {
    Drive,
    Fire,
    Use(Weapon),
}

impl Lesson {
    fn is_practised(self, command: &Command) -> bool {
        match self {
            Self::Drive => command.drive != Vec2::ZERO,
            Self::Fire => command.fire,
            Self::Use(Weapon { delivery: Delivery::Paint, .. }) => command.paint,
            Self::Use(Weapon { delivery: Delivery::Mine, .. }) => command.mine,
            Self::Use(weapon) => command.weapon == weapon.slot(),
        }
    }

    /// The key, and what it does.
    fn prompt(self, input: &Input) -> (String, String) {
        let key = |action| input.prompt(0, action);
        match self {
            Self::Drive => (input.drive_prompt(0), "Drive".to_owned()),
            Self::Fire if input.device(0) == Device::Mouse => {
                (key(Action::Fire), "Fire".to_owned())
            }
            Self::Fire => {
                let keys = format!("{} + {}", input.aim_prompt(0), key(Action::Fire));
                (keys, "Aim and fire".to_owned())
            }
            Self::Use(Weapon { delivery: Delivery::Paint, .. }) => {
                (key(Action::Paint), "Paint".to_owned())
            }
            Self::Use(Weapon { delivery: Delivery::Mine, .. }) => {
                (key(Action::Mine), "Lay a mine".to_owned())
            }
            Self::Use(weapon) => {
                let own_key = weapon.slot().and_then(|slot| Action::SLOTS.get(usize::from(slot)));
                let action = own_key.filter(|_| input.device(0) != Device::Pad);
                (key(*action.unwrap_or(&Action::NextWeapon)), weapon.label().to_owned())
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Coach {
    /// Each with the ticks of practice that it still needs.
    lessons: Vec<(Lesson, Ticks)>,
}

impl Coach {
    pub fn basics() -> Self {
        let paint = Lesson::Use(Weapon::PAINT);
        Self { lessons: vec![(Lesson::Drive, ticks(0.6)), (Lesson::Fire, 1), (paint, 1)] }
    }

    pub fn weapons(loadout: Loadout, familiar: &[Weapon]) -> Self {
        let is_new = |weapon: &Weapon| loadout.has(weapon) && !familiar.contains(weapon);
        let new = Weapon::ALL.into_iter().filter(is_new);
        Self { lessons: new.map(|weapon| (Lesson::Use(weapon), 1)).collect() }
    }

    /// Takes one tick's commands. A weapon that has been used joins the `familiar` ones.
    pub fn watch(&mut self, commands: &[Command], familiar: &mut Vec<Weapon>) {
        self.lessons.retain_mut(|(lesson, left)| {
            *left -= Ticks::from(commands.iter().any(|command| lesson.is_practised(command)));
            if let (Lesson::Use(weapon), 0) = (*lesson, *left) {
                familiar.push(weapon);
            }
            *left > 0
        });
    }

    pub fn prompts(&self, input: &Input, seconds_played: f32) -> Vec<(String, String)> {
        let lessons = self.lessons.iter().map(|(lesson, _)| lesson.prompt(input));
        let join_key = input.join_key().filter(|_| seconds_played < INVITATION_SECONDS);
        let invitation = join_key.map(|key| (key, "Player 2 joins".to_owned()));
        lessons.chain(invitation).take(MOST_PROMPTS).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::vec2;

    fn shown(coach: &Coach) -> Vec<String> {
        coach.prompts(&Input::default(), 0.0).into_iter().map(|(_, what)| what).collect()
    }

    #[test]
    fn each_basic_prompt_goes_once_it_has_been_followed() {
        let (mut coach, mut familiar) = (Coach::basics(), Vec::new());
        assert_eq!(shown(&coach), ["Drive", "Fire"]);
        for _ in 0..ticks(1.0) {
            coach.watch(&[Command { drive: vec2(1.0, 0.0), ..Command::default() }], &mut familiar);
        }
        assert_eq!(shown(&coach), ["Fire", "Paint"]);
        coach.watch(&[Command { fire: true, paint: true, ..Command::default() }], &mut familiar);
        assert!(shown(&coach).is_empty());
    }

    #[test]
    fn a_new_weapon_is_prompted_until_it_has_been_chosen_once() {
        let loadout = Loadout::default().armed_with(&Weapon::LASER);
        let mut familiar = vec![Weapon::CANNON, Weapon::PAINT];
        let mut coach = Coach::weapons(loadout, &familiar);
        coach.watch(&[Command { weapon: Some(0), ..Command::default() }], &mut familiar);
        assert_eq!(shown(&coach), ["Laser"]);
        coach.watch(&[Command { weapon: Some(3), ..Command::default() }], &mut familiar);
        assert!(shown(&coach).is_empty() && shown(&Coach::weapons(loadout, &familiar)).is_empty());
    }
}
