//! The list of games, and the enums through which a table holds and saves any of them.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Awaited, Performance, Played, Rules, Seat, Started, Step, TableConfig, Verdict},
    lexicon::{Lexicon, Word},
};

/// Hands the list of games to a macro. Each layer builds its dispatch from it, so the compiler
/// asks for all that a new game needs.
macro_rules! for_each_game {
    ($build:ident) => {
        $build! {
            Ghost(crate::games::ghost::Ghost) = "ghost",
            WordWars(crate::games::wordwars::WordWars) = "wordwars",
            Spelling(crate::games::spelling::Quiz) = "spelling",
        }
    };
}
pub(crate) use for_each_game;

macro_rules! any_game {
    ($($kind:ident($rules:ty) = $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum GameKind { $($kind,)+ }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyGame { $(#[serde(rename = $name)] $kind($rules),)+ }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyOptions { $(#[serde(rename = $name)] $kind(<$rules as Rules>::Options),)+ }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyEvent { $(#[serde(rename = $name)] $kind(<$rules as Rules>::Event),)+ }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyMove { $(#[serde(rename = $name)] $kind(<$rules as Rules>::Move),)+ }

        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyRefusal {
            /// The move belongs to another game than this one.
            OtherGame(GameKind),
            $($kind(<$rules as Rules>::Refusal),)+
        }

        pub enum AnyView { $($kind(<$rules as Rules>::View),)+ }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$kind,)+];

            /// The game's name in commands and in the store.
            pub fn name(self) -> &'static str {
                match self { $(Self::$kind => $name,)+ }
            }
        }

        impl AnyOptions {
            pub fn config(&self) -> TableConfig {
                AnyGame::config(self)
            }

            pub fn kind(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$kind,)+ }
            }
        }

        impl Rules for AnyGame {
            type Options = AnyOptions;
            type Move = AnyMove;
            type Event = AnyEvent;
            type Refusal = AnyRefusal;
            type View = AnyView;

            fn config(options: &AnyOptions) -> TableConfig {
                match options { $(AnyOptions::$kind(options) => <$rules>::config(options),)+ }
            }

            fn suit(options: &mut AnyOptions, seats: usize) {
                match options { $(AnyOptions::$kind(options) => <$rules>::suit(options, seats),)+ }
            }

            fn is_within_limits(options: &AnyOptions, game: Option<&Self>) -> bool {
                match (options, game) {
                    $((AnyOptions::$kind(options), None) => <$rules>::is_within_limits(options, None),)+
                    $((AnyOptions::$kind(options), Some(Self::$kind(game))) => <$rules>::is_within_limits(options, Some(game)),)+
                    _ => false,
                }
            }

            fn start(options: &AnyOptions, seats: usize, seed: u64, lexicon: &Lexicon) -> Started<Self> {
                match options {
                    $(AnyOptions::$kind(options) => {
                        let (game, events) = <$rules>::start(options, seats, seed, lexicon)
                            .map_err(AnyRefusal::$kind)?;
                        Ok((Self::$kind(game), events.into_iter().map(AnyEvent::$kind).collect()))
                    })+
                }
            }

            fn awaited(&self) -> Option<Awaited> {
                match self { $(Self::$kind(game) => game.awaited(),)+ }
            }

            fn play(&mut self, seat: Seat, action: AnyMove, lexicon: &Lexicon) -> Played<Self> {
                match (self, action) {
                    $((Self::$kind(game), AnyMove::$kind(action)) => {
                        let step = game.play(seat, action, lexicon).map_err(AnyRefusal::$kind)?;
                        Ok(step.map(AnyEvent::$kind))
                    })+
                    $((Self::$kind(_), _) => Err(AnyRefusal::OtherGame(GameKind::$kind)),)+
                }
            }

            fn take_verdict(&mut self, word: Word, verdict: Verdict, lexicon: &Lexicon) -> Step<AnyEvent> {
                match self {
                    $(Self::$kind(game) => game.take_verdict(word, verdict, lexicon).map(AnyEvent::$kind),)+
                }
            }

            fn time_out(&mut self, lexicon: &Lexicon) -> Step<AnyEvent> {
                match self { $(Self::$kind(game) => game.time_out(lexicon).map(AnyEvent::$kind),)+ }
            }

            fn move_on(&mut self, lexicon: &Lexicon) -> Step<AnyEvent> {
                match self { $(Self::$kind(game) => game.move_on(lexicon).map(AnyEvent::$kind),)+ }
            }

            fn unseat(&mut self, seat: Seat, lexicon: &Lexicon) -> Step<AnyEvent> {
                match self { $(Self::$kind(game) => game.unseat(seat, lexicon).map(AnyEvent::$kind),)+ }
            }

            fn forget(&mut self, seat: Seat) {
                match self { $(Self::$kind(game) => game.forget(seat),)+ }
            }

            fn performance(&self, seat: Seat) -> Performance {
                match self { $(Self::$kind(game) => game.performance(seat),)+ }
            }

            fn view(&self) -> AnyView {
                match self { $(Self::$kind(game) => AnyView::$kind(game.view()),)+ }
            }
        }
    };
}

for_each_game!(any_game);

impl GameKind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}
