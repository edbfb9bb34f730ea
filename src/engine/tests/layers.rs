//! Holds the games' rules apart from chat.

use std::fs;
use std::path::{Path, PathBuf};

use crate::games::REGISTRY;

fn files_under(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_under(&entry.unwrap().path())).collect()
}

#[test]
fn rules_name_only_themselves_language_and_neural() {
    for entry in REGISTRY.entries() {
        let rules =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games").join(entry.name).join("rules");
        let allowed = [&format!("games::{}::rules", entry.name), "language", "neural"];
        for file in files_under(&rules) {
            let source = fs::read_to_string(&file).unwrap();
            for path in source.split("crate::").skip(1) {
                let line = path.lines().next().unwrap();
                assert!(allowed.iter().any(|it| path.starts_with(it)), "{file:?}: crate::{line}");
            }
            let folders = file.strip_prefix(&rules).unwrap().components().count();
            let depth = folders - usize::from(file.ends_with("mod.rs"));
            let outside_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            assert!(!outside_tests.contains(&"super::".repeat(depth + 1)), "{file:?}");
        }
    }
}
