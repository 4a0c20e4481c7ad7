//! What an arena is called.

use super::layouts::Layout;
use super::luck::Luck;
use crate::level::Theme;

pub(super) fn name(theme: Theme, layout: &Layout, luck: &mut Luck) -> String {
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
    format!("{} {}", luck.pick(&colours), luck.pick(&layout.nouns))
}
