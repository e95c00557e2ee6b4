//! Fetches a site's robots.txt, and tells a file from no file and from an outage.

use std::collections::HashMap;

use kapu::syntax::FileKind;
use kapu::{FetchOutcome, Profile, Robots};
use kapu_api::RobotsFile;
use kapu_audit::ResourceKind;
use kapu_fetch::{Download, ErrorKind};
use kapu_messages::{Message, message, value};
use url::{Origin, Url};

use super::asker::{Asker, MAX_ROBOTS_BYTES};
use super::validator::validator_of;
use crate::record::{AcceptedFile, Digest, KeptFile, Memo};

/// The versions of a site's robots.txt that its record refers to.
pub type Versions = HashMap<Digest, Vec<u8>>;

pub enum FileLook {
    Present(ServedFile),
    /// Crawlers find no rules, for this cause: "answers HTTP 404".
    Absent {
        cause: Message,
        /// Whether it may be only kapu that is turned away.
        is_refusal: bool,
    },
    Unreachable(Outage),
}

pub struct ServedFile {
    pub digest: Digest,
    pub content: RobotsFile,
    /// Whether it has more than [`MAX_ROBOTS_BYTES`].
    pub is_cut: bool,
}

pub struct Outage {
    /// Such as "answers HTTP 503".
    pub cause: Message,
    /// Whether no server answered at all, which may be the fault of the watcher's own network.
    pub is_silent: bool,
    /// Whether there is a sign that it is.
    pub seems_local: bool,
}

impl FileLook {
    /// What accepting it would mean. `None` for an outage.
    pub fn identity(&self) -> Option<AcceptedFile> {
        match self {
            Self::Present(file) => Some(AcceptedFile::Present(file.digest.clone())),
            Self::Absent { .. } => Some(AcceptedFile::Absent),
            Self::Unreachable(_) => None,
        }
    }

    /// The rules that crawlers go by.
    pub fn content(&self) -> RobotsFile {
        match self {
            Self::Present(file) => file.content.clone(),
            Self::Absent { .. } => RobotsFile::absent(Robots::unavailable()),
            Self::Unreachable(_) => RobotsFile::absent(Robots::unreachable()),
        }
    }
}

/// How the request for robots.txt ended.
pub struct Ending {
    /// Where it did. That origin has the same robots.txt.
    pub origin: Origin,
    /// `None` if the failure was on this side.
    pub outcome: Option<FetchOutcome>,
}

pub async fn look_at_file(
    asker: &mut Asker<'_>,
    url: &Url,
    memo: &mut Memo,
    versions: &Versions,
) -> (FileLook, Ending) {
    let kept = memo.file.as_ref();
    let validator = kept.and_then(|kept| kept.validator.as_ref());
    let Some(download) = asker.get_if_changed(url, ResourceKind::Robots, validator).await else {
        let kept = kept.expect("only a kept file has a validator");
        let source = validator.and_then(|validator| Url::parse(&validator.url).ok());
        let file = served_file(versions[&kept.digest].clone());
        let origin = source.as_ref().unwrap_or(url).origin();
        // The 304 stands for the kept file. The record's state may know of none, as after a 404.
        let outcome = Some(FetchOutcome::Status(200));
        return (FileLook::Present(file), Ending { origin, outcome });
    };

    let origin = origin_of_file(&download);
    let outcome = if download.local_failure().is_some() { None } else { Some(download.outcome()) };
    let validator = validator_of(&download, ResourceKind::Robots);
    let look = read(download);
    if let FileLook::Present(file) = &look {
        memo.file = Some(KeptFile { digest: file.digest.clone(), validator });
    }
    (look, Ending { origin, outcome })
}

/// A redirect to a home page or a sign-in page says nothing of that origin's robots.txt.
fn origin_of_file(download: &Download) -> Origin {
    let last_url = download.final_url();
    if last_url.path() == "/robots.txt" { last_url.origin() } else { download.url().origin() }
}

fn read(download: Download) -> FileLook {
    let cause = cause_of(&download);
    if download.outcome().is_failure() {
        let is_silent = download.redirects().is_empty() && download.status().is_none();
        let seems_local = download.local_failure().is_some();
        return FileLook::Unreachable(Outage { cause, is_silent, seems_local });
    }
    let is_refusal = matches!(download.status(), Some(401 | 403));
    let Some(response) = download.into_response().ok().filter(|it| matches!(it.status, 200..300))
    else {
        return FileLook::Absent { cause, is_refusal };
    };
    let file = served_file(response.body);
    // Such a page often differs each time, and would fill the history.
    if is_web_page(&file.content) {
        return FileLook::Absent { cause: message!(watch_cause_web_page), is_refusal: false };
    }
    FileLook::Present(file)
}

fn served_file(body: Vec<u8>) -> ServedFile {
    ServedFile {
        digest: Digest::of(&body),
        is_cut: body.len() >= MAX_ROBOTS_BYTES,
        content: RobotsFile::new(body).named("robots.txt"),
    }
}

/// Whether it is HTML in which no crawler finds a rule or a sitemap.
fn is_web_page(file: &RobotsFile) -> bool {
    let robots = file.robots();
    let has_groups = |profile: &Profile| robots.groups(*profile).next().is_some();
    FileKind::of(file.bytes()) == FileKind::Html
        && !Profile::ALL.iter().any(has_groups)
        && robots.sitemaps().next().is_none()
}

fn cause_of(download: &Download) -> Message {
    let cause = match download.response() {
        Ok(response) => message!(audit_cause_status, status = response.status),
        Err(error) if error.kind() == ErrorKind::TooManyRedirects => {
            return message!(audit_cause_endless_redirects);
        }
        Err(error) => message!(audit_cause_no_answer, cause = value(error)),
    };
    match download.redirects().last() {
        Some(url) => message!(watch_cause_after_redirect, url = value(url), cause),
        None => cause,
    }
}
