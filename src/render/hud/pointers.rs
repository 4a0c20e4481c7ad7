//! What the HUD pins to places in the world: crosshairs, arrows and spawn numbers.

use super::Painter;
use crate::fx::sprite;
use crate::geom::{Rect, Vec2, vec2};
use crate::level::Goal;
use crate::render::{Colour, Style};

/// With this few enemies left, arrows point to those that are out of sight.
const STRAGGLERS: usize = 3;

impl Painter<'_, '_> {
    pub(super) fn crosshairs(&mut self) {
        let battle = self.frame.battle;
        for (seat, &aim) in self.frame.aims.iter().enumerate().take(battle.followed_seats()) {
            let Some(tank) = battle.player_tank(seat) else { continue };
            let at = match self.hud.pointer.filter(|_| seat == self.hud.pointer_seat) {
                Some(pixels) => self.canvas.from_pixels(pixels),
                None if aim == Vec2::ZERO => continue,
                None => self.seen_by(
                    self.frame.camera_of(seat),
                    tank.previous.lerp(tank.pose, self.frame.blend).position + aim,
                ),
            };
            let kick = (tank.timers.gun as f32 / 30.0).min(1.0);
            let tint =
                if battle.followed_seats() > 1 { Colour::of_seat(seat) } else { Colour::WHITE };
            self.canvas.sprite(sprite!("ui/crosshair"), at, 40.0 + 8.0 * kick * kick, 0.0, tint);
        }
    }

    pub(super) fn edge_arrows(&mut self) {
        let battle = self.frame.battle;
        if battle.portal_open() {
            let beat = (self.frame.effects.time * 5.0).sin();
            self.edge_arrow(battle.portal(), 50.0 + 5.0 * beat, Colour::VIOLET);
        }
        for ward in battle.wards().take(STRAGGLERS) {
            self.edge_arrow(ward.position(), 34.0, Colour::CYAN);
        }
        for goal in battle.unmet_goals() {
            let Goal::Destroy(group) = goal else { continue };
            for tank in battle.members(group).filter(|tank| !tank.is_untraceable()).take(STRAGGLERS)
            {
                self.edge_arrow(tank.position(), 34.0, Colour::CORAL);
            }
        }
        if battle.enemies().count() <= STRAGGLERS && battle.turf_war().is_none() {
            for (_, tank) in battle.enemies().filter(|(_, tank)| {
                !tank.is_untraceable()
                    && (battle.mission().asks_to_clear() || !tank.duty.is_unaware())
            }) {
                self.edge_arrow(tank.position(), 26.0, Colour::CORAL);
            }
        }
    }

    /// An arrow near the edge of each view from which a point is out of sight.
    fn edge_arrow(&mut self, toward: Vec2, size: f32, colour: Colour) {
        for camera in self.frame.cameras().iter().filter(|it| !it.view().contains(toward)) {
            // Inside the gauges, so that none of them hides it.
            let pane = self.pane_of(camera);
            let track = Rect::centred(pane.centre(), pane.size() - vec2(72.0, 202.0));
            let way = self.seen_by(camera, toward) - track.centre();
            let share = (track.width() / way.x.abs()).min(track.height() / way.y.abs()) / 2.0;
            let at = track.centre() + way * share;
            if !self.notice_area.is_some_and(|it| it.grown(size / 2.0).contains(at)) {
                self.canvas.sprite(sprite!("ui/arrow"), at, size, way.angle(), colour);
            }
        }
    }

    pub(super) fn spawn_numbers(&mut self) {
        let view = self.frame.camera.view();
        for (number, cells) in
            self.frame.battle.waves().spawns().iter().enumerate().filter(|_| self.hud.overlay)
        {
            for cell in cells.iter().filter(|cell| view.overlaps(cell.area())) {
                let at = self.on_canvas(cell.centre());
                self.canvas.panel(
                    Rect::centred(at, Vec2::splat(26.0)),
                    13.0,
                    Colour::INK.alpha(0.85),
                );
                self.canvas.text(&number.to_string(), at, Style::new(17.0, Colour::GOLD).centred());
            }
        }
    }
}
