//! Where the desktop game keeps its files.

use std::env;
use std::ffi::OsString;
use std::path::{self, PathBuf};

use directories::{ProjectDirs, UserDirs};

#[derive(Debug, PartialEq)]
pub(super) struct Folders {
    pub data: PathBuf,
    pub configuration: PathBuf,
    /// Where an export goes.
    pub downloads: PathBuf,
}

impl Folders {
    /// `None` for a user who has no home folder.
    pub fn find() -> Option<Self> {
        Self::with_override(env::var_os("SPLATANK_HOME"))
    }

    fn with_override(home: Option<OsString>) -> Option<Self> {
        if let Some(home) = home.filter(|home| !home.is_empty()) {
            let home = path::absolute(&home).unwrap_or_else(|_| home.into());
            return Some(Self { data: home.clone(), configuration: home.clone(), downloads: home });
        }
        let system = ProjectDirs::from("", "", "Splatank")?;
        let user = UserDirs::new()?;
        let downloads = user.download_dir().unwrap_or(user.home_dir()).into();
        Some(Self {
            data: system.data_dir().into(),
            configuration: system.config_dir().into(),
            downloads,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_override_holds_everything_unless_it_is_empty() {
        let home = env::current_dir().unwrap().join("portable");
        let expected = Folders { data: home.clone(), configuration: home.clone(), downloads: home };
        assert_eq!(Folders::with_override(Some("portable".into())), Some(expected));
        assert_eq!(Folders::with_override(Some("".into())), Folders::with_override(None));
    }
}
