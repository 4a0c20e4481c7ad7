//! The way to the nearest foe from every tile, shared by all of a side's brains of one size.

use serde::Serialize;

use super::{Search, Traveller};
use crate::geom::Cell;
use crate::sim::{Battle, TankId};

/// The ticks over which a field is worked out afresh, however large the map.
const REFRESH: usize = 30;

#[derive(Clone, Serialize)]
pub(crate) struct FlowField {
    traveller: Traveller,
    /// What tanks read, while the next field is still being filled.
    finished: Field,
    filling: Field,
}

#[derive(Clone, Serialize)]
struct Field {
    search: Search,
    /// By the search's labels.
    foes: Vec<TankId>,
}

impl Field {
    fn restart(&mut self, goals: impl Iterator<Item = (TankId, Cell)>) {
        let (foes, cells): (Vec<_>, Vec<_>) = goals.unzip();
        self.search.restart((0..=u16::MAX).zip(cells));
        self.foes = foes;
    }
}

impl FlowField {
    /// A whole field, toward these tanks on these tiles.
    pub fn new(
        battle: &Battle,
        traveller: Traveller,
        goals: impl Iterator<Item = (TankId, Cell)>,
    ) -> Self {
        let finished = Field { search: Search::over(&battle.terrain).inward(), foes: Vec::new() };
        let mut filling = finished.clone();
        filling.restart(goals);
        while filling.search.settle(&|cell| traveller.toll_to_the_shore(battle, cell)).is_some() {}
        Self { traveller, finished, filling }
    }

    /// Does one tick's share of the work. A finished field takes the old one's place.
    pub fn advance(&mut self, battle: &Battle, goals: impl Iterator<Item = (TankId, Cell)>) {
        let traveller = self.traveller;
        let toll = |cell| traveller.toll_to_the_shore(battle, cell);
        let budget = battle.terrain.tiles().values().len().div_ceil(REFRESH);
        if !(0..budget).all(|_| self.filling.search.settle(&toll).is_some()) {
            std::mem::swap(&mut self.finished, &mut self.filling);
            self.filling.restart(goals);
        }
    }

    /// The tiles after this one on the way to the nearest foe.
    pub fn way_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.finished.search.way_back(cell)
    }

    pub fn nearest_foe(&self, cell: Cell) -> Option<TankId> {
        Some(self.finished.foes[usize::from(self.finished.search.origin_of(cell)?)])
    }
}
