//! Any bytes can be read as a table of bodies, and each row that is read becomes one row.
#![no_main]

use std::io::Cursor;

use kapu_scan::{Reader, Rows, Settings};

libfuzzer_sys::fuzz_target!(|table: &[u8]| {
    let Ok(mut reader) = Reader::new("input", Cursor::new(table.to_vec())) else { return };
    let mut captures = Vec::new();
    let _ = reader.fill(&mut captures);

    let settings = Settings { agents: vec!["GPTBot".into()], lint: false, bodies: true };
    let Rows { tally, .. } = Rows::new(&settings, &captures);
    assert_eq!(tally.records + tally.damaged, captures.len() as u64);
    assert_eq!(tally.upgraded, 0);
});
