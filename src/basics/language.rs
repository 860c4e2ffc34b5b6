//! The languages, each of which is a folder of `data/languages`.

use std::{array, collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// The files of one language's folder.
pub struct Folder {
    code: &'static str,
    description: &'static str,
    /// `None` for English, whose trie the build script makes.
    pub packed_words: Option<&'static [u8]>,
    pub blocked: &'static str,
    pub avoided: &'static str,
    /// Pairs of spellings that are equally right.
    pub variants: &'static str,
    /// The rules by which the bot misspells a word.
    pub misspellings: &'static str,
    /// Everyday words, easiest first. English has the quiz's instead.
    pub practice: &'static str,
    /// This and the next are deflated blocks, and are empty if the language has none.
    pub spellings: &'static [u8],
    pub definitions: &'static [u8],
}

const FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A folder's `language.json`.
#[derive(Deserialize)]
pub struct Description {
    /// In the language itself.
    pub name: String,
    /// In the order in which they sort.
    pub letters: String,
    pub vowels: String,
    /// What to read in place of characters that are more than a letter with an accent.
    pub folds: BTreeMap<char, String>,
    /// What people type for a letter that their keyboard lacks.
    pub stand_ins: BTreeMap<char, String>,
    /// The letters that a keyboard of 23 leaves out.
    pub rarest: String,
    /// The subdomain of its Wiktionary.
    pub wiktionary: String,
    pub headings: Headings,
}

/// What its speakers write above the columns of a list, with spaces between.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Headings {
    pub word: String,
    pub right: String,
    pub wrong: String,
    pub other: String,
}

/// It is stored, and displays, as its code. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = FOLDERS.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code() == code)
    }

    /// Below [`Language::COUNT`], for keeping something for each language.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn code(self) -> &'static str {
        self.folder().code
    }

    pub fn is_english(&self) -> bool {
        *self == Self::ENGLISH
    }

    pub fn folder(self) -> &'static Folder {
        &FOLDERS[self.index()]
    }

    pub fn description(self) -> &'static Description {
        static ALL: LazyLock<[Description; Language::COUNT]> = LazyLock::new(|| {
            array::from_fn(|index| {
                serde_json::from_str(FOLDERS[index].description).expect("a test reads every folder")
            })
        });
        &ALL[self.index()]
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        Self::from_code(code).ok_or(())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Self::from_code(&code).ok_or_else(|| D::Error::custom("unknown language"))
    }
}
