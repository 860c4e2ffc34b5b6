//! Each learner's cards. One from a server's or a conversation's list stays there.

use sqlx::AnyConnection;

use crate::{
    basics::{Language, PersonId, Scope, Timestamp},
    coach::Card,
    lexicon::Term,
    store::{
        Store,
        db::{
            error::Result,
            query::{Value, for_rows, row, sql},
            sql::scope_key,
        },
    },
};

/// A card's row. `list` is the saved list that it came from, if any.
pub fn row(player: PersonId, scope: Scope, list: Option<&str>, card: &Card) -> Vec<Value> {
    let guild = if card.is_local { scope_key(scope) } else { 0 };
    let memory = card.memory.map(|memory| serde_json::json!(memory).to_string());
    let (language, word) = (card.word.language().code(), card.word.as_written());
    let list = list.filter(|_| card.is_local).unwrap_or_default();
    row![
        player,
        language,
        guild,
        word,
        list,
        card.tests_capitals,
        card.due,
        card.is_missed,
        card.is_learned(),
        memory
    ]
}

/// A row without a memory or a list keeps those that it had.
pub async fn write(db: &mut AnyConnection, rows: Vec<Vec<Value>>) -> Result<()> {
    let upsert = "INSERT INTO cards VALUES ? ON CONFLICT (player, language, guild, word) DO UPDATE
        SET tests_capitals = excluded.tests_capitals, due_at = excluded.due_at,
            is_missed = excluded.is_missed, is_learned = excluded.is_learned,
            memory = COALESCE(excluded.memory, cards.memory), list = COALESCE(NULLIF(excluded.list, ''), cards.list)";
    for_rows(db, upsert, rows).await
}

impl Store {
    /// Those that may be asked in `scope`.
    pub async fn cards(
        &self,
        player: PersonId,
        scope: Scope,
        language: Language,
    ) -> Result<Vec<Card>> {
        let select =
            "SELECT word, guild, tests_capitals, due_at, is_missed, COALESCE(memory, '') FROM cards
            WHERE player = $1 AND language = $2 AND guild IN (0, $3)";
        let rows = sql!(select, player, language.code(), scope).rows(&self.readers).await?;
        let card = |(word, guild, capitals, due, is_missed, memory): (
            String,
            i64,
            i64,
            i64,
            i64,
            String,
        )| {
            Some(Card {
                word: Term::parse(&word).ok()?.in_language(language),
                is_local: guild != 0,
                tests_capitals: capitals != 0,
                due: Timestamp(due),
                is_missed: is_missed != 0,
                memory: serde_json::from_str(&memory).ok(),
            })
        };
        Ok(rows.into_iter().filter_map(card).collect())
    }

    /// In every language and place.
    pub async fn words_learned(&self, player: PersonId) -> Result<i64> {
        let select = "SELECT COUNT(DISTINCT language || word) FROM cards WHERE player = $1 AND is_learned = 1";
        Ok(sql!(select, player).numbers(&self.readers).await?.pop().unwrap_or_default())
    }

    /// When the first word that may be asked in `scope` is due.
    pub async fn next_due(
        &self,
        player: PersonId,
        scope: Scope,
        language: Language,
    ) -> Result<Option<Timestamp>> {
        let select = "SELECT due_at FROM cards WHERE player = $1 AND language = $2 AND guild IN (0, $3) ORDER BY 1 LIMIT 1";
        Ok(sql!(select, player, language.code(), scope)
            .numbers(&self.readers)
            .await?
            .pop()
            .map(Timestamp))
    }
}
