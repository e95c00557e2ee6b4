//! Looks for a path that two patterns both match, and that no stronger rule matches.
//!
//! `/a*` and `/*b` both match `/ab`. If `Allow: /ab$` outranks one of them, the answer is `/axb`.
//!
//! The paths that match both are a finite union of patterns, found by walking the two together.
//! There can be exponentially many, so they are made one at a time, least overlap first, and a
//! branch is dropped as soon as a stronger rule matches all of its paths.

use std::collections::HashSet;
use std::ptr;

use super::domain::Domain;
use crate::base::work::{Undecided, WorkBudget};
use crate::matching::entry::Rank;
use crate::matching::list::DecisionList;
use crate::matching::pattern::{self, WILDCARD};

/// For setting a search up. Each byte of the two patterns costs one more step.
const STEPS_PER_SEARCH: usize = 50;
/// For remembering a branch as visited, which copies and hashes its word.
const STEPS_PER_BRANCH: usize = 100;
const STEPS_PER_BRANCH_BYTE: usize = 4;
const STEPS_PER_MOVE: usize = 2;
/// For each byte of a word, if all of its roughly 360 example paths were made and ruled out.
const STEPS_PER_FILLED_BYTE: usize = 300;

/// What one side asks of the path: that it matches a pattern, and perhaps that no stronger entry
/// of a list does.
#[derive(Clone, Copy)]
pub(crate) struct Requirement<'a> {
    pattern: &'a [u8],
    /// The entry that must be the first of its list to match.
    entry: Option<(&'a DecisionList, Rank)>,
    /// False for the entries of that list that count as deleted.
    is_present: &'a dyn Fn(Rank) -> bool,
    /// Patterns that the path must not match.
    exceptions: &'a [Vec<u8>],
}

impl<'a> Requirement<'a> {
    pub fn matches(pattern: &'a [u8]) -> Self {
        Self { pattern, entry: None, is_present: &|_| true, exceptions: &[] }
    }

    pub fn decided_by(list: &'a DecisionList, rank: Rank) -> Self {
        Self { entry: Some((list, rank)), ..Self::matches(list.pattern(rank)) }
    }

    /// As if the list held only the entries that are present.
    pub fn among(self, is_present: &'a dyn Fn(Rank) -> bool) -> Self {
        Self { is_present, ..self }
    }

    pub fn outside(self, exceptions: &'a [Vec<u8>]) -> Self {
        Self { exceptions, ..self }
    }

    /// Whether an exception or a stronger entry matches every path that `word` stands for.
    fn rules_out(&self, word: &[u8], budget: &mut WorkBudget) -> Result<bool, Undecided> {
        if self.exceptions.iter().any(|exception| pattern::matches(exception, word)) {
            return Ok(true);
        }
        let Some((list, rank)) = self.entry else { return Ok(false) };
        let first_match = list.decide_among(word, self.is_present, budget)?;
        Ok(first_match < rank)
    }
}

/// A path that meets both requirements, confirmed by the matcher, or `None` if there is none.
pub(crate) fn find_shared_path(
    first: Requirement<'_>,
    second: Requirement<'_>,
    domain: Domain,
    budget: &mut WorkBudget,
) -> Result<Option<String>, Undecided> {
    budget.with_share(|budget| Search { first, second, domain, budget, is_in_doubt: false }.run())
}

struct Search<'a> {
    first: Requirement<'a>,
    second: Requirement<'a>,
    domain: Domain,
    budget: &'a mut WorkBudget,
    /// Set if a word was not ruled out, but all its example paths were. Another path might still
    /// do, so finding none proves nothing.
    is_in_doubt: bool,
}

/// A point in the walk: what is left of each pattern, after so many bytes of the word.
struct Branch<'a> {
    a: &'a [u8],
    b: &'a [u8],
    word_length: usize,
}

