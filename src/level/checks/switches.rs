//! Warnings about switches and triggers that are unlikely to work.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::Checker;
use crate::catalog::{Delivery, Side};
use crate::level::diagnostics::{Problems, quoted};
use crate::level::{Cause, Fixture, Goal, SwitchId};

/// A tank that leaves a plate cannot get further than this before a door shuts.
const DASH: i32 = 1;

impl Checker<'_> {
    /// One warning for each switch that is unlikely to work.
    pub(super) fn switches(&self, problems: &mut Problems) {
        let paints = self.can_paint();
        let shoots = self.weapons().any(|it| it.delivery != Delivery::Lob || it.blast > 0.0);
        let needs_a_weight = LazyCell::new(|| self.doors_that_need_a_weight());
        let too_far = self.remedy_for_a_far_button();
        let mut reported = BTreeSet::new();
        for (&cell, fixture) in &self.map.fixtures {
            let (message, help) = match *fixture {
                Fixture::Button { .. } if !shoots => (
                    "the player has no weapon to shoot this button",
                    "add one to `player`, or as a pickup",
                ),
                Fixture::Button { .. }
                    if !self.borders_reach(cell) && !self.exposure().strikes(cell) =>
                {
                    ("this button seems to be out of the player's reach", &*too_far)
                }
                Fixture::Socket(switch)
                    if self.access.parted_sockets.get(&switch) == Some(&cell) =>
                {
                    (
                        "paint cannot join this socket to the others",
                        "paint does not run over steel, water or grates",
                    )
                }
                Fixture::Socket(_) | Fixture::Pump(Some(_)) if !paints => (
                    "the player has no weapon that paints this",
                    "add `paint` to `player`, or as a pickup",
                ),
                Fixture::Socket(_) | Fixture::Pump(Some(_))
                    if !self.access.under_fire[cell]
                        && !self.lobs_onto(cell, self.given.iter().copied()) =>
                {
                    (
                        "this seems to be out of the reach of the player's paint",
                        "open a way there, or a line of fire",
                    )
                }
                Fixture::Plate(switch) if needs_a_weight.contains(&switch) => (
                    "the door shuts as soon as the player leaves this plate",
                    "add a crate to push onto it, or hold the door with `when on NAME { open NAME }`",
                ),
                _ => continue,
            };
            if reported.insert(fixture.switch()) {
                problems.warning(self.spans.drawing.span(cell), message).help(help);
            }
        }
    }

    fn remedy_for_a_far_button(&self) -> String {
        let gun = self.gun();
        if gun.range == 0.0 {
            return "open a way there, or give the player a gun".to_owned();
        }
        format!(
            "open a way there, or a shorter line of fire; the range of {} is {} tiles, bounces included",
            quoted(self.name_of(&gun)),
            gun.range
        )
    }

    /// The switches that only plates work and only doors use, if nothing could stay on a plate.
    fn doors_that_need_a_weight(&self) -> BTreeSet<SwitchId> {
        let has_weight = self.map.items.iter().any(|(_, item)| item.is_prop())
            || self.map.placed.iter().any(|placed| placed.side == Side::Ours);
        let (mut doors, mut held) = (BTreeSet::new(), BTreeSet::new());
        for (&cell, fixture) in self.map.fixtures.iter().filter(|_| !has_weight) {
            let has_plate = |switch| {
                cell.around(DASH)
                    .any(|it| self.map.fixtures.get(&it) == Some(&Fixture::Plate(switch)))
            };
            match *fixture {
                Fixture::Door { switch, is_reversed: false } if !has_plate(switch) => {
                    _ = doors.insert(switch)
                }
                Fixture::Plate(_) => {}
                _ => held.extend(fixture.switch()),
            }
        }
        held.extend(
            self.mission.triggers.iter().flat_map(|it| it.switches_set()).map(|(switch, _)| switch),
        );
        held.extend(self.map.items.iter().filter_map(|(_, item)| item.switch()));
        &doors - &held
    }

    pub(super) fn triggers(&self, problems: &mut Problems) {
        let triggers =
            self.mission.triggers.iter().zip(self.spans.triggers).zip(&self.access.can_fire);
        for ((trigger, span), _) in triggers.filter(|&(_, can_fire)| !can_fire) {
            let cause = match trigger.cause {
                Cause::Switch { switch, .. } => self.why_off(switch),
                _ => "the player cannot get into that area",
            };
            problems.warning(span, "this trigger never runs").help(cause);
        }
        self.portal_opens_early(problems);
    }

    fn portal_opens_early(&self, problems: &mut Problems) {
        let has_a_fight = !self.level.waves.is_empty()
            || self.map.placed.iter().any(|placed| placed.side == Side::Theirs)
            || self.mission.triggers.iter().any(|it| {
                matches!(it.cause, Cause::Time(_) | Cause::Switch { .. })
                    && it.tanks().next().is_some()
            });
        let mut triggers = self.mission.triggers.iter().zip(self.spans.triggers);
        if self.mission.goals == [Goal::Clear]
            && !has_a_fight
            && let Some((_, span)) = triggers.find(|(trigger, _)| trigger.tanks().next().is_some())
        {
            problems
                .warning(span, "the portal opens before this trigger brings its tanks")
                .help("with no wave, the level starts cleared; add one, or use a goal such as `survive` or `destroy`");
        }
    }
}
