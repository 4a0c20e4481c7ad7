//! Checks that a kind's weakness can be found, since nothing else would ever hurt it.

use std::collections::BTreeSet;

use super::Checker;
use crate::catalog::{Delivery, Kind, Movement, Weakness};
use crate::level::Fixture;
use crate::level::diagnostics::{Problems, quoted};

impl Checker<'_> {
    pub(super) fn weaknesses(&self, problems: &mut Problems) {
        let in_use = BTreeSet::from_iter(self.level.kinds_in_use().map(|kind| &kind.name));
        let puzzles = self.spans.puzzles.iter().filter(|(_, form)| in_use.contains(&form.name));
        let fixtures = &self.map.fixtures;
        let mirror = fixtures.iter().find(|(_, it)| **it == Fixture::Mirror);
        let vent = fixtures.iter().find(|(_, it)| matches!(it, Fixture::Vent { .. }));
        let has_water = self.map.tiles.values().iter().any(|tile| tile.is_liquid());
        let paints = self.can_paint();
        let beams = |kind: &Kind| {
            [kind.weapon, kind.sidearm].iter().any(|it| it.delivery == Delivery::Beam)
        };

        // A word that several phases share is reported once.
        let mut reported = BTreeSet::new();
        for (word, form) in puzzles.clone() {
            let fault = match form.weakness {
                Weakness::Skid if form.movement != Movement::Charge || form.speed <= 0.0 => {
                    Some(("it does not charge", "give it `moves charge`, and a speed"))
                }
                Weakness::Mirrors if !beams(form) => {
                    Some(("it fires no beam", "give it `weapon laser` or `sidearm laser`"))
                }
                Weakness::Mirrors if mirror.is_none() => {
                    Some(("the map has no mirror", "add `M = mirror` to the legend, and draw some"))
                }
                Weakness::Vents if vent.is_none() => {
                    Some(("the map has no vent", "add `V = vent` to the legend, and draw some"))
                }
                Weakness::Beach if !has_water => {
                    Some(("the map has no water", "draw some \"~\" for it to be cut off from"))
                }
                _ => None,
            };
            let name = quoted(&form.name);
            match fault {
                _ if reported.contains(&word.as_ptr()) => continue,
                Some((why, help)) => problems
                    .error(word, format_args!("this cannot be the weakness of {name}: {why}"))
                    .help(format_args!("{help}; a phase keeps the weakness of the one before")),
                None if !paints => problems
                    .warning(word, "the player has no weapon that paints, and this needs one")
                    .help("add `paint` to `player`, or as a pickup"),
                None => continue,
            }
            reported.insert(word.as_ptr());
        }
        if let Some((&cell, _)) = vent
            && !puzzles.into_iter().any(|(_, form)| form.weakness == Weakness::Vents)
        {
            problems
                .warning(self.spans.drawing.span(cell), "this vent never burns")
                .help("vents feed an enemy whose kind has `weakness vents`; add one");
        }
    }
}
