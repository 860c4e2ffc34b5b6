//! Copies a SQLite database that may be in use, and puts a copy back.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use sqlx::Connection;

use crate::{
    basics::Timestamp,
    store::{
        Location,
        db::{connection, files},
        migrations,
    },
};

/// Writes a consistent copy to a new file.
pub async fn back_up(location: &Location, copy: &Path) -> anyhow::Result<()> {
    let Location::Sqlite(path) = location else {
        bail!("backup copies SQLite databases only; use pg_dump for PostgreSQL");
    };
    ensure!(path.exists(), "there is no database at {}", path.display());
    ensure!(!copy.exists(), "{} already exists; name a new file", copy.display());
    migrations::verify(location).await?;
    Ok(fs::rename(copy_beside(location, copy).await?, copy)?)
}

/// Puts `backup` in the database's place. Returns the folder to which the database went, if there was one.
pub async fn restore(
    location: &Location,
    backup: &Path,
    now: Timestamp,
) -> anyhow::Result<Option<PathBuf>> {
    let Location::Sqlite(path) = location else {
        bail!("restore is for SQLite databases only; use pg_restore for PostgreSQL");
    };
    let (path, source) = (files::resolved(path), Location::Sqlite(std::path::absolute(backup)?));
    ensure!(backup.is_file(), "there is no file at {}", backup.display());
    ensure!(files::resolved(backup) != path, "{} is the database itself", backup.display());
    ensure!(!path.is_dir(), "{location} is a folder; name a file in it");
    ensure!(migrations::verify(&source).await?, "{} is empty, and no backup", backup.display());
    files::make_ready(&path)?;
    let _claim = location.claim()?;
    let copy = copy_beside(&source, &path).await?;
    // Under root, the files must still be those of the user who runs the bot.
    #[cfg(unix)]
    if let Some(Ok(owner)) = path.ancestors().take(2).map(fs::metadata).find(Result::is_ok) {
        use std::os::unix::fs::{MetadataExt, chown};
        for file in [&copy, &path.with_added_extension("lock")] {
            let _ = chown(file, Some(owner.uid()), Some(owner.gid()));
        }
    }
    let (replaced, was_there) =
        (path.with_added_extension(format!("replaced-{}", now.0)), path.exists());
    let kept = replaced.join(path.file_name().unwrap_or_default());
    // A log that stayed behind would be played over the copy.
    for suffix in files::SUFFIXES.into_iter().filter(|suffix| files::beside(&path, suffix).exists())
    {
        fs::create_dir_all(&replaced)?;
        fs::rename(files::beside(&path, suffix), files::beside(&kept, suffix))?;
    }
    fs::rename(copy, &path)?;
    Ok(was_there.then_some(replaced))
}

/// Copies under another name than `target`, so that a file of that name is always whole.
async fn copy_beside(source: &Location, target: &Path) -> anyhow::Result<PathBuf> {
    let partial = std::path::absolute(target)?
        .with_added_extension(format!("{}.partial", std::process::id()));
    let name = partial.to_str().context("the copy's path is not valid Unicode")?;
    let mut db = connection::connect(source).await?;
    let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(&mut db).await;
    db.close().await?;
    if copied.is_err() {
        let _ = fs::remove_file(&partial);
    }
    copied.with_context(|| format!("cannot copy {source} to {}", target.display()))?;
    fs::File::options().write(true).open(&partial)?.sync_all()?;
    Ok(partial)
}
