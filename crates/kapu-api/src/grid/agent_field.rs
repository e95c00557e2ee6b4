//! Splits one field of a form into crawlers. A User-Agent header may have commas of its own.

use kapu_author::edit::{is_list, split_outside_brackets};

const COMMAS: [char; 3] = [',', '，', '、'];

/// The names in `field`, each as it was typed.
pub(super) fn split(field: &str) -> Vec<String> {
    field.split(['\n', '\r']).flat_map(split_line).collect()
}

fn split_line(line: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for part in split_outside_brackets(line, &COMMAS) {
        if part.trim().is_empty() {
            continue;
        }
        match names.last_mut() {
            Some(header) if continues_header(header, part) => *header = format!("{header},{part}"),
            _ => names.push(part.trim().to_owned()),
        }
    }
    names
}

/// True for `gzip(gfe)` after `Googlebot/2.1`, which a proxy appends without a space.
fn continues_header(header: &str, part: &str) -> bool {
    let is_appended = !part.starts_with(char::is_whitespace) && part.contains('(');
    is_appended && header.contains('/') && !is_list(&format!("{header},{part}"))
}
