//! The stack of screens, which alone knows how to build each of them.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::bindings::Rebinding;
use super::broken::Broken;
use super::custom::Custom;
use super::double_click::DoubleClick;
use super::draft::{LevelSource, revisions_of};
use super::editor::{self, Editor};
use super::ending::Ending;
use super::endless::Endless;
use super::help::Help;
use super::levels::Levels;
use super::perks::PerkOffer;
use super::play::Play;
use super::portals::Portals;
use super::route::ShopVisit;
use super::settings::SettingsMenu;
use super::shop::Shop;
use super::title::Title;
use super::turf::Lobby;
use super::ui::{Memory, Ui};
use super::words::sentence;
use super::{Activity, Context, Draft, Route, Screen, Transition, dropped};
#[cfg(target_arch = "wasm32")]
use super::{PageView, Playground};
use crate::editor::{LevelFile, Session};
use crate::pack::shown_name;
use crate::platform::custom_levels;
use crate::platform::dropped::Dropped;
use crate::progress::{Pack, custom_level_id};
use crate::render::Renderer;

/// How far a finger may stray and still tap, in units of the interface.
const TAP_SLACK: f32 = 12.0;

pub(crate) struct Stack {
    screens: Vec<(Box<dyn Screen>, Memory)>,
    clicks: DoubleClick,
}

impl Stack {
    pub fn title() -> Self {
        Self::of(Box::new(Title::new()))
    }

    pub fn draft(draft: Draft, cx: &mut Context) -> Self {
        Self::of(Box::new(Play::draft(draft, None, cx)))
    }

    pub fn editor(session: Session, path: PathBuf) -> Self {
        Self::of(Box::new(Editor::new(session, Rc::new(move || revisions_of(&path)), Some("Quit"))))
    }

    #[cfg(target_arch = "wasm32")]
    pub fn playground(session: Session, &Playground { revisions, .. }: &Playground) -> Self {
        Self::of(Box::new(Editor::new(session, Rc::new(move || revisions(false)), None)))
    }

    /// Shows the playground's editor or its game, as the page asks.
    #[cfg(target_arch = "wasm32")]
    pub fn follow_page(&mut self, playground: &Playground, cx: &mut Context) {
        let shown = if self.screens.len() > 1 { PageView::Game } else { PageView::Editor };
        match (playground.steer)(shown).filter(|&wanted| wanted != shown) {
            Some(PageView::Game) => {
                self.change(Transition::Push(Route::Playtest(playground.playtest())), cx)
            }
            Some(PageView::Editor) => {
                self.screens.truncate(2);
                self.change(Transition::Pop, cx);
            }
            None => {}
        }
    }

    /// The pack's next level, with its list behind it. `None` if the pack cannot be opened.
    pub fn pack(path: &Path, cx: &mut Context) -> Option<Self> {
        let pack = Rc::new(Pack::open(path, &cx.progress).ok()?);
        let first = match cx.play_options {
            Some(play_options) if play_options.autopilot => pack.first_playable(0),
            _ => pack.frontier(&cx.progress),
        };
        let mut stack = Self { screens: Vec::new(), clicks: DoubleClick::default() };
        stack.change(Transition::Push(Route::Levels(Rc::clone(&pack))), cx);
        if let Some(index) = first {
            stack.change(Transition::Push(Route::Level(pack, index)), cx);
        }
        Some(stack)
    }

    /// Opens it over the present screen, which waits as it is.
    pub fn open_dropped(&mut self, dropped: Dropped, cx: &mut Context) {
        if let Some(route) = dropped::route(dropped, cx) {
            cx.play_options = None;
            if let Some((screen, _)) = self.screens.last_mut() {
                screen.suspend();
            }
            self.change(Transition::Push(route), cx);
        }
    }

    fn of(screen: Box<dyn Screen>) -> Self {
        Self { screens: vec![(screen, Memory::default())], clicks: DoubleClick::default() }
    }

    /// `None` once the last screen has been left.
    pub fn activity(&self) -> Option<Activity> {
        self.screens.last().map(|(screen, _)| screen.activity())
    }

    pub fn is_typing(&self) -> bool {
        self.screens.last().is_some_and(|(screen, _)| screen.is_typing())
    }

    /// How long the present menu has been up.
    pub fn seconds_shown(&self) -> f32 {
        self.screens.last().map_or(0.0, |(_, memory)| memory.age())
    }

