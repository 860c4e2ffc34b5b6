//! `wordhaunt play`: the same tables as in Discord, with no clock.

mod daily;
mod ghost;
pub mod local_game;
mod spelling;
mod wordwars;

use clap::Subcommand;

use super::{console::Console, flags::within};
use crate::lexicon::Lexicon;

#[derive(Subcommand)]
pub enum PlayCommand {
    /// Add a letter each without completing a word
    Ghost(ghost::Flags),
    /// Spell long words before the consonants run out
    Wordwars(wordwars::Flags),
    /// Say whether each word is misspelled
    Spelling(spelling::Flags),
    /// Find the one winning letter in today's GHOST position
    Daily,
}

impl PlayCommand {
    pub fn play(self, console: &mut Console, lexicon: &Lexicon) -> anyhow::Result<()> {
        match self {
            Self::Ghost(flags) => ghost::play(flags, console, lexicon),
            Self::Wordwars(flags) => wordwars::play(flags, console, lexicon),
            Self::Daily => daily::play(console, lexicon),
            Self::Spelling(flags) => spelling::play(flags, console, lexicon),
        }
    }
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
