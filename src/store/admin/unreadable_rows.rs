//! Finds the rows that the bot has set aside, or would at its next start.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::{
    basics::Shards,
    store::{
        JournalEntry, Location, SavedNight, Snapshot,
        db::{connection, sql::as_bytes},
        migrations, rooms,
        rooms::journal,
        servers::guild_config,
    },
};

const BROKEN: &str = "it was set aside as broken";

/// Each is named by its table and key, with what is wrong with it.
pub async fn unreadable_rows(location: &Location) -> anyhow::Result<Vec<String>> {
    if location.is_missing_file() {
        return Ok(Vec::new());
    }
    let (mut db, all) = (connection::connect_as(location, "ro").await?, Shards::all(1));
    // A database that no bot has opened yet has no tables.
    let versions = migrations::applied_versions(&mut db).await.unwrap_or_default();
    let mut found = Vec::new();
    if !versions.is_empty() {
        for (id, format, json, ..) in rooms::read_open(&mut db, "TRUE").await? {
            found.extend(
                Snapshot::decode(format, &json)
                    .err()
                    .map(|error| format!("games, id {id}: {error}")),
            );
        }
        let broken: Vec<i64> =
            sqlx::query_scalar("SELECT id FROM games WHERE status = 'unreadable'")
                .fetch_all(&mut db)
                .await?;
        found.extend(broken.iter().map(|id| format!("games, id {id}: {BROKEN}")));
        found.extend(unreadable_nights(&mut db, versions.len() > 1).await?);
        found.extend(guild_config::unreadable_words(&mut db).await?);
        found.extend(guild_config::read_all(&mut db, all).await?.1);
    }
    // The first schema has no journal.
    if versions.len() > 1 {
        for (game, revision, json) in journal::read(&mut db, all).await? {
            if let Err(error) = serde_json::from_slice::<JournalEntry>(&json) {
                found.push(format!("journal, game_id {game}, revision {revision}: {error}"));
            }
        }
    }
    db.close().await?;
    Ok(found)
}

/// The doctor upgrades nothing, and the first schema's nights have no format.
async fn unreadable_nights(
    db: &mut AnyConnection,
    have_format: bool,
) -> anyhow::Result<Vec<String>> {
    let columns = if have_format {
        "CAST(format AS BIGINT), set_aside_at"
    } else {
        "CAST(1 AS BIGINT), CAST(NULL AS BIGINT)"
    };
    let select = format!("SELECT id, {}, {columns} FROM nights", as_bytes(db, "snapshot"));
    let rows: Vec<(i64, Vec<u8>, i64, Option<i64>)> =
        sqlx::query_as(AssertSqlSafe(select)).fetch_all(db).await?;
    let fault = |(id, json, format, set_aside_at): (i64, Vec<u8>, i64, Option<i64>)| {
        let error = SavedNight::decode(format, &json).err().map(|error| error.to_string());
        Some(format!("nights, id {id}: {}", error.or(set_aside_at.map(|_| BROKEN.to_owned()))?))
    };
    Ok(rows.into_iter().filter_map(fault).collect())
}
