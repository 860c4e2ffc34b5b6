//! Each server's saved lists for the quiz. Their names are matched in any case.

use sqlx::AnyConnection;

use crate::{
    lexicon::PracticeList,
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

impl Store {
    /// Each list's name and number of words, in order of name.
    pub async fn word_lists(&self, guild: u64) -> Result<Vec<(String, i64)>> {
        let select = "SELECT name, words FROM word_lists WHERE guild = $1 ORDER BY folded_name";
        sql!(select, guild).rows(&self.readers).await
    }

    pub async fn word_list(&self, guild: u64, name: &str) -> Result<Option<PracticeList>> {
        let select = "SELECT list FROM word_lists WHERE guild = $1 AND folded_name = $2";
        let found: Vec<(String,)> =
            sql!(select, guild, name.to_lowercase()).rows(&self.readers).await?;
        Ok(found.first().map(|(json,)| serde_json::from_str(json)).transpose()?)
    }

    pub async fn save_word_list(
        &self,
        guild: u64,
        name: &str,
        list: &PracticeList,
    ) -> Result<ListSaved> {
        let (name, folded) = (name.to_owned(), name.to_lowercase());
        let (words, json) = (list.words().len() as i64, serde_json::to_string(list)?);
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
            sql!(upsert, guild, folded, name, words, json).run(db).await?;
            Ok(saved)
        };
        self.writer.transact_idempotent(save).await
    }

    /// Returns whether there was such a list.
    pub async fn delete_word_list(&self, guild: u64, name: &str) -> Result<bool> {
        let delete = "DELETE FROM word_lists WHERE guild = $1 AND folded_name = $2";
        Ok(self.execute(sql!(delete, guild, name.to_lowercase())).await? > 0)
    }
}
