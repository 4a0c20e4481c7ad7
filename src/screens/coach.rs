//! Prompts that teach the controls. Each shows when it is needed, and goes once it has been used.

use crate::catalog::{Delivery, Loadout, Ticks, Weapon, ticks};
use crate::fx::staging::Prompt;
use crate::geom::Vec2;
use crate::input::{Device, Input};
use crate::profile::Action;
use crate::sim::{Battle, Command, Mirror, Shield, Surf, Tank};

/// More at once would be a wall of text.
const MOST_PROMPTS: usize = 2;
/// How long a battle tells of the free seat.
const INVITATION_SECONDS: f32 = 6.0;
/// How near a foe must be for a lesson about it.
const NEAR: f32 = 8.0;

/// In the order of their urgency.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lesson {
    Drive,
    Fire,
    Refill,
    Coat,
    Special,
    Surf,
    Use(Weapon),
}

impl Lesson {
    /// What a player who has won this many levels is taken to know, with what the tank has.
    pub fn known(wins: usize, loadout: Loadout) -> Vec<Self> {
        let verbs = [
            (Self::Drive, 1),
            (Self::Fire, 1),
            (Self::Refill, 2),
            (Self::Coat, 2),
            (Self::Surf, 4),
            (Self::Special, 6),
        ];
        let verbs = verbs.into_iter().filter(|&(_, needed)| wins >= needed).map(|(verb, _)| verb);
        verbs.chain(Self::of_weapons(loadout)).collect()
    }

    fn of_weapons(loadout: Loadout) -> impl Iterator<Item = Self> {
        let is_bought = move |it: &Weapon| loadout.has(it) && !Loadout::default().has(it);
        Weapon::ALL.into_iter().filter(is_bought).map(Self::Use)
    }

    fn is_needed(self, battle: &Battle, tank: &Tank) -> bool {
        let near = battle.tanks_near(tank.position(), NEAR).map(|(_, other)| other);
        let mut foes = near.filter(|other| other.side.is_hostile_to(tank.side));
        match self {
            Self::Refill => tank.paint < 0.4 * tank.kind.loadout.paint_capacity(),
            Self::Coat => foes.any(|foe| {
                let is_tough = Shield::is_up(foe) || Mirror::is_up(foe) || foe.health_share() < 1.0;
                is_tough && foe.coat.is_none()
            }),
            Self::Special => tank.special.is_ready(),
            Self::Surf => Surf::can_begin(battle, tank),
            Self::Drive | Self::Fire | Self::Use(_) => true,
        }
    }

    fn is_practised(self, battle: &Battle, tank: &Tank, command: &Command) -> bool {
        match self {
            Self::Drive => command.drive != Vec2::ZERO,
            Self::Fire => command.fire,
            Self::Refill => {
                let is_on_paint = battle.paint().owner_at(tank.position()) == Some(tank.side);
                is_on_paint && tank.paint < 0.7 * tank.kind.loadout.paint_capacity()
            }
            Self::Coat => battle.hostiles_of(tank.side).any(|(_, foe)| foe.coat.is_some()),
            Self::Special => tank.special.active().is_some(),
            Self::Surf => tank.surf.is_under_way(),
            Self::Use(Weapon { delivery: Delivery::Mine, .. }) => command.mine,
            Self::Use(weapon) => command.weapon == weapon.slot(),
        }
    }

    /// The ticks of practice that it takes.
    fn practice(self) -> Ticks {
        match self {
            Self::Drive | Self::Refill | Self::Surf => ticks(0.6),
            _ => 1,
        }
    }

    /// The key, and what it does.
    fn prompt(self, input: &Input) -> Prompt {
        let key = |action| input.prompt(0, action);
        let (keys, words) = match self {
            Self::Drive => (input.drive_prompt(0), "Drive"),
            Self::Fire if input.device(0) == Device::Mouse => (key(Action::Fire), "Fire"),
            Self::Fire if input.device(0) == Device::Touch => (key(Action::Fire), "Aim and fire"),
            Self::Fire => {
                (format!("{} + {}", input.aim_prompt(0), key(Action::Fire)), "Aim and fire")
            }
            Self::Refill => (key(Action::Paint), "Paint the floor, and drive on it to refill"),
            Self::Coat => (key(Action::Paint), "Coat it, then crack it"),
            Self::Special => (key(Action::Special), "Special"),
            Self::Surf => (key(Action::Surf), "Surf your paint, under shells"),
            Self::Use(Weapon { delivery: Delivery::Mine, .. }) => (key(Action::Mine), "Lay a mine"),
            Self::Use(weapon) => {
                let own_key = weapon.slot().and_then(|slot| Action::SLOTS.get(usize::from(slot)));
                let action = own_key.filter(|_| input.device(0) != Device::Pad);
                (key(*action.unwrap_or(&Action::NextWeapon)), weapon.label())
            }
        };
        (keys, words.to_owned())
    }
}

