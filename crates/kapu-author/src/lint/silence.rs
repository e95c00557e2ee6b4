//! `# kapu: ignore` and `# kapu: ignore[rule, rule]`

use super::Rule;
use crate::document::Line;

pub(super) fn covers(line: &Line<'_>, rule: &Rule) -> bool {
    let comment = String::from_utf8_lossy(line.comment).to_ascii_lowercase();
    let request =
        comment.split_once("kapu:").and_then(|(_, rest)| rest.trim_start().strip_prefix("ignore"));
    request.is_some_and(|names| {
        let mut names = names
            .split(|c: char| !c.is_ascii_alphabetic() && c != '-')
            .filter(|name| !name.is_empty());
        names.clone().next().is_none() || names.any(|name| name == rule.name)
    })
}
