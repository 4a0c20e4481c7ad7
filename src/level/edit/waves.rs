//! The waves, written in the style that the file has: as blocks, or parted by `|`.

use std::fmt;

use super::outline::OptionSpans;
use super::splice::{Span, Splices};
use super::{Document, Edited, Refusal, Squad, Wave};
use crate::level::syntax::tokens;
use crate::text::span_of;

/// A tank that would pass this column starts a new line.
const WIDEST_LINE: usize = 100;

/// What only a `wave { .. }` block can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WaveOption {
    Repeats,
    Interval,
    Most,
}

impl fmt::Display for Squad {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.count != 1 {
            write!(formatter, "{} * ", self.count)?;
        }
        write!(formatter, "tank{{{} {}}}", self.kind, self.spawn)
    }
}

impl Document {
    pub fn waves(&self) -> &[Wave] {
        &self.outline.waves
    }

    pub fn trigger_count(&self) -> usize {
        self.outline.triggers
    }

    fn wave(&self, index: usize) -> Result<&Wave, Refusal> {
        self.waves().get(index).ok_or(Refusal::Unclear)
    }

    fn whole_wave(&self, index: usize) -> Result<&Wave, Refusal> {
        Some(self.wave(index)?).filter(|wave| !wave.is_scattered).ok_or(Refusal::ScatteredWave)
    }

    /// Grunts, at a spawn point that nothing uses yet if there is one.
    pub fn new_squad(&self) -> Squad {
        let drawn = Vec::from_iter(self.spawn_points().iter().map(u8::to_string));
        let unused = drawn.iter().find(|digit| !self.outline.spawns.contains(digit));
        let spawn = unused.or(drawn.first()).map_or("0", String::as_str);
        Squad { count: 1, kind: "grunt".to_owned(), spawn: spawn.to_owned() }
    }

    pub fn add_wave(&self, squad: &Squad) -> Edited {
        let block = format!("wave {{ {squad} }}");
        self.spliced(|splices| {
            match (self.waves().last(), &self.outline.last) {
                (None, None) => splices.add_first(self.outline.opening?, &block),
                (None, Some(last)) => splices.add_paragraph_after(last, &block),
                (Some(wave), _) if wave.is_block => splices.add_after(&wave.span, &block),
                (Some(Wave { bar: Some(bar), .. }), _) => {
                    splices.add_after(bar, &format!("{squad} |"))
                }
                (Some(wave), _) => {
                    let last = &wave.squad_spans.last()?.whole;
                    splices.insert(last.end, " |");
                    splices.add_after(last, &squad.to_string());
                }
            }
            Some(())
        })
    }

    pub fn remove_wave(&self, index: usize) -> Edited {
        let wave = self.whole_wave(index)?;
        let (before, after) = (self.waves()[..index].last(), self.waves().get(index + 1));
        // Tanks on both sides, with nothing else between, would become one wave.
        let parts_two = before.is_some_and(|it| !it.is_block && it.bar.is_none())
            && after.is_some_and(|it| !it.is_block);
        let bar = wave.bar.clone().or_else(|| before?.bar.clone().filter(|_| after.is_none()));
        self.spliced(|splices| {
            match bar {
                None if parts_two => splices.replace(wave.span.clone(), "|"),
                Some(bar) if !parts_two && self.is_next_to(&wave.span, &bar) => {
                    splices.remove(wave.span.start..bar.end);
                }
                bar => {
                    splices.remove(wave.span.clone());
                    bar.into_iter().filter(|_| !parts_two).for_each(|bar| splices.cut(bar));
                }
            }
            Some(())
        })
    }

    fn is_next_to(&self, first: &Span, second: &Span) -> bool {
        self.text().get(first.end..second.start).is_some_and(|gap| gap.trim().is_empty())
    }

    /// Swaps this wave with the next.
    pub fn delay_wave(&self, index: usize) -> Edited {
        let (first, second) = (self.whole_wave(index)?, self.whole_wave(index + 1)?);
        if first.is_block != second.is_block {
            return self.with_block(index)?.with_block(index + 1)?.delay_wave(index);
        }
        self.spliced(|splices| {
            splices.overwrite(first.span.clone(), &self.text()[second.span.clone()]);
            splices.overwrite(second.span.clone(), &self.text()[first.span.clone()]);
            Some(())
        })
    }

    /// With this wave as a block. The `|` that ended it is then needless.
    fn with_block(&self, index: usize) -> Edited {
        let wave = self.whole_wave(index)?;
        let edited = self.spliced(|splices| {
            if !wave.is_block {
                splices.insert(wave.span.start, "wave { ");
                splices.insert(wave.span.end, " }");
                wave.bar.iter().for_each(|bar| splices.cut(bar.clone()));
            }
            Some(())
        })?;
        edited.wave(index)?.is_block.then_some(edited).ok_or(Refusal::Unclear)
    }

