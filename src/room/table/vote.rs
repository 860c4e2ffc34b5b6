//! The vote on a word, for any game that asks for one.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Judged, Moment, News, Phase, Refusal, Table};
use crate::{
    basics::PersonId,
    engine::{Next, Rules, Seat, Verdict},
    lexicon::Word,
};

/// After a lost vote the author has at least this fraction of a turn to try again.
const LEAST_SHARE: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub author: Seat,
    pub word: Word,
    /// The list's opinion, which stands if the voters do not decide.
    pub listed: bool,
    /// Every voter, with their ballot once it is cast.
    ballots: BTreeMap<Seat, Option<Verdict>>,
    /// What was left on the author's clock.
    paused: Option<Duration>,
}

impl Vote {
    pub fn count(&self, verdict: Verdict) -> usize {
        self.ballots.values().filter(|&&ballot| ballot == Some(verdict)).count()
    }

    /// The ballots that carry the vote either way.
    pub fn needed(&self) -> usize {
        self.ballots.len() / 2 + 1
    }

    pub(super) fn undecided(&self) -> impl Iterator<Item = Seat> {
        self.ballots.iter().filter(|(_, ballot)| ballot.is_none()).map(|(&seat, _)| seat)
    }
}

impl Table {
    pub(super) fn call_vote(&mut self, at: Moment, author: Seat, word: Word) {
        let listed = at.lexicon.dictionary.contains(&word);
        // A computer has no vote, so people could beat it by rejecting all its words.
        let stands = listed && self.player(author).person_id().is_none();
        let voters = self.seated_people().filter(|&seat| seat != author && !stands);
        let opened = Vote {
            author,
            listed,
            word,
            ballots: voters.map(|seat| (seat, None)).collect(),
            paused: self.deadline.map(|deadline| {
                deadline.since(at.now).max(self.turn_length().unwrap_or_default() / LEAST_SHARE)
            }),
        };
        self.new_turn(at.now);
        if let Phase::Playing { vote, .. } = &mut self.phase {
            *vote = Some(opened);
        }
        self.count_ballots(at);
    }

    pub(super) fn cast(&mut self, at: Moment, person: PersonId, verdict: Verdict) -> Judged {
        let seat = self.seat_of(person)?;
        let Phase::Playing { vote: Some(vote), .. } = &mut self.phase else {
            return Err(Refusal::NoVote);
        };
        match vote.ballots.get_mut(&seat) {
            None => return Err(Refusal::OwnWord),
            Some(Some(_)) => return Err(Refusal::AlreadyVoted),
            Some(ballot) => *ballot = Some(verdict),
        }
        self.count_ballots(at);
        Ok(())
    }

    pub(super) fn drop_voter(&mut self, at: Moment, seat: Seat) {
        if let Phase::Playing { vote: Some(vote), .. } = &mut self.phase {
            vote.ballots.remove(&seat);
            self.count_ballots(at);
        }
    }

    fn count_ballots(&mut self, at: Moment) {
        let Phase::Playing { vote: Some(vote), .. } = &self.phase else { return };
        let carried = [Verdict::Accept, Verdict::Reject]
            .into_iter()
            .find(|&verdict| vote.count(verdict) >= vote.needed());
        if carried.is_some() || vote.undecided().next().is_none() {
            self.settle_vote(at, carried);
        }
    }

    /// Ends the vote with the voters' verdict or, failing that, the list's.
    pub(super) fn settle_vote(&mut self, at: Moment, carried: Option<Verdict>) {
        let Phase::Playing { game, vote } = &mut self.phase else { return };
        let Some(vote) = vote.take() else { return };
        let verdict =
            carried.unwrap_or(if vote.listed { Verdict::Accept } else { Verdict::Reject });
        if vote.ballots.is_empty() {
            self.news.extend((!vote.listed).then(|| News::NotListed(vote.word.clone())));
        } else if carried.is_none() {
            self.news.push(News::ListDecided { word: vote.word.clone(), verdict });
        }
        if verdict == Verdict::Accept && !vote.listed {
            self.news.push(News::VotedIn(vote.word.clone()));
            self.voted_in.push(vote.word.clone());
        }
        let step = game.take_verdict(vote.word, verdict, at.lexicon);
        if step.next == Next::SameTurn {
            self.new_turn(at.now);
            self.deadline = vote.paused.map(|left| at.now + left);
        }
        self.advance(at, step);
    }
}
