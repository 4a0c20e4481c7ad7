//! Exporting and importing, as the player sees them.

use super::Context;
use super::words::sentence;
use crate::level::counted;
use crate::platform::{clock, custom_levels, downloads};
use crate::progress::transfer::{self, Export, Imported};

pub(super) fn export(cx: &mut Context) {
    cx.load_progress();
    let saved = transfer::export(&cx.progress, &custom_levels::folders()).and_then(|zip| {
        let stem = format!("splatank-{}", clock::today());
        downloads::save(&stem, zip).map_err(|error| error.kind().to_string())
    });
    match saved {
        Ok(place) => {
            cx.toasts.tell("Exported", format!("Your progress and levels are in {place}."))
        }
        Err(why) => cx.toasts.warn("Nothing was exported", sentence(why)),
    }
}

pub(super) fn ask_for_import(cx: &mut Context) {
    if !downloads::ask_for_file() {
        cx.toasts.tell("Import", "Drop an exported file on this window.".to_owned());
    }
}

pub(super) fn import(export: &Export, cx: &mut Context) {
    match export.import(&mut cx.progress, custom_levels::folder_for) {
        Ok(Imported { added, failed }) => {
            let text = format!(
                "Its progress is added to yours, with {}.",
                counted(added, "new level file")
            );
            cx.toasts.tell("Imported", text);
            if let Some(first) = failed.first() {
                let text = format!(
                    "They are damaged, or there is no room for them. The first is {first}."
                );
                cx.toasts.warn(&format!("{} not kept", counted(failed.len(), "file")), text);
            }
        }
        Err(why) => cx.toasts.warn("Nothing was imported", sentence(why)),
    }
}
