//! The jobs that turn a switch: by its key, button, plate, sockets, pumps or trigger.

use super::{Job, Purpose, Solver, Task, Way};
use crate::autopilot::marksman::{self, Mark};
use crate::catalog::Delivery;
use crate::geom::Cell;
use crate::level::{Cause, Fixture, Goal, Item, SwitchId, Tile};
use crate::sim::nav::Toll;

impl Solver<'_> {
    /// `doorstep` is the tile before the door, where it would like to be when that opens.
    pub(super) fn open_door(&mut self, door: Cell, doorstep: Cell) -> Option<Job> {
        let &Fixture::Door { switch, is_reversed } = self.view.battle.fixtures().get(&door)? else {
            return None;
        };
        self.set_switch(switch, !is_reversed, Some(doorstep))
    }

    /// With a `doorstep`, it is for a door, and must last while a tank goes through.
    pub(super) fn set_switch(
        &mut self,
        switch: SwitchId,
        is_on: bool,
        doorstep: Option<Cell>,
    ) -> Option<Job> {
        if !self.tried_switches.insert(switch) {
            return None;
        }
        let (view, purpose) = (self.view, Purpose::Switch(switch, is_on));
        let route = doorstep.and_then(|doorstep| self.route(view.cell(), |cell| cell == doorstep));
        let idle = Job { purpose, task: Task::Wait, route: route.unwrap_or_default() };
        let by_trigger = |solver: &mut Self| {
            solver.set_off(|it| it.switches_set().any(|set| set == (switch, is_on)), Some(&idle))
        };
        let state = view.battle.fixtures().switches[switch];
        let job = if state.is_on == is_on || !is_on && state.countdown().is_some() {
            Some(idle.clone())
        } else if is_on {
            let job = self.fetch(Purpose::Key(switch), |item| item == Item::Key(switch));
            job.or_else(|| self.press(switch, doorstep))
                .or_else(|| self.take_pumps(|it| it == Some(switch)))
                .or_else(|| self.join_sockets(switch))
                .or_else(|| self.weigh_down(switch, doorstep.is_some()))
                .or_else(|| by_trigger(self))
                .or_else(|| self.stand_on_plate(switch))
        } else {
            by_trigger(self).or_else(|| self.lift_off(switch))
        };
        self.note_failure(purpose, job)
    }

    fn fixtures_of(&self, is_it: impl Fn(&Fixture) -> bool) -> Vec<Cell> {
        let fixtures = self.view.battle.fixtures().iter();
        fixtures.filter(|(_, fixture)| is_it(fixture)).map(|(&cell, _)| cell).collect()
    }

    fn press(&mut self, switch: SwitchId, doorstep: Option<Cell>) -> Option<Job> {
        /// It looks at this many of a switch's buttons.
        const CONSIDERED: usize = 8;
        let (view, purpose) = (self.view, Purpose::Button(switch));
        let mut buttons = self
            .fixtures_of(|it| matches!(it, Fixture::Button { .. }) && it.switch() == Some(switch));
        buttons.sort_by(|a, b| view.distance(a.centre()).total_cmp(&view.distance(b.centre())));
        buttons.truncate(CONSIDERED);
        let &first = buttons.first()?;
        // In a fixed order, since the way to the spot for one may lead nearer to another.
        buttons.sort();
        let Some(gun) = marksman::longest_gun(view) else {
            return self.fetch_weapon(|weapon| {
                !matches!(weapon.delivery, Delivery::Lob | Delivery::Shock)
            });
        };
        // Against a clock, it shoots from as near the door as it can.
        let is_timed =
            matches!(view.battle.fixtures()[&first], Fixture::Button { seconds: Some(_), .. });
        let near = doorstep
            .filter(|&doorstep| is_timed && self.route(view.cell(), |it| it == doorstep).is_some());
        let near = near.unwrap_or(view.cell());
        let in_line = |cell: Cell| {
            let is_in_line =
                |it: &&Cell| marksman::has_straight_shot(view, &gun, cell.centre(), **it, 0.3);
            buttons.iter().filter(|_| view.can_stand_on(cell)).find(is_in_line).copied()
        };
        let straight = self.route(near, |cell| in_line(cell).is_some()).and_then(|route| {
            let spot = route.goal()?;
            let route = self.route(view.cell(), |cell| cell == spot)?;
            Some(Job { purpose, task: Task::Shoot(Mark::Button(in_line(spot)?)), route })
        });
        let job = straight
            .or_else(|| {
                buttons
                    .iter()
                    .find_map(|&button| self.trick_shot(purpose, Mark::Button(button), near))
            })
            .or_else(|| Some(self.way(|cell| in_line(cell).is_some())?.job(purpose, Task::Drive)));
        self.note_failure(purpose, job)
    }

    /// Paints the cheapest line from a lit socket to one that is not.
    fn join_sockets(&mut self, switch: SwitchId) -> Option<Job> {
        let (battle, purpose) = (self.view.battle, Purpose::Sockets(switch));
        let sockets = &battle.fixtures().sockets;
        let all = sockets.of(switch);
        let &from = all.iter().find(|&&it| sockets.is_lit(it)).or(all.first())?;
        let toll = |cell| match battle.terrain().tile(cell) {
            tile if tile == Tile::Teleport || !tile.can_be_wet() => None,
            tile if tile.is_breakable() => Some(Toll::obstructed(60)),
            _ => Some(Toll::open(if battle.conducts(cell) { 1 } else { 10 })),
        };
        let is_dark =
            |cell| all.contains(&cell) && !sockets.is_lit(cell) && (cell != from || all.len() == 1);
        let job = self.through_doors(from, toll, is_dark).and_then(|way| {
            let line = match way {
                Way::Open(line) => line,
                Way::Barred(job) => return Some(job),
            };
            let gaps = line.ahead().filter(|&cell| !battle.conducts(cell));
            let (bricks, bare): (Vec<_>, Vec<_>) =
                gaps.partition(|&cell| battle.terrain().tile(cell).is_breakable());
            match (bare.is_empty(), bricks.is_empty()) {
                (false, _) => self.paint_any(purpose, bare),
                (true, false) => self.drive_to(purpose, |cell| bricks.contains(&cell)),
                // The sockets light up within a few ticks.
                (true, true) => Some(Job { purpose, task: Task::Drive, route: Default::default() }),
            }
        });
        self.note_failure(purpose, job)
    }

    pub(super) fn plates_of(&self, switch: SwitchId) -> Vec<Cell> {
        self.fixtures_of(|fixture| *fixture == Fixture::Plate(switch))
    }

    /// For a goal or a trigger, its own weight will do. A door needs a weight that stays.
    fn weigh_down(&mut self, switch: SwitchId, must_last: bool) -> Option<Job> {
        let mission = self.view.battle.mission();
        let is_latched = mission.triggers.iter().any(|it| {
            it.cause == Cause::Switch { switch, is_on: true }
                && it.switches_set().any(|set| set == (switch, true))
        });
        let is_one_of_several =
            mission.goals.iter().filter(|it| matches!(it, Goal::On(_))).count() > 1;
        match must_last && !is_latched || is_one_of_several {
            true => self.push_onto_plate(switch, must_last),
            false => {
                self.stand_on_plate(switch).or_else(|| self.push_onto_plate(switch, must_last))
            }
        }
    }

    fn stand_on_plate(&mut self, switch: SwitchId) -> Option<Job> {
        let plates = self.plates_of(switch);
        if plates.is_empty() {
            None
        } else {
            self.drive_to(Purpose::Plate(switch), |cell| plates.contains(&cell))
        }
    }

    /// Drives off a plate, or onto it to shove aside what lies there.
    fn lift_off(&mut self, switch: SwitchId) -> Option<Job> {
        let (plates, battle) = (self.plates_of(switch), self.view.battle);
        if plates.iter().any(|&plate| battle.props().stand_on(plate)) {
            return self.drive_to(Purpose::Plate(switch), |cell| {
                plates.contains(&cell) && battle.props().stand_on(cell)
            });
        }
        let is_clear = |cell: Cell| cell.around(1).all(|near| !plates.contains(&near));
        plates
            .iter()
            .any(|&it| self.view.distance(it.centre()) < 1.0)
            .then(|| self.drive_to(Purpose::Plate(switch), is_clear))?
    }
}
