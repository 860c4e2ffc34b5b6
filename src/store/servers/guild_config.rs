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
            sql::{as_bytes, of_shards, placeholders, signed, timed},
        },
        servers,
    },
};

/// SQLite looks through a statement's parameters for each of them, so thousands would be slow.
const ROWS_A_STATEMENT: usize = 100;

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
            unreadable.push(format!(
                "houses, guild {guild}, which has the default settings instead: {error}"
            ));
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
    let guild = signed(guild);
    let update = sqlx::query("UPDATE houses SET dictionary = $1 WHERE guild = $2");
    update.bind(revision).bind(guild).execute(&mut *db).await?;

    let ended = before.iter().filter(|&(word, change)| changes.get(word) != Some(change));
    for rows in Vec::from_iter(ended).chunks(ROWS_A_STATEMENT) {
        let words =
            Vec::from_iter((3..3 + rows.len()).map(|number| format!("${number}"))).join(", ");
        let update = sqlx::query(AssertSqlSafe(format!(
            "UPDATE word_changes SET until = $1 WHERE guild = $2 AND until IS NULL AND word IN ({words})"
        )));
        let update = update.persistent(false).bind(revision).bind(guild);
        rows.iter()
            .fold(update, |update, (word, _)| update.bind(word.tagged()))
            .execute(&mut *db)
            .await?;
    }

    let begun = changes.iter().filter(|&(word, change)| before.get(word) != Some(change));
    for rows in Vec::from_iter(begun).chunks(ROWS_A_STATEMENT) {
        let insert = format!(
            "INSERT INTO word_changes (guild, since, word, added) VALUES {}",
            placeholders(2, 2, rows.len())
        );
        let mut insert =
            sqlx::query(AssertSqlSafe(insert)).persistent(false).bind(guild).bind(revision);
        for &(word, &change) in rows {
            insert = insert.bind(word.tagged()).bind(i64::from(change == Change::Added));
        }
        insert.execute(&mut *db).await?;
    }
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
    let change = |(word, added): (Vec<u8>, i64)| {
        let word = read_word(signed(guild), &word)
            .inspect_err(|row| tracing::error!("set aside {row}"))
            .ok()?;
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
