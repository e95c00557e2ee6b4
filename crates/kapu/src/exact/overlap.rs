//! Looks for a URL on which two patterns both have their way.
//!
//! The URLs that match both are a finite union of patterns, found by walking the two together.
//! There can be exponentially many, so they are made one at a time, least overlap first, and a
//! branch is dropped as soon as a stronger rule takes all of it.

use std::collections::HashSet;
use std::ptr;

use super::example::Domain;
use crate::matcher::pattern::{self, WILDCARD};
use crate::matcher::{DecisionList, Rank};
use crate::work::{Undecided, WorkBudget};

/// A pattern, and the list in which it must be the first to match.
#[derive(Clone, Copy)]
pub(super) struct Party<'a> {
    pattern: &'a [u8],
    standing: Option<(&'a DecisionList, Rank)>,
    is_present: &'a dyn Fn(Rank) -> bool,
    /// Patterns whose URLs are of no interest.
    exceptions: &'a [Vec<u8>],
}

impl<'a> Party<'a> {
    /// A pattern that need only match.
    pub fn unranked(pattern: &'a [u8]) -> Self {
        Self { pattern, standing: None, is_present: &|_| true, exceptions: &[] }
    }

    pub fn entry(list: &'a DecisionList, rank: Rank) -> Self {
        Self { standing: Some((list, rank)), ..Self::unranked(list.pattern(rank)) }
    }

    /// The same, as if the list held only the entries that are present.
    pub fn among(self, is_present: &'a dyn Fn(Rank) -> bool) -> Self {
        Self { is_present, ..self }
    }

    pub fn outside(self, exceptions: &'a [Vec<u8>]) -> Self {
        Self { exceptions, ..self }
    }

    fn is_outranked_on(&self, word: &[u8], work: &mut WorkBudget) -> Result<bool, Undecided> {
        if self.exceptions.iter().any(|exception| pattern::matches(exception, word)) {
            return Ok(true);
        }
        let Some((list, rank)) = self.standing else { return Ok(false) };
        Ok(list.decide_among(word, self.is_present, work)? < rank)
    }
}

/// A path that both parties decide, confirmed by the matcher, or `None` if there is none.
pub(super) fn find_shared_path(
    parties: [Party<'_>; 2],
    domain: Domain,
    work: &mut WorkBudget,
) -> Result<Option<String>, Undecided> {
    work.on_a_share(|work| Search { parties, domain, work, is_in_doubt: false }.run())
}

struct Search<'a> {
    parties: [Party<'a>; 2],
    domain: Domain,
    work: &'a mut WorkBudget,
    /// A word was free, but no real path could be made of it.
    is_in_doubt: bool,
}

impl Search<'_> {
    fn run(mut self) -> Result<Option<String>, Undecided> {
        let [a, b] = self.parties.map(|party| party.pattern);
        self.work.spend(50 + a.len() + b.len())?;
        let found = match (a.contains(&WILDCARD), b.contains(&WILDCARD)) {
            (false, _) if pattern::matches(b, a) => self.try_word(a)?,
            (_, false) if pattern::matches(a, b) => self.try_word(b)?,
            (true, true) if have_compatible_ends(a, b) => self.walk(a, b)?,
            _ => None,
        };
        if found.is_none() && self.is_in_doubt { Err(Undecided) } else { Ok(found) }
    }

    /// A depth-first search whose states are what is left of each pattern, and the word so far.
    fn walk(&mut self, a: &[u8], b: &[u8]) -> Result<Option<String>, Undecided> {
        let (mut word, mut visited) = (Vec::new(), HashSet::new());
        let mut alternatives = vec![(a, b, 0)];
        while let Some((mut a, mut b, length)) = alternatives.pop() {
            word.truncate(length);
            self.work.spend(100 + 4 * length)?;
            if !visited.insert((ptr::from_ref(a), ptr::from_ref(b), word.clone())) {
                continue;
            }
            loop {
                self.work.spend(2)?;
                match (a, b) {
                    ([WILDCARD], rest) | (rest, [WILDCARD]) | ([], rest @ []) => {
                        match self.try_word(&[&word, rest].concat())? {
                            Some(path) => return Ok(Some(path)),
                            None => break,
                        }
                    }
                    ([WILDCARD, after_a @ ..], [WILDCARD, after_b @ ..]) => {
                        // Whatever follows, the word will be an instance of both of these.
                        if self.is_taken(&[&word, a].concat())?
                            || self.is_taken(&[&word, b].concat())?
                        {
                            break;
                        }
                        word.push(WILDCARD);
                        alternatives.push((a, after_b, word.len()));
                        a = after_a;
                    }
                    // The wildcard takes the other's literal now. Ending it here is tried later.
                    ([WILDCARD, after @ ..], [literal, rest @ ..]) => {
                        alternatives.extend((after[0] == *literal).then_some((
                            after,
                            b,
                            word.len(),
                        )));
                        word.push(*literal);
                        b = rest;
                    }
                    ([_, ..], [WILDCARD, ..]) => (a, b) = (b, a),
                    ([x, rest_a @ ..], [y, rest_b @ ..]) if x == y => {
                        word.push(*x);
                        (a, b) = (rest_a, rest_b);
                    }
                    _ => break,
                }
            }
        }
        Ok(None)
    }

    fn try_word(&mut self, word: &[u8]) -> Result<Option<String>, Undecided> {
        if !self.domain.can_hold(word) || self.is_taken(word)? {
            return Ok(None);
        }
        for path in self.domain.instances(word) {
            if !self.is_taken(&path)? {
                return Ok(Some(path.into_iter().map(char::from).collect()));
            }
        }
        self.is_in_doubt = true;
        self.work.spend(300 * word.len()).map(|()| None)
    }

    fn is_taken(&mut self, word: &[u8]) -> Result<bool, Undecided> {
        let [a, b] = self.parties;
        Ok(a.is_outranked_on(word, self.work)? || b.is_outranked_on(word, self.work)?)
    }
}

/// Two patterns with wildcards share a URL exactly when this holds.
fn have_compatible_ends(a: &[u8], b: &[u8]) -> bool {
    let agree = |pairs: &mut dyn Iterator<Item = (&u8, &u8)>| {
        pairs.take_while(|&(&x, &y)| x != WILDCARD && y != WILDCARD).all(|(x, y)| x == y)
    };
    agree(&mut a.iter().zip(b)) && agree(&mut a.iter().rev().zip(b.iter().rev()))
}
