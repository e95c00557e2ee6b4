//! What is said of one line.

use kapu_messages::{Message, message};

use crate::explain::analysis::FileAnalysis;

pub(super) struct Meaning {
    pub words: Message,
    pub does_nothing: bool,
}

impl Meaning {
    pub fn new(words: Message) -> Self {
        Self { words, does_nothing: false }
    }

    /// "Does nothing", and why.
    pub fn nothing(reason: Message) -> Self {
        Self { words: message!(meaning_nothing, reason), does_nothing: true }
    }

    /// For a line that no crawler of `analysis` obeys.
    pub fn unaddressed(analysis: &FileAnalysis<'_>) -> Self {
        if analysis.is_for_everyone {
            return Self::nothing(message!(meaning_obeyed_by_nobody));
        }
        Self { words: message!(meaning_for_other_crawlers), does_nothing: true }
    }

    /// The same, with one more sentence.
    pub fn and(self, sentence: Message) -> Self {
        Self { words: message!(two_sentences, first = self.words, second = sentence), ..self }
    }
}
