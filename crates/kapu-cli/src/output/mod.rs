//! Everything that is printed goes through here, so that users' text stays text.

pub mod columns;
mod data;
pub mod diff_text;
mod hints;
pub mod html;
pub mod markdown;
mod remarks;
mod safe;
mod save;
mod stdout;
mod terminal;

pub use data::{csv_row, json_for_html, json_line};
pub use hints::with_hint;
pub use remarks::{error, failure, note, summary, warning};
pub use safe::Safe;
pub use save::{SaveArgs, create};
pub use stdout::{Stdout, is_stdout_closed, stdout};
pub use terminal::{BAD, BOLD, DIM, DOUBTFUL, GOOD, print_file, progress_bar, verdict_style};
