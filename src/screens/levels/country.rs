//! The land that the road runs through, in each theme's own floor, plants and landmarks.

use rand::RngExt;

use super::road::{BEND, Region, Road};
use crate::assets::Sprite;
use crate::fx::{LandmarkArt, ThemeArt};
use crate::geom::{Rect, Vec2, seeded_rng, vec2};
use crate::level::{LandmarkKind, Theme};
use crate::render::Colour;
use crate::screens::ui::Ui;

/// The side of a floor's picture.
const FLOOR: f32 = 192.0;
const SHADOW: Colour = Colour([0.03, 0.02, 0.08, 0.26]);
/// Half the width of a river with its banks.
const BANK: f32 = 50.0;

/// `view` is all that is to be covered.
pub(super) fn draw(ui: &mut Ui, road: &Road, view: Rect) {
    let seen = road.in_view(BANK * 2.0);
    let regions =
        || road.regions.iter().filter(|it| it.span.start < seen.end && it.span.end > seen.start);
    regions().for_each(|region| draw_ground(ui, road, region, view));
    for region in regions().filter(|it| seen.contains(&it.span.start)) {
        draw_river(ui, road, region, view);
    }
    draw_plants(ui, road, view);
    draw_landmarks(ui, road);
}

/// The numbers of the cells of this width that are in view.
fn cells(road: &Road, width: f32, margin: f32) -> impl Iterator<Item = i32> + use<> {
    let seen = road.in_view(margin);
    (seen.start / width).floor() as i32..=(seen.end / width).floor() as i32
}

fn draw_ground(ui: &mut Ui, road: &Road, region: &Region, view: Rect) {
    const STEPS: usize = 12;
    let art = ThemeArt::of(region.theme);
    let clipped = |x: f32| x.clamp(region.span.start, region.span.end) - road.scroll;
    for left in cells(road, FLOOR, 0.0).map(|cell| cell as f32 * FLOOR) {
        let tile = |top: f32| Rect::new(left - road.scroll, top, FLOOR, FLOOR);
        let (from, to) = (clipped(left), clipped(left + FLOOR));
        if from >= to {
            continue;
        }
        for top in (0..=(view.height() / FLOOR) as usize).map(|row| view.min.y + FLOOR * row as f32)
        {
            let part = Rect { min: vec2(from, top), max: vec2(to, (top + FLOOR).min(view.max.y)) };
            ui.canvas.patch(art.floor, tile(top), part.corners());
        }
        // A verge along the top, and a deeper one along the bottom.
        for (edge, way, depth) in [(view.min.y, 1.0, 42.0), (view.max.y, -1.0, 128.0)] {
            let points = Vec::from_iter((0..=STEPS).map(|step| {
                let x = clipped(left + FLOOR * step as f32 / STEPS as f32);
                let along = x + road.scroll + depth;
                let wander = 17.0 * (along / 83.0).sin() + 7.0 * (along / 31.0).sin();
                vec2(x, edge + way * (depth + wander) * road.scale.min(1.2))
            }));
            let tile = tile(edge.min(edge + way * FLOOR));
            for &[a, b] in points.array_windows() {
                ui.canvas.patch(art.fringe, tile, [a, b, vec2(b.x, edge), vec2(a.x, edge)]);
            }
            let rim = points.iter().map(|&at| [at - vec2(0.0, 1.5), at + vec2(0.0, 2.5)]);
            ui.canvas.band(&Vec::from_iter(rim), SHADOW);
        }
    }
}

/// It hides the straight seam between two floors.
fn draw_river(ui: &mut Ui, road: &Road, region: &Region, view: Rect) {
    let (liquid, x) = (&ThemeArt::of(region.theme).liquid, region.span.start);
    let layers =
        [(1.0, liquid.bank), (0.84, liquid.foam), (0.78, liquid.shallow), (0.46, liquid.deep)];
    for (share, colour) in layers {
        let rungs = (0..=(view.height() / 14.0) as usize + 1).map(|step| {
            let y = view.min.y + 14.0 * step as f32;
            let half = BANK * share + 3.0 * (y / 23.0 + 4.0 * share).sin();
            let middle = 22.0 * (y / 70.0 + x).sin();
            [-half, half].map(|side| vec2(x - road.scroll + (middle + side) * road.scale, y))
        });
        ui.canvas.band(&Vec::from_iter(rungs), colour);
    }
    let (middle, way) = (road.point(x), road.heading(x));
    for plank in -6i8..=6 {
        let centre = middle + way * 12.0 * f32::from(plank) * road.scale;
        for (margin, colour) in [(2.5, Colour::INK), (0.0, Colour::hex(0xc98f52))] {
            let [along, across] =
                [way * (4.8 + margin), way.perp() * (40.0 + margin)].map(|it| it * road.scale);
            let rung = |end: Vec2| [centre + end - across, centre + end + across];
            ui.canvas.band(&[rung(-along), rung(along)], colour);
        }
    }
}

