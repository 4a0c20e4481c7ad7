//! One playing of a level as it is seen and heard: the world, its effects, camera and picture.
//! A retry is a new stage, so nothing can carry over from the last.

mod announcer;
mod cutscenes;
mod director;
mod pace;
mod sounds;
mod split;
mod tableau;
#[cfg(test)]
mod tests;

use crate::audio::Audio;
use crate::catalog::TICK;
use crate::fx::Effects;
use crate::fx::staging::{Cutscene, Queue};
use crate::geom::{Rect, Vec2};
use crate::level::Level;
use crate::profile::Settings;
use crate::render::{Camera, FrameData, Renderer, View, window_size};
pub(crate) use crate::render::{Hud, Telling};
use crate::sim::{Battle, Seat, Setup, TickInput, World};
use director::Director;
pub(crate) use director::Showing;
use pace::Pace;
use split::Split;
pub(crate) use tableau::Tableau;

/// The camera leads a player by this share of their aim, up to this many tiles.
const LEAD_SHARE: f32 = 0.22;
const LONGEST_LEAD: f32 = 2.0;
/// The halo contracts when a player, or a player's aim, is this near the portal.
const PLAYER_NEAR_PORTAL: f32 = 2.6;
const AIM_NEAR_PORTAL: f32 = 1.5;
/// A steadied camera moves on when a player is within this many tiles of the edge of its view.
const STEADY_MARGIN: f32 = 2.0;
/// It then moves this many times as fast as usual, to be soon still again.
const STEADY_HASTE: f32 = 3.5;
/// So fast that the camera arrives within one frame.
const CUT_HASTE: f32 = 1e3;

/// A player whom the screen follows.
struct Followed {
    at: Vec2,
    /// From their tank.
    aim: Vec2,
}

pub(crate) struct Stage {
    world: World,
    pub effects: Effects,
    pub camera: Camera,
    split: Split,
    view: View,
    pace: Pace,
    director: Director,
    par: Option<f32>,
    aims: Vec<Vec2>,
    /// What a steadied camera looks at.
    steady_centre: Option<Vec2>,
    /// When the game was won or lost, by the effects' clock.
    ended: Option<f32>,
    muted: bool,
}

impl Stage {
    pub fn new(level: &Level, setup: &Setup) -> Self {
        let world = World::with_setup(level, setup);
        let start =
            world.battle().player_tank(0).map_or(level.map.start.centre(), |it| it.position());
        let camera = Camera::new(world.battle().terrain().size(), start);
        let mut effects = Effects::new(world.battle(), level);
        effects.tick(world.battle(), start);
        let mut director = Director::default();
        director.staging.notices.post(announcer::title(level));
        director.watch(world.battle(), &mut effects);
        Self {
            world,
            effects,
            camera,
            split: Split::default(),
            view: View::default(),
            pace: Pace::default(),
            director,
            par: level.par,
            aims: Vec::new(),
            steady_centre: None,
            ended: None,
            muted: false,
        }
    }

    pub fn battle(&self) -> &Battle {
        self.world.battle()
    }

    pub fn mute(&mut self) {
        self.muted = true;
    }

    /// From now on, bosses and the end of the level get their cutscenes.
    pub fn direct(&mut self, showing: Showing) {
        self.director.showing = Some(showing);
    }

    /// What a retry should get: the short entrances, once a boss has had a long one.
    pub fn next_showing(&self) -> Showing {
        self.director.next_showing()
    }

    /// From now on, the camera moves only when a player nears the edge of the view.
    pub fn steady_camera(&mut self) {
        self.steady_centre = Some(self.camera.framing().centre);
    }

    /// Fills the window from this camera, until the players next move it.
    pub fn cut_to(&mut self, camera: Camera) {
        (self.camera, self.split) = (camera, Split::default());
    }

    pub fn notices(&mut self) -> &mut Queue {
        &mut self.director.staging.notices
    }

    /// While they are held, the notices wait for something else to leave the screen.
    pub fn hold_notices(&mut self, is_held: bool) {
        self.director.holds_notices = is_held;
    }

    pub fn cutscene(&self) -> Option<&Cutscene> {
        self.director.staging.cutscene.as_ref()
    }

    pub fn skip_cutscene(&mut self) {
        self.director.skip();
    }

    /// The seconds since the game was won or lost.
    pub fn since_outcome(&self) -> Option<f32> {
        self.ended.map(|ended| self.effects.time - ended)
    }

    /// Plays the ticks that are due after `seconds`, asking `input` once for each. It is given the
    /// camera of each seat, or one for them all.
    pub fn advance(
        &mut self,
        seconds: f32,
        settings: &Settings,
        audio: &mut Audio,
        mut input: impl FnMut(&Battle, &[Camera]) -> TickInput,
    ) {
        let real = pace::clamp_frame(seconds);
        let seconds = real * settings.game_speed;
        let stopped = seconds.min(self.effects.hit_stop);
        self.effects.hit_stop -= stopped;
        let speed = self.director.speed();
        let played = if self.director.holds_battle() { 0.0 } else { (seconds - stopped) * speed };
        for _ in 0..self.pace.ticks_due(played) {
            let input = input(self.world.battle(), self.cameras());
            if !self.muted && self.world.battle().tick() == 0 {
                sounds::play(audio, self.world.battle(), self.cameras());
            }
            let must_wait = self.tick(input);
            if !self.muted {
                sounds::play(audio, self.world.battle(), self.cameras());
            }
            if must_wait {
                break;
            }
        }
        if self.director.holds_battle() {
            audio.set_engine(0.0);
        }
        self.director.advance(real, &mut self.effects, (!self.muted).then_some(audio));
        self.animate(seconds * speed);
        for camera in self.split.panes.iter_mut().chain([&mut self.camera]) {
            camera.jolt = self.effects.jolt() * settings.shake;
        }
    }

