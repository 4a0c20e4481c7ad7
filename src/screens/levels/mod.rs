//! A pack's levels, as stops on a painted road. The campaign's list is one of these.

mod banner;
mod chapters;
mod country;
mod preview;
mod remix;
mod road;
mod stop;
mod trail;

use std::rc::Rc;

use super::pacing::{Budget, EverySecond};
use super::pack_art::Picture;
use super::route::ShopVisit;
use super::ui::{Page, PointerResponse, Ui, title_style};
use super::words::{grouped, sentence};
use super::{Activity, Context, Route, Screen, Transition};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::geom::{Rect, Vec2, ease, vec2};
use crate::level::printable;
use crate::pack::Refusal;
use crate::progress::Pack;
use crate::render::{Colour, Swipe};
use chapters::{Chapter, chapters};
use preview::Preview;
use road::Road;
use stop::Stop;
use trail::Traveller;

const WHEEL_STEP: f32 = 170.0;
/// The footer's right end, which the arrows and Remix take.
const BUTTONS_WIDTH: f32 = 335.0;

pub(super) struct Levels {
    pack: Rc<Pack>,
    picture: Option<Picture>,
    scans: EverySecond,
    /// The first level not won, when the list was last shown.
    frontier: Option<usize>,
    view: Viewpoint,
    preview: Preview,
    traveller: Traveller,
}

/// How far along the road the window is.
#[derive(Default)]
struct Viewpoint {
    scroll: f32,
    goal: f32,
    /// The stop that it keeps in the middle, until the player scrolls.
    follows: Option<usize>,
}

impl Levels {
    pub fn new(pack: Rc<Pack>, cx: &mut Context) -> Self {
        pack.remember(&mut cx.progress);
        Self {
            frontier: pack.frontier(&cx.progress),
            pack,
            picture: None,
            scans: EverySecond::default(),
            view: Viewpoint::default(),
            preview: Preview::new(0),
            traveller: Traveller::default(),
        }
    }

    /// Follows the player's wins, and changes to the pack's files.
    fn keep_up(&mut self, cx: &mut Context, ui: &mut Ui) -> Result<(), Refusal> {
        if ui.age() == 0.0 {
            let before = std::mem::replace(&mut self.frontier, self.pack.frontier(&cx.progress));
            if let Some(next) = self.frontier.filter(|_| self.frontier != before) {
                ui.set_focus(next);
            }
        }
        if (self.scans.is_due(cx.seconds) || ui.age() == 0.0)
            && let Some(pack) = self.pack.reopened(&cx.progress)
        {
            *self = Self { view: std::mem::take(&mut self.view), ..Self::new(Rc::new(pack?), cx) };
        }
        Ok(())
    }

    /// Every level is wanted, in view or not, since each takes its share of the road.
    fn read_on(&self, budget: &Budget) {
        for index in (0..self.pack.len()).take_while(|_| budget.has_time()) {
            self.pack.report(index);
        }
    }

    fn open_page(&self, cx: &Context, ui: &mut Ui) -> Page {
        let mut page = Page::bare(ui, &self.pack.title, Colour::TEAL, 1000.0);
        page.tallies = vec![(sprite!("ui/medal-time"), self.pack.medal_tally(&cx.progress))];
        page.reserved = if ui.is_by_touch() { BUTTONS_WIDTH / 2.0 } else { BUTTONS_WIDTH };
        // The note needs every level, and reading them all in one frame would be a hitch.
        let is_read = (0..self.pack.len()).all(|index| self.pack.report_if_read(index).is_some());
        if ui.is_by_touch() {
            page.note = "Tap a level, and again to play it.".to_owned();
        } else if is_read && ui.area().width() >= 1000.0 {
            page.note = self.pack.next_reward_note(&cx.progress).unwrap_or_default();
        }
        if self.pack.has_shop() {
            (page.alternate, page.alternate_needs_focus) = (Some("Shop"), false);
            let coins = self.pack.standing(&cx.progress).garage.coins;
            page.tallies.push((sprite!("props/coin"), grouped(coins)));
        }
        page
    }

