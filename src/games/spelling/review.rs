//! The review of a quiz, and the results that moderators can export.

use std::cmp::Reverse;

use super::{Answering, Attempt, Mark, Mode, Quiz, Record, View};
use crate::{
    basics::Language,
    engine::{
        Occupant, Seat,
        review::{Review, Reviewer, Section},
    },
    lexicon::{Spelling, Term, difference},
    text::tr,
};

impl Review for Quiz {
    fn review(reviewer: &Reviewer, view: &View) -> Vec<Section> {
        let language = reviewer.language;
        let own = |title: String, seat| Section { title, lines: misses(view, seat, language) };
        let mut seats = view.record.seats();
        match view.mode {
            Mode::Turns => seats.map(|seat| own(reviewer.name(seat), seat)).collect(),
            Mode::Relay => vec![own(tr!(language, review_words_missed), Seat(0))],
            Mode::Party => {
                let title = tr!(language, review_your_misses);
                let own = match seats.find(|&seat| reviewer.is_read_by(seat)) {
                    Some(seat) if view.is_private => {
                        own(format!("{title} · {}", score(view, seat, language)), seat)
                    }
                    Some(seat) => own(title, seat),
                    None => Section { title, lines: vec![tr!(language, review_no_answers)] },
                };
                let counts =
                    Self::may_export(reviewer, view).then(|| counts(&view.record, language));
                let scores = (counts.is_some() && view.is_private).then(|| Section {
                    title: tr!(language, review_scores),
                    lines: view
                        .record
                        .seats()
                        .map(|seat| {
                            format!("{} · {}", reviewer.name(seat), score(view, seat, language))
                        })
                        .collect(),
                });
                scores.into_iter().chain(counts).chain([own]).collect()
            }
        }
    }

    fn may_export(reviewer: &Reviewer, view: &View) -> bool {
        view.moderators_see_answers && view.mode == Mode::Party && reviewer.is_moderator
    }

    fn export(reviewer: &Reviewer, view: &View) -> Vec<Vec<String>> {
        let language = reviewer.language;
        let mut rows = vec![vec![
            tr!(language, export_name),
            tr!(language, export_player),
            tr!(language, export_word),
            tr!(language, export_shown),
            tr!(language, export_answer),
            tr!(language, export_result),
        ]];
        // Two people may have one name, so each has a number too.
        for (number, seat) in (1..).zip(view.record.seats()) {
            let is_erased = reviewer.players[seat.0].occupant == Occupant::Forgotten;
            rows.extend(view.record.attempts(seat).map(|attempt| {
                let result = match attempt.mark {
                    Mark::Correct => tr!(language, export_right),
                    Mark::Incorrect => tr!(language, export_wrong),
                    Mark::Unanswered => tr!(language, export_unanswered),
                };
                let answer = (!is_erased).then(|| answer(&attempt, view.answering, language));
                vec![
                    reviewer.name(seat),
                    format!("{number}"),
                    cell(attempt.spelling.intended()),
                    cell(attempt.spelling.written()),
                    answer.unwrap_or_default(),
                    result,
                ]
            }));
        }
        rows
    }
}

fn score(view: &View, seat: Seat, language: Language) -> String {
    tr!(
        language,
        review_score,
        right = view.record.score(seat),
        words = view.record.questions().len()
    )
}

fn cell(term: &Term) -> String {
    if term.is_blocked() { term.starred().to_lowercase() } else { term.as_written().to_owned() }
}

fn misses(view: &View, seat: Seat, language: Language) -> Vec<String> {
    let line = |Attempt { spelling, mark, typed }| match (mark, typed) {
        (Mark::Incorrect, None) => Some(solution(spelling, view, language)),
        (Mark::Incorrect, Some(typed)) => {
            let intended = spelling.intended();
            Some(format!("{}: {}", intended.masked(), difference(typed, intended)))
        }
        // Only a party that keeps right answers can tell them from no answer.
        (Mark::Unanswered, _) if view.moderators_see_answers && view.mode == Mode::Party => {
            Some(solution(spelling, view, language) + " " + &tr!(language, review_gave_no_answer))
        }
        _ => None,
    };
    let lines: Vec<String> = view.record.attempts(seat).filter_map(line).collect();
    if lines.is_empty() { vec![tr!(language, review_none_missed)] } else { lines }
}

fn solution(spelling: &Spelling, view: &View, language: Language) -> String {
    let word = spelling.written().masked();
    match spelling {
        Spelling::Right(_) if view.answering == Answering::Listen => format!("{word}."),
        Spelling::Right(_) => tr!(language, review_was_right, word),
        Spelling::Wrong { correction: None, .. } => tr!(language, review_was_misspelled, word),
        Spelling::Wrong { correction: Some(right), .. } => {
            tr!(language, review_should_be, word, correction = right.masked())
        }
    }
}

/// The word missed most comes first.
fn counts(record: &Record, language: Language) -> Section {
    let mut words: Vec<_> = record.questions().iter().map(|asked| (asked, 0, 0)).collect();
    for seat in record.seats() {
        for ((_, wrong, silent), attempt) in words.iter_mut().zip(record.attempts(seat)) {
            *wrong += usize::from(attempt.mark == Mark::Incorrect);
            *silent += usize::from(attempt.mark == Mark::Unanswered);
        }
    }
    words.sort_by_key(|&(_, wrong, silent)| Reverse(wrong + silent));
    let players = record.seats().count();
    let lines = words.into_iter().map(|(asked, wrong, silent)| {
        let word = asked.intended().masked();
        tr!(language, review_miss_count, word, missed = wrong + silent, players, silent)
    });
    Section { title: tr!(language, review_miss_counts), lines: lines.collect() }
}

fn answer(
    &Attempt { spelling, mark, typed }: &Attempt,
    answering: Answering,
    language: Language,
) -> String {
    let intended = spelling.intended();
    match (mark, answering, typed.unwrap_or(intended)) {
        (Mark::Unanswered, ..) => String::new(),
        (_, Answering::Type | Answering::Listen, typed) if typed.is_rude_try_at(intended) => {
            typed.starred().to_lowercase()
        }
        (_, Answering::Type | Answering::Listen, typed) => typed.as_written().to_owned(),
        _ if (mark == Mark::Correct) == spelling.is_wrong() => {
            tr!(language, export_said_misspelled)
        }
        _ => tr!(language, export_said_right),
    }
}
