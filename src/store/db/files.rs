//! The files that make up a SQLite database.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;

/// What SQLite adds to the database's name for each. The database itself is last.
pub const SUFFIXES: [&str; 4] = ["-journal", "-wal", "-shm", ""];

pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Creates its folder, and takes from others any access that they have to its files.
pub fn make_ready(database: &Path) -> anyhow::Result<()> {
    let folder = database.parent().unwrap_or(database);
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    #[cfg(unix)]
    for file in SUFFIXES.map(|suffix| beside(&resolved(database), suffix)) {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(&file).map_or(0, |file| file.permissions().mode());
        // Only a file's owner may do this, and some disks have no permissions.
        if mode & 0o077 != 0
            && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!("other users can still open {}: {error}", file.display());
        }
    }
    Ok(())
}

/// SQLite keeps its other files beside the one that a link leads to.
pub fn resolved(database: &Path) -> PathBuf {
    fs::canonicalize(database).unwrap_or_else(|_| database.to_owned())
}
