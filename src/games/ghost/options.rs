//! The ways to play GHOST.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Side;
use crate::{
    basics::Language,
    engine::{Arguments, COMPUTER, LANGUAGE, OptionSpec, Venue, choices},
    lexicon::{Cursor, Dictionary, Word},
    text::{Text, keys},
};

pub const PLAYERS: RangeInclusive<usize> = 2..=20;
pub const LIFE_LIMITS: RangeInclusive<u32> = 1..=5;
pub const LENGTH_LIMITS: RangeInclusive<u32> = 3..=6;
pub const DEFAULT_SECONDS: u32 = 60;

/// A night's tables wait for one another, so each has a short game.
const LIVES: OptionSpec = OptionSpec::number("lives", keys::ghost_lives_description, LIFE_LIMITS)
    .default_in(Venue::Terminal, "1")
    .default_in(Venue::Night, "2")
    .setting(keys::setting_lives_choice);
const UNTIL: OptionSpec =
    OptionSpec::choice("until", keys::ghost_until_description, Until::CHOICES)
        .default_in(Venue::Night, "last-standing")
        .setting(keys::setting_until_choice);
pub const MIN_LENGTH: OptionSpec =
    OptionSpec::number("min_length", keys::ghost_min_length_description, LENGTH_LIMITS)
        .default("4")
        .setting(keys::setting_min_length_choice);
pub const SECONDS: OptionSpec = OptionSpec::seconds(keys::ghost_seconds_description)
    .setting(keys::setting_seconds_a_turn_choice);
pub const VARIANT: OptionSpec =
    OptionSpec::choice("variant", keys::ghost_variant_description, Variant::CHOICES)
        .default("classic")
        .setting(keys::setting_variant_choice);
const PROOF: OptionSpec =
    OptionSpec::choice("proof", keys::ghost_proof_description, Proof::CHOICES)
        .default("dictionary")
        .setting(keys::setting_proof_choice);
pub const RARE_WORDS: OptionSpec =
    OptionSpec::choice("rare_words", keys::ghost_rare_words_description, RareWords::CHOICES)
        .default("skip")
        .default_in(Venue::Terminal, "lose")
        .setting(keys::setting_rare_words_choice);
pub const OPTIONS: &[OptionSpec] =
    &[LIVES, UNTIL, MIN_LENGTH, SECONDS, VARIANT, PROOF, RARE_WORDS, COMPUTER, LANGUAGE];

choices!(Until {
    FirstOut = "first-out" ghost_first_out_choice,
    LastStanding = "last-standing" ghost_last_standing_choice,
});

choices!(Variant {
    Classic = "classic" ghost_classic_choice,
    Superghost = "superghost" ghost_superghost_choice,
});

impl Variant {
    pub fn sides(self) -> &'static [Side] {
        match self {
            Self::Classic => &[Side::End],
            Self::Superghost => &[Side::End, Side::Start],
        }
    }

    /// Whether `word` shows that `letters` are no bluff.
    pub fn proves(self, word: &Word, letters: &Word) -> bool {
        match self {
            Self::Classic => word.starts_with(letters),
            Self::Superghost => word.contains(letters),
        }
    }

    fn has_familiar_proof(self, letters: &Word, dictionary: &Dictionary) -> bool {
        match self {
            Self::Classic => dictionary.familiar_word_begins_with(letters),
            Self::Superghost => dictionary.familiar_word_contains(letters),
        }
    }

    /// How such a word is described: it "begins with" or "contains" the letters.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Classic => "begins with",
            Self::Superghost => "contains",
        }
    }
}

choices! {
    /// Who answers a challenge.
    Proof {
        Dictionary = "dictionary" ghost_dictionary_choice,
        Player = "player" ghost_player_choice,
    }
}

choices! {
    /// What comes of completing a word that is not familiar, on the way to one that is.
    RareWords {
        Skip = "skip" ghost_skip_choice,
        Lose = "lose" ghost_lose_choice,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub lives: u32,
    /// Nobody has chosen the lives.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lives_suit_table: bool,
    pub until: Until,
    /// The shortest word that loses a round.
    pub min_length: u32,
    pub variant: Variant,
    pub proof: Proof,
    pub rare_words: RareWords,
    pub seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
}

/// A round takes about a minute, and these give six to eleven of them to a table of up to twelve.
pub fn lives_for(seats: usize) -> u32 {
    match seats {
        ..=2 => 5,
        3 => 3,
        4..=6 => 2,
        _ => 1,
    }
}

impl Options {
    pub fn read(arguments: &Arguments) -> Result<Self, Text> {
        let lives = arguments.find(&LIVES)?;
        let until = if lives == Some(1) { Until::FirstOut } else { Until::LastStanding };
        Ok(Self {
            lives: lives.unwrap_or(lives_for(*PLAYERS.start())),
            lives_suit_table: lives.is_none(),
            until: arguments.find(&UNTIL)?.unwrap_or(until),
            min_length: arguments.get(&MIN_LENGTH)?,
            variant: arguments.get(&VARIANT)?,
            proof: arguments.get(&PROOF)?,
            rare_words: arguments.get(&RARE_WORDS)?,
            seconds: arguments.clock(&SECONDS, DEFAULT_SECONDS)?,
            language: arguments.find(&LANGUAGE)?.unwrap_or_default(),
        })
    }

    /// Under `skip`, a word that could never end a round keeps no letters alive. Otherwise whoever
    /// faced it could neither add a letter nor challenge.
    pub fn shortest_proof(&self) -> usize {
        if self.rare_words == RareWords::Skip { self.min_length as usize } else { 1 }
    }

    /// The list's best word that proves `letters`.
    pub fn proof_of(&self, letters: &Word, dictionary: &Dictionary) -> Option<Word> {
        match self.variant {
            Variant::Classic => dictionary.example_beginning(letters, self.shortest_proof()),
            Variant::Superghost => dictionary.example_containing(letters, self.shortest_proof()),
        }
    }

    /// Whether whoever makes `letters` has lost the round.
    pub fn ends_round(&self, letters: &Word, dictionary: &Dictionary) -> bool {
        self.is_long_word(letters, dictionary) && !self.skips(letters, dictionary)
    }

    /// Whether `letters` would end the round, were they not a rare word on the way to a familiar one.
    pub fn skips(&self, letters: &Word, dictionary: &Dictionary) -> bool {
        self.rare_words == RareWords::Skip
            && self.is_long_word(letters, dictionary)
            && !dictionary.find(letters).is_some_and(Cursor::is_familiar)
            && self.variant.has_familiar_proof(letters, dictionary)
    }

    fn is_long_word(&self, letters: &Word, dictionary: &Dictionary) -> bool {
        letters.len() >= self.min_length as usize && dictionary.contains(letters)
    }
}
