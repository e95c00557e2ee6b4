//! Tests a file against the expectations in `kapu.toml`, and writes a first such file.

mod expectation;
mod init;
mod outcome;

pub use init::{InitRequest, InitResponse, init};
pub use outcome::{
    ExpectRequest, ExpectResponse, ExpectResult, Unmet, run, run_tables, validate, validate_tables,
};
