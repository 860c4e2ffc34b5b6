//! Turns folders of data into Rust, so that a new language or migration needs no code.

mod languages;
mod migrations;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data/languages");
    println!("cargo::rerun-if-changed={}", migrations::FOLDER);
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("migrations.rs"), migrations::table()?)?;
    let codes = languages::codes()?;
    fs::write(out.join("languages.rs"), languages::table(&codes)?)
}
