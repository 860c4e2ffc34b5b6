//! Why a list is refused.

use super::{entry::Fault, quote::Line};

/// As many as one message is sure to hold.
const FAULTS_KEPT: usize = 6;

/// How often something was met, and its first few.
#[derive(Debug)]
pub struct Counted<T> {
    pub count: usize,
    pub first: Vec<T>,
}

#[derive(Debug)]
pub enum ListError {
    NotText,
    Empty,
    UnclosedQuote(Line),
    /// No reading fits, or several do. It has the first cells of each column that might be meant.
    Columns {
        candidates: Vec<(usize, String)>,
        are_unalike: bool,
    },
    NoSuchColumn(String),
    Faults(Counted<(Line, Fault)>),
}

impl<T> Default for Counted<T> {
    fn default() -> Self {
        Self { count: 0, first: Vec::new() }
    }
}

impl<T> Counted<T> {
    pub(super) fn add(&mut self, item: impl FnOnce() -> T) {
        self.first.extend((self.count < FAULTS_KEPT).then(item));
        self.count += 1;
    }
}
