//! The jobs that get an ally to the end of its route: its doors, its road, and keeping beside it.

use std::collections::BTreeSet;

use super::goals::BESIDE;
use super::{Job, Purpose, Solver, Task, Way};
use crate::geom::Cell;
use crate::level::{GroupId, Tile};
use crate::sim::nav::Traveller;
use crate::sim::{Tank, Track};

/// It sees to this many tiles of a track ahead of the ally.
const ROAD_AHEAD: usize = 7;

impl Solver<'_> {
    pub(super) fn escort(&mut self, group: GroupId) -> Option<Job> {
        let battle = self.view.battle;
        let (ally, &stop) =
            battle.members(group).find_map(|it| Some((it, it.duty.stops_ahead().first()?)))?;
        if let Some(track) = ally.duty.track() {
            let job = self.lay_road(ally, track);
            return self.note_failure(Purpose::Escort, job);
        }
        let (from, traveller) = (Cell::containing(ally.position()), Traveller::of(ally));
        let is_stop = |cell| battle.mission()[stop].contains(cell);
        let way = self.through_doors(from, |cell| traveller.toll(battle, cell), is_stop);
        let job = way.map(|way| match way {
            Way::Barred(job) => self.unless_waiting(job, ally),
            Way::Open(route) => self.keep_beside(ally, &Vec::from_iter(route.ahead())),
        });
        self.note_failure(Purpose::Escort, job)
    }

    /// Paints, breaks or opens the first tile of the track that would stop the ally.
    fn lay_road(&mut self, ally: &Tank, track: &Track) -> Option<Job> {
        let battle = self.view.battle;
        let ahead = Vec::from_iter(track.ahead().take(ROAD_AHEAD));
        let Some(place) = ahead.iter().position(|&cell| !battle.is_road(cell, ally.side)) else {
            return Some(self.keep_beside(ally, &ahead));
        };
        let gap = ahead[place];
        match battle.terrain().tile(gap) {
            Tile::ShutDoor => {
                let job = self.open_door(gap, ahead[place.saturating_sub(1)])?;
                Some(self.unless_waiting(job, ally))
            }
            tile if tile.is_breakable() => self.drive_to(Purpose::Escort, |cell| cell == gap),
            _ => self.paint_any(Purpose::Escort, vec![gap]),
        }
    }

    /// A door that will open by itself is waited for at the ally's side.
    fn unless_waiting(&mut self, job: Job, ally: &Tank) -> Job {
        if job.task == Task::Wait { self.keep_near(ally, Purpose::Escort, Task::Wait) } else { job }
    }

    /// Near the ally, and off the tiles that it is about to drive over. A door between the two
    /// is opened first.
    fn keep_beside(&mut self, ally: &Tank, way: &[Cell]) -> Job {
        let (view, from) = (self.view, Cell::containing(ally.position()));
        if let Some(Way::Barred(job)) =
            self.way(|cell| cell == from || from.sides().contains(&cell))
        {
            return job;
        }
        let lane =
            BTreeSet::from_iter(way.iter().flat_map(|it| Cell::under(it.centre(), ally.radius())));
        let toll = |cell| view.toll(cell).filter(|_| cell != from);
        let mut find = |is_goal: &dyn Fn(&Cell) -> bool| {
            self.search.nearest(view.cell(), usize::MAX, toll, is_goal)
        };
        let is_beside = |cell: &Cell| {
            (1.2..BESIDE).contains(&(cell.centre().distance(ally.position()) - ally.radius()))
        };
        let route = find(&|cell| !lane.contains(cell) && is_beside(cell))
            .or_else(|| find(&|cell| !lane.contains(cell)))
            .or_else(|| find(&|cell| Some(cell) == way.last()));
        Job { purpose: Purpose::Escort, task: Task::Drive, route: route.unwrap_or_default() }
    }
}