fn is_by_a_river(road: &Road, x: f32, reach: f32) -> bool {
    road.regions.iter().any(|region| (region.span.start - x).abs() < (BANK + reach) * road.scale)
}

fn draw_plants(ui: &mut Ui, road: &Road, view: Rect) {
    let pitch = 62.0 * road.scale;
    for cell in cells(road, pitch, pitch) {
        let mut rng = seeded_rng(cell as u64);
        for row in 0..=(view.height() / pitch) as usize {
            let [across, down, luck, size]: [f32; 4] = rng.random();
            let x = (cell as f32 + across) * pitch;
            let at = vec2(x - road.scroll, view.min.y + (row as f32 + 0.7 * down) * pitch);
            let from_road = (at.y - road.point(x).y).abs() * road.heading(x).x / road.scale;
            let art = ThemeArt::of(road.theme_at(x));
            let is_on_a_verge = row == 0 || at.y > road.lane.max.y - 10.0;
            let bend = (x / (BEND * road.scale)).floor() as i32;
            let is_taken = landmark_site(road, bend)
                .is_some_and(|(site, size)| site.distance(at) < 0.8 * size);
            if from_road < 100.0 || is_taken || is_by_a_river(road, x, 44.0) {
                continue;
            }
            if luck < if is_on_a_verge { 0.55 } else { 0.1 } {
                let plant = art.plants[(cell.unsigned_abs() as usize + row) % art.plants.len()];
                stand(ui, plant, at, (52.0 + 26.0 * size) * road.scale, 0.0);
            } else if luck > 0.86 {
                ui.icon(art.decals[(size * 5.99) as usize], at, 48.0);
            }
        }
    }
}

/// The middle and the size of the landmark in the crook of a bend, unless a river runs there.
fn landmark_site(road: &Road, bend: i32) -> Option<(Vec2, f32)> {
    let x = (bend as f32 + 0.5) * BEND * road.scale;
    let on_road = road.point(x);
    let edge =
        if on_road.y > road.lane.centre().y { road.lane.min.y } else { road.lane.max.y } + 14.0;
    let room = (edge - on_road.y).abs() - 78.0 * road.scale;
    let away = (78.0 * road.scale + room / 2.0).min(230.0 * road.scale);
    let at = on_road + vec2(0.0, away.copysign(edge - on_road.y));
    (!is_by_a_river(road, x, 90.0)).then_some((at, room.min(176.0 * road.scale)))
}

fn draw_landmarks(ui: &mut Ui, road: &Road) {
    for bend in cells(road, BEND * road.scale, 100.0) {
        let Some((at, size)) = landmark_site(road, bend) else { continue };
        let kinds = landmarks(road.theme_at(at.x + road.scroll));
        let art = LandmarkArt::of(kinds[bend.rem_euclid(3) as usize]);
        stand(ui, art.still, at, size, 0.0);
        if let Some((sprite, rate)) = art.spin {
            stand(ui, sprite, at, size, rate * ui.age());
        }
    }
}

fn stand(ui: &mut Ui, sprite: &Sprite, at: Vec2, size: f32, angle: f32) {
    ui.canvas.sprite(sprite, at + vec2(0.06, 0.08) * size, size, angle, SHADOW);
    ui.canvas.sprite(sprite, at, size, angle, Colour::WHITE);
}

fn landmarks(theme: Theme) -> [LandmarkKind; 3] {
    use LandmarkKind::*;
    match theme {
        Theme::Yard => [Windmill, Fountain, Tins],
        Theme::Harbour => [Lighthouse, Crane, Tug],
        Theme::Foundry => [Crucible, Gear, Chimney],
        Theme::Glacier => [Igloo, Radar, Mammoth],
        Theme::Palace => [Statue, Carousel, Easel],
    }
}
