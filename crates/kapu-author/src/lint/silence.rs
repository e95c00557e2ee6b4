//! Reads the comments that silence a line: `# kapu: ignore` and `# kapu: ignore[rule, rule]`.

use crate::document::Line;

/// Whether the comment of `line` silences that rule, by its name or by naming none.
pub(super) fn is_silenced(line: &Line<'_>, rule_name: &str) -> bool {
    let comment = String::from_utf8_lossy(line.comment).to_ascii_lowercase();
    let Some((_, instruction)) = comment.split_once("kapu:") else { return false };
    let Some(list) = instruction.trim_start().strip_prefix("ignore") else { return false };

    let is_separator = |c: char| !c.is_ascii_alphabetic() && c != '-';
    let names: Vec<_> = list.split(is_separator).filter(|name| !name.is_empty()).collect();
    names.is_empty() || names.contains(&rule_name)
}
