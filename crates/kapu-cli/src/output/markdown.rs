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

/// A code span that is safe in a table cell: nothing in it becomes markup, a link or a mention.
pub fn code(text: &str) -> String {
    let most_backticks_in_a_row = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(most_backticks_in_a_row + 1);
    let padding = if most_backticks_in_a_row > 0 || text.is_empty() { " " } else { "" };
    // A backslash of the user's would otherwise cancel the one that guards the bar.
    let escaped = Safe(text).to_string().replace("\\|", "%5C|").replace('|', "\\|");
    format!("{fence}{padding}{escaped}{padding}{fence}")
}
