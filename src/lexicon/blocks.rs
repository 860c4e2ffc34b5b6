//! Sorted lines that stay deflated until one is asked for.
//!
//! The index comes first: a `LAST_WORD SIZE` line for each block, and then a blank line.

use std::io;

use flate2::bufread::DeflateDecoder;

/// Each block's last word and deflated bytes, sorted as text.
pub(super) struct Blocks(Vec<(&'static str, &'static [u8])>);

impl Blocks {
    /// An empty file has no blocks.
    pub fn new(packed: &'static [u8]) -> Self {
        // The index is text and a blank line ends it, so the first valid run of UTF-8 holds it all.
        let text = packed.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let (index, _) = text.split_once("\n\n").unwrap_or_default();
        let mut rest = packed.get(index.len() + "\n\n".len()..).unwrap_or_default();
        let blocks = index.lines().map_while(move |line| {
            let (last_word, size) = line.split_once(' ')?;
            Some((last_word, rest.split_off(..size.parse().ok()?)?))
        });
        Self(blocks.collect())
    }

    /// The text of the one block that could hold `word`.
    pub fn around(&self, word: &str) -> String {
        let block = self.0.get(self.0.partition_point(|&(last_word, _)| last_word < word));
        block.map(|(_, deflated)| inflate(deflated)).unwrap_or_default()
    }

    /// What follows `word` on its line, between tabs.
    pub fn fields(&self, word: &str) -> Vec<String> {
        let text = self.around(word);
        let rest = text.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'));
        rest.map_or_else(Vec::new, |rest| rest.split('\t').map(String::from).collect())
    }

    #[cfg(test)]
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(_, deflated)| inflate(deflated))
    }
}

fn inflate(block: &[u8]) -> String {
    io::read_to_string(DeflateDecoder::new(block)).expect("every embedded block inflates to text")
}
