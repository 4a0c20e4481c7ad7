//! The lobby.

use std::rc::Rc;

use super::arenas::{Arenas, Choice};
use super::lineup::{Driver, Entrant, Lineup};

use crate::audio::{Sound, Tune};
use crate::catalog::rules::MOST_PLAYERS;
use crate::catalog::{Side, TankArt, Weapon};
use crate::geom::{Rect, vec2};
use crate::input::Input;
use crate::level::{Level, builtin, printable};
use crate::profile::Action;
use crate::render::{Colour, Style};
use crate::screens::pack_art::Picture;
use crate::screens::ui::{Page, SOFT, Ui, title_style};
use crate::screens::words::capitalised;
use crate::screens::{Activity, Context, Route, Screen, Transition};

const HEADING: f32 = 40.0;
const BUTTON: f32 = 50.0;

pub(crate) struct Lobby {
    lineup: Lineup,
    level: Level,
    picture: Picture,
    /// The list to choose from, while it is open.
    arenas: Option<Arenas>,
}

impl Lobby {
    pub fn new() -> Self {
        let level = builtin::turf_ids().find_map(builtin::load).expect("levels/turf holds arenas");
        Self { lineup: Lineup::default(), picture: Picture::of_level(&level), level, arenas: None }
    }

    /// Returns whether it was pressed.
    fn arena_card(&self, ui: &mut Ui, card: Rect) -> bool {
        let card = ui.arriving(card);
        let response = ui.card(card);
        self.picture
            .draw(ui, card.part(Rect::new(0.06, 0.05, 0.88, 0.6)).grown(3.0 * response.glow));
        let style = title_style(26.0, Colour::WHITE).centred().within(card.width() - 30.0);
        ui.canvas.text(&printable(&self.level.name), card.point(vec2(0.5, 0.75)), style);
        let style = Style::new(16.0, Colour::GOLD).centred();
        ui.canvas.text("Choose another arena", card.point(vec2(0.5, 0.88)), style);
        ui.play_if(response.pressed, Sound::UiAccept)
    }

    /// Returns what the footer should say, if one of its places has the focus.
    fn team(&mut self, ui: &mut Ui, input: &Input, side: Side, area: Rect) -> Option<String> {
        ui.heading(
            side.team_name(),
            area.min + vec2(4.0, 14.0),
            area.width() - 8.0,
            Colour::of_side(side),
        );
        let (pitch, mut note) = ((area.height() - HEADING) / MOST_PLAYERS as f32, None);
        for place in 0..MOST_PLAYERS {
            let line = Rect::at(
                area.min + vec2(0.0, HEADING + pitch * place as f32),
                vec2(area.width(), pitch - 12.0),
            );
            let [seat, rack] = [Rect::new(0.0, 0.0, 0.66, 1.0), Rect::new(0.72, 0.0, 0.28, 1.0)]
                .map(|it| ui.arriving(line.part(it)));
            let [on_seat, on_rack] = [seat, rack].map(|card| ui.card(card));
            let entrant = self.lineup.0[side as usize].get_mut(place);
            draw_seat(ui, input, seat, side, entrant.as_deref());
            note = note.or(on_seat.focused.then(|| advice(input, entrant.as_deref())));
            if let Some(entrant) = entrant {
                draw_gun(ui, rack, entrant);
                let advice = entrant
                    .gun
                    .and_then(|gun| gun.ware)
                    .map_or("Every weapon, or choose just one.", |it| it.advice);
                note = note.or(on_rack.focused.then(|| advice.to_owned()));
                if ui.play_if(on_rack.pressed, Sound::Switch) {
                    entrant.take_next_gun();
                }
            }
            if ui.play_if(on_seat.pressed, Sound::UiAccept) {
                self.lineup.press(side, place);
            }
        }
        note
    }
}

impl Screen for Lobby {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        cx.audio.set_tune(Tune::Menu);
        cx.input.set_joinable(self.arenas.is_none());
        if let Some(arenas) = &mut self.arenas {
            if let Choice::Level(level) = arenas.show(cx, ui)? {
                (self.picture, self.level) = (Picture::of_level(&level), *level);
            }
            self.arenas = None;
            ui.start_over(0);
            return None;
        }
        self.lineup.seat_people(cx.input.players());
        let mut page = Page::open(ui, "Turf war", Colour::TEAL, 1160.0);
        let invitation = cx.input.invitation();
        let foot = if invitation.is_some() { 40.0 } else { 0.0 };
        let height = if ui.is_narrow() { 830.0 + foot } else { (page.room(ui) - 14.0).min(540.0) };
        let body = Rect::at(page.body(ui, height), vec2(page.width, height));
        let above = Rect { max: body.max - vec2(0.0, foot), ..body };
        let [mut side, teams] = match ui.is_narrow() {
            true => [Rect::new(0.0, 0.0, 1.0, 0.33), Rect::new(0.0, 0.345, 1.0, 0.655)],
            false => [Rect::new(0.0, 0.0, 0.31, 1.0), Rect::new(0.35, 0.0, 0.65, 1.0)],
        }
        .map(|shares| above.part(shares));
        side.max.y -= 12.0;

