//! Turns the window's key reports into positions, and knows what is printed at each.
//!
//! Both kinds of `Keyboard` have the same methods: `open`, `refresh` (once a frame), `typed`,
//! `pressed`, `released`, `lost_focus`, `missed_releases` and `layout`.

#[cfg(any(test, not(all(unix, not(target_os = "macos")))))]
mod by_position;
#[cfg(all(unix, not(target_os = "macos")))]
mod keymap;
mod layout;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub(crate) use by_position::Keyboard;
pub(crate) use layout::Layout;
#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) use x11::Keyboard;
