//! The icon layer, which only the minimap's camera sees.

use std::collections::BTreeSet;

use super::Scene;
use crate::fx::{Badge, Colour, Placement, Sprite, sprite};
use crate::geom::{Cell, Rect, Vec2};
use crate::level::{Fixture, Item};
use crate::render::layers::Layer;
use crate::sim::{Pose, Seat, Side, Tank};

/// More icons than this are a crowd.
const CROWD: usize = 300;

struct Icon {
    sprite: &'static Sprite,
    at: Vec2,
    angle: f32,
    /// In units of the interface.
    size: f32,
}

impl Icon {
    fn new(sprite: &'static Sprite, at: Vec2, size: f32) -> Self {
        Self { sprite, at, angle: 0.0, size }
    }

    fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

impl Scene<'_> {
    /// `unit` is the tiles in one unit of the interface, so icons keep their size on any map.
    pub fn add_icons(&mut self, map_view: Rect, unit: f32) {
        self.add_fixture_icons(map_view, unit);
        let mut icons = self.other_icons(map_view);
        icons.extend(self.tank_icons());

        let mesh = &mut self.list[Layer::Icons];
        let frame =
            Rect { min: map_view.nearest(self.view.min), max: map_view.nearest(self.view.max) };
        let line = Colour::WHITE.alpha(0.55);
        mesh.frame((frame, line), (frame.grown(-1.2 * unit), line));
        let mut spots = BTreeSet::new();
        let is_crowded = icons.len() > CROWD;
        for Icon { sprite, at, angle, size } in icons {
            // What is beyond the minimap's view is shown at its rim.
            let at = map_view.grown(-4.0 * unit).nearest(at);
            // In a crowd, an icon that would all but cover its twin is left out.
            if !is_crowded || spots.insert((sprite.name(), Cell::containing(at / (4.0 * unit)))) {
                mesh.sprite(sprite, place(sprite, at, angle, size * unit), Colour::WHITE);
            }
        }
    }

    /// All that is not a tank or a fixture: pickups, the ends of escorts' routes, the portal,
    /// arrivals and wrecks.
    fn other_icons(&self, map_view: Rect) -> Vec<Icon> {
        let (battle, blink) = (self.battle, self.pulse(2.0));
        let pickups = battle.pickups().values().filter(|it| map_view.contains(it.position));
        let mut icons = Vec::from_iter(pickups.filter_map(|pickup| match pickup.item {
            Item::RepairKit => Some(Icon::new(sprite!("props/repair"), pickup.position, 10.0)),
            Item::Weapon(_) => Some(Icon::new(sprite!("icons/weapon"), pickup.position, 11.0)),
            Item::Key(_) => None,
            _ => Some(Icon::new(sprite!("icons/coin"), pickup.position, 6.0)),
        }));
        for at in self.destinations() {
            icons.push(Icon::new(sprite!("ui/goal-escort"), at, 13.0));
        }
        if battle.turf_war().is_none() {
            let size = if battle.portal_open() { 15.0 + 5.0 * blink } else { 12.0 };
            icons.push(Icon::new(sprite!("icons/portal"), battle.portal(), size));
        }
        for arrival in battle.waves().arrivals() {
            let size = 11.0 + 4.0 * blink;
            icons.push(Icon::new(sprite!("icons/warning"), arrival.cell.centre(), size));
        }
        for player in battle.players() {
            if let Seat::Wrecked { pose, .. } = player.seat {
                icons.push(Icon::new(sprite!("ui/skull"), pose.position, 14.0));
            }
        }
        icons
    }

    /// The players' side comes last, so that nothing hides it.
    fn tank_icons(&self) -> impl Iterator<Item = Icon> {
        [Side::Theirs, Side::Ours].into_iter().flat_map(move |side| {
            let tanks = self.battle.tanks().values();
            let shown = tanks.filter(move |tank| tank.side == side && !tank.is_cloaked());
            shown.map(move |tank| self.tank_icon(tank))
        })
    }

    fn tank_icon(&self, tank: &Tank) -> Icon {
        let Pose { position: at, turret, .. } = self.pose_of(tank);
        match tank.side {
            Side::Ours if tank.kind.is_building => Icon::new(sprite!("icons/base"), at, 16.0),
            _ if self.battle.is_followed(tank) => {
                Icon::new(sprite!("icons/player"), at, 17.0).turned(turret)
            }
            Side::Ours => Icon::new(sprite!("icons/ally"), at, 14.0).turned(turret),
            Side::Theirs if tank.is_boss() => Icon::new(sprite!("icons/boss"), at, 21.0),
            Side::Theirs if self.accessibility.colour_blind => {
                Icon::new(sprite!("icons/enemy-notched"), at, 14.0).turned(turret)
            }
            Side::Theirs => Icon::new(sprite!("icons/enemy"), at, 14.0).turned(turret),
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
