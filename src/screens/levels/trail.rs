//! The paint that marks the road, and the player's tank on it.

use std::f32::consts::PI;

use super::road::Road;
use super::stop::Stop;
use crate::assets::sprite;
use crate::catalog::{Loadout, Weapon};
use crate::fx::Placement;
use crate::geom::{Vec2, ease, turn_toward, vec2};
use crate::render::Colour;
use crate::screens::tank_preview::TankPreview;
use crate::screens::ui::{NIGHT, Ui};

/// The length of each straight piece of the road.
const STEP: f32 = 12.0;

/// Each stretch has the colour of the stop that it leads to.
pub(super) fn draw_paint(ui: &mut Ui, road: &Road, stops: &[Stop]) {
    let (seen, finish) = (road.in_view(120.0), road.length - 130.0);
    let last = stops.last().filter(|stop| stop.record.won).map_or(Colour::PINK, Stop::paint);
    let ends =
        road.stops.iter().copied().zip(stops.iter().map(Stop::paint)).chain([(finish, last)]);
    let mut start = seen.start;
    for (end, colour) in ends.filter(|&(end, _)| end > seen.start) {
        if start < seen.end {
            draw_stretch(ui, road, (start, end.min(seen.end)), colour);
        }
        start = end;
    }
    for (stop, &x) in stops.iter().zip(&road.stops).filter(|(_, x)| seen.contains(x)) {
        let radius = (stop.radius() + 17.0) * road.scale;
        ui.wet_splash(road.point(x), radius, stop.index as u64, stop.paint());
    }
    ui.wet_splash(road.point(finish), 44.0 * road.scale, 1, last);
    ui.icon(sprite!("ui/trophy"), road.point(finish), 76.0 * road.scale);
}

fn draw_stretch(ui: &mut Ui, road: &Road, (start, end): (f32, f32), colour: Colour) {
    let steps = (start / STEP).floor() as i32..=(end / STEP).ceil() as i32;
    let rungs = |shift: Vec2, edges: &dyn Fn(f32) -> [f32; 2]| {
        Vec::from_iter(steps.clone().map(|step| step as f32 * STEP).map(|x| {
            let across = road.heading(x).perp() * road.scale;
            edges(x).map(|side| road.point(x) + shift + across * side)
        }))
    };
    let edges = |x: f32| [-18.0 - 3.0 * (x / 19.0).sin(), 18.0 + 3.5 * (x / 27.0).sin()];
    ui.canvas.band(&rungs(vec2(1.5, 4.0), &edges), colour.mix(NIGHT, 0.38));
    ui.canvas.band(&rungs(Vec2::ZERO, &edges), colour);
    let glint = |x: f32| {
        let (middle, half) = (edges(x)[0] + 6.0, 0.2 + 1.3 * (x / 23.0).sin().max(0.0));
        [middle - half, middle + half]
    };
    ui.canvas.band(&rungs(Vec2::ZERO, &glint), colour.mix(Colour::WHITE, 0.6));
}

/// The tank that drives to the stop with the focus.
#[derive(Default)]
pub(super) struct Traveller {
    /// `None` until it has set out.
    x: Option<f32>,
    /// How far it has turned from facing along the road.
    turn: f32,
}

impl Traveller {
    pub fn drive(&mut self, ui: &mut Ui, road: &Road, stop: &Stop, loadout: Loadout, seconds: f32) {
        let stop_x = road.stops[stop.index];
        let gap = (1.16 * stop.radius() + 50.0) * road.scale * road.heading(stop_x - 30.0).x;
        let goal = stop_x - gap;
        // From far away it comes in at the window's edge.
        let reach = road.lane.width() * 0.7;
        let from = self.x.unwrap_or(goal - 150.0).clamp(goal - reach, goal + reach);
        let x = *self.x.insert(ease(from, goal, 5.5, seconds));
        self.turn = turn_toward(self.turn, if goal < x - 24.0 { PI } else { 0.0 }, 14.0 * seconds);

        let angle = road.heading(x).angle() + self.turn;
        let place = Placement::at(road.point(x)).turned(angle).scaled(72.0 * road.scale);
        let tank = TankPreview { hull: place, turret: place, tread: x / 5.0 };
        tank.draw(ui, loadout, &Weapon::CANNON, |_| (1.0, 0.0));
    }
}
