//! Where the database is.

use std::{
    fmt,
    fs::{self, File, TryLockError},
    path::PathBuf,
};

use anyhow::{Context, bail, ensure};
use directories::ProjectDirs;
use url::{Position, Url};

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
            Some(("sqlite", path)) => {
                let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
                ensure!(
                    !["", ":memory:"].contains(&path),
                    "DATABASE_URL must name a file after sqlite://"
                );
                let absolute = std::path::absolute(path)?;
                ensure!(
                    !path.starts_with("~/") || absolute.exists(),
                    "DATABASE_URL cannot use ~ for your home folder; write the path out"
                );
                Ok(Self::Sqlite(absolute))
            }
            Some(("postgres" | "postgresql", _)) => {
                let url = setting.parse().context("the postgres:// URL is not valid (in a password, write / as %2F, # as %23 and ? as %3F)")?;
                Ok(Self::Postgres(url))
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
        let lock_path = fs::canonicalize(path)?.with_added_extension("lock");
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
                let encoded: String =
                    url::form_urlencoded::byte_serialize(path.as_os_str().as_encoded_bytes())
                        .collect();
                format!("sqlite:{}?mode={mode}", encoded.replace('+', "%20"))
            }
            Self::Postgres(url) => url.to_string(),
        }
    }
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
