//! The arenas of endless mode, written as level text so that they pass any level's checks.
//!
//! A layout draws the large shapes. The start, the exit, the spawn points and the round's task then
//! claim their ground, and cover and loot fill what is left. All but those few marks is drawn under
//! a symmetry.

mod canvas;
mod cover;
mod layouts;
mod names;
mod portals;
mod rng;
mod sites;
mod tasks;
mod waves;

use canvas::Canvas;
pub(crate) use portals::{Portal, Reward, Risk, Way};
use rng::Rng;
use waves::Army;

impl Portal {
    /// The level behind it, which is the same on every platform.
    pub fn arena(&self) -> String {
        let Self { seed, round, way, theme, layout, task, risk, .. } = *self;
        let mut rng = Rng::for_arena(seed, round, way);

        // Arenas grow over the first rounds, as the waves do.
        let growth = round.min(12) as i32;
        let half_width = rng.roll(14..=17) + rng.roll(growth / 4..=growth * 5 / 12);
        let half_height = (half_width * 5 / 8 + rng.roll(0..=1)).max(9);
        let mut canvas = Canvas::new(half_width, half_height, rng.pick(layout.symmetries));
        (layout.draw)(&mut canvas, &mut rng);
        let sites = sites::mark(&mut canvas);
        let script = task.set_up(&mut canvas, &sites, round);
        cover::furnish(&mut canvas, waves::boss(round).is_some(), &mut rng);
        let army = Army::raise(round, risk, script.waves_replaced, sites.spawn_points, &mut rng);

        let hint = script.hint.map(str::to_owned).or(army.hint());
        let mut lines = vec![
            format!("name \"{}\"", names::name(theme, layout, &mut rng)),
            format!("hint \"{}\"", hint.as_deref().unwrap_or(layout.hint)),
            format!("theme {}", theme.id()),
        ];
        lines.extend(risk.line());
        lines.extend(block("legend", script.legend));
        lines.extend(block("map", canvas.rows().collect()));
        lines.extend(script.lines);
        lines.extend(army.lines());
        format!("level {{\n  {}\n}}\n", lines.join("\n  "))
    }
}

/// Nothing, if there are no lines.
fn block(word: &str, lines: Vec<String>) -> Option<String> {
    (!lines.is_empty()).then(|| format!("{word} {{\n    {}\n  }}", lines.join("\n    ")))
}

#[cfg(test)]
mod tests;
