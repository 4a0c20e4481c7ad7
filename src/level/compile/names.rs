//! The names that a level gives to switches, areas and tanks, and the places that use them.

use std::collections::{BTreeMap, BTreeSet};

use enumset::{EnumSet, EnumSetType};

use crate::catalog::{Ability, Kind, Model, Side};
use crate::geom::Cell;
use crate::level::diagnostics::{Problems, closest, quoted};
use crate::level::limits::LONGEST_NAME;
use crate::level::{Area, AreaId, Group, GroupId, SwitchId};

/// What a mention of a switch does with it.
#[derive(EnumSetType)]
pub(super) enum Role {
    /// A key, button, plate, socket or pump.
    Works,
    Opens,
    Closes,
    /// A door or a vent.
    Door,
    /// An event or a goal.
    Awaits,
}

#[derive(Default)]
pub(super) struct Names<'a> {
    /// False after an error that may have swallowed a definition. Unknown names then go unreported.
    pub is_complete: bool,
    pub switches: Vec<String>,
    switch_ids: BTreeMap<String, SwitchId>,
    mentions: Vec<(SwitchId, Role, &'a str)>,
    pub areas: Vec<Area>,
    area_ids: BTreeMap<String, AreaId>,
    /// By side: the name and the kind of every tank that the level has.
    tank_names: [BTreeSet<String>; 2],
    pub groups: Vec<Group>,
}

/// A name in lower case. One that is too long is reported, and cut.
pub(super) fn checked_name(word: &str, problems: &mut Problems) -> String {
    if word.chars().nth(LONGEST_NAME).is_some() {
        problems
            .error(word, format_args!("this name is past the limit of {LONGEST_NAME} characters"))
            .help("shorten it");
    }
    String::from_iter(word.chars().take(LONGEST_NAME)).to_lowercase()
}

/// The names of a kind, and of those that come out of its tanks.
pub(in crate::level) fn lineage(kind: &Kind) -> impl Iterator<Item = &str> {
    let offspring = [(Ability::Breed, Model::Mite), (Ability::Split, Model::Chip)];
    let offspring =
        offspring.into_iter().filter(|&(ability, _)| kind.forms().any(|it| it.has(ability)));
    offspring.map(|(_, model)| model.id()).chain([&*kind.name])
}

impl<'a> Names<'a> {
    pub fn new(is_complete: bool) -> Self {
        Self { is_complete, ..Self::default() }
    }

    pub fn switch(&mut self, word: &'a str, role: Role, problems: &mut Problems) -> SwitchId {
        let id = *self.switch_ids.entry(checked_name(word, problems)).or_insert_with_key(|name| {
            self.switches.push(name.clone());
            SwitchId(self.switches.len() - 1)
        });
        self.mentions.push((id, role, word));
        id
    }

    pub fn add_area(&mut self, word: &str, cells: &[Cell], problems: &mut Problems) {
        let id = *self.area_ids.entry(checked_name(word, problems)).or_insert_with_key(|name| {
            self.areas.push(Area { name: name.clone(), cells: Vec::new() });
            AreaId(self.areas.len() - 1)
        });
        let area = &mut self.areas[id.0].cells;
        area.extend(cells);
        area.sort_by_key(|cell| (cell.y, cell.x));
    }

    pub fn area(&self, word: &str, problems: &mut Problems) -> Option<AreaId> {
        let found = self.area_ids.get(&word.to_lowercase()).copied();
        if found.is_none() && self.is_complete {
            let help =
                "name some floor in the legend, as in `a = area NAME`, and draw it on the map";
            problems.undefined("area", word, self.area_ids.keys().map(|it| &**it), help);
        }
        found
    }

    pub fn add_tank(&mut self, side: Side, kind: &Kind, name: Option<&str>) {
        for word in lineage(kind).chain(name) {
            if !self.tank_names[side as usize].contains(word) {
                self.tank_names[side as usize].insert(word.to_owned());
            }
        }
    }

