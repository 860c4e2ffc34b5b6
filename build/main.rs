//! Turns the folders of language data and of messages into Rust, so that a new language needs no code.

mod fluent;
mod languages;
mod messages;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data/languages");
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let codes = languages::codes()?;
    fs::write(out.join("languages.rs"), languages::table(&codes)?)?;
    fs::write(out.join("locales.rs"), messages::sources(&codes)?)?;
    fs::write(out.join("keys.rs"), messages::keys()?)
}
