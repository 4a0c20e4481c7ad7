//! The browser's `localStorage`, as `assets/web/game/storage.js` offers it.

use std::io;

/// What a call gives in place of a length.
const MISSING: i32 = -1;
const FULL: i32 = -2;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn storage_read(name: *const u8, name_length: usize) -> i32;
    fn storage_write(name: *const u8, name_length: usize, text: *const u8, length: usize) -> i32;
    /// The page only reads the name, and cannot read outside the module's memory.
    safe fn storage_remove(name: *const u8, name_length: usize) -> i32;
    safe fn storage_list() -> i32;
}

pub fn read(name: &str) -> io::Result<Vec<u8>> {
    // SAFETY: the page reads the name during the call, and no further than its length.
    outcome(unsafe { storage_read(name.as_ptr(), name.len()) }).map(super::collect)
}

pub fn write(name: &str, text: &str) -> io::Result<()> {
    // SAFETY: the page reads both texts during the call, and no further than their lengths.
    outcome(unsafe { storage_write(name.as_ptr(), name.len(), text.as_ptr(), text.len()) })
        .map(drop)
}

pub fn remove(name: &str) -> io::Result<()> {
    outcome(storage_remove(name.as_ptr(), name.len())).map(drop)
}

/// Every name that is stored, in alphabetical order.
pub fn list() -> io::Result<Vec<String>> {
    Ok(serde_json::from_slice(&outcome(storage_list()).map(super::collect)?)?)
}

fn outcome(length: i32) -> io::Result<usize> {
    usize::try_from(length).map_err(|_| match length {
        MISSING => io::ErrorKind::NotFound.into(),
        FULL => io::ErrorKind::StorageFull.into(),
        _ => io::ErrorKind::PermissionDenied.into(),
    })
}
