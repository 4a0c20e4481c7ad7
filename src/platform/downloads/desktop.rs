use std::{fs, io};

use crate::platform::files;
use crate::platform::folders::Folders;

pub(crate) fn save(stem: &str, zip: Vec<u8>) -> io::Result<String> {
    let folder = Folders::find().ok_or(io::ErrorKind::NotFound)?.downloads;
    fs::create_dir_all(&folder)?;
    let path = files::free_path(&folder, stem, "zip", 0, |_| false);
    files::write(&path, zip).map(|()| path.display().to_string())
}

pub(crate) fn ask_for_file() -> bool {
    false
}
