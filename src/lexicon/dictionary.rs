//! The playing list, and the questions that games ask of it.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{Arc, OnceLock},
};

use super::{
    Change, Changes, Cursor, CursorId, LetterSet, List, Tier, Word,
    alphabet::Alphabet,
    blocked, built_in, definitions,
    ranked_words::{Rank, RankedWords},
    trie::Trie,
};
use crate::basics::Language;

/// How many equally common words are looked up in search of one that has a definition.
const LOOK_UPS: usize = 16;

/// A cheap handle to a word list.
#[derive(Clone)]
pub struct Dictionary {
    trie: Arc<Trie>,
    size: usize,
    /// The list without any changes. Only Superghost needs it, so it is built on first use.
    ranked: Arc<OnceLock<RankedWords>>,
}

impl Dictionary {
    /// The first call for any language but English blocks while its list is loaded.
    pub fn built_in(language: Language) -> Self {
        Self::new(built_in::trie(language).clone())
    }

    pub fn from_file(file: &List) -> Self {
        Self::of_entries(file, || file.entries())
    }

    /// May leave out any word that begins with another of at least `length` letters.
    pub fn from_file_cut_short(file: &List, length: usize) -> Self {
        Self::of_entries(file, || {
            let mut stem = None;
            file.entries().filter(move |&word| {
                let is_kept = stem.is_none_or(|stem| !word.starts_with(stem));
                if is_kept {
                    stem = (word.chars().count() >= length).then_some(word);
                }
                is_kept
            })
        })
    }

    fn of_entries<'a, Words: Iterator<Item = &'a str>>(
        file: &List,
        words: impl Fn() -> Words,
    ) -> Self {
        // Most lists are sorted already.
        built_in::of_sorted(words(), file.bytes(), file.language)
            .map_or_else(|| Self::from_words(words().collect(), file.language), Self::new)
    }

    /// `words` must be written in the language's alphabet.
    pub(super) fn from_words(mut words: Vec<&str>, language: Language) -> Self {
        let alphabet = Alphabet::of(language);
        words.sort_unstable_by(|a, b| alphabet.compare(a, b));
        let bytes = words.iter().map(|word| word.len()).sum();
        Self::new(built_in::of_sorted(words.into_iter(), bytes, language).expect("they are sorted"))
    }

    fn new((trie, size): (Trie, usize)) -> Self {
        Self { trie: Arc::new(trie), size, ranked: Arc::default() }
    }

    /// This list under the `changes` to its language, sharing all of its trie that they leave alone.
    pub fn with_changes(&self, changes: &Changes) -> Self {
        let own = || changes.iter().filter(|(word, _)| word.language() == self.language());
        let count = |kind, listed| {
            own().filter(|&(word, &change)| change == kind && self.contains(word) == listed).count()
        };
        let size = self.size + count(Change::Added, false) - count(Change::Removed, true);
        let trie = self.trie.with_changes(own().map(|(word, &change)| (word, change, word.tier())));
        Self { trie: Arc::new(trie), size, ranked: self.ranked.clone() }
    }

    /// A small list of words that were found in this one.
    pub fn part(&self, words: &BTreeMap<Word, Cursor>) -> Self {
        Self::new((Trie::of(self.language(), words), words.len()))
    }

    pub fn language(&self) -> Language {
        self.trie.language
    }

    pub fn alphabet(&self) -> LetterSet {
        LetterSet::alphabet(self.language())
    }

    /// Every word that the bot never volunteers, whether or not a list holds it.
    pub fn avoided_words(language: Language) -> impl Iterator<Item = Word> {
        blocked::avoided_words(language).filter_map(move |word| Word::exact(word, language).ok())
    }

    /// Those of them that are masked.
    pub fn blocked_words(language: Language) -> impl Iterator<Item = Word> {
        blocked::words(language).iter().filter_map(move |word| Word::exact(word, language).ok())
    }

    pub fn has_changes(&self) -> bool {
        self.trie.has_changes()
    }

