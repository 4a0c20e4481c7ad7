//! The arenas of endless mode, written as level text so that they pass the same checks as any level.
//!
//! A layout draws the large shapes. The start, exit and spawn points then claim their ground, and
//! cover and loot fill what is left. All but those few marks is drawn under a symmetry.

mod canvas;
mod cover;
mod layouts;
mod luck;
mod names;
mod sites;
mod waves;

use canvas::Canvas;
use layouts::Layout;
use luck::Luck;
use waves::Army;

use strum::VariantArray;

use crate::level::Theme;

/// The level for one round of a run, counted from 1. It is the same on every platform.
pub(crate) fn arena(seed: u64, round: u32) -> String {
    let round = round.max(1);
    let mut luck = Luck::new(seed, round);
    let has_boss = waves::boss(round).is_some();
    let layout = Layout::of_round(seed, round, has_boss);
    let themes = Theme::VARIANTS.len() as u64;
    let theme = Theme::VARIANTS[((seed % themes + u64::from(round)) % themes) as usize];

    // Arenas grow over the first rounds, as the waves do.
    let growth = round.min(12) as i32;
    let half_width = luck.roll(14..=17) + luck.roll(growth / 4..=growth * 5 / 12);
    let half_height = (half_width * 5 / 8 + luck.roll(0..=1)).max(9);
    let mut canvas = Canvas::new(half_width, half_height, luck.pick(layout.symmetries));

    (layout.draw)(&mut canvas, &mut luck);
    let spawn_points = sites::mark(&mut canvas);
    cover::furnish(&mut canvas, has_boss, &mut luck);
    let army = Army::raise(round, spawn_points, &mut luck);

    let mut lines = vec![
        format!("name  \"{}\"", names::name(theme, layout, &mut luck)),
        format!("hint  \"{}\"", army.hint().as_deref().unwrap_or(layout.hint)),
        format!("theme {}", theme.id()),
        "map {".to_owned(),
    ];
    lines.extend(canvas.rows().map(|row| format!("  {row}")));
    lines.push("}".to_owned());
    lines.extend(army.lines());
    format!("level {{\n  {}\n}}\n", lines.join("\n  "))
}

#[cfg(test)]
mod tests;
