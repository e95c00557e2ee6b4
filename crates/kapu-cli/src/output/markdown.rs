//! Users' text inside Markdown.

use super::Safe;

/// A code span that is safe in a table cell: nothing in it becomes markup, a link or a mention.
pub fn code(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    let pad = if longest_run > 0 || text.is_empty() { " " } else { "" };
    // A backslash of the user's would otherwise cancel the one that guards the bar.
    let text = Safe(text).to_string().replace("\\|", "%5C|").replace('|', "\\|");
    format!("{fence}{pad}{text}{pad}{fence}")
}
