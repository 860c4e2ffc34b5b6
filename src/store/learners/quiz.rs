//! What a quiz leaves behind: its misses for the coach, and its answers for a list's moderators.

use sqlx::AnyConnection;

use super::{cards, class};
use crate::{
    basics::{Person, PersonId, Scope, Timestamp},
    coach::Card,
    games::{
        AnyOptions, AnyView,
        spelling::{Mark, Mode},
    },
    lexicon::Term,
    room::table::Table,
    store::{Store, db::error::Result},
};

/// Does nothing unless `table` is a quiz that has ended, in whatever way.
pub async fn record(
    db: &mut AnyConnection,
    scope: Scope,
    table: &Table,
    now: Timestamp,
) -> Result<()> {
    let AnyOptions::Spelling(options) = table.options() else { return Ok(()) };
    let Some(AnyView::Spelling(view)) = table.is_over().then(|| table.view()).flatten() else {
        return Ok(());
    };
    // In a party on a saved list, as in its review, to give no answer is to miss.
    let counts_silence = view.moderators_see_answers && view.mode == Mode::Party;
    let mut answers: Vec<(&Person, &Term, bool)> = Vec::new();
    for (seat, player) in table.players() {
        let marked = view.record.attempts(seat).filter(|it| {
            (counts_silence || it.mark != Mark::Unanswered) && !it.spelling.lacks_correction()
        });
        let person = player.occupant.person();
        answers
            .extend(marked.filter_map(|it| {
                Some((person?, it.spelling.intended(), it.mark == Mark::Correct))
            }));
    }
    let saved_as = options.list.as_ref().and_then(|list| list.saved_as.as_ref());
    let list = saved_as.map(|saved| saved.name.as_str());
    // The list may have been deleted or made private since the quiz began.
    let is_private = match list {
        Some(list) => class::is_private(db, scope, list).await?,
        None => Some(false),
    };
    if is_private == Some(false) && !options.is_private() {
        let is_local = options.list.is_some() || options.pasted.has_own();
        let misses = answers.iter().filter(|(.., is_right)| !is_right);
        let rows = misses.map(|&(person, word, _)| {
            cards::row(
                person.id,
                scope,
                list,
                &Card { tests_capitals: view.tests_capitals, ..missed(word, is_local, now) },
            )
        });
        cards::write(db, rows.collect()).await?;
    }
    match list.filter(|_| is_private.is_some()) {
        Some(list) => class::record(db, scope, list, class::Source::Quiz, answers, now).await,
        None => Ok(()),
    }
}

fn missed(word: &Term, is_local: bool, now: Timestamp) -> Card {
    Card { is_missed: true, ..Card::new(word.clone(), is_local, now) }
}

impl Store {
    /// For a quiz that no room has hosted. The words must differ.
    pub async fn note_misses(
        &self,
        player: PersonId,
        scope: Scope,
        words: &[Term],
        now: Timestamp,
    ) -> Result<()> {
        let rows =
            words.iter().map(|word| cards::row(player, scope, None, &missed(word, false, now)));
        self.writer.transact(async |db| cards::write(db, rows.collect()).await).await
    }
}
