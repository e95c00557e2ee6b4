//! Writes a message into a file, as a comment.

use kapu_messages::Message;

/// Each line of `message` with `# ` before it and `newline` after it.
pub(crate) fn comment_lines(message: &Message, newline: &str) -> String {
    message.to_string().lines().map(|line| format!("# {line}{newline}")).collect()
}
