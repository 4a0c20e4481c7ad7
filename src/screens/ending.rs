//! The end of the campaign, or of another pack.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::rc::Rc;

use rand::RngExt;

use super::ui::{NIGHT, SAND, Ui, WALL, smooth, title_style};
use super::{Activity, Context, Route, Screen, Transition};
use crate::assets::sprite;
use crate::audio::Tune;
use crate::catalog::{Model, TankArt};
use crate::fx::Halo;
use crate::geom::{Rect, Vec2, seeded_rng, vec2};
use crate::progress::Pack;
use crate::render::{Colour, Style};

pub(super) struct Ending {
    pack: Rc<Pack>,
    halo: Halo,
}

impl Ending {
    pub fn new(pack: Rc<Pack>, cx: &mut Context) -> Self {
        pack.standing_mut(&mut cx.progress).ending_seen = true;
        Self { pack, halo: Halo::new(true) }
    }
}

impl Screen for Ending {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        cx.audio.set_tune(Tune::Menu);
        let area = ui.area();
        ui.canvas.backdrop(area, WALL);
        draw_fireworks(ui);

        let content = Rect::centred(
            area.centre(),
            vec2((area.width() - 32.0).min(720.0), area.height().min(720.0)),
        );
        let at = |share| content.point(vec2(0.5, share));
        let radius = (content.height() * 0.18).min(content.width() * 0.28);
        ui.wet_splash(at(0.3), radius * 1.55 * ui.spring(0.0), 12, Colour::TEAL);
        ui.disc(at(0.3), radius * 1.47 + 4.0, Colour::INK);
        ui.disc(at(0.3), radius * 1.47, SAND);
        ui.disc(at(0.3), radius * 1.03, NIGHT);
        self.halo.advance(cx.seconds, true, false);
        ui.canvas.halo(&self.halo, at(0.3), radius);
        ui.icon(sprite!("ui/trophy"), at(0.3), radius * 0.8 * ui.spring(0.3));
        // The beaten army drives a lap of honour, with the player at its head.
        let parade =
            Model::ALL.into_iter().map(|model| model.kind().art).chain([TankArt::of_seat(0)]);
        for (index, art) in parade.enumerate() {
            let angle = TAU * index as f32 / (Model::ALL.len() + 1) as f32 + 0.25 * ui.age();
            let place = at(0.3) + Vec2::from_angle(angle) * radius * 1.25;
            ui.canvas.tank(art, place, radius * 0.3, angle + FRAC_PI_2);
        }

        let line =
            |size, colour| Style::new(size, colour).centred().outlined().within(content.width());
        let medals = self.pack.medal_tally(&cx.progress);
        let (heading, story) = match self.pack.is_campaign() {
            true => ("Every last tile is yours", "The furnace is cold and the paint is drying."),
            false => (&*self.pack.title, "You have reached the end."),
        };
        let thanks = match &self.pack.contents.manifest.author {
            Some(author) => &format!("Made by {author}. Thank you for playing."),
            None => "Thank you for playing.",
        };
        let style = title_style(44.0, Colour::GOLD).centred().within(content.width());
        let [high, middle, low] =
            if ui.is_narrow() { [0.61, 0.67, 0.76] } else { [0.65, 0.735, 0.79] };
        ui.canvas.text(heading, at(high), style.turned(-0.03).zoomed(ui.spring(0.5)));
        let rows = ui.canvas.wrap(&format!("{story} Medals: {medals}"), 18.0, content.width());
        for (index, row) in rows.iter().enumerate() {
            ui.canvas.text(
                row,
                at(middle) + vec2(0.0, 24.0 * index as f32),
                line(18.0, Colour::WHITE),
            );
        }
        ui.canvas.text(thanks, at(low), line(18.0, Colour::WHITE));

        let mut transition = ui.back_pressed().then_some(Transition::Pop);
        if !self.pack.is_campaign() {
            let place = Rect::centred(at(0.9), vec2(320.0, 48.0));
            return ui
                .button(place, "Back to the levels")
                .then_some(Transition::Pop)
                .or(transition);
        }
        let size = vec2(content.width().min(620.0), ui.height_of_parts(48.0, 2));
        let mut places = ui.parts(Rect::centred(at(0.9), size), 2).into_iter();
        if ui.button(places.next()?, "Back to the menu") {
            transition = Some(Transition::Pop);
        }
        if ui.button(places.next()?, "Try endless mode") {
            transition = Some(Transition::Replace(Route::Endless));
        }
        transition
    }

    fn activity(&self) -> Activity {
        Activity::Lively
    }
}

/// Splashes that land one after another and sink into the wall.
fn draw_fireworks(ui: &mut Ui) {
    const A_SECOND: f32 = 3.0;
    const LIFE: u64 = 18;
    let hues = [Colour::TEAL, Colour::CYAN, Colour::GREEN, Colour::GOLD, Colour::PINK];
    let strength = if ui.canvas.is_calm() { 0.25 } else { 0.9 };
    let clock = ui.age() * A_SECOND;
    for number in (clock as u64).saturating_sub(LIFE - 1)..=clock as u64 {
        let (mut rng, age) = (seeded_rng(number), clock - number as f32);
        let place = ui.area().point(vec2(rng.random(), rng.random()));
        let radius = rng.random_range(30.0..80.0) * smooth(age * 2.0);
        let colour =
            WALL.mix(hues[number as usize % hues.len()], strength * (1.0 - age / LIFE as f32));
        ui.canvas.splash(place, radius, number, colour);
    }
}
