//! `/wordlist progress`: how a class is doing, for its moderators.

use std::{cmp::Reverse, collections::BTreeMap};

use serenity::model::Permissions;

use super::load;
use crate::{
    basics::{Day, Language},
    discord::{
        handler::{Call, CommandError},
        ui::message::Message,
    },
    host::in_background,
    store::{ClassAnswers, Source},
    text::{markdown::escape, spreadsheet, tr},
};

/// These three keep the card within its length, and a pupil to one line of a phone.
const WORDS_SHOWN: usize = 8;
const PUPILS_SHOWN: usize = 35;
const WEEKS_SHOWN: usize = 4;

/// Right answers, and all answers.
#[derive(Clone, Copy, Default)]
struct Score(i64, i64);

impl Score {
    fn add(&mut self, row: &ClassAnswers) {
        *self = Self(self.0 + row.right, self.1 + row.right + row.wrong);
    }

    fn percent(self) -> i64 {
        (100 * self.0 + self.1 / 2) / self.1.max(1)
    }
}

/// Of the list with this `name`, or of all.
pub async fn report(
    call: Call<'_>,
    guild: u64,
    name: Option<String>,
) -> Result<Message, CommandError> {
    if let Some(name) = &name {
        load(call, name).await?;
    }
    let rows = call.bot.host.store.class_answers(guild, name.as_deref()).await?;
    if rows.is_empty() {
        return Ok(Message::text(tr!(call, progress_none)));
    }
    let (language, may_attach) =
        (call.language(), call.interaction.bot_may(Permissions::ATTACH_FILES));
    let title = name.unwrap_or_else(|| tr!(language, progress_card));
    Ok(in_background(move || {
        let body = format!("{}\n\n{}", hardest_words(&rows, language), pupils(&rows, language));
        let message = Message::text(tr!(language, progress_lead)).card(escape(&title), body.trim());
        match may_attach {
            true => message.file("progress.csv", csv(&rows, language), None),
            false => message.note(Some(tr!(language, export_needs_files))),
        }
    })
    .await)
}

fn hardest_words(rows: &[ClassAnswers], language: Language) -> String {
    let mut words: BTreeMap<&str, Score> = BTreeMap::new();
    rows.iter().for_each(|row| words.entry(&row.word).or_default().add(row));
    let mut missed = Vec::from_iter(words.into_iter().filter(|(_, score)| score.0 < score.1));
    // One right answer is assumed, so that a word asked once does not lead.
    missed.sort_by_key(|&(_, Score(right, all))| Reverse(1000 * (all - right) / (all + 1)));
    let lines = missed.into_iter().take(WORDS_SHOWN).map(|(word, Score(right, all))| {
        format!("\n{}", tr!(language, progress_word, word, missed = all - right, all))
    });
    match lines.collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => format!("**{}**{lines}", tr!(language, progress_hardest)),
    }
}

/// Each pupil's share of right answers in the latest weeks. Whoever most needs help comes first.
fn pupils(rows: &[ClassAnswers], language: Language) -> String {
    let mut weeks = Vec::from_iter(rows.iter().map(|row| row.week));
    weeks.dedup();
    let weeks = Vec::from_iter(weeks.into_iter().take(WEEKS_SHOWN).rev());
    let mut pupils: BTreeMap<(&str, i64), BTreeMap<Day, [Score; 2]>> = BTreeMap::new();
    for row in rows.iter().filter(|row| weeks.contains(&row.week)) {
        pupils.entry((&row.name, row.player)).or_default().entry(row.week).or_default()
            [row.source as usize]
            .add(row);
    }
    let mut pupils = Vec::from_iter(pupils);
    pupils.sort_by_key(|(_, scores)| {
        scores.values().last().map(|latest| week_score(latest).percent())
    });
    let dates = Vec::from_iter(weeks.iter().map(Day::to_string)).join(" → ");
    let mut lines = vec![format!("**{}**", tr!(language, progress_pupils)), dates];
    lines.extend(pupils.iter().take(PUPILS_SHOWN).map(|((name, _), scores)| {
        let score = |week| {
            scores.get(week).map_or("–".to_owned(), |it| {
                let italics = if it[Source::Quiz as usize].1 > 0 { "" } else { "*" };
                format!("{italics}{}%{italics}", week_score(it).percent())
            })
        };
        format!("{} · {}", escape(name), Vec::from_iter(weeks.iter().map(score)).join(" → "))
    }));
    let more = pupils.len().saturating_sub(PUPILS_SHOWN);
    lines.extend((more > 0).then(|| tr!(language, and_more, count = more)));
    lines.push(tr!(language, progress_italics));
    lines.join("\n")
}

/// Practice counts only in a week without a quiz, which it could otherwise bury.
fn week_score(&[quiz, practice]: &[Score; 2]) -> Score {
    if quiz.1 > 0 { quiz } else { practice }
}

fn csv(rows: &[ClassAnswers], language: Language) -> Vec<u8> {
    let headings = vec![
        tr!(language, export_name),
        tr!(language, export_player),
        tr!(language, export_week),
        tr!(language, export_list),
        tr!(language, export_source),
        tr!(language, export_word),
        tr!(language, export_right),
        tr!(language, export_wrong),
    ];
    let [quiz, practice] = [tr!(language, export_quiz), tr!(language, export_practice)];
    // Two people may have one name, so each has a number too.
    let mut numbers = BTreeMap::new();
    let rows = rows.iter().map(|row| {
        let next = numbers.len() + 1;
        let number = *numbers.entry(row.player).or_insert(next);
        let source = if row.source == Source::Quiz { &quiz } else { &practice };
        let cells: [&dyn ToString; _] =
            [&row.name, &number, &row.week, &row.list, source, &row.word, &row.right, &row.wrong];
        cells.map(ToString::to_string).to_vec()
    });
    spreadsheet::csv(&Vec::from_iter([headings].into_iter().chain(rows)))
}
