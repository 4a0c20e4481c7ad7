//! The shop, for a pack's garage or an endless run's.

mod equipment;
mod shelf;
mod showroom;

use std::rc::Rc;

use super::route::ShopVisit;
use super::ui::{CardLayout, Page, Ui};
use super::words::{LEAVE_RUN, grouped};
use super::{Activity, Context, Route, Screen, Transition};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::catalog::Upgrade;
use crate::geom::{Rect, Vec2, ease, vec2};
use crate::profile::Garage;
use crate::progress::Equipment;
use crate::render::Colour;
use shelf::Ware;
use showroom::{Label, Showroom};

const BUTTON: f32 = 46.0;
const COLUMNS: usize = 4;

pub(super) struct Shop {
    visit: ShopVisit,
    showroom: Showroom,
    /// The coins as the header shows them, on their way to the true number.
    coins: f32,
}

impl Shop {
    pub fn new(visit: ShopVisit) -> Self {
        Self { visit, showroom: Showroom::default(), coins: 0.0 }
    }

    /// Draws their cards, and buys one on a press. Returns the one that has the focus.
    fn offer_upgrades(
        &mut self,
        ui: &mut Ui,
        garage: &mut Garage,
        grid: CardLayout,
        corner: Vec2,
    ) -> Option<Upgrade> {
        let mut selected = None;
        for (index, upgrade) in Upgrade::all().enumerate() {
            let card = ui.arriving(grid.cell(corner, index));
            let response = ui.card(card);
            selected = selected.or(response.focused.then_some(upgrade));
            if response.chosen && garage.buy(upgrade) {
                ui.play(Sound::Buy);
                self.showroom.celebrate(upgrade);
            } else {
                ui.play_if(response.chosen, Sound::UiDeny);
            }
            Ware::upgrade(upgrade, garage).draw(ui, card, response.glow);
        }
        selected
    }

    fn onward_label(&self, cx: &Context) -> String {
        match &self.visit {
            ShopVisit::FromList(_) => "Done".to_owned(),
            ShopVisit::BeforeLevel(pack, index) => {
                let report = pack.report(*index);
                let name = report.level().map_or("", |level| &level.name);
                format!("Level {}: {name} >", index + 1)
            }
            ShopVisit::BeforeRound => {
                format!("Round {} >", cx.progress.run.as_ref().map_or(1, |run| run.round))
            }
        }
    }
}

impl Screen for Shop {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        cx.audio.set_tune(Tune::Menu);
        let (onward_label, seconds) = (self.onward_label(cx), cx.seconds);
        let mut page = Page::open(ui, "Shop", Colour::GOLD, 1160.0);
        if ui.is_by_touch() {
            page.note = "Tap to look, and again to buy.".to_owned();
        }
        if let (ShopVisit::BeforeRound, Some(run)) = (&self.visit, &cx.progress.run) {
            page.back = LEAVE_RUN;
            page.tallies.push((sprite!("ui/trophy"), grouped(run.score)));
        }
        let Layout { showroom, shelves, grid, equipment_grid, button } = Layout::new(ui, &page);
        let equipment_corner = shelves.min + vec2(0.0, grid.height(Upgrade::all().count()));

        let Some(garage) = garage_for(&self.visit, cx) else { return Some(Transition::Pop) };
        let selected = self.offer_upgrades(ui, garage, grid, shelves.min);
        let mut label = match selected.map(Upgrade::row) {
            Some(row) => Label { name: row.label, advice: row.advice, icon: None },
            None => Label {
                name: "Your tank",
                advice: "Any purchase can be taken back for its price.",
                icon: None,
            },
        };
        // An endless run has the campaign's special and hull.
        let pack = Rc::clone(self.visit.pack().unwrap_or(&cx.campaign));
        let mut hull = None;
        for (index, item) in Equipment::all().enumerate() {
            let card = ui.arriving(equipment_grid.cell(equipment_corner, index));
            if let Some(focused) = equipment::offer(ui, card, item, &pack, &mut cx.progress) {
                (label, hull) = (focused, item.hull());
            }
        }
        let hull = hull.unwrap_or(pack.hull(&cx.progress));
        let goes_on = ui.button(ui.arriving(button), &onward_label);

