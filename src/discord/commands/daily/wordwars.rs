//! The daily Word Wars puzzle.

use crate::{
    basics::{Day, Language, Timestamp},
    clock,
    discord::{
        handler::{Call, CommandError, CommandResult, Response},
        schedules::daily_post,
        ui::message::{Message, modal},
    },
    engine::{Cost, CustomId, Form, Presenter, Style, UNKNOWN, button_rows},
    games::wordwars::{
        Move, WordWars,
        daily::{Attempt, MOST_WORDS},
        text::spaced,
    },
    schedule::Kind,
    store::StoreError,
    text::{
        Text,
        markdown::{self, countdown_to_date, escape},
        msg, tr,
    },
};

/// The puzzle that is open where a call came from.
pub struct Today<'a> {
    call: Call<'a>,
    pub language: Language,
    day: Day,
    ends_at: Timestamp,
}

pub async fn on_control(call: Call<'_>) -> CommandResult {
    let [_, day, step, ref rest @ ..] = call.control()[..] else { return Err(UNKNOWN.into()) };
    let language = CustomId::language(rest).ok_or(UNKNOWN)?;
    let today = Today::here(call, Some(language)).await?;
    if step == "enter" {
        today.list().await?;
        return Ok(Response::Private(today.show().await?));
    }
    // Its words may have been shown since.
    if day != today.day.0.to_string() {
        return Err(msg!(daily_day_over).into());
    }
    match step {
        "form" => {
            let (id, hint) = (today.control("word"), spaced(today.attempt().await?.letters()));
            Ok(Response::Form(modal(
                Form { id, title: tr!(language, wordwars_play_form), hint },
                language,
            )))
        }
        "word" => {
            today.play(WordWars::tapped_move("play", call.interaction.value(), language)?).await
        }
        "stop" => today.play(Move::Pass).await,
        "share" => today.share().await,
        _ => Err(UNKNOWN.into()),
    }
}

impl<'a> Today<'a> {
    /// A server's daily post decides when its day turns, and the language unless one is named.
    pub async fn here(call: Call<'a>, language: Option<Language>) -> Result<Self, StoreError> {
        let now = clock::calendar_now();
        let schedule = match call.interaction.place.guild {
            Some(guild) => call.bot.host.store.schedule(guild, Kind::Daily).await?,
            None => None,
        };
        let day = schedule.as_ref().map_or(Day::of(now), |it| it.today(now));
        let ends_at = schedule.as_ref().map_or(day.next().start(), |it| it.when.next_after(day));
        let language =
            language.or(schedule.map(|it| it.language)).unwrap_or_else(|| call.server_language());
        Ok(Self { call, language, day, ends_at })
    }

    fn control(&self, step: &str) -> CustomId {
        CustomId::new(format_args!("puzzle:{}:{step}", self.day.0)).in_language(self.language)
    }

    /// The same for everyone, so no server's changes to the dictionary count.
    async fn puzzle(&self) -> Result<Attempt, Text> {
        let (host, day) = (&self.call.bot.host, self.day);
        let shared = host.shared_lexicon(self.language).await;
        host.solvers
            .run(Cost::Quick, &shared, move |solver| solver.daily_wordwars(day))
            .await
            .ok_or(msg!(daily_no_position))
    }

    async fn attempt(&self) -> Result<Attempt, CommandError> {
        let Call { bot, interaction } = self.call;
        Ok(bot
            .host
            .store
            .puzzle_attempt(interaction.person.id, self.day, self.puzzle().await?)
            .await?)
    }

    async fn list(&self) -> Result<(), StoreError> {
        let Call { bot, interaction } = self.call;
        let (scope, person) = (interaction.place.scope(), interaction.person.clone());
        bot.host
            .store
            .list_puzzle(scope, person, self.language, self.day, clock::calendar_now())
            .await
    }

    pub async fn show(&self) -> Result<Message, CommandError> {
        Ok(self.draw(&self.attempt().await?))
    }

    async fn play(&self, action: Move) -> CommandResult {
        let Call { bot, interaction } = self.call;
        let dictionary = bot.host.shared_lexicon(self.language).await.lexicon.dictionary.clone();
        let puzzle = (self.day, self.puzzle().await?);
        let played = bot.host.store.play_puzzle(
            interaction.person.id,
            puzzle,
            action.word(),
            dictionary,
            clock::calendar_now(),
        );
        let attempt =
            played.await?.map_err(|refusal| WordWars::explain(&refusal).fixed_in(self.language))?;
        Ok(Response::Replace(self.draw(&attempt)))
    }

    fn draw(&self, attempt: &Attempt) -> Message {
        let (language, score, par) = (self.language, attempt.score(), attempt.par());
        let button = |step, label: Text, style| {
            self.control(step).button(label.in_language(language), style)
        };
        let mut lines = Vec::from_iter(
            attempt
                .words
                .iter()
                .map(|word| format!("**{}** +{}", markdown::masked(word), word.len())),
        );
        let (lead, buttons) = if attempt.is_over {
            let [outcome, par_words] = attempt.verdict(language);
            lines.extend([escape(&par_words), tr!(language, puzzle_share_lists)]);
            (Message::text(outcome), vec![button("share", msg!(daily_share_label), Style::Primary)])
        } else {
            let count = MOST_WORDS - attempt.words.len().min(MOST_WORDS);
            lines.push(if attempt.words.is_empty() {
                tr!(language, puzzle_task, par)
            } else {
                tr!(language, puzzle_words_left, count)
            });
            let (consonants, vowels) = (
                attempt.letters().consonants(),
                attempt.letters().without(attempt.letters().consonants()),
            );
            let lead = Message::text(tr!(language, puzzle_lead, score, par))
                .heading(&spaced(consonants))
                .line(&tr!(language, puzzle_vowels, letters = spaced(vowels)));
            // A stray tap must not spend the one attempt on nothing.
            let stop = button("stop", msg!(puzzle_stop_label), Style::Secondary)
                .disabled(attempt.words.is_empty());
            (lead, vec![button("form", msg!(wordwars_play_label), Style::Primary), stop])
        };
        lead.note(Some(tr!(language, daily_next_puzzle, when = countdown_to_date(self.ends_at))))
            .card(tr!(language, puzzle_card, date = self.day.to_string()), lines.join("\n"))
            .controls(button_rows(buttons))
    }

    /// Gives away no word.
    async fn share(&self) -> CommandResult {
        let (attempt, language) = (self.attempt().await?, self.language);
        if !attempt.is_over {
            return Err(msg!(daily_finish_first).into());
        }
        self.list().await?;
        let (name, date) = (escape(&self.call.interaction.person.name), self.day.to_string());
        let shared =
            tr!(language, puzzle_shared, date, name, score = attempt.score(), par = attempt.par());
        Ok(Response::Public(
            Message::text(shared).controls(button_rows([daily_post::play_button(language)])),
        ))
    }
}
