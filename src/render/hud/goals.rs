//! What each goal still needs, a line for each.

use super::shapes::clock;
use crate::catalog::Side;
use crate::fx::{Badge, Sprite, sprite};
use crate::level::{Fixture, Goal, GroupId, Item, SwitchId, printable};
use crate::render::Colour;
use crate::sim::Battle;

const MOST_ROWS: usize = 6;
/// The seconds left at which a limit turns red.
const HURRY: f32 = 10.0;

pub(super) struct Line {
    pub icon: &'static Sprite,
    pub words: String,
    pub figure: String,
    /// That of what must be kept alive, from 0 to 1. It is shown as a bar, in the figure's place.
    pub health: Option<f32>,
    pub colour: Colour,
}

impl Line {
    fn new(icon: &'static Sprite, words: impl Into<String>, figure: impl Into<String>) -> Self {
        Self {
            icon,
            words: words.into(),
            figure: figure.into(),
            health: None,
            colour: Colour::TEAL,
        }
    }
}

/// What can lose the level comes last, and is never left out.
pub(super) fn lines(battle: &Battle) -> Vec<Line> {
    let mut lines = Vec::new();
    if battle.portal_open() {
        lines.push(Line::new(sprite!("icons/portal"), "Get to the portal", ""));
    }
    for &goal in battle.mission().goals.iter().filter(|_| !battle.portal_open()) {
        let parts = match goal {
            Goal::Paint(percent) => vec![Goal::Clear, Goal::Cover(percent)],
            goal => vec![goal],
        };
        lines.extend(parts.into_iter().filter_map(|goal| {
            let line = line_of(battle, goal)?;
            Some(if battle.is_met(goal) {
                Line { icon: sprite!("ui/tick"), health: None, ..line }
            } else {
                line
            })
        }));
    }
    let bases = battle.wards().filter(|ward| ward.kind.is_building);
    let weakest = bases.min_by(|a, b| a.health_share().total_cmp(&b.health_share()));
    let base = weakest.map(|base| {
        let name = plain(base.name.as_deref().unwrap_or_default());
        wounded(
            Line::new(sprite!("ui/goal-base"), format!("Defend {name}"), ""),
            base.health_share(),
        )
    });
    let limit = battle.time_left().map(|left| Line {
        colour: if left < HURRY { Colour::CORAL } else { Colour::GOLD },
        ..Line::new(sprite!("ui/clock"), "Time left", time_left(left))
    });
    let risks = Vec::from_iter(base.into_iter().chain(limit));
    if lines.len() + risks.len() > MOST_ROWS {
        lines.sort_by_key(|line| line.icon == sprite!("ui/tick"));
        lines.truncate(MOST_ROWS - risks.len());
    }
    lines.extend(risks);
    lines
}

/// Leaves words to one goal that is still to be met, and to the others their icons and figures.
/// One that has no figure goes first, since it says nothing without its words.
pub(super) fn abbreviate(lines: &mut [Line]) {
    let unmet = lines.iter_mut().filter(|line| line.icon != sprite!("ui/tick"));
    let chosen = unmet.min_by_key(|line| !line.figure.is_empty() || line.health.is_some());
    let kept = chosen.map(|line| line.words.clone());
    lines
        .iter_mut()
        .filter(|line| Some(&line.words) != kept.as_ref())
        .for_each(|it| it.words.clear());
}

fn line_of(battle: &Battle, goal: Goal) -> Option<Line> {
    let waves = battle.waves();
    Some(match goal {
        Goal::Reach | Goal::Paint(_) => return None,
        Goal::Clear => {
            let left = battle.enemies().count()
                + waves.waiting()
                + waves.called()
                + battle.triggers().promised();
            let words = match waves.are_cleared() {
                true => "Destroy every tank".to_owned(),
                false => format!("Wave {} of {}", waves.begun().max(1), waves.count()),
            };
            let figure = if left > 0 { format!("{left} left") } else { String::new() };
            Line { colour: Colour::PINK, ..Line::new(sprite!("ui/goal-clear"), words, figure) }
        }
        Goal::Cover(wanted) => {
            let coverage = battle.paint().coverage();
            let figure = format!("{:.0}/{wanted:.0}%", coverage.floor());
            Line::new(sprite!("ui/goal-cover"), "Paint the floor", figure)
        }
        Goal::Survive(seconds) => {
            Line::new(sprite!("ui/goal-survive"), "Hold out", time_left(seconds - battle.seconds()))
        }
        Goal::Collect(wanted) => {
            let found = battle.pickups().placed_coins_collected().min(wanted);
            let line = Line::new(
                sprite!("ui/goal-collect"),
                "Collect the coins",
                format!("{found}/{wanted}"),
            );
            Line { colour: Colour::GOLD, ..line }
        }
        Goal::Destroy(group) => {
            let tally = battle.census()[group];
            let (left, all) = (tally.alive + tally.due, tally.alive + tally.due + tally.fallen);
            let (every, figure) =
                if all > 1 { ("every ", format!("{left} left")) } else { ("", String::new()) };
            Line::new(
                sprite!("ui/goal-destroy"),
                format!("Destroy {every}{}", name_of(battle, group)),
                figure,
            )
        }
        Goal::Escort(group) => {
            let health = battle.members(group).map(|ally| ally.health_share()).fold(1.0, f32::min);
            wounded(
                Line::new(
                    sprite!("ui/goal-escort"),
                    format!("Escort {}", name_of(battle, group)),
                    "",
                ),
                health,
            )
        }
        Goal::On(switch) => switch_line(battle, switch),
    })
}

