//! One sitting, in which each word comes back until it is right.

use std::{collections::VecDeque, time::Duration};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::card::Card;
use crate::{
    basics::{Language, Timestamp},
    games::spelling::{Answer, Answering, Refusal},
    lexicon::{Dictionary, PracticeList, Spelling, Term, clue},
};

/// How many other words are asked before a missed one comes back.
const GAP: usize = 3;
/// For this long after a miss, a right answer shows only that the correction was read.
const FRESH_IN_MIND: Duration = Duration::from_secs(60 * 60);
const MISSPELLINGS_KEPT: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    seed: u64,
    pub language: Language,
    pub answering: Answering,
    /// The saved list whose moderators see the answers.
    pub list: Option<String>,
    /// The open question is first.
    waiting: VecDeque<Question>,
    pub words: usize,
    /// How many answers have been marked.
    answers: u32,
    pub right_at_once: usize,
    /// The words that were missed, here or before, and have now been right.
    pub put_right: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Question {
    card: Card,
    wrong: Vec<Term>,
    tries: usize,
}

/// A question as the learner may know it.
pub struct Step {
    /// `None` if it is only heard. It may have gaps, and so be no term.
    pub shown: Option<String>,
    pub spoken: Option<Term>,
    pub clue: Option<String>,
}

/// What has come of an answer.
#[derive(Clone)]
pub struct Marked {
    /// As it should now be kept.
    pub card: Card,
    pub is_right: bool,
    /// Whether it was answered without its spelling having just been seen.
    pub is_unaided: bool,
    pub was_new: bool,
    /// What was typed, or else the misspelling that was shown.
    pub slip: Option<Term>,
}

impl Question {
    pub(super) fn new(card: Card, mut wrong: Vec<Term>) -> Self {
        wrong.truncate(MISSPELLINGS_KEPT);
        Self { card, wrong, tries: 0 }
    }
}

impl Sitting {
    pub(super) fn new(
        seed: u64,
        answering: Answering,
        waiting: VecDeque<Question>,
        language: Language,
        list: Option<&PracticeList>,
    ) -> Self {
        Self {
            seed,
            language,
            answering,
            list: list.and_then(|list| Some(list.saved_as.as_ref()?.name.clone())),
            words: waiting.len(),
            waiting,
            answers: 0,
            right_at_once: 0,
            put_right: Vec::new(),
        }
    }

    /// Differs for every question, so that a control made for one fits no other. It tells nothing of the seed.
    pub fn stamp(&self) -> u32 {
        self.chance(1).random()
    }

    fn chance(&self, stream: u64) -> ChaCha8Rng {
        let mut chance = ChaCha8Rng::seed_from_u64(self.seed.wrapping_add(self.answers.into()));
        chance.set_stream(stream);
        chance
    }

    pub fn done(&self) -> usize {
        self.words.saturating_sub(self.waiting.len())
    }

    pub fn tests_capitals(&self) -> bool {
        self.waiting.front().is_some_and(|question| question.card.tests_capitals)
    }

    /// A word to be typed is never shown spelled right, so copying is never enough.
    fn asked(&self) -> Option<Spelling> {
        let Question { card, wrong, tries } = self.waiting.front()?;
        let is_misspelled = match self.answering {
            Answering::Tap => self.chance(0).random(),
            Answering::Type => true,
            Answering::Listen => false,
        };
        Some(match wrong.iter().cycle().nth(*tries % MISSPELLINGS_KEPT).filter(|_| is_misspelled) {
            Some(wrong) => {
                Spelling::Wrong { written: wrong.clone(), correction: Some(card.word.clone()) }
            }
            None => Spelling::Right(card.word.clone()),
        })
    }

    /// `None` once every word has been right.
    pub fn step(&self) -> Option<Step> {
        let asked = self.asked()?;
        let written = asked.written().shown(self.tests_capitals());
        let shown = match self.answering {
            Answering::Listen => None,
            Answering::Type if !asked.is_wrong() => Some(with_gaps(written.as_written())),
            _ => Some(written.as_written().to_owned()),
        };
        let spoken = (self.answering == Answering::Listen).then(|| asked.intended().clone());
        Some(Step { shown, spoken, clue: self.clue() })
    }

    fn clue(&self) -> Option<String> {
        let words = Vec::from_iter(self.waiting.iter().map(|question| &question.card.word));
        let (word, to_come) = words.split_first().filter(|_| self.answering != Answering::Tap)?;
        clue(word, to_come)
    }

    /// A refusal changes nothing.
    pub fn answer(
        &mut self,
        answer: Answer,
        dictionary: &Dictionary,
        now: Timestamp,
    ) -> Result<Marked, Refusal> {
        let asked = self.asked().ok_or(Refusal::AlreadyAnswered)?;
        let answer = answer.read(
            &asked,
            self.answering,
            self.tests_capitals(),
            || self.clue().is_some(),
            dictionary,
        )?;
        let mut question = self.waiting.pop_front().ok_or(Refusal::AlreadyAnswered)?;
        let (is_right, is_first_try) = (answer.is_right(&asked), question.tries == 0);
        let (was_new, card) = (question.card.is_new(), &mut question.card);
        let is_unaided = is_first_try && !(card.is_missed && now < card.due + FRESH_IN_MIND);
        if is_right {
            self.put_right.extend(card.is_missed.then(|| card.word.clone()));
            self.right_at_once += usize::from(is_first_try);
            card.pass(self.answering == Answering::Tap, now);
        } else {
            card.miss(now);
        }
        let slip = match answer {
            Answer::Typed(typed) => Some(typed).filter(|_| !is_right),
            _ => asked.is_wrong().then(|| asked.written().clone()),
        };
        let marked = Marked { card: card.clone(), is_right, is_unaided, was_new, slip };
        if !is_right {
            question.tries += 1;
            self.waiting.insert(GAP.min(self.waiting.len()), question);
        }
        self.answers = self.answers.wrapping_add(1);
        Ok(marked)
    }
}

/// For a word of which no misspelling could be made. It loses every third letter, from its second or its only one.
fn with_gaps(word: &str) -> String {
    let first = usize::from(word.chars().nth(1).is_some_and(char::is_alphabetic));
    word.chars()
        .enumerate()
        .map(|(at, c)| if at % 3 == first && c.is_alphabetic() { '_' } else { c })
        .collect()
}
