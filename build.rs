//! Lists the files in `migrations/`, and packs each language's lists in `dictionaries/` into one
//! text, a third of their size.
//!
//! An entry is the number of letters that a word shares with the one before it, the rest of the
//! word, and its tier. Each number is one character. `src/language/built_in.rs` reads it back.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The values of `Tier`.
const COMMON: char = '\u{1}';
const SURE: char = '\u{2}';
const RARE: char = '\u{3}';

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=dictionaries");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("migrations.rs"), migrations()?)?;
    for entry in fs::read_dir("dictionaries")? {
        let (folder, code) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if folder.join("words.txt").exists() {
            let packed = pack(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
            fs::write(out.join(code), packed)?;
        }
    }
    Ok(())
}

/// Rust for an array of each migration's version, description and SQL.
fn migrations() -> Result<String, Box<dyn Error>> {
    let mut migrations = Vec::new();
    for entry in fs::read_dir("migrations")? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(stem) = name.strip_suffix(".sql") else { continue };
        let misnamed = || format!("{name} is not named like 0001_schema.sql");
        let (version, description) = stem.split_once('_').ok_or_else(misnamed)?;
        let version: i64 = version.parse().map_err(|_| misnamed())?;
        migrations.push((version, description.replace('_', " "), fs::read_to_string(&path)?));
    }
    Ok(format!("{migrations:?}"))
}

fn pack(folder: &Path) -> Result<String, Box<dyn Error>> {
    let read = |name| fs::read_to_string(folder.join(name));
    let (words, common, rare) = (read("words.txt")?, read("common.txt")?, read("rare.txt")?);
    let (mut common, mut rare) = (common.lines().peekable(), rare.lines().peekable());
    let (mut packed, mut previous) = (String::new(), "");
    for word in words.lines() {
        if word <= previous {
            return Err(format!("{word:?} is out of order in words.txt").into());
        }
        let shared = word.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
        let (shared, rest) = word.split_at(word.floor_char_boundary(shared));
        packed.push(u8::try_from(shared.chars().count())?.into());
        packed.push_str(rest);
        let tier = common.next_if_eq(&word).map(|_| COMMON);
        packed.push(tier.or_else(|| rare.next_if_eq(&word).map(|_| RARE)).unwrap_or(SURE));
        previous = word;
    }
    match common.chain(rare).next() {
        Some(word) => Err(format!("{word:?} is out of order, or not in words.txt").into()),
        None => Ok(packed),
    }
}
