//! The battle that plays itself behind the title.

use super::Context;
use super::context::fresh_seed;
use super::ui::NIGHT;
use crate::autopilot::Autopilot;
use crate::catalog::ticks;
use crate::generator::{Portal, Way};
use crate::geom::{Rect, Vec2, ease};
use crate::level::Level;
use crate::render::Renderer;
use crate::sim::Setup;
use crate::stage::Stage;

/// Busy enough to be worth watching.
const ROUND: u32 = 4;
/// Played unseen, so that there is paint down and a fight on from the first frame.
const HEAD_START_SECONDS: f32 = 7.0;
const LONGEST_SECONDS: f32 = 120.0;
const FADE_SECONDS: f32 = 0.6;

pub(super) struct Demo {
    stage: Stage,
    autopilot: Autopilot,
    /// How far the view is pushed to keep the tank clear of the menu, in tiles.
    shift: Vec2,
}

impl Demo {
    pub fn new() -> Option<Self> {
        let seed = fresh_seed();
        let level = Level::parse("demo", Portal::new(seed, ROUND, Way::Gentle).plain().arena())
            .into_level()?;
        let mut stage = Stage::new(&level, &Setup { invincible: true, ..Setup::standard(seed) });
        let mut autopilot = Autopilot::new(0, seed);
        stage.mute();
        for _ in 0..ticks(HEAD_START_SECONDS) {
            stage.skip_ahead(vec![autopilot.command(stage.battle())].into());
        }
        Some(Self { stage, autopilot, shift: Vec2::ZERO })
    }

    /// `opening` is the part of the window that the menu leaves, in shares of its size.
    pub fn advance(&mut self, cx: &mut Context, opening: Rect) {
        let Self { stage, autopilot, shift } = self;
        stage.advance(cx.seconds, &cx.settings, &mut cx.audio, |battle, _| {
            vec![autopilot.command(battle)].into()
        });

        // The shift takes the place of the shake, which would only unsettle a menu.
        stage.camera.jolt = Vec2::ZERO;
        if let Some(tank) = stage.battle().player_tank(0) {
            let view = stage.camera.view();
            let place = (tank.position() - view.min) / view.size();
            let wanted = (place - opening.point(place)) * view.size();
            *shift = shift.lerp(wanted, ease(0.0, 1.0, 4.0, cx.seconds));
        }
        stage.camera.jolt = *shift;
    }

    /// One battle fades out, and the next fades in.
    pub fn draw(&mut self, renderer: &mut Renderer) {
        self.stage.draw(renderer, None);
        let shown = self.stage.battle().seconds() - HEAD_START_SECONDS;
        let darkness = 1.0 - shown.min(self.seconds_left()) / FADE_SECONDS;
        if darkness > 0.0 {
            let mut canvas = renderer.canvas();
            canvas.fill(canvas.area(), NIGHT.alpha(darkness));
        }
    }

    pub fn is_over(&self) -> bool {
        self.seconds_left() <= 0.0
    }

    fn seconds_left(&self) -> f32 {
        match self.stage.since_outcome() {
            Some(since) => 2.0 * FADE_SECONDS - since,
            None => LONGEST_SECONDS - self.stage.battle().seconds(),
        }
    }
}
