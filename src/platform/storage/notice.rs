use std::{fmt, io};

use crate::level::printable;
use crate::profile::Mistake;

const MOST_MISTAKES_LISTED: usize = 5;

/// Tells the player what happened to their files, in one or more lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice(String);

impl Notice {
    /// `is_filled` if the backup made up for something that the mistakes hide.
    pub(super) fn mistakes(file: &str, mistakes: &[Mistake], is_filled: bool) -> Self {
        let listed = mistakes.iter().take(MOST_MISTAKES_LISTED);
        let mut lines = vec![format!("Please check {file}.")];
        lines.extend(listed.map(|mistake| printable(&mistake.to_string())));
        if mistakes.len() > MOST_MISTAKES_LISTED {
            lines.push(format!("And {} more.", mistakes.len() - MOST_MISTAKES_LISTED));
        }
        let rest = if is_filled { ", and its backup fills the gaps" } else { "" };
        lines.push(format!("The rest of the file is in use{rest}."));
        Self(lines.join("\n"))
    }

    pub(super) fn missing(file: &str) -> Self {
        Self(format!("{file} was missing, so its backup is in use."))
    }

    pub(super) fn cut_short(file: &str, kept_as: Option<&str>) -> Self {
        Self(format!("{file} was cut short, so its backup is in use.{}", kept(kept_as)))
    }

    pub(super) fn restored(file: &str, cause: &str, kept_as: Option<&str>) -> Self {
        Self(format!("{file} was damaged ({cause}), so its backup is in use.{}", kept(kept_as)))
    }

    pub(super) fn lost(file: &str, cause: &str, kept_as: Option<&str>) -> Self {
        let kept = kept(kept_as);
        Self(format!(
            "{file} was damaged ({cause}) and had no good copy, so a new one begins.{kept}"
        ))
    }

    pub(super) fn newer(file: &str) -> Self {
        Self(format!(
            "{file} is from a newer Splatank, so it is left untouched and this version will not \
             save to it."
        ))
    }

    pub(super) fn unreadable(file: &str, place: &str, error: &io::Error) -> Self {
        Self(format!(
            "{file} in {} cannot be used ({}), so it is left untouched and nothing will be saved \
             to it.",
            printable(place),
            error.kind()
        ))
    }

    pub(super) fn unwritable(place: &str, error: &io::Error) -> Self {
        Self(format!(
            "Splatank cannot save to {} ({}), so changes will last only until you quit.",
            printable(place),
            error.kind()
        ))
    }
}

fn kept(name: Option<&str>) -> String {
    name.map(|name| format!("\nThe old text is kept as {name}.")).unwrap_or_default()
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