    /// The `wanted` words among those that have been added or removed.
    pub fn changed_words(&self, wanted: impl Fn(&Word) -> bool) -> Vec<Word> {
        let mut words = Vec::new();
        self.trie.for_each_change(&mut |word| words.extend(wanted(word).then(|| word.clone())));
        words
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn root(&self) -> Cursor<'_> {
        self.trie.root()
    }

    pub fn root_id(&self) -> CursorId {
        self.trie.root_id()
    }

    pub fn at(&self, id: CursorId) -> Cursor<'_> {
        self.trie.at(id)
    }

    /// `None` if no word begins with `letters`.
    pub fn find(&self, letters: &Word) -> Option<Cursor<'_>> {
        let is_own = letters.is_empty() || letters.language() == self.language();
        self.root().follow(letters.letters()).filter(|_| is_own)
    }

    pub fn contains(&self, word: &Word) -> bool {
        self.find(word).is_some_and(Cursor::is_word)
    }

    /// The word that someone means by `typed`. If that is not listed, it is the one listed word
    /// that it stands for, as SCHOEN does for SCHÖN.
    pub fn meant_by(&self, typed: Word) -> Word {
        if self.contains(&typed) {
            return typed;
        }
        let (language, mut meant) = (self.language(), Vec::new());
        let mut pending = vec![(Word::default(), self.root(), typed.lower())];
        while let Some((read, cursor, rest)) = pending.pop() {
            meant.extend((rest.is_empty() && cursor.is_word()).then(|| read.clone()));
            for (letter, child) in cursor.children() {
                let stand_in = language.description().stand_ins.get(&letter.lower());
                let after =
                    rest.strip_prefix(letter.lower()).or_else(|| rest.strip_prefix(stand_in?));
                let longer = || read.letters().chain([letter]).collect();
                pending.extend(after.map(|after| (longer(), child, after.to_owned())));
            }
        }
        <[Word; 1]>::try_from(meant).map_or(typed, |[only]| only)
    }

    /// The best example of a word that begins with `letters`; see [`best_example`].
    pub fn example_beginning(&self, letters: &Word, shortest: usize) -> Option<Word> {
        let (mut found, mut commonest) = (Vec::new(), (true, Tier::DOUBTFUL));
        let mut keep = |word: &Word, cursor| {
            let rank = Rank::of(word, cursor);
            if word.len() >= shortest && (rank.is_avoided, rank.tier) <= commonest {
                commonest = (rank.is_avoided, rank.tier);
                found.push((rank, word.clone()));
            }
            ControlFlow::<()>::Continue(())
        };
        let _ = self.find(letters)?.walk(&mut letters.clone(), self.alphabet(), &mut keep);
        best_example(found)
    }

    /// The best example of a word that contains `letters`; see [`best_example`].
    pub fn example_containing(&self, letters: &Word, shortest: usize) -> Option<Word> {
        let is_long = |(_, word): &(Rank, Word)| word.len() >= shortest;
        let shared = self.shared_containing(letters, |_| true).filter(is_long).take(LOOK_UPS);
        best_example(shared.chain(self.added_containing(letters).filter(is_long)).collect())
    }

    pub fn familiar_word_begins_with(&self, letters: &Word) -> bool {
        let mut stop_at_familiar = |_: &Word, cursor: Cursor| match cursor.is_familiar() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        self.find(letters).is_some_and(|cursor| {
            cursor.walk(&mut letters.clone(), self.alphabet(), &mut stop_at_familiar).is_break()
        })
    }

    pub fn familiar_word_contains(&self, letters: &Word) -> bool {
        self.shared_containing(letters, |rank| rank.tier <= Tier::FAMILIAR).next().is_some()
            || self.added_containing(letters).next().is_some()
    }

    /// Every word that contains `letters`, in no order, and some perhaps twice.
    pub fn words_containing(&self, letters: &Word) -> impl Iterator<Item = Word> {
        self.shared_containing(letters, |_| true)
            .chain(self.added_containing(letters))
            .map(|(_, word)| word)
    }

    /// Whether letters can be found inside words without first blocking to index them.
    pub fn is_indexed(&self) -> bool {
        self.ranked.get().is_some()
    }

    pub fn build_index(&self) {
        self.index();
    }

    fn index(&self) -> &RankedWords {
        self.ranked.get_or_init(|| RankedWords::build(self.trie.shared_root(), self.alphabet()))
    }

    /// Best first, and without any that a server has removed.
    fn shared_containing(
        &self,
        letters: &Word,
        wanted: impl Fn(Rank) -> bool,
    ) -> impl Iterator<Item = (Rank, Word)> {
        self.index().containing(letters, wanted).filter(|(_, word)| self.contains(word))
    }

    fn added_containing(&self, letters: &Word) -> impl Iterator<Item = (Rank, Word)> {
        let changed = self.changed_words(|word| word.contains(letters));
        changed.into_iter().filter_map(|word| {
            let cursor = self.find(&word).filter(|cursor| cursor.is_word())?;
            Some((Rank::of(&word, cursor), word))
        })
    }

    /// Whether any word spelled from `letters` alone is `wanted`.
    pub fn any_spelled_from(&self, letters: LetterSet, wanted: impl Fn(&Word) -> bool) -> bool {
        let mut stop_at_wanted = |word: &Word, _| match wanted(word) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        self.root().walk(&mut Word::default(), letters, &mut stop_at_wanted).is_break()
    }
}