impl Search<'_> {
    fn run(mut self) -> Result<Option<String>, Undecided> {
        let a = self.first.pattern;
        let b = self.second.pattern;
        self.budget.spend(STEPS_PER_SEARCH + a.len() + b.len())?;

        let a_is_literal = !a.contains(&WILDCARD);
        let b_is_literal = !b.contains(&WILDCARD);
        let found = if a_is_literal && pattern::matches(b, a) {
            self.path_for_word(a)?
        } else if b_is_literal && pattern::matches(a, b) {
            self.path_for_word(b)?
        } else if !a_is_literal && !b_is_literal && have_compatible_ends(a, b) {
            self.walk(a, b)?
        } else {
            None
        };
        if found.is_none() && self.is_in_doubt { Err(Undecided) } else { Ok(found) }
    }

    /// A depth-first search for the words that both patterns match.
    fn walk(&mut self, a: &[u8], b: &[u8]) -> Result<Option<String>, Undecided> {
        let mut word = Vec::new();
        let mut visited = HashSet::new();
        let mut postponed = vec![Branch { a, b, word_length: 0 }];
        while let Some(branch) = postponed.pop() {
            word.truncate(branch.word_length);
            self.budget.spend(STEPS_PER_BRANCH + STEPS_PER_BRANCH_BYTE * branch.word_length)?;
            // Comparing addresses is enough: each tells the pattern and the position in it.
            let state = (ptr::from_ref(branch.a), ptr::from_ref(branch.b), word.clone());
            if !visited.insert(state) {
                continue;
            }
            if let Some(path) = self.follow(branch.a, branch.b, &mut word, &mut postponed)? {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    /// Extends `word` to the end of one branch. At each choice, the other way is postponed.
    fn follow<'p>(
        &mut self,
        mut a: &'p [u8],
        mut b: &'p [u8],
        word: &mut Vec<u8>,
        postponed: &mut Vec<Branch<'p>>,
    ) -> Result<Option<String>, Undecided> {
        loop {
            self.budget.spend(STEPS_PER_MOVE)?;
            match (a, b) {
                ([], []) => return self.path_for_word(word),
                // A final wildcard takes all that is left of the other pattern.
                ([WILDCARD], rest) | (rest, [WILDCARD]) => {
                    return self.path_for_word(&[word, rest].concat());
                }
                // The wildcard of `a` ends first. That of `b` ending first is postponed.
                ([WILDCARD, rest_a @ ..], [WILDCARD, rest_b @ ..]) => {
                    // Every path of this branch matches both `word + a` and `word + b`.
                    if self.is_ruled_out(&[word, a].concat())?
                        || self.is_ruled_out(&[word, b].concat())?
                    {
                        return Ok(None);
                    }
                    word.push(WILDCARD);
                    postponed.push(Branch { a, b: rest_b, word_length: word.len() });
                    a = rest_a;
                }
                // The wildcard of `a` takes the next byte of `b`. That it ends here is postponed.
                ([WILDCARD, rest_a @ ..], [literal, rest_b @ ..]) => {
                    if rest_a[0] == *literal {
                        postponed.push(Branch { a: rest_a, b, word_length: word.len() });
                    }
                    word.push(*literal);
                    b = rest_b;
                }
                ([_, ..], [WILDCARD, ..]) => std::mem::swap(&mut a, &mut b),
                ([literal, rest_a @ ..], [other, rest_b @ ..]) if literal == other => {
                    word.push(*literal);
                    a = rest_a;
                    b = rest_b;
                }
                _ => return Ok(None),
            }
        }
    }

    /// A real path that `word` stands for and that is not ruled out.
    fn path_for_word(&mut self, word: &[u8]) -> Result<Option<String>, Undecided> {
        if !self.domain.may_match(word) || self.is_ruled_out(word)? {
            return Ok(None);
        }
        for path in self.domain.example_paths(word) {
            if !self.is_ruled_out(&path)? {
                return Ok(Some(String::from_utf8_lossy(&path).into_owned()));
            }
        }
        self.is_in_doubt = true;
        self.budget.spend(STEPS_PER_FILLED_BYTE * word.len())?;
        Ok(None)
    }

    fn is_ruled_out(&mut self, word: &[u8]) -> Result<bool, Undecided> {
        Ok(self.first.rules_out(word, self.budget)? || self.second.rules_out(word, self.budget)?)
    }
}

/// Two patterns with wildcards share a path exactly when their starts agree and their ends do.
fn have_compatible_ends(a: &[u8], b: &[u8]) -> bool {
    let from_start = a.iter().zip(b);
    let from_end = a.iter().rev().zip(b.iter().rev());
    agree_up_to_a_wildcard(from_start) && agree_up_to_a_wildcard(from_end)
}

fn agree_up_to_a_wildcard<'a>(pairs: impl Iterator<Item = (&'a u8, &'a u8)>) -> bool {
    for (&a, &b) in pairs {
        if a == WILDCARD || b == WILDCARD {
            break;
        }
        if a != b {
            return false;
        }
    }
    true
}