    /// Moves the focus by the keys, and the view after it or by the wheel.
    fn steer(&mut self, ui: &mut Ui, road: &mut Road, chapters: &[Chapter], seconds: f32) {
        let (view, is_new) = (&mut self.view, ui.age() == 0.0);
        let focus = ui.focus().min(road.stops.len().saturating_sub(1));
        let next = ui.take_step().map(|step| chapters::stepped(chapters, focus, step));
        if ui.play_if(next.is_some_and(|next| next != focus), Sound::UiMove) || is_new {
            ui.set_focus(next.unwrap_or(focus));
        }
        view.follows = next
            .or(is_new.then_some(focus))
            .or(view.follows)
            .filter(|_| ui.wheel() == 0.0 && ui.swipe().x == 0.0);
        let followed = view.follows.and_then(|index| Some((index, *road.stops.get(index)?)));
        view.goal = road.limited(match followed {
            // As much of the pack's sign as there is room for.
            Some((0, x)) => (x + 120.0 - road.lane.width()).min(x - road.lane.width() / 2.0),
            Some((_, x)) => x - road.lane.width() / 2.0,
            None => view.goal - WHEEL_STEP * ui.wheel() - ui.swipe().x,
        });
        view.scroll = if is_new || ui.swipe().x != 0.0 {
            view.goal
        } else {
            ease(view.scroll, view.goal, 7.0, seconds)
        };
        road.scroll = view.scroll.round();
    }

    /// In the footer, for a pointer with no wheel.
    fn offer_arrows(&mut self, ui: &mut Ui, road: &Road) {
        for (way, arrow) in [(-1.0, "<"), (1.0, ">")] {
            let wanted = road.limited(self.view.goal + way * 0.7 * road.lane.width());
            if (wanted - self.view.goal).abs() > 1.0 {
                let centre = ui.area().max + vec2(30.0 * way - 90.0, -26.0);
                let PointerResponse { hovered, clicked } =
                    ui.point(Rect::centred(centre, vec2(58.0, 48.0)));
                let ink = if hovered { Colour::GOLD } else { Colour::WHITE };
                ui.canvas.text(arrow, centre, title_style(44.0, ink).centred());
                if ui.play_if(clicked, Sound::UiMove) {
                    (self.view.goal, self.view.follows) = (wanted, None);
                }
            }
        }
    }

    /// Draws the journey. Returns its road, and the level that was chosen.
    fn travel(
        &mut self,
        cx: &Context,
        ui: &mut Ui,
        page: &Page,
        stops: &[Stop],
    ) -> (Road, Option<usize>) {
        let view = page.view(ui);
        let strip = vec2(
            page.width,
            match view.height() > 500.0 {
                _ if ui.is_narrow() => 186.0,
                true => 112.0,
                false => 84.0,
            },
        );
        let strip =
            Rect::centred(view.point(vec2(0.5, 1.0)) - vec2(0.0, strip.y / 2.0 + 14.0), strip);
        let lane =
            Rect { min: view.min + vec2(0.0, 12.0), max: vec2(view.max.x, strip.min.y - 6.0) };
        let lead = if self.pack.is_campaign() { 0.0 } else { banner::width(ui) + 40.0 };
        let levels = stops.iter().map(|stop| stop.level().map(|it| (it.theme, it.has_boss())));
        let (mut road, chapters) = (Road::new(lane, lead, levels), chapters(&self.pack));
        self.steer(ui, &mut road, &chapters, cx.seconds);

        country::draw(ui, &road, view.grown(6.0));
        trail::draw_paint(ui, &road, stops);
        draw_chapter_names(ui, &road, &chapters);
        if !self.pack.is_campaign() {
            let room = Rect::new(30.0 - road.scroll, lane.min.y, banner::width(ui), lane.height());
            let picture = self.picture.get_or_insert_with(|| Picture::of_pack(&self.pack));
            banner::draw(ui, room, &self.pack, picture);
        }
        let chosen = offer_stops(ui, &road, stops);
        if let Some(focused) = stops.get(ui.focus()) {
            let loadout = self.pack.loadout(&cx.progress);
            self.traveller.drive(ui, &road, focused, loadout, cx.seconds);
            if self.preview.index != focused.index {
                self.preview = Preview::new(focused.index);
            }
            self.preview.draw(ui, strip, focused, &self.pack, cx.seconds);
        }
        (road, chosen)
    }
}

