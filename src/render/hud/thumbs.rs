//! The sticks and buttons of a touch screen. They double as the dials of the weapons.

use super::shapes::lettering;
use super::{Gauge, MARGIN, Painter};
use crate::fx::{Sprite, sprite};
use crate::geom::{Rect, Vec2, vec2};
use crate::profile::{Action, Thumb, TouchButton, TouchPad};
use crate::render::{Canvas, Colour};
use crate::sim::{Battle, Surf, Tank};

const REACH: f32 = 52.0;
const PAUSE: f32 = 24.0;
/// The room that the pause button takes in the top right corner.
pub(super) const PAUSE_ROOM: f32 = 2.0 * PAUSE + 12.0;
/// The widths that the left thumb and the right one take, with the minimap above the left.
pub(super) const LEFT_ROOM: f32 = 170.0;
pub(super) const RIGHT_ROOM: f32 = 205.0;
/// Each from the bottom right corner, with its radius. They lie along the arc of a thumb.
const BUTTONS: [(Action, Vec2, f32); 6] = [
    (Action::Fire, vec2(-152.0, -52.0), 44.0),
    (Action::Paint, vec2(-50.0, -112.0), 42.0),
    (Action::Surf, vec2(-146.0, -156.0), 32.0),
    (Action::Special, vec2(-34.0, -208.0), 30.0),
    (Action::NextWeapon, vec2(-48.0, -24.0), 26.0),
    (Action::Mine, vec2(-108.0, -234.0), 26.0),
];

/// In the canvas's units. The tank has a button only for what it can do.
fn buttons(canvas: Rect, tank: Option<&Tank>) -> impl Iterator<Item = TouchButton> {
    let area = canvas.grown(-MARGIN);
    let has = move |action| {
        tank.map(|tank| &tank.kind.arsenal).is_some_and(|arsenal| match action {
            Action::Fire => arsenal.guns().next().is_some(),
            Action::NextWeapon => arsenal.guns().nth(1).is_some(),
            Action::Mine => arsenal.mines.is_some(),
            _ => arsenal.paint.is_some(),
        })
    };
    let pause = (Action::Pause, vec2(area.max.x - PAUSE, area.min.y + PAUSE - 6.0), PAUSE);
    let others = BUTTONS.into_iter().filter(move |&(action, ..)| has(action));
    let all =
        others.map(move |(action, at, radius)| (action, area.max + at, radius)).chain([pause]);
    all.map(|(action, centre, radius)| TouchButton { action, centre, radius })
}

impl Canvas<'_> {
    /// Where the first player's thumbs find their controls.
    pub fn touch_pad(&self, battle: &Battle) -> TouchPad {
        let in_pixels = |it: TouchButton| TouchButton {
            centre: it.centre * self.scale,
            radius: it.radius * self.scale,
            ..it
        };
        TouchPad {
            buttons: buttons(self.area(), battle.player_tank(0)).map(in_pixels).collect(),
            middle: self.area().centre().x * self.scale,
            reach: REACH * self.scale,
        }
    }
}

impl Painter<'_, '_> {
    pub(super) fn thumbs(&mut self, thumbs: &[Thumb]) {
        let tank = self.frame.battle.player_tank(0);
        let on = |action| thumbs.iter().find(|thumb| thumb.action == action);
        for button in buttons(self.canvas.area(), tank) {
            let TouchButton { action, centre, radius } = button;
            self.claim(Gauge::Button(action), Rect::centred(centre, Vec2::splat(2.0 * radius)));
            let thumb = on(Some(action));
            // A stick's button rides under the thumb.
            let stick = thumb.filter(|_| action.is_aimed()).map(|thumb| self.stick(thumb));
            let radius = if thumb.is_some() { 0.85 * radius } else { radius };
            self.button(tank, action, stick.unwrap_or(centre), radius);
        }
        if tank.is_some() {
            let lift = if self.canvas.is_narrow() { 190.0 } else { 76.0 };
            let at = vec2(self.area.min.x + 76.0, self.area.max.y - lift) * self.canvas.scale;
            self.canvas.opacity = self.presence * if on(None).is_some() { 0.9 } else { 0.45 };
            let knob = self.stick(on(None).unwrap_or(&Thumb { action: None, origin: at, at }));
            self.canvas.round_backing(knob, 27.0, Colour::INK);
            self.canvas.round_backing(knob, 23.5, Colour::WHITE);
        }
    }

    /// Draws its ring. Returns where its knob is.
    fn stick(&mut self, thumb: &Thumb) -> Vec2 {
        let centre = self.canvas.from_pixels(thumb.origin);
        self.canvas.round_backing(centre, REACH + 8.0, Colour::INK.alpha(0.3));
        self.canvas.arc(centre, REACH + 8.0, 1.0, 3.0, Colour::WHITE.alpha(0.8));
        self.canvas.from_pixels(thumb.at)
    }

    fn button(&mut self, tank: Option<&Tank>, action: Action, centre: Vec2, radius: f32) {
        let Some(tank) = tank.filter(|_| action != Action::Pause) else {
            self.canvas.round_backing(centre, radius, Colour::INK);
            for x in [-6.0, 6.0] {
                let bar = Rect::centred(centre + vec2(x, 0.0), vec2(6.5, 21.0));
                self.canvas.panel(bar, 2.0, Colour::WHITE);
            }
            return;
        };
        let battle = self.frame.battle;
        let mut dial = |icon: &'static Sprite, share: f32, is_ready: bool| {
            self.plain_dial(icon, centre, radius, share, is_ready)
        };
        let name = match action {
            Action::Paint => {
                let share = tank.paint / tank.kind.loadout.paint_capacity();
                dial(sprite!("ui/paint"), share, share > 0.05);
                "Paint"
            }
            Action::Surf => {
                let is_ready = Surf::can_begin(battle, tank);
                dial(sprite!("ui/surf"), f32::from(is_ready), is_ready);
                "Surf"
            }
            Action::NextWeapon => {
                let mut guns = tank.kind.arsenal.guns();
                let first = tank.kind.arsenal.guns().next();
                let next = guns.find(|gun| *gun == tank.weapon).and(guns.next()).or(first);
                dial(next.unwrap_or(tank.weapon).icon(), 0.0, true);
                "Swap"
            }
            Action::Special => {
                self.special(tank, centre, radius, Colour::TEAL);
                "Special"
            }
            Action::Mine => {
                self.mines(tank, centre, radius);
                "Mine"
            }
            _ if self.gun(tank, 0, centre, radius, Colour::TEAL) > 0.0 => return,
            _ if tank.weapon.own.is_some() || tank.weapon.ware.is_none() => return,
            _ => "Fire",
        };
        let style = lettering(15.0, Colour::WHITE).centred();
        self.canvas.text(name, centre + vec2(0.0, radius - 3.0), style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buttons_are_clear_of_each_other_and_of_the_left_half_of_an_upright_phone() {
        for (index, (action, at, radius)) in BUTTONS.into_iter().enumerate() {
            assert!(at.x - radius > MARGIN - 225.0 && at.x + radius <= 0.0, "{action:?}");
            for (other, place, size) in &BUTTONS[..index] {
                assert!(at.distance(*place) > radius + size + 8.0, "{action:?} and {other:?}");
            }
        }
    }
}
