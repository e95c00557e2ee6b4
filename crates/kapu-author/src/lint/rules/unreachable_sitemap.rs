//! Finds sitemaps on a host that no crawler can reach. It goes by the name alone, and asks no DNS.

use std::net::{Ipv4Addr, Ipv6Addr};

use kapu::syntax::Key;
use kapu_messages::{Message, code, message};
use url::{Host, Url};

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::full_url::is_full_url;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "unreachable-sitemap",
    severity: Severity::Warning,
    is_default: true,
    fix: None,
    summary: message!(unreachable_sitemap_summary),
    explanation: message!(unreachable_sitemap_explanation),
    bad: "Sitemap: http://localhost:3000/sitemap.xml",
    good: "Sitemap: https://example.com/sitemap.xml",
    check,
};

/// Names for one's own computer, with all names below them.
const LOOPBACK_DOMAINS: [&str; 8] = [
    "localhost",
    "localdomain",
    "ddev.site",
    "docksal.site",
    "lndo.site",
    "localtest.me",
    "lvh.me",
    "127.0.0.1.nip.io",
];

/// Endings that are reserved for local networks, or that are common there and not on the internet.
const PRIVATE_DOMAINS: [&str; 12] = [
    "local",
    "internal",
    "home.arpa",
    "corp",
    "home",
    "intranet",
    "lan",
    "private",
    "docker",
    "loc",
    "staging",
    "svc",
];

/// No host ends in these. A file's ending gets there when the host or a slash is missing.
const IMPOSSIBLE_ENDINGS: [&str; 5] = ["invalid", "tld", "xml", "gz", "txt"];

/// What tutorials put before `.com`, without any hyphens.
const PLACEHOLDER_NAMES: [&str; 6] =
    ["yourdomain", "yourdomainname", "yoursite", "yoursitename", "yourwebsite", "yoururl"];

/// Why a host cannot be reached.
enum Obstacle {
    OwnComputer,
    PrivateNetwork,
    NoSuchHost,
    Placeholder,
}

fn check(file: &Context<'_>) -> Vec<Violation> {
    let lines = file.legible_lines(Key::Sitemap).filter(|line| is_full_url(&line.value));
    lines.filter_map(check_line).collect()
}

fn check_line(line: &Line<'_>) -> Option<Violation> {
    let message = match Url::parse(&line.value) {
        Ok(url) => describe(&obstacle_to(&url)?, url.host_str()?),
        Err(_) => message!(unreachable_sitemap_malformed),
    };
    Some(Violation::on_value(line, message, message!(unreachable_sitemap_help)))
}

/// Whether no crawler can reach the host of `url`, such as `localhost`.
pub fn is_unreachable(url: &str) -> bool {
    Url::parse(url).is_ok_and(|url| obstacle_to(&url).is_some())
}

fn obstacle_to(url: &Url) -> Option<Obstacle> {
    match url.host()? {
        Host::Ipv4(address) => obstacle_to_ipv4(address),
        Host::Ipv6(address) => obstacle_to_ipv6(address),
        Host::Domain(name) => obstacle_to_name(name.trim_end_matches('.'), url),
    }
}

fn obstacle_to_ipv4(address: Ipv4Addr) -> Option<Obstacle> {
    if address.is_loopback() || address.is_unspecified() {
        return Some(Obstacle::OwnComputer);
    }
    // The ranges of carriers' networks (RFC 6598) and of test networks (RFC 2544).
    let is_shared = matches!(address.octets(), [100, 64..=127, ..] | [198, 18..=19, ..]);
    if address.is_private() || address.is_link_local() || is_shared {
        return Some(Obstacle::PrivateNetwork);
    }
    let is_multicast_or_reserved = matches!(address.octets(), [0 | 224..=255, ..]);
    if is_multicast_or_reserved || address.is_documentation() {
        return Some(Obstacle::NoSuchHost);
    }
    None
}

fn obstacle_to_ipv6(address: Ipv6Addr) -> Option<Obstacle> {
    if let Some(address) = address.to_ipv4_mapped() {
        return obstacle_to_ipv4(address);
    }
    if address.is_loopback() || address.is_unspecified() {
        return Some(Obstacle::OwnComputer);
    }
    if address.is_unique_local() || address.is_unicast_link_local() {
        return Some(Obstacle::PrivateNetwork);
    }
    let is_documentation = matches!(address.segments(), [0x2001, 0xDB8, ..]);
    if is_documentation || address.is_multicast() {
        return Some(Obstacle::NoSuchHost);
    }
    None
}

/// `example.com`, `shop.example` and `https://shop.test` pass, since manuals and tests use them for
/// a real site.
fn obstacle_to_name(name: &str, url: &Url) -> Option<Obstacle> {
    let is_within_any = |domains: &[&str]| domains.iter().any(|domain| is_within(name, domain));
    let looks_like_development = url.scheme() == "http" || url.port().is_some();
    if is_within_any(&LOOPBACK_DOMAINS) {
        return Some(Obstacle::OwnComputer);
    }
    if is_within_any(&PRIVATE_DOMAINS) || (is_within(name, "test") && looks_like_development) {
        return Some(Obstacle::PrivateNetwork);
    }
    // As in `https://example.comhttps://example.com/`, where a program gave the address twice.
    let runs_into_url = name.ends_with("http") || name.ends_with("https");
    if is_within_any(&IMPOSSIBLE_ENDINGS) || runs_into_url || !is_well_formed(name) {
        return Some(Obstacle::NoSuchHost);
    }
    let first_label = name.trim_start_matches("www.").split('.').next()?;
    if PLACEHOLDER_NAMES.contains(&first_label.replace(['-', '_'], "").as_str()) {
        return Some(Obstacle::Placeholder);
    }
    None
}

/// Whether `name` is `domain` or lies below it.
fn is_within(name: &str, domain: &str) -> bool {
    name.strip_suffix(domain).is_some_and(|start| start.is_empty() || start.ends_with('.'))
}

/// A public name has two labels or more. Other alphabets are in Punycode by now.
fn is_well_formed(name: &str) -> bool {
    let is_name_character = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let is_label = |label: &str| !label.is_empty() && label.chars().all(is_name_character);
    name.contains('.') && name.split('.').all(is_label)
}

fn describe(obstacle: &Obstacle, host: &str) -> Message {
    let host = code(host);
    match obstacle {
        Obstacle::OwnComputer => message!(unreachable_sitemap_own_computer, host),
        Obstacle::PrivateNetwork => message!(unreachable_sitemap_private_network, host),
        Obstacle::NoSuchHost => message!(unreachable_sitemap_no_such_host, host),
        Obstacle::Placeholder => message!(unreachable_sitemap_placeholder, host),
    }
}
