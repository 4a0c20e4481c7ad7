//! From a file's statements to its level: each subject is checked in turn, and then the whole.

pub(super) mod colours;
pub(super) mod drawing;
mod furnish;
mod goals;
pub(super) mod kinds;
mod legend;
mod lints;
pub(super) mod names;
pub(super) mod rows;
mod settings;
mod triggers;
mod values;
pub(super) mod waves;
pub(super) mod weapons;

use std::collections::BTreeMap;

use super::access::Access;
use super::checks::{self, Spans};
use super::diagnostics::Problems;
use super::syntax::{self, MapBlock, Tree};
use super::{Goal, Item, Level, Mission, builtin};
use drawing::Drawing;
use furnish::Furnisher;
use kinds::Roster;
use legend::Legend;
use names::Names;
use settings::Settings;
use waves::Waves;
use weapons::Armoury;

/// The level as far as it could be made out. It is sound only if `problems` holds no error.
pub(super) fn compile(text: &str, file_name: &str, problems: &mut Problems) -> Option<Level> {
    let tree = syntax::parse(text, problems);
    let parsed_cleanly = problems.error_count() == 0;
    let legend = Legend::read(tree.legend_entries(), problems)?;
    let block = only_map(&tree, problems);
    let mut drawing =
        block.map_or(Some(Drawing::default()), |it| Drawing::read(it, &legend, problems));
    let mut names = Names::new(problems.error_count() == 0);

    let armoury = Armoury::read(tree.weapons(), problems);
    let mut roster = Roster::read(tree.kinds(), &armoury, problems);
    let settings = Settings::read(tree.settings(), &armoury, problems);
    let errors_before_names = problems.error_count();
    if let Some(drawing) = &mut drawing {
        let (names, roster, armoury) = (&mut names, &mut roster, &armoury);
        legend.furnish(
            &mut Furnisher { drawing, names, roster, armoury, teleporters: BTreeMap::new() },
            problems,
        );
    }
    let mut waves = Waves::read(&tree, settings.interval, &roster, &mut names, problems);
    let (trigger_spans, triggers): (Vec<_>, _) =
        triggers::read(&tree, &roster, &mut waves, &mut names, problems).into_iter().unzip();
    let coins =
        drawing.iter().flat_map(|it| &it.items).filter(|(_, item)| *item == Item::Coin).count();
    let (goal_spans, goals): (Vec<_>, Vec<_>) =
        goals::read(settings.goals, coins as u32, &mut names, problems).into_iter().unzip();
    names.check_switches(problems);
    // After an error in a name or an entry, checking doors and goals would only repeat it.
    let is_mission = legend.symbols().next().is_some() || tree.triggers().next().is_some();
    let can_be_checked =
        names.is_complete && problems.error_count() == errors_before_names || !is_mission;
    lints::check(&tree, &legend, problems);

    let drawing = drawing?;
    if block.is_some() {
        waves.check_spawn_points(&drawing, parsed_cleanly, problems);
    }
    let map = if block.is_some() { drawing.to_map()? } else { builtin::arena()? };
    let default_goal = if settings.goals.is_empty() { Goal::Clear } else { Goal::Reach };
    let mission = Mission {
        goals: if goals.is_empty() { vec![default_goal] } else { goals },
        limit: settings.limit,
        paint_mark: settings.paint_medal,
        player: settings.player,
        airlift: settings.airlift,
        triggers,
        switches: names.switches,
        areas: names.areas,
        groups: names.groups,
        weapons: armoury.weapons,
    };
    let bases = map.placed.iter().filter(|it| roster.kinds[it.kind].is_building).map(|it| it.cell);
    let access = Access::new(&map, &mission, bases);
    let level = Level {
        name: settings.name.unwrap_or_else(|| stem(file_name)),
        hint: settings.hint,
        author: settings.author,
        chapter: settings.chapter,
        intro: settings.intro,
        outro: settings.outro,
        theme: settings.theme,
        light: settings.light.unwrap_or(settings.theme.light()),
        par: settings.par,
        bonus: settings.bonus,
        mission,
        map,
        reachable: access.reachable.clone(),
        kinds: roster.kinds,
        waves: std::mem::take(&mut waves.list),
    };
    if can_be_checked {
        let spans = Spans {
            has_map: block.is_some(),
            drawing: &drawing,
            waves: &waves,
            goals: &goal_spans,
            triggers: &trigger_spans,
            puzzles: &roster.puzzles,
        };
        checks::check(&level, &access, &spans, problems);
    }
    Some(level)
}

fn only_map<'a>(tree: &'a Tree, problems: &mut Problems) -> Option<&'a MapBlock<'a>> {
    let mut maps = tree.maps();
    let first = maps.next()?;
    maps.for_each(|again| problems.repeated("the map", first.keyword, again.keyword));
    Some(first)
}

fn stem(file_name: &str) -> String {
    let stem = std::path::Path::new(file_name).file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}
