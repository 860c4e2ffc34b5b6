//! Sittings, and a forgetful learner who is coached or asked at random.

use std::{collections::HashMap, time::Duration};

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{
    basics::{Language, Timestamp},
    games::spelling::{Answer, Answering, Refusal},
    lexicon::{Dictionary, PracticeList, Spelling, Term, words_to_practise},
    testing::{lexicon, quiz_list, term},
};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn begin(
    list: Option<PracticeList>,
    answering: Answering,
    cards: Vec<Card>,
    now: Timestamp,
) -> Sitting {
    let plan = Plan { language: Language::ENGLISH, answering, list, seed: now.0 as u64 };
    plan.begin(&Learner::default(), cards, &lexicon().dictionary, now)
}

fn list(words: &str) -> Option<PracticeList> {
    PracticeList::new(quiz_list(words).spellings(), 500).ok()
}

fn type_in(sitting: &mut Sitting, typed: Term, now: Timestamp) -> Result<Marked, Refusal> {
    sitting.answer(Answer::Typed(typed), &lexicon().dictionary, now)
}

fn spoken(sitting: &Sitting) -> Option<Term> {
    sitting.step()?.spoken
}

#[test]
fn a_miss_comes_back_after_three_others_until_it_is_right() {
    let mut sitting =
        begin(list("ant bee cow dog elk"), Answering::Listen, Vec::new(), Timestamp(0));
    let (hard, mut asked) = (spoken(&sitting).unwrap(), String::new());
    while let Some(word) = spoken(&sitting) {
        asked.push(if word == hard { 'H' } else { '.' });
        let typed = if word == hard && asked.len() < 6 { term("zzz") } else { word };
        type_in(&mut sitting, typed, Timestamp(0)).unwrap();
    }
    assert_eq!((&*asked, sitting.right_at_once, sitting.put_right), ("H...H.H", 4, vec![hard]));
}

#[test]
fn a_word_that_was_missed_comes_back_after_ever_more_days() {
    let (mut card, mut days) = (Card::new(term("rhythm"), false, Timestamp(0)), Vec::new());
    card.miss(Timestamp(0));
    for _ in 0..5 {
        let now = card.due;
        card.pass(false, now);
        days.push((card.due.since(now).as_secs().div_ceil(DAY.as_secs()), card.is_learned()));
    }
    assert_eq!(days, [(1, false), (3, false), (8, true), (22, true), (53, true)]);
}

#[test]
fn what_is_due_comes_first_and_what_is_not_stays_away() {
    let card =
        |word, due| Card { due: Timestamp(due), ..Card::new(term(word), false, Timestamp(0)) };
    let cards = vec![card("later", 99), card("second", 20), card("first", 10)];
    let (mut sitting, mut asked) =
        (begin(None, Answering::Listen, cards, Timestamp(50)), Vec::new());
    while let Some(word) = spoken(&sitting) {
        asked.push(word.lower());
        type_in(&mut sitting, word, Timestamp(50)).unwrap();
    }
    assert_eq!((asked.len(), &asked[..2]), (10, &["first", "second"].map(String::from)[..]));
    assert!(!asked.contains(&"later".to_owned()));
}

#[test]
fn copying_what_is_shown_is_never_right_in_any_language() {
    let own = [("a, I, it's, ox, McCoy, ice cream", Language::ENGLISH)]
        .map(|(words, it)| (list(words), it));
    for (list, language) in Language::all().map(|it| (None, it)).chain(own) {
        let dictionary = Dictionary::built_in(language);
        let plan = Plan { language, answering: Answering::Type, list, seed: 1 };
        let mut sitting = plan.begin(&Learner::default(), Vec::new(), &dictionary, Timestamp(0));
        assert!(sitting.words >= 6);
        for _ in 0..40 {
            let copy = Term::parse(&sitting.step().unwrap().shown.unwrap()).unwrap_or(term("zzz"));
            let marked = sitting.answer(
                Answer::Typed(copy.in_language(language)),
                &dictionary,
                Timestamp(0),
            );
            assert!(!marked.unwrap().is_right, "{language}");
        }
    }
}

