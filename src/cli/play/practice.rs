//! A sitting with the coach in a terminal.

use anyhow::{Context, ensure};

use super::speaker;
use crate::{
    basics::{Day, Language, Person},
    cli::{
        console::{BAD, Console, GOOD, InputEnded, paint},
        flags::{HasOptions, OptionFlags},
        lists::{ListFlags, ListPaths},
        runtime::{PLACE, TERMINAL_PLAYER, with_store},
    },
    clock,
    coach::{ANSWER, Plan, Sitting},
    engine::{OptionSpec, Presenter},
    games::spelling::{Answer, Answering, Quiz},
    lexicon::{Dictionary, Term},
    store::Store,
    text::{msg, tr},
};

const ENGLISH: Language = Language::ENGLISH;

/// Practise about ten words, of which those that you miss come back
#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    options: OptionFlags<Flags>,
    #[command(flatten)]
    list: ListFlags,
}

impl HasOptions for Flags {
    fn options() -> &'static [OptionSpec] {
        &[ANSWER]
    }
}

pub fn play(flags: Flags, console: &mut Console, lists: &ListPaths) -> anyhow::Result<()> {
    let (lexicon, language) = (lists.lexicon()?, lists.language);
    let chosen: Option<Answering> = flags.options.arguments(language).find(&ANSWER)?;
    ensure!(chosen.is_none_or(|it| it.is_offered_in(language)), msg!(spelling_no_voice));
    let list = lists.practice_list(&flags.list, &lexicon)?;
    with_store(async |store| {
        let (learner, cards) = (
            store.learner(TERMINAL_PLAYER).await?,
            store.cards(TERMINAL_PLAYER, PLACE, language).await?,
        );
        let answering =
            chosen.unwrap_or_else(|| learner.usual_answering(|it| it.is_offered_in(language)));
        let plan = Plan { language, answering, list, seed: rand::random() };
        let mut sitting = plan.begin(&learner, cards, &lexicon.dictionary, clock::calendar_now());
        store.begin_sitting(TERMINAL_PLAYER, PLACE, sitting.clone(), chosen).await?;
        console.say("Each answer is saved, so you can stop at any time with Ctrl-C or Ctrl-D.")?;
        match ask_all(&mut sitting, console, store, &lexicon.dictionary).await {
            Err(error) if !error.is::<InputEnded>() => return Err(error),
            _ => console
                .say(sitting.summary(store.words_learned(TERMINAL_PLAYER).await?, ENGLISH))?,
        }
        let due = store
            .next_due(TERMINAL_PLAYER, PLACE, language)
            .await?
            .filter(|&it| it > clock::calendar_now());
        Ok(console.say(match due {
            Some(due) => tr!(ENGLISH, practice_due, when = format!("on {}", Day::of(due))),
            None => tr!(ENGLISH, practice_due_now),
        })?)
    })
}

async fn ask_all(
    sitting: &mut Sitting,
    console: &mut Console,
    store: &Store,
    dictionary: &Dictionary,
) -> anyhow::Result<()> {
    let person = Person { id: TERMINAL_PLAYER, name: String::new() };
    while let Some(step) = sitting.step() {
        console.say(tr!(
            ENGLISH,
            practice_progress,
            done = sitting.done(),
            words = sitting.words
        ))?;
        let _clip = step.spoken.map(|word| speaker::say(console, &word)).transpose()?;
        step.shown.iter().try_for_each(|word| writeln!(console, "The word is: {word}"))?;
        step.clue.iter().try_for_each(|clue| writeln!(console, "({clue})"))?;
        let Some(answer) = ask(console, sitting)? else { continue };
        let practised = store.practise(
            person.clone(),
            PLACE,
            (sitting.stamp(), answer),
            dictionary.clone(),
            clock::calendar_now(),
        );
        match practised.await?.context("another practice has begun since this one")? {
            Err(refusal) => console.say(Quiz::explain(&refusal).in_language(ENGLISH))?,
            Ok((next, marked)) => {
                let [mark, letters] = marked.verdict(ENGLISH);
                writeln!(
                    console,
                    "{} {letters}",
                    paint(if marked.is_right { GOOD } else { BAD }, mark)
                )?;
                *sitting = next;
                // The spelling must be gone when the word comes back.
                if !marked.is_right && console.is_interactive() {
                    console.prompt("Press Enter to go on.")?;
                    console.clear()?;
                }
            }
        }
    }
    Ok(())
}

/// `None` if the question is to be put again.
fn ask(console: &mut Console, sitting: &Sitting) -> anyhow::Result<Option<Answer>> {
    if sitting.answering == Answering::Tap {
        let is_misspelled = console.confirm(|console| console.prompt("mis-spelled? y/n:"))?;
        return Ok(Some(if is_misspelled { Answer::Misspelled } else { Answer::SpelledRight }));
    }
    let typed = Term::parse(&console.prompt("Spell it:")?).ok();
    Ok(typed.map(|term| Answer::Typed(term.in_language(sitting.language))))
}
