//! The workspace as the checks see it: packages, their modules, and what each module names.
//!
//! It is read from the syntax alone. No macro is expanded, and no type is inferred.

mod manifest;
mod module;
mod resolve;
mod source;
mod tokens;
mod workspace;

pub use module::{Import, Module, flatten_use};
pub use resolve::{defining_module, expand_import};
pub use source::SourceFile;
pub use workspace::{Package, Workspace};
