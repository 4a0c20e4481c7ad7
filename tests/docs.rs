//! Every `level` block in the README and the docs is a real level.
//!
//! It must be free of errors and warnings, unless the next block shows them: then that block must
//! be exactly what the checker prints.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use splatank::Level;

struct Block {
    language: String,
    text: String,
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = [root, &root.join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

fn fenced_blocks(markdown: &str) -> Vec<Block> {
    let mut lines = markdown.lines();
    let mut blocks = Vec::new();
    while let Some(language) = lines.find_map(|line| line.trim_start().strip_prefix("```")) {
        let text: Vec<&str> = lines.by_ref().take_while(|line| line.trim() != "```").collect();
        blocks.push(Block { language: language.to_owned(), text: text.join("\n") });
    }
    blocks
}

/// The file that a block of diagnostics is about, or `None` for any other block.
fn diagnosed_file(block: &Block) -> Option<&str> {
    let place = block.text.lines().nth(1)?.trim_start().strip_prefix("--> ")?;
    place.split(':').next()
}

#[test]
fn every_example_gives_the_diagnostics_that_its_page_shows() {
    let (mut examples, mut with_diagnostics) = (0, 0);
    for page in pages() {
        let blocks = fenced_blocks(&fs::read_to_string(&page).unwrap());
        for (index, block) in
            blocks.iter().enumerate().filter(|(_, block)| block.language == "level")
        {
            let shown =
                blocks.get(index + 1).and_then(|next| Some((diagnosed_file(next)?, &*next.text)));
            let (file_name, expected) = shown.unwrap_or(("example.level", ""));
            let printed = Level::parse(file_name, &block.text).render(false);
            assert_eq!(
                printed.trim_end(),
                expected,
                "in {}, which should show\n{printed}",
                page.display()
            );
            examples += 1;
            with_diagnostics += usize::from(shown.is_some());
        }
    }
    assert!(examples > with_diagnostics && with_diagnostics > 0, "the examples were not found");
}

#[test]
fn the_autopilot_wins_each_recipe_of_the_guide() {
    let guide = include_str!("../docs/level-guide.md");
    let (_, recipes) = guide.split_once("\n## Recipes").expect("the guide has recipes");
    let blocks = fenced_blocks(recipes.split("\n## ").next().unwrap());
    let levels = Vec::from_iter(blocks.iter().filter(|block| block.language == "level"));
    assert!(levels.len() >= 6);
    let file = tempfile::NamedTempFile::with_suffix(".level").unwrap();
    for level in levels {
        fs::write(&file, &level.text).unwrap();
        let mut solve = Command::new(env!("CARGO_BIN_EXE_splatank"));
        let output = solve.args(["solve", "--json"]).arg(file.path()).output().unwrap();
        let run: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(run["outcome"] == "won" && run["airlifts"] == 0, "{run} for\n{}", level.text);
    }
}
