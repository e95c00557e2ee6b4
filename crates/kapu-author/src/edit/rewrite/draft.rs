//! A file while it is being edited.

use kapu::WorkBudget;

use super::placement::Placement;
use crate::document::Document;
use crate::text_edit::{Edit, apply_edits};

/// The text is parsed again for each step, so that a step sees what the ones before it did.
pub(super) struct Draft<'a> {
    text: Vec<u8>,
    /// Where new groups go.
    pub placement: Placement,
    budget: &'a mut WorkBudget,
}

impl<'a> Draft<'a> {
    pub fn new(text: &[u8], placement: Placement, budget: &'a mut WorkBudget) -> Self {
        Self { text: text.to_vec(), placement, budget }
    }

    /// Asks a question about the text as it is now.
    pub fn ask<T>(&mut self, question: impl FnOnce(&Document<'_>, &mut WorkBudget) -> T) -> T {
        question(&Document::new(&self.text), self.budget)
    }

    /// Makes the edits that `step` returns for the text as it is now.
    pub fn change(&mut self, step: impl FnOnce(&Document<'_>, &mut WorkBudget) -> Vec<Edit>) {
        let edits = self.ask(step);
        self.text = apply_edits(&self.text, &edits);
    }

    pub fn into_text(self) -> Vec<u8> {
        self.text
    }
}
