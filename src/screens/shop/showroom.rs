//! The player's tank on its stand, wearing what has the focus.

use std::f32::consts::TAU;

use crate::assets::Sprite;
use crate::catalog::{Loadout, Upgrade, Weapon};
use crate::fx::Placement;
use crate::geom::{Rect, Vec2, ease, vec2};
use crate::render::{Colour, Fitting, fittings};
use crate::screens::tank_preview::TankPreview;
use crate::screens::ui::{SAND, SOFT, Ui, WALL, smooth, title_style};

const FLOURISH_SECONDS: f32 = 0.7;

/// What the showroom says, below the tank.
pub(super) struct Label {
    pub name: &'static str,
    pub advice: &'static str,
    /// It floats beside the tank, for a thing that has no piece to show.
    pub icon: Option<&'static Sprite>,
}

#[derive(Default)]
pub(super) struct Showroom {
    /// The gun that was looked at or bought last.
    gun: Option<Weapon>,
    /// The upgrade that is being tried on, and for how long.
    tried_on: Option<Upgrade>,
    seconds_tried: f32,
    /// The last purchase, and the seconds since.
    bought: Option<(Upgrade, f32)>,
    turn: f32,
}

impl Showroom {
    pub fn celebrate(&mut self, upgrade: Upgrade) {
        self.bought = Some((upgrade, 0.0));
    }

    pub fn advance(&mut self, focused: Option<Upgrade>, owned: Loadout, seconds: f32) {
        self.seconds_tried =
            if self.tried_on == focused { self.seconds_tried + seconds } else { 0.0 };
        self.tried_on = focused;
        self.bought = self.bought.map(|(upgrade, age)| (upgrade, age + seconds));
        self.bought.take_if(|&mut (_, age)| age > FLOURISH_SECONDS);
        let gun = focused.and_then(Upgrade::as_weapon).filter(|it| it.slot().is_some());
        self.gun = gun.or(self.gun.filter(|gun| owned.has(gun)));
        // The stand turns its tail toward the light for the pieces that go there.
        let is_at_the_back = focused.is_some() && gun.is_none();
        self.turn = ease(self.turn, if is_at_the_back { -0.75 } else { -0.3 }, 6.0, seconds);
    }

    pub fn draw(&self, ui: &mut Ui, room: Rect, owned: Loadout, label: &Label) {
        let text_height = if room.height() > 420.0 { 120.0 } else { 92.0 };
        let stand = Rect { max: room.max - vec2(0.0, text_height), ..room };
        let (centre, radius) =
            (stand.centre(), 0.38 * stand.width().min(stand.height()) * ui.spring(0.0));
        let flourish = self.bought.map_or(1.0, |(_, age)| age / FLOURISH_SECONDS);
        let jolt = if ui.canvas.is_calm() { 0.0 } else { (1.0 - flourish).powi(3) };
        ui.wet_splash(centre, radius * (1.0 + 0.2 * jolt), 21, Colour::TEAL);
        ui.disc(centre + vec2(0.0, 3.0), radius * 0.78 + 4.0, Colour::INK);
        ui.disc(centre, radius * 0.78, Colour::GOLD);
        ui.disc(centre, radius * 0.74, SAND);
        draw_spray(ui, centre, radius, flourish);
        self.draw_tank(ui, centre, radius * 1.24 * (1.0 + 0.1 * jolt), owned);
        if let Some(icon) = label.icon {
            let at = centre + vec2(0.8, -0.75 + 0.03 * ui.sway(3.0)) * radius;
            ui.wet_splash(at, radius * 0.34, 5, Colour::VIOLET);
            ui.icon(icon, at, radius * 0.55);
        }

        if ui.canvas.is_low() {
            // The wall's splashes reach this far.
            ui.plaque(Rect { min: vec2(room.min.x, stand.max.y - 4.0), ..room }, WALL);
        }
        let (size, words) = if text_height > 100.0 { (36.0, 18.0) } else { (28.0, 15.0) };
        let top = vec2(centre.x, stand.max.y + size / 2.0);
        ui.canvas.text(
            label.name,
            top,
            title_style(size, Colour::GOLD).centred().within(room.width()),
        );
        ui.caption(label.advice, top + vec2(0.0, size * 1.1), room.width(), words, SOFT);
    }

    /// New pieces drop on, and those that are only tried on pulse.
    fn draw_tank(&self, ui: &mut Ui, centre: Vec2, size: f32, owned: Loadout) {
        let gun = self.gun.unwrap_or(Weapon::CANNON);
        let (upgrade, seconds, step) = match self.bought {
            Some((upgrade, age)) => (Some(upgrade), age, 0),
            None => (self.tried_on, self.seconds_tried, 1),
        };
        let at_stage = |change: i8| {
            upgrade
                .map_or(owned, |it| owned.with(it, owned.stage(it).saturating_add_signed(change)))
        };
        let (before, after) = (at_stage(step - 1), at_stage(step));
        let old =
            Vec::from_iter(fittings(before, if before.has(&gun) { &gun } else { &Weapon::CANNON }));
        let landed = ui.spring_after(seconds);
        let (height, flash) = match self.bought {
            Some(_) if ui.canvas.is_calm() => (0.0, 0.0),
            Some(_) => (2.2, 1.0 - smooth(seconds / FLOURISH_SECONDS)),
            None => (0.7, 0.18 + 0.18 * ui.sway(6.0)),
        };
        let emphasis = |piece: Fitting| match old.contains(&piece) {
            true => (1.0, 0.0),
            false => (1.0 + height * (1.0 - landed), flash),
        };
        let place = |angle: f32| Placement::at(centre).turned(self.turn + angle).scaled(size);
        let tank = TankPreview { hull: place(0.0), turret: place(0.16 * ui.sway(1.1)), tread: 0.0 };
        tank.draw(ui, after, &gun, emphasis);
    }
}

/// Paint that flies off the stand, from 0 as it leaves to 1 when it has gone.
fn draw_spray(ui: &mut Ui, centre: Vec2, radius: f32, time: f32) {
    const SPLASHES: u8 = 11;
    let hues = [Colour::GOLD, Colour::CYAN, Colour::GREEN, Colour::WHITE].into_iter().cycle();
    for (index, hue) in (0..SPLASHES).zip(hues) {
        let way = Vec2::from_angle(TAU * f32::from(index) / f32::from(SPLASHES));
        let reach = 0.5 + (0.65 + 0.15 * f32::from(index % 3)) * smooth(time);
        let size = radius * 0.17 * (1.0 - time * time);
        ui.wet_splash(centre + way * radius * reach, size, index.into(), hue);
    }
}
