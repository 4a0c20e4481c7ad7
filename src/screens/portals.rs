//! The choice of two portals into a run's next round.

use super::pack_art::Picture;
use super::ui::{Page, SOFT, Ui, title_style};
use super::words::{LEAVE_RUN, grouped};
use super::{Activity, Context, Route, Screen, Transition};
use crate::assets::{Sprite, sprite};
use crate::audio::{Sound, Tune};
use crate::fx::Halo;
use crate::generator::{Portal, Reward, Risk, Way};
use crate::geom::{Rect, Vec2, vec2};
use crate::level::Level;
use crate::profile::Run;
use crate::render::{Colour, Style};

/// A press that was meant for the screen before must not choose.
const GRACE_SECONDS: f32 = 0.4;

struct Offer {
    way: Way,
    portal: Portal,
    name: String,
    picture: Option<Picture>,
    halo: Halo,
}

pub(super) struct Portals {
    offers: [Offer; 2],
}

impl Portals {
    pub fn new(run: &Run) -> Self {
        let offer = |way| {
            let portal = run.portal(way);
            let level = Level::parse("arena", portal.arena()).into_level();
            let name = level.as_ref().map(|level| level.name.clone()).unwrap_or_default();
            Offer {
                way,
                portal,
                name,
                picture: level.as_ref().map(Picture::of_level),
                halo: Halo::new(true),
            }
        };
        Self { offers: [Way::Gentle, Way::Harsh].map(offer) }
    }
}

impl Screen for Portals {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        cx.audio.set_tune(Tune::Menu);
        let Some(run) = &mut cx.progress.run else { return Some(Transition::Pop) };
        ui.ignore_input_for(GRACE_SECONDS);
        let advice = if ui.is_narrow() { "" } else { ": choose a portal" };
        let mut page =
            Page::open(ui, &format!("Round {}{advice}", run.round), Colour::VIOLET, 1100.0);
        (page.back, page.note) =
            (LEAVE_RUN, "The prize is paid when you clear the round.".to_owned());
        page.tallies.push((sprite!("ui/trophy"), grouped(run.score)));
        let height = (page.room(ui) - 14.0).min(ui.height_of_parts(520.0, 2));
        let body = Rect::at(page.body(ui, height), vec2(page.width, height));
        for (offer, card) in self.offers.iter_mut().zip(ui.parts(body, 2)) {
            let card = ui.arriving(card.grown(-6.0));
            let response = ui.card(card);
            offer.halo.advance(cx.seconds, true, false);
            offer.draw(ui, card, response.glow);
            if ui.play_if(response.pressed, Sound::PortalEnter) {
                run.way = Some(offer.way);
            }
        }
        let back = page.close(ui).back;
        run.way
            .map(|_| Transition::Replace(Route::BetweenRounds))
            .or(back.then_some(Transition::Pop))
    }

    fn activity(&self) -> Activity {
        Activity::Lively
    }
}

impl Offer {
    fn draw(&self, ui: &mut Ui, card: Rect, glow: f32) {
        // On a small card the words take more of its height.
        let pitch = (card.height() * 0.13).max(48.0);
        let line = |x: f32, up: f32| card.point(vec2(x, 1.0)) - vec2(0.0, up * pitch);
        let view = Rect { min: card.point(vec2(0.0, 0.04)), max: line(1.0, 3.55) };
        ui.canvas.halo(&self.halo, view.centre(), view.height() * (0.52 + 0.08 * glow));
        if let Some(picture) = &self.picture {
            picture.draw(
                ui,
                Rect::centred(
                    view.centre(),
                    vec2(1.0, 0.66) * view.height() * (0.68 + 0.08 * glow),
                ),
            );
        }
        let width = card.width() - 50.0;
        let size = if width < 400.0 { 24.0 } else { 30.0 };
        let style = title_style(size, Colour::WHITE).centred().within(width);
        ui.canvas.text(&self.portal.goal(), line(0.5, 3.1), style);
        ui.canvas.text(&self.name, line(0.5, 2.52), Style::new(16.0, SOFT).centred().within(width));

        let Portal { risk, reward, .. } = self.portal;
        let (icon, colour) = match risk {
            Risk::None => (sprite!("ui/tick"), SOFT),
            _ if self.way == Way::Gentle => {
                (sprite!("ui/alert"), Colour::GOLD.mix(Colour::CORAL, 0.5))
            }
            _ => (sprite!("ui/skull"), Colour::CORAL),
        };
        term(ui, line(0.1, 1.72), width - 40.0, icon, colour, risk.words());
        let (icon, colour) = match reward {
            Reward::None => (sprite!("ui/medal-empty"), SOFT),
            Reward::Coins(_) => (sprite!("props/coin"), Colour::GOLD),
            Reward::Points(_) => (sprite!("ui/trophy"), Colour::GOLD),
            Reward::Perk => (sprite!("ui/perk-second-coat"), Colour::TEAL),
        };
        let (name, meaning) = reward.words();
        term(ui, line(0.1, 0.72), width - 40.0, icon, colour, (&name, meaning));
    }
}

fn term(
    ui: &mut Ui,
    at: Vec2,
    width: f32,
    icon: &Sprite,
    colour: Colour,
    (name, meaning): (&str, &str),
) {
    ui.icon(icon, at, 44.0);
    ui.canvas.text(name, at + vec2(36.0, -10.0), title_style(22.0, colour).within(width));
    ui.canvas.text(meaning, at + vec2(36.0, 13.0), Style::new(15.0, Colour::WHITE).within(width));
}