        let garage = garage_for(&self.visit, cx)?;
        self.showroom.advance(selected, garage.loadout, seconds);
        self.showroom.draw(ui, showroom, garage.loadout.on_hull(hull), &label);
        let returnable = selected.filter(|&upgrade| garage.refund(upgrade).is_some());
        page.alternate = returnable.map(|_| "Take back");
        self.coins = ease(self.coins, garage.coins as f32, 10.0, seconds);
        page.tallies.push((sprite!("props/coin"), grouped(self.coins.round() as u32)));
        let footer = page.close(ui);
        if let Some(upgrade) = returnable.filter(|_| footer.alternate) {
            ui.play_if(garage.sell(upgrade), Sound::Coin);
        }
        match &self.visit {
            ShopVisit::BeforeRound if goes_on => Some(Transition::Replace(Route::Round)),
            ShopVisit::BeforeLevel(pack, index) if goes_on => {
                Some(Transition::Replace(Route::Level(Rc::clone(pack), *index)))
            }
            _ => (goes_on || footer.back).then_some(Transition::Pop),
        }
    }

    fn first_focus(&self, _: &Context) -> usize {
        match self.visit {
            ShopVisit::FromList(_) => 0,
            ShopVisit::BeforeLevel(..) | ShopVisit::BeforeRound => {
                Upgrade::all().count() + Equipment::all().count()
            }
        }
    }

    fn activity(&self) -> Activity {
        Activity::Lively
    }
}

/// The showroom is beside the shelves, or above them in a tall window.
struct Layout {
    showroom: Rect,
    shelves: Rect,
    grid: CardLayout,
    equipment_grid: CardLayout,
    button: Rect,
}

impl Layout {
    fn new(ui: &mut Ui, page: &Page) -> Self {
        let is_tall = page.room(ui) > 1.2 * page.width || ui.is_narrow();
        let height = (page.room(ui) - 14.0).min(if is_tall { 1200.0 } else { 680.0 });
        // In a low window the shelves scroll, and the showroom stays.
        let is_low = ui.canvas.is_low();
        let whole = if is_low { 430.0 } else { height };
        let body = Rect::at(page.body(ui, whole), vec2(page.width, whole));
        let [mut showroom, shelves] = match is_tall {
            true if ui.is_narrow() => {
                [Rect::new(0.0, 0.0, 1.0, 0.35), Rect::new(0.0, 0.36, 1.0, 0.64)]
            }
            true => [Rect::new(0.0, 0.0, 1.0, 0.42), Rect::new(0.0, 0.44, 1.0, 0.56)],
            false => [Rect::new(0.0, 0.0, 0.38, 1.0), Rect::new(0.41, 0.0, 0.59, 1.0)],
        }
        .map(|shares| body.part(shares));
        if is_low {
            showroom =
                Rect::new(body.min.x, page.view(ui).min.y + 24.0, showroom.width(), height + 8.0);
        }
        // The equipment has two short rows, which count as one and a half.
        let rows = Upgrade::all().count().div_ceil(COLUMNS) as f32 + 1.5;
        let pitch = (shelves.height() - BUTTON) / rows;
        let grid = CardLayout::new(shelves.width(), COLUMNS, pitch - 14.0);
        let equipment_grid = CardLayout::new(
            shelves.width(),
            Equipment::all().count().div_ceil(2),
            0.75 * pitch - 14.0,
        );
        let button = Rect { min: vec2(shelves.min.x, shelves.max.y - BUTTON), ..shelves };
        Self { showroom, shelves, grid, equipment_grid, button }
    }
}

/// `None` if another window has ended the run.
fn garage_for<'a>(visit: &ShopVisit, cx: &'a mut Context) -> Option<&'a mut Garage> {
    Some(match visit.pack() {
        Some(pack) => &mut pack.standing_mut(&mut cx.progress).garage,
        None => &mut cx.progress.run.as_mut()?.garage,
    })
}
