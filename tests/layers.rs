//! The architecture, held by reading the sources: which module may use which, and where the
//! physics engine and the window may be mentioned.

use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first. A module may use those of its own layer and of earlier ones.
const LAYERS: &[&[&str]] = &[
    &["geom", "assets", "text", "catalog"],
    &["level", "generator"],
    &["sim"],
    &["autopilot", "fx", "profile"],
    &["platform"],
    &["pack"],
    &["progress", "editor"],
    &["render", "audio", "input"],
    &["stage"],
    &["screens"],
    &["app", "cli", "web", "lib", "main"],
];

/// Words, and the only modules that may contain them.
const FENCES: &[(&str, &[&str])] = &[
    ("rapier2d", &["sim/physics"]),
    ("macroquad", &["render", "input", "platform", "app", "cli", "web"]),
];

/// What would make a game depend on the machine, and the modules that must do without it.
const MACHINE: &[&str] = &["std::time", "std::fs", "std::env", "std::thread"];
const SELF_CONTAINED: &[&str] =
    &["geom", "assets", "catalog", "generator", "level", "sim", "autopilot", "fx"];

struct Source {
    /// Such as `sim/physics/walls`.
    module: String,
    /// Without its comments.
    code: String,
}

impl Source {
    fn new(path: &str, text: &str) -> Self {
        let lines = text.lines().map(|line| line.split("//").next().unwrap_or_default());
        let module = path.trim_end_matches(".rs").trim_end_matches("/mod").to_owned();
        Self { module, code: Vec::from_iter(lines).join("\n") }
    }

    fn is_in(&self, modules: &[&str]) -> bool {
        modules.iter().any(|module| Path::new(&self.module).starts_with(module))
    }

    /// The first names of the paths that start at the crate's root.
    fn roots_used(&self) -> Vec<&str> {
        let climb = "super::".repeat(self.module.split('/').count());
        // An inline test module is one deeper than its file, and may use `super` freely.
        let outside_tests = self.code.split("mod tests {").next().unwrap_or_default();
        let paths = self.code.split("crate::").skip(1).chain(outside_tests.split(&climb).skip(1));
        paths.flat_map(first_names).collect()
    }
}

/// `a` of `a::b`, and `a` and `d` of `{a::{b, c}, d}`.
fn first_names(path: &str) -> Vec<&str> {
    fn name(text: &str) -> Option<&str> {
        let mut words = text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().filter(|word| !word.is_empty())
    }
    let (mut names, mut depth) = (Vec::from_iter(name(path)), 0);
    for (index, letter) in path.char_indices() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        match (depth, letter) {
            (..=0, _) => break,
            (1, '{' | ',') => names.extend(name(&path[index + 1..])),
            _ => {}
        }
    }
    names
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let is_rust = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "rs");
    let read = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        Source::new(&name, &fs::read_to_string(&path).unwrap())
    };
    files_under(&root).into_iter().filter(is_rust).map(read).collect()
}

/// What a source uses and may not. What `lib.rs` re-exports counts as the top layer.
fn trespasses(source: &Source) -> Vec<String> {
    let Some(own) = LAYERS.iter().position(|layer| source.is_in(layer)) else {
        return vec![format!("{} has no place in LAYERS", source.module)];
    };
    let layer_of =
        |name| LAYERS.iter().position(|layer| layer.contains(name)).unwrap_or(LAYERS.len() - 1);
    let used = source.roots_used();
    let later = used.iter().filter(|name| layer_of(name) > own);
    later.map(|name| format!("{} uses {name}", source.module)).collect()
}

fn mentions(word: &str, is_barred: impl Fn(&Source) -> bool) -> Vec<String> {
    let found = sources().into_iter().filter(|source| source.code.contains(word));
    found.filter(is_barred).map(|source| source.module).collect()
}

/// Each use of a screen by anything but itself and the stack. With none, there is no circle.
fn uses_of_screens(sources: &[Source]) -> Vec<String> {
    fn part(source: &Source) -> Option<&str> {
        source.module.strip_prefix("screens/")?.split('/').next()
    }
    let screens = sources.iter().filter(|source| source.code.contains("impl Screen for"));
    let screens = Vec::from_iter(screens.filter_map(part));
    let mut uses = Vec::new();
    for source in sources.iter().filter(|source| part(source).is_some_and(|it| it != "stack")) {
        let climb = "super::".repeat(source.module.split('/').count() - 1);
        let paths = source.code.split("screens::").skip(1).chain(source.code.split(&climb).skip(1));
        let others = paths.flat_map(first_names).filter(|&name| Some(name) != part(source));
        let others = others.filter(|name| screens.contains(name));
        uses.extend(others.map(|name| format!("{} uses {name}", source.module)));
    }
    uses
}

const NONE: [&str; 0] = [];

#[test]
fn no_module_uses_a_later_layer() {
    assert_eq!(Vec::from_iter(sources().iter().flat_map(trespasses)), NONE);
}

#[test]
fn a_trespass_is_found_however_it_is_written() {
    for code in [
        "use crate::render::Camera;",
        "use crate::{geom::{Cell, Vec2}, render};",
        "fn f() { crate::render::draw() }",
        "use super::super::render::*;",
    ] {
        assert_eq!(trespasses(&Source::new("sim/tank.rs", code)), ["sim/tank uses render"]);
    }
    assert_eq!(trespasses(&Source::new("sim/tank.rs", "// See crate::render.")), NONE);
}

#[test]
fn only_the_stack_imports_a_screen() {
    assert_eq!(uses_of_screens(&sources()), NONE);
}

#[test]
fn an_import_of_a_screen_is_found_however_it_is_written() {
    for (module, code) in [
        ("screens/title", "use super::shop::Shop;"),
        ("screens/title", "use super::{Context, shop};"),
        ("screens/play/mode", "use super::super::shop::Shop;"),
        ("screens/play/mode", "fn f() { crate::screens::shop::Shop::new() }"),
    ] {
        let shop = Source::new("screens/shop.rs", "impl Screen for Shop {}");
        let found = uses_of_screens(&[shop, Source::new(module, code)]);
        assert_eq!(found, [format!("{module} uses shop")]);
    }
}

#[test]
fn the_physics_engine_and_the_window_stay_behind_their_fences() {
    for (word, modules) in FENCES {
        assert_eq!(mentions(word, |source| !source.is_in(modules)), NONE, "{word}");
        assert_ne!(mentions(word, |source| source.is_in(modules)), NONE, "{word} is gone");
    }
}

#[test]
fn the_rules_know_no_clock_or_file() {
    for word in MACHINE {
        let is_barred =
            |source: &Source| source.is_in(SELF_CONTAINED) && !source.module.contains("tests");
        assert_eq!(mentions(word, is_barred), NONE, "{word}");
    }
}
