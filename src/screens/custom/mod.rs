//! The levels and packs in the player's own folder.

mod card;
mod listing;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

use super::pacing::{Budget, EverySecond};
use super::pack_art::Picture;
use super::ui::{CARD, CardLayout, Page, SOFT, Ui};
use super::{Context, Route, Screen, Transition, transfer};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::geom::{Rect, Vec2, vec2};
use crate::level::edit::BLANK;
use crate::platform::custom_levels;
use crate::progress::Pack;
use crate::render::{Colour, Style};
use listing::{Content, Listing, Loaded, Row};

const SIGN: f32 = 92.0;
const NEW_LEVEL: f32 = 200.0;

pub(super) struct Custom {
    /// `None` in a browser, where the levels are the playground's.
    folder: Option<String>,
    listing: Listing<Picture>,
    scans: EverySecond,
    /// The rows that were in view in the last frame.
    view: Range<usize>,
    /// The pack that one more press would remove.
    pending_removal: Option<PathBuf>,
}

/// What the player did with the rows in one frame.
struct Picks {
    chosen: Option<Route>,
    focused: Option<PathBuf>,
}

impl Custom {
    pub fn new() -> Self {
        Self {
            folder: custom_levels::shown_folder(),
            listing: Listing::new(custom_levels::folders()),
            scans: EverySecond::default(),
            view: 0..8,
            pending_removal: None,
        }
    }

    fn keep_up(&mut self, cx: &mut Context, ui: &Ui) {
        let has_appeared = ui.age() == 0.0;
        if has_appeared {
            // A first win in a pack gives it saved progress, which its other copies may share.
            self.listing.rows.iter_mut().for_each(|row| row.loaded = None);
        }
        if self.scans.is_due(cx.seconds) || has_appeared {
            self.listing.scan(&mut cx.progress);
        }
        let budget = Budget::of_frame(ui);
        self.listing.show(self.view.clone(), &cx.progress, || budget.has_time());
    }

    /// Says where levels come from. A browser, which has no folder to name, opens a file instead.
    fn offer_sign(&self, ui: &mut Ui, cx: &mut Context, sign: Rect) {
        let Some(folder) = &self.folder else {
            if ui.chip(
                Rect::at(sign.min + vec2(0.0, 13.0), vec2(sign.width().min(NEW_LEVEL), 50.0)),
                "",
                "Open a file",
            ) {
                transfer::ask_for_import(cx);
            }
            let text = "Or drop a level, a zip or a folder here. The level playground edits levels as text.";
            if !ui.is_narrow() {
                ui.paragraph(
                    text,
                    sign.min + vec2(NEW_LEVEL + 24.0, 28.0),
                    sign.width() - NEW_LEVEL - 24.0,
                    15.0,
                    SOFT,
                );
            }
            return;
        };
        ui.plaque(sign, CARD.alpha(0.6));
        let line = |size, colour| Style::new(size, colour).within(sign.width() - 52.0);
        let text =
            "Drop a level or a zip here to play it, or keep levels and packs in this folder:";
        ui.canvas.text(text, sign.min + vec2(28.0, 23.0), line(15.0, SOFT));
        ui.canvas.text(folder, sign.min + vec2(28.0, 52.0), line(17.0, Colour::CYAN).mono());
    }

    /// A card for each level and pack, each in the `place` of its index.
    fn offer_rows(
        &mut self,
        cx: &Context,
        ui: &mut Ui,
        page: &mut Page,
        place: impl Fn(usize) -> Rect,
    ) -> Picks {
        let usual = if ui.is_by_touch() { "Tap a level, and again to play it." } else { "" };
        let (mut chosen, mut focused, mut shown) = (None, None, Vec::new());
        for (index, row) in self.listing.rows.iter_mut().enumerate() {
            let place = ui.arriving(place(index));
            let is_a_level = matches!(row.loaded, Some(Loaded { content: Content::Level(..), .. }));
            let edit = card::edit_button(place);
            let is_clicked =
                is_a_level && page.view(ui).contains(ui.pointer()) && ui.point(edit).clicked;
            let response = ui.card(place);
            if ui.shows(place) {
                card::draw(ui, row, &cx.progress, place);
                shown.push(index);
            }
            if is_a_level && response.focused {
                ui.chip(edit, "E", "Edit");
            }
            if is_clicked || (is_a_level && response.focused && cx.input.letter_pressed('e')) {
                chosen = Some(Route::Editor(row.path.clone(), BLANK.into()));
                ui.play(Sound::UiAccept);
            }
            if response.focused {
                (page.note, focused) =
                    (advice(row).unwrap_or(usual.to_owned()), Some(row.path.clone()));
            }
            if response.chosen {
                chosen = route(row, cx);
                ui.play(if chosen.is_some() { Sound::UiAccept } else { Sound::UiDeny });
            }
        }
        // One more each way, so that a row is read before it scrolls into view.
        self.view = shown.first().map_or(0, |first| first.saturating_sub(1))
            ..shown.last().map_or(0, |last| last + 2);
        Picks { chosen, focused }
    }

