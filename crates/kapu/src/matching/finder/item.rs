//! What goes into a finder, and how it comes out again.

use std::ops::ControlFlow;

use crate::matching::glob::Glob;

/// A glob, and the number by which the caller knows it.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub id: u32,
    pub glob: Glob<'a>,
}

/// What is told the id of each candidate.
pub(in crate::matching) trait Visit {
    /// `Break` says that no glob which was added after this one matters. Some are then skipped.
    fn visit(&mut self, id: u32) -> ControlFlow<()>;

    /// Whether the globs with a wildcard still matter. They cost the most, so a screen asks before it
    /// goes on to them.
    fn wants_wildcards(&self) -> bool {
        true
    }
}

impl<F: FnMut(u32) -> ControlFlow<()>> Visit for F {
    fn visit(&mut self, id: u32) -> ControlFlow<()> {
        self(id)
    }
}