#[test]
fn a_homophone_is_wrong_only_where_the_clue_rules_it_out() {
    for (word, typed, marked) in [
        ("cereal", "serial", Ok(false)),
        ("cheque", "check", Err(Refusal::OtherWord)),
        ("they're", "there", Err(Refusal::OtherWord)),
    ] {
        let mut sitting = begin(list(word), Answering::Listen, Vec::new(), Timestamp(0));
        assert_eq!(type_in(&mut sitting, term(typed), Timestamp(0)).map(|it| it.is_right), marked);
    }
}

#[test]
fn another_word_that_mends_the_misspelling_is_not_wrong() {
    let german = Language::from_code("de").unwrap();
    let pair = Spelling::Wrong { written: term("de:fülen"), correction: Some(term("de:fühlen")) };
    let list = PracticeList::new(vec![pair], 1).ok();
    let plan = Plan { language: german, answering: Answering::Type, list, seed: 1 };
    let mut sitting =
        plan.begin(&Learner::default(), Vec::new(), &lexicon().dictionary, Timestamp(0));
    let mut mark = |typed| type_in(&mut sitting, term(typed), Timestamp(0)).map(|it| it.is_right);
    assert_eq!(
        ["de:füllen", "de:Haus", "de:Fühlen"].map(&mut mark),
        [Err(Refusal::OtherWord), Ok(false), Ok(true)]
    );
}

/// It forgets by a rule that is not FSRS's: the chance of a right answer halves in a word's
/// half-life, which grows the more the nearer the word was to being forgotten.
struct Pupil {
    /// In days, with the day on which it was last seen.
    half_lives: HashMap<Term, (f64, f64)>,
    chance: ChaCha8Rng,
}

impl Pupil {
    fn recall(&self, word: &Term, day: f64) -> f64 {
        self.half_lives
            .get(word)
            .map_or(0.0, |(half_life, seen)| 0.5_f64.powf((day - seen) / half_life))
    }

    fn answers(&mut self, word: &Term, day: f64) -> bool {
        let recall = self.recall(word, day);
        let is_right = self.chance.random_bool(recall);
        let before = self.half_lives.get(word).map_or(0.0, |it| it.0);
        let after =
            if is_right { before * (1.0 + 4.0 * (1.0 - recall).sqrt()) } else { before / 2.0 };
        self.half_lives.insert(word.clone(), (after.max(3.0), day));
        is_right
    }
}

/// How many of 200 words a pupil who knew half can spell a fortnight after 60 days: coached, and at random.
fn words_known(seed: u64) -> [f64; 2] {
    let words = Vec::from_iter(words_to_practise(Language::ENGLISH).into_iter().take(200));
    let list = PracticeList::new(words.iter().cloned().map(Spelling::Right).collect(), 500).ok();
    let [mut coached, mut drilled] = [0, 1].map(|stream| Pupil {
        half_lives: words.iter().step_by(2).map(|word| (word.clone(), (2000.0, 0.0))).collect(),
        chance: ChaCha8Rng::seed_from_u64(2 * seed + stream),
    });
    let mut cards: Vec<Card> = Vec::new();
    for day in 0..60 {
        let now = Timestamp(seed as i64) + DAY * day;
        let mut sitting = begin(list.clone(), Answering::Listen, cards.clone(), now);
        while let Some(word) = spoken(&sitting) {
            let typed = if coached.answers(&word, day.into()) { word } else { term("zzz") };
            let card = type_in(&mut sitting, typed, now).unwrap().card;
            cards.retain(|other| other.word != card.word);
            cards.push(card);
            let any = words.choose(&mut drilled.chance).unwrap();
            drilled.answers(any, day.into());
        }
    }
    [coached, drilled].map(|pupil| words.iter().map(|word| pupil.recall(word, 74.0)).sum())
}

#[test]
#[ignore = "slow unless optimised"]
fn simulation_of_a_forgetful_learner_favours_the_coach() {
    let runs = Vec::from_iter((0..10).map(words_known));
    let [coached, drilled] =
        [0, 1].map(|side| runs.iter().map(|run| run[side]).sum::<f64>() / 10.0);
    println!("of 200 words, {coached:.1} known with the coach and {drilled:.1} in random order");
    assert!(runs.iter().all(|[coached, drilled]| coached > drilled), "{runs:?}");
}
