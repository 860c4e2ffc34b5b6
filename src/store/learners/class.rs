//! A class's answers to its saved lists, week by week.

use std::collections::BTreeMap;

use sqlx::AnyConnection;

use crate::{
    basics::{Day, Person, Scope, Timestamp},
    lexicon::Term,
    store::{
        Store,
        db::{
            error::Result,
            query::{for_rows, row, sql},
        },
    },
};

/// Bounds a report, whose file must fit in a message.
const MOST_ROWS: i64 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Quiz,
    Practice,
}

/// How one pupil did on one word in one week.
pub struct ClassAnswers {
    pub list: String,
    pub week: Day,
    pub player: i64,
    pub name: String,
    pub word: String,
    pub source: Source,
    pub right: i64,
    pub wrong: i64,
}

/// `None` if there is no such list.
pub(super) async fn is_private(
    db: &mut AnyConnection,
    scope: Scope,
    list: &str,
) -> Result<Option<bool>> {
    let select = sql!(
        "SELECT is_private FROM word_lists WHERE guild = $1 AND folded_name = $2",
        scope,
        list
    );
    Ok(select.numbers(db).await?.pop().map(|flag| flag != 0))
}

/// Each answer is a pupil, a word and whether they had it right. No pupil may have a word twice.
pub(super) async fn record(
    db: &mut AnyConnection,
    scope: Scope,
    list: &str,
    source: Source,
    answers: Vec<(&Person, &Term, bool)>,
    now: Timestamp,
) -> Result<()> {
    let names = BTreeMap::from_iter(answers.iter().map(|(person, ..)| (person.id, &*person.name)));
    let rename = "INSERT INTO names (player, guild, name) VALUES ? ON CONFLICT (player, guild) DO UPDATE SET name = excluded.name";
    for_rows(db, rename, names.into_iter().map(|(id, name)| row![id, scope, name]).collect())
        .await?;
    let (week, in_practice) = (Day::of(now).monday().0, source == Source::Practice);
    let rows = answers.into_iter().map(|(person, word, is_right)| {
        row![scope, list, week, person.id, word.as_written(), in_practice, is_right, !is_right]
    });
    let upsert = "INSERT INTO list_answers VALUES ? ON CONFLICT (guild, list, week, player, word, in_practice) DO UPDATE
        SET right_answers = list_answers.right_answers + excluded.right_answers,
            wrong_answers = list_answers.wrong_answers + excluded.wrong_answers";
    for_rows(db, upsert, rows.collect()).await
}

impl Store {
    /// Those of one list or of all, newest first.
    pub async fn class_answers(&self, guild: u64, list: Option<&str>) -> Result<Vec<ClassAnswers>> {
        let select = "SELECT lists.name, week, answers.player, names.name, word, in_practice, right_answers, wrong_answers
            FROM list_answers answers
            JOIN names ON names.player = answers.player AND names.guild = answers.guild
            JOIN word_lists lists ON lists.guild = answers.guild AND folded_name = answers.list
            WHERE answers.guild = $1 AND $2 IN ('', answers.list) ORDER BY week DESC, 1, 4, 3, 5, 6 LIMIT $3";
        let rows = sql!(select, guild, list.unwrap_or_default().to_lowercase(), MOST_ROWS)
            .rows(&self.readers)
            .await?;
        let read = |(list, week, player, name, word, in_practice, right, wrong): (
            _,
            _,
            _,
            _,
            _,
            i64,
            _,
            _,
        )| {
            let source = if in_practice == 0 { Source::Quiz } else { Source::Practice };
            ClassAnswers { list, week: Day(week), player, name, word, source, right, wrong }
        };
        Ok(rows.into_iter().map(read).collect())
    }
}
