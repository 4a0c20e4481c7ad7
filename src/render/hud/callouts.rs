//! What the HUD calls out over the fight: chains, perks and warnings.

use super::Painter;
use super::shapes::{lettering, springy};
use crate::fx::Call;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::Colour;

impl Painter<'_, '_> {
    /// They keep off the players, the notice and each other.
    pub(super) fn callouts(&mut self) {
        let players = self.keepouts.iter().filter(|it| it.is_player).map(|it| it.area);
        let mut taken = Vec::from_iter(players.chain(self.notice_area));
        for callout in self.frame.effects.callouts.showing() {
            let age = callout.age();
            let (text, size, tilt) = match callout.call {
                Call::Chain(length) => {
                    let tilt = if length % 2 == 0 { 0.07 } else { -0.1 };
                    (format!("Splat ×{length}"), 28.0 + 4.0 * length.min(6) as f32, tilt)
                }
                Call::Words(words) => (words.to_owned(), 19.0, -0.04),
                Call::Icon(_) => (String::new(), 30.0, 0.0),
            };
            let style = lettering(size, callout.colour).centred();
            let room = vec2(self.canvas.width_of(&text, style).max(size), 1.2 * size);
            let wanted = self.on_canvas(callout.at - vec2(0.0, 1.3 + 0.6 * age));
            let area = self.clear_of(&taken, Rect::centred(wanted, room));
            taken.push(area);

            let zoom = springy(age * 5.0) * (1.0 + 0.25 * (1.0 - age * 3.0).max(0.0));
            self.canvas.opacity = (6.0 * (1.0 - age)).min(1.0);
            match callout.call {
                Call::Icon(icon) => {
                    self.canvas.sprite(icon, area.centre(), size * zoom, 0.0, Colour::WHITE);
                }
                _ => self.canvas.text(&text, area.centre(), style.turned(tilt).zoomed(zoom)),
            }
        }
        self.canvas.opacity = 1.0;
    }

    /// The nearest place above or below `wanted` that is on screen and not taken.
    fn clear_of(&self, taken: &[Rect], wanted: Rect) -> Rect {
        let size = wanted.size();
        let bounds = Rect::centred(self.area.centre(), self.area.size() - size - vec2(0.0, 130.0));
        let home = bounds.nearest(wanted.centre());
        let beside = taken
            .iter()
            .flat_map(|it| [it.min.y - size.y / 2.0 - 2.0, it.max.y + size.y / 2.0 + 2.0]);
        let places = beside.chain([home.y]).map(|y| vec2(home.x, y));
        let is_free = |at: &Vec2| {
            bounds.contains(*at) && !taken.iter().any(|it| it.overlaps(Rect::centred(*at, size)))
        };
        let nearest =
            places.filter(is_free).min_by(|a, b| a.distance(home).total_cmp(&b.distance(home)));
        Rect::centred(nearest.unwrap_or(home), size)
    }
}
