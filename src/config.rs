//! What the environment and the files it names have to say.

use std::path::Path;

use anyhow::{Context, bail, ensure};

use crate::store::Location;

/// What to do about a broken `.env` file in a folder above, which may be another program's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BrokenFileAbove {
    Refuse,
    Warn,
}

/// Adds the nearest `.env` file, if there is one, to the environment.
pub fn load_dotenv(if_broken: BrokenFileAbove) -> anyhow::Result<()> {
    let here = std::env::current_dir().unwrap_or_default();
    let Some(path) = here.ancestors().map(|folder| folder.join(".env")).find(|path| path.is_file())
    else {
        return Ok(());
    };
    match read_dotenv(&path) {
        Err(error) if if_broken == BrokenFileAbove::Warn && path.parent() != Some(&here) => {
            eprintln!("warning: {error:#}");
            Ok(())
        }
        outcome => outcome,
    }
}

fn read_dotenv(path: &Path) -> anyhow::Result<()> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // The first line for a name wins, so one that was left blank must not count.
    let filled: Vec<&str> = text.split(['\r', '\n']).filter(|line| !sets_a_blank(line)).collect();
    match dotenvy::from_read(filled.join("\n").as_bytes()) {
        // The error's own message quotes the line, which may hold the token.
        Err(dotenvy::Error::LineParse(quoted, _)) => {
            let quoted = quoted.lines().next().unwrap_or_default().trim();
            let at_fault = |line: &str| !line.starts_with('#') && line.trim_end().ends_with(quoted);
            bail!(
                "line {} of {} is not NAME=value; put single quotes round a value that has a space, \\ or $",
                text.lines().position(at_fault).unwrap_or_default() + 1,
                path.display()
            )
        }
        loaded => loaded.with_context(|| format!("cannot read {}", path.display())),
    }
}

/// A value with a `$` may depend on other lines.
fn sets_a_blank(line: &str) -> bool {
    let setting = dotenvy::from_read_iter(line.as_bytes()).next();
    !line.contains('$') && matches!(setting, Some(Ok((_, value))) if value.trim().is_empty())
}

/// A blank variable counts as unset.
pub fn variable(name: &str) -> anyhow::Result<Option<String>> {
    let value = std::env::var_os(name).unwrap_or_default().to_string_lossy().trim().to_owned();
    let is_quoted = ['"', '\'']
        .into_iter()
        .any(|quote| value.len() > 1 && value.starts_with(quote) && value.ends_with(quote));
    ensure!(
        !is_quoted,
        "{name} is wrapped in quotes, which have become part of its value; remove them (Docker's --env-file keeps quotes)"
    );
    Ok((!value.is_empty()).then_some(value))
}

pub fn database() -> anyhow::Result<Location> {
    Location::from_setting(variable("DATABASE_URL")?.as_deref())
}
