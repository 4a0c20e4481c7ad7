//! The benchmark's targets, and whether a run meets them.

use super::Scene;
use super::report::{Row, name};
use Limit::{Milliseconds, Times};

/// A column of the table, by name.
type Figure = (&'static str, fn(&Row) -> Option<f64>);
const TICK: Figure = ("tick", |row| row.tick_ms);
const TENFOLD_TICK: Figure = ("tenfold tick", |row| row.tenfold_tick_ms);
const FRAME: Figure = ("frame", |row| row.frame_ms);
const SLOW_FRAME: Figure = ("p99", |row| row.frame_p99_ms);
const WORST_FRAME: Figure = ("worst frame", |row| row.frame_worst_ms);

#[derive(Clone, Copy)]
enum Limit {
    /// So many times another scene's figure.
    Times(f64, Scene, Figure),
    Milliseconds(f64),
}

const fn scales(scene: Scene) -> (Scene, Figure, Limit) {
    (scene, TENFOLD_TICK, Times(12.0, scene, TICK))
}

const TARGETS: [(Scene, Figure, Limit); 17] = [
    (Scene::Battle50, FRAME, Times(1.25, Scene::BarePass, FRAME)),
    (Scene::BattleDark, FRAME, Times(1.6, Scene::BarePass, FRAME)),
    (Scene::Battle50, SLOW_FRAME, Times(1.5, Scene::Battle50, FRAME)),
    (Scene::Battle50, TICK, Times(0.6, Scene::BarePhysics, TICK)),
    (Scene::Battle500, TICK, Times(11.0, Scene::Battle50, TICK)),
    (Scene::Painted, FRAME, Times(1.05, Scene::Unpainted, FRAME)),
    (Scene::Kegs, WORST_FRAME, Times(3.0, Scene::Battle50, FRAME)),
    (Scene::Debris, FRAME, Times(2.0, Scene::Battle50, FRAME)),
    (Scene::Halo, FRAME, Times(1.5, Scene::Unpainted, FRAME)),
    (Scene::Title, FRAME, Milliseconds(500.0)),
    (Scene::Retry, FRAME, Milliseconds(100.0)),
    scales(Scene::ScaleTanks),
    scales(Scene::ScaleMedics),
    scales(Scene::ScaleCoins),
    scales(Scene::ScaleProps),
    scales(Scene::ScaleTriggers),
    scales(Scene::ScaleArea),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Met,
    Missed,
    Unmeasured,
}

/// The verdict on each target, with a sentence that gives it.
pub(super) fn judge(rows: &[Row]) -> [(Verdict, String); TARGETS.len()] {
    let figure =
        |scene, (_, read): Figure| rows.iter().find(|row| row.scene == scene).and_then(read);
    TARGETS.map(|(scene, measured, limit)| {
        let subject = format!("{} {}", name(scene), measured.0);
        let (most, base, standard) = match limit {
            Times(most, other, its) => {
                (most, figure(other, its), format!("{} {} (target {most})", name(other), its.0))
            }
            Milliseconds(most) => (most, Some(1.0), format!("the clock (target {most} ms)")),
        };
        let figures = figure(scene, measured).zip(base);
        let Some((value, base)) = figures.filter(|&(_, base)| base > 0.0) else {
            return (Verdict::Unmeasured, format!("{subject} was not measured against {standard}"));
        };
        let finding = match limit {
            Times(..) => format!("is {:.2} x {standard}", value / base),
            Milliseconds(_) => format!("takes {value:.0} ms (target {most})"),
        };
        let (verdict, word) =
            if value <= most * base { (Verdict::Met, "met") } else { (Verdict::Missed, "MISSED") };
        (verdict, format!("{subject} {finding}: {word}"))
    })
}

/// Why a run fails `--strict`. It passes if there is no reason.
pub(super) fn failures(rows: &[Row]) -> Vec<String> {
    let unmet = judge(rows).into_iter().filter(|&(verdict, _)| verdict != Verdict::Met);
    unmet.map(|(_, sentence)| sentence).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use clap::ValueEnum;

    use super::*;
    use crate::cli::bench::report::{Samples, rows};

    /// The failures of a run that meets every target, but for the change to each scene.
    fn failures_with(change: impl Fn(&mut Samples)) -> Vec<String> {
        let samples = Scene::value_variants().iter().map(|&scene| {
            let times = vec![Duration::from_millis(1)];
            let ticks =
                vec![Duration::from_millis(if scene == Scene::BarePhysics { 2 } else { 1 })];
            let tenfold_ticks = vec![Duration::from_millis(12)];
            let mut samples =
                Samples { ticks, tenfold_ticks, frames: times, ..Samples::new(scene) };
            change(&mut samples);
            samples
        });
        failures(&rows(&Vec::from_iter(samples)))
    }

    fn failures_when(scene: Scene, microseconds: u64) -> Vec<String> {
        failures_with(|samples| {
            if samples.scene == scene {
                samples.frames = vec![Duration::from_micros(microseconds)];
            }
        })
    }

    #[test]
    fn a_figure_at_its_target_passes_and_one_just_over_it_fails() {
        assert_eq!(failures_when(Scene::Halo, 1500), [""; 0]);
        assert_eq!(
            failures_when(Scene::Halo, 1510),
            ["halo frame is 1.51 x unpainted frame (target 1.5): MISSED"]
        );
    }

    #[test]
    fn a_wait_is_given_in_milliseconds() {
        let failures = failures_when(Scene::Retry, 150_000);
        assert_eq!(failures, ["retry frame takes 150 ms (target 100): MISSED"]);
    }

    #[test]
    fn a_run_with_no_display_fails_on_every_target_for_frames() {
        let failures = failures_with(|samples| samples.frames.clear());
        assert_eq!(failures.len(), 9);
        assert!(failures.iter().all(|it| it.contains("not measured") && !it.contains("tick")));
    }

    #[test]
    fn a_baseline_that_took_no_time_is_no_measurement() {
        assert_eq!(
            failures_when(Scene::BarePass, 0),
            [
                "battle-50 frame was not measured against bare-pass frame (target 1.25)",
                "battle-dark frame was not measured against bare-pass frame (target 1.6)"
            ]
        );
    }

    #[test]
    fn a_run_of_nothing_fails_on_every_target() {
        assert_eq!(failures(&[]).len(), TARGETS.len());
    }
}
