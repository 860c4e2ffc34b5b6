//! The review of a quiz, and the results that a party's host can export.

use std::cmp::Reverse;

use super::{Review, Reviewer, Section};
use crate::{
    games::{
        Seat,
        spelling::{Answering, Attempt, Mark, Mode, Quiz, Record, View},
    },
    lexicon::{Spelling, difference},
    table::Occupant,
};

/// Whoever starts a party has its first seat.
const HOST: Seat = Seat(0);

impl Review for Quiz {
    fn review(reviewer: &Reviewer, view: &View) -> Vec<Section> {
        let own = |title: String, seat| Section { title, lines: misses(view, seat) };
        let mut seats = view.record.seats();
        match view.mode {
            Mode::Turns => seats.map(|seat| own(reviewer.name(seat), seat)).collect(),
            Mode::Relay => vec![own("Words missed".to_owned(), Seat(0))],
            Mode::Party => {
                let title = "Your misses".to_owned();
                let own = match seats.find(|&seat| reviewer.is_read_by(seat)) {
                    Some(seat) => own(title, seat),
                    None => Section { title, lines: vec!["You answered no words.".to_owned()] },
                };
                let counts = Self::may_export(reviewer, view).then(|| counts(&view.record));
                counts.into_iter().chain([own]).collect()
            }
        }
    }

    fn may_export(reviewer: &Reviewer, view: &View) -> bool {
        view.host_sees_answers && reviewer.is_read_by(HOST)
    }

    fn export(reviewer: &Reviewer, view: &View) -> Vec<Vec<String>> {
        let headings = ["name", "player", "word", "shown", "answer", "result"];
        let mut rows = vec![headings.map(String::from).to_vec()];
        // Two people may have one name, so each has a number too.
        for (number, seat) in (1..).zip(view.record.seats()) {
            let is_erased = reviewer.table.player(seat).occupant == Occupant::Forgotten;
            rows.extend(view.record.attempts(seat).map(|attempt| {
                let result = match attempt.mark {
                    Mark::Correct => "right",
                    Mark::Incorrect => "wrong",
                    Mark::Unanswered => "unanswered",
                };
                vec![
                    reviewer.name(seat),
                    format!("{number}"),
                    attempt.spelling.intended().masked().to_lowercase(),
                    attempt.spelling.written().masked().to_lowercase(),
                    if is_erased { String::new() } else { answer(&attempt, view.answering) },
                    result.to_owned(),
                ]
            }));
        }
        rows
    }
}

fn misses(view: &View, seat: Seat) -> Vec<String> {
    let line = |Attempt { spelling, mark, typed }| match (mark, typed) {
        (Mark::Incorrect, None) => Some(solution(spelling)),
        (Mark::Incorrect, Some(typed)) => Some(format!(
            "{}: {}",
            spelling.intended().masked(),
            difference(typed, spelling.intended())
        )),
        // Only a party that keeps right answers can tell them from no answer.
        (Mark::Unanswered, _) if view.host_sees_answers => {
            Some(format!("{} You gave no answer.", solution(spelling)))
        }
        _ => None,
    };
    let lines: Vec<String> = view.record.attempts(seat).filter_map(line).collect();
    if lines.is_empty() { vec!["No word was missed.".to_owned()] } else { lines }
}

fn solution(spelling: &Spelling) -> String {
    match spelling {
        Spelling::Right(word) => format!("{} was spelled right.", word.masked()),
        Spelling::Wrong { written, correction: None } => {
            format!("{} was misspelled.", written.masked())
        }
        Spelling::Wrong { written, correction: Some(right) } => {
            format!("{} should be {}.", written.masked(), right.masked())
        }
    }
}

/// The word missed most comes first.
fn counts(record: &Record) -> Section {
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
        let unanswered =
            if silent > 0 { format!(" ({silent} gave no answer)") } else { String::new() };
        format!("{}: {} of {players}{unanswered}", asked.intended().masked(), wrong + silent)
    });
    Section { title: "How many missed each word".to_owned(), lines: lines.collect() }
}

fn answer(&Attempt { spelling, mark, typed }: &Attempt, answering: Answering) -> String {
    let intended = spelling.intended();
    let answer = match (mark, answering, typed.unwrap_or(intended)) {
        (Mark::Unanswered, ..) => "",
        (_, Answering::Type, typed) if typed.adds_blocked_word_to(intended) => &typed.starred(),
        (_, Answering::Type, typed) => typed.as_str(),
        _ if (mark == Mark::Correct) == spelling.is_wrong() => "misspelled",
        _ => "spelled right",
    };
    answer.to_lowercase()
}
