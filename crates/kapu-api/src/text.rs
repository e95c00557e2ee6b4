//! Reads a file of settings, such as `kapu.toml`. Unlike a robots.txt, it must be valid Unicode.

use std::io::Read;

use crate::error::Error;

/// The content of the file called `name`, with `\n` line ends, however an editor saved it.
pub fn read(name: &str, bytes: &[u8]) -> Result<String, Error> {
    let mut decoded = Vec::new();
    kapu_input::decode(bytes, None)
        .and_then(|mut reader| reader.read_to_end(&mut decoded))
        .expect("reading from memory cannot fail");

    let text = String::from_utf8(decoded).map_err(|error| {
        let valid_start = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid_start.split(|&byte| byte == b'\n').count();
        Error::NotUtf8 { file: name.to_owned(), line }
    })?;
    // A file that has passed through two editors can have two byte order marks.
    let text = text.trim_start_matches('\u{FEFF}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
