//! Keeps control characters away from the terminal.

use std::fmt::{self, Display, Write};

/// Displays its content with every character that could steer a terminal spelt out, as `\u{1b}`.
pub struct Safe<T>(pub T);

/// Controls, and the marks that reorder or break a line.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

impl<T: Display> Display for Safe<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(Escaping(f), "{}", self.0)
    }
}

struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write_str(&mut self, mut text: &str) -> fmt::Result {
        while let Some((at, c)) = text.char_indices().find(|&(_, c)| is_unsafe(c)) {
            write!(self.0, "{}{}", &text[..at], c.escape_default())?;
            text = &text[at + c.len_utf8()..];
        }
        self.0.write_str(text)
    }
}