    /// Its number as written.
    pub fn wave_option(&self, wave: &Wave, option: WaveOption) -> Option<&str> {
        let number = match option {
            WaveOption::Repeats => wave.repeats.as_ref()?,
            WaveOption::Interval => &wave.interval.as_ref()?.number,
            WaveOption::Most => &wave.most.as_ref()?.number,
        };
        Some(&self.text()[number.clone()])
    }

    /// `None` takes the option away.
    pub fn set_wave_option(
        &self,
        index: usize,
        option: WaveOption,
        number: Option<&str>,
    ) -> Edited {
        let wave = self.wave(index)?;
        if !wave.is_block {
            return self.with_block(index)?.set_wave_option(index, option, number);
        }
        let text = self.text();
        self.spliced(|splices| {
            let (word, written) = match option {
                WaveOption::Interval => ("interval", &wave.interval),
                WaveOption::Most => ("most", &wave.most),
                WaveOption::Repeats => {
                    let skipped = if wave.repeats.is_some() { 2 } else { 0 };
                    let keyword = span_of(text, tokens(&text[wave.span.clone()]).nth(skipped)?);
                    set_count(splices, wave.repeats.as_ref(), &keyword, number);
                    return Some(());
                }
            };
            let first = wave.squad_spans.first()?.whole.start;
            match (written, number) {
                (Some(old), Some(new)) => splices.overwrite(old.number.clone(), new),
                (Some(OptionSpans { statement, .. }), None)
                    if splices.starts_line(statement.start) || statement.end > first =>
                {
                    splices.remove(statement.clone());
                }
                (Some(OptionSpans { statement, .. }), None) => {
                    let next = span_of(text, tokens(&text[statement.end..]).next()?);
                    splices.replace(statement.start..next.start, "");
                }
                (None, Some(new)) if splices.starts_line(first) => {
                    splices.insert(first, format!("{word} {new}\n{}", splices.margin(first)));
                }
                (None, Some(new)) => splices.insert(first, format!("{word} {new}  ")),
                (None, None) => {}
            }
            Some(())
        })
    }

    pub fn add_squad(&self, wave: usize, squad: &Squad) -> Edited {
        let wave = self.wave(wave)?;
        self.spliced(|splices| {
            let (first, last) = (&wave.squad_spans.first()?.whole, &wave.squad_spans.last()?.whole);
            let new = squad.to_string();
            let has_own_line = splices.starts_line(last.start) && splices.ends_line(last.end);
            if wave.is_block && has_own_line {
                splices.add_after(last, &new);
            } else if splices.before(last.end).len() + new.len() + "   }".len() > WIDEST_LINE {
                splices.insert(last.end, format!("\n{}{new}", splices.margin(first.start)));
            } else {
                splices.insert(last.end, format!("  {new}"));
            }
            Some(())
        })
    }

    pub fn set_squad(&self, wave: usize, index: usize, squad: &Squad) -> Edited {
        let wave = self.wave(wave)?;
        self.spliced(|splices| {
            let spans = wave.squad_spans.get(index)?;
            if squad.count != wave.squads[index].count {
                let count = (squad.count != 1).then(|| squad.count.to_string());
                set_count(splices, spans.count.as_ref(), &spans.keyword, count.as_deref());
            }
            splices.overwrite(spans.kind.clone(), &squad.kind);
            splices.overwrite(spans.spawn.clone(), &squad.spawn);
            Some(())
        })
    }

    /// A wave goes with its last tank.
    pub fn remove_squad(&self, wave: usize, index: usize) -> Edited {
        let spans = &self.wave(wave)?.squad_spans;
        if spans.len() == 1 {
            return self.remove_wave(wave);
        }
        self.spliced(|splices| {
            let whole = &spans.get(index)?.whole;
            match spans.get(index + 1).filter(|next| self.is_next_to(whole, &next.whole)) {
                Some(next) if index == 0 => splices.replace(whole.start..next.whole.start, ""),
                _ => splices.remove(whole.clone()),
            }
            Some(())
        })
    }
}

/// The `N *` before `keyword`.
fn set_count(splices: &mut Splices, old: Option<&Span>, keyword: &Span, new: Option<&str>) {
    match (old, new) {
        (Some(old), Some(new)) => splices.overwrite(old.clone(), new),
        (Some(old), None) => splices.replace(old.start..keyword.start, ""),
        (None, Some(new)) => splices.insert(keyword.start, format!("{new} * ")),
        (None, None) => {}
    }
}
