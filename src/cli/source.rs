//! Where a level named on the command line comes from, and reading it.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::level::{Level, MAX_FILE_BYTES, Report, builtin, closest};
use crate::pack;
use crate::platform::files;

#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// The argument as it was given.
    pub label: String,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    /// The label is its id.
    BuiltIn,
    File(PathBuf),
    StandardInput,
    InPack(pack::File),
    /// It is already known to be no level.
    Failed(Box<Report>),
}

impl Source {
    /// A path that exists wins over a built-in level of the same name, and over `-`.
    pub fn resolve(arg: &OsStr) -> Self {
        let (label, path) = (arg.to_string_lossy().into_owned(), PathBuf::from(arg));
        let origin = match &*label {
            "/dev/stdin" => Origin::StandardInput,
            _ if path.exists() => Origin::File(path),
            "-" => Origin::StandardInput,
            id if builtin::source(id).is_some() => Origin::BuiltIn,
            _ => Origin::File(path),
        };
        Self { label, origin }
    }

    pub fn built_in(ids: impl Iterator<Item = &'static str>) -> Vec<Self> {
        ids.map(|id| Self { label: id.to_owned(), origin: Origin::BuiltIn }).collect()
    }

    pub fn in_pack(label: String, file: pack::File) -> Self {
        Self { label, origin: Origin::InPack(file) }
    }

    pub fn failed(label: String, report: Report) -> Self {
        Self { label, origin: Origin::Failed(Box::new(report)) }
    }

    /// The folder or zip, if it is one.
    pub fn pack_path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) if pack::is_pack(path) => Some(path),
            _ => None,
        }
    }

    pub fn is_standard_input(&self) -> bool {
        matches!(self.origin, Origin::StandardInput)
    }

    /// The file, if it can be read again. A pipe gives its contents only once.
    pub fn file_to_watch(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) if path.is_file() => Some(path),
            _ => None,
        }
    }

    pub fn load(&self) -> Report {
        let label = &self.label;
        match &self.origin {
            Origin::BuiltIn => Level::parse(label, builtin::source(label).unwrap_or_default()),
            Origin::File(path) if path.is_file() && pack::is_pack(path) => {
                Report::unreadable(label, format!("\"{label}\" is a zip, not a level file"))
            }
            Origin::File(path) => match files::read_level(path) {
                Ok(bytes) => Level::parse(label, bytes),
                Err(error) => Report::unreadable(label, self.explain(path, &error)),
            },
            Origin::InPack(file) => file.parse_level(label),
            Origin::Failed(report) => Report::clone(report),
            Origin::StandardInput => match files::read_from(io::stdin(), MAX_FILE_BYTES) {
                Ok(bytes) => Level::parse("stdin", bytes),
                Err(error) => {
                    Report::unreadable("stdin", format!("cannot read standard input: {error}"))
                }
            },
        }
    }

    fn explain(&self, path: &Path, error: &io::Error) -> String {
        let label = &self.label;
        match error.kind() {
            // Windows calls a folder "access denied", so the error alone does not tell.
            _ if path.is_dir() => format!("\"{label}\" is a folder, not a level file"),
            ErrorKind::NotFound => {
                let guess =
                    probably_meant(path).map(|meant| format!("; did you mean \"{meant}\"?"));
                format!("no such file or built-in level: \"{label}\"{}", guess.unwrap_or_default())
            }
            ErrorKind::PermissionDenied => format!("cannot read \"{label}\": permission denied"),
            _ => format!("cannot read \"{label}\": {error}"),
        }
    }
}

fn probably_meant(missing: &Path) -> Option<String> {
    // Notepad adds `.txt` to a name, and Explorer then hides it.
    let mut extended =
        ["level", "txt", "zip"].into_iter().map(|end| missing.with_added_extension(end));
    match extended.find(|path| path.is_file()) {
        Some(path) => Some(path.display().to_string()),
        None => closest(missing.file_stem()?.to_str()?, builtin::all_ids()).map(str::to_owned),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::level::MAX_FILE_BYTES;

    fn complaint(path: impl AsRef<OsStr>) -> String {
        Source::resolve(path.as_ref()).load().diagnostics()[0].message.clone()
    }

    #[test]
    fn a_built_in_level_loads_by_its_id_and_is_suggested_for_a_typo() {
        let first = Source::built_in(builtin::ids()).remove(0);
        assert!(matches!(Source::resolve(first.label.as_ref()).origin, Origin::BuiltIn));
        assert!(first.load().level().is_some());
        let suggestion = format!("did you mean \"{}\"?", first.label);
        assert!(complaint(format!("{}x", first.label)).ends_with(&suggestion));
    }

    #[test]
    fn a_file_that_is_no_level_gets_its_cause() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str, bytes: &[u8]| {
            fs::write(folder.path().join(name), bytes).unwrap();
            folder.path().join(name)
        };
        assert!(complaint(folder.path()).contains("is a folder"));
        assert!(complaint(folder.path().join("absent")).starts_with("no such file"));
        assert!(complaint(file("blank.level", b"")).contains("empty"));
        assert!(complaint(folder.path().join("blank")).ends_with("blank.level\"?"));
        assert!(complaint(file("picture", b"\x89PNG\r\n\x1a\n\0\0")).contains("binary"));
        assert!(complaint(file("huge", &vec![b' '; 2 * MAX_FILE_BYTES])).contains("1 MiB"));
    }
}
