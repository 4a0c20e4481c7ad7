//! The enemies of a round. At first there are more of them, and later they are tougher.

use std::collections::BTreeSet;

use super::Risk;
use super::rng::Rng;
use crate::catalog::{Model, Role};

pub(super) const ROUNDS_PER_BOSS: u32 = 5;
/// More would make a round long rather than hard.
const LARGEST_WAVE: u32 = 7;
const LAST_ROUND_WITHOUT_ELITES: u32 = 10;
/// Each round after that, this many more squads in a hundred are elite.
const ELITES_PER_ROUND: u32 = 8;

#[derive(Clone, Copy)]
struct Recruit {
    model: Model,
    /// The round in which it first comes.
    debut: u32,
    /// What it takes from a wave's budget.
    cost: u32,
    /// Whether it is harmless alone, and so comes singly and with others.
    is_support: bool,
}

/// In the order in which they first come.
fn recruits() -> Vec<Recruit> {
    let recruit = |model: Model| match model.row().endless {
        Role::Fighter { debut, cost } => Some(Recruit { model, debut, cost, is_support: false }),
        Role::Support { debut } => Some(Recruit { model, debut, cost: 2, is_support: true }),
        Role::Boss | Role::Offspring => None,
    };
    let mut recruits = Vec::from_iter(Model::ALL.into_iter().filter_map(recruit));
    recruits.sort_by_key(|recruit| recruit.debut);
    recruits
}

/// Tanks of one kind in one wave.
#[derive(Clone, Copy)]
struct Squad {
    model: Model,
    is_elite: bool,
    size: u32,
}

pub(super) struct Army {
    round: u32,
    spawn_points: u8,
    waves: Vec<Vec<Squad>>,
}

pub(super) fn boss(round: u32) -> Option<Model> {
    let earlier_bosses = (round / ROUNDS_PER_BOSS).checked_sub(1)?;
    round
        .is_multiple_of(ROUNDS_PER_BOSS)
        .then_some(Model::bosses()[earlier_bosses as usize % Model::bosses().len()])
}

impl Army {
    pub fn raise(
        round: u32,
        risk: Risk,
        waves_replaced: u32,
        spawn_points: u8,
        rng: &mut Rng,
    ) -> Self {
        let boss = boss(round);
        let ordinary_waves = match round {
            _ if boss.is_some() => 2,
            ..=6 => 3,
            _ => 4,
        };
        let budget = |wave: u32| round.saturating_add(7 + 2 * wave);
        let mut waves: Vec<_> = (waves_replaced..ordinary_waves)
            .map(|index| wave(round, risk, budget(index), rng))
            .collect();
        if let Some(model) = boss {
            let is_elite =
                risk == Risk::Elites || round > ROUNDS_PER_BOSS * Model::bosses().len() as u32;
            let mut last = vec![Squad { model, is_elite, size: 1 }];
            last.extend(wave(round, risk, (round / 2).min(10), rng));
            waves.push(last);
        }
        Self { round, spawn_points, waves }
    }

    /// The answer to this round's boss or newcomer, if it has one.
    pub fn hint(&self) -> Option<String> {
        let model = boss(self.round).or_else(|| Some(newcomer(self.round)?.model))?;
        Some(format!("Here comes the {}. {}", model.id(), model.row().answer))
    }

    /// The elite kinds and then the waves, as lines of a level.
    pub fn lines(&self) -> Vec<String> {
        let elites = self.waves.iter().flatten().filter(|squad| squad.is_elite);
        let elites: BTreeSet<Model> = elites.map(|squad| squad.model).collect();
        let mut lines: Vec<String> =
            elites.into_iter().map(|model| elite_kind(model, self.round)).collect();

        // Taking the spawn points in turn uses them all, and brings the enemy from every side.
        let mut spawns = (0..self.spawn_points).cycle();
        for wave in &self.waves {
            let tanks =
                wave.iter().flat_map(|squad| (0..squad.size).map(move |_| squad)).map(|squad| {
                    let spawn = if squad.model.is_boss() { None } else { spawns.next() };
                    let rank = if squad.is_elite { "elite-" } else { "" };
                    format!("tank{{{rank}{} {}}}", squad.model.id(), spawn.unwrap_or(0))
                });
            lines.push(format!("step {{ {} }}", tanks.collect::<Vec<_>>().join(" ")));
        }
        lines
    }
}

/// The kind that first comes in this round.
fn newcomer(round: u32) -> Option<Recruit> {
    recruits().into_iter().find(|recruit| round > 1 && recruit.debut == round)
}

/// Squads of different kinds, until the budget or the room runs out.
fn wave(round: u32, risk: Risk, budget: u32, rng: &mut Rng) -> Vec<Squad> {
    let swell =
        |usual: u32| usual.saturating_add(if risk == Risk::Crowd { usual.div_ceil(2) } else { 0 });
    let mut budget = swell(budget);
    let mut candidates =
        rng.shuffled(recruits().into_iter().filter(|recruit| recruit.debut <= round));
    let is_newcomer =
        |recruit: &Recruit| newcomer(round).is_some_and(|new| new.model == recruit.model);
    candidates.sort_by_key(|recruit| !is_newcomer(recruit));
    // Grunts take up whatever is left.
    let filler = recruits()[0];
    candidates.retain(|recruit| recruit.model != filler.model);
    candidates.push(filler);

    let elite_chance =
        round.saturating_sub(LAST_ROUND_WITHOUT_ELITES).saturating_mul(ELITES_PER_ROUND).min(100);
    let (mut squads, mut room, mut has_support) = (Vec::new(), swell(LARGEST_WAVE), false);
    for recruit in candidates {
        let wanted = match recruit {
            _ if recruit.model == filler.model => room,
            _ if recruit.is_support => u32::from(!has_support),
            _ if round < 4 => 1,
            _ => rng.roll(1..=2) as u32,
        };
        let size = wanted.min(room).min(budget / recruit.cost);
        if size > 0 {
            squads.push(Squad {
                model: recruit.model,
                is_elite: risk == Risk::Elites || rng.percent(elite_chance as i32),
                size,
            });
            (budget, room) = (budget - size * recruit.cost, room - size);
            has_support |= recruit.is_support;
        }
    }
    squads
}

/// Elites gain more in danger than in health, so that rounds stay short.
/// Each value stops at the most that the language allows, or that a player can outrun.
fn elite_kind(model: Model, round: u32) -> String {
    let kind = model.kind();
    let rank = round.saturating_sub(LAST_ROUND_WITHOUT_ELITES).max(4) as f32;
    format!(
        "kind elite-{name} : {name} {{ title \"Elite {name}\"  tint \"#ffb8a0\"  health {:.0} damage {:.2} reload {:.2} speed {:.2} coins {} }}",
        (kind.health * (1.2 + 0.02 * rank)).min(10_000.0),
        (kind.damage * (1.1 + 0.03 * rank)).min(10.0),
        (kind.reload / (1.1 + 0.015 * rank)).max(0.2),
        kind.speed * (1.05 + 0.005 * rank).min(1.4),
        (kind.coins * 3 / 2).min(100),
        name = model.id(),
    )
}