    /// A browser has no folder from which the player could delete a pack.
    fn offer_removal(&mut self, page: &mut Page, focused: Option<PathBuf>) -> Option<PathBuf> {
        let removable = focused.filter(|path| custom_levels::is_removable(path));
        self.pending_removal.take_if(|pending| Some(&*pending) != removable.as_ref());
        if self.pending_removal.is_some() {
            page.alternate = Some("Again to remove");
            page.note = "Its medals are kept, in case you drop it here again.".to_owned();
        } else if removable.is_some() {
            page.alternate = Some("Remove");
        }
        removable
    }
}

impl Screen for Custom {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        cx.audio.set_tune(Tune::Menu);
        self.keep_up(cx, ui);
        let mut page = Page::open(ui, "Custom levels", Colour::CYAN, 960.0);
        let grid = CardLayout::new(page.width, 1, card::HEIGHT);
        let corner = page.body(ui, SIGN + grid.height(self.listing.rows.len().max(2)));
        self.offer_sign(ui, cx, Rect::at(corner, vec2(page.width - NEW_LEVEL - 24.0, SIGN - 16.0)));
        if self.listing.rows.is_empty() {
            draw_invitation(ui, corner + vec2(page.width / 2.0, SIGN));
        }

        let place = |index| grid.cell(corner + vec2(0.0, SIGN), index);
        let Picks { mut chosen, focused } = self.offer_rows(cx, ui, &mut page, place);
        // After the rows, so that the focus starts on the first of them.
        let button = Rect::at(corner + vec2(page.width - NEW_LEVEL, 13.0), vec2(NEW_LEVEL, 50.0));
        if ui.button(button, "New level") {
            chosen = Route::new_level("my level", BLANK);
        }

        let removable = self.offer_removal(&mut page, focused);
        let footer = page.close(ui);
        if footer.alternate {
            ui.play(Sound::UiBack);
            match self.pending_removal.take() {
                Some(path) => custom_levels::remove(&path),
                None => self.pending_removal = removable,
            }
            self.listing.scan(&mut cx.progress);
        }
        chosen.map(Transition::Push).or(footer.back.then_some(Transition::Pop))
    }
}

fn advice(row: &Row<Picture>) -> Option<String> {
    let Content::Level(report, _) = &row.loaded.as_ref()?.content else { return None };
    let first = report.diagnostics().first()?;
    Some(format!("Line {}: {}", first.line, first.help.as_ref().unwrap_or(&first.message)))
}

/// It reads the file afresh, since the row may be a second old.
fn route(row: &Row<Picture>, cx: &Context) -> Option<Route> {
    if !crate::pack::is_pack(&row.path) {
        return Some(Route::CustomLevel(row.path.clone()));
    }
    Pack::open(&row.path, &cx.progress).ok().map(|pack| Route::Levels(Rc::new(pack)))
}

fn draw_invitation(ui: &mut Ui, top: Vec2) {
    let below = |y| top + vec2(0.0, y);
    ui.wet_splash(below(62.0), 48.0 * ui.spring(0.1), 11, Colour::CYAN);
    ui.icon(sprite!("ui/paint"), below(62.0), 68.0);
    let text = "None yet. Choose New level to draw one, or Remix a level of the campaign.";
    ui.caption(text, below(148.0), ui.area().width() - 48.0, 16.0, Colour::WHITE);
}
