//! The shop, for a pack's garage or an endless run's.

use std::rc::Rc;

use super::route::Errand;
use super::ui::{CARD, CardLayout, NIGHT, Page, RAISED, Ui, row};
use super::words::grouped;
use super::{Context, Go, Route, Screen};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::catalog::{Special, Upgrade};
use crate::geom::{Rect, ease, vec2};
use crate::profile::Garage;
use crate::progress::Pack;
use crate::render::{Colour, Style};

const BUTTON: f32 = 50.0;

pub(super) struct Shop {
    errand: Errand,
    /// The upgrade that the footer's key takes back.
    selected: Option<Upgrade>,
    /// The last thing bought, and what is left of its bounce.
    bounce: (Upgrade, f32),
}

impl Shop {
    pub fn new(errand: Errand) -> Self {
        Self { errand, selected: None, bounce: (Upgrade::ARMOUR, 0.0) }
    }

    fn way_on(&self) -> String {
        match &self.errand {
            Errand::Visit(_) => "Done".to_owned(),
            Errand::Before(pack, index) => {
                let report = pack.report(*index);
                let name = report.level().map_or("", |level| &level.name);
                format!("Level {}: {name}  ▶", index + 1)
            }
            Errand::During(run) => format!("Round {}  ▶", run.round),
        }
    }
}

impl Screen for Shop {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Go> {
        cx.audio.set_tune(Tune::Menu);
        self.bounce.1 = ease(self.bounce.1, 0.0, 7.0, cx.seconds);
        let way_on = self.way_on();
        let mut page = Page::open(ui, "Shop", Colour::GOLD, 1160.0);
        if let Errand::During(run) = &self.errand {
            // Going back would end the run, so it goes on instead.
            page.back = "Next round";
            page.tallies.push((sprite!("ui/trophy"), grouped(run.score)));
        }
        let garage = garage_for(&mut self.errand, cx);

        let columns = if page.room(ui) > 1000.0 { 2 } else { 4 };
        let rows = cards().div_ceil(columns) as f32;
        let card_height = ((page.room(ui) - BUTTON - 18.0) / rows - 14.0).clamp(104.0, 236.0);
        let grid = CardLayout::new(page.width, columns, card_height);
        let shelves = grid.height(cards());
        let corner = page.body(ui, shelves + BUTTON + 17.0);
        for (index, upgrade) in Upgrade::all().enumerate() {
            let card = grid.cell(corner, index);
            let touch = ui.card(card);
            if touch.focused {
                self.selected = Some(upgrade);
                page.note = upgrade.row().advice.to_owned();
            }
            if touch.pressed {
                let bought = garage.buy(upgrade);
                ui.play(if bought { Sound::Buy } else { Sound::UiDeny });
                self.bounce = (upgrade, f32::from(bought));
            }
            let bounce = if self.bounce.0 == upgrade { self.bounce.1 } else { 0.0 };
            draw_ware(ui, card, upgrade, garage, 0.08 * touch.glow + 0.45 * bounce);
        }
        // An endless run has the campaign's special.
        let pack = Rc::clone(self.errand.pack().unwrap_or(&cx.campaign));
        for (index, special) in (Upgrade::all().count()..).zip(Special::ALL) {
            if offer_special(ui, grid.cell(corner, index), special, &pack, cx) {
                (self.selected, page.note) = (None, special.row().advice.to_owned());
            }
        }
        let button = Rect::centred(
            corner + vec2(page.width / 2.0, shelves + BUTTON / 2.0),
            vec2(440.0, BUTTON),
        );
        let goes_on = ui.button(button, &way_on);
        if ui.last_has_focus() {
            self.selected = None;
            page.note = "Any purchase can be taken back for its price.".to_owned();
        }

        let garage = garage_for(&mut self.errand, cx);
        let returnable = self.selected.filter(|&upgrade| garage.refund(upgrade).is_some());
        page.alternate = returnable.map(|_| "Take back");
        page.tallies.push((sprite!("props/coin"), grouped(garage.coins)));
        let footer = page.close(ui);
        if let Some(upgrade) = returnable.filter(|_| footer.alternate) {
            ui.play_if(garage.sell(upgrade), Sound::Coin);
        }
        match &self.errand {
            Errand::During(run) if goes_on || footer.back => {
                Some(Go::On(Route::Round(run.clone())))
            }
            Errand::Before(pack, index) if goes_on => {
                Some(Go::On(Route::Level(Rc::clone(pack), *index)))
            }
            _ => (goes_on || footer.back).then_some(Go::Back),
        }
    }

    fn first_focus(&self, _: &Context) -> usize {
        match self.errand {
            Errand::Visit(_) => 0,
            Errand::Before(..) | Errand::During(_) => cards(),
        }
    }
}