fn wounded(line: Line, health: f32) -> Line {
    let colour = if health < 0.35 { Colour::CORAL } else { Colour::TEAL };
    Line { health: Some(health), colour, ..line }
}

/// It says what to do, where one sort of thing works the switch.
fn switch_line(battle: &Battle, switch: SwitchId) -> Line {
    let (fixtures, badge) = (battle.fixtures(), Badge::of(switch));
    let sockets = fixtures.sockets.of(switch);
    let lit = sockets.iter().filter(|&&socket| fixtures.sockets.is_lit(socket)).count();
    let mut parts = fixtures.values().filter(|fixture| fixture.switch() == Some(switch));
    let (words, tally) = match fixtures.pumps.tally(switch) {
        Some(tally) => ("Paint the pumps".to_owned(), Some(tally)),
        None if !sockets.is_empty() => {
            ("Join the sockets with paint".to_owned(), Some((lit, sockets.len())))
        }
        None if battle.pickups().values().any(|it| it.item == Item::Key(switch)) => {
            ("Find the key".to_owned(), None)
        }
        None => match parts.find(|fixture| !matches!(fixture, Fixture::Door { .. })) {
            Some(Fixture::Button { .. }) => ("Shoot the button".to_owned(), None),
            Some(Fixture::Plate(_)) => ("Weigh down the plate".to_owned(), None),
            _ => (format!("Turn on {}", plain(&battle.mission()[switch])), None),
        },
    };
    let figure = tally.map(|(done, all)| format!("{done}/{all}")).unwrap_or_default();
    Line { colour: badge.colour, ..Line::new(badge.symbol, words, figure) }
}

/// The title of its kind, if it has one.
fn name_of(battle: &Battle, group: GroupId) -> String {
    let name = &battle.mission()[group].name;
    let is_an_enemy = battle.mission()[group].side == Side::Theirs;
    let to_come =
        || battle.waves().kinds().iter().rev().find(|kind| is_an_enemy && kind.name == *name);
    let kind = battle.members(group).next().map(|tank| &tank.kind).or_else(to_come);
    kind.and_then(|kind| kind.title.as_deref()).map_or_else(|| plain(name), printable)
}

/// A name of the level's, as words.
fn plain(name: &str) -> String {
    printable(&name.replace(['-', '_'], " "))
}

fn time_left(seconds: f32) -> String {
    clock(seconds.ceil() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tests::Scene;

    const LEGEND: &str = "legend { s = socket power\n H = base the-works\n a = ally grunt named mule route end\n\
                          e = area end\n k = tank king } kind king : heavy { title \"The King\" }";

    fn lines_for(parts: &str) -> Vec<Line> {
        let scene = Scene::with(
            "P..s..$.$..s..0 Ha..e...k.....X",
            &format!("{LEGEND} 2 * tank{{grunt 0}} {parts}"),
        );
        lines(&scene)
    }

    fn shown(parts: &str) -> Vec<String> {
        let text = |line: Line| {
            let end = line.health.map_or(line.figure, |health| format!("{} %", 100.0 * health));
            format!("{} {end}", line.words).trim().to_owned()
        };
        lines_for(parts).into_iter().map(text).collect()
    }

    #[test]
    fn each_goal_says_what_it_still_needs() {
        for (goal, words) in [
            ("clear", "Wave 1 of 1 1 left"),
            ("reach", "Get to the portal"),
            ("cover 30", "Paint the floor 0/30%"),
            ("survive 1:30", "Hold out 1:30"),
            ("collect all", "Collect the coins 0/2"),
            ("destroy king", "Destroy The King"),
            ("destroy grunt", "Destroy every grunt 2 left"),
            ("escort mule", "Escort mule 100 %"),
            ("on power", "Join the sockets with paint 0/2"),
        ] {
            assert_eq!(shown(&format!("goal {goal}")), [words, "Defend the works 100 %"]);
        }
    }

    #[test]
    fn abbreviated_goals_keep_the_words_that_no_figure_can_stand_for() {
        for (goals, kept) in
            [("cover 9 and destroy king", "Destroy The King"), ("cover 9", "Paint the floor")]
        {
            let mut lines = lines_for(&format!("goal {goals}"));
            abbreviate(&mut lines);
            assert_eq!(String::from_iter(lines.into_iter().map(|line| line.words)), kept);
        }
    }

    #[test]
    fn many_goals_never_crowd_out_the_clock() {
        let lines = shown("limit 200 goal paint 20 and survive 9 and collect 1 and on power");
        assert_eq!((lines.len(), &*lines[5]), (MOST_ROWS, "Time left 3:20"));
    }
}
