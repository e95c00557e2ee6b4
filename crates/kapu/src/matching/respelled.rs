//! The patterns of a matcher's rules that are not read [as written](super::as_written), such as
//! `/café`.

use super::compile::Compiler;
use super::strength::Strength;
use crate::profile::quirks::Quirks;
use crate::reading::key::Key;
use crate::reading::records::Record;

#[derive(Clone, Debug)]
pub(super) struct Respelled {
    /// All patterns, one after the other.
    patterns: Box<[u8]>,
    entries: Box<[Entry]>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    strength: Strength,
    pattern_start: u32,
    pattern_end: u32,
}

impl Respelled {
    pub fn new(rules: &[Record<'_>], quirks: &'static Quirks) -> Self {
        let mut compiler = Compiler::new(quirks);
        let mut patterns = Vec::new();
        let mut entries = Vec::with_capacity(rules.len());
        for rule in rules {
            compiler.compile(rule.key() == Key::Allow, rule.value(), |compiled| {
                let strength = Strength::new(compiled.weight, compiled.allows, rule.index);
                let pattern_start = patterns.len() as u32;
                patterns.extend_from_slice(compiled.pattern);
                let pattern_end = patterns.len() as u32;
                entries.push(Entry { strength, pattern_start, pattern_end });
            });
        }
        Self { patterns: patterns.into(), entries: entries.into() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn memory_size(&self) -> usize {
        size_of::<Self>() + self.patterns.len() + size_of_val(&*self.entries)
    }

    pub fn get(&self, index: usize) -> (Strength, &[u8]) {
        let Entry { strength, pattern_start, pattern_end } = self.entries[index];
        (strength, &self.patterns[pattern_start as usize..pattern_end as usize])
    }
}
