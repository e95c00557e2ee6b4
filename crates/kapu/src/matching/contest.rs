//! Matches the candidates of a finder against one path, and keeps the strongest.

use std::ops::ControlFlow;

use super::candidate::Candidate;
use super::finder::Visit;
use super::respelled::Respelled;
use super::strength::Strength;
use super::{as_written, glob, pattern};
use crate::profile::quirks::Quirks;
use crate::reading::records::{Record, Records};

pub(super) struct Contest<'a> {
    pub records: &'a Records,
    pub respelled: Option<&'a Respelled>,
    pub quirks: &'a Quirks,
    pub path: &'a [u8],
    pub strongest: Strength,
    /// Whether rules with a wildcard may be skipped while a Disallow leads. That leaves the verdict as
    /// it is if none of them is an Allow.
    pub skips_wildcards_when_blocked: bool,
}

impl Visit for Contest<'_> {
    #[inline(always)]
    fn visit(&mut self, id: u32) -> ControlFlow<()> {
        let candidate = Candidate(id);
        let strength = if candidate.is_prefix() {
            match_prefix(self.records.get(candidate.index()), self.path)
        } else {
            self.match_glob(candidate)
        };
        self.strongest = self.strongest.max(strength);
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn wants_wildcards(&self) -> bool {
        self.strongest.allows() | !self.skips_wildcards_when_blocked
    }
}

impl Contest<'_> {
    /// The strength of `candidate` if it matches the path and beats the strongest so far.
    #[inline(never)] // Keeps the check of a plain prefix small.
    fn match_glob(&self, candidate: Candidate) -> Strength {
        let (strength, glob) = match self.respelled {
            Some(respelled) if candidate.is_compiled() => {
                let (strength, pattern) = respelled.get(candidate.index());
                (strength, pattern::whole_glob(pattern))
            }
            _ => {
                let rule = self.records.get(candidate.index());
                let value = rule.value_bytes();
                let strength = Strength::of(rule, as_written::weight(value, self.quirks));
                (strength, as_written::glob(value, candidate.has_wildcard(), self.quirks))
            }
        };
        let wins = strength > self.strongest && glob.matches(self.path);
        if wins { strength } else { Strength::NO_RULE }
    }
}

/// The strength of `rule`, which is a plain prefix, if `path` starts with it.
#[inline(always)]
fn match_prefix(rule: Record<'_>, path: &[u8]) -> Strength {
    let prefix = rule.value_bytes();
    if !glob::starts_with(path, prefix) {
        return Strength::NO_RULE;
    }
    Strength::of(rule, prefix.len() as u32)
}
