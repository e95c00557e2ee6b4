//! What a user should know before pasting a noindex.

use kapu_author::edit::{doubt_about_path, has_host, parse_path};
use kapu_author::lint::{extension_of, is_download};
use kapu_messages::{Message, code, message};

use super::target::Target;
use crate::edit::finding_on_pattern;
use crate::pattern::{Shape, split_anchor, to_copy};

/// Where the text goes, and where a pattern covers less than it seems to.
pub(super) fn notes(target: Target, patterns: &[String]) -> Vec<Message> {
    match target {
        Target::Html => vec![
            message!(noindex_note_head),
            message!(noindex_note_wordpress),
            message!(noindex_note_blogger),
        ],
        Target::Headers => vec![message!(noindex_note_headers_match_more)],
        Target::Nginx | Target::Apache | Target::Caddy => {
            let mut notes = vec![message!(noindex_note_platforms)];
            notes.extend(patterns.iter().find_map(|pattern| on_queries(pattern, patterns)));
            notes
        }
    }
}

fn on_queries(pattern: &str, all_patterns: &[String]) -> Option<Message> {
    let (body, is_anchored) = split_anchor(pattern);
    let with_query = format!("{body}?");
    if !is_anchored || body.contains('?') || all_patterns.contains(&with_query) {
        return None;
    }
    Some(message!(
        noindex_note_queries,
        pattern = to_copy(pattern),
        with_query = to_copy(&with_query)
    ))
}

/// Where a pattern covers more than it seems to, or cannot work. `typed` are the patterns as the
/// user gave them.
pub(super) fn warnings(target: Target, typed: &[String], patterns: &[String]) -> Vec<Message> {
    let mut warnings = Vec::new();
    for text in typed.iter().map(|text| text.trim()) {
        if let Some(doubt) = doubt_about_path(text) {
            warnings.push(message!(edit_warning_path, path = code(text), doubt));
        }
        // A tag goes only into the pages that the user picks.
        if target != Target::Html {
            warnings.extend(on_other_pages(text));
        }
    }
    for pattern in patterns {
        if let Some(doubt) = finding_on_pattern(pattern) {
            warnings.push(message!(edit_warning_path, path = code(pattern), doubt));
        }
        warnings.extend(warning_on(target, pattern));
    }
    warnings
}

/// For text that looks like one page, and matches others too.
fn on_other_pages(text: &str) -> Option<Message> {
    let path = parse_path(text).ok()?;
    if path.contains('*') {
        return None;
    }
    let url = match Shape::of(&path) {
        // Pasted from a browser, `https://example.com/about/` is meant as a page.
        Shape::Folder if has_host(text) => format!("{path}page"),
        shape => shape.longer_url()?,
    };
    let exact = to_copy(&format!("{path}$"));
    Some(message!(
        noindex_warning_other_pages,
        pattern = to_copy(&path),
        url = to_copy(&url),
        exact
    ))
}

/// For a user who may mean one page, and is about to open all the URLs that start like it.
pub(super) fn before_opening_for_a_tag(patterns: &[String]) -> Vec<Message> {
    let paths = patterns.iter().filter(|pattern| !pattern.contains(['*', '$']));
    let warn = |path: &String| {
        let exact = to_copy(&format!("{path}$"));
        message!(noindex_warning_each_needs_the_tag, pattern = to_copy(path), exact)
    };
    paths.map(warn).collect()
}

fn warning_on(target: Target, text: &str) -> Option<Message> {
    let pattern = code(text);
    let extension = extension_of(text).unwrap_or_default();
    if Shape::of(text) == Shape::WholeSite {
        Some(message!(noindex_warning_whole_site, pattern))
    } else if target == Target::Html && is_download(extension) {
        Some(message!(noindex_warning_no_head, pattern))
    } else if target == Target::Headers && extension == "html" {
        Some(message!(noindex_warning_html_ending, pattern))
    } else {
        None
    }
}
