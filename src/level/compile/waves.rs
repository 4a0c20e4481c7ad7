//! The waves of a level, checked and with their repeats written out.

use super::drawing::Drawing;
use super::kinds::Roster;
use super::names::Names;
use super::settings::INTERVAL_SECONDS;
use super::values::{refuse_repeats, seconds, whole_number};
use crate::catalog::Side;
use crate::level::diagnostics::{Problems, listed, quoted, shortened};
use crate::level::limits::{MAX_TANKS, MAX_WAVES};
use crate::level::syntax::{Node, Statement, Tank, Tree, is_integer};
use crate::level::{Entry, Wave, WaveTank};

#[derive(Default)]
pub(in crate::level) struct Waves<'a> {
    pub list: Vec<Wave>,
    /// Every mention of a spawn point, those in triggers too.
    pub uses: Vec<SpawnUse<'a>>,
    /// The tanks so far, with repeats written out.
    total: usize,
    /// Whether some tank's spawn point could not be made out.
    has_unknown_spawns: bool,
}

pub(in crate::level) struct SpawnUse<'a> {
    pub spawn: u8,
    pub span: &'a str,
    /// The tank's kind as written.
    pub word: &'a str,
    /// `None` if there is no such kind.
    pub kind: Option<usize>,
    /// Whether it stands in a trigger.
    pub is_called: bool,
}

impl<'a> Waves<'a> {
    /// `interval` is for the waves that have none of their own.
    pub(super) fn read(
        tree: &Tree<'a>,
        interval: f32,
        roster: &Roster,
        names: &mut Names,
        problems: &mut Problems,
    ) -> Self {
        let (mut waves, mut written_out) = (Self::default(), 0usize);
        for (count, statements) in tree.waves() {
            let wave = waves.wave(statements, interval, roster, names, problems);
            let times = count.map_or(1, |word| repeats(word, "wave", problems));
            let span = count
                .or_else(|| Some(statements.iter().flat_map(Statement::tanks).next()?.span))
                .unwrap_or(statements[0].span);
            let was_within_limit = written_out <= MAX_WAVES;
            written_out = written_out.saturating_add(times);
            if written_out > MAX_WAVES && was_within_limit {
                problems
                    .error(span, "too many waves: the limit is 1,000 waves")
                    .help("join some, or split the level");
            } else if was_within_limit
                && waves.count(wave.tanks.len() * times.saturating_sub(1), span, problems)
            {
                waves.list.extend(std::iter::repeat_n(wave, times));
            }
        }
        names.is_complete &= written_out <= MAX_WAVES && waves.total <= MAX_TANKS;
        waves
    }

    fn wave(
        &mut self,
        statements: &[Statement<'a>],
        interval: f32,
        roster: &Roster,
        names: &mut Names,
        problems: &mut Problems,
    ) -> Wave {
        let (mut wave, mut settings) =
            (Wave { tanks: Vec::new(), interval, most: None }, Vec::new());
        for statement in statements {
            match statement.node {
                Node::Tank(ref tank) => {
                    let tanks = self.tanks(tank, false, roster, names, problems);
                    wave.tanks.extend(
                        tanks
                            .into_iter()
                            .flat_map(|(entry, count)| std::iter::repeat_n(entry, count)),
                    );
                }
                Node::Interval(word) => {
                    wave.interval =
                        seconds(word, "interval", INTERVAL_SECONDS, problems).unwrap_or(interval);
                    settings.push(("interval", statement.span));
                }
                Node::Most(word) => {
                    wave.most = whole_number(word, "most", 1..=MAX_TANKS as u32, problems)
                        .map(|most| most as usize);
                    settings.push(("most", statement.span));
                }
                _ => {}
            }
        }
        refuse_repeats(settings.into_iter(), problems);
        wave
    }

    /// What `N * tank{..}` stands for. `None` if it has an error, or is past the limit.
    pub(super) fn tanks(
        &mut self,
        tank: &Tank<'a>,
        is_called: bool,
        roster: &Roster,
        names: &mut Names,
        problems: &mut Problems,
    ) -> Option<(Entry, usize)> {
        let count = tank.count.map_or(1, |word| repeats(word, "tank", problems));
        let kind = roster.find(tank.kind, problems);
        match kind {
            Some(kind) => names.add_tank(Side::Theirs, &roster.kinds[kind], None),
            None => names.is_complete = false,
        }
        let spawn = match tank.spawn.eq_ignore_ascii_case("any") {
            true => Some(WaveTank::ANY),
            false => {
                whole_number(tank.spawn, "spawn point", 0..=9, problems).map(|digit| digit as u8)
            }
        };
        self.has_unknown_spawns |= spawn.is_none();
        self.uses.extend(spawn.map(|spawn| SpawnUse {
            spawn,
            span: tank.spawn,
            word: tank.kind,
            kind,
            is_called,
        }));
        let fits = self.count(count, tank.count.unwrap_or(tank.span), problems);
        Some((Entry { kind: kind?, spawn: spawn? }, count)).filter(|_| fits)
    }

    /// Adds to the total. False if that is past the limit, which is reported once.
    fn count(&mut self, tanks: usize, span: &str, problems: &mut Problems) -> bool {
        let was_within_limit = self.total <= MAX_TANKS;
        self.total = self.total.saturating_add(tanks);
        if was_within_limit && self.total > MAX_TANKS {
            problems
                .error(span, "too many tanks: the limit is 10,000 tanks")
                .help("the limit counts every wave and trigger, with repeats written out");
        }
        self.total <= MAX_TANKS
    }

    fn uses_spawn(&self, digit: u8) -> bool {
        self.uses.iter().any(|used| used.spawn == digit || used.spawn == WaveTank::ANY)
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
        let mut has_unknown_spawns = self.has_unknown_spawns || !parsed_cleanly;
        for &SpawnUse { spawn: digit, span, .. } in &self.uses {
            if digit == WaveTank::ANY {
                if drawn().next().is_none() {
                    problems
                        .error(span, "the map has no spawn point")
                        .help("put a digit on the map");
                }
            } else if drawing.spawns[usize::from(digit)].is_empty() {
                has_unknown_spawns = true;
                let mut error =
                    problems.error(span, format_args!("the map has no spawn point {digit}"));
                if let Some((first, _)) = drawn().next() {
                    error = error.change_to(first);
                }
                error.help(format_args!("put a {digit} on the map{advice}"));
            }
        }
        // A tank with an error may be the very one that was meant for a point.
        if has_unknown_spawns {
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

/// The `N` of `N * tank{..}` or `N * wave {..}`. It saturates at `usize::MAX`.
fn repeats(word: &str, what: &str, problems: &mut Problems) -> usize {
    let advice = "use a whole number from 1 to 10,000";
    if !is_integer(word) {
        problems
            .error(word, format_args!("a {what} cannot be repeated {} times", quoted(word)))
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
