//! The ways to play the quiz.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    basics::Language,
    engine::{Arguments, LIST, OptionSpec, Venue, choices},
    lexicon::{
        Dictionary, Difficulty, ListKind, PracticeList, Reader, Spelling, SpellingLists,
        likely_misspellings,
    },
    text::{
        Text, keys,
        markdown::{Escaped, escape},
        msg, word_lists,
    },
};

pub const PLAYERS: RangeInclusive<usize> = 1..=20;
pub const WORD_LIMITS: RangeInclusive<u32> = 1..=20;
const WORDS_A_TURN: u32 = 5;
const WORDS_A_PARTY: u32 = 10;
const SLIPS_NAMED: usize = 8;
const SECONDS_TO_TAP: u32 = 20;
const SECONDS_TO_TYPE: u32 = 30;

const MODE: OptionSpec = OptionSpec::choice("mode", keys::spelling_mode_description, Mode::CHOICES)
    .default("party")
    .default_in(Venue::Direct, "turns")
    .setting(keys::setting_party_choice)
    .without_flag();
const WORDS: OptionSpec =
    OptionSpec::number("words", keys::spelling_words_description, WORD_LIMITS)
        .default_in(Venue::Terminal, "5")
        .setting(keys::setting_words_choice)
        .flag("words-per-turn");
const LEVEL: OptionSpec =
    OptionSpec::choice("level", keys::spelling_level_description, Level::CHOICES)
        .default("mixed")
        .setting(keys::setting_level_choice);
pub const SECONDS: OptionSpec = OptionSpec::seconds(keys::spelling_seconds_description)
    .setting(keys::setting_seconds_a_word_choice);
const ANSWER: OptionSpec =
    OptionSpec::choice("answer", keys::spelling_answering_description, Answering::CHOICES)
        .default("tap")
        .setting(keys::setting_answering_choice);
const CORRECT: OptionSpec = OptionSpec::text("correct", keys::spelling_correct_description);
const MISSPELLED: OptionSpec =
    OptionSpec::text("misspelled", keys::spelling_misspelled_description);
const LANGUAGE: OptionSpec = OptionSpec::language(keys::spelling_language_description);
pub const OPTIONS: &[OptionSpec] =
    &[MODE, WORDS, LEVEL, SECONDS, ANSWER, LIST, CORRECT, MISSPELLED, LANGUAGE];

choices!(Mode {
    Turns = "turns" spelling_turns_choice,
    Party = "party" spelling_party_choice,
    /// One seat takes turn after turn, each scored from zero, until the lists run out.
    Relay,
});

choices!(Level {
    Easy = "easy" spelling_easy_choice,
    Medium = "medium" spelling_medium_choice,
    Hard = "hard" spelling_hard_choice,
    Mixed = "mixed" spelling_mixed_choice,
});

impl Level {
    pub(super) fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Easy => Some(Difficulty::Easy),
            Self::Medium => Some(Difficulty::Medium),
            Self::Hard => Some(Difficulty::Hard),
            Self::Mixed => None,
        }
    }
}

choices!(Answering {
    Tap = "tap" spelling_tap_choice,
    Type = "type" spelling_type_choice,
    Listen = "listen" spelling_listen_choice,
});

impl Answering {
    /// No voice is clear enough in any other language than English.
    pub fn is_offered_in(self, language: Language) -> bool {
        self != Self::Listen || language.is_english()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub mode: Mode,
    /// In a turn, or in a whole party.
    pub words: u32,
    pub level: Level,
    pub seconds: Option<u32>,
    /// That of its boards and of any own words. The built-in words are English.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    /// Lists for this game only.
    pub pasted: SpellingLists,
    pub answering: Answering,
    /// The only words to ask, in place of every other list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<PracticeList>,
}

impl Options {
    pub fn is_private(&self) -> bool {
        self.list.as_ref().is_some_and(PracticeList::is_private)
    }

    pub fn read(arguments: &Arguments) -> Result<Self, Text> {
        let mut arguments = arguments.clone();
        if let Some(list) = arguments.list.clone() {
            // A saved list is asked whole and in its own language, whatever the server's defaults.
            let whole = (list.words().len() as u32).min(*WORD_LIMITS.end());
            arguments = arguments.with_default(&WORDS, whole);
            if !list.language().is_english() {
                arguments = arguments.with_default(&LANGUAGE, list.language());
            }
        }
        let (language, answering) =
            (arguments.find(&LANGUAGE)?.unwrap_or_default(), arguments.get(&ANSWER)?);
        let correct = read_pasted(&arguments, &CORRECT, ListKind::Quiz, language)?;
        let misspelled = read_pasted(&arguments, &MISSPELLED, ListKind::Misspellings, language)?;
        let pasted = SpellingLists::new(correct, misspelled).map_err(|word| {
            msg!(spelling_bad_lists, cause = Escaped(msg!(cause_in_both, word = word.masked())))
        })?;
        if let Some(word) = pasted.first_uncorrected().filter(|_| answering != Answering::Tap) {
            return Err(msg!(spelling_needs_correction, word = escape(&word.masked())));
        } else if arguments.list.is_some() && pasted.has_own() {
            return Err(msg!(spelling_list_or_pasted));
        } else if !Answering::is_offered_in(
            answering,
            arguments.list.as_ref().map_or(language, PracticeList::language),
        ) {
            return Err(msg!(spelling_no_voice));
        }
        let is_private = arguments.list.as_ref().is_some_and(PracticeList::is_private);
        let wants_turns =
            arguments.given.get(MODE.name).is_some_and(|mode| *mode == Mode::Turns.to_string());
        if is_private && (wants_turns || arguments.venue == Venue::Direct) {
            return Err(msg!(spelling_private_is_party));
        }
        let seconds = if answering == Answering::Tap { SECONDS_TO_TAP } else { SECONDS_TO_TYPE };
        let mode = match arguments.venue {
            _ if is_private => Mode::Party,
            Venue::Server | Venue::Direct => arguments.get(&MODE)?,
            // A night's tables seat their players, which a party does not.
            Venue::Night => Mode::Turns,
            Venue::Terminal => Mode::Relay,
        };
        Ok(Self {
            mode,
            words: arguments.find(&WORDS)?.unwrap_or(if mode == Mode::Party {
                WORDS_A_PARTY
            } else {
                WORDS_A_TURN
            }),
            level: arguments.get(&LEVEL)?,
            seconds: arguments.clock(&SECONDS, seconds)?,
            language,
            pasted,
            answering,
            list: arguments.list,
        })
    }
}

/// A likely misspelling is refused, since the game would begin before anyone could read a warning.
fn read_pasted(
    arguments: &Arguments,
    option: &OptionSpec,
    kind: ListKind,
    language: Language,
) -> Result<Option<Vec<Spelling>>, Text> {
    let Some(text) = arguments.text(option) else { return Ok(None) };
    let list = Reader::new(kind, language).pasted(text).map_err(|error| {
        msg!(
            spelling_bad_list,
            option = option.name,
            cause = Escaped(word_lists::list_error(&error, kind, None))
        )
    })?;
    let dictionary = Dictionary::built_in(language);
    let slips = Vec::from_iter(likely_misspellings(list.correct(), &dictionary).take(SLIPS_NAMED));
    match slips.is_empty() {
        true => Ok(Some(list.spellings())),
        false => Err(msg!(spelling_looks_misspelled, words = slips.join(", "))),
    }
}
