//! Fits a list of rules into a few rows, by folding those that share a folder.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kapu_messages::{Message, count, list, message};

use super::paragraph::ParagraphRow;
use crate::explain::deciding_rule::DecidingRule;
use crate::pattern::shown;

/// Rules are folded by `/a/b/c/`, and if that leaves too many rows, by `/a/b/` and then by `/a/`.
const MAX_FOLDER_DEPTH: usize = 3;

/// The room for the patterns that a row names, in bytes.
const ROOM_IN_A_FOLDED_ROW: usize = 40;
const ROOM_IN_THE_LAST_ROW: usize = 120;

/// Folding is not worth it to save this many rows.
const SPARE_ROWS: usize = 3;

/// One row: a rule, or several in one folder.
struct Fold<'a> {
    folder: &'a str,
    rules: Vec<&'a DecidingRule>,
}

/// About `max_rows` rows, in the order of the file. Rules that find no room are counted in the last.
pub(super) fn rows(rules: &[&DecidingRule], max_rows: usize) -> Vec<ParagraphRow> {
    let max_rows = if rules.len() <= max_rows + SPARE_ROWS { rules.len() } else { max_rows };
    let mut folds = Vec::new();
    for depth in (1..=MAX_FOLDER_DEPTH).rev() {
        folds = fold_largest_folders(rules, depth, max_rows);
        if folds.len() <= max_rows {
            break;
        }
    }

    let mut left_out = Vec::new();
    if folds.len() > max_rows {
        // A short pattern blocks more than a long one.
        folds.sort_by_key(|fold| (Reverse(fold.rules.len()), fold.rules[0].pattern.len()));
        left_out = folds.drain(max_rows - 1..).flat_map(|fold| fold.rules).collect();
    }
    folds.sort_by_key(|fold| fold.rules[0].line);

    let mut rows: Vec<_> = folds.iter().map(Fold::row).collect();
    if !left_out.is_empty() {
        left_out.sort_by_key(|rule| rule.pattern.len());
        let subject = message!(explain_row_more, number = count(left_out.len()));
        rows.push(ParagraphRow {
            subject,
            meaning: some_patterns(&left_out, ROOM_IN_THE_LAST_ROW),
        });
    }
    rows
}

/// Folds no more folders than it takes to get down to `max_rows`.
fn fold_largest_folders<'a>(
    rules: &[&'a DecidingRule],
    depth: usize,
    max_rows: usize,
) -> Vec<Fold<'a>> {
    let mut rules_by_folder: BTreeMap<&str, Vec<&DecidingRule>> = BTreeMap::new();
    for &rule in rules {
        rules_by_folder.entry(folder_of(&rule.pattern, depth)).or_default().push(rule);
    }
    let mut folders: Vec<_> = rules_by_folder.into_iter().collect();
    folders.sort_by_key(|(_, rules)| Reverse(rules.len()));

    let mut row_count = rules.len();
    let mut folds = Vec::new();
    for (folder, rules) in folders {
        // A rule for the folder itself must not pass for one of its parts.
        let (whole, parts): (Vec<_>, Vec<_>) =
            rules.into_iter().partition(|rule| rule.pattern.trim_end_matches('*') == folder);
        let alone = |rule| Fold { folder, rules: vec![rule] };
        folds.extend(whole.into_iter().map(alone));
        if row_count > max_rows && folder != "/" && parts.len() > 1 {
            row_count -= parts.len() - 1;
            folds.push(Fold { folder, rules: parts });
        } else {
            folds.extend(parts.into_iter().map(alone));
        }
    }
    folds
}

/// The first `depth` folders of a pattern: `/shop/` for `/shop/cart/*.php` at depth 1.
fn folder_of(pattern: &str, depth: usize) -> &str {
    let plain_end = pattern.find(['*', '?']).unwrap_or(pattern.len());
    let slashes = pattern[..plain_end].match_indices('/');
    match slashes.take(depth + 1).last() {
        Some((offset, _)) => &pattern[..=offset],
        None => "/",
    }
}

impl Fold<'_> {
    fn row(&self) -> ParagraphRow {
        if let [rule] = self.rules[..] {
            let subject = message!(explain_row_patterns, patterns = shown(&rule.pattern));
            return ParagraphRow { subject, meaning: rule.meaning.clone() };
        }
        let subject = message!(explain_row_folder, folder = shown(self.folder));
        let patterns = some_patterns(&self.rules, ROOM_IN_A_FOLDED_ROW);
        ParagraphRow {
            subject,
            meaning: message!(
                explain_row_parts_of_folder,
                number = count(self.rules.len()),
                patterns
            ),
        }
    }
}

/// As many patterns as fit into `room` bytes, and at least one.
fn some_patterns(rules: &[&DecidingRule], room: usize) -> Message {
    let mut used = 0;
    let fitting = rules.iter().take_while(|rule| {
        used += rule.pattern.len() + ", ".len();
        used <= room
    });
    let max_shown = fitting.count().max(1);
    let patterns = list(rules[..max_shown].iter().map(|rule| shown(&rule.pattern)), max_shown);
    if max_shown == rules.len() {
        message!(explain_row_patterns, patterns)
    } else {
        message!(explain_row_examples, patterns)
    }
}
