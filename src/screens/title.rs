//! The first screen: the logo in its halo, the main menu, and a battle that plays itself.

use super::context::fresh_seed;
use super::custom::Custom;
use super::endless::Endless;
use super::help::Help;
use super::levels::Levels;
use super::play::Play;
use super::settings::Options;
use super::ui::{Memory, NIGHT, Ui};
use super::{Activity, CAN_QUIT, Context, Go, Screen};
use crate::audio::Tune;
use crate::autopilot::Autopilot;
use crate::fx::Halo;
use crate::generator;
use crate::geom::{Rect, Vec2, ease, vec2};
use crate::level::Level;
use crate::profile::Settings;
use crate::render::{Colour, Renderer, Style};
use crate::sim::Setup;
use crate::stage::Stage;

#[derive(Clone, Copy)]
enum Item {
    Play,
    Levels,
    Endless,
    Custom,
    Help,
    Settings,
    Quit,
}

pub(super) struct Title {
    demo: Option<Demo>,
    halo: Halo,
    /// How far the halo has drifted toward the pointer.
    lean: Vec2,
    items: Vec<Item>,
}

impl Title {
    pub fn new() -> Self {
        let mut items =
            vec![Item::Play, Item::Levels, Item::Endless, Item::Custom, Item::Help, Item::Settings];
        items.extend(CAN_QUIT.then_some(Item::Quit));
        Self { demo: Demo::new(), halo: Halo::new(true), lean: Vec2::ZERO, items }
    }

    fn emblem(&mut self, ui: &mut Ui, space: Rect, seconds: f32) {
        let radius = (space.height() * 0.56).min(space.width() * 0.42);
        let to_pointer = ui.pointer() - space.centre();
        let is_near = to_pointer.length() < radius * 1.1;
        let lean = if is_near { to_pointer * 0.2 } else { to_pointer.unit() * 6.0 };
        self.lean = self.lean.lerp(lean, ease(0.0, 1.0, 6.0, seconds));
        self.halo.advance(seconds, true, is_near);
        ui.canvas.halo(&self.halo, space.centre() + self.lean, radius);

        let width =
            (space.width() * 0.94).min(space.height() * 2.4) * (0.8 + 0.2 * ui.entrance(0.0));
        let sway = 0.015 * (1.3 * ui.age()).sin() - 0.04;
        ui.canvas.sprite("ui/logo", space.centre(), width, sway, Colour::WHITE);
    }
}

impl Screen for Title {
    fn scene(&mut self, cx: &mut Context, renderer: &mut Renderer, _: &mut Memory) {
        cx.audio.set_tune(Tune::Menu);
        if self.demo.as_ref().is_some_and(Demo::is_over) {
            self.demo = Demo::new();
        }
        if let Some(Demo { stage, autopilot }) = &mut self.demo {
            // A menu should hold still, whatever explodes behind it.
            let calm = Settings { shake: 0.0, ..cx.settings.clone() };
            stage.advance(cx.seconds, &calm, &mut cx.audio, |battle, _| {
                vec![autopilot.command(battle)]
            });
            stage.draw(renderer, None);
        }
    }

    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Go> {
        let area = ui.area();
        if let Some(demo) = &self.demo {
            let dark = demo.darkness();
            if dark > 0.0 {
                ui.canvas.fill(area, NIGHT.alpha(dark));
            }
        }
        let (emblem, menu) = curtain(ui);
        self.emblem(ui, emblem, cx.seconds);

        let frontier = cx.campaign.frontier(&cx.progress);
        let pitch = (menu.height() / self.items.len() as f32).min(60.0);
        let mut chosen = None;
        for (index, &item) in self.items.iter().enumerate() {
            let label = match (item, frontier) {
                (Item::Play, Some(next @ 1..)) => &format!("Continue: level {}", next + 1),
                (Item::Play, _) => "Play",
                (Item::Levels, _) => "Levels",
                (Item::Endless, _) => "Endless",
                (Item::Custom, _) => "Custom levels",
                (Item::Help, _) => "Help",
                (Item::Settings, _) => "Settings",
                (Item::Quit, _) => "Quit",
            };
            let slide = -30.0 * (1.0 - ui.entrance(0.03 * index as f32));
            let corner = menu.min + vec2(slide, pitch * index as f32);
            if ui.button(Rect::at(corner, vec2(menu.width(), pitch * 0.78)), label) {
                chosen = Some(item);
            }
        }
        let version = Style::new(12.0, Colour::MUTED).centred();
        let foot = vec2(menu.centre().x, area.max.y - 13.0);
        ui.canvas.text(concat!("version ", env!("CARGO_PKG_VERSION")), foot, version);

        Some(match (chosen?, frontier) {
            (Item::Play, Some(next)) => Go::into(Play::campaign(next, cx)?),
            (Item::Play | Item::Levels, _) => Go::into(Levels::new(cx)),
            (Item::Endless, _) => Go::into(Endless::new()),
            (Item::Custom, _) => Go::into(Custom::new()),
            (Item::Help, _) => Go::into(Help),
            (Item::Settings, _) => Go::into(Options::default()),
            (Item::Quit, _) => Go::Back,
        })
    }

