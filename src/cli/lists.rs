//! The word lists that flags and the environment name.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use crate::{
    basics::Language,
    config::variable,
    lexicon::{Dictionary, Lexicon, ListFile, ListKind, SpellingLists},
    text::word_lists,
};

#[derive(Args)]
#[command(next_help_heading = "Word lists")]
pub struct ListPaths {
    /// The language to play in, and whose alphabet the --words file is in
    #[arg(long, default_value = "en", global = true, value_parser = super::flags::language())]
    pub language: Language,
    /// Play with this word list, one word a line [env: WORDS_FILE]
    #[arg(long = "words", value_name = "FILE", global = true)]
    words_file: Option<PathBuf>,
    /// The quiz's correctly spelled words [env: CORRECT_WORDS_FILE]
    #[arg(long, value_name = "FILE", global = true)]
    correct: Option<PathBuf>,
    /// The quiz's misspellings, each with its correction after a tab or comma if you like
    /// [env: MISSPELLED_WORDS_FILE]
    #[arg(long, value_name = "FILE", global = true)]
    misspelled: Option<PathBuf>,
}

impl ListPaths {
    pub fn dictionary(&self) -> anyhow::Result<Dictionary> {
        self.dictionary_by(Dictionary::from_file)
    }

    /// `build` is used only if a file is named.
    pub fn dictionary_by(
        &self,
        build: impl FnOnce(&ListFile) -> Dictionary,
    ) -> anyhow::Result<Dictionary> {
        Ok(self
            .words()?
            .map_or_else(|| Dictionary::built_in(self.language), |(file, _)| build(&file)))
    }

    fn words(&self) -> anyhow::Result<Option<(ListFile, String)>> {
        read_list(&chosen(&self.words_file, "WORDS_FILE")?, ListKind::Words, self.language)
    }

    pub fn lexicon(&self) -> anyhow::Result<Lexicon> {
        let paths = [
            chosen(&self.correct, "CORRECT_WORDS_FILE")?,
            chosen(&self.misspelled, "MISSPELLED_WORDS_FILE")?,
        ];
        let lists = [
            self.words()?,
            read_list(&paths[0], ListKind::Words, Language::ENGLISH)?,
            read_list(&paths[1], ListKind::Misspellings, Language::ENGLISH)?,
        ];
        let [words, correct, misspelled] = lists.each_ref().map(|it| Some(&it.as_ref()?.0));
        let dictionary =
            words.map_or_else(|| Dictionary::built_in(self.language), Dictionary::from_file);
        let [one, other] = paths.map(Option::unwrap_or_default);
        let spelling = SpellingLists::from_files(correct, misspelled)
            .map_err(|error| anyhow::Error::from(word_lists::spelling_error(error)))
            .with_context(|| format!("cannot use {} with {}", one.display(), other.display()))?;
        let list_summaries = lists.into_iter().flatten().map(|(_, summary)| summary).collect();
        Ok(Lexicon { dictionary, spelling, list_summaries })
    }
}

fn chosen(flag: &Option<PathBuf>, variable_name: &str) -> anyhow::Result<Option<PathBuf>> {
    Ok(if flag.is_some() { flag.clone() } else { variable(variable_name)?.map(PathBuf::from) })
}

/// With a line on how it was read.
fn read_list(
    path: &Option<PathBuf>,
    kind: ListKind,
    language: Language,
) -> anyhow::Result<Option<(ListFile, String)>> {
    let Some(path) = path else { return Ok(None) };
    let file = ListFile::read(path, kind, language)
        .with_context(|| format!("cannot use the word list {}", path.display()))?;
    if let Some(warning) = file.warning() {
        eprintln!("warning: {}: {warning}", path.display());
    }
    let account = format!("{}: {}", path.display(), file.account());
    tracing::info!("{account}");
    Ok(Some((file, account)))
}
