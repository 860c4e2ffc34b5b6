//! `/practice`: a private sitting with the coach.

use futures_util::FutureExt;

use super::wordlist;
use crate::{
    basics::Language,
    clock,
    coach::{ANSWER, Marked, Plan, Sitting},
    discord::{
        handler::{Call, Command, CommandResult, Response, permissions},
        options::{WORDS_LANGUAGE, declare},
        ui::{
            clip,
            message::{Message, modal},
        },
    },
    engine::{Button, CustomId, Form, GameId, LIST, Presenter, Style, UNKNOWN, button_rows},
    games::{
        AnyOptions,
        spelling::{Answering, Quiz},
    },
    host::in_background,
    lexicon::PracticeList,
    store::StoreError,
    text::{
        Text,
        markdown::{countdown_to_date, escape_styles},
        msg, sentences, tr,
    },
};

pub fn command() -> Command {
    Command::new("practice", msg!(practice_description), |call| run(call).boxed())
        .options([ANSWER, LIST, WORDS_LANGUAGE].iter().map(declare))
        .suggests(|call| wordlist::suggest(call).boxed())
        .controls(&["practice"], |call| on_control(call).boxed())
}

pub fn button(language: Language) -> Button {
    CustomId::new("practice:begin").button(tr!(language, practise_label), Style::Primary)
}

async fn run(call: Call<'_>) -> CommandResult {
    let arguments = &call.interaction.arguments;
    let list = match arguments.text(&LIST) {
        Some(name) => Some(wordlist::load(call, name).await?),
        None => None,
    };
    begin(call, call.chosen_language()?, arguments.find(&ANSWER)?, list).await
}

/// The quiz's misses are due, and so come first.
pub async fn after_quiz(call: Call<'_>, game: GameId) -> CommandResult {
    let room = call.bot.host.room(game).await?.ok_or(msg!(review_too_old))?;
    let AnyOptions::Spelling(options) = room.activity.options() else { return Err(UNKNOWN.into()) };
    let own = options.pasted.has_own().then_some(options.language);
    let language = options.list.as_ref().map(PracticeList::language).or(own).unwrap_or_default();
    begin(call, language, None, None).await
}

async fn begin(
    call: Call<'_>,
    language: Language,
    chosen: Option<Answering>,
    list: Option<PracticeList>,
) -> CommandResult {
    let (host, place, player) =
        (&call.bot.host, call.interaction.place, call.interaction.person.id);
    let language = list.as_ref().map_or(language, PracticeList::language);
    let hindrance = |answering: Answering| match answering {
        _ if !answering.is_offered_in(language) => Some(msg!(spelling_no_voice)),
        Answering::Listen if !permissions::may_speak(call.interaction) => {
            Some(msg!(spelling_needs_voice))
        }
        _ => None,
    };
    chosen.and_then(hindrance).map_or(Ok(()), Err)?;
    let (learner, cards) = (
        host.store.learner(player).await?,
        host.store.cards(player, place.scope(), language).await?,
    );
    let answering = chosen.unwrap_or_else(|| learner.usual_answering(|it| hindrance(it).is_none()));
    let (plan, words) = (
        Plan { language, answering, list, seed: rand::random() },
        host.shared_lexicon(language).await,
    );
    let sitting = in_background(move || {
        plan.begin(&learner, cards, &words.lexicon.dictionary, clock::calendar_now())
    })
    .await;
    host.store.begin_sitting(player, place.scope(), sitting.clone(), chosen).await?;
    show(call, &sitting, None, Response::Private).await
}

async fn on_control(call: Call<'_>) -> CommandResult {
    let (host, scope, person) =
        (&call.bot.host, call.interaction.place.scope(), &call.interaction.person);
    let (step, stamp) = match call.control()[..] {
        [_, "begin"] => return begin(call, call.server_language(), None, None).await,
        [_, "again", code, ref list @ ..] => {
            let list = match list {
                [] => None,
                name => Some(wordlist::load(call, &name.join(":")).await?),
            };
            return begin(call, Language::from_code(code).ok_or(UNKNOWN)?, None, list).await;
        }
        [_, step, stamp] => (step, stamp.parse().map_err(|_| UNKNOWN)?),
        _ => return Err(UNKNOWN.into()),
    };
    let sitting = host.store.sitting(person.id, scope).await?;
    let sitting = sitting.filter(|it| it.stamp() == stamp).ok_or(msg!(practice_moved_on))?;
    match step {
        "next" => show(call, &sitting, None, Response::Replace).await,
        "form" => Ok(Response::Form(modal(
            form(&sitting, call.language()).ok_or(UNKNOWN)?,
            call.language(),
        ))),
        name => {
            let answer = Quiz::tapped_move(name, call.interaction.value(), sitting.language)?;
            let dictionary = host.shared_lexicon(sitting.language).await.lexicon.dictionary.clone();
            let practised = host.store.practise(
                person.clone(),
                scope,
                (stamp, answer),
                dictionary,
                clock::calendar_now(),
            );
            let (sitting, marked) = practised
                .await?
                .ok_or(msg!(practice_moved_on))?
                .map_err(|it| Quiz::explain(&it))?;
            match marked.is_right {
                true => show(call, &sitting, Some(&marked), Response::Replace).await,
                false => Ok(Response::Replace(miss(&sitting, &marked, call.language()))),
            }
        }
    }
}

