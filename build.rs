//! Lists the files in `migrations/`, and packs each language's lists in `dictionaries/` into the
//! trie that the binary reads in place.

#[path = "src/language/trie/packing.rs"]
mod packing;

use std::collections::HashSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use packing::{PackedNode, Packer, Tier};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=dictionaries");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("migrations.rs"), migrations()?)?;
    let is_big_endian = env::var("CARGO_CFG_TARGET_ENDIAN")? == "big";
    let bytes_of = if is_big_endian { u32::to_be_bytes } else { u32::to_le_bytes };
    for entry in fs::read_dir("dictionaries")? {
        let (folder, code) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if folder.join("words.txt").exists() {
            let (nodes, tiers) =
                pack(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
            let nodes: Vec<_> =
                bytemuck::cast_slice(&nodes).iter().copied().map(bytes_of).collect();
            fs::write(out.join(&code).with_extension("nodes"), nodes.as_flattened())?;
            fs::write(out.join(&code).with_extension("tiers"), tiers)?;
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

/// A language's nodes, and the tier of each of its words.
fn pack(folder: &Path) -> Result<(Vec<PackedNode>, Vec<u8>), Box<dyn Error>> {
    let read = |name| fs::read_to_string(folder.join(name));
    let (words, common, rare) = (read("words.txt")?, read("common.txt")?, read("rare.txt")?);
    let (mut common, mut rare) = (common.lines().peekable(), rare.lines().peekable());
    let blocked = read("blocked.txt")?;
    let blocked: HashSet<&str> = blocked.lines().collect();
    let bits = letter_bits(&words)?;
    let (mut packer, mut tiers, mut previous) = (Packer::default(), Vec::new(), "");
    for word in words.lines() {
        if word <= previous {
            return Err(format!("{word:?} is out of order in words.txt").into());
        }
        packer.add(word.chars().map(|letter| bits[letter as usize]));
        let tier = match (common.next_if_eq(&word), rare.next_if_eq(&word)) {
            _ if blocked.contains(word) => Tier::Blocked,
            (Some(_), _) => Tier::Common,
            (None, Some(_)) => Tier::Rare,
            (None, None) => Tier::Sure,
        };
        tiers.push(tier as u8);
        previous = word;
    }
    match common.chain(rare).next() {
        Some(word) => Err(format!("{word:?} is out of order, or not in words.txt").into()),
        None => Ok((packer.finish(), tiers)),
    }
}

/// The bit of each letter, at the index of its code point. A list uses all of its language's alphabet.
fn letter_bits(words: &str) -> Result<Vec<u32>, Box<dyn Error>> {
    let mut bits = vec![0; char::MAX as usize + 1];
    words.chars().for_each(|letter| bits[letter as usize] = u32::from(letter != '\n'));
    for (place, bit) in (0..).zip(bits.iter_mut().filter(|bit| **bit != 0)) {
        *bit = 1u32.checked_shl(place).ok_or("words.txt has more than 32 different letters")?;
    }
    Ok(bits)
}
