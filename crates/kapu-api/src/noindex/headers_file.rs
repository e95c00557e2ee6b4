//! The paths of a `_headers` file, in the part of the syntax that Netlify and Cloudflare Pages share.

use crate::inexpressible::Inexpressible;
use crate::pattern::split_anchor;

/// Cloudflare Pages skips the rules after this many.
pub(super) const MAX_RULES: usize = 100;

/// And it skips a longer line.
const MAX_LINE_BYTES: usize = 2_000;

/// Cloudflare Pages resolves these in a rule, and Netlify drops the second slash.
const PATH_STEPS: [&str; 3] = ["//", "/./", "/../"];

/// The paths that match the URLs of `pattern`: `/private/*` for `/private/`. A pattern with escapes
/// has two, since Cloudflare Pages tells `%C3` from `%c3`.
pub(super) fn paths_for(pattern: &str) -> Result<Vec<String>, Inexpressible> {
    let (body, is_anchored) = split_anchor(pattern);
    check_text(body)?;
    let pieces: Vec<_> = body.split('*').filter(|piece| !piece.is_empty()).collect();
    let path = match pieces[..] {
        [whole] if is_anchored => whole.to_owned(),
        [start] => format!("{start}*"),
        [start, end] if is_anchored => format!("{start}*{end}"),
        [_, _] => return Err(Inexpressible::OpenEnd(format!("{body}$"))),
        _ => return Err(Inexpressible::SeveralWildcards),
    };
    if path.len() > MAX_LINE_BYTES {
        return Err(Inexpressible::TooLong);
    }
    let mut paths = vec![path.clone(), with_lower_case_escapes(&path)];
    paths.dedup();
    Ok(paths)
}

fn check_text(body: &str) -> Result<(), Inexpressible> {
    if body.contains('?') {
        return Err(Inexpressible::Query);
    }
    // A colon starts a placeholder, and beside a `*` Netlify reads other signs as a regular expression.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/*-._~%=&,;@!'".contains(c);
    if let Some(sign) = body.chars().find(|&c| !is_plain(c)) {
        return Err(Inexpressible::SpecialText(sign.to_string()));
    }
    let with_last_slash = if body.ends_with('/') { body.to_owned() } else { format!("{body}/") };
    match PATH_STEPS.into_iter().find(|step| with_last_slash.contains(step)) {
        Some(step) => Err(Inexpressible::SpecialText(step.to_owned())),
        None => Ok(()),
    }
}

fn with_lower_case_escapes(path: &str) -> String {
    let mut lowered = path.to_owned();
    for (percent, _) in path.match_indices('%') {
        let digits = lowered.get_mut(percent + 1..percent + 3);
        if let Some(digits) = digits.filter(|it| it.bytes().all(|byte| byte.is_ascii_hexdigit())) {
            digits.make_ascii_lowercase();
        }
    }
    lowered
}
