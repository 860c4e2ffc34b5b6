//! `wordhaunt play`: the same tables as in Discord, with no clock.

mod daily;
mod ghost;
mod local_game;
mod practice;
mod speaker;
mod spelling;
mod wordwars;

use clap::Subcommand;

use super::{
    console::Console,
    flags::{HasOptions, OptionFlags},
    lists::ListPaths,
};
use crate::{basics::Language, games::for_each_game, lexicon::LetterSet};

/// The flags that every game takes.
#[derive(clap::Args)]
struct SharedFlags<Game: HasOptions> {
    #[command(flatten)]
    options: OptionFlags<Game>,
    /// Review the game when it ends
    #[arg(long)]
    review: bool,
}

/// How one game is played in a terminal. The doc comment of its flags is its line in `--help`.
pub trait Dialogue {
    type Flags: clap::Args;

    fn play(flags: Self::Flags, console: &mut Console, lists: &ListPaths) -> anyhow::Result<()>;
}

fn ask_for_a_letter(language: Language) -> String {
    let beyond_z = LetterSet::alphabet(language).iter().filter(|letter| !letter.lower().is_ascii());
    let beyond_z: String = beyond_z.map(|letter| format!(" or {letter}")).collect();
    format!("Please enter one letter from A to Z{beyond_z}")
}

macro_rules! dispatch {
    ($($kind:ident($game:ty) = $name:literal,)+) => {
        #[derive(Subcommand)]
        pub enum PlayCommand {
            $(#[command(name = $name)] $kind(<$game as Dialogue>::Flags),)+
            Daily(daily::Flags),
            Practice(practice::Flags),
        }

        impl PlayCommand {
            pub fn play(self, console: &mut Console, lists: &ListPaths) -> anyhow::Result<()> {
                match self {
                    $(Self::$kind(flags) => <$game as Dialogue>::play(flags, console, lists),)+
                    Self::Practice(flags) => practice::play(flags, console, lists),
                    Self::Daily(flags) => daily::play(flags, console, &lists.lexicon()?),
                }
            }
        }
    };
}

for_each_game!(dispatch);
