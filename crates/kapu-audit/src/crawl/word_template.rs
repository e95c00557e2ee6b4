//! The text that a site gives for any missing URL, with gaps where it varies.

/// A word for each position, or `None` where it repeats the URL or holds a time or an id.
pub struct WordTemplate(Vec<Option<String>>);

impl WordTemplate {
    /// From the texts for two made-up URLs. `None` if they have too little in common to know a page
    /// by.
    pub fn of(first: &str, second: &str) -> Option<Self> {
        if first.split_whitespace().count() != second.split_whitespace().count() {
            return None;
        }
        let pairs = first.split_whitespace().zip(second.split_whitespace());
        let words: Vec<_> =
            pairs.map(|(word, other)| (word == other).then(|| word.to_owned())).collect();

        let fixed_words = words.iter().flatten().count();
        let is_mostly_fixed = fixed_words * 2 > words.len();
        is_mostly_fixed.then_some(Self(words))
    }

    /// Whether a page with this text is the missing page.
    pub fn matches(&self, text: &str) -> bool {
        let mut words = text.split_whitespace();
        for expected in &self.0 {
            let Some(word) = words.next() else { return false };
            if expected.as_ref().is_some_and(|expected| expected != word) {
                return false;
            }
        }
        words.next().is_none()
    }
}
