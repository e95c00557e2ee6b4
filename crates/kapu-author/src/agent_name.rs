//! The name on a User-agent line: how Google cuts it, and how a message shows it.

use kapu_messages::{Argument, code, message};

/// What Google's matcher keeps of a name: `MJ` of `MJ12bot`.
pub(crate) fn token_for_google(name: &str) -> &str {
    let ends_token = |c: char| !c.is_ascii_alphabetic() && !matches!(c, '-' | '_');
    let end = name.find(ends_token).unwrap_or(name.len());
    &name[..end]
}

/// The name for use in a message, with `*` put into words.
pub(crate) fn describe_agent(name: &str) -> Argument {
    if name == "*" { message!(lint_unnamed_crawlers).into() } else { code(name) }
}
