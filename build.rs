//! Embeds every file of `levels/`, lists the sounds of `assets/sounds/`, reads the lettering, and
//! bakes the SVG art of `assets/sprites/` into an atlas. For the browser it compresses the font too.

#[path = "assets/bake/atlas.rs"]
mod atlas;
#[path = "assets/bake/lettering.rs"]
mod lettering;
#[path = "assets/bake/lzma.rs"]
mod lzma;
#[path = "assets/bake/sounds.rs"]
mod sounds;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/sprites");
    println!("cargo::rerun-if-changed=assets/sounds");
    println!("cargo::rerun-if-changed=assets/lettering.svg");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut levels = String::from("&[\n");
    for (id, path) in files_under(&root.join("levels"), "level")? {
        writeln!(levels, "({id:?}, include_str!({path:?})),")?;
    }
    fs::write(out.join("levels.rs"), levels + "]")?;

    sounds::list(&files_under(&root.join("assets/sounds"), "toml")?, &out)?;
    lettering::bake(&root.join("assets/lettering.svg"), &out)?;
    let is_web = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    if is_web {
        lzma::save(notosans::BOLD_TTF, 1, &out.join("bold.lzma"))?;
    }
    atlas::bake(&with_large_copies(files_under(&root.join("assets/sprites"), "svg")?), &out, is_web)
}

/// The shop shows the player's tank and its pieces at four times their size in play.
fn with_large_copies(mut sprites: Vec<(String, PathBuf)>) -> Vec<(String, PathBuf)> {
    let is_in_shop = |name: &str| name.starts_with("kit/") || name.starts_with("tanks/player-");
    let shown = sprites.iter().filter(|(name, _)| is_in_shop(name));
    sprites
        .extend(Vec::from_iter(shown.map(|(name, path)| (format!("large/{name}"), path.clone()))));
    sprites
}

/// The files with this extension, each with its name below `folder`, sorted by name.
fn files_under(folder: &Path, extension: &str) -> Fallible<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            let inner = files_under(&path, extension)?;
            found.extend(inner.into_iter().map(|(name, path)| (format!("{stem}/{name}"), path)));
        } else if path.extension().is_some_and(|found| found == extension) {
            found.push((stem, path));
        }
    }
    found.sort();
    Ok(found)
}
