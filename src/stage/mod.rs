//! One playing of a level as it is seen and heard: the world, its effects, camera and picture.
//! A retry is a new stage, so nothing can carry over from the last.

mod pace;
mod sounds;

use crate::audio::Audio;
use crate::catalog::TICK;
use crate::fx::Effects;
use crate::geom::{Rect, Vec2};
use crate::level::Level;
use crate::profile::Settings;
pub(crate) use crate::render::Hud;
use crate::render::{Camera, FrameData, Renderer, View, window_size};
use crate::sim::{Battle, EventKind, Seat, Setup, TickInput, World};
use pace::Pace;

/// The camera leads by this share of the aim, up to this many tiles.
const LEAD: (f32, f32) = (0.22, 2.0);
/// The halo contracts when a player, or a player's aim, is this near.
const HALO_SHYNESS: (f32, f32) = (2.6, 1.5);

pub(crate) struct Stage {
    world: World,
    pub effects: Effects,
    pub camera: Camera,
    view: View,
    pace: Pace,
    name: String,
    hint: Option<String>,
    par: Option<f32>,
    aims: Vec<Vec2>,
    /// Times by the effects' clock.
    wave_began: f32,
    portal_opened: Option<f32>,
    ended: Option<f32>,
    muted: bool,
}

impl Stage {
    pub fn new(level: &Level, setup: &Setup) -> Self {
        let world = World::with_setup(level, setup);
        let camera = Camera::new(world.battle().terrain().size(), level.map.start.centre());
        let mut effects = Effects::new(world.battle(), level);
        effects.tick(world.battle(), level.map.start.centre());
        Self {
            world,
            effects,
            camera,
            view: View::default(),
            pace: Pace::default(),
            name: level.name.clone(),
            hint: level.hint.clone(),
            par: level.par,
            aims: Vec::new(),
            wave_began: 0.0,
            portal_opened: None,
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

    /// The seconds since the game was won or lost.
    pub fn since_outcome(&self) -> Option<f32> {
        self.ended.map(|ended| self.effects.time - ended)
    }

    /// Plays the ticks that are due after `seconds`, asking `input` once for each.
    pub fn advance(
        &mut self,
        seconds: f32,
        settings: &Settings,
        audio: &mut Audio,
        mut input: impl FnMut(&Battle, &Camera) -> TickInput,
    ) {
        let seconds = pace::tamed(seconds) * settings.game_speed;
        let stopped = seconds.min(self.effects.hit_stop);
        self.effects.hit_stop -= stopped;
        for _ in 0..self.pace.ticks_due(seconds - stopped) {
            let input = input(self.world.battle(), &self.camera);
            if !self.muted && self.world.battle().tick() == 0 {
                sounds::play(audio, self.world.battle(), self.camera.view());
            }
            self.tick(input);
            if !self.muted {
                sounds::play(audio, self.world.battle(), self.camera.view());
            }
        }
        self.animate(seconds);
        self.camera.jolt = self.effects.jolt() * settings.shake;
    }

    /// One tick and its share of the animation, at once and in silence.
    pub fn skip_ahead(&mut self, input: TickInput) {
        self.tick(input);
        self.animate(TICK);
    }

    fn tick(&mut self, mut input: TickInput) {
        // Once it is over, the tanks are no longer the players' to drive.
        if self.ended.is_some() {
            input.commands.clear();
        }
        self.aims = input.commands.iter().map(|command| command.aim).collect();
        for event in self.world.play(&input) {
            match event.kind {
                EventKind::WaveStarted => self.wave_began = self.effects.time,
                EventKind::PortalOpened => self.portal_opened = Some(self.effects.time),
                EventKind::Won | EventKind::Lost => self.ended = Some(self.effects.time),
                _ => {}
            }
        }
        self.effects.tick(self.world.battle(), self.camera.view().centre());
    }

    fn animate(&mut self, seconds: f32) {
        let battle = self.world.battle();
        let blend = self.pace.blend();
        let players = battle.players().iter().enumerate().filter_map(|(seat, player)| {
            let at = match player.seat {
                Seat::Driving(id) => battle
                    .tanks()
                    .get(id)
                    .map(|tank| tank.previous.lerp(tank.pose, blend).position)?,
                Seat::Wrecked { pose, .. } => pose.position,
                Seat::Waiting { near, .. } => near,
            };
            Some((at, self.aims.get(seat).copied().unwrap_or_default()))
        });
        // A benchmark has more players than a camera can frame.
        let players: Vec<(Vec2, Vec2)> = players.take(2).collect();
        let subjects = players.iter().map(|&(at, aim)| at + (aim * LEAD.0).limit(LEAD.1));
        self.camera.follow(Rect::bounding(subjects), seconds);

        let is_near = |&(at, aim): &(Vec2, Vec2)| {
            at.distance(battle.portal()) < HALO_SHYNESS.0
                || (at + aim).distance(battle.portal()) < HALO_SHYNESS.1
        };
        self.effects.halo.advance(seconds, battle.portal_open(), players.iter().any(is_near));
        self.effects.advance(seconds);
    }

    /// Brings the whole map into view, with every tank in one piece. The camera eases back to the
    /// players when play goes on.
    pub fn show_whole_map(&mut self) {
        self.effects.tanks.values_mut().for_each(|tank| tank.entering = 0.0);
        self.camera.resize(window_size());
        self.camera.show_whole_map();
    }

    /// Fills the window with the world and, given one, the HUD.
    pub fn draw(&mut self, renderer: &mut Renderer, hud: Option<&Hud>) {
        let battle = self.world.battle();
        let routes =
            if hud.is_some_and(|hud| hud.overlay) { self.world.routes() } else { Vec::new() };
        self.camera.resize(window_size());
        self.view.take_marks(&mut self.effects.marks);
        let frame = FrameData {
            battle,
            effects: &self.effects,
            camera: &self.camera,
            blend: self.pace.blend(),
            title: (&self.name, self.hint.as_deref()),
            par: self.par,
            wave_began: self.wave_began,
            portal_opened: self.portal_opened,
            aims: &self.aims,
            routes: &routes,
        };
        self.view.draw(renderer, &frame, hud);
    }
}
