//! Turns the folders of languages, messages and migrations into Rust, so that a new one needs no code.

mod fluent;
mod languages;
mod messages;
mod migrations;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data/languages");
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed={}", migrations::FOLDER);
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("migrations.rs"), migrations::table()?)?;
    let codes = languages::codes()?;
    fs::write(out.join("languages.rs"), languages::table(&codes)?)?;
    fs::write(out.join("locales.rs"), messages::sources(&codes)?)?;
    fs::write(out.join("keys.rs"), messages::keys()?)
}
