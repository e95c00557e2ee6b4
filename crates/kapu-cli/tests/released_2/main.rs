//! Holds the command to what its second release added.
//!
//! These tests stay for good, on the terms of `../released/README.md`, whose inputs, sites and
//! comparisons they use. `commands.toml` and `routes.toml` hold the names and types of fields, and
//! some enumerated values. `accepted.txt` holds the flags, and the values and names that they take.

mod commands;
#[path = "../released/compare.rs"]
mod compare;
#[path = "../released/formats.rs"]
mod formats;
mod recorded;
#[path = "../released/routes.rs"]
mod routes;
#[path = "../released/sandbox.rs"]
#[expect(dead_code, reason = "it has more than these tests need")]
mod sandbox;
#[path = "../released/sites.rs"]
mod sites;