    /// The tanks that `word` names, on the first of these sides that has any.
    pub fn group(
        &mut self,
        word: &str,
        sides: &[Side],
        problems: &mut Problems,
    ) -> Option<GroupId> {
        let name = word.to_lowercase();
        let has = |side: &Side| self.tank_names[*side as usize].contains(&name);
        let Some(side) = sides.iter().copied().find(has) else {
            if self.is_complete {
                self.report_no_tank(word, sides, Side::BOTH.iter().any(has), problems);
            }
            return None;
        };
        let group = Group { name, side };
        Some(GroupId(self.groups.iter().position(|it| *it == group).unwrap_or_else(|| {
            self.groups.push(group);
            self.groups.len() - 1
        })))
    }

    fn report_no_tank(
        &self,
        word: &str,
        sides: &[Side],
        is_of_other_side: bool,
        problems: &mut Problems,
    ) {
        let (what, help) = match sides {
            [Side::Ours] => {
                ("ally", "put one on the map, as in `a = ally grunt named NAME route AREA`")
            }
            _ => (
                "tank",
                "use the kind of one of the level's tanks, or a name from `tank KIND named NAME`",
            ),
        };
        if is_of_other_side {
            let wanted = if sides == [Side::Ours] { "an ally" } else { "an enemy" };
            return problems
                .error(word, format_args!("{} is not {wanted}", quoted(word)))
                .help(help);
        }
        let names = sides.iter().flat_map(|&side| &self.tank_names[side as usize]);
        problems.undefined(what, word, names.map(|it| &**it), help);
    }

    /// Reports each switch that lacks one of its two ends: what works it, and what it works.
    pub fn check_switches(&self, problems: &mut Problems) {
        if !self.is_complete {
            return;
        }
        let mut roles = vec![EnumSet::empty(); self.switches.len()];
        self.mentions.iter().for_each(|&(id, role, _)| roles[id.0] |= role);
        let roles = &roles;
        let those_that = |wanted: EnumSet<Role>| {
            let names = self.switches.iter().zip(roles);
            names.filter(move |(_, roles)| !roles.is_disjoint(wanted)).map(|(name, _)| &**name)
        };
        let (sources, users) = (Role::Works | Role::Opens, Role::Door | Role::Awaits);
        let source_help =
            "turn it on with a key, button, plate, socket or pump on the map, or with `open`";
        let user_help = "use it in a door on the map, in `when on` or in `goal on`";

        let (mut reported, mut warnings) = (BTreeSet::new(), Vec::new());
        for &(id, role, word) in &self.mentions {
            let lacks = |wanted| roles[id.0].is_disjoint(wanted);
            // A source that works nothing is what a misspelt door leaves behind.
            let idle = || {
                those_that(sources)
                    .filter(|name| roles[self.switch_ids[*name].0].is_disjoint(users))
            };
            match role {
                _ if reported.contains(&id) => continue,
                Role::Awaits if lacks(sources) => {
                    problems.undefined("switch", word, those_that(sources), source_help)
                }
                Role::Opens | Role::Closes if lacks(users | Role::Works) => {
                    problems.undefined("switch", word, those_that(users), user_help);
                }
                Role::Door if lacks(sources) && closest(word, idle()).is_some() => {
                    problems.undefined("switch", word, idle(), source_help);
                }
                Role::Door if lacks(sources | Role::Awaits) => {
                    warnings.push((word, "nothing turns on", source_help))
                }
                Role::Works if lacks(users) => {
                    warnings.push((word, "nothing depends on", user_help))
                }
                _ => continue,
            }
            reported.insert(id);
        }
        if problems.error_count() == 0 {
            for (word, fault, help) in warnings {
                problems
                    .warning(word, format_args!("{fault} the switch {}", quoted(word)))
                    .help(help);
            }
        }
    }
}