/// The upgrades, and then the specials.
fn cards() -> usize {
    Upgrade::all().count() + Special::ALL.len()
}

fn garage_for<'a>(errand: &'a mut Errand, cx: &'a mut Context) -> &'a mut Garage {
    match errand {
        Errand::During(run) => &mut run.garage,
        Errand::Visit(pack) | Errand::Before(pack, _) => {
            &mut pack.standing_mut(&mut cx.progress).garage
        }
    }
}

/// A special costs no coins: the pack's medals unlock it. True if its card has the focus.
fn offer_special(ui: &mut Ui, card: Rect, special: Special, pack: &Pack, cx: &mut Context) -> bool {
    let (touch, row) = (ui.card(card), special.row());
    let is_unlocked = pack.has_unlocked(special, &cx.progress);
    if touch.pressed {
        ui.play(if is_unlocked { Sound::UiAccept } else { Sound::UiDeny });
        if is_unlocked {
            pack.standing_mut(&mut cx.progress).choose_special(special);
        }
    }
    let (words, backing, ink) = match pack.special(&cx.progress) == special {
        true => ("Your special".to_owned(), Colour::TEAL, Colour::INK),
        false if is_unlocked => ("Choose".to_owned(), RAISED, Colour::WHITE),
        false => (format!("{} medals", row.medals), NIGHT, Colour::MUTED),
    };
    let middle = card.min.y + (card.height() - 56.0) / 2.0 + 2.0;
    let icon = if is_unlocked { row.icon } else { sprite!("ui/lock") };
    ui.icon(icon, vec2(card.min.x + 34.0, middle), 40.0 + 4.0 * touch.glow);
    let style = Style::new(19.0, Colour::WHITE).within(card.width() - 76.0);
    ui.canvas.text(row.label, vec2(card.min.x + 68.0, middle), style);
    ui.canvas.panel(tag_of(card), 9.0, backing);
    ui.canvas.text(&words, tag_of(card).centre(), Style::new(17.0, ink).centred());
    touch.focused
}

fn tag_of(card: Rect) -> Rect {
    Rect::new(card.min.x + 12.0, card.max.y - 44.0, card.width() - 24.0, 34.0)
}

/// `swell` enlarges the icon. A short card leaves its advice to the footer.
fn draw_ware(ui: &mut Ui, card: Rect, upgrade: Upgrade, garage: &Garage, swell: f32) {
    let (stage, stages) = (usize::from(garage.loadout.stage(upgrade)), upgrade.prices().len());
    let (icon, name) = (upgrade.row().icon, upgrade.row().label);
    let splash = CARD.mix(Colour::TEAL, if stage > 0 { 0.5 } else { 0.12 });
    let tag = tag_of(card);
    let (centre, size) = if card.height() > 200.0 {
        let top = |y| vec2(card.centre().x, card.min.y + y);
        let spare = card.height() - 200.0;
        ui.canvas.text(name, top(80.0 + spare), Style::new(21.0, Colour::WHITE).centred());
        ui.caption(
            upgrade.row().advice,
            top(104.0 + spare),
            card.width() - 24.0,
            14.0,
            Colour::MUTED,
        );
        (top(38.0 + spare / 2.0), 48.0 + spare * 0.7)
    } else {
        let middle = card.min.y + (card.height() - 56.0) / 2.0 + 2.0;
        let style = Style::new(19.0, Colour::WHITE).within(card.width() - 76.0);
        ui.canvas.text(name, vec2(card.min.x + 68.0, middle), style);
        (vec2(card.min.x + 34.0, middle), 40.0)
    };
    ui.canvas.splash(centre, size * 0.56 * (1.0 + swell), u64::from(upgrade.prices()[0]), splash);
    ui.icon(icon, centre, size * (1.0 + swell));

    if stages > 1 {
        let pips = Rect::new(tag.min.x + 4.0, tag.min.y - 13.0, tag.width() - 8.0, 2.0);
        for (index, pip) in row(pips, stages).enumerate() {
            ui.canvas.panel(pip.grown(4.0), 4.0, if index < stage { Colour::TEAL } else { NIGHT });
        }
    }
    match garage.loadout.next_price(upgrade) {
        Some(price) if price <= garage.coins => {
            ui.canvas.panel(tag, 9.0, Colour::GOLD);
            ui.price(price, tag.centre(), Colour::INK);
        }
        Some(price) => {
            ui.canvas.panel(tag, 9.0, NIGHT);
            ui.price(price, tag.centre(), Colour::MUTED);
        }
        None => {
            ui.canvas.panel(tag, 9.0, RAISED);
            let word = if stages > 1 { "Full" } else { "Owned" };
            ui.canvas.text(word, tag.centre(), Style::new(17.0, Colour::TEAL).centred());
        }
    }
}
