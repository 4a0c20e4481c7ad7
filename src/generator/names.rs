//! What an arena is called.

use super::layouts::Layout;
use super::rng::Rng;
use crate::level::Theme;

pub(super) fn name(theme: Theme, layout: &Layout, rng: &mut Rng) -> String {
    let colours = match theme {
        Theme::Yard => {
            ["Ochre", "Moss", "Chalk", "Saffron", "Olive", "Sienna", "Clover", "Primrose"]
        }
        Theme::Harbour => {
            ["Cobalt", "Teal", "Indigo", "Pearl", "Azure", "Coral", "Slate", "Cerulean"]
        }
        Theme::Foundry => {
            ["Cinder", "Rust", "Crimson", "Umber", "Copper", "Soot", "Amber", "Vermilion"]
        }
        Theme::Glacier => {
            ["Frost", "Arctic", "Silver", "Opal", "Zinc", "Glacial", "Polar", "Titanium"]
        }
        Theme::Palace => ["Gilt", "Ivory", "Lilac", "Royal", "Damask", "Mauve", "Ermine", "Tyrian"],
    };
    format!("{} {}", rng.pick(&colours), rng.pick(&layout.nouns))
}
