//! Applies fixes until nothing changes.

use kapu::internal::{Body, Work};
use kapu::{Profile, Robots};

use super::{Finding, Rule, Safety, Selection};
use crate::Refusal;
use crate::document::{Document, text_of};
use crate::proof::means_the_same;
use crate::splice::Batch;

const PROFILES: [Option<Profile>; 2] = [Some(Profile::Google), Some(Profile::Rfc9309)];

/// Real files settle within ten. This stops fixes that might undo each other.
const MOST_PASSES: usize = 100;

/// A file after [`fix`].
pub struct Fixed {
    /// The new content.
    pub bytes: Vec<u8>,
    /// The findings that were mended.
    pub mended: Vec<Finding>,
}

/// Applies each safe fix that is proved harmless on this very file, and with
/// [`Safety::Unsafe`], the other fixes too.
pub fn fix(bytes: &[u8], selection: &Selection, most_daring: Safety) -> Result<Fixed, Refusal> {
    let mut fixed = Fixed { bytes: bytes.to_vec(), mended: Vec::new() };
    let dares = most_daring == Safety::Unsafe;
    if dares
        && matches!(Body::of(bytes), Body::Utf16 { .. })
        && bytes.len() <= 2 * Robots::SIZE_LIMIT
    {
        fixed.mended = super::lint(bytes, selection);
        fixed.mended.retain(|finding| finding.rule.name == "bad-encoding");
        if !fixed.mended.is_empty() {
            fixed.bytes = text_of(bytes).into_owned();
        }
    }
    Document::for_rewriting(&fixed.bytes)?;
    Ok(Fixer { fixed, profiles: &PROFILES, work: &mut Work::default() }.run(selection, dares))
}

/// Applies the one fix that `rule` offers on `line`, if it is unsafe or passes its proof.
pub fn fix_one(bytes: &[u8], rule: &'static Rule, line: u32) -> Result<Vec<u8>, Refusal> {
    Document::for_rewriting(bytes)?;
    let findings = super::run(bytes, &Selection::only([rule]), true);
    let finding = findings.iter().find(|finding| finding.line == line && finding.fix.is_some());
    let finding =
        finding.ok_or_else(|| Refusal::WrongEffect("there is no such fix on that line".into()))?;
    let fixed = Fixed { bytes: bytes.to_vec(), mended: Vec::new() };
    let mut fixer = Fixer { fixed, profiles: &PROFILES, work: &mut Work::default() };
    if fixer.apply(&[finding], finding.fix == Some(Safety::Safe)) {
        Ok(fixer.fixed.bytes)
    } else {
        Err(Refusal::Unproved)
    }
}

/// The safe fixes alone, proved under `profiles`.
pub(crate) fn fix_safely(
    bytes: &[u8],
    selection: &Selection,
    profiles: &[Option<Profile>],
    work: &mut Work,
) -> Vec<u8> {
    let fixed = Fixed { bytes: bytes.to_vec(), mended: Vec::new() };
    Fixer { fixed, profiles, work }.run(selection, false).bytes
}

struct Fixer<'a> {
    fixed: Fixed,
    profiles: &'a [Option<Profile>],
    work: &'a mut Work,
}

impl Fixer<'_> {
    fn run(mut self, selection: &Selection, dares: bool) -> Fixed {
        for _ in 0..MOST_PASSES {
            let findings = super::run(&self.fixed.bytes, selection, true);
            // One rule at a time, errors first: a mended line may bring a dead rule back to life.
            let has_fixed = selection.rules().any(|rule| {
                let with = |safety| {
                    Vec::from_iter(
                        findings
                            .iter()
                            .filter(|f| f.rule.name == rule.name && f.fix == Some(safety)),
                    )
                };
                (dares && self.apply(&with(Safety::Unsafe), false))
                    || self.apply(&with(Safety::Safe), true)
            });
            if !has_fixed {
                break;
            }
        }
        self.fixed
    }

    /// Applies as many of `findings` as it can, and says whether there were any.
    fn apply(&mut self, findings: &[&Finding], needs_proof: bool) -> bool {
        if findings.is_empty() || self.work.is_spent() {
            return false;
        }
        let old = &self.fixed.bytes;
        let mut batch = Batch::default();
        let taken =
            Vec::from_iter(findings.iter().copied().filter(|finding| batch.add(&finding.splices)));
        let new = batch.apply(old);
        if new != *old
            && new.len() <= Robots::SIZE_LIMIT
            && (!needs_proof || means_the_same(old, &new, self.profiles, self.work))
        {
            self.fixed.mended.extend(taken.into_iter().cloned());
            self.fixed.bytes = new;
            return true;
        }
        let (first, second) = findings.split_at(findings.len() / 2);
        self.work.spend(old.len()).is_ok()
            && !first.is_empty()
            && (self.apply(first, needs_proof) || self.apply(second, needs_proof))
    }
}
