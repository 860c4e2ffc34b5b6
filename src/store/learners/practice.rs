//! A learner's open sitting. Each answer is saved as it is marked, so leaving loses nothing.

use serde::de::DeserializeOwned;
use sqlx::{Any, AnyConnection, Executor};

use super::{cards, class};
use crate::{
    basics::{Person, PersonId, Scope, Timestamp},
    coach::{Learner, Marked, Sitting},
    games::spelling::{Answer, Answering, Refusal},
    lexicon::Dictionary,
    store::{
        Store,
        db::{
            error::Result,
            query::{Sql, sql},
        },
    },
};

/// The sitting after an answer. `None` if the answer was to a question that is no longer open.
pub type Practised = Option<std::result::Result<(Sitting, Marked), Refusal>>;

async fn read<T: DeserializeOwned>(
    db: impl Executor<'_, Database = Any>,
    select: Sql,
) -> Result<Option<T>> {
    Ok(select
        .rows::<(String,)>(db)
        .await?
        .pop()
        .and_then(|(json,)| serde_json::from_str(&json).ok()))
}

fn learner_of(player: PersonId) -> Sql {
    sql!("SELECT learner FROM learners WHERE player = $1", player)
}

fn sitting_of(player: PersonId, scope: Scope) -> Sql {
    sql!("SELECT sitting FROM sittings WHERE player = $1 AND guild = $2", player, scope)
}

async fn change_learner(
    db: &mut AnyConnection,
    player: PersonId,
    change: impl FnOnce(&mut Learner),
) -> Result<()> {
    let mut learner = read(&mut *db, learner_of(player)).await?.unwrap_or_default();
    change(&mut learner);
    let upsert = "INSERT INTO learners VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET learner = excluded.learner";
    sql!(upsert, player, serde_json::to_string(&learner)?).run(db).await.map(drop)
}

/// One that is over is not kept.
async fn write(
    db: &mut AnyConnection,
    player: PersonId,
    scope: Scope,
    sitting: &Sitting,
) -> Result<()> {
    sql!("DELETE FROM sittings WHERE player = $1", player).run(db).await?;
    if sitting.done() < sitting.words {
        let (list, json) =
            (sitting.list.as_deref().unwrap_or_default(), serde_json::to_string(sitting)?);
        sql!("INSERT INTO sittings VALUES ($1, $2, $3, $4)", player, scope, list, json)
            .run(db)
            .await?;
    }
    Ok(())
}

impl Store {
    pub async fn learner(&self, player: PersonId) -> Result<Learner> {
        Ok(read(&self.readers, learner_of(player)).await?.unwrap_or_default())
    }

    pub async fn sitting(&self, player: PersonId, scope: Scope) -> Result<Option<Sitting>> {
        read(&self.readers, sitting_of(player, scope)).await
    }

    /// It takes the place of any earlier one. `chosen` is a way of answering that the learner has asked for.
    pub async fn begin_sitting(
        &self,
        player: PersonId,
        scope: Scope,
        sitting: Sitting,
        chosen: Option<Answering>,
    ) -> Result<()> {
        let begin = async move |db: &mut AnyConnection| {
            change_learner(db, player, |learner| {
                learner.last_answering = chosen.or(learner.last_answering)
            })
            .await?;
            write(db, player, scope, &sitting).await
        };
        self.writer.transact_idempotent(begin).await
    }

    /// Marks an answer to the question that has this `stamp`.
    pub async fn practise(
        &self,
        person: Person,
        scope: Scope,
        (stamp, answer): (u32, Answer),
        dictionary: Dictionary,
        now: Timestamp,
    ) -> Result<Practised> {
        let practise = async move |db: &mut AnyConnection| {
            let sitting: Option<Sitting> = read(&mut *db, sitting_of(person.id, scope)).await?;
            let Some(mut sitting) = sitting.filter(|it| it.stamp() == stamp) else {
                return Ok(None);
            };
            let marked = match sitting.answer(answer, &dictionary, now) {
                Ok(marked) => marked,
                Err(refusal) => return Ok(Some(Err(refusal))),
            };
            let (card, list) = (&marked.card, sitting.list.as_deref());
            write(db, person.id, scope, &sitting).await?;
            // A moderator who tries a test out leaves no trace of its words.
            if let Some(list) = list
                && class::is_private(db, scope, list).await? != Some(false)
            {
                return Ok(Some(Ok((sitting, marked))));
            }
            cards::write(db, vec![cards::row(person.id, scope, list, card)]).await?;
            if marked.was_new && !card.is_local {
                let note =
                    |it: &mut Learner| it.note_new_word(card.word.language(), marked.is_right);
                change_learner(db, person.id, note).await?;
            }
            if let Some(list) = list.filter(|_| marked.is_unaided) {
                let answers = vec![(&person, &card.word, marked.is_right)];
                class::record(db, scope, list, class::Source::Practice, answers, now).await?;
            }
            Ok(Some(Ok((sitting, marked))))
        };
        self.writer.transact_idempotent(practise).await
    }
}
