//! Turns the folders of language data into Rust, so that a new language needs no code.

mod languages;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data/languages");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let codes = languages::codes()?;
    fs::write(out.join("languages.rs"), languages::table(&codes)?)
}
