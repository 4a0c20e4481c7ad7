//! The jobs that lay paint: on any floor, on pumps, or on chosen tiles.

use super::{Job, Purpose, Solver, Task, Way};
use crate::autopilot::safety;
use crate::catalog::{Delivery, Side, Weapon};
use crate::geom::Cell;
use crate::level::SwitchId;

/// The distances from which it paints a spot.
const PAINTING_RANGE: std::ops::Range<f32> = 1.3..5.5;

impl Solver<'_> {
    /// The enemy's pumps first, since they undo its work. It cannot paint under itself.
    pub(super) fn cover(&mut self) -> Option<Job> {
        let (battle, here) = (self.view.battle, self.view.cell());
        if self.view.painting_weapon().is_none() {
            return self.fetch_weapon(Weapon::leaves_paint);
        }
        self.take_pumps(|_| true).or_else(|| {
            let way = self.way(|cell| cell != here && battle.paint().wants_paint(cell, Side::Ours));
            let way = way.or_else(|| self.route(here, |cell| cell != here).map(Way::Open));
            self.note_failure(Purpose::Cover, way.map(|way| way.job(Purpose::Cover, Task::Cover)))
        })
    }

    pub(super) fn take_pumps(
        &mut self,
        is_wanted: impl Fn(Option<SwitchId>) -> bool,
    ) -> Option<Job> {
        let fixtures = self.view.battle.fixtures();
        let owners = fixtures.pumps.owners().iter();
        let theirs = owners
            .filter(|&(cell, &side)| side == Side::Theirs && is_wanted(fixtures[cell].switch()));
        self.paint_any(Purpose::Pump, Vec::from_iter(theirs.map(|(&cell, _)| cell)))
    }

    /// Paints whichever of these tiles it can get a throw at soonest.
    pub(super) fn paint_any(&mut self, purpose: Purpose, mut tiles: Vec<Cell>) -> Option<Job> {
        /// It looks at this many of the nearest.
        const CONSIDERED: usize = 12;
        let view = self.view;
        tiles.sort_by(|a, b| view.distance(a.centre()).total_cmp(&view.distance(b.centre())));
        tiles.truncate(CONSIDERED);
        let &first = tiles.first()?;
        let Some(weapon) = view.painting_weapon() else {
            return self.fetch_weapon(Weapon::leaves_paint);
        };
        let in_reach = |cell: Cell, furthest: f32| {
            let is_open = |tile: &&Cell| {
                let (from, to) = (cell.centre(), tile.centre());
                (PAINTING_RANGE.start..furthest.min(weapon.range - 0.3))
                    .contains(&from.distance(to))
                    && (weapon.delivery == Delivery::Lob
                        || view.battle.terrain().clear_shot(from, to)
                            && !safety::has_prop_between(view.battle, from, to))
            };
            tiles.iter().filter(|_| view.can_stand_on(cell)).find(is_open).copied()
        };
        let job = [PAINTING_RANGE.end, f32::INFINITY].into_iter().find_map(|furthest| {
            let route = self.route(view.cell(), |cell| in_reach(cell, furthest).is_some())?;
            Some(Job {
                purpose,
                task: Task::Paint(in_reach(route.goal()?, furthest)?.centre()),
                route,
            })
        });
        // Driving there breaks the bricks that are in the way.
        let job = job.or_else(|| {
            let way = self.way(|cell| cell == first || in_reach(cell, f32::INFINITY).is_some())?;
            Some(way.job(purpose, Task::Paint(first.centre())))
        });
        self.note_failure(purpose, job)
    }
}
