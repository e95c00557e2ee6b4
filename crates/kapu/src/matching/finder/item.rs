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
pub(in crate::matching) trait Visit: FnMut(u32) -> ControlFlow<()> {}

impl<F: FnMut(u32) -> ControlFlow<()>> Visit for F {}
