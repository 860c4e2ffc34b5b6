//! `wordhaunt words`: questions about the playing list.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use anyhow::{Context, ensure};
use serde_json::json;

use super::{console::Console, flags::Format, lists::ListPaths};
use crate::{
    basics::printable,
    lexicon::{Lexicon, Term, Word, definitions},
    speech, text,
};

#[derive(clap::Subcommand)]
pub enum WordsCommand {
    /// Print the size of the list, and how each of your own lists was read
    Stats(Format),
    /// Say whether each is a word, and exit 1 if one is not
    Check {
        #[arg(value_name = "WORD", required = true)]
        candidates: Vec<String>,
    },
    /// Write an English word to standard output as the listening quiz says it, in Ogg Opus
    Say { word: String },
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
            Self::Stats(Format { json }) => {
                let Lexicon { dictionary, list_summaries: lists, .. } = lists.lexicon()?;
                let words = dictionary.size();
                console.say(match json {
                    true if lists.is_empty() => json!({ "words": words }).to_string(),
                    true => json!({ "words": words, "lists": lists }).to_string(),
                    false => [&[text::count(words, "word")], &lists[..]].concat().join("\n"),
                })?
            }
            Self::Define { word: typed, json } => {
                let dictionary = lists.dictionary()?;
                let word = Word::parse(&typed, dictionary.language())
                    .with_context(|| format!("\"{}\" is not a word", printable(&typed)))?;
                let word = dictionary.meant_by(word);
                let (shown, senses) = (word.masked(), definitions(&word));
                ensure!(dictionary.contains(&word), "{shown} is not a word");
                console.say(match senses[..] {
                    _ if json => {
                        let letters = if word.is_blocked() { shown } else { word.to_string() };
                        json!({ "word": letters.to_lowercase(), "definitions": senses }).to_string()
                    }
                    [] => format!("{shown} is a word, but has no definition here."),
                    _ => format!("{shown}\n  {}", senses.join("\n  ")),
                })?
            }
            Self::Say { word } => {
                let term = Term::parse(&word)
                    .with_context(|| format!("\"{}\" is not a word", printable(&word)))?;
                ensure!(!io::stdout().is_terminal(), "send the sound to a file, as in > word.ogg");
                io::stdout().write_all(&speech::say(&term).ogg())?
            }
            Self::Check { candidates } => {
                let dictionary = lists.dictionary()?;
                for candidate in candidates {
                    let typed = Word::parse(&candidate, dictionary.language());
                    let complaint = match typed.map(|word| dictionary.meant_by(word)) {
                        Ok(word) if dictionary.contains(&word) => {
                            writeln!(console, "{} is a word.", word.spelled())?;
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
