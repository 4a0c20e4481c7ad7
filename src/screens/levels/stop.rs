//! One level of a pack, as a stop on the road.

use std::f32::consts::PI;
use std::rc::Rc;

use crate::assets::sprite;
use crate::catalog::TankArt;
use crate::geom::{Vec2, vec2};
use crate::level::{Diagnostic, Level, Report, Severity, printable};
use crate::pack::names;
use crate::profile::{Progress, Record};
use crate::progress::Pack;
use crate::render::Colour;
use crate::screens::ui::{NIGHT, Ui, title_style};

pub(super) struct Stop {
    pub index: usize,
    /// `None` until it has been read.
    pub report: Option<Rc<Report>>,
    pub record: Record,
    /// What the player must do to open it, while it is locked.
    pub lock: Option<String>,
}

impl Stop {
    pub fn all(pack: &Pack, progress: &Progress) -> Vec<Self> {
        let (open_count, medals) = (pack.open_count(progress), pack.medals(progress));
        let stop = |index| {
            let report = pack.report_if_read(index);
            let lock = match report.as_ref().and_then(|report| report.level()?.bonus) {
                Some(price) => (medals < price).then(|| format!("It opens at {price} medals.")),
                None => (index >= open_count).then(|| format!("Win level {open_count} first.")),
            };
            Self { index, report, record: pack.record(index, progress), lock }
        };
        (0..pack.len()).map(stop).collect()
    }

    pub fn level(&self) -> Option<&Level> {
        self.report.as_ref()?.level()
    }

    /// Its file's name stands in for one that cannot be read.
    pub fn name(&self, pack: &Pack) -> String {
        let file_name = names::last_part(&pack.contents.levels[self.index].name);
        printable(self.level().map_or(file_name, |level| &level.name))
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.report.as_ref()?.diagnostics().iter().find(|it| it.severity == Severity::Error)
    }

    /// A broken level opens on its errors.
    pub fn can_be_chosen(&self) -> bool {
        self.lock.is_none() || self.error().is_some()
    }

    pub fn boss(&self) -> Option<TankArt> {
        self.level()?.kinds_in_use().find(|kind| kind.is_boss()).map(|kind| kind.art)
    }

    /// The players' paint has reached as far as they may go. The rest is the enemy's, but for the
    /// way to the bonus levels.
    pub fn paint(&self) -> Colour {
        match (self.level().is_some_and(|level| level.bonus.is_some()), self.lock.is_none()) {
            (true, true) => Colour::GOLD,
            (true, false) => Colour::VIOLET,
            (false, true) => Colour::TEAL,
            (false, false) => Colour::PINK,
        }
    }

    pub fn radius(&self) -> f32 {
        if self.boss().is_some() { 56.0 } else { 31.0 }
    }

    /// `glow` is how far it has the focus.
    pub fn draw(&self, ui: &mut Ui, centre: Vec2, scale: f32, glow: f32) {
        let is_new = self.lock.is_none() && !self.record.won;
        let arrival = ui.spring(0.1 + 0.25 * centre.x / ui.area().width());
        let swell = arrival * (1.0 + 0.16 * glow + if is_new { 0.04 * ui.sway(5.0) } else { 0.0 });
        let radius = self.radius() * scale * swell;
        let face = match self.lock {
            Some(_) => NIGHT.mix(self.paint(), 0.42),
            None if is_new => Colour::GOLD,
            None => Colour::hex(0x0aa58c),
        };
        let rim = if self.lock.is_some() {
            face.mix(Colour::WHITE, 0.4 + 0.6 * glow)
        } else {
            Colour::WHITE
        };
        ui.wet_splash(centre, (radius + 20.0 * scale) * glow, 3, Colour::WHITE);
        for (drop, margin, colour) in [(2.5, 7.5, Colour::INK), (0.0, 4.5, rim), (0.0, 0.0, face)] {
            ui.disc(centre + vec2(0.0, drop), radius + margin * scale * arrival, colour);
        }

        let mut label = centre;
        if let Some(art) = self.boss() {
            let angle = PI + 0.25 * ui.sway(1.4) * f32::from(!self.record.won);
            ui.canvas.tank(art, centre, radius * 1.6, angle);
            label -= vec2(0.0, radius + 2.0);
        }
        let ink = if self.lock.is_some() { Colour::hex(0xffc4d8) } else { Colour::WHITE };
        let style = title_style(if scale < 0.9 { 22.0 } else { 28.0 }, ink).centred();
        ui.canvas.text(
            &(self.index + 1).to_string(),
            label - vec2(0.0, 1.0),
            style.within(56.0 * scale).zoomed(arrival),
        );

        let below = centre + vec2(0.0, radius + 14.0 * scale);
        if self.error().is_some() {
            ui.icon(sprite!("ui/alert"), below, 40.0 * scale * arrival);
        } else if self.lock.is_some() {
            ui.icon(sprite!("ui/lock"), below - vec2(0.0, 6.0), 32.0 * scale * arrival);
        } else if self.record.won {
            ui.medals(self.record.medals, below, 38.0 * scale * arrival);
        }
    }
}
