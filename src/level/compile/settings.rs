//! The settings of a level, checked.

use std::ops::RangeInclusive;

use super::values::{
    LONGEST_TIME, choice, number, percentage, seconds, whole_number, words, yes_or_no,
};
use super::weapons::Armoury;
use crate::level::diagnostics::Problems;
use crate::level::limits::LONGEST_LIST;
use crate::level::syntax::{self, Keyword, Setting, Text, Value};
use crate::level::{Light, PlayerSpec, Theme};

pub(super) const INTERVAL_SECONDS: RangeInclusive<f32> = 0.0..=3_600.0;
const DEFAULT_INTERVAL: f32 = 1.0;
/// Three for each level of the largest pack.
const MOST_MEDALS: u32 = 1_500;

#[derive(Default)]
pub(super) struct Settings<'a> {
    pub name: Option<String>,
    pub hint: Option<String>,
    pub author: Option<String>,
    pub chapter: Option<String>,
    pub intro: Vec<String>,
    pub outro: Vec<String>,
    pub theme: Theme,
    pub light: Option<Light>,
    pub par: Option<f32>,
    pub paint_medal: Option<f32>,
    pub bonus: Option<u32>,
    pub limit: Option<f32>,
    pub interval: f32,
    pub airlift: bool,
    pub player: PlayerSpec,
    /// As written, since they use names that are not known yet.
    pub goals: &'a [syntax::Goal<'a>],
}

impl<'a> Settings<'a> {
    pub fn read(
        given: impl Iterator<Item = &'a Setting<'a>>,
        armoury: &Armoury,
        problems: &mut Problems,
    ) -> Self {
        let mut settings = Self { interval: DEFAULT_INTERVAL, airlift: true, ..Self::default() };
        let mut seen: Vec<&Setting> = Vec::new();
        for setting in given {
            match seen.iter().find(|first| first.keyword == setting.keyword) {
                Some(first) => report_repeat(first, setting, problems),
                None => seen.push(setting),
            }
            match &setting.value {
                Value::Text(text) => settings.set_text(setting.keyword, text),
                Value::Pages(pages) => settings.set_pages(setting.keyword, pages, problems),
                Value::Word(word) => _ = settings.set_word(setting.keyword, word, problems),
                Value::Goals(goals) => settings.goals = goals,
                Value::Player { weapons, health } => {
                    settings.player = player(weapons.as_deref(), *health, armoury, problems);
                }
            }
        }
        settings
    }

    fn set_text(&mut self, keyword: Keyword, Text { text, .. }: &Text) {
        *match keyword {
            Keyword::Name => &mut self.name,
            Keyword::Hint => &mut self.hint,
            Keyword::Author => &mut self.author,
            _ => &mut self.chapter,
        } = (!text.trim().is_empty()).then(|| text.clone());
    }

    fn set_pages(&mut self, keyword: Keyword, pages: &[Text], problems: &mut Problems) {
        let pages = problems.within_limit(pages, |page| page.span, "pages", LONGEST_LIST);
        let texts = pages.iter().map(|page| page.text.clone()).filter(|it| !it.trim().is_empty());
        *if keyword == Keyword::Intro { &mut self.intro } else { &mut self.outro } =
            texts.collect();
    }

    fn set_word(&mut self, keyword: Keyword, word: &str, problems: &mut Problems) -> Option<()> {
        let name = keyword.name();
        match keyword {
            Keyword::Theme => self.theme = choice(word, name, &words::<Theme>(), problems)?,
            Keyword::Light => self.light = choice(word, name, &words::<Light>(), problems),
            Keyword::Airlift => self.airlift = yes_or_no(word, name, problems)?,
            Keyword::Par => self.par = seconds(word, name, 1.0..=LONGEST_TIME, problems),
            Keyword::Medal => self.paint_medal = percentage(word, "medal paint", problems),
            Keyword::Bonus => self.bonus = whole_number(word, name, 1..=MOST_MEDALS, problems),
            Keyword::Limit => self.limit = seconds(word, name, 1.0..=LONGEST_TIME, problems),
            _ => self.interval = seconds(word, name, INTERVAL_SECONDS, problems)?,
        }
        Some(())
    }
}

fn report_repeat(first: &Setting, again: &Setting, problems: &mut Problems) {
    let name = again.keyword.name();
    let remedy = match again.keyword {
        Keyword::Goal => "join the two with `and`".to_owned(),
        Keyword::Intro | Keyword::Outro => format!("write all the pages after one `{name}`"),
        _ => {
            return problems.repeated(format_args!("the setting `{name}`"), first.span, again.span);
        }
    };
    let line = problems.line_of(first.span);
    problems
        .error(again.span, format_args!("the setting `{name}` is given twice"))
        .help(format_args!("it is already on line {line}; {remedy}"));
}

fn player(
    weapons: Option<&[&str]>,
    health: Option<&str>,
    armoury: &Armoury,
    problems: &mut Problems,
) -> PlayerSpec {
    let weapons = weapons.map(|words| {
        let words = problems.within_limit(words, |word| word, "weapons", LONGEST_LIST);
        let weapons = words.iter().filter_map(|word| armoury.weapon(word, problems));
        weapons.filter(|weapon| weapon.count > 0).collect()
    });
    let health = health.and_then(|word| number(word, "health", 1.0..=10_000.0, problems));
    PlayerSpec { weapons, health }
}
