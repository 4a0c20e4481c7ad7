//! The name, the theme, the goals and the other settings.

use super::outline::Setting;
use super::splice::Splices;
use super::{Document, Edited, Goal, Keyword};
use crate::level::syntax::in_quotes;

/// The order in which levels usually give them.
const ORDER: [Keyword; 10] = {
    use Keyword::*;
    [Name, Hint, Author, Theme, Light, Par, Medal, Limit, Goal, Airlift]
};

impl Document {
    fn find_setting(&self, keyword: Keyword) -> Option<&Setting> {
        self.outline.settings.iter().find(|setting| setting.keyword == keyword)
    }

    /// The text or the word that it is set to.
    pub fn setting(&self, keyword: Keyword) -> Option<&str> {
        self.find_setting(keyword).map(|setting| &*setting.value)
    }

    /// An empty text takes the setting away.
    pub fn set_text(&self, keyword: Keyword, text: &str) -> Edited {
        self.set(keyword, (!text.is_empty()).then(|| in_quotes(text)).as_deref())
    }

    /// `None` takes the setting away.
    pub fn set(&self, keyword: Keyword, value: Option<&str>) -> Edited {
        self.spliced(|splices| {
            match (self.find_setting(keyword), value) {
                (Some(old), Some(value)) => splices.reword(old.value_span.clone(), value),
                (Some(old), None) => splices.remove(old.span.clone()),
                (None, Some(value)) => self.add_setting(splices, keyword, value)?,
                (None, None) => {}
            }
            Some(())
        })
    }

    /// In its usual place, with its value in line with its neighbour's.
    fn add_setting(&self, splices: &mut Splices, keyword: Keyword, value: &str) -> Option<()> {
        let earlier = ORDER.iter().take_while(|&&other| other != keyword);
        let above = earlier.filter_map(|&other| self.find_setting(other)).last();
        // Not the one above alone: a long keyword may have pushed its value out of line.
        let lined_up = self.outline.settings.iter().filter(|it| splices.starts_line(it.span.start));
        let leads = lined_up.map(|it| &self.text()[it.span.start..it.value_span.start]);
        let width = leads.filter(|lead| lead.contains("  ")).map(str::len).min().unwrap_or(0);
        let line = format!("{:<width$}{value}", format!("{} ", keyword.name()));
        match above {
            Some(above) => splices.add_after(&above.span, &line),
            None => splices.add_first(self.outline.opening?, &line),
        }
        Some(())
    }

    /// As written. A level with none has the goal `clear`.
    pub fn goals(&self) -> &[Goal] {
        &self.outline.goals
    }

    /// An index past the last adds a goal.
    pub fn set_goal(&self, index: usize, word: &str, value: &str) -> Edited {
        let wording = format!("{word} {value}");
        let (wording, goals) = (wording.trim_end(), self.goals());
        let Some(last) = goals.last() else {
            let unwritten = if index > 0 { "clear and " } else { "" };
            return self.set(Keyword::Goal, Some(&format!("{unwritten}{wording}")));
        };
        self.spliced(|splices| {
            match goals.get(index) {
                Some(goal) => splices.reword(goal.span.clone(), wording),
                None => splices.insert(last.span.end, format!(" and {wording}")),
            }
            Some(())
        })
    }

    pub fn remove_goal(&self, index: usize) -> Edited {
        let goals = self.goals();
        if goals.len() <= 1 {
            return self.set(Keyword::Goal, None);
        }
        self.spliced(|splices| {
            let goal = &goals.get(index)?.span;
            let with_its_and = match index {
                0 => goal.start..goals[1].span.start,
                _ => goals[index - 1].span.end..goal.end,
            };
            splices.replace(with_its_and, "");
            Some(())
        })
    }
}
