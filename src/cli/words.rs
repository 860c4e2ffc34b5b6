//! `wordhaunt words`: questions about the playing list.

use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::{console::Console, flags::Output, lists::ListPaths};
use crate::{
    basics::printable,
    lexicon::{Dictionary, Lexicon, Word, definitions},
    text,
};

#[derive(clap::Subcommand)]
pub enum WordsCommand {
    /// Print the size of the list, and how each of your own lists was read
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Say whether each is a word, and exit 1 if one is not
    Check {
        #[arg(value_name = "WORD", required = true)]
        candidates: Vec<String>,
    },
    /// Say what a word means, and exit 1 if it is not a word
    Define {
        word: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

impl WordsCommand {
    pub fn run(self, console: &mut Console, lists: &ListPaths) -> anyhow::Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        match self {
            Self::Stats { json } => console.say(stats(&lists.lexicon()?, json.into()))?,
            Self::Define { word, json } => {
                define(console, &lists.dictionary()?, &word, json.into())?
            }
            Self::Check { candidates } => {
                let dictionary = lists.dictionary()?;
                for candidate in candidates {
                    let complaint = match Word::parse(&candidate, dictionary.language()) {
                        Ok(word) if dictionary.contains(&word) => {
                            console.say(format_args!("{word} is a word."))?;
                            continue;
                        }
                        Ok(word) => format!("{word} is not a word."),
                        Err(cause) => {
                            format!("\"{}\" is not a word: {cause}.", printable(&candidate))
                        }
                    };
                    console.say(complaint)?;
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }
}

fn stats(Lexicon { dictionary, list_summaries, .. }: &Lexicon, output: Output) -> String {
    let words = dictionary.size();
    match output {
        Output::Json if list_summaries.is_empty() => {
            serde_json::json!({ "words": words }).to_string()
        }
        Output::Json => serde_json::json!({ "words": words, "lists": list_summaries }).to_string(),
        Output::Text => [&[text::count(words, "word")], &list_summaries[..]].concat().join("\n"),
    }
}

fn define(
    console: &mut Console,
    dictionary: &Dictionary,
    typed: &str,
    output: Output,
) -> anyhow::Result<()> {
    let word = Word::parse(typed, dictionary.language())
        .with_context(|| format!("\"{}\" is not a word", printable(typed)))?;
    ensure!(dictionary.contains(&word), "{} is not a word", word.masked());
    let senses = definitions(&word);
    match output {
        Output::Json => console.say(
            serde_json::json!({ "word": word.masked().to_lowercase(), "definitions": senses }),
        )?,
        Output::Text if senses.is_empty() => {
            console.say(format_args!("{} is a word, but has no definition here.", word.masked()))?
        }
        Output::Text => console.say(format_args!("{word}\n  {}", senses.join("\n  ")))?,
    }
    Ok(())
}
