//! What the environment and the files it names have to say.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::Args;

use crate::{
    basics::Language,
    lexicon::{Dictionary, Lexicon, ListFile, ListKind, SpellingLists},
    store::Location,
};

/// What to do about a broken `.env` file in a folder above, which may be another program's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BrokenFileAbove {
    Refuse,
    Warn,
}

/// Adds the nearest `.env` file, if there is one, to the environment.
pub fn load_dotenv(if_broken: BrokenFileAbove) -> anyhow::Result<()> {
    let here = std::env::current_dir().unwrap_or_default();
    let Some(path) = here.ancestors().map(|folder| folder.join(".env")).find(|path| path.is_file())
    else {
        return Ok(());
    };
    match read_dotenv(&path) {
        Err(error) if if_broken == BrokenFileAbove::Warn && path.parent() != Some(&here) => {
            eprintln!("warning: {error:#}");
            Ok(())
        }
        outcome => outcome,
    }
}

fn read_dotenv(path: &Path) -> anyhow::Result<()> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // The first line for a name wins, so one that was left blank must not count.
    let filled: Vec<&str> = text.split(['\r', '\n']).filter(|line| !sets_a_blank(line)).collect();
    match dotenvy::from_read(filled.join("\n").as_bytes()) {
        // The error's own message quotes the line, which may hold the token.
        Err(dotenvy::Error::LineParse(quoted, _)) => {
            let quoted = quoted.lines().next().unwrap_or_default().trim();
            let at_fault = |line: &str| !line.starts_with('#') && line.trim_end().ends_with(quoted);
            bail!(
                "line {} of {} is not NAME=value; put single quotes round a value that has a space, \\ or $",
                text.lines().position(at_fault).unwrap_or_default() + 1,
                path.display()
            )
        }
        loaded => loaded.with_context(|| format!("cannot read {}", path.display())),
    }
}

/// A value with a `$` may depend on other lines.
fn sets_a_blank(line: &str) -> bool {
    let setting = dotenvy::from_read_iter(line.as_bytes()).next();
    !line.contains('$') && matches!(setting, Some(Ok((_, value))) if value.trim().is_empty())
}

/// A blank variable counts as unset.
pub fn variable(name: &str) -> anyhow::Result<Option<String>> {
    let value = std::env::var_os(name).unwrap_or_default().to_string_lossy().trim().to_owned();
    let is_quoted = ['"', '\'']
        .into_iter()
        .any(|quote| value.len() > 1 && value.starts_with(quote) && value.ends_with(quote));
    ensure!(
        !is_quoted,
        "{name} is wrapped in quotes, which have become part of its value; remove them (Docker's --env-file keeps quotes)"
    );
    Ok((!value.is_empty()).then_some(value))
}

pub fn database() -> anyhow::Result<Location> {
    Location::from_setting(variable("DATABASE_URL")?.as_deref())
}

#[derive(Args)]
#[command(next_help_heading = "Word lists")]
pub struct ListPaths {
    /// The language to play in, and whose alphabet the --words file is in
    #[arg(long, default_value = "en", global = true)]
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
        accounts: &mut Vec<String>,
    ) -> anyhow::Result<Dictionary> {
        let file = read_list(
            &chosen(&self.words_file, "WORDS_FILE")?,
            ListKind::Words,
            self.language,
            accounts,
        )?;
        Ok(file.as_ref().map_or_else(|| Dictionary::built_in(self.language), build))
    }

    pub fn lexicon(&self) -> anyhow::Result<Lexicon> {
        let mut accounts = Vec::new();
        let dictionary = self.read_dictionary(Dictionary::from_file, &mut accounts)?;
        let correct = chosen(&self.correct, "CORRECT_WORDS_FILE")?;
        let misspelled = chosen(&self.misspelled, "MISSPELLED_WORDS_FILE")?;
        let spelling = SpellingLists::from_files(
            read_list(&correct, ListKind::Words, Language::ENGLISH, &mut accounts)?.as_ref(),
            read_list(&misspelled, ListKind::Misspellings, Language::ENGLISH, &mut accounts)?
                .as_ref(),
        )
        .with_context(|| {
            let [correct, misspelled] = [correct, misspelled].map(Option::unwrap_or_default);
            format!("cannot use {} with {}", correct.display(), misspelled.display())
        })?;
        Ok(Lexicon { dictionary, spelling, accounts: accounts.into() })
    }
}

fn chosen(flag: &Option<PathBuf>, variable_name: &str) -> anyhow::Result<Option<PathBuf>> {
    Ok(if flag.is_some() { flag.clone() } else { variable(variable_name)?.map(PathBuf::from) })
}

fn read_list(
    path: &Option<PathBuf>,
    kind: ListKind,
    language: Language,
    accounts: &mut Vec<String>,
) -> anyhow::Result<Option<ListFile>> {
    let Some(path) = path else { return Ok(None) };
    let file = ListFile::read(path, kind, language)
        .with_context(|| format!("cannot use the word list {}", path.display()))?;
    if let Some(warning) = file.warning() {
        eprintln!("warning: {}: {warning}", path.display());
    }
    let account = format!("{}: {}", path.display(), file.account());
    tracing::info!("{account}");
    accounts.push(account);
    Ok(Some(file))
}
