use std::{fmt, io};

/// A sentence that tells the player what happened to their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice(String);

impl Notice {
    pub(super) fn recovered(what: &str, set_aside_as: Option<&str>) -> Self {
        Self(match set_aside_as {
            Some(name) => format!(
                "Your {what} file was damaged, so its last good copy is in use; \
                 the damaged one is kept as {name}."
            ),
            None => format!("Your {what} file was missing, so its last good copy is in use."),
        })
    }

    pub(super) fn lost(what: &str, set_aside_as: &str) -> Self {
        Self(format!(
            "Your {what} file was damaged and had no good copy, so a new one begins; \
             the damaged one is kept as {set_aside_as}."
        ))
    }

    pub(super) fn replaced(what: &str, set_aside_as: &str) -> Self {
        Self(format!(
            "Your {what} file was damaged and has been saved afresh; \
             the damaged one is kept as {set_aside_as}."
        ))
    }

    pub(super) fn newer(what: &str) -> Self {
        Self(format!(
            "Your {what} file is from a newer Splatank, so it is left untouched \
             and this version will not save {what}."
        ))
    }

    pub(super) fn unreadable(what: &str, place: &str, error: &io::Error) -> Self {
        Self(format!(
            "Your {what} file in {place} cannot be used ({}), so it is left untouched \
             and {what} will not be saved.",
            error.kind()
        ))
    }

    pub(super) fn unwritable(place: &str, error: &io::Error) -> Self {
        Self(format!(
            "Splatank cannot save to {place} ({}), so changes will last only until you quit.",
            error.kind()
        ))
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
