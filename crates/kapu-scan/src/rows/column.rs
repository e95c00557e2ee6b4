//! A finished column of the table.

use arrow_array::ArrayRef;
use arrow_array::builder::ArrayBuilder;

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
