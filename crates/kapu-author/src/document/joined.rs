//! Finds directives that share a line, as in `User-agent: * Disallow: /cart/`.

use kapu::syntax::Key;

/// `Disallow` comes before `Allow`, because it ends in that word.
const COMMON_KEYS: [Key; 5] =
    [Key::Disallow, Key::Allow, Key::UserAgent, Key::Sitemap, Key::CrawlDelay];

/// The offsets in `content` at which the directives after the first one start.
pub(super) fn later_directive_starts(content: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    for (colon, _) in content.match_indices(':') {
        let Some(start) = start_of_final_key(&content[..colon]) else { continue };
        let before_key = &content[..start];
        let after_colon = &content[colon + 1..];
        // A wiki can have a page called `/Sitemap:Main`.
        let stands_apart =
            before_key.ends_with([' ', '\t']) || after_colon.starts_with([' ', '/', '*']);
        let follows_a_directive = before_key.contains([':', '/', '*']);
        if stands_apart && follows_a_directive {
            starts.push(start);
        }
    }
    starts
}

/// Where the key starts that `text` ends with, if it ends with one.
fn start_of_final_key(text: &str) -> Option<usize> {
    let text = text.trim_end();
    for key in COMMON_KEYS {
        let start = text.len().saturating_sub(key.name().len());
        if text.get(start..).is_some_and(|ending| ending.eq_ignore_ascii_case(key.name())) {
            return Some(start);
        }
    }
    None
}
