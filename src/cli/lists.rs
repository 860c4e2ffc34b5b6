//! The word lists that flags and the environment name.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use crate::{
    basics::Language,
    config::variable,
    lexicon::{Dictionary, Lexicon, ListFile, ListKind, SpellingLists},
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
        self.read_dictionary(build, &mut Vec::new())
    }

    fn read_dictionary(
        &self,
        build: impl FnOnce(&ListFile) -> Dictionary,
        list_summaries: &mut Vec<String>,
    ) -> anyhow::Result<Dictionary> {
        let file = read_list(
            &chosen(&self.words_file, "WORDS_FILE")?,
            ListKind::Words,
            self.language,
            list_summaries,
        )?;
        Ok(file.as_ref().map_or_else(|| Dictionary::built_in(self.language), build))
    }

    pub fn lexicon(&self) -> anyhow::Result<Lexicon> {
        let mut list_summaries = Vec::new();
        let dictionary = self.read_dictionary(Dictionary::from_file, &mut list_summaries)?;
        let correct = chosen(&self.correct, "CORRECT_WORDS_FILE")?;
        let misspelled = chosen(&self.misspelled, "MISSPELLED_WORDS_FILE")?;
        let spelling = SpellingLists::from_files(
            read_list(&correct, ListKind::Words, Language::ENGLISH, &mut list_summaries)?.as_ref(),
            read_list(&misspelled, ListKind::Misspellings, Language::ENGLISH, &mut list_summaries)?
                .as_ref(),
        )
        .with_context(|| {
            let [correct, misspelled] = [correct, misspelled].map(Option::unwrap_or_default);
            format!("cannot use {} with {}", correct.display(), misspelled.display())
        })?;
        Ok(Lexicon { dictionary, spelling, list_summaries: list_summaries.into() })
    }
}

fn chosen(flag: &Option<PathBuf>, variable_name: &str) -> anyhow::Result<Option<PathBuf>> {
    Ok(if flag.is_some() { flag.clone() } else { variable(variable_name)?.map(PathBuf::from) })
}

fn read_list(
    path: &Option<PathBuf>,
    kind: ListKind,
    language: Language,
    list_summaries: &mut Vec<String>,
) -> anyhow::Result<Option<ListFile>> {
    let Some(path) = path else { return Ok(None) };
    let file = ListFile::read(path, kind, language)
        .with_context(|| format!("cannot use the word list {}", path.display()))?;
    if let Some(warning) = file.warning() {
        eprintln!("warning: {}: {warning}", path.display());
    }
    let account = format!("{}: {}", path.display(), file.account());
    tracing::info!("{account}");
    list_summaries.push(account);
    Ok(Some(file))
}
