//! Writes the matcher's answers.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use crate::exchange::{Reply, answer_with_json};

const NANOSECONDS_PER_SECOND: f64 = 1e9;

pub fn answer(value: &impl Serialize) -> Reply {
    let mut serializer = Serializer::with_formatter(Vec::new(), InNanoseconds);
    let result = value.serialize(&mut serializer);
    // `expect` would add the code that prints the error to the package.
    assert!(result.is_ok(), "no answer holds a map, whose keys could fail");
    answer_with_json(serializer.into_inner())
}

/// Writes 2.5 as `2500000000e-9`. The only fractions here are seconds, and the tables that print
/// any float would be an eighth of the module.
struct InNanoseconds;

impl Formatter for InNanoseconds {
    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, seconds: f64) -> io::Result<()> {
        let nanoseconds = (seconds * NANOSECONDS_PER_SECOND).round() as u128;
        write!(writer, "{nanoseconds}e-9")
    }
}
