//! Where the database is.

use std::{
    fmt,
    fs::{File, TryLockError},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use directories::ProjectDirs;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use url::{Position, Url};

use super::{files, postgres_url};

#[derive(Clone)]
pub enum Location {
    /// An absolute path.
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Location {
    /// Reads `DATABASE_URL`'s value. Without one, a file in the user's data directory.
    pub fn from_setting(setting: Option<&str>) -> anyhow::Result<Self> {
        let Some(setting) = setting else {
            let folders = ProjectDirs::from("", "", "wordhaunt")
                .context("there is no home directory to keep the database in; set DATABASE_URL")?;
            return Ok(Self::Sqlite(folders.data_dir().join("wordhaunt.db")));
        };
        match setting.split_once("://") {
            Some(("sqlite", path)) => sqlite_file(path).map(Self::Sqlite),
            Some(("postgres" | "postgresql", _)) => {
                postgres_url::parse(setting).map(Self::Postgres)
            }
            _ => bail!(
                "a database URL (DATABASE_URL or --to) must begin with sqlite:// or postgres://"
            ),
        }
    }

    pub fn is_missing_file(&self) -> bool {
        matches!(self, Self::Sqlite(path) if !path.exists())
    }

    /// Keeps other bots off a SQLite file for as long as the returned lock lives.
    pub fn claim(&self) -> anyhow::Result<Option<File>> {
        let Self::Sqlite(path) = self else { return Ok(None) };
        // A file of its own: closing any handle on the database itself would drop SQLite's locks.
        let lock_path = files::resolved(path).with_added_extension("lock");
        let lock = File::create(&lock_path)
            .with_context(|| format!("cannot create {}", lock_path.display()))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => {
                bail!("another wordhaunt is already serving from {self}; stop it first")
            }
            Err(TryLockError::Error(error)) => Err(error).context(format!("cannot lock {self}")),
        }
    }

    /// `mode` is SQLite's: `ro`, `rw` or `rwc`.
    pub fn url(&self, mode: &str) -> String {
        match self {
            Self::Sqlite(path) => {
                let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                format!("sqlite:{path}?mode={mode}")
            }
            Self::Postgres(url) => url.to_string(),
        }
    }
}

/// A slip must not start an empty database beside the one that was meant.
fn sqlite_file(path: &str) -> anyhow::Result<PathBuf> {
    let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
    ensure!(!["", ":memory:"].contains(&path), "DATABASE_URL must name a file after sqlite://");
    ensure!(
        !path.contains('?'),
        "DATABASE_URL takes only a path after sqlite://, with no ?options"
    );
    let file = std::path::absolute(path)?;
    if file.exists() {
        return Ok(file);
    }
    ensure!(
        !path.starts_with("~/") && !path.contains('$'),
        "DATABASE_URL cannot use ~ or a $ variable here; write the path out"
    );
    ensure!(
        !(path.contains(':') && path.contains('@')),
        "a DATABASE_URL with a password must begin with postgres://"
    );
    let readings = [format!("/{path}"), percent_decode_str(path).decode_utf8_lossy().into_owned()];
    if let Some(meant) = readings.iter().find(|other| Path::new(other).is_file()) {
        bail!(
            "there is no {}. If you mean {meant}, set DATABASE_URL to sqlite://{meant}",
            file.display()
        );
    }
    Ok(file)
}

/// Leaves out any password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the database {}", path.display()),
            Self::Postgres(url) => {
                let server = &url[Position::BeforeHost..Position::AfterPath];
                write!(f, "the PostgreSQL database {server}")
            }
        }
    }
}
