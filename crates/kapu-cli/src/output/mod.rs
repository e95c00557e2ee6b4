//! Everything that is printed goes through here, so that users' text stays text.

mod data;
mod safe;

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};

pub use data::{csv_row, json_line};
pub use safe::Safe;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();

pub type Stdout = BufWriter<AutoStream<io::Stdout>>;

/// Buffered, and without colour unless it is a terminal.
pub fn stdout() -> Stdout {
    BufWriter::with_capacity(1 << 16, anstream::stdout())
}

pub fn error(message: impl Display) {
    remark(BAD, "error: ", message);
}

pub fn warning(message: impl Display) {
    remark(DOUBTFUL, "warning: ", message);
}

pub fn note(message: impl Display) {
    remark(BOLD, "note: ", message);
}

/// A closing line that is no part of the result.
pub fn summary(message: impl Display) {
    remark(Style::new(), "", message);
}

fn remark(style: Style, label: &str, message: impl Display) {
    // If standard error is gone, there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}{}", Safe(message));
}

pub fn verdict_word(allowed: bool) -> impl Display {
    let (style, word) = if allowed { (GOOD, "allowed") } else { (BAD, "blocked") };
    fmt::from_fn(move |f| write!(f, "{style}{word}{style:#}"))
}

/// `a, b and c`, or past `most` items, `a, b and 7 more`.
pub fn some_of(items: &[impl Display], most: usize) -> String {
    let mut words: Vec<_> = items.iter().take(most).map(ToString::to_string).collect();
    if items.len() > most {
        words.push(format!("{} more", items.len() - most));
    }
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}
