//! Finds the rows that the bot has set aside, or would at its next start.

use sqlx::Connection;

use crate::{
    basics::Shards,
    store::{
        Location,
        db::{connection, schema, sql::signed},
        rooms::rows,
        servers::guild_config,
    },
};

/// Each is named by its table and key, with what is wrong with it. `None` if the database has yet
/// to be made or upgraded.
pub async fn unreadable_rows(location: &Location) -> anyhow::Result<Option<Vec<String>>> {
    if location.is_missing_file() {
        return Ok(None);
    }
    let mut db = connection::connect_as(location, "ro").await?;
    if !schema::is_current(&mut db).await {
        return Ok(None);
    }
    let mut found = Vec::new();
    for (id, room) in rows::read(&mut db, "status = 'open'").await? {
        found.extend(room.err().map(|error| format!("games, id {}: {error}", signed(id.0))));
    }
    for (id, _) in rows::read(&mut db, "status = 'unreadable'").await? {
        found.push(format!("games, id {}: it was set aside as broken", signed(id.0)));
    }
    found.extend(guild_config::unreadable_words(&mut db).await?);
    found.extend(guild_config::read_all(&mut db, Shards::all(1)).await?.1);
    db.close().await?;
    Ok(Some(found))
}
