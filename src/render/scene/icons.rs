//! The icon layer, which only the minimap's camera sees.

use super::Scene;
use crate::fx::{Colour, Placement, Sprite, sprite};
use crate::geom::{Rect, Vec2};
use crate::level::Item;
use crate::render::layers::Layer;
use crate::sim::{Seat, Side};

impl Scene<'_> {
    /// `unit` is the tiles in one unit of the interface, so icons keep their size on any map.
    pub fn add_icons(&mut self, map_view: Rect, unit: f32) {
        let (battle, blink) = (self.battle, self.pulse(2.0));
        let mut icons = Vec::new();
        let coins = battle.pickups().values().filter(|pickup| map_view.contains(pickup.position));
        icons.extend(coins.map(|pickup| match pickup.item {
            Item::RepairKit => (sprite!("props/repair"), pickup.position, 0.0, 10.0),
            _ => (sprite!("icons/coin"), pickup.position, 0.0, 6.0),
        }));
        icons.push((
            sprite!("icons/portal"),
            battle.portal(),
            0.0,
            if battle.portal_open() { 15.0 + 5.0 * blink } else { 12.0 },
        ));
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
                    Side::Ours => (sprite!("icons/player"), pose.position, pose.turret, 17.0),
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
        for (sprite, at, angle, size) in icons {
            // What is beyond the minimap's view waits at its rim.
            let at = map_view.grown(-4.0 * unit).nearest(at);
            mesh.sprite(sprite, place(sprite, at, angle, size * unit), Colour::WHITE);
        }
    }
}

fn place(sprite: &Sprite, at: Vec2, angle: f32, size: f32) -> Placement {
    Placement::at(at).turned(angle).scaled(size / sprite.canvas.x)
}
