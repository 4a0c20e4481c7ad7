//! The players' seats: joining, falling and being painted back to life.

use super::{Battle, Crew, Pose, Tank, TankId};
use crate::catalog::rules;
use crate::geom::{Cell, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Seat {
    /// Enters beside this point as soon as there is room, with this share of its health.
    Waiting {
        near: Vec2,
        health: f32,
    },
    Driving(TankId),
    Wrecked {
        pose: Pose,
        coats: u8,
    },
}

impl Seat {
    pub fn tank(self) -> Option<TankId> {
        match self {
            Self::Driving(tank) => Some(tank),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub seat: Seat,
    pub damage_taken: f32,
}

impl Battle {
    pub(super) fn seat_players(&mut self, start: Cell) {
        for _ in 0..self.setup.players {
            self.add_player(start.centre());
        }
        self.admit_players();
    }

    /// Brings in another player, near a point.
    pub fn add_player(&mut self, near: Vec2) {
        self.players.push(Player { seat: Seat::Waiting { near, health: 1.0 }, damage_taken: 0.0 });
    }

    /// Takes the last player out of the game.
    pub fn remove_last_player(&mut self) {
        if let Some(tank) = self.players.pop().and_then(|player| player.seat.tank()) {
            self.remove_tank(tank);
        }
    }

    pub(super) fn admit_players(&mut self) {
        for seat in 0..self.players.len() {
            let Seat::Waiting { near, health } = self.players[seat].seat else { continue };
            let Some(cell) = self.room_near(Cell::containing(near), rules::TANK_RADIUS) else {
                continue;
            };
            let crew = Crew::Player { seat, loadout: self.setup.loadout };
            let facing = (self.terrain.size() / 2.0 - cell.centre()).angle();
            let id = self.add_tank(crew, cell.centre(), facing);
            self.tanks[id].health *= health;
            self.players[seat].seat = Seat::Driving(id);
        }
    }

    pub(super) fn paint_wrecks(&mut self, at: Vec2, wet: f32) {
        for player in self.players.iter_mut().filter(|_| self.outcome.is_none()) {
            let Seat::Wrecked { pose, coats } = &mut player.seat else { continue };
            if pose.position.distance(at) < wet + 2.0 * rules::TANK_RADIUS {
                *coats += 1;
                if *coats >= rules::REVIVE_COATS {
                    player.seat =
                        Seat::Waiting { near: pose.position, health: rules::REVIVE_HEALTH };
                }
            }
        }
    }

    pub fn player_tank(&self, seat: usize) -> Option<&Tank> {
        self.tanks.get(self.players.get(seat)?.seat.tank()?)
    }

    pub fn player_tanks(&self) -> impl Iterator<Item = &Tank> {
        (0..self.players.len()).filter_map(|seat| self.player_tank(seat))
    }
}