        let starts = ui.button(
            ui.arriving(Rect { min: vec2(side.min.x, side.max.y - BUTTON), ..side }),
            "Start",
        );
        let browses =
            self.arena_card(ui, Rect { max: side.max - vec2(0.0, BUTTON + 18.0), ..side });
        page.note = "Two minutes. The side with more floor wins.".to_owned();
        for (side, area) in Side::BOTH.into_iter().zip(ui.parts(teams, 2)) {
            let note =
                self.team(ui, &cx.input, side, Rect { max: area.max - vec2(12.0, 0.0), ..area });
            page.note = note.unwrap_or(page.note);
        }
        let style = Style::new(17.0, Colour::WHITE).centred().within(body.width());
        ui.canvas.text(
            &invitation.unwrap_or_default(),
            body.point(vec2(0.5, 1.0)) - vec2(0.0, 20.0),
            style,
        );

        (page.alternate, page.alternate_needs_focus) =
            ((cx.input.players() > 1).then_some("Last player leaves"), false);
        let footer = page.close(ui);
        if footer.alternate {
            cx.input.leave();
        }
        if browses {
            self.arenas = Some(Arenas::new());
            ui.start_over(1);
        }
        let start = || Transition::Push(Route::TurfWar(Rc::new(self.lineup.on(&self.level))));
        starts.then(start).or(footer.back.then_some(Transition::Pop))
    }

    fn activity(&self) -> Activity {
        Activity::Lively
    }
}

fn advice(input: &Input, entrant: Option<&Entrant>) -> String {
    match entrant.map(|it| it.driver) {
        None => "Add an autopilot.".to_owned(),
        Some(Driver::Autopilot(_)) => "Novice, average, expert or nobody.".to_owned(),
        Some(Driver::Person(seat)) => {
            let key = |action| input.prompt(seat, action);
            format!(
                "Change sides. Fire: {}, paint: {}, surf: {}.",
                key(Action::Fire),
                key(Action::Paint),
                key(Action::Surf)
            )
        }
    }
}

fn draw_seat(ui: &mut Ui, input: &Input, card: Rect, side: Side, entrant: Option<&Entrant>) {
    let Some(entrant) = entrant else {
        return ui.canvas.text(
            "+",
            card.centre(),
            Style::new(28.0, SOFT.alpha(0.6)).display().centred(),
        );
    };
    let (name, colour, detail) = match entrant.driver {
        Driver::Person(seat) => {
            (format!("Player {}", seat + 1), Colour::of_seat(seat), input.drive_prompt(seat))
        }
        Driver::Autopilot(skill) => {
            (capitalised(skill.into()), Colour::WHITE, "Autopilot".to_owned())
        }
    };
    let size = (card.height() * 0.6).min(card.width() * 0.25);
    let at = card.point(vec2(0.0, 0.5)) + vec2(0.5 * size + 12.0, 0.0);
    ui.disc(at, 0.56 * size, Colour::of_side(side));
    ui.canvas.tank(TankArt::of_seat(0), at, size, -0.5);
    let (left, width) = (at + vec2(0.56 * size + 10.0, 0.0), card.width() - 1.1 * size - 30.0);
    ui.canvas.text(&name, left - vec2(0.0, 10.0), title_style(22.0, colour).within(width));
    ui.canvas.text(&detail, left + vec2(0.0, 14.0), Style::new(14.0, SOFT).within(width));
}

fn draw_gun(ui: &mut Ui, card: Rect, entrant: &Entrant) {
    let (at, size) = (card.point(vec2(0.5, 0.38)), card.height().min(card.width()) * 0.56);
    match entrant.gun {
        Some(gun) => ui.icon(gun.icon(), at, size),
        None => {
            for (gun, way) in [(Weapon::ROCKETS, -1.0), (Weapon::LASER, 1.0), (Weapon::CANNON, 0.0)]
            {
                ui.icon(gun.icon(), at + vec2(0.4 * size * way, 0.0), 0.8 * size);
            }
        }
    }
    let label = entrant.gun.map_or("All", |gun| gun.label());
    let style = title_style(15.0, Colour::WHITE).centred().within(card.width() - 4.0);
    ui.canvas.text(label, card.point(vec2(0.5, 0.8)), style);
}
