//! Everything that is printed goes through here, so that users' text stays text.

mod data;
pub mod html;
mod markdown;
mod safe;
mod save;
mod words;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};

pub use data::{csv_row, json_line};
pub use markdown::code;
pub use safe::Safe;
pub use save::{SaveArgs, create};
pub use words::{because, count, crawlers, shortened, some_of, verdict_word};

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

pub fn stderr() -> BufWriter<AutoStream<io::Stderr>> {
    BufWriter::new(anstream::stderr())
}

/// On standard error, and hidden unless that is a terminal.
pub fn progress_bar(template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(0).with_style(style)
}

/// Prints a file: byte for byte into a pipe, and made safe on a terminal.
pub fn print_file(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if !out.is_terminal() {
        return out.write_all(bytes).and_then(|()| out.flush());
    }
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\t', "    ");
    text.split_terminator(['\n', '\r']).try_for_each(|line| writeln!(out, "{}", Safe(line)))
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
