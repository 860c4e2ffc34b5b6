//! Reads the `.env` files, and finds the slips that people make in them. No message quotes a value.

use std::{
    collections::HashMap,
    env, fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use directories::ProjectDirs;

/// It has a line for each of the bot's own settings.
const EXAMPLE: &str = include_str!("../../.env.example");

/// The first to set a name wins. No folder above is read, since its file may be anyone's.
fn files() -> impl Iterator<Item = PathBuf> {
    env::current_dir().into_iter().map(|folder| folder.join(".env")).chain(own_file())
}

fn own_file() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "wordhaunt")?.config_dir().join(".env"))
}

/// The token in the user's own file.
pub fn saved_token() -> Option<String> {
    lines(&own_file()?).ok()?.iter().find_map(|line| token_setting(line)?)
}

fn token_setting(line: &str) -> Option<Option<String>> {
    setting(line).filter(|(name, _)| name == "DISCORD_TOKEN").map(|(_, value)| value)
}

/// Puts the token in the environment, and in the user's own file, which only they can then read.
/// Returns that file.
pub fn save_token(token: &str) -> anyhow::Result<PathBuf> {
    let file = own_file().context("there is no home folder to save the token in")?;
    let line = format!("DISCORD_TOKEN={token}\n");
    let save = || {
        let folder = file.parent().context("it has no folder")?;
        fs::create_dir_all(folder)?;
        let mut others = if file.exists() { lines(&file)? } else { Vec::new() };
        others.retain(|line| token_setting(line).is_none());
        let mut new = tempfile::NamedTempFile::new_in(folder)?;
        write!(new, "{line}{}", others.join("\n"))?;
        anyhow::Ok(new.persist(&file)?)
    };
    save().with_context(|| format!("cannot save the token in {}", file.display()))?;
    dotenvy::from_read_override(line.as_bytes())?;
    Ok(file)
}

/// Adds their settings to the environment.
pub fn load() -> anyhow::Result<()> {
    for file in files() {
        let misnamed = file.with_added_extension("txt");
        if file.is_file() {
            load_file(&file)?;
        } else if misnamed.is_file() {
            bail!("{} is not read under that name; rename it to .env", misnamed.display());
        }
    }
    Ok(())
}

fn lines(file: &Path) -> anyhow::Result<Vec<String>> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    Ok(text.split(['\r', '\n']).map(str::to_owned).collect())
}

/// The name that a line sets, and its value unless that is blank.
fn setting(line: &str) -> Option<(String, Option<String>)> {
    let (name, value) = dotenvy::from_read_iter(line.as_bytes()).next()?.ok()?;
    // A value with a `$` may depend on other lines.
    let is_blank = value.trim().is_empty() && !line.contains('$');
    Some((name, (!is_blank).then_some(value)))
}

fn load_file(file: &Path) -> anyhow::Result<()> {
    let (name, mut lines, mut seen) = (file.display(), lines(file)?, HashMap::new());
    #[cfg(unix)]
    ensure!(
        !could_be_anyones(file)?,
        "another user could have written {name}, and could send the token elsewhere by it; make it your own, with mode 600"
    );
    for (number, line) in (1..).zip(&mut lines) {
        ensure!(!line.contains('\0'), "{name} is not text; save it as UTF-8");
        match setting(line) {
            // The first line for a name wins, so one that was left blank must not count.
            Some((_, None)) => line.clear(),
            Some((key, value))
                if EXAMPLE
                    .lines()
                    .any(|it| it.trim_start_matches('#').starts_with(&format!("{key}="))) =>
            {
                let (first, earlier) = seen.entry(key.clone()).or_insert((number, value.clone()));
                ensure!(
                    *earlier == value,
                    "{key} is set twice in {name}, on lines {first} and {number}; keep one"
                );
            }
            _ => {}
        }
    }
    match dotenvy::from_read(lines.join("\n").as_bytes()) {
        Err(dotenvy::Error::LineParse(quoted, _)) => {
            let quoted = quoted.lines().next().unwrap_or_default().trim();
            let at_fault =
                |line: &String| !line.starts_with('#') && line.trim_end().ends_with(quoted);
            let index = lines.iter().position(at_fault).unwrap_or_default();
            let cure = match lines[index].trim_start().starts_with(['"', '\'', '“', '‘']) {
                true => "take away the quotes round the whole line",
                false => "put single quotes round a value that has a space, \\ or $",
            };
            bail!("line {} of {name} is not NAME=value; {cure}", index + 1)
        }
        loaded => loaded.with_context(|| format!("cannot read {name}"))?,
    }
    for (key, (number, value)) in seen {
        let is_lost = value.is_some_and(|it| it.trim().is_empty())
            && env::var(&key).is_ok_and(|it| it.is_empty());
        ensure!(!is_lost, "line {number} of {name} sets {key} from a $ variable that is not set");
    }
    Ok(())
}

/// It must be the user's or root's, and writable by no group but the user's own.
#[cfg(unix)]
fn could_be_anyones(file: &Path) -> std::io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    let (user, group) = (rustix::process::geteuid().as_raw(), rustix::process::getegid().as_raw());
    let (link, file) = (fs::symlink_metadata(file)?, fs::metadata(file)?);
    let strangers = if file.gid() == group { 0o002 } else { 0o022 };
    Ok(file.mode() & strangers != 0
        || [link.uid(), file.uid()].iter().any(|owner| ![0, user].contains(owner)))
}

/// The likeliest reason why `DISCORD_TOKEN` is not set.
pub fn why_no_token() -> Option<String> {
    let slip = |file: &Path, number: usize, line: &str| {
        let (key, value) = setting(line.trim_start_matches(['#', ' ']))?;
        let (what, rank) = match (key.as_str(), value, line.trim_start().starts_with('#')) {
            ("DISCORD_TOKEN", Some(_), true) => {
                ("has it after a #, which makes it a comment".to_owned(), 0)
            }
            ("DISCORD_TOKEN", Some(_), false) => {
                ("has it, but a blank one in the environment comes first".to_owned(), 0)
            }
            ("DISCORD_TOKEN", None, false) => ("leaves it blank".to_owned(), 2),
            (key, _, false) if key.to_uppercase().ends_with("TOKEN") => {
                (format!("sets {key}, but the name must be DISCORD_TOKEN"), 1)
            }
            _ => return None,
        };
        Some((rank, format!("Line {number} of {} {what}.", file.display())))
    };
    let slips = files().flat_map(|file| {
        (1..)
            .zip(lines(&file).unwrap_or_default())
            .filter_map(move |(number, line)| slip(&file, number, &line))
    });
    slips.min().map(|(_, slip)| slip).or_else(|| {
        let here = env::current_dir().ok()?;
        let above = here.ancestors().skip(1).map(|it| it.join(".env")).find(|it| it.is_file())?;
        Some(format!("{} is not read, since it is not in the current folder.", above.display()))
    })
}
