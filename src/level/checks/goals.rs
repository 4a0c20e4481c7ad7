//! Checks that something can meet each goal.

use super::Checker;
use crate::catalog::{Delivery, Side};
use crate::geom::Cell;
use crate::level::compile::names::lineage;
use crate::level::diagnostics::{Problems, counted, quoted};
use crate::level::{Goal, GroupId, Placed};

impl Checker<'_> {
    pub(super) fn goals(&self, problems: &mut Problems) {
        for (&goal, span) in self.mission.goals.iter().zip(self.spans.goals) {
            let obstacle = match goal {
                Goal::Survive(seconds) => self.mission.limit.filter(|&limit| limit <= seconds).map(|limit| {
                    format!("`limit` ends the level after {limit} seconds; leave time to drive to the portal")
                }),
                Goal::Collect(count) => self.too_few_coins(count as usize, problems),
                Goal::On(switch) => (!self.access.can_be_on[switch.0]).then(|| self.why_off(switch).to_owned()),
                Goal::Destroy(group) => (!self.ever_enters(group)).then(|| "the trigger that brings that tank never runs".to_owned()),
                Goal::Escort(group) => self.stranded_ally(group),
                Goal::Clear | Goal::Paint(_) | Goal::Cover(_) | Goal::Reach => None,
            };
            if let Some(obstacle) = obstacle {
                problems
                    .error(span, format_args!("nothing can meet the goal {}", quoted(span)))
                    .help(obstacle);
            } else if let Some(lack) = self.lack_of_weapons(goal) {
                problems
                    .warning(span, format_args!("the player has no weapon that {lack}"))
                    .help("add one to `player`, or as a pickup");
            }
        }
    }

    fn too_few_coins(&self, wanted: usize, problems: &Problems) -> Option<String> {
        // A tank draws in a coin from the next tile, even across a corner.
        let is_near =
            |coin: &Cell| coin.around(1).any(|it| self.access.reachable.get(it) == Some(&true));
        let (near, far): (Vec<_>, Vec<_>) = self.map.coins().partition(is_near);
        if near.len() + far.len() < wanted {
            let coins = counted(near.len() + far.len(), "coin");
            return Some(format!(
                "the map has {coins}, and those from tanks and crates do not count; draw one as \"$\""
            ));
        }
        let &coin = far.first().filter(|_| near.len() < wanted)?;
        let line = problems.line_of(self.spans.drawing.span(coin));
        Some(format!("the coin on line {line} cannot be reached: {}", self.way_in(coin, problems)))
    }

    fn ever_enters(&self, group: GroupId) -> bool {
        let name = &self.mission[group].name;
        let triggers =
            self.mission.triggers.iter().zip(&self.access.can_fire).filter(|(_, can)| **can);
        let called = triggers.flat_map(|(trigger, _)| trigger.tanks()).map(|(entry, _)| entry);
        let placed = || self.map.placed.iter().filter(|placed| placed.side == Side::Theirs);
        let mut kinds =
            self.level.entries().chain(called).map(|it| it.kind).chain(placed().map(|it| it.kind));
        placed().any(|it| it.name.as_deref() == Some(name))
            || kinds.any(|kind| lineage(&self.level.kinds[kind]).any(|it| it == name))
    }

    fn is_in(&self, group: GroupId, placed: &Placed) -> bool {
        let group = &self.mission[group];
        let names = [placed.name.as_deref(), Some(&self.level.kinds[placed.kind].name)];
        placed.side == group.side && names.contains(&Some(&group.name))
    }

    fn stranded_ally(&self, group: GroupId) -> Option<String> {
        let regions = self.regions();
        let mut allies =
            self.map.placed.iter().filter(|placed| self.is_in(group, placed)).peekable();
        if allies.peek().is_none() {
            return Some("only an ally on the map can be escorted".to_owned());
        }
        allies.find_map(|ally| {
            let kind = &self.level.kinds[ally.kind];
            let regions = &regions[usize::from(kind.is_boss())];
            let is_cut_off =
                |cells: &[Cell]| cells.iter().all(|&it| regions[it] != regions[ally.cell]);
            if ally.route.is_empty() {
                Some(
                    "that ally has no route; write, say, `ally grunt named NAME route AREA`"
                        .to_owned(),
                )
            } else if kind.forms().all(|form| form.speed == 0.0) {
                Some("that ally has speed 0".to_owned())
            } else {
                let area = ally
                    .route
                    .iter()
                    .map(|&area| &self.mission[area])
                    .find(|it| is_cut_off(&it.cells))?;
                Some(format!("that ally has no way to the area {}", quoted(&area.name)))
            }
        })
    }

    /// Allies, barrels and pumps may still do the work, so this is never certain.
    fn lack_of_weapons(&self, goal: Goal) -> Option<&'static str> {
        let allies = || self.map.placed.iter().filter(|it| it.side == Side::Ours);
        let has_help = allies().any(|it| self.level.kinds[it.kind].model.is_some());
        let needs_a_road = |group| allies().any(|it| it.is_paintbound && self.is_in(group, it));
        let hurts = self.weapons().any(|it| it.damage > 0.0 && it.delivery != Delivery::Paint);
        let paints = self.can_paint();
        match goal {
            Goal::Escort(group) if !paints && needs_a_road(group) => Some("paints"),
            _ if has_help => None,
            Goal::Paint(_) | Goal::Cover(_) if !paints => Some("paints"),
            Goal::Destroy(_) if !hurts => Some("hurts"),
            _ => None,
        }
    }
}
