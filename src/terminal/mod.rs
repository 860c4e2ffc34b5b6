//! The terminal front end: the same tables as in Discord, with no clock.

mod console;
mod daily;
mod ghost;
mod records;
mod sitting;
mod solve;
mod spelling;
mod upkeep;
mod words;
mod wordwars;

use std::ops::RangeInclusive;

use clap::{Subcommand, builder::RangedU64ValueParser};
pub use console::Console;
pub use records::show_hall_of_fame;
pub use solve::SolveCommand;
pub use upkeep::{back_up, doctor, migrate};
pub use words::WordsCommand;

use crate::lexicon::Lexicon;

#[derive(Subcommand)]
pub enum Game {
    /// Add a letter each without completing a word
    Ghost(ghost::Flags),
    /// Spell long words before the consonants run out
    Wordwars(wordwars::Flags),
    /// Say whether each word is misspelled
    Spelling(spelling::Flags),
    /// Find the one winning letter in today's GHOST position
    Daily,
}

impl Game {
    pub fn play(self, console: &mut Console, lexicon: &Lexicon) -> anyhow::Result<()> {
        match self {
            Self::Ghost(flags) => ghost::play(flags, console, lexicon),
            Self::Wordwars(flags) => wordwars::play(flags, console, lexicon),
            Self::Daily => daily::play(console, lexicon),
            Self::Spelling(flags) => spelling::play(flags, console, lexicon),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Text,
    Json,
}

/// From a `--json` flag.
impl From<bool> for Output {
    fn from(json: bool) -> Self {
        if json { Self::Json } else { Self::Text }
    }
}

fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}

/// Parses a flag that must lie within one of the rules' limits.
fn within<T>(limits: RangeInclusive<T>) -> RangedU64ValueParser<T>
where
    T: Copy + TryInto<u64> + TryFrom<u64> + Send + Sync,
{
    let widen = |limit: &T| (*limit).try_into().unwrap_or(u64::MAX);
    RangedU64ValueParser::new().range(widen(limits.start())..=widen(limits.end()))
}

/// The flags that every game takes.
#[derive(clap::Args)]
struct SharedFlags {
    /// Review the game when it ends
    #[arg(long)]
    review: bool,
    /// Taken so that options read as in Discord, though the terminal has no clock
    #[arg(long, value_parser = within(crate::games::TURN_SECONDS), hide = true)]
    seconds: Option<u32>,
}
