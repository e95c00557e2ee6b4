//! The floor for `scripts/bench/scan.py`: unpacks files with the library that kapu uses.

use std::fs::File;
use std::io::{self, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

fn main() -> io::Result<()> {
    let mut room = vec![0; 1 << 16];
    for path in std::env::args_os().skip(1) {
        let mut file = MultiGzDecoder::new(BufReader::with_capacity(1 << 18, File::open(path)?));
        while file.read(&mut room)? > 0 {}
    }
    Ok(())
}
