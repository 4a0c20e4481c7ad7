use std::io;

use super::Directory;
use crate::platform::page::storage;

/// The documents' names differ, so they can share the one store that a site has.
pub(super) fn directories() -> [Box<dyn Directory>; 2] {
    [Box::new(LocalStorage), Box::new(LocalStorage)]
}

struct LocalStorage;

impl Directory for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match storage::read(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    /// The browser stores only text, so whatever was read from it is text too.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        storage::write(name, &String::from_utf8_lossy(bytes))
    }

    fn place(&self) -> String {
        "this browser's storage".to_owned()
    }
}
