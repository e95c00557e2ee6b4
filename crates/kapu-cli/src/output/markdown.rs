//! Users' text inside Markdown.

use kapu_messages::{Message, Span};

use super::safe::Safe;

/// The words of `message`, with all text that came from a user as [`code`].
pub fn words(message: &Message) -> String {
    let mut markdown = String::new();
    for span in message.spans() {
        match span {
            Span::Words(words) => markdown += &words,
            Span::Value(text) | Span::Code(text) => markdown += &code(&text),
        }
    }
    markdown
}

/// A code span, in which nothing becomes markup, a link or a mention.
pub fn code(text: &str) -> String {
    let most_backticks_in_a_row = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(most_backticks_in_a_row + 1);
    let padding = if most_backticks_in_a_row > 0 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{}{padding}{fence}", Safe(text))
}

/// One row of a table. A bar ends a cell even inside a code span, so those in `cells` are escaped.
pub fn table_row(cells: &[&str]) -> String {
    // A backslash of the user's would otherwise cancel the one that guards the bar.
    let escaped = cells.iter().map(|cell| cell.replace("\\|", "%5C|").replace('|', "\\|"));
    format!("| {} |", escaped.collect::<Vec<_>>().join(" | "))
}
