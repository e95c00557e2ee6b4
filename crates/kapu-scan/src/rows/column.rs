//! A finished column of the table.

use arrow_array::ArrayRef;
use arrow_array::builder::{ArrayBuilder, StringBuilder};

pub(super) struct Column {
    pub name: String,
    pub values: ArrayRef,
}

impl Column {
    /// Takes the values out of `builder`.
    pub fn new(name: impl Into<String>, builder: &mut dyn ArrayBuilder) -> Self {
        Self { name: name.into(), values: builder.finish() }
    }
}

/// A builder with room for `rows` values such as URLs, so that it need not grow step by step.
pub(super) fn text_builder(rows: usize) -> StringBuilder {
    const USUAL_BYTES: usize = 64;
    StringBuilder::with_capacity(rows, rows * USUAL_BYTES)
}
