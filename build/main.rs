//! Builds the English trie, and turns the folders of languages, messages and migrations into Rust,
//! so that a new one needs no code.

mod english;
mod fluent;
mod languages;
mod messages;
mod migrations;

#[path = "../src/lexicon/trie/builder.rs"]
mod builder;
#[allow(dead_code)]
#[path = "../src/lexicon/trie/node.rs"]
mod node;
#[allow(dead_code)]
#[path = "../src/lexicon/tier.rs"]
mod tier;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use tier::Tier;

fn main() -> io::Result<()> {
    for input in ["data/languages", "locales", migrations::FOLDER].into_iter().chain(english::FILES)
    {
        println!("cargo::rerun-if-changed={input}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("migrations.rs"), migrations::table()?)?;
    let (nodes, size) = english::trie()?;
    fs::write(out.join("english.trie"), nodes)?;
    fs::write(out.join("english_size.rs"), size.to_string())?;
    let codes = languages::codes()?;
    fs::write(out.join("languages.rs"), languages::table(&codes))?;
    fs::write(out.join("locales.rs"), messages::sources(&codes))?;
    fs::write(out.join("keys.rs"), messages::keys()?)
}

/// An expression for a file's whole path. Cargo may reuse this script's output after the package has moved.
fn in_package(file: &Path) -> String {
    format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?})"#)
}