    fn cameras(&self) -> &[Camera] {
        match &self.split.panes[..] {
            [] => std::slice::from_ref(&self.camera),
            panes => panes,
        }
    }

    /// One tick and its share of the animation, at once and in silence. No boss holds it up.
    pub fn skip_ahead(&mut self, input: TickInput) {
        self.tick(input);
        if self.director.holds_battle() {
            self.director.staging.cutscene = None;
        }
        self.effects.hit_stop = 0.0;
        self.director.advance(TICK, &mut self.effects, None);
        self.animate(TICK);
    }

    /// True if the next tick must wait for another frame.
    fn tick(&mut self, mut input: TickInput) -> bool {
        // Once it is over, the tanks are no longer the players' to drive.
        if self.ended.is_some() {
            input.commands.clear();
        }
        self.aims = input.commands.iter().map(|command| command.aim).collect();
        self.world.play(&input);
        if self.world.battle().outcome().is_some() {
            self.ended.get_or_insert(self.effects.time);
        }
        self.effects.tick(self.world.battle(), self.camera.view().centre());
        self.director.watch(self.world.battle(), &mut self.effects)
    }

    fn animate(&mut self, seconds: f32) {
        let players = self.followed_players();
        self.move_cameras(&players, seconds);
        let battle = self.world.battle();
        let is_near = |&Followed { at, aim }: &Followed| {
            at.distance(battle.portal()) < PLAYER_NEAR_PORTAL
                || (at + aim).distance(battle.portal()) < AIM_NEAR_PORTAL
        };
        self.effects.halo.advance(seconds, battle.portal_open(), players.iter().any(is_near));
        self.effects.advance(seconds);
    }

    fn followed_players(&self) -> Vec<Followed> {
        let (battle, blend) = (self.world.battle(), self.pace.blend());
        let players = battle.players().iter().enumerate().filter_map(|(seat, player)| {
            let at = match player.seat {
                Seat::Driving(id) => {
                    let tank = battle.tanks().get(id)?;
                    tank.previous.lerp(tank.pose, blend).position
                }
                Seat::Wrecked { pose, .. } => pose.position,
                Seat::Waiting { near: at, .. } | Seat::Fallen { at, .. } => at,
            };
            Some(Followed { at, aim: self.aims.get(seat).copied().unwrap_or_default() })
        });
        players.take(battle.followed_seats()).collect()
    }

    fn move_cameras(&mut self, players: &[Followed], seconds: f32) {
        let battle = self.world.battle();
        let lead = |player: &Followed| player.at + (player.aim * LEAD_SHARE).limit(LONGEST_LEAD);
        let leads = Vec::from_iter(players.iter().map(lead));
        let mut subjects =
            Rect::bounding(leads.iter().copied().chain(self.director.point_of_interest()));
        let mut haste = 1.0;
        if let Some(centre) = &mut self.steady_centre {
            let room = Rect::centred(*centre, self.camera.view().size()).grown(-STEADY_MARGIN);
            if players.iter().any(|player| !room.contains(player.at)) {
                *centre = subjects.centre();
            }
            (subjects, haste) = (Rect::bounding([*centre]), STEADY_HASTE);
        }
        if self.director.aim(&mut self.camera, battle.portal()) {
            self.split.panes.clear();
            return;
        }
        // Several players must all be in view from the first frame, and as the screen joins.
        if !self.split.panes.is_empty() || leads.len() > 1 && battle.tick() <= 1 {
            haste = CUT_HASTE;
        }
        self.split.follow(&self.camera, &leads, seconds);
        // While the screen is split it stays with the first player, ready for a cutscene.
        if !self.split.panes.is_empty() {
            subjects = Rect::bounding(leads.first().copied());
        }
        self.camera.follow(subjects, seconds * haste);
    }

    /// Brings the whole map into view, with every tank in one piece. The camera eases back to the
    /// players when play goes on.
    pub fn show_whole_map(&mut self) {
        self.effects.tanks.values_mut().for_each(|tank| tank.entering = 0.0);
        self.split.panes.clear();
        self.camera.resize(window_size());
        self.camera.show_whole_map();
    }

    /// Fills the window with the world and, given one, the HUD.
    pub fn draw(&mut self, renderer: &mut Renderer, hud: Option<&Hud>) {
        let battle = self.world.battle();
        let routes =
            if hud.is_some_and(|hud| hud.overlay) { self.world.routes() } else { Vec::new() };
        self.split
            .panes
            .iter_mut()
            .chain([&mut self.camera])
            .for_each(|it| it.resize(window_size()));
        self.view.take_marks(&mut self.effects.marks);
        let frame = FrameData {
            battle,
            effects: &self.effects,
            camera: self.split.panes.first().unwrap_or(&self.camera),
            panes: &self.split.panes,
            blend: self.pace.blend(),
            staging: &self.director.staging,
            par: self.par,
            aims: &self.aims,
            routes: &routes,
        };
        self.view.draw(renderer, &frame, hud);
    }
}
