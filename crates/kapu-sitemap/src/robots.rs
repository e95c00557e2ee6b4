//! Finds the sitemaps that a robots.txt names.

use kapu::syntax::Lines;
use kapu::{Profile, Robots};
use kapu_input::has_http_scheme;
use kapu_messages::{Message, code, count, message};
use url::Url;

use crate::fault::{Fault, FaultKind};

/// A file at the start of a walk that has turned out to be a robots.txt.
pub struct RobotsFile {
    /// Its whole lines, as far as crawlers read.
    pub robots: Robots,
    /// Says that the file goes on past that.
    pub warning: Option<Fault>,
}

impl RobotsFile {
    /// How much of a file [`recognize`](Self::recognize) needs.
    pub const HEAD_BYTES: usize = Robots::SIZE_LIMIT + 1;

    /// `None` if the file is markup, or has neither a Sitemap line nor a group.
    pub fn recognize(head: &[u8]) -> Option<Self> {
        if head.trim_ascii_start().starts_with(b"<") {
            return None;
        }
        let robots = Robots::parse(whole_lines_within_limit(head));
        let has_group = robots.groups(Profile::default()).next().is_some();
        if robots.sitemaps().next().is_none() && !has_group {
            return None;
        }
        let mut warning = None;
        if head.len() > Robots::SIZE_LIMIT {
            let message = message!(sitemap_robots_txt_too_large, bytes = count(Robots::SIZE_LIMIT));
            warning = Some(Fault::of_warning(message));
        }
        Some(Self { robots, warning })
    }
}

/// Half of a Sitemap line would name another file.
fn whole_lines_within_limit(head: &[u8]) -> &[u8] {
    if head.len() <= Robots::SIZE_LIMIT {
        return head;
    }
    let last_line_end = head.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
    &head[..last_line_end.unwrap_or(0)]
}

/// The URL of each Sitemap line, or why it has none. A relative one needs `robots_url`.
pub fn named_sitemaps(robots: &Robots, robots_url: Option<&Url>) -> Vec<Result<Url, Fault>> {
    let resolve = |written: &str| {
        Url::options().base_url(robots_url).parse(written).map_err(|_| {
            let message = message!(sitemap_line_not_url, value = code(written));
            Fault::new(FaultKind::NotFetched, message)
        })
    };
    robots.sitemaps().map(resolve).collect()
}

/// A fault for each line such as `Sitemap https://example.com/a.xml`. It names no sitemap, since
/// its first colon is that of the URL.
pub fn lines_without_colon(head: &[u8]) -> Vec<Fault> {
    let text = whole_lines_within_limit(head);
    let mut faults = Vec::new();
    for line in Lines::new(text) {
        let content = String::from_utf8_lossy(text[line.content].trim_ascii());
        let Some((word, rest)) = content.split_once([' ', '\t']) else { continue };
        if word.eq_ignore_ascii_case("sitemap") && has_http_scheme(rest.trim_start()) {
            let what = message!(missing_colon_misread);
            let message = message!(about, subject = code(&*content), what);
            faults.push(Fault::new(FaultKind::Skipped, message));
        }
    }
    faults
}

/// Says that the robots.txt called `file` names no sitemap, and what to do.
pub fn none_named(file: &str) -> Message {
    let what = message!(sitemap_none_named, file);
    message!(with_advice, what, advice = message!(sitemap_give_own_address))
}
