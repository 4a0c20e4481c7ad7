//! The head-up display: gauges round the edge, one notice at a time, and the cutscenes' lettering.

mod arsenal;
mod bosses;
mod callouts;
mod coins_and_clock;
mod finish;
mod floor;
mod goals;
mod health;
mod minimap;
mod multiplayer;
mod notice_layout;
mod notices;
mod objectives;
mod pointers;
mod shapes;
mod speech;
mod thumbs;
mod turf;

use std::collections::BTreeMap;

use super::gpu::Texture;
use super::{Camera, Canvas, FrameData};
use crate::catalog::rules::MOST_PLAYERS;
use crate::fx::staging::{Act, Entrance, Notice};
use crate::geom::{Rect, Vec2, ease, vec2};
use crate::profile::{Action, Thumb};
use crate::sim::Side;
use notice_layout::{Keepout, NoticePlace};

/// The gap between the gauges and the window's edge.
const MARGIN: f32 = 16.0;
/// The opacity of a gauge that has a tank or an enemy's shot under it.
const FADED: f32 = 0.25;

/// What the HUD shows that the game itself does not know.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hud {
    /// Coins from earlier levels.
    pub banked_coins: u32,
    /// The mouse, in pixels, while a player aims with it.
    pub pointer: Option<Vec2>,
    /// The player whom the mouse aims for.
    pub pointer_seat: usize,
    /// The thumbs on the screen, while the first player plays by touch.
    pub thumbs: Option<Vec<Thumb>>,
    pub telling: Telling,
    /// The key that skips a line or a cutscene.
    pub skip_key: Option<String>,
    /// Whether a change of weapon shows all the others. The autopilot changes too often for that.
    pub shows_racks: bool,
    /// A line under the clock.
    pub corner: Option<String>,
    /// The level author's overlay.
    pub overlay: bool,
}

/// Which notice is on screen.
#[derive(Clone, Debug, Default)]
pub(crate) enum Telling {
    /// The one whose turn it is.
    #[default]
    InTurn,
    Nothing,
    Only(Notice),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gauge {
    Health(usize),
    Perks,
    Floor,
    Goal(usize),
    CoinsAndClock,
    Arsenal,
    Bosses,
    Button(Action),
}

/// What the HUD remembers from frame to frame, in order to move.
#[derive(Default)]
pub(super) struct HudMotion {
    clock: f32,
    fades: BTreeMap<Gauge, f32>,
    health: [shapes::Trail; MOST_PLAYERS],
    weapons: [arsenal::Change; MOST_PLAYERS],
    bosses: bosses::Bars,
    floor: floor::Shares,
    coins: coins_and_clock::Count,
    minimap: minimap::Size,
    notice: NoticePlace,
}

struct Painter<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    frame: &'a FrameData<'a>,
    hud: &'a Hud,
    motion: &'a mut HudMotion,
    /// The whole canvas, less the margin.
    area: Rect,
    /// Since the last frame.
    seconds: f32,
    /// The opacity of the gauges, which a cutscene clears away.
    presence: f32,
    /// Where the tanks in view are, and the portal once it is open.
    keepouts: Vec<Keepout>,
    /// The areas of the gauges that have been drawn so far.
    gauges: Vec<Rect>,
    notice_area: Option<Rect>,
}

/// The minimap comes with the size of its view, in tiles.
pub(super) fn draw(
    canvas: &mut Canvas,
    frame: &FrameData,
    hud: &Hud,
    minimap: Option<(&Texture, Vec2)>,
    motion: &mut HudMotion,
) {
    let cutscene = frame.staging.cutscene.as_ref();
    let presence = cutscene.map_or(1.0, |scene| match &scene.act {
        Act::Entrance(entrance) => {
            let back = entrance.leaving() + Entrance::TRAVEL / 2.0..scene.length();
            1.0 - scene.eased(0.0..0.2) + scene.eased(back)
        }
        _ => 1.0 - scene.eased(0.0..0.3),
    });
    let seconds = frame.staging.clock - std::mem::replace(&mut motion.clock, frame.staging.clock);
    let area = canvas.area().grown(-MARGIN);
    let mut painter = Painter {
        canvas,
        frame,
        hud,
        motion,
        area,
        seconds,
        presence,
        keepouts: Vec::new(),
        gauges: Vec::new(),
        notice_area: None,
    };
    painter.find_keepouts();
    painter.pane_borders();
    painter.pain();
    painter.spawn_numbers();
    if presence > 0.0 {
        painter.all_gauges(minimap);
    }
    painter.canvas.opacity = 1.0;
    match cutscene.map(|scene| (scene, &scene.act)) {
        Some((scene, Act::Entrance(entrance))) => painter.boss_card(scene, entrance),
        Some((scene, Act::Victory(victory))) => painter.victory(scene, victory),
        Some((scene, Act::Verdict(verdict))) => painter.verdict(scene, verdict),
        Some((scene, Act::Defeat { words, .. })) => painter.defeat(scene, words),
        None if frame.battle.outcome().is_some() => {}
        None => {
            painter.notice_area = painter.notice();
            painter.callouts();
            painter.edge_arrows();
            painter.name_tags();
            painter.countdowns();
            painter.crosshairs();
        }
    }
}

