//! Mines: laid, armed, shown by paint and tripped.

use super::battle::MineId;
use super::blasts::Blast;
use super::physics::{Body, Motion, Shape};
use super::{Battle, Class, EventKind, Side, TankId, Thing};
use crate::catalog::{Ticks, Weapon, rules};
use crate::geom::Vec2;

#[derive(Clone, Debug)]
pub(crate) struct Mine {
    body: Body,
    owner: TankId,
    damage: f32,
    painted: bool,
    pub side: Side,
    pub position: Vec2,
    pub age: Ticks,
    pub fuse: Option<Ticks>,
}

impl Mine {
    pub fn is_armed(&self) -> bool {
        self.age >= rules::MINE_ARMING
    }

    /// An enemy's mine buries itself once armed, until paint shows it.
    pub fn is_buried(&self) -> bool {
        self.side == Side::Theirs && self.is_armed() && !self.painted && self.fuse.is_none()
    }
}

impl Battle {
    pub(super) fn lay_mine(&mut self, owner: TankId, side: Side, position: Vec2, damage: f32) {
        let laid = || self.mines.iter().filter(|(_, mine)| mine.owner == owner);
        if laid().count() >= rules::MINES_A_TANK
            && let Some((oldest, _)) = laid().max_by_key(|(_, mine)| mine.age)
        {
            self.defuse(oldest);
        }
        let shape = Shape::Circle(rules::MINE_RADIUS);
        let painted = self.paint.owner_at(position) == Some(Side::Ours);
        self.mines.insert_with_key(|id| {
            let body =
                self.physics.add(Thing::Mine(id), Class::Mine, Motion::Fixed, shape, position);
            Mine { body, owner, damage, painted, side, position, age: 0, fuse: None }
        });
    }

    pub(super) fn show_mine(&mut self, id: MineId, splash: Vec2, radius: f32) {
        if let Some(mine) = self.mines.get_mut(id) {
            mine.painted |= mine.position.distance(splash) < radius;
        }
    }

    pub(super) fn tank_meets_mine(&mut self, tank: TankId, id: MineId) {
        let (Some(tank), Some(mine)) = (self.tanks.get(tank), self.mines.get(id)) else { return };
        if mine.is_armed() && tank.side() != mine.side {
            self.trip_mine(id);
        }
    }

    pub(super) fn trip_mine(&mut self, id: MineId) {
        if let Some(mine) = self.mines.get_mut(id).filter(|mine| mine.fuse.is_none()) {
            mine.fuse = Some(rules::MINE_FUSE);
            let at = mine.position;
            self.emit(at, EventKind::MineTripped);
        }
    }

    pub(super) fn burn_mine_fuses(&mut self) {
        let mut due = Vec::new();
        for (id, mine) in &mut self.mines {
            mine.age += 1;
            mine.fuse = mine.fuse.map(|left| left.saturating_sub(1));
            if mine.fuse == Some(0) {
                due.push(id);
            }
        }
        for id in due {
            if let Some(Mine { position, damage, side, .. }) = self.remove_mine(id) {
                let radius = Weapon::Mines.spec().burst;
                self.blast(Blast { at: position, radius, damage, by: side, takes_sides: true });
            }
        }
    }

    /// Clears the enemy's mines, so that the drive to the portal is safe.
    pub(super) fn defuse_enemy_mines(&mut self) {
        let theirs = self.mines.iter().filter(|(_, mine)| mine.side == Side::Theirs);
        for id in theirs.map(|(id, _)| id).collect::<Vec<_>>() {
            self.defuse(id);
        }
    }

    fn defuse(&mut self, id: MineId) {
        if let Some(mine) = self.remove_mine(id) {
            self.emit(mine.position, EventKind::ShotEnded { side: mine.side });
        }
    }

    fn remove_mine(&mut self, id: MineId) -> Option<Mine> {
        self.mines.remove(id).inspect(|mine| self.physics.remove(mine.body))
    }
}