/// The commonest word, then one with a definition, then the shortest, then the first.
/// It is a doubtful or an avoided word only if nothing else would do.
fn best_example(mut words: Vec<(Rank, Word)>) -> Option<Word> {
    words.sort_unstable();
    let commonest =
        words.chunk_by(|(a, _), (b, _)| (a.is_avoided, a.tier) == (b.is_avoided, b.tier)).next()?;
    let defined = commonest.iter().take(LOOK_UPS).find(|(_, word)| !definitions(word).is_empty());
    defined.or(commonest.first()).map(|(_, word)| word.clone())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        lexicon::{Lexicon, ListKind, Reader},
        testing::{seeded, word},
    };

    fn proof(list: &str, letters: &str) -> Option<String> {
        let found = Lexicon::of(list).dictionary.example_beginning(&word(letters), 1);
        found.map(|word| word.masked())
    }

    #[test]
    fn the_proof_is_the_commonest_then_the_shortest_then_the_first() {
        assert_eq!(proof("peon people peop", "peo").unwrap(), "PEOPLE");
        assert_eq!(proof("zzaaa zzbb zzcc", "zz").unwrap(), "ZZBB");
        assert_eq!(proof("cat", "cat").unwrap(), "CAT");
        assert_eq!(proof("cat", "cats"), None);
    }

    #[test]
    fn among_equally_common_words_one_with_a_definition_is_the_proof() {
        let dictionary = Lexicon::of("aardx aardwolves").dictionary;
        assert_eq!(word("aardx").tier(), word("aardwolves").tier());
        assert_eq!(dictionary.example_beginning(&word("aar"), 1), Some(word("aardwolves")));
        assert_eq!(dictionary.example_containing(&word("ard"), 1), Some(word("aardwolves")));
    }

    #[test]
    fn letters_are_found_inside_the_words_of_any_page() {
        let letters = || LetterSet::alphabet(Language::ENGLISH).iter().map(|letter| letter.lower());
        let words =
            Vec::from_iter(letters().flat_map(|a| letters().map(move |b| format!("q{a}{b}qq"))));
        let dictionary = Lexicon::of(&words.join(" ")).dictionary;
        for listed in words.iter().step_by(13).chain(words.last()) {
            assert_eq!(dictionary.example_containing(&word(listed), 1), Some(word(listed)));
        }
        assert_eq!(dictionary.example_containing(&word("qqqab"), 1), None);
    }

    #[test]
    fn a_list_cut_short_keeps_every_word_that_can_end_a_round() {
        let spanish = Language::from_code("es").unwrap();
        let text = "año\naños\nañosa\ncasa\ncasas\ncaso\ncasos\n";
        let file = Reader::new(ListKind::Words, spanish).file(text.as_bytes()).unwrap();
        let dictionary = Dictionary::from_file_cut_short(&file, 4);
        let kept = text.lines().filter(|it| dictionary.contains(&word(&format!("es:{it}"))));
        assert_eq!(Vec::from_iter(kept), ["año", "años", "casa", "caso"]);
    }

    #[test]
    fn a_stand_in_is_read_only_where_one_word_can_be_meant() {
        let german = Language::from_code("de").unwrap();
        let list = Lexicon::in_language("schön feuerlöscher poet pöt äoe aeö", german).dictionary;
        let meant = |typed| list.meant_by(Word::parse(typed, german).unwrap()).lower();
        assert_eq!(["schoen", "feuerloescher"].map(meant), ["schön", "feuerlöscher"]);
        for unchanged in ["poet", "aeoe", "schon", "schoe"] {
            assert_eq!(meant(unchanged), unchanged);
        }
    }

    #[test]
    fn a_blocked_word_is_the_last_resort() {
        assert_eq!(proof("shit shittimwood", "shi").unwrap(), "SHITTIMWOOD");
        assert_eq!(proof("shit", "shi").unwrap(), "S***");
    }

    /// Every node: its letters, and what is known of any word there.
    fn outline(at: Cursor, letters: &str) -> Vec<String> {
        let own = format!("{letters} {:?} {}", at.tier(), at.is_avoided());
        let below =
            at.children().flat_map(|(letter, child)| outline(child, &format!("{letters}{letter}")));
        [own].into_iter().chain(below).collect()
    }

    proptest! {
        #![proptest_config(seeded(32))]
        #[test]
        fn an_overlay_equals_a_trie_built_from_scratch(
            words in prop::collection::btree_set("[ast]{1,4}", 0..40),
            edits in prop::collection::btree_map("[ast]{1,4}|[ast]{9}", prop::bool::weighted(0.3), 0..90),
        ) {
            let list = |words: &std::collections::BTreeSet<String>| Dictionary::from_words(words.iter().map(String::as_str).collect(), Language::ENGLISH);
            let (shared, mut changed, mut changes) = (list(&words), words.clone(), Changes::new());
            let before = outline(shared.root(), "");
            for (edited, added) in edits {
                changes.insert(word(&edited), if added { Change::Added } else { Change::Removed });
                if added { changed.insert(edited) } else { changed.remove(&edited) };
            }
            let overlaid = shared.with_changes(&changes);
            prop_assert_eq!(outline(overlaid.root(), ""), outline(list(&changed).root(), ""));
            prop_assert_eq!(overlaid.size(), changed.len());
            let reported = overlaid.changed_words(|_| true);
            prop_assert!(words.symmetric_difference(&changed).all(|it| reported.contains(&word(it))));
            prop_assert!(reported.iter().all(|it| changes.contains_key(it)));
            prop_assert_eq!(outline(shared.root(), ""), before);
        }
    }

    proptest! {
        #![proptest_config(seeded(24))]
        #[test]
        fn the_trie_agrees_with_a_plain_list(
            words in prop::collection::vec("[abz]{1,5}", 0..30),
            probes in prop::collection::vec("[abz]{1,5}", 30),
        ) {
            let dictionary = Lexicon::of(&words.join(" ")).dictionary;
            for probe in probes {
                prop_assert_eq!(dictionary.contains(&word(&probe)), words.contains(&probe));
                let begins_one = words.iter().any(|listed| listed.starts_with(&probe));
                prop_assert_eq!(dictionary.find(&word(&probe)).is_some(), begins_one);
            }
        }
    }
}