impl Painter<'_, '_> {
    fn all_gauges(&mut self, minimap: Option<(&Texture, Vec2)>) {
        // First, since a picture ends the batch of all that is drawn before it.
        if let Some((texture, tiles)) = minimap {
            self.minimap(texture, tiles);
        }
        let (whole, thumbs) = (self.area, self.hud.thumbs.as_deref());
        let is_narrow = self.canvas.is_narrow();
        // Each row of gauges gets what is left of the area by those before it.
        let beside_pause = vec2(thumbs.map_or(0.0, |_| thumbs::PAUSE_ROOM), 0.0);
        self.area.max -= if is_narrow { beside_pause } else { Vec2::ZERO };
        let floor = self.floor();
        self.area = whole;
        let is_turf_war = self.frame.battle.turf_war().is_some();
        match is_turf_war {
            true => self.turf_clock(floor.max.y),
            false => self.objectives(floor.max.y),
        }
        match is_narrow {
            true => self.area.min.y = self.foot_of_top_gauges() + 6.0,
            false => self.area.max -= beside_pause,
        }
        if !is_turf_war {
            self.coins_and_clock();
        }
        self.area.max = whole.max;
        self.perks();
        if self.frame.battle.followed_seats() > 1 {
            self.area.max.x -= thumbs.map_or(0.0, |_| thumbs::RIGHT_ROOM);
            self.player_panels();
        } else {
            self.health();
            if thumbs.is_none() {
                self.arsenal();
            }
        }
        self.area = whole;
        thumbs.into_iter().for_each(|thumbs| self.thumbs(thumbs));
        self.boss_bars();
    }

    fn foot_of_top_gauges(&self) -> f32 {
        let upper = self.gauges.iter().filter(|gauge| gauge.max.y < self.area.centre().y);
        upper.map(|gauge| gauge.max.y).fold(self.area.min.y, f32::max)
    }

    fn find_keepouts(&mut self) {
        let battle = self.frame.battle;
        let tanks = battle.tanks().values().filter(|tank| !tank.is_cloaked());
        let tanks = tanks.map(|tank| (tank.position(), tank.radius(), battle.is_followed(tank)));
        let portal = battle.portal_open().then(|| (battle.portal(), 0.8, false));
        let (things, tile) = (Vec::from_iter(tanks.chain(portal)), self.tile());
        let keepouts = self.frame.cameras().iter().flat_map(|camera| {
            let (view, canvas) = (camera.view(), &*self.canvas);
            let in_view =
                things.iter().filter(move |&&(at, radius, _)| view.grown(radius).contains(at));
            in_view.map(move |&(at, radius, is_player)| Keepout {
                area: Rect::centred(
                    canvas.from_pixels(camera.to_pixels(at)),
                    Vec2::splat(2.0 * radius * tile),
                ),
                is_player,
            })
        });
        self.keepouts = keepouts.collect();
    }

    fn hides_a_tank(&self, area: Rect) -> bool {
        self.keepouts.iter().any(|tank| tank.area.overlaps(area))
    }

    fn hides_a_shot(&self, area: Rect) -> bool {
        let shots = self.frame.battle.shots().values();
        shots
            .filter(|shot| shot.side() == Side::Theirs)
            .any(|it| area.contains(self.on_canvas(it.position)))
    }

    /// Keeps notices off a gauge's area, and leaves the canvas at the opacity for the gauge.
    fn claim(&mut self, gauge: Gauge, area: Rect) {
        let wanted = if self.hides_a_tank(area) || self.hides_a_shot(area) { FADED } else { 1.0 };
        let fade = self.motion.fades.entry(gauge).or_insert(1.0);
        *fade = ease(*fade, wanted, 10.0, self.seconds);
        self.canvas.opacity = *fade * self.presence;
        self.gauges.push(area);
    }

    /// Swings between 0 and 1 this many times a second, by the HUD's own clock.
    fn pulse(&self, rate: f32) -> f32 {
        self.canvas.renderer.accessibility.pulse(self.motion.clock, rate)
    }

    /// The canvas's units along a tile.
    fn tile(&self) -> f32 {
        self.frame.camera.scale() / self.canvas.scale
    }

    /// In the pane whose middle is nearest to it.
    fn on_canvas(&self, point: Vec2) -> Vec2 {
        let gap = |camera: &&Camera| camera.view().centre().distance(point);
        let nearest = self.frame.panes.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        self.seen_by(nearest.unwrap_or(self.frame.camera), point)
    }

    fn seen_by(&self, camera: &Camera, point: Vec2) -> Vec2 {
        self.canvas.from_pixels(camera.to_pixels(point))
    }

    fn pane_of(&self, camera: &Camera) -> Rect {
        let Rect { min, max } = camera.pixels();
        Rect { min: self.canvas.from_pixels(min), max: self.canvas.from_pixels(max) }
    }
}
