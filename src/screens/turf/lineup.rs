//! Who sits where in a turf war.

use crate::autopilot::Skill;
use crate::catalog::rules::MOST_PLAYERS;
use crate::catalog::{Loadout, Side, Weapon};
use crate::level::Level;
use crate::screens::route::Match;
use crate::sim::Contestant;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Driver {
    /// By their seat at the controls.
    Person(usize),
    Autopilot(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entrant {
    pub driver: Driver,
    /// Its one gun. With none chosen, it has every weapon.
    pub gun: Option<Weapon>,
}

/// By side. Neither is ever empty.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lineup(pub [Vec<Entrant>; 2]);

impl Entrant {
    fn new(driver: Driver) -> Self {
        Self { driver, gun: None }
    }

    fn is_a_person(&self) -> bool {
        matches!(self.driver, Driver::Person(_))
    }

    pub fn take_next_gun(&mut self) {
        let mut guns = Weapon::slots().skip_while(|&it| self.gun.is_some_and(|gun| gun != it));
        self.gun = guns.nth(usize::from(self.gun.is_some()));
    }
}

impl Default for Lineup {
    fn default() -> Self {
        let [person, partner, rival] = [
            Driver::Person(0),
            Driver::Autopilot(Skill::Average),
            Driver::Autopilot(Skill::Novice),
        ]
        .map(Entrant::new);
        Self([vec![person, partner], vec![rival; 2]])
    }
}

impl Lineup {
    fn people_on(&self, side: usize) -> usize {
        self.0[side].iter().filter(|it| it.is_a_person()).count()
    }

    /// Follows who has joined and left. A newcomer goes to the side with fewer people, in the place
    /// of an autopilot if it has one, and an autopilot takes the place of one who leaves.
    pub fn seat_people(&mut self, people: usize) {
        for entrant in self.0.iter_mut().flatten() {
            if matches!(entrant.driver, Driver::Person(seat) if seat >= people) {
                entrant.driver = Driver::Autopilot(Skill::Average);
            }
        }
        for seat in self.people_on(0) + self.people_on(1)..people {
            let team = &mut self.0[usize::from(self.people_on(1) < self.people_on(0))];
            match team.iter_mut().find(|it| !it.is_a_person()) {
                Some(entrant) => entrant.driver = Driver::Person(seat),
                None => team.push(Entrant::new(Driver::Person(seat))),
            }
        }
    }

    /// What pressing a place does: an empty one gets a novice, an autopilot gets better and then
    /// leaves, and a person changes sides.
    pub fn press(&mut self, side: Side, place: usize) {
        let Ok([team, other]) = self.0.get_disjoint_mut([side as usize, side.other() as usize])
        else {
            return;
        };
        let novice = Driver::Autopilot(Skill::Novice);
        match team.get(place).map(|it| it.driver) {
            None => team.push(Entrant::new(novice)),
            Some(Driver::Autopilot(Skill::Novice)) => {
                team[place].driver = Driver::Autopilot(Skill::Average)
            }
            Some(Driver::Autopilot(Skill::Average)) => {
                team[place].driver = Driver::Autopilot(Skill::Expert)
            }
            Some(Driver::Autopilot(Skill::Expert)) if team.len() == 1 => {
                team[place].driver = novice
            }
            Some(Driver::Autopilot(Skill::Expert)) => _ = team.remove(place),
            Some(Driver::Person(_)) => match other.iter_mut().find(|it| !it.is_a_person()) {
                Some(autopilot) => std::mem::swap(autopilot, &mut team[place]),
                None => {
                    other.push(team.remove(place));
                    team.extend(team.is_empty().then_some(Entrant::new(novice)));
                }
            },
        }
        debug_assert!(self.0.iter().all(|team| (1..=MOST_PLAYERS).contains(&team.len())));
    }

    pub fn on(&self, level: &Level) -> Match {
        let teams = Side::BOTH.into_iter().zip(&self.0);
        let mut seats =
            Vec::from_iter(teams.flat_map(|(side, team)| team.iter().map(move |it| (side, *it))));
        seats.sort_by_key(
            |(_, it)| if let Driver::Person(seat) = it.driver { seat } else { MOST_PLAYERS },
        );
        let contestant = |&(side, Entrant { gun, .. }): &(Side, Entrant)| {
            let loadout =
                gun.map_or(Loadout::every_weapon(), |gun| Loadout::only(&[gun, Weapon::PAINT]));
            Contestant { side, loadout }
        };
        let skill = |(_, it): &(Side, Entrant)| {
            if let Driver::Autopilot(skill) = it.driver { Some(skill) } else { None }
        };
        Match {
            level: level.for_turf_war(),
            contestants: seats.iter().map(contestant).collect(),
            skills: seats.iter().filter_map(skill).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::geom::seeded_rng;

    #[test]
    fn whatever_is_pressed_each_side_has_one_to_four_and_each_person_one_place() {
        let level = Level::parse("arena", "level {}").into_level().unwrap();
        let (mut lineup, mut rng, mut people) = (Lineup::default(), seeded_rng(1), 1);
        for _ in 0..400 {
            if rng.random_bool(0.1) {
                people = usize::from(rng.random_range(1..=4u8));
            }
            lineup.seat_people(people);
            lineup.press(
                Side::BOTH[usize::from(rng.random::<bool>())],
                rng.random_range(0..4u8).into(),
            );
            assert!(lineup.0.iter().all(|team| (1..=4).contains(&team.len())), "{lineup:?}");
            let game = lineup.on(&level);
            assert_eq!(game.people(), people);
            for (seat, contestant) in game.contestants[..people].iter().enumerate() {
                assert!(
                    lineup.0[contestant.side as usize]
                        .iter()
                        .any(|it| it.driver == Driver::Person(seat))
                );
            }
        }
    }

    #[test]
    fn the_choice_of_a_gun_goes_through_them_all_and_back_to_every_weapon() {
        let mut entrant = Entrant::new(Driver::Person(0));
        for gun in Weapon::slots().map(Some).chain([None]) {
            entrant.take_next_gun();
            assert_eq!(entrant.gun, gun);
        }
    }
}
