//! What crosses the screen for a frame: the level's name, each wave, and pain.

use super::Painter;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::{Colour, Style};

const TITLE_SECONDS: f32 = 4.5;
const NOTICE_SECONDS: f32 = 1.8;

impl Painter<'_, '_> {
    pub(super) fn banner(&mut self) {
        let frame = self.frame;
        let (now, waves) = (frame.effects.time, frame.battle.waves());
        if let Some(opened) = frame.portal_opened {
            self.show("THE PORTAL IS OPEN", None, Colour::VIOLET, now - opened, NOTICE_SECONDS);
        } else if waves.begun() > 1 {
            let words = if waves.begun() == waves.count() {
                "FINAL WAVE".to_owned()
            } else {
                format!("WAVE {}", waves.begun())
            };
            self.show(&words, None, Colour::PINK, now - frame.wave_began, NOTICE_SECONDS);
        } else {
            self.show(frame.title.0, frame.title.1, Colour::TEAL, now, TITLE_SECONDS);
        }
    }

    /// Slides in, holds and slides out, above the middle of the fight.
    fn show(
        &mut self,
        heading: &str,
        detail: Option<&str>,
        accent: Colour,
        age: f32,
        seconds: f32,
    ) {
        if age >= seconds {
            return;
        }
        let (entering, leaving) =
            ((1.0 - age / 0.3).max(0.0), (1.0 - (seconds - age) / 0.3).max(0.0));
        let widest = (self.area.width() - 80.0).min(680.0);
        // A hint can be as long as its author likes, and a banner cannot.
        let hint: String = detail.unwrap_or_default().chars().take(400).collect();
        let lines: Vec<String> =
            self.canvas.wrap(&hint, 16.0, widest).into_iter().take(4).collect();
        let widths = lines.iter().map(|line| self.canvas.measure(line, 16.0));
        let width = widths.fold(self.canvas.measure(heading, 30.0), f32::max).min(widest) + 64.0;
        let slide = 160.0 * (leaving * leaving - entering * entering);
        let top = self.under_objectives + 12.0 + 0.04 * self.area.height();
        let area = Rect::new(
            self.area.centre().x - width / 2.0 + slide,
            top,
            width,
            58.0 + 22.0 * lines.len() as f32,
        );

        self.fade_for(area);
        self.canvas.opacity = self.canvas.opacity.max(0.55) * (1.0 - entering.max(leaving));
        self.canvas.panel(area.shifted(vec2(0.0, 5.0)), 16.0, accent);
        self.canvas.panel(area, 16.0, Colour::PANEL);
        let middle = |y: f32| vec2(area.centre().x, area.min.y + y);
        self.canvas.text(
            heading,
            middle(29.0),
            Style::new(30.0, Colour::WHITE).centred().within(widest),
        );
        for (row, line) in lines.iter().enumerate() {
            self.canvas.text(
                line,
                middle(60.0 + 22.0 * row as f32),
                Style::new(16.0, accent).centred(),
            );
        }
        self.canvas.opacity = 1.0;
    }

    /// The window's rim reddens when a player is hit.
    pub(super) fn pain(&mut self) {
        let pain = self.frame.effects.pain;
        if pain > 0.0 && !self.canvas.renderer.accessibility.reduced_flashes {
            let window = Rect::at(Vec2::ZERO, self.canvas.renderer.window);
            let inner = window.grown(-0.05 * window.width().min(window.height()));
            self.canvas
                .renderer
                .backing
                .frame((window, Colour::hex(0xff2040).alpha(0.6 * pain)), (inner, Colour::CLEAR));
        }
    }
}
