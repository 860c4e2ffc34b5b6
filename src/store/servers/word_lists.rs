//! Each server's saved lists for the quiz. Their names are matched in any case.

use std::collections::HashSet;

use sqlx::AnyConnection;

use crate::{
    lexicon::{PracticeList, SavedAs},
    store::{
        Store,
        db::{error::Result, query::sql},
        servers,
    },
};

pub const LISTS_A_SERVER: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListSaved {
    New,
    Replaced,
    NoRoom,
}

pub struct ListSummary {
    pub name: String,
    pub words: i64,
    pub is_private: bool,
}

async fn delete_from(
    db: &mut AnyConnection,
    tables: &[&str],
    guild: u64,
    list: &str,
) -> Result<()> {
    for table in tables {
        sql!(format!("DELETE FROM {table} WHERE guild = $1 AND list = $2"), guild, list)
            .run(db)
            .await?;
    }
    Ok(())
}

impl Store {
    /// In order of name.
    pub async fn word_lists(&self, guild: u64) -> Result<Vec<ListSummary>> {
        let select =
            "SELECT name, words, is_private FROM word_lists WHERE guild = $1 ORDER BY folded_name";
        let rows: Vec<(String, i64, i64)> = sql!(select, guild).rows(&self.readers).await?;
        let summary =
            |(name, words, is_private)| ListSummary { name, words, is_private: is_private != 0 };
        Ok(rows.into_iter().map(summary).collect())
    }

    pub async fn word_list(&self, guild: u64, name: &str) -> Result<Option<PracticeList>> {
        let select =
            "SELECT list, is_private FROM word_lists WHERE guild = $1 AND folded_name = $2";
        let name = name.to_lowercase();
        let found: Option<(String, i64)> =
            sql!(select, guild, &*name).rows(&self.readers).await?.pop();
        let Some((json, is_private)) = found else { return Ok(None) };
        let mut list: PracticeList = serde_json::from_str(&json)?;
        list.saved_as = Some(SavedAs { name, is_private: is_private != 0 });
        Ok(Some(list))
    }

    /// A list that was private stays so unless `is_private` says otherwise.
    pub async fn save_word_list(
        &self,
        guild: u64,
        name: &str,
        list: &PracticeList,
        is_private: Option<bool>,
    ) -> Result<ListSaved> {
        let (name, folded) = (name.to_owned(), name.to_lowercase());
        let (words, json) = (list.words().len() as i64, serde_json::to_string(list)?);
        let kept =
            HashSet::<String>::from_iter(list.words().map(|word| word.as_written().to_owned()));
        let save = async move |db: &mut AnyConnection| {
            let select = sql!("SELECT folded_name FROM word_lists WHERE guild = $1", guild);
            let names: Vec<(String,)> = select.rows(&mut *db).await?;
            let saved = match names.iter().any(|(other,)| *other == folded) {
                true => ListSaved::Replaced,
                false if names.len() >= LISTS_A_SERVER => return Ok(ListSaved::NoRoom),
                false => ListSaved::New,
            };
            servers::note_presence(db, guild).await?;
            let upsert = "INSERT INTO word_lists (guild, folded_name, name, words, list) VALUES ($1, $2, $3, $4, $5)
                ON CONFLICT (guild, folded_name) DO UPDATE SET name = excluded.name, words = excluded.words, list = excluded.list";
            sql!(upsert, guild, &*folded, name, words, json).run(db).await?;
            let update = "UPDATE word_lists SET is_private = COALESCE($3, is_private) WHERE guild = $1 AND folded_name = $2";
            sql!(update, guild, &*folded, is_private).run(db).await?;
            // A word that was taken out may have been a slip, and must not go on being taught.
            let select = "SELECT DISTINCT word FROM cards WHERE guild = $1 AND list = $2";
            for (word,) in sql!(select, guild, &*folded).rows::<(String,)>(&mut *db).await? {
                if is_private == Some(true) || !kept.contains(&word) {
                    let delete = "DELETE FROM cards WHERE guild = $1 AND list = $2 AND word = $3";
                    sql!(delete, guild, &*folded, word).run(db).await?;
                }
            }
            delete_from(db, &["sittings"], guild, &folded).await?;
            Ok(saved)
        };
        self.writer.transact_idempotent(save).await
    }

    /// Its results go with it. Returns whether there was such a list.
    pub async fn delete_word_list(&self, guild: u64, name: &str) -> Result<bool> {
        let delete = "DELETE FROM word_lists WHERE guild = $1 AND folded_name = $2";
        let name = name.to_lowercase();
        let delete = async move |db: &mut AnyConnection| {
            delete_from(db, &["cards", "sittings", "list_answers"], guild, &name).await?;
            Ok(sql!(delete, guild, name).run(db).await? > 0)
        };
        self.writer.transact_idempotent(delete).await
    }
}
