//! What each server has made its own: its settings, and its changes to the dictionary.

use std::{collections::BTreeMap, sync::Arc};

use sqlx::{AnyConnection, AssertSqlSafe, Executor};

use super::{
    Store,
    db::{
        error::Result,
        sql::{as_bytes, of_shards, signed, timed},
    },
    servers,
};
use crate::{
    guild_settings::GuildSettings,
    lexicon::{Change, Changes, Word},
    shards::Shards,
};

#[derive(Debug, PartialEq)]
pub struct SavedGuildConfig {
    pub guild: u64,
    pub settings: GuildSettings,
    /// Of its dictionary, which `changes` make.
    pub revision: u32,
    pub changes: Changes,
}

impl Store {
    /// Every server that has changed anything. A row that cannot be read is logged and left out.
    pub async fn guild_configs(&self, shards: Shards) -> Result<Vec<SavedGuildConfig>> {
        let (configs, unreadable) = read_all(&mut *self.readers.acquire().await?, shards).await?;
        unreadable.iter().for_each(|row| tracing::error!("set aside {row}"));
        Ok(configs)
    }

    pub async fn word_changes(&self, guild: u64, revision: u32) -> Result<Changes> {
        timed(async {
            read_changes(&mut *self.readers.acquire().await?, guild, revision.into()).await
        })
        .await
    }

    pub async fn save_settings(&self, guild: u64, settings: &GuildSettings) -> Result<()> {
        let settings = serde_json::to_string(settings)?;
        let save = async move |db: &mut AnyConnection| {
            dictionary_revision(db, guild).await?;
            let update = sqlx::query("UPDATE houses SET settings = $1 WHERE guild = $2");
            update.bind(settings).bind(signed(guild)).execute(db).await?;
            Ok(())
        };
        self.writer.transact_idempotent(save).await
    }

    /// Makes `changes` the whole of a server's changes, as a new revision, which it returns.
    pub async fn save_word_changes(&self, guild: u64, changes: Arc<Changes>) -> Result<u32> {
        self.writer.transact_idempotent(async move |db| revise(db, guild, &changes).await).await
    }
}

/// Also names the rows that cannot be read.
pub(super) async fn read_all(
    db: &mut AnyConnection,
    shards: Shards,
) -> Result<(Vec<SavedGuildConfig>, Vec<String>)> {
    let (shards, mut unreadable) = (of_shards(shards), Vec::new());
    let select = format!(
        "SELECT CAST(guild AS BIGINT), {}, CAST(added AS BIGINT) FROM word_changes WHERE until IS NULL AND {shards}",
        as_bytes(db, "word")
    );
    let words: Vec<(i64, Vec<u8>, i64)> =
        sqlx::query_as(AssertSqlSafe(select)).fetch_all(&mut *db).await?;
    let mut changes: BTreeMap<i64, Changes> = BTreeMap::new();
    for (guild, word, added) in words {
        match change(&word, added) {
            Some(change) => changes.entry(guild).or_default().extend([change]),
            None => unreadable.push(format!(
                "word_changes, guild {guild}, word \"{}\": it is not a word",
                word.escape_ascii()
            )),
        }
    }
    let select = format!(
        "SELECT CAST(guild AS BIGINT), {}, CAST(dictionary AS BIGINT) FROM houses WHERE {shards}",
        as_bytes(db, "settings")
    );
    let rows: Vec<(i64, Vec<u8>, i64)> =
        sqlx::query_as(AssertSqlSafe(select)).fetch_all(db).await?;
    let config = |(guild, settings, revision): (i64, Vec<u8>, i64)| SavedGuildConfig {
        guild: guild.cast_unsigned(),
        settings: serde_json::from_slice(&settings).unwrap_or_else(|error| {
            unreadable.push(format!(
                "houses, guild {guild}, which has the default settings instead: {error}"
            ));
            GuildSettings::default()
        }),
        revision: revision as u32,
        changes: changes.remove(&guild).unwrap_or_default(),
    };
    Ok((rows.into_iter().map(config).collect(), unreadable))
}

async fn revise(db: &mut AnyConnection, guild: u64, changes: &Changes) -> Result<u32> {
    let revision = dictionary_revision(db, guild).await? + 1;
    let before = read_changes(db, guild, revision - 1).await?;
    let guild = signed(guild);
    // A word is only ever a-z, so it can stand in the SQL, and thousands take one statement.
    let ended = before.iter().filter(|&(word, change)| changes.get(word) != Some(change));
    let ended: Vec<String> = ended.map(|(word, _)| format!("'{}'", word.as_str())).collect();
    let begun = changes.iter().filter(|&(word, change)| before.get(word) != Some(change));
    let row = |(word, change): (&Word, &Change)| {
        let added = u8::from(*change == Change::Added);
        format!("({guild}, '{}', {revision}, {added})", word.as_str())
    };
    let begun: Vec<String> = begun.map(row).collect();

    let mut sql = format!("UPDATE houses SET dictionary = {revision} WHERE guild = {guild}");
    if !ended.is_empty() {
        sql += &format!(
            "; UPDATE word_changes SET until = {revision}
               WHERE guild = {guild} AND until IS NULL AND word IN ({})",
            ended.join(", ")
        );
    }
    if !begun.is_empty() {
        let rows = begun.join(", ");
        sql += &format!("; INSERT INTO word_changes (guild, word, since, added) VALUES {rows}");
    }
    db.execute(AssertSqlSafe(sql)).await?;
    Ok(revision as u32)
}

/// Gives the server a row if it has none.
async fn dictionary_revision(db: &mut AnyConnection, guild: u64) -> Result<i64> {
    servers::note_presence(db, guild).await?;
    let upsert = sqlx::query_scalar(
        "INSERT INTO houses (guild, settings, dictionary) VALUES ($1, '{}', 0)
         ON CONFLICT (guild) DO UPDATE SET dictionary = houses.dictionary RETURNING dictionary",
    );
    Ok(upsert.bind(signed(guild)).fetch_all(db).await?.pop().unwrap_or_default())
}

async fn read_changes(db: &mut AnyConnection, guild: u64, revision: i64) -> Result<Changes> {
    let select = format!(
        "SELECT {}, CAST(added AS BIGINT) FROM word_changes
         WHERE guild = $1 AND since <= $2 AND (until IS NULL OR until > $2)",
        as_bytes(db, "word")
    );
    let rows: Vec<(Vec<u8>, i64)> = sqlx::query_as(AssertSqlSafe(select))
        .bind(signed(guild))
        .bind(revision)
        .fetch_all(db)
        .await?;
    Ok(rows.into_iter().filter_map(|(word, added)| change(&word, added)).collect())
}

fn change(word: &[u8], added: i64) -> Option<(Word, Change)> {
    Some((
        Word::parse(str::from_utf8(word).ok()?).ok()?,
        if added == 1 { Change::Added } else { Change::Removed },
    ))
}
