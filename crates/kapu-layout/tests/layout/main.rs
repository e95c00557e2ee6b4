//! Holds the workspace to the rules of `docs/architecture.md`.
//!
//! [`model`] reads the manifests and the sources. Each file in [`checks`] is one rule: a function
//! that lists the violations, a test that the workspace has none, and small examples that do.

mod checks;
mod layers;
mod model;
