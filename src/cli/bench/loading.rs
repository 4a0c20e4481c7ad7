//! The scenes that time a wait: for the title, for a level, and for a retry.

use std::time::Instant;

use macroquad::window::next_frame;

use super::Scene;
use super::report::Samples;
use crate::level::builtin;
use crate::render::{Renderer, Screenshot};
use crate::screens::{Context, Stack};
use crate::sim::Setup;
use crate::stage::{Hud, Stage};

/// One level in this many is loaded, which takes in each theme.
const STRIDE: usize = 4;

/// `opened` is when the window was asked for. Call it before anything else is drawn.
pub(super) async fn measure(results: &mut [Samples], opened: Instant) -> Renderer {
    let mut renderer = Renderer::new();
    if let Some(samples) = results.iter_mut().find(|it| it.scene == Scene::Title) {
        let (mut cx, mut stack) = (Context::for_author(), Stack::title());
        renderer.begin_frame(&cx.settings);
        stack.frame(&mut cx, &mut renderer);
        show(&mut renderer).await;
        samples.frames.push(opened.elapsed());
    }
    let is_wanted = |it: &Samples| matches!(it.scene, Scene::LevelLoad | Scene::Retry);
    let ids = builtin::ids().step_by(STRIDE).filter(|_| results.iter().any(is_wanted));
    for id in Vec::from_iter(ids) {
        let mut start = Instant::now();
        let Some(level) = builtin::load(id) else { continue };
        for scene in [Scene::LevelLoad, Scene::Retry] {
            let mut stage = Stage::new(&level, &Setup::standard(1));
            renderer.begin_frame(&Default::default());
            stage.draw(&mut renderer, Some(&Hud::default()));
            show(&mut renderer).await;
            let samples = results.iter_mut().filter(|it| it.scene == scene);
            samples.for_each(|it| it.frames.push(start.elapsed()));
            start = Instant::now();
        }
    }
    renderer
}

/// Waits until the frame is really drawn, which a driver may otherwise put off.
async fn show(renderer: &mut Renderer) {
    renderer.end_frame();
    Screenshot::of_window();
    next_frame().await;
}
