//! The level author's overlay: colliders and the enemies' routes.

use super::Scene;
use crate::catalog::rules;
use crate::fx::{Colour, Placement};
use crate::geom::{Rect, Vec2};
use crate::render::layers::Layer;
use crate::sim::PropKind;

const LINE: f32 = 0.05;
const SOLID: Colour = Colour::hex(0x0a55ff);
const SENSOR: Colour = Colour::hex(0xff8a00);

impl Scene<'_> {
    pub fn add_overlay(&mut self) {
        let (battle, view) = (self.battle, self.view.grown(2.0));
        let mesh = &mut self.list[Layer::Signs];
        for wall in battle.wall_rects().filter(|wall| wall.overlaps(view)) {
            mesh.rect(wall, SOLID.alpha(0.12));
            mesh.frame((wall, SOLID), (wall.grown(-LINE), SOLID));
        }
        let (crates, drums): (Vec<_>, Vec<_>) =
            battle.props().values().partition(|prop| prop.kind == PropKind::Crate);
        for prop in crates.into_iter().filter(|prop| view.contains(prop.position)) {
            let place = Placement::at(prop.position).facing(prop.facing);
            let corners = Rect::centred(Vec2::ZERO, Vec2::splat(2.0 * rules::PROP_RADIUS))
                .corners()
                .map(|c| place.to_world(c));
            (0..4).for_each(|side| mesh.line(corners[side], corners[(side + 1) % 4], LINE, SOLID));
        }
        let circles = (battle.tanks().values().map(|tank| (tank.position(), tank.radius(), SOLID)))
            .chain(drums.into_iter().map(|prop| (prop.position, rules::PROP_RADIUS, SOLID)))
            .chain(battle.shots().values().map(|shot| (shot.position, rules::SHOT_RADIUS, SENSOR)))
            .chain(battle.mines().values().map(|mine| (mine.position, rules::MINE_RADIUS, SENSOR)))
            .chain(
                battle
                    .pickups()
                    .values()
                    .map(|pickup| (pickup.position, rules::PICKUP_RADIUS, SENSOR)),
            )
            .chain([(battle.portal(), rules::PORTAL_RADIUS, SENSOR)]);
        for (centre, radius, colour) in circles.filter(|(centre, ..)| view.contains(*centre)) {
            mesh.arc(centre, radius, 1.0, LINE, colour);
        }
        for leg in self
            .frame
            .routes
            .iter()
            .flat_map(|route| route.windows(2))
            .filter(|leg| view.contains(leg[0]))
        {
            mesh.line(leg[0], leg[1], LINE * 1.4, Colour::hex(0xb0124a));
        }
    }
}
