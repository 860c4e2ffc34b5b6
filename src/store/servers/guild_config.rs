//! What each server has made its own: its settings, and its changes to the dictionary.

use std::sync::Arc;

use sqlx::{AnyConnection, AssertSqlSafe};

use crate::{
    basics::{GuildSettings, Shards},
    lexicon::{Change, Changes, Word},
    store::{
        Store,
        db::{
            error::Result,
            query::{for_rows, row, sql},
            sql::{as_bytes, of_shards, signed},
        },
        servers,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GuildConfig {
    pub settings: GuildSettings,
    /// Of its dictionary, or 0 if that has never been changed.
    pub revision: u32,
}

impl Store {
    /// Every server that has changed anything. A row that cannot be read is logged and left out.
    pub async fn guild_configs(&self, shards: Shards) -> Result<Vec<(u64, GuildConfig)>> {
        let (configs, unreadable) = read_all(&mut *self.readers.acquire().await?, shards).await?;
        unreadable.iter().for_each(|row| tracing::error!("set aside {row}"));
        Ok(configs)
    }

    pub async fn word_changes(&self, guild: u64, revision: u32) -> Result<Changes> {
        read_changes(&mut *self.readers.acquire().await?, guild, revision.into()).await
    }

    pub async fn save_settings(&self, guild: u64, settings: &GuildSettings) -> Result<()> {
        let settings = serde_json::to_string(settings)?;
        let save = async move |db: &mut AnyConnection| {
            dictionary_revision(db, guild).await?;
            sql!("UPDATE houses SET settings = $1 WHERE guild = $2", settings, guild)
                .run(db)
                .await
                .map(drop)
        };
        self.writer.transact_idempotent(save).await
    }

    /// Makes `changes` the whole of a server's changes, as a new revision, which it returns.
    pub async fn save_word_changes(&self, guild: u64, changes: Arc<Changes>) -> Result<u32> {
        self.writer.transact_idempotent(async move |db| revise(db, guild, &changes).await).await
    }
}

/// Also names the rows that cannot be read.
pub async fn read_all(
    db: &mut AnyConnection,
    shards: Shards,
) -> Result<(Vec<(u64, GuildConfig)>, Vec<String>)> {
    let select = format!(
        "SELECT CAST(guild AS BIGINT), {}, CAST(dictionary AS BIGINT) FROM houses WHERE {}",
        as_bytes(db, "settings"),
        of_shards(shards)
    );
    let rows: Vec<(i64, Vec<u8>, i64)> =
        sqlx::query_as(AssertSqlSafe(select)).fetch_all(db).await?;
    let mut unreadable = Vec::new();
    let config = |(guild, settings, revision): (i64, Vec<u8>, i64)| {
        let settings = serde_json::from_slice(&settings).unwrap_or_else(|error| {
            let row = format!("houses, guild {guild}, which has the default settings instead");
            unreadable.push(format!("{row}: {error}"));
            GuildSettings::default()
        });
        (guild.cast_unsigned(), GuildConfig { settings, revision: revision as u32 })
    };
    Ok((rows.into_iter().map(config).collect(), unreadable))
}

pub async fn unreadable_words(db: &mut AnyConnection) -> Result<Vec<String>> {
    let select = format!(
        "SELECT CAST(guild AS BIGINT), {} FROM word_changes WHERE until IS NULL",
        as_bytes(db, "word")
    );
    let rows: Vec<(i64, Vec<u8>)> = sqlx::query_as(AssertSqlSafe(select)).fetch_all(db).await?;
    Ok(rows.iter().filter_map(|(guild, word)| read_word(*guild, word).err()).collect())
}

async fn revise(db: &mut AnyConnection, guild: u64, changes: &Changes) -> Result<u32> {
    let revision = dictionary_revision(db, guild).await? + 1;
    let before = read_changes(db, guild, revision - 1).await?;
    sql!("UPDATE houses SET dictionary = $1 WHERE guild = $2", revision, guild).run(db).await?;
    let ended = before.iter().filter(|&(word, change)| changes.get(word) != Some(change));
    let update = format!(
        "UPDATE word_changes SET until = {revision} WHERE guild = {} AND until IS NULL AND word IN (?)",
        signed(guild)
    );
    for_rows(db, &update, ended.map(|(word, _)| row![word.tagged()]).collect()).await?;
    let begun = changes.iter().filter(|&(word, change)| before.get(word) != Some(change));
    let rows = begun.map(|(word, &it)| row![guild, revision, word.tagged(), it == Change::Added]);
    let insert = "INSERT INTO word_changes (guild, since, word, added) VALUES ?";
    for_rows(db, insert, rows.collect()).await?;
    Ok(revision as u32)
}

/// Gives the server a row if it has none.
async fn dictionary_revision(db: &mut AnyConnection, guild: u64) -> Result<i64> {
    servers::note_presence(db, guild).await?;
    let upsert = "INSERT INTO houses (guild, settings, dictionary) VALUES ($1, '{}', 0)
        ON CONFLICT (guild) DO UPDATE SET dictionary = houses.dictionary RETURNING dictionary";
    Ok(sql!(upsert, guild).numbers(db).await?[0])
}

async fn read_changes(db: &mut AnyConnection, guild: u64, revision: i64) -> Result<Changes> {
    let select = format!(
        "SELECT {}, CAST(added AS BIGINT) FROM word_changes
         WHERE guild = $1 AND since <= $2 AND (until IS NULL OR until > $2)",
        as_bytes(db, "word")
    );
    let rows = sql!(select, guild, revision).rows(db).await?;
    let change = |(word, added): (Vec<u8>, i64)| {
        let word = read_word(signed(guild), &word);
        let word = word.inspect_err(|row| tracing::error!("set aside {row}")).ok()?;
        Some((word, if added == 1 { Change::Added } else { Change::Removed }))
    };
    Ok(rows.into_iter().filter_map(change).collect())
}

/// The error names the row.
fn read_word(guild: i64, word: &[u8]) -> Result<Word, String> {
    let parsed = str::from_utf8(word).ok().and_then(|word| Word::try_from(word.to_owned()).ok());
    parsed.filter(|word| !word.is_empty()).ok_or_else(|| {
        format!("word_changes, guild {guild}, word \"{}\": it is not a word", word.escape_ascii())
    })
}