fn offer_stops(ui: &mut Ui, road: &Road, stops: &[Stop]) -> Option<usize> {
    let mut chosen = None;
    for (stop, &x) in stops.iter().zip(&road.stops) {
        let place =
            Rect::centred(road.point(x), Vec2::splat(2.0 * (stop.radius() + 24.0) * road.scale));
        let response = ui.interact(place);
        if ui.shows(place) {
            stop.draw(ui, place.centre(), road.scale, response.glow);
        }
        if response.chosen {
            ui.play(if stop.can_be_chosen() { Sound::UiAccept } else { Sound::UiDeny });
            chosen = stop.can_be_chosen().then_some(stop.index);
        }
    }
    chosen
}

/// A name stays at the window's left while its chapter passes.
fn draw_chapter_names(ui: &mut Ui, road: &Road, chapters: &[Chapter]) {
    for chapter in chapters {
        let Some(name) = chapter.name.as_deref().map(printable) else { continue };
        let [first, last] =
            [chapter.levels.start, chapter.levels.end - 1].map(|it| road.stops[it] - road.scroll);
        let (start, end) = (first - 130.0 * road.scale, last + 30.0 * road.scale);
        let style = title_style(if road.scale < 0.9 { 22.0 } else { 28.0 }, Colour::WHITE);
        let style = style.centred().within((end - start).min(420.0) - 50.0);
        let size = vec2(ui.canvas.width_of(&name, style) + 64.0, 42.0 * road.scale.min(1.0));
        let sign = Rect::at(vec2(start.max(20.0).min(end - size.x), road.lane.min.y + 16.0), size);
        if ui.shows(sign) {
            ui.wet_swipe(Swipe::new(sign, chapter.levels.start as u64), 0.7, Colour::hex(0x8a4dff));
            ui.canvas.text(&name, sign.centre(), style);
        }
    }
}

impl Screen for Levels {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        cx.audio.set_tune(Tune::Menu);
        let gone = self.keep_up(cx, ui).err();
        self.read_on(&Budget::of_frame(ui));
        let page = self.open_page(cx, ui);
        let stops = Stop::all(&self.pack, &cx.progress);
        let (road, chosen) = self.travel(cx, ui, &page, &stops);

        let (footer, pack) = (page.close(ui), Rc::clone(&self.pack));
        if !ui.is_by_touch() && !ui.is_narrow() {
            self.offer_arrows(ui, &road);
        }
        if let Some(editor) = remix::offer(ui, cx, &stops) {
            return Some(Transition::Push(editor));
        }
        if let Some(refusal) = gone {
            cx.toasts.warn(&format!("Cannot open {}", pack.title), sentence(refusal));
            return Some(Transition::Pop);
        }
        match chosen {
            Some(index) => Some(Transition::Push(Route::Level(pack, index))),
            None if ui.play_if(footer.alternate, Sound::UiAccept) => {
                Some(Transition::Push(Route::Shop(ShopVisit::FromList(pack))))
            }
            None => footer.back.then_some(Transition::Pop),
        }
    }

    fn first_focus(&self, _: &Context) -> usize {
        self.frontier.unwrap_or(0)
    }

    fn activity(&self) -> Activity {
        Activity::Lively
    }
}
