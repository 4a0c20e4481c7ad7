//! What an arena is called.

use super::dice::Dice;
use super::layouts::Layout;
use crate::level::Theme;

pub(super) fn name(theme: Theme, layout: &Layout, dice: &mut Dice) -> String {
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
    };
    format!("{} {}", dice.pick(&colours), dice.pick(&layout.nouns))
}