#[derive(Default)]
pub(super) struct Coach {
    /// Each with the ticks of practice that it still needs.
    lessons: Vec<(Lesson, Ticks)>,
}

impl Coach {
    pub fn new(loadout: Loadout, known: &[Lesson]) -> Self {
        use Lesson::{Coat, Drive, Fire, Refill, Special, Surf};
        let all = [Drive, Fire, Refill, Coat, Special, Surf]
            .into_iter()
            .chain(Lesson::of_weapons(loadout));
        let new = all.filter(|lesson| !known.contains(lesson));
        Self { lessons: new.map(|lesson| (lesson, lesson.practice())).collect() }
    }

    /// Takes one tick's commands. A lesson that has been followed joins the `known` ones.
    pub fn watch(&mut self, battle: &Battle, commands: &[Command], known: &mut Vec<Lesson>) {
        self.lessons.retain_mut(|(lesson, left)| {
            let practises = |(seat, command): (usize, &Command)| {
                battle
                    .player_tank(seat)
                    .is_some_and(|tank| lesson.is_practised(battle, tank, command))
            };
            *left -= Ticks::from(commands.iter().enumerate().any(practises));
            known.extend((*left == 0).then_some(*lesson));
            *left > 0
        });
    }

    pub fn prompts(&self, battle: &Battle, input: &Input) -> Vec<Prompt> {
        let is_needed =
            |it: &Lesson| battle.player_tank(0).is_some_and(|tank| it.is_needed(battle, tank));
        let lessons = self.lessons.iter().map(|&(lesson, _)| lesson).filter(is_needed);
        let join_key = input.join_key().filter(|_| battle.seconds() < INVITATION_SECONDS);
        let invitation = join_key.map(|key| (key, format!("Player {} joins", input.players() + 1)));
        lessons.map(|lesson| lesson.prompt(input)).chain(invitation).take(MOST_PROMPTS).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Model;
    use crate::geom::vec2;
    use crate::sim::Side;
    use crate::sim::tests::{EAST, Scene, driving};

    fn shown(coach: &Coach, scene: &Scene) -> Vec<String> {
        coach.prompts(scene, &Input::default()).into_iter().map(|(_, words)| words).collect()
    }

    fn play(coach: &mut Coach, scene: &mut Scene, command: Command, known: &mut Vec<Lesson>) {
        scene.order(scene.player(), command);
        for _ in 0..ticks(0.7) {
            coach.watch(scene, &[command], known);
            scene.step();
        }
    }

    #[test]
    fn a_prompt_comes_when_it_is_needed_and_goes_once_it_has_been_followed() {
        let (mut scene, known) = (Scene::new("P........... X..........."), &mut Vec::new());
        let mut coach = Coach::new(Loadout::default(), known);
        assert_eq!(shown(&coach, &scene), ["Drive", "Fire"]);
        play(&mut coach, &mut scene, Command { fire: true, ..driving(EAST * 0.1) }, known);
        assert_eq!(shown(&coach, &scene), [""; 0]);

        let player = scene.player();
        scene.tank_mut(player).paint = 0.0;
        assert_eq!(shown(&coach, &scene), ["Paint the floor, and drive on it to refill"]);
        scene.paint_ground(Side::Ours, vec2(0.5, 0.5), 1.0);
        play(&mut coach, &mut scene, Command::default(), known);
        scene.enemy(Model::Shield, 5, 0);
        scene.step();
        assert_eq!(
            shown(&coach, &scene),
            ["Coat it, then crack it", "Surf your paint, under shells"]
        );
        play(
            &mut coach,
            &mut scene,
            Command { paint: true, aim: EAST * 5.0, ..Command::default() },
            known,
        );
        assert_eq!(*known, [Lesson::Fire, Lesson::Drive, Lesson::Refill, Lesson::Coat]);
    }

    #[test]
    fn a_new_weapon_is_taught_once() {
        let (mut scene, known) = (Scene::new("P..X"), &mut Lesson::known(9, Loadout::default()));
        let loadout = Loadout::default().armed_with(&Weapon::LASER);
        let mut coach = Coach::new(loadout, known);
        assert_eq!(shown(&coach, &scene), ["Laser"]);
        play(&mut coach, &mut scene, Command { weapon: Some(3), ..Command::default() }, known);
        assert_eq!(shown(&Coach::new(loadout, known), &scene), [""; 0]);
    }
}
