//! Keeps control characters away from the terminal.

use std::fmt::{self, Display, Write};

use kapu_messages::is_unsafe;

/// Displays its content with every character that could steer a terminal spelt out, as `\u{1b}`.
pub struct Safe<T>(pub T);

impl<T: Display> Display for Safe<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(Escaping(f), "{}", self.0)
    }
}

/// A writer that spells out unsafe characters on their way to another.
struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut written_up_to = 0;
        for (start, unsafe_character) in text.match_indices(is_unsafe) {
            let safe_text = &text[written_up_to..start];
            write!(self.0, "{safe_text}{}", unsafe_character.escape_default())?;
            written_up_to = start + unsafe_character.len();
        }
        self.0.write_str(&text[written_up_to..])
    }
}
