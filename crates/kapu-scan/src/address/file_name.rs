//! Finds the host that a file is named after.

use url::Host;

/// What people add to a host to make a file's name of it, from the outside in.
const PACKED_ENDINGS: [&str; 2] = [".gz", ".zst"];
const TEXT_ENDINGS: [&str; 1] = [".txt"];
const ROBOTS_ENDINGS: [&str; 5] = ["/robots", "\\robots", ".robots", "_robots", "-robots"];
const PREFIXES: [&str; 3] = ["http_", "https_", "robots_"];

/// Top-level domains that are set aside, and so are not in the Public Suffix List (RFC 2606).
const RESERVED_ENDINGS: [&str; 4] = [".test", ".example", ".invalid", ".localhost"];

/// Their endings, as in `README.md`, happen to be top-level domains.
const DOCUMENT_NAMES: [&str; 2] = ["readme.", "license."];

/// The host and port in a path such as `2026/example.com`, `example.com.txt` or
/// `example.com:8080/robots.txt`. `notes.txt` and `backup.old` have none.
pub(crate) fn host_in_file_name(path: &str) -> Option<(Host, Option<u16>)> {
    let path = path.to_ascii_lowercase();
    let mut stem = path.trim();
    for endings in [&PACKED_ENDINGS[..], &TEXT_ENDINGS, &ROBOTS_ENDINGS] {
        stem = endings.iter().find_map(|ending| stem.strip_suffix(ending)).unwrap_or(stem);
    }
    let name = stem.rsplit(['/', '\\']).next()?;
    if DOCUMENT_NAMES.iter().any(|start| name.starts_with(start)) {
        return None;
    }
    let without_prefix = PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix));
    let (name, port) = split_port(without_prefix.unwrap_or(name).trim_start_matches('_'));
    let host = Host::parse(name.trim_end_matches('.')).ok()?;
    let is_host = match &host {
        Host::Domain(domain) => is_domain_name(domain),
        // A file called `17` would pass for the address 0.0.0.17.
        address => address.to_string() == name,
    };
    if is_host { Some((host, port)) } else { None }
}

/// Windows has no colon in a file's name, so `example.com_8080` has a port too. That of http or
/// https is left out.
fn split_port(name: &str) -> (&str, Option<u16>) {
    let Some((host, digits)) = name.rsplit_once([':', '_']) else { return (name, None) };
    match digits.parse() {
        Ok(80 | 443) => (host, None),
        Ok(port) => (host, Some(port)),
        Err(_) => (name, None),
    }
}

fn is_domain_name(name: &str) -> bool {
    let is_label = |label: &str| {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        !label.is_empty() && label.bytes().all(is_allowed)
    };
    let is_listed = psl::suffix(name.as_bytes()).is_some_and(|suffix| suffix.is_known());
    let is_reserved = RESERVED_ENDINGS.iter().any(|ending| name.ends_with(ending));
    // Nobody can register `2026_example.com`.
    let can_be_registered = !psl::domain_str(name).unwrap_or(name).contains('_');
    name.contains('.')
        && can_be_registered
        && name.split('.').all(is_label)
        && (is_listed || is_reserved)
}
