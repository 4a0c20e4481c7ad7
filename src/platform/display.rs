//! Whether a window can be opened. In a browser the page finds that out.

/// miniquad panics when it finds no display, so ask first. The error is one sentence.
pub(crate) fn available() -> Result<(), String> {
    #[cfg(all(unix, not(target_os = "macos")))]
    reach_x11(&std::env::var_os("DISPLAY").unwrap_or_default().to_string_lossy())?;
    Ok(())
}

#[cfg(all(unix, not(target_os = "macos")))]
fn reach_x11(display: &str) -> Result<(), String> {
    if display.is_empty() {
        return Err("Splatank needs an X11 or XWayland display, but DISPLAY is not set.".into());
    }
    // The connection stays open: a bare server resets when its last client leaves, and would
    // refuse the window that comes next.
    x11rb::connect(Some(display)).map(std::mem::forget).map_err(|error| {
        // A server's reason for refusing ends in a line break.
        let reason = error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        format!("Splatank cannot connect to the display \"{display}\" ({reason}).")
    })
}

#[cfg(all(test, unix, not(target_os = "macos")))]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_unusable_display_is_one_sentence() {
        assert!(reach_x11("").unwrap_err().contains("DISPLAY is not set"));
        let sentence = reach_x11("not a display").unwrap_err();
        assert!(sentence.contains("\"not a display\"") && !sentence.contains('\n'), "{sentence}");
    }
}
