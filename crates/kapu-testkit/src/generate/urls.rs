//! URLs to try on a file: all short ones, or a sample of those close to its rules.

use fastrand::Rng;

use super::random::pick;

/// Every path of up to `max_parts` of `parts`, shortest first.
///
/// ```
/// # use kapu_testkit::generate::all_paths;
/// assert_eq!(all_paths(&["a", "b"], 2), ["/", "/a", "/b", "/aa", "/ab", "/ba", "/bb"]);
/// ```
pub fn all_paths(parts: &[&str], max_parts: usize) -> Vec<String> {
    let mut longest = vec!["/".to_owned()];
    let mut paths = longest.clone();
    for _ in 0..max_parts {
        longest = append_each_part(&longest, parts);
        paths.extend_from_slice(&longest);
    }
    paths
}

fn append_each_part(paths: &[String], parts: &[&str]) -> Vec<String> {
    let mut longer = Vec::new();
    for path in paths {
        for part in parts {
            longer.push(format!("{path}{part}"));
        }
    }
    longer
}

/// `count` URLs that match, or nearly match, the words of `files` that look like patterns.
pub fn urls_near_rules(rng: &mut Rng, files: &[&[u8]], count: usize) -> Vec<String> {
    let bytes = files.join(&b'\n');
    let text = String::from_utf8_lossy(&bytes);
    let words = text.split(|c: char| !c.is_ascii_graphic() || matches!(c, ':' | '#'));
    let mut patterns: Vec<&str> = words.filter(|word| word.starts_with(['/', '*'])).collect();
    patterns.push("/");
    (0..count).map(|_| url_near_one_of(rng, &patterns)).collect()
}

/// Fills each `*` of one pattern, and its end, with nothing, a letter or the text of a second
/// pattern. The last makes URLs that two rules match: `/a*` and `/*b` may give `/a/b`.
fn url_near_one_of(rng: &mut Rng, patterns: &[&str]) -> String {
    let second_pattern = pick(rng, patterns).replace(['*', '$'], "");
    let fillers = ["", "x", &second_pattern];

    let pattern = pick(rng, patterns).trim_end_matches('$');
    let mut path = String::new();
    for literal in pattern.split('*') {
        path.push_str(literal);
        path.push_str(pick(rng, &fillers));
    }
    let relative_path = path.strip_prefix('/').unwrap_or(&path);
    format!("https://example.com/{relative_path}")
}
