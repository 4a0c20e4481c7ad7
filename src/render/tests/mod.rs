//! Tests of the draw list, and of pixels read from the real renderer.
//! Those that need a display are ignored unless asked for.

mod draw_list;
mod memory;
mod minimap;
mod paint;
mod scrolling;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{LazyLock, mpsc};

use super::{Camera, FrameData, Hud, Renderer, Screenshot, View, window_conf, window_size};
use crate::catalog::TICK;
use crate::fx::Effects;
use crate::fx::staging::Staging;
use crate::geom::{Vec2, vec2};
use crate::level::Level;
use crate::profile::Settings;
use crate::sim::{Command, Edit, Ink, Side, TickInput, World};

type Job = Box<dyn FnOnce(&mut Renderer) + Send>;

/// Runs one frame's work in the window. A process gets one window, on one thread.
fn in_window<T: Send + 'static>(job: impl FnOnce(&mut Renderer) -> T + Send + 'static) -> T {
    static JOBS: LazyLock<mpsc::Sender<Job>> = LazyLock::new(|| {
        crate::platform::display::available().expect("this test needs a display");
        let (jobs, queue) = mpsc::channel::<Job>();
        std::thread::spawn(|| {
            macroquad::Window::from_config(window_conf("Splatank tests"), async move {
                let mut renderer = Renderer::new();
                while let Ok(job) = queue.recv() {
                    job(&mut renderer);
                    macroquad::window::next_frame().await;
                }
            });
        });
        jobs
    });
    let (reply, result) = mpsc::channel();
    let job: Job = Box::new(move |renderer| {
        drop(reply.send(catch_unwind(AssertUnwindSafe(|| job(renderer)))))
    });
    JOBS.send(job).expect("the window is open");
    result.recv().expect("the window is open").unwrap_or_else(|panic| resume_unwind(panic))
}

/// A small game, and all that it takes to show it.
struct Set {
    world: World,
    effects: Effects,
    staging: Staging,
    camera: Camera,
    view: View,
    settings: Settings,
}

impl Set {
    fn new(map: &str, waves: &str) -> Self {
        let report = Level::parse("test", format!("level {{ map {{\n{map}\n}} {waves} }}"));
        let level = report.level().unwrap_or_else(|| panic!("{}", report.render(false)));
        let world = World::new(level, 1);
        let size = world.battle().terrain().size();
        let (effects, camera) =
            (Effects::new(world.battle(), level), Camera::new(size, size / 2.0));
        let (staging, view, settings) = Default::default();
        Self { world, effects, staging, camera, view, settings }
    }

    fn play(&mut self, ticks: u32, command: Command) {
        for _ in 0..ticks {
            self.world.step(&[command]);
            self.effects.tick(self.world.battle(), Vec2::ZERO);
            self.effects.advance(TICK);
            self.staging.clock += TICK;
        }
    }

    fn splash(&mut self, at: Vec2, radius: f32, side: Side) {
        let splash =
            Edit::Splash { at, direction: vec2(1.0, 0.0), radius, ink: Ink { side, hue: 0 } };
        self.world.play(&TickInput { edits: vec![splash], commands: Vec::new() });
        self.effects.tick(self.world.battle(), Vec2::ZERO);
        // Long enough for the droplets to have gone.
        self.effects.advance(2.0);
    }

    fn frame(&self) -> FrameData<'_> {
        FrameData {
            battle: self.world.battle(),
            effects: &self.effects,
            camera: &self.camera,
            panes: &[],
            blend: 1.0,
            staging: &self.staging,
            par: None,
            aims: &[],
            routes: &[],
        }
    }

    fn draw(&mut self, renderer: &mut Renderer, hud: Option<&Hud>) {
        renderer.begin_frame(&self.settings);
        self.camera.resize(window_size());
        let mut view = std::mem::take(&mut self.view);
        view.take_marks(&mut self.effects.marks);
        view.draw(renderer, &self.frame(), hud);
        renderer.end_frame();
        self.view = view;
    }

    fn photograph(&mut self, renderer: &mut Renderer, hud: Option<&Hud>) -> Photo {
        // Paint and the minimap show a frame after they are drawn.
        self.draw(renderer, hud);
        self.draw(renderer, hud);
        Photo { shot: Screenshot::of_window(), camera: self.camera.clone() }
    }
}

struct Photo {
    shot: Screenshot,
    camera: Camera,
}

impl Photo {
    fn pixel(&self, at: Vec2) -> [i32; 3] {
        let index = 4 * (at.y as usize * self.shot.width as usize + at.x as usize);
        [0, 1, 2].map(|channel| i32::from(self.shot.bytes[index + channel]))
    }

    /// The colour at a point of the world.
    fn at(&self, point: Vec2) -> [i32; 3] {
        self.pixel(self.camera.to_pixels(point))
    }

    /// Whose paint shows at a point of the world, going by its hue, which shows even in a glint.
    fn paint_at(&self, point: Vec2) -> Option<Side> {
        match self.at(point) {
            [r, g, b] if g > r + 30 && g > b && b > r + 15 => Some(Side::Ours),
            [r, g, b] if r > g + 30 && b > g => Some(Side::Theirs),
            _ => None,
        }
    }
}
