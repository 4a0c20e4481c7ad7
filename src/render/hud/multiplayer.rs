//! The HUD of two to four players: a panel and a name tag for each, and the split screen's borders.

use super::shapes::{lettering, words};
use super::{Gauge, Painter};
use crate::fx::sprite;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::Colour;
use crate::sim::Seat;

const PANEL: Vec2 = vec2(246.0, 58.0);
/// The minimap has this much of the bottom edge.
const MINIMAP: f32 = 222.0;

fn name(seat: usize) -> String {
    format!("P{}", seat + 1)
}

impl Painter<'_, '_> {
    /// Along the bottom edge, in two rows if one has no room.
    pub(super) fn player_panels(&mut self) {
        let seats = self.frame.battle.followed_seats();
        let fitting = (((self.area.width() - MINIMAP) / PANEL.x) as usize).max(1);
        let columns = seats.div_ceil(seats.div_ceil(fitting));
        let rows = seats.div_ceil(columns);
        let corner = self.area.max - PANEL * vec2(columns as f32, rows as f32);
        for seat in 0..seats {
            let place = vec2((seat % columns) as f32, (seat / columns) as f32);
            self.panel(seat, Rect::at(corner + PANEL * place, PANEL));
        }
    }

    fn panel(&mut self, seat: usize, area: Rect) {
        self.claim(Gauge::Health(seat), area);
        let (battle, colour) = (self.frame.battle, Colour::of_seat(seat));
        let at = |x, y| area.min + vec2(x, y);
        let zoom = self.health_bar(seat, Rect::at(at(76.0, 35.0), vec2(112.0, 15.0)));
        self.canvas.text(&name(seat), at(76.0, 16.0), lettering(23.0, colour).zoomed(zoom));
        match (battle.player_tank(seat), battle.players()[seat].seat) {
            (Some(tank), _) => {
                self.gun(tank, seat, at(38.0, 29.0), 29.0, colour);
                if tank.kind.arsenal.paint.is_some() {
                    self.special(tank, at(216.0, 37.0), 20.0, colour);
                }
            }
            (None, state) => {
                self.canvas.sprite(sprite!("ui/skull"), at(38.0, 29.0), 50.0, 0.0, Colour::WHITE);
                if matches!(state, Seat::Wrecked { .. }) && battle.outcome().is_none() {
                    self.canvas.text(
                        "Paint the wreck!",
                        at(114.0, 16.0),
                        words(15.0, Colour::GOLD),
                    );
                }
            }
        }
    }

    pub(super) fn name_tags(&mut self) {
        let battle = self.frame.battle;
        for seat in (0..battle.followed_seats()).filter(|_| battle.followed_seats() > 1) {
            let Some(tank) = battle.player_tank(seat) else { continue };
            let at = tank.previous.lerp(tank.pose, self.frame.blend).position;
            for camera in
                self.frame.cameras().iter().filter(|it| it.view().grown(-0.5).contains(at))
            {
                let above = self.seen_by(camera, at - vec2(0.0, tank.radius() + 0.55));
                let style = lettering(17.0, Colour::of_seat(seat)).centred();
                self.canvas.text(&name(seat), above - vec2(0.0, 10.0), style);
            }
        }
    }

    /// Each pane is framed in its player's colour.
    pub(super) fn pane_borders(&mut self) {
        for (seat, camera) in self.frame.panes.iter().enumerate() {
            let (pane, unit) = (camera.pixels(), self.canvas.scale);
            for (from, to, colour) in [(0.0, 3.0, Colour::INK), (3.0, 6.0, Colour::of_seat(seat))] {
                let [outer, inner] = [from, to].map(|it| (pane.grown(-it * unit), colour));
                self.canvas.renderer.backing.frame(outer, inner);
            }
        }
    }
}
