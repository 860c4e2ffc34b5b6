//! `wordhaunt words`: questions about the playing list.

use std::process::ExitCode;

use super::console::Console;
use crate::{
    lexicon::{Dictionary, Word},
    printable::printable,
    text,
};

#[derive(clap::Subcommand)]
pub enum WordsCommand {
    /// Print the size of the list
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
}

impl WordsCommand {
    pub fn run(self, console: &mut Console, dictionary: &Dictionary) -> anyhow::Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        match self {
            Self::Stats { json: true } => {
                console.say(serde_json::json!({ "words": dictionary.size() }))?
            }
            Self::Stats { json: false } => console.say(text::count(dictionary.size(), "word"))?,
            Self::Check { candidates } => {
                for candidate in candidates {
                    let complaint = match Word::parse(&candidate) {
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
