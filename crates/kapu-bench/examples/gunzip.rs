//! The floor for `scripts/bench/scan.py`: unpacks files with the library that kapu uses.
//!
//! It calls that library directly, so that none of kapu's own work counts towards the floor.

use std::env;
use std::fs::File;
use std::io::{self, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

const INPUT_BUFFER_SIZE: usize = 256 * 1024;
const OUTPUT_BUFFER_SIZE: usize = 64 * 1024;

fn main() -> io::Result<()> {
    let mut output = vec![0; OUTPUT_BUFFER_SIZE];
    for path in env::args_os().skip(1) {
        let file = BufReader::with_capacity(INPUT_BUFFER_SIZE, File::open(path)?);
        let mut decoder = MultiGzDecoder::new(file);
        while decoder.read(&mut output)? > 0 {}
    }
    Ok(())
}
