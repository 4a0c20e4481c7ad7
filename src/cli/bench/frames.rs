//! The scenes that time whole frames: a tick, its effects, the drawing and the swap.

use std::time::{Duration, Instant};

use macroquad::prelude as mq;
use rand::RngExt;

use super::brawl::{self, Brawl, WARM_UP};
use super::report::Samples;
use super::{Scene, invincible, level_of};
use crate::catalog::Weapon;
use crate::fx::{Cut, Placement, sprite};
use crate::geom::{Rect, Rng, Vec2, random_direction, seeded_rng, vec2};
use crate::level::Light;
use crate::profile::Settings;
use crate::render::{Camera, Renderer, window_size};
use crate::sim::{Blow, Command, Edit, Ink, Setup, Side, TickInput};
use crate::stage::{Hud, Stage};

/// The first rounds are not counted.
const WARM_ROUNDS: usize = 3;
const ROUNDS: usize = 40;
/// A slow machine stops after the round that passes this, and so ends within two minutes.
const TIME_LIMIT: Duration = Duration::from_secs(95);
/// The frames that are timed in each scene's turn.
const STINT: usize = 12;
/// The frames after a change of scene that are not counted.
const SETTLING: usize = 2;
const SPLATS: usize = 100_000;
const FRAGMENTS: usize = 2000;
const KEG_COLUMNS: usize = 40;
const KEG_ROWS: usize = 25;
/// The middle of a view that leaves the portal out, and of one that has it.
const AWAY_FROM_PORTAL: Vec2 = vec2(14.0, 10.0);
const AT_PORTAL: Vec2 = vec2(24.0, 10.0);

/// Plays and draws one frame, and notes down what was alive in it.
type Framer = Box<dyn FnMut(&mut Renderer, &mut Samples)>;

pub(super) async fn measure(results: &mut [Samples], renderer: &mut Renderer) {
    let began = Instant::now();
    let mut scenes = Vec::new();
    for samples in results {
        let framer = match samples.scene {
            Scene::BarePass => bare_pass(),
            Scene::Battle50 => battle(Light::Day),
            Scene::BattleDark => battle(Light::Dark),
            Scene::Kegs => kegs(renderer).await,
            Scene::Unpainted => still(quiet_stage(), AWAY_FROM_PORTAL),
            Scene::Painted => still(painted_stage(renderer).await, AWAY_FROM_PORTAL),
            Scene::Debris => debris(),
            Scene::Halo => still(quiet_stage(), AT_PORTAL),
            _ => continue,
        };
        scenes.push((framer, samples));
    }
    for round in 0..WARM_ROUNDS + ROUNDS {
        for (frame, samples) in &mut scenes {
            for index in 0..SETTLING + STINT {
                let start = Instant::now();
                frame(renderer, samples);
                mq::next_frame().await;
                if round >= WARM_ROUNDS && index >= SETTLING {
                    samples.frames.push(start.elapsed());
                }
            }
        }
        if round >= WARM_ROUNDS && began.elapsed() > TIME_LIMIT {
            break;
        }
    }
}

fn bare_pass() -> Framer {
    let size = window_size();
    let mut rng = seeded_rng(1);
    let pixels: Vec<u8> =
        (0..(size.x * size.y) as usize).flat_map(|_| [rng.random(), 128, 128, 255]).collect();
    let texture = mq::Texture2D::from_rgba8(size.x as u16, size.y as u16, &pixels);
    Box::new(move |_, _| mq::draw_texture(&texture, 0.0, 0.0, mq::WHITE))
}

fn battle(light: Light) -> Framer {
    let mut brawl = Brawl::recorded(1, 1, WARM_UP + (WARM_ROUNDS + ROUNDS) * (SETTLING + STINT));
    brawl.level.light = light;
    let mut stage = Stage::new(&brawl.level, &brawl.setup);
    let mut tick = move |stage: &mut Stage| stage.skip_ahead(brawl.next_input());
    (0..WARM_UP).for_each(|_| tick(&mut stage));
    Box::new(move |renderer, samples| {
        tick(&mut stage);
        let player = stage.battle().player_tank(0).map_or(Vec2::ZERO, |tank| tank.position());
        // It follows a player, as far as that keeps all of the portal in view.
        let room = Rect::centred(stage.battle().portal(), vec2(18.0, 8.0));
        draw(&mut stage, renderer, room.nearest(player));
        samples.fragments.push(stage.effects.debris.fragments().len());
    })
}

