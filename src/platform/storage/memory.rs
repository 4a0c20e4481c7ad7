use std::collections::BTreeMap;
use std::io;

use super::Directory;

#[derive(Default)]
pub(super) struct Memory(BTreeMap<String, Vec<u8>>);

impl Directory for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn place(&self) -> String {
        "memory".to_owned()
    }
}