    pub fn frame(&mut self, cx: &mut Context, renderer: &mut Renderer) {
        let Some((screen, memory)) = self.screens.last_mut() else { return };
        renderer.set_suits_phones(screen.suits_phones());
        cx.input.set_tap_slack(renderer.canvas().to_pixels(TAP_SLACK));
        screen.scene(cx, renderer, memory);
        let menu = cx.input.menu();
        let click = menu.click.then_some(menu.pointer);
        let is_stray = self.clicks.is_stray(click, memory.age() == 0.0, cx.seconds);
        if is_stray && screen.activity() != Activity::Aiming {
            cx.input.forget_presses();
        }
        let mut ui = Ui::new(renderer.canvas(), memory, &cx.input, cx.seconds);
        let transition = screen.widgets(cx, &mut ui);
        cx.toasts.draw(&mut ui, cx.seconds);
        let sound = ui.finish();
        if let Some(transition) = transition {
            self.change(transition, cx);
        }
        // After the change, which cuts off every sound.
        if let Some(sound) = sound {
            cx.audio.play(sound, 0.0, 1.0);
        }
    }

    /// Saves whatever the open screens hold.
    pub fn checkpoint(&mut self, cx: &mut Context) {
        for (screen, _) in &mut self.screens {
            screen.checkpoint(cx);
        }
        cx.flush();
    }

    fn change(&mut self, transition: Transition, cx: &mut Context) {
        match transition {
            Transition::Push(route) => {
                let Some(screen) = build(route, cx) else { return };
                self.push(screen, cx);
            }
            Transition::Replace(route) => {
                let Some(screen) = build(route, cx) else { return };
                self.screens.pop();
                self.push(screen, cx);
            }
            Transition::Pop => {
                if let Some((mut screen, _)) = self.screens.pop() {
                    screen.checkpoint(cx);
                }
                if let Some((_, memory)) = self.screens.last_mut() {
                    memory.reappear();
                }
            }
        }
        cx.flush();
        cx.audio.stop_effects();
        cx.input.forget_presses();
        cx.input.set_joinable(false);
        cx.input.set_touch_pad(None);
    }

    fn push(&mut self, screen: Box<dyn Screen>, cx: &Context) {
        let memory = Memory::focused_on(screen.first_focus(cx));
        self.screens.push((screen, memory));
    }
}

/// `None` if the route names a run that is over, or a file that cannot be read.
fn build(route: Route, cx: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Levels(pack) => Box::new(Levels::new(pack, cx)),
        Route::Endless => Box::new(Endless::new()),
        Route::Custom => Box::new(Custom::new()),
        Route::Help => Box::new(Help),
        Route::Settings => Box::new(SettingsMenu::default()),
        Route::Bindings => Box::new(Rebinding::default()),
        Route::Ending(pack) => Box::new(Ending::new(pack, cx)),
        Route::Shop(visit) if let Some(offer) = PerkOffer::before(&visit, cx) => Box::new(offer),
        Route::Shop(visit) => Box::new(Shop::new(visit)),
        Route::Level(ref pack, index) => match LevelSource::in_pack(pack, index).into_draft() {
            Ok(draft) => Box::new(Play::in_pack(Rc::clone(pack), index, draft, cx)),
            Err(source) => Box::new(Broken::new(*source, route)),
        },
        Route::BetweenRounds
            if let Some(offer) = PerkOffer::before(&ShopVisit::BeforeRound, cx) =>
        {
            Box::new(offer)
        }
        Route::BetweenRounds => match cx.progress.run.as_ref()? {
            run if run.way.is_none() => Box::new(Portals::new(run)),
            run if run.round > 1 => Box::new(Shop::new(ShopVisit::BeforeRound)),
            _ => return build(Route::Round, cx),
        },
        Route::Round => Box::new(Play::endless(cx.progress.run.clone()?, cx)?),
        Route::Lobby => Box::new(Lobby::new()),
        Route::TurfWar(game) => Box::new(Play::turf_war(game, cx)),
        Route::Playtest(playtest) => Box::new(Play::playtest(&playtest, cx)),
        Route::Editor(path, text) => Box::new(open_editor(path, &text, cx)?),
        Route::CustomLevel(ref path) => {
            let source = LevelSource::of_file(path);
            let id = custom_level_id(source.report.text());
            match source.into_draft() {
                Ok(draft) => Box::new(Play::draft(draft, Some(id), cx)),
                Err(source) => Box::new(Broken::new(*source, route)),
            }
        }
    })
}

/// `None` if the file cannot be opened, and then a notice says so.
fn open_editor(path: PathBuf, text: &str, cx: &mut Context) -> Option<Editor> {
    match LevelFile::open(&path, text, custom_levels::own_folder()) {
        Ok(session) => {
            Some(Editor::new(session, Rc::new(move || revisions_of(&path)), Some(editor::BACK)))
        }
        Err(error) => {
            cx.toasts.warn(&format!("Cannot edit {}", shown_name(&path)), sentence(error.kind()));
            None
        }
    }
}