    fn activity(&self) -> Activity {
        Activity::Lively
    }
}

/// Darkens the part of the window that the menu needs, and leaves the middle to the battle.
/// Returns the places of the emblem and of the buttons.
fn curtain(ui: &mut Ui) -> (Rect, Rect) {
    let area = ui.area();
    let shade = NIGHT.alpha(0.93);
    if area.height() > area.width() * 1.3 {
        let top = Rect::at(area.min, vec2(area.width(), area.height() * 0.26));
        let bottom = Rect { min: area.point(vec2(0.0, 0.66)), ..area };
        ui.canvas.fill(top, shade);
        ui.canvas.fill(bottom, shade);
        ui.dripping(Rect::new(top.min.x, top.max.y - 16.0, top.width(), 16.0), 0.0, Colour::TEAL);
        ui.canvas.fill(Rect::at(bottom.min, vec2(bottom.width(), 6.0)), Colour::TEAL);
        let menu =
            Rect::centred(bottom.centre() + vec2(0.0, 6.0), vec2(400.0, bottom.height() - 64.0));
        return (top.grown(-30.0), menu);
    }
    let width = (area.width() * 0.37).clamp(330.0, 470.0);
    let left = area.min.x + (area.width() / 2.0 - 900.0).max(0.0);
    let column = Rect::new(left, area.min.y, width, area.height());
    ui.canvas.fill(column, shade);
    for edge in [column.min.x - 6.0, column.max.x] {
        ui.canvas.fill(Rect::new(edge, area.min.y, 6.0, area.height()), Colour::TEAL);
    }
    let content = Rect::centred(column.centre(), vec2(width, area.height().min(760.0)));
    (
        content.part(Rect::new(0.0, 0.04, 1.0, 0.33)),
        content.part(Rect::new(0.17, 0.41, 0.66, 0.555)),
    )
}

/// The battle behind the menu.
struct Demo {
    stage: Stage,
    autopilot: Autopilot,
}

impl Demo {
    /// Busy enough to be worth watching.
    const ROUND: u32 = 4;
    const LONGEST_SECONDS: f32 = 120.0;
    const FADE_SECONDS: f32 = 0.6;

    fn new() -> Option<Self> {
        let seed = fresh_seed();
        let level = Level::parse("demo", generator::arena(seed, Self::ROUND)).into_level()?;
        let mut stage = Stage::new(&level, &Setup { invincible: true, ..Setup::standard(seed) });
        stage.mute();
        Some(Self { stage, autopilot: Autopilot::new(0, seed) })
    }

    fn seconds_left(&self) -> f32 {
        let played = self.stage.battle().seconds();
        self.stage.since_outcome().map_or(Self::LONGEST_SECONDS - played, |since| 1.2 - since)
    }

    fn is_over(&self) -> bool {
        self.seconds_left() <= 0.0
    }

    /// One battle fades out, and the next fades in.
    fn darkness(&self) -> f32 {
        let margin = self.stage.battle().seconds().min(self.seconds_left());
        1.0 - (margin / Self::FADE_SECONDS).clamp(0.0, 1.0)
    }
}
