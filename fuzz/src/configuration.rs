//! Checks that no user's text has broken out of its place in a server's configuration.

/// In a shape, this stands for text that stays within its quotes.
const GAP: char = '…';

/// Apache and Caddy fill in variables of the environment at these, whatever the quoting.
const VARIABLE_STARTS: [&str; 2] = ["{$", "${"];

/// Panics unless each line is blank, a comment, or has one of `shapes`, such as `default "…";`.
pub fn check_lines(text: &str, shapes: &[&str]) {
    for line in text.split('\n') {
        let line = line.trim_start_matches([' ', '\t']);
        assert!(!line.contains(char::is_control), "{line:?}");
        assert!(!has_named_variable(line), "{line:?}");
        // Apache would join the next line to it.
        assert!(!line.ends_with('\\'), "{line:?}");

        let is_inert = line.is_empty() || line.starts_with('#');
        assert!(is_inert || shapes.iter().any(|shape| has_shape(line, shape)), "{line:?}");
    }
}

/// Whether each `#` of the line opens or closes an `m#…#`.
pub fn has_whole_apache_regexes(line: &str) -> bool {
    if line.trim_start().starts_with('#') {
        return true;
    }
    let pieces: Vec<_> = line.split('#').collect();
    let (regexes, rest) = pieces.as_chunks::<2>();
    rest.len() == 1 && regexes.iter().all(|[before, _]| before.ends_with("~ m"))
}

/// `${1}` is a capture of Caddy's, and not a variable.
fn has_named_variable(line: &str) -> bool {
    VARIABLE_STARTS.iter().any(|start| {
        let mut names = line.split(start).skip(1);
        names.any(|name| !name.starts_with(|first: char| first.is_ascii_digit()))
    })
}

fn has_shape(line: &str, shape: &str) -> bool {
    let Some((start, rest_of_shape)) = shape.split_once(GAP) else { return line == shape };
    let Some(rest) = line.strip_prefix(start) else { return false };

    let first_quote = rest.find(['"', '`']).unwrap_or(rest.len());
    let mut gap_ends = (0..=first_quote).filter(|&end| rest.is_char_boundary(end));
    gap_ends.any(|end| has_shape(&rest[end..], rest_of_shape) && !ends_in_escape(&rest[..end]))
}

/// Whether a quote after `text` would be escaped.
fn ends_in_escape(text: &str) -> bool {
    let backslashes = text.bytes().rev().take_while(|&byte| byte == b'\\').count();
    backslashes % 2 == 1
}
