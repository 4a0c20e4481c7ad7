//! The waves of a level, checked and with their repeats written out.

use super::Entry;
use super::kinds::Roster;
use super::limits::{MAX_TANKS, MAX_WAVES};
use super::map::Drawing;
use super::problems::Problems;
use super::suggest::{listed, quoted, shortened};
use super::syntax::{Tank, is_integer};
use super::values::whole_number;
use crate::catalog::Kind;

#[derive(Default)]
pub(super) struct Waves<'a> {
    pub entries: Vec<Vec<Entry>>,
    /// Every mention of a spawn point, in the order of the file.
    pub uses: Vec<SpawnUse<'a>>,
    /// Whether some tank's spawn point could not be made out.
    has_gaps: bool,
}

pub(super) struct SpawnUse<'a> {
    pub digit: u8,
    pub span: &'a str,
    /// The tank's kind as written.
    pub word: &'a str,
    /// `None` if there is no such kind.
    pub kind: Option<&'a Kind>,
}

impl<'a> Waves<'a> {
    pub fn read(written: &[Vec<&Tank<'a>>], roster: &'a Roster, problems: &mut Problems) -> Self {
        let mut waves = Self::default();
        if let Some(tank) = written.get(MAX_WAVES).and_then(|wave| wave.first()) {
            problems.error(tank.span, "too many waves: the limit is 1,000 waves").help(
                format_args!("this level has {}; join some, or split the level", written.len()),
            );
        }
        let mut total: usize = 0;
        for wave in written {
            let mut entries = Vec::new();
            for tank in wave {
                let count = tank.count.map_or(1, |word| repeats(word, problems));
                let was_within_limit = total <= MAX_TANKS;
                total = total.saturating_add(count);
                let entry = waves.entry(tank, roster, problems);
                if total <= MAX_TANKS {
                    entries.extend(
                        entry.into_iter().flat_map(|entry| std::iter::repeat_n(entry, count)),
                    );
                } else if was_within_limit {
                    problems
                        .error(
                            tank.count.unwrap_or(tank.span),
                            "too many tanks: the limit is 10,000 tanks",
                        )
                        .help("the limit counts every wave, with repeats written out");
                }
            }
            waves.entries.push(entries);
        }
        waves
    }

    fn entry(
        &mut self,
        tank: &Tank<'a>,
        roster: &'a Roster,
        problems: &mut Problems,
    ) -> Option<Entry> {
        let kind = roster.find(tank.kind, problems);
        let Some(digit) = whole_number(tank.spawn, "spawn point", 0..=9, problems) else {
            self.has_gaps = true;
            return None;
        };
        let known = kind.map(|kind| &roster.kinds[kind]);
        self.uses.push(SpawnUse { digit, span: tank.spawn, word: tank.kind, kind: known });
        Some(Entry { kind: kind?, spawn: digit })
    }

    pub fn uses_spawn(&self, digit: u8) -> bool {
        self.uses.iter().any(|used| used.digit == digit)
    }

    /// Holds the spawn points that the tanks use against those that the map has.
    pub fn check_spawn_points(
        &self,
        drawing: &Drawing,
        parsed_cleanly: bool,
        problems: &mut Problems,
    ) {
        let drawn = || {
            (0..10).filter_map(|digit| Some((digit, *drawing.spawns[usize::from(digit)].first()?)))
        };
        let advice = match listed(drawn().map(|(digit, _)| digit.to_string())) {
            digits if digits.is_empty() => digits,
            digits => format!(", or use {digits}"),
        };
        let mut has_gaps = self.has_gaps || !parsed_cleanly;
        for &SpawnUse { digit, span, .. } in &self.uses {
            if drawing.spawns[usize::from(digit)].is_empty() {
                has_gaps = true;
                problems
                    .error(span, format_args!("the map has no spawn point {digit}"))
                    .help(format_args!("put a {digit} on the map{advice}"));
            }
        }
        // A tank with an error may be the very one that was meant for a point.
        if has_gaps {
            return;
        }
        for (digit, cell) in drawn().filter(|&(digit, _)| !self.uses_spawn(digit)) {
            problems
                .warning(drawing.span(cell), format_args!("spawn point {digit} is unused"))
                .help(format_args!(
                    "send a tank there, as in `tank{{grunt {digit}}}`, or make it floor"
                ));
        }
    }
}

/// The `N` of `N * tank{..}`. One that is too large to hold becomes the largest there is.
fn repeats(word: &str, problems: &mut Problems) -> usize {
    let advice = "use a whole number from 1 to 10,000";
    if !is_integer(word) {
        problems
            .error(word, format_args!("a tank cannot be repeated {} times", quoted(word)))
            .help(advice);
        return 1;
    }
    let count = if word.starts_with('-') { 0 } else { word.parse().unwrap_or(usize::MAX) };
    if count == 0 {
        problems
            .error(word, format_args!("the repeat count {} is out of range", shortened(word)))
            .help(advice);
    }
    count
}
