//! The values that are one of a fixed list.

use crate::catalog::{Aim, Movement, Side, Weakness};
use crate::geom::Direction;
use crate::level::{Light, Theme};

pub(super) fn theme(theme: Theme) -> &'static str {
    match theme.light() {
        Light::Day => "A theme that is in daylight, unless `light` says otherwise.",
        Light::Dusk | Light::Dark => "A theme that is dimly lit, unless `light` says otherwise.",
    }
}

pub(super) fn light(light: Light) -> &'static str {
    match light {
        Light::Day => "All of the ground is lit.",
        Light::Dusk => "The ground is dim, away from paint, lamps and shots.",
        Light::Dark => "Only paint, lamps and shots light the ground. Tanks always show.",
    }
}

pub(super) fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "Up the map.",
        Direction::East => "To the right.",
        Direction::South => "Down the map.",
        Direction::West => "To the left.",
    }
}

pub(super) fn side(side: Side) -> &'static str {
    match side {
        Side::Ours => "The players' paint.",
        Side::Theirs => "The enemy's paint.",
    }
}

pub(super) fn movement(movement: Movement) -> &'static str {
    match movement {
        Movement::Advance => "Toward the player, until in range.",
        Movement::Flank => "Round the player.",
        Movement::Retreat => "To its range, and no closer.",
        Movement::Repaint => "To the player's paint.",
        Movement::Scrub => "Onto the player's paint, or away from the player.",
        Movement::Prowl => "Over the ground that the player has driven.",
        Movement::Charge => "It lines up, and then rams.",
        Movement::Escort => "Behind a friend that needs repair.",
        Movement::Hold => "Nowhere, until a stalemate sends it forward.",
    }
}

pub(super) fn aim(aim: Aim) -> &'static str {
    match aim {
        Aim::Direct => "At the player.",
        Aim::Lead => "At where the player will be.",
        Aim::Bank => "Off a wall, when there is no straight shot and its shell bounces.",
    }
}

pub(super) fn weakness(weakness: Weakness) -> &'static str {
    match weakness {
        Weakness::Coat => "No puzzle: paint on its hull is enough.",
        Weakness::Skid => "Its charge must skid on paint, and end in a wall.",
        Weakness::Mirrors => "A painted `mirror` must send its own beam back.",
        Weakness::Vents => "Every `vent` on the map must be doused at once.",
        Weakness::Beach => "It must have no way back to water through its own paint.",
        Weakness::Floor => "The players must hold more of the floor than it does.",
    }
}
