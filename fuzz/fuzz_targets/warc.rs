//! Any bytes can be read as a WARC file, and each capture becomes a row or is counted as damaged.
#![no_main]

use std::io::Cursor;

use kapu_scan::{Reader, Rows, Settings};

libfuzzer_sys::fuzz_target!(|warc: &[u8]| {
    let Ok(mut reader) = Reader::new("input.warc", Cursor::new(warc.to_vec())) else { return };
    let mut captures = Vec::new();
    let _ = reader.fill(&mut captures);

    let settings = Settings { agents: vec!["GPTBot".into()], lint: false, bodies: true };
    let Rows { batch, tally } = Rows::new(&settings, &captures);
    assert_eq!(batch.num_rows() as u64, tally.records);
    assert_eq!(tally.records + tally.damaged, captures.len() as u64);
});