/// The battle's map with nobody to fight, once its banner has gone.
fn quiet_stage() -> Stage {
    let mut stage = Stage::new(&brawl::level(1, 1, "goal reach", brawl::EDGE), &Setup::standard(1));
    (0..WARM_UP).for_each(|_| stage.skip_ahead(TickInput::default()));
    stage
}

async fn painted_stage(renderer: &mut Renderer) -> Stage {
    // Few enough for every one to be stamped, and none drawn from the coarser grid.
    const A_FRAME: usize = 500;
    let (mut stage, mut rng) = (quiet_stage(), seeded_rng(1));
    let map = Rect::at(Vec2::ZERO, stage.battle().terrain().size());
    for _ in 0..SPLATS / A_FRAME {
        let mut edits = Vec::new();
        for side in [Side::Ours, Side::Theirs].repeat(A_FRAME / 2) {
            let (at, direction) = (point_in(map, &mut rng), random_direction(&mut rng));
            let ink = Ink::random(side, &mut rng);
            edits.push(Edit::Splash { at, direction, radius: Weapon::PAINT.splash, ink });
        }
        stage.skip_ahead(TickInput { edits, commands: Vec::new() });
        draw(&mut stage, renderer, AWAY_FROM_PORTAL);
        mq::next_frame().await;
    }
    stage
}

fn still(mut stage: Stage, centre: Vec2) -> Framer {
    Box::new(move |renderer, _| {
        stage.skip_ahead(TickInput::default());
        draw(&mut stage, renderer, centre);
    })
}

/// Crates burst all over the view, as fast as their pieces fade.
fn debris() -> Framer {
    let (mut stage, mut rng) = (quiet_stage(), seeded_rng(1));
    let mut tick = move |stage: &mut Stage| {
        while stage.effects.debris.fragments().len() < FRAGMENTS {
            let at = point_in(Rect::centred(AWAY_FROM_PORTAL, vec2(24.0, 13.0)), &mut rng);
            let blow = Blow::new(at, random_direction(&mut rng));
            stage.effects.debris.shatter(
                sprite!("props/crate"),
                Placement::at(at),
                Cut::GRID,
                blow,
                &mut rng,
            );
        }
        stage.skip_ahead(TickInput::default());
    };
    (0..WARM_UP).for_each(|_| tick(&mut stage));
    Box::new(move |renderer, samples| {
        tick(&mut stage);
        draw(&mut stage, renderer, AWAY_FROM_PORTAL);
        samples.fragments.push(stage.effects.debris.fragments().len());
    })
}

/// A block of kegs, set off by one shot once the frames begin to count.
async fn kegs(renderer: &mut Renderer) -> Framer {
    let mut rows = vec![format!("....{}", "k".repeat(KEG_COLUMNS)); KEG_ROWS];
    rows[KEG_ROWS / 2].replace_range(0..2, "XP");
    let mut stage = Stage::new(&level_of("kegs", "goal paint 100", &rows), &invincible());
    let (centre, mut frames) = (vec2(11.0, KEG_ROWS as f32 / 2.0), 0);
    draw(&mut stage, renderer, centre);
    mq::next_frame().await;
    Box::new(move |renderer, samples| {
        frames += 1;
        let fire = frames == WARM_ROUNDS * (SETTLING + STINT);
        let commands = vec![Command { aim: vec2(4.0, 0.0), fire, ..Command::default() }];
        stage.skip_ahead(TickInput { edits: Vec::new(), commands });
        draw(&mut stage, renderer, centre);
        samples.fragments.push(stage.effects.debris.fragments().len());
    })
}

fn draw(stage: &mut Stage, renderer: &mut Renderer, centre: Vec2) {
    stage.cut_to(Camera::new(stage.battle().terrain().size(), centre));
    renderer.begin_frame(&Settings::default());
    stage.draw(renderer, Some(&Hud::default()));
    renderer.end_frame();
}

fn point_in(area: Rect, rng: &mut Rng) -> Vec2 {
    area.point(vec2(rng.random(), rng.random()))
}
