//! The way to the nearest player from every tile, shared by all the enemies of one size.

use super::{Search, Traveller};
use crate::geom::Cell;
use crate::sim::Battle;

/// The ticks over which a field is worked out afresh, however large the map.
const REFRESH: usize = 30;

pub(crate) struct FlowField {
    traveller: Traveller,
    /// What tanks read, while the next field is still being filled.
    finished: Search,
    filling: Search,
}

impl FlowField {
    /// A whole field, toward labelled goals.
    pub fn new(
        battle: &Battle,
        traveller: Traveller,
        goals: impl Iterator<Item = (u16, Cell)>,
    ) -> Self {
        let tiles = battle.terrain.tiles();
        let mut filling = Search::over(tiles);
        filling.restart(goals);
        while filling.settle(&|cell| traveller.toll_to_the_shore(battle, cell)).is_some() {}
        Self { traveller, finished: Search::over(tiles), filling }
    }

    /// Does one tick's share of the work. A finished field takes the old one's place.
    pub fn advance(&mut self, battle: &Battle, goals: impl Iterator<Item = (u16, Cell)>) {
        let traveller = self.traveller;
        let toll = |cell| traveller.toll_to_the_shore(battle, cell);
        let budget = battle.terrain.tiles().values().len().div_ceil(REFRESH);
        if !(0..budget).all(|_| self.filling.settle(&toll).is_some()) {
            std::mem::swap(&mut self.finished, &mut self.filling);
            self.filling.restart(goals);
        }
    }

    /// The tiles after this one on the way to the nearest goal.
    pub fn way_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.finished.way_back(cell)
    }

    /// The label of that goal.
    pub fn goal_of(&self, cell: Cell) -> Option<u16> {
        self.finished.origin_of(cell)
    }
}
