//! The icon layer, which only the minimap's camera sees.

use std::collections::BTreeSet;

use super::Scene;
use crate::fx::{Badge, Colour, Placement, Sprite, sprite};
use crate::geom::{Cell, Rect, Vec2};
use crate::level::{Fixture, Item};
use crate::render::layers::Layer;
use crate::sim::{Seat, Side};

/// More icons than this are a crowd.
const CROWD: usize = 300;

impl Scene<'_> {
    /// `unit` is the tiles in one unit of the interface, so icons keep their size on any map.
    pub fn add_icons(&mut self, map_view: Rect, unit: f32) {
        let (battle, blink) = (self.battle, self.pulse(2.0));
        let mut icons = Vec::new();
        let coins = battle.pickups().values().filter(|pickup| map_view.contains(pickup.position));
        icons.extend(coins.filter_map(|pickup| match pickup.item {
            Item::RepairKit => Some((sprite!("props/repair"), pickup.position, 0.0, 10.0)),
            Item::Weapon(_) => Some((sprite!("icons/weapon"), pickup.position, 0.0, 11.0)),
            Item::Key(_) => None,
            _ => Some((sprite!("icons/coin"), pickup.position, 0.0, 6.0)),
        }));
        icons.extend(
            self.destinations().into_iter().map(|at| (sprite!("ui/goal-escort"), at, 0.0, 13.0)),
        );
        self.add_fixture_icons(map_view, unit);
        icons.extend(battle.turf_war().is_none().then_some((
            sprite!("icons/portal"),
            battle.portal(),
            0.0,
            if battle.portal_open() { 15.0 + 5.0 * blink } else { 12.0 },
        )));
        let arrivals = battle.waves().arrivals();
        icons.extend(arrivals.map(|arrival| {
            (sprite!("icons/warning"), arrival.cell.centre(), 0.0, 11.0 + 4.0 * blink)
        }));
        for player in battle.players() {
            if let Seat::Wrecked { pose, .. } = player.seat {
                icons.push((sprite!("ui/skull"), pose.position, 0.0, 14.0));
            }
        }
        let enemy = if self.accessibility.colour_blind {
            sprite!("icons/enemy-notched")
        } else {
            sprite!("icons/enemy")
        };
        // Players last, so that nothing hides them.
        for side in [Side::Theirs, Side::Ours] {
            for tank in
                battle.tanks().values().filter(|tank| tank.side == side && !tank.is_cloaked())
            {
                let pose = self.pose_of(tank);
                icons.push(match side {
                    Side::Ours if tank.kind.is_building => {
                        (sprite!("icons/base"), pose.position, 0.0, 16.0)
                    }
                    _ if battle.is_followed(tank) => {
                        (sprite!("icons/player"), pose.position, pose.turret, 17.0)
                    }
                    Side::Ours => (sprite!("icons/ally"), pose.position, pose.turret, 14.0),

                    Side::Theirs if tank.is_boss() => {
                        (sprite!("icons/boss"), pose.position, 0.0, 21.0)
                    }
                    Side::Theirs => (enemy, pose.position, pose.turret, 14.0),
                });
            }
        }

        let mesh = &mut self.list[Layer::Icons];
        let frame =
            Rect { min: map_view.nearest(self.view.min), max: map_view.nearest(self.view.max) };
        let line = Colour::WHITE.alpha(0.55);
        mesh.frame((frame, line), (frame.grown(-1.2 * unit), line));
        let mut spots = BTreeSet::new();
        let is_crowded = icons.len() > CROWD;
        for (sprite, at, angle, size) in icons {
            // What is beyond the minimap's view waits at its rim.
            let at = map_view.grown(-4.0 * unit).nearest(at);
            // In a crowd, an icon that would all but cover its twin is left out.
            if !is_crowded || spots.insert((sprite.name(), Cell::containing(at / (4.0 * unit)))) {
                mesh.sprite(sprite, place(sprite, at, angle, size * unit), Colour::WHITE);
            }
        }
    }

    /// In their switches' colours. A key stays at the rim, and an open door is faint.
    fn add_fixture_icons(&mut self, map_view: Rect, unit: f32) {
        let battle = self.battle;
        let mesh = &mut self.list[Layer::Icons];
        let [first, last] = [map_view.min, map_view.max].map(Cell::containing);
        let in_view =
            battle.fixtures().range(first..=last).filter(|(it, _)| map_view.contains(it.centre()));
        for (cell, fixture) in in_view {
            let colour = fixture.switch().map_or(Colour::WHITE, |switch| Badge::of(switch).colour);
            let (icon, size, colour) = match *fixture {
                Fixture::Door { .. } if battle.terrain().tile(*cell).is_hard() => {
                    (sprite!("icons/door"), 10.0, colour)
                }
                Fixture::Door { .. } => (sprite!("icons/door"), 8.0, colour.alpha(0.35)),
                Fixture::Button { .. } => (sprite!("icons/button"), 12.0, colour),
                Fixture::Plate(_) => (sprite!("icons/plate"), 11.0, colour),
                Fixture::Socket(_) => (sprite!("icons/socket"), 11.0, colour),
                Fixture::Pump(_) => (sprite!("icons/pump"), 12.0, colour),
                Fixture::Teleport { pair } => {
                    (sprite!("icons/teleport"), 11.0, Badge::of_teleporters(pair).colour)
                }
                Fixture::Mirror => (sprite!("icons/plate"), 11.0, Colour::CYAN),
                Fixture::Vent { .. } if battle.fixtures().vents.is_burning(*cell) => {
                    (sprite!("bosses/flame"), 15.0, Colour::WHITE)
                }
                Fixture::Vent { .. } => (sprite!("icons/pump"), 9.0, Colour::MUTED),
                Fixture::Sign(_) => (sprite!("icons/sign"), 8.0, colour),
                Fixture::Lamp => (sprite!("icons/lamp"), 7.0, Colour::GOLD),
            };
            mesh.sprite(icon, place(icon, cell.centre(), 0.0, size * unit), colour);
        }
        for (at, switch) in
            battle.pickups().values().filter_map(|it| Some((it.position, it.item.switch()?)))
        {
            let (icon, at) = (sprite!("icons/key"), map_view.grown(-4.0 * unit).nearest(at));
            mesh.sprite(icon, place(icon, at, 0.0, 14.0 * unit), Badge::of(switch).colour);
        }
    }
}

fn place(sprite: &Sprite, at: Vec2, angle: f32, size: f32) -> Placement {
    Placement::at(at).turned(angle).scaled(size / sprite.canvas.x)
}
