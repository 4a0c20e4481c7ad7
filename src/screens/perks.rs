//! The choice of one perk in three, on the way to the shop.

use super::route::ShopVisit;
use super::ui::{Page, RAISED, Ui, column, row, title_style};
use super::words::LEAVE_RUN;
use super::{Activity, Context, Route, Screen, Transition};
use crate::audio::{Sound, Tune};
use crate::catalog::Perk;
use crate::geom::{Rect, vec2};
use crate::render::{Colour, Swipe};

/// A press that was meant for the screen before must not choose.
const GRACE_SECONDS: f32 = 0.5;

pub(super) struct PerkOffer {
    perks: Vec<Perk>,
    /// In a pack, the level whose boss has earned it.
    boss: Option<String>,
    visit: ShopVisit,
}

impl PerkOffer {
    /// `None` if no perk is owed.
    pub fn before(visit: &ShopVisit, cx: &Context) -> Option<Self> {
        let (boss, perks) = match visit {
            ShopVisit::BeforeRound => (None, cx.progress.run.as_ref()?.perk_offer()),
            ShopVisit::FromList(pack) | ShopVisit::BeforeLevel(pack, _) => {
                pack.perk_offer(&cx.progress).map(|(boss, perks)| (Some(boss), perks))?
            }
        };
        (!perks.is_empty()).then(|| Self { perks, boss, visit: visit.clone() })
    }

    fn take(&mut self, perk: Perk, cx: &mut Context) -> Transition {
        let (Some(boss), Some(pack)) = (&self.boss, self.visit.pack()) else {
            if let Some(run) = &mut cx.progress.run {
                run.take_perk(perk);
            }
            return Transition::Replace(Route::BetweenRounds);
        };
        pack.standing_mut(&mut cx.progress).take_perk(boss, perk);
        Transition::Replace(Route::Shop(self.visit.clone()))
    }
}

impl Screen for PerkOffer {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        cx.audio.set_tune(Tune::Menu);
        ui.ignore_input_for(GRACE_SECONDS);
        let mut page = Page::open(ui, "Choose a perk", Colour::VIOLET, 1000.0);

        let span = self.visit.pack().map_or("run", |pack| match pack.is_campaign() {
            true => "campaign",
            false => "pack",
        });
        page.note = format!("You keep it for the rest of the {span}.");
        page.back = if self.boss.is_none() { LEAVE_RUN } else { "Later" };
        let room = page.room(ui) - 20.0;
        let is_a_list = ui.is_narrow() || ui.canvas.is_low();
        let height = room.min(if is_a_list { 520.0 } else { 420.0 });
        let corner = page.body(ui, room) + vec2(0.0, (room - height) / 2.0);

        let mut chosen = None;
        let (body, count) = (Rect::at(corner, vec2(page.width, height)), self.perks.len());
        let cards: Vec<_> =
            if is_a_list { column(body, count).collect() } else { row(body, count).collect() };
        for (index, (&perk, card)) in self.perks.iter().zip(cards).enumerate() {
            let response = if is_a_list { ui.card(card) } else { ui.interact(card) };
            let draw = if is_a_list { draw_listed_perk } else { draw_perk };
            draw(ui, card, perk, ui.spring(0.1 + 0.13 * index as f32), response.glow);
            chosen = chosen.or(response.pressed.then_some(perk));
        }
        let back = page.close(ui).back;
        match chosen {
            Some(perk) => {
                ui.play(Sound::PerkTaken);
                Some(self.take(perk, cx))
            }
            None => back.then_some(Transition::Pop),
        }
    }

    fn activity(&self) -> Activity {
        Activity::Lively
    }
}

/// `shown` is how far it has come into view, and `glow` how far it has the focus.
fn draw_perk(ui: &mut Ui, card: Rect, perk: Perk, shown: f32, glow: f32) {
    let (row, width) = (perk.row(), card.width() - 36.0);
    let size = (card.height() * 0.29).min(108.0) * shown * (1.0 + 0.18 * glow);
    let centre = card.point(vec2(0.5, 0.3)) + vec2(0.0, 5.0 * glow * ui.sway(3.0));
    ui.wet_splash(centre, size * 0.82, perk as u64 + 60, RAISED.mix(Colour::TEAL, glow));
    ui.canvas.sprite(row.icon, centre, size, 0.08 * glow * ui.sway(2.0), Colour::WHITE);
    let name = Rect::centred(card.point(vec2(0.5, 0.7)), vec2(width * glow, 50.0));
    if glow > 0.3 {
        ui.wet_swipe(Swipe::new(name, perk as u64), 0.5 * glow, Colour::PINK);
    }
    let style = title_style(28.0, Colour::WHITE).centred().within(width - 30.0);
    ui.canvas.text(row.label, name.centre(), style.zoomed(shown));
    let ink = Colour::WHITE.alpha(shown * (0.8 + 0.2 * glow));
    ui.caption(row.advice, name.centre() + vec2(0.0, 56.0), width, 18.0, ink);
}

/// The same, with its icon beside its words.
fn draw_listed_perk(ui: &mut Ui, card: Rect, perk: Perk, shown: f32, glow: f32) {
    let (row, size) = (perk.row(), (0.7 * card.height()).min(76.0) * shown);
    let centre = card.point(vec2(0.0, 0.5)) + vec2(62.0, 0.0);
    ui.wet_splash(centre, 0.62 * size, perk as u64 + 60, RAISED.mix(Colour::TEAL, glow));
    ui.icon(row.icon, centre, size);
    let width = card.width() - 144.0;
    let lines = ui.canvas.wrap(row.advice, 17.0, width).len();
    let top = centre + vec2(64.0, -11.5 * lines as f32 - 2.0);
    ui.canvas.text(row.label, top, title_style(26.0, Colour::GOLD).within(width));
    ui.paragraph(row.advice, top + vec2(0.0, 29.0), width, 17.0, Colour::WHITE);
}
