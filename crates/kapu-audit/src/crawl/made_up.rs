//! Asks for URLs that cannot exist, to learn whether the site says so.

use kapu_messages::{Message, message};

use super::origins::{Origins, Permission};
use super::reader::{MissingPage, Reader, Visit};
use super::word_template::WordTemplate;
use crate::options::AuditOptions;
use crate::survey::{Answer, MAX_REDIRECTS, MadeUpUrl};
use crate::urls::{resolve, stem_of};

/// Pages that no site has. They never change, so that a baseline knows the finding again.
pub const MADE_UP_NAMES: [&str; 2] = ["kapu-no-such-page-4f1c9e", "kapu-no-such-page-b72d05"];

/// How a site answers for a page that does not exist.
pub enum MissingPages {
    /// With an error, or a redirect to another site.
    AreKeptOut,
    /// With a page that can be indexed. If its text is steady, that shows other missing pages.
    Answer(MadeUpUrl, Option<MissingPage>),
    /// kapu may not ask, or got no answer that tells a missing page from a real one.
    Unknown(Message),
}

pub fn probe(
    reader: &Reader<'_>,
    origins: &Origins<'_>,
    options: &AuditOptions<'_>,
) -> MissingPages {
    // Beside a single page such as `/product/12/name`, any other name often gives the same product.
    let folder = if options.scope.is_site() { "" } else { "/" };
    let urls = MADE_UP_NAMES.map(|name| resolve(&options.start, &format!("{folder}{name}")));
    let [Some(url), Some(second_url)] = urls else {
        return MissingPages::Unknown(message!(audit_note_made_up_url_unanswered));
    };
    if !matches!(origins.permission(&url), Permission::Allowed) {
        return MissingPages::Unknown(message!(audit_note_made_up_url_blocked));
    }
    let Some((last_url, visit)) = follow(reader, origins, &url) else {
        return MissingPages::AreKeptOut;
    };
    match &visit.answer {
        Answer::Content(content) if content.noindex.is_none() => {}
        Answer::Content(_) if options.scope.is_site() => {
            return MissingPages::Unknown(message!(audit_note_made_up_url_noindex));
        }
        Answer::Content(_) | Answer::Error { .. } => return MissingPages::AreKeptOut,
        _ => return MissingPages::Unknown(message!(audit_note_made_up_url_unanswered)),
    }

    // A redirect that only adds a slash or a language still answers for the made-up URL.
    if !last_url.contains(MADE_UP_NAMES[0]) {
        return MissingPages::Answer(MadeUpUrl { url, redirects_to: Some(last_url) }, None);
    }
    let second = follow(reader, origins, &second_url);
    let template = second.and_then(|(_, second)| WordTemplate::of(&visit.text, &second.text));
    let missing_page = template.map(|template| MissingPage {
        template,
        home_stem: stem_of(&home_url(reader, origins, options)),
    });
    MissingPages::Answer(MadeUpUrl { url, redirects_to: None }, missing_page)
}

/// Such as `/en/`, if the start of the site redirects there.
fn home_url(reader: &Reader<'_>, origins: &Origins<'_>, options: &AuditOptions<'_>) -> String {
    let path = if options.scope.is_site() { "" } else { "/" };
    let start = resolve(&options.start, path).unwrap_or_else(|| options.start.to_string());
    if !matches!(origins.permission(&start), Permission::Allowed) {
        return start;
    }
    follow(reader, origins, &start).map_or(start, |(last_url, _)| last_url)
}

/// Where the redirects from `url` end. `None` if they lead where the crawler does not go on.
fn follow(reader: &Reader<'_>, origins: &Origins<'_>, url: &str) -> Option<(String, Visit)> {
    let mut url = url.to_owned();
    for _ in 0..=MAX_REDIRECTS {
        let visit = reader.visit(&url);
        let Some(redirect) = visit.answer.redirect() else { return Some((url, visit)) };
        url.clone_from(&redirect.target);
        if !origins.is_own(&url) || !matches!(origins.permission(&url), Permission::Allowed) {
            return None;
        }
    }
    None
}
