//! Carries out the intents of a request one after another, until all of them hold.

use std::collections::HashSet;

use kapu::WorkBudget;
use kapu_messages::Message;

use super::intent::Intent;
use super::request::{Request, Round};
use super::rewrite::{Placement, rewrite};
use super::verify::verify;
use crate::document::Document;
use crate::refusal::Refusal;

/// If the file still changes in the last of these rounds, the intents undo each other.
const MAX_LATER_ROUNDS: usize = 3;

/// A file after [`edit`].
#[derive(Debug)]
pub struct Edited {
    /// The new content.
    pub bytes: Vec<u8>,
    /// What the user should know: exceptions that remain, and who else is affected.
    pub notes: Vec<Message>,
}

impl Edited {
    /// Takes the content of a later step, and adds its notes.
    fn continue_with(&mut self, step: Self) {
        self.bytes = step.bytes;
        self.notes.extend(step.notes);
    }
}

/// Makes the smallest change that does what `request` asks, or refuses.
pub fn edit(bytes: &[u8], request: &Request) -> Result<Edited, Refusal> {
    Document::for_rewriting(bytes)?;
    let mut edited = Edited { bytes: bytes.to_vec(), notes: Vec::new() };
    let intents = request.intents(Round::First);
    for intent in &intents {
        edited.continue_with(carry_out(&edited.bytes, intent)?);
    }
    if intents.len() > 1 {
        repeat_until_settled(&mut edited, &request.intents(Round::Later))?;
    }
    let mut seen = HashSet::new();
    edited.notes.retain(|note| seen.insert(note.clone()));
    Ok(edited)
}

/// Carries out all intents again until the file stops changing, since a later one can undo an
/// earlier one. Under `Disallow: /`, blocking `/a/b` needs no rule until `/a` has been allowed.
fn repeat_until_settled(edited: &mut Edited, intents: &[Intent<'_>]) -> Result<(), Refusal> {
    for _ in 0..MAX_LATER_ROUNDS {
        let before_round = edited.bytes.clone();
        for intent in intents {
            let step = carry_out(&edited.bytes, intent)?;
            // A step that changes nothing would only repeat its notes from the first round.
            if step.bytes != edited.bytes {
                edited.continue_with(step);
            }
        }
        if edited.bytes == before_round {
            return Ok(());
        }
    }
    Err(Refusal::EditsUndoEachOther)
}

/// Tries each place for a new group until the result passes verification. If none does, returns
/// the refusal for the usual place.
///
/// The place matters where misspelt lines make engines see different groups.
fn carry_out(old: &[u8], intent: &Intent<'_>) -> Result<Edited, Refusal> {
    let budget = &mut WorkBudget::default();
    let usual = attempt(old, intent, Placement::AboveStar, budget);
    if usual.is_ok() {
        return usual;
    }
    for placement in [Placement::BelowLastRule, Placement::AboveAll] {
        if let Ok(edited) = attempt(old, intent, placement, budget) {
            return Ok(edited);
        }
    }
    usual
}

fn attempt(
    old: &[u8],
    intent: &Intent<'_>,
    placement: Placement,
    budget: &mut WorkBudget,
) -> Result<Edited, Refusal> {
    let bytes = rewrite(old, intent, placement, budget);
    let notes = verify(old, &bytes, intent, budget)?;
    Ok(Edited { bytes, notes })
}
