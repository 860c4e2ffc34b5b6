//! The daily post: the last day's recap, and who has played today.

use std::cmp::Reverse;

use super::pings;
use crate::{
    basics::Language,
    discord::ui::message::Message,
    engine::{Button, CustomId, Style, button_rows},
    lexicon::Word,
    schedule::{Daily, Schedule},
    store::{Standing, Store, StoreError},
    text::{
        List,
        markdown::{self, countdown_to_date, escape},
        sentences, tr,
    },
};

const PLAYERS_SHOWN: usize = 20;
const WINNERS_NAMED: usize = 3;
const WORDS_SHOWN: usize = 3;

/// It opens the puzzle of whatever day it is tapped on, and lists its player there.
pub fn play_button(language: Language) -> Button {
    CustomId::new("puzzle:today:enter")
        .in_language(language)
        .button(tr!(language, post_play_label), Style::Success)
}

pub async fn draw(
    store: &Store,
    schedule: &Schedule,
    daily: &Daily,
) -> Result<Message, StoreError> {
    let &Schedule { language, day, place, .. } = schedule;
    let table = |days| store.puzzle_table(place.scope(), language, days);
    let (mut crown, mut cards) = (None, Vec::new());
    if let Some(last) = daily.recap_of {
        let (standings, date) = (table(last..=last).await?, last.to_string());
        crown = winners(&standings, language).map(|names| {
            tr!(language, post_crown, names, score = standings[0].points, par = standings[0].par)
        });
        let mut lines =
            best_words(store.puzzle_words(place.scope(), language, last).await?, language);
        lines.extend(standings.is_empty().then(|| tr!(language, post_nobody_played)));
        lines.extend((daily.streak > 0).then(|| tr!(language, post_streak, count = daily.streak)));
        cards.push((tr!(language, post_recap_card, date), lines));
        if last.monday() != day.monday() {
            let week = table(last.monday()..=last).await?;
            let champion =
                winners(&week, language).map(|names| tr!(language, post_champion, names));
            let lines = |champion| {
                [
                    vec![champion],
                    rows(&week[..], PLAYERS_SHOWN / 2, language, |it| total(it, language)),
                ]
                .concat()
            };
            cards.extend(champion.map(|it| {
                (tr!(language, post_week_card, date = last.monday().to_string()), lines(it))
            }));
        }
    }
    let today = table(day..=day).await?;
    let mut lines = rows(&today, PLAYERS_SHOWN, language, against_par);
    lines.extend(today.is_empty().then(|| tr!(language, post_be_first)));
    cards.push((tr!(language, puzzle_card, date = day.to_string()), lines));

    let when = countdown_to_date(schedule.when.next_after(day));
    let lead = Message::text(sentences([crown, Some(tr!(language, post_lead))])).note(Some(tr!(
        language,
        daily_next_puzzle,
        when
    )));
    let message = cards
        .into_iter()
        .fold(lead, |message, (title, lines)| message.card(title, lines.join("\n")));
    Ok(message.controls(button_rows([play_button(language), pings::button(language)])))
}

fn winners(table: &[Standing], language: Language) -> Option<List> {
    let mut names =
        Vec::from_iter(table.iter().filter(|it| it.rank == 1).map(|it| escape(&it.name)));
    if names.len() > WINNERS_NAMED + 1 {
        let count = names.split_off(WINNERS_NAMED).len();
        names.push(tr!(language, post_others, count));
    }
    Some(List::of(names)).filter(|names| !names.is_empty())
}

/// The longest, leaving out any that the bot would not say itself.
fn best_words(played: Vec<(String, Vec<Word>)>, language: Language) -> Vec<String> {
    let mut words = Vec::from_iter(
        played.iter().flat_map(|(name, words)| words.iter().map(move |word| (word, name))),
    );
    words.retain(|(word, _)| !word.is_avoided());
    words.sort_by_key(|&(word, _)| (Reverse(word.len()), word));
    words.dedup_by_key(|(word, _)| *word);
    let line = |&(word, name): &(&Word, &String)| {
        tr!(language, post_best_word, word = markdown::word(word), name = escape(name))
    };
    words.iter().take(WORDS_SHOWN).map(line).collect()
}

pub fn rows(
    table: &[Standing],
    most: usize,
    language: Language,
    result: impl Fn(&Standing) -> String,
) -> Vec<String> {
    let rows = table
        .iter()
        .take(most)
        .map(|it| format!("{}\\. {} · {}", it.rank, escape(&it.name), result(it)));
    rows.chain((table.len() > most).then(|| tr!(language, and_more, count = table.len() - most)))
        .collect()
}

fn against_par(&Standing { points, par, .. }: &Standing) -> String {
    format!("**{points}**/{par}{}", if points >= par { " ⭐" } else { "" })
}

pub fn total(standing: &Standing, language: Language) -> String {
    format!(
        "{} · {}",
        tr!(language, points, count = standing.points),
        tr!(language, puzzle_count, count = standing.days)
    )
}
