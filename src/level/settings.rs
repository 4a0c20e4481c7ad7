//! The settings of a level, checked.

use std::ops::RangeInclusive;

use super::problems::Problems;
use super::syntax::{Setting, Value};
use super::values::{choice, number, words};
use super::{Goal, Theme};

const PAR_SECONDS: RangeInclusive<f32> = 1.0..=86_400.0;
const INTERVAL_SECONDS: RangeInclusive<f32> = 0.0..=3_600.0;
const PAINT_PERCENT: RangeInclusive<f32> = 1.0..=100.0;
const DEFAULT_INTERVAL: f32 = 1.0;

#[derive(Default)]
pub(super) struct Settings {
    pub name: Option<String>,
    pub hint: Option<String>,
    pub author: Option<String>,
    pub theme: Theme,
    pub par: Option<f32>,
    pub interval: f32,
    pub goal: Goal,
}

impl Settings {
    pub fn read<'a>(given: impl Iterator<Item = &'a Setting<'a>>, problems: &mut Problems) -> Self {
        let mut settings = Self { interval: DEFAULT_INTERVAL, ..Self::default() };
        let mut seen: Vec<&Setting> = Vec::new();
        for setting in given {
            match seen.iter().find(|first| first.keyword == setting.keyword) {
                Some(first) => {
                    let what = format_args!("the setting `{}`", setting.keyword.name());
                    problems.repeated(what, first.span, setting.span);
                }
                None => seen.push(setting),
            }
            settings.set(&setting.value, problems);
        }
        settings
    }

    fn set(&mut self, value: &Value, problems: &mut Problems) -> Option<()> {
        let unless_blank = |text: &String| (!text.trim().is_empty()).then(|| text.clone());
        let themes = words::<Theme>();
        match value {
            Value::Name(text) => self.name = unless_blank(text),
            Value::Hint(text) => self.hint = unless_blank(text),
            Value::Author(text) => self.author = unless_blank(text),
            Value::Theme(word) => self.theme = choice(word, "theme", &themes, problems)?,
            Value::Par(word) => self.par = number(word, "par", PAR_SECONDS, problems),
            Value::Interval(word) => {
                self.interval = number(word, "interval", INTERVAL_SECONDS, problems)?
            }
            Value::Goal(goal) => self.goal = *goal,
            Value::PaintGoal(word) => {
                self.goal = Goal::Paint(number(word, "goal paint", PAINT_PERCENT, problems)?);
            }
        }
        Some(())
    }
}
