use std::io;

use crate::platform::page;

pub(crate) fn save(stem: &str, zip: Vec<u8>) -> io::Result<String> {
    let name = format!("{stem}.zip");
    page::download(&name, &zip);
    Ok(format!("{name}, among this browser's downloads"))
}

pub(crate) fn ask_for_file() -> bool {
    page::choose_file();
    true
}
