//! Embeds the database's migrations. sqlx's macro for this would build sqlx a second time.

use std::{fs, io};

use crate::in_package;

pub const FOLDER: &str = "src/store/migrations";

/// A slice of each one's version, description and SQL, from files such as `0003_word_lists.sql`.
pub fn table() -> io::Result<String> {
    let mut rows = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".sql"));
        if let Some((version, description)) = name.and_then(|name| name.split_once('_')) {
            let version: i64 = version.parse().map_err(io::Error::other)?;
            let description = description.replace('_', " ");
            rows.push(format!(
                "({version}, {description:?}, include_str!({})),",
                in_package(&path)
            ));
        }
    }
    rows.sort();
    Ok(format!("&[{}]", rows.concat()))
}