fn control(sitting: &Sitting, step: &str) -> CustomId {
    CustomId::new(format_args!("practice:{step}:{}", sitting.stamp()))
}

fn form(sitting: &Sitting, language: Language) -> Option<Form> {
    let step = sitting.step()?;
    let title = step.shown.map_or_else(
        || tr!(language, spelling_listen_form),
        |word| tr!(language, spelling_type_form, word),
    );
    Some(Form { id: control(sitting, "type"), title, hint: step.clue.unwrap_or_default() })
}

/// It has a message to itself, so that the spelling is gone when the word comes back.
fn miss(sitting: &Sitting, marked: &Marked, language: Language) -> Message {
    let [mark, letters] = marked.verdict(language);
    let next = control(sitting, "next").button(tr!(language, practice_next_label), Style::Primary);
    Message::text(format!("❌ {mark}"))
        .heading(marked.card.word.as_written())
        .line(
            &marked
                .slip
                .as_ref()
                .map(|_| format!("✏️ {}", escape_styles(&letters)))
                .unwrap_or_default(),
        )
        .controls(button_rows([next]))
}

/// The open question, below the word that has just been right, or else the summary.
async fn show(
    call: Call<'_>,
    sitting: &Sitting,
    marked: Option<&Marked>,
    respond: fn(Message) -> Response,
) -> CommandResult {
    let language = call.language();
    let news = marked
        .map(|it| format!("✅ {}\n", escape_styles(&it.verdict(language).join(" "))))
        .unwrap_or_default();
    let Some(step) = sitting.step() else {
        return Ok(respond(summary(call, sitting, news).await?));
    };
    let button = |step, label: Text| {
        control(sitting, step).button(label.in_language(language), Style::Primary)
    };
    let (lead, buttons) = match sitting.answering {
        Answering::Tap => (
            msg!(spelling_ask_tap),
            vec![
                button("right", msg!(spelling_right_label)),
                button("misspelled", msg!(spelling_misspelled_label)),
            ],
        ),
        Answering::Type => {
            (msg!(practice_ask_type), vec![button("form", msg!(spelling_spell_it_label))])
        }
        Answering::Listen => {
            (msg!(spelling_ask_listen), vec![button("form", msg!(spelling_spell_it_label))])
        }
    };
    let notes = sentences([
        Some(tr!(language, practice_progress, done = sitting.done(), words = sitting.words)),
        sitting.tests_capitals().then(|| tr!(language, spelling_capitals_count)),
        sitting.list.as_ref().map(|_| tr!(language, spelling_moderators_see)),
    ]);
    let card = Message::text(news + &lead.in_language(language))
        .heading(&escape_styles(&step.shown.unwrap_or_default()))
        .line(&escape_styles(&step.clue.unwrap_or_default()))
        .note(Some(notes))
        .controls(button_rows(buttons));
    Ok(match step.spoken {
        Some(word) => Response::Spoken(Box::new(clip::say(word, language).await), card),
        None => respond(card),
    })
}

async fn summary(call: Call<'_>, sitting: &Sitting, news: String) -> Result<Message, StoreError> {
    let (store, player, language) =
        (&call.bot.host.store, call.interaction.person.id, call.language());
    let due = store.next_due(player, call.interaction.place.scope(), sitting.language).await?;
    let due = match due.filter(|&due| due > clock::calendar_now()) {
        Some(due) => tr!(language, practice_due, when = countdown_to_date(due)),
        None => tr!(language, practice_due_now),
    };
    let list = sitting.list.as_ref().map(|name| format!(":{name}")).unwrap_or_default();
    let again = CustomId::new(format_args!("practice:again:{}{list}", sitting.language));
    Ok(Message::text(news + &sitting.summary(store.words_learned(player).await?, language))
        .line(&due)
        .controls(button_rows([again.button(tr!(language, practice_again_label), Style::Primary)])))
}
