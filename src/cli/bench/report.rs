//! What the benchmark measured, as a table or as JSON.

use std::time::Duration;

use clap::ValueEnum;
use serde::Serialize;

use super::Scene;
use crate::cli::output::print_line;
use crate::sim::Battle;

pub(super) struct Samples {
    pub scene: Scene,
    pub ticks: Vec<Duration>,
    /// With ten times as much of the thing that the scene is named for.
    pub tenfold_ticks: Vec<Duration>,
    pub frames: Vec<Duration>,
    pub tanks: Vec<usize>,
    pub shells: Vec<usize>,
    pub fragments: Vec<usize>,
}

impl Samples {
    pub fn new(scene: Scene) -> Self {
        Self {
            scene,
            ticks: vec![],
            tenfold_ticks: vec![],
            frames: vec![],
            tanks: vec![],
            shells: vec![],
            fragments: vec![],
        }
    }

    pub fn count(&mut self, battle: &Battle) {
        self.tanks.push(battle.tanks().len());
        self.shells.push(battle.shots().len());
    }

    /// The median counts of tanks and of shells.
    pub fn typical_bodies(&self) -> (usize, usize) {
        (percentile(&self.tanks, 50).unwrap_or(0), percentile(&self.shells, 50).unwrap_or(0))
    }

    fn row(&self) -> Row {
        let milliseconds = |samples, rank| {
            percentile(samples, rank).map(|time: Duration| time.as_nanos() as f64 / 1e6)
        };
        Row {
            scene: self.scene,
            tick_ms: milliseconds(&self.ticks, 50),
            tenfold_tick_ms: milliseconds(&self.tenfold_ticks, 50),
            frame_ms: milliseconds(&self.frames, 50),
            frame_p99_ms: milliseconds(&self.frames, 99),
            frame_worst_ms: milliseconds(&self.frames, 100),
            tanks: percentile(&self.tanks, 50),
            shells: percentile(&self.shells, 50),
            fragments: percentile(&self.fragments, 50),
        }
    }
}

fn percentile<T: Ord + Copy>(samples: &[T], rank: usize) -> Option<T> {
    let mut sorted = samples.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len() * rank / 100).or(sorted.last()).copied()
}

#[derive(Serialize)]
pub(super) struct Row {
    pub scene: Scene,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tick_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tenfold_tick_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame_p99_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame_worst_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tanks: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shells: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fragments: Option<usize>,
}

/// A row for each scene that was timed.
pub(super) fn rows(results: &[Samples]) -> Vec<Row> {
    results.iter().map(Samples::row).filter(|row| row.tick_ms.or(row.frame_ms).is_some()).collect()
}

pub(super) fn print(rows: &[Row], json: bool) {
    if json {
        return rows.iter().filter_map(|row| serde_json::to_string(row).ok()).for_each(print_line);
    }
    print_line(
        "scene            tick ms    x10 ms  frame ms    p99 ms  worst ms     tanks    shells fragments",
    );
    for row in rows {
        let times =
            [row.tick_ms, row.tenfold_tick_ms, row.frame_ms, row.frame_p99_ms, row.frame_worst_ms]
                .map(|time| time.map(|time| format!("{time:.3}")));
        let counts = [row.tanks, row.shells, row.fragments]
            .map(|count| count.map(|count| count.to_string()));
        let cells = times
            .into_iter()
            .chain(counts)
            .map(|cell| format!("{:>10}", cell.as_deref().unwrap_or("-")));
        print_line(format_args!("{:14}{}", name(row.scene), cells.collect::<String>()));
    }
}

pub(super) fn name(scene: Scene) -> String {
    scene.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
