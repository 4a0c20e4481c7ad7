use std::collections::BTreeMap;
use std::io;

use super::Shelf;

#[derive(Default)]
pub(super) struct Memory(BTreeMap<String, String>);

impl Shelf for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(name).cloned().map(String::into_bytes))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let text = self.0.remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &text)
    }

    fn place(&self) -> String {
        "memory".to_owned()
    }
}
