//! Answers requests from the files of a folder, and from its `_redirects` and `_headers`.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use kapu_fetch::Url;
use kapu_messages::{Message, list, message, value};

use super::base::guess_base;
use super::file_names::{file_name, is_error_page, is_html, may_be_error_page, spellings};
use super::headers::{self, HeaderRules};
use super::host_file;
use super::listing::{FolderError, Found, Listing, read_start};
use super::redirects::{self, RedirectRules};
use crate::arguments::in_full;
use crate::site::local_failures::LocalFailures;
use crate::site::resource::{Resource, ResourceKind};
use crate::site::source::{KnownPage, OutOfReach, Pace, Site};
use crate::sync::lock;

/// A note names this many files, and counts the others.
const MAX_FILES_NAMED: usize = 5;

/// Other hosts keep their redirects and headers in these.
const UNREAD_HOST_FILES: [&str; 7] = [
    ".htaccess",
    "_worker.js",
    "firebase.json",
    "netlify.toml",
    "staticwebapp.config.json",
    "vercel.json",
    "web.config",
];

/// A built site in a folder.
///
/// The files are listed once, and a URL is only ever looked up in that list. So no `..`, escape or
/// symbolic link can lead outside the folder.
pub struct FolderSite<'a> {
    /// It ends with a slash.
    base: Url,
    is_base_guessed: bool,
    listing: Listing,
    redirects: RedirectRules,
    headers: HeaderRules,
    /// The lines of `_redirects` that a file has kept from redirecting.
    shadowed_lines: Mutex<BTreeSet<usize>>,
    /// The names of the files that were asked for as pages, under whichever of their URLs.
    served_pages: Mutex<HashSet<String>>,
    interrupted: &'a AtomicBool,
    local_failures: LocalFailures,
}

impl<'a> FolderSite<'a> {
    /// `base` is where the folder will be served. Without it, that is guessed from its files.
    pub fn open(
        folder: &Path,
        base: Option<Url>,
        interrupted: &'a AtomicBool,
    ) -> Result<Self, FolderError> {
        let listing = Listing::of(folder)?;
        let is_base_guessed = base.is_none();
        let mut base = base.unwrap_or_else(|| guess_base(&listing));
        if !base.path().ends_with('/') {
            base.set_path(&format!("{}/", base.path()));
        }
        Ok(Self {
            base,
            is_base_guessed,
            redirects: RedirectRules::parse(&host_file::read(&listing, redirects::FILE_NAME)?),
            headers: HeaderRules::parse(&host_file::read(&listing, headers::FILE_NAME)?),
            listing,
            shadowed_lines: Mutex::default(),
            served_pages: Mutex::default(),
            interrupted,
            local_failures: LocalFailures::default(),
        })
    }

    /// Where the folder is taken to be served.
    pub fn base(&self) -> &Url {
        &self.base
    }

    /// Whether there is anything to audit.
    pub fn has_pages(&self) -> bool {
        self.listing.files.keys().any(|name| is_html(name))
    }

    /// Names each `404.html` of a subfolder that was left out on a guess.
    fn note_on_error_pages(&self) -> Option<Message> {
        let served = lock(&self.served_pages);
        let names = self.listing.files.keys().filter(|name| !served.contains(*name));
        let unread: Vec<&String> =
            names.filter(|name| may_be_error_page(name) && !is_error_page(name)).collect();
        if unread.is_empty() {
            return None;
        }
        let files = list(unread.into_iter().map(value), MAX_FILES_NAMED);
        Some(message!(audit_note_error_pages_unread, files))
    }

    fn url_of(&self, name: &str) -> Option<Url> {
        let mut url = self.base.clone();
        url.path_segments_mut().ok()?.pop_if_empty().extend(name.split('/'));
        Some(url)
    }

    fn find(&self, url: &Url) -> Result<Option<Found<'_>>, OutOfReach> {
        if url.origin() != self.base.origin() {
            return Err(OutOfReach::Outside);
        }
        if self.base.path().strip_suffix('/') == Some(url.path()) {
            return Ok(Some(Found::Folder));
        }
        let below_base = url.path().strip_prefix(self.base.path()).ok_or(OutOfReach::Outside)?;
        Ok(self.listing.find(below_base))
    }

    fn respond(&self, url: &Url, kind: ResourceKind) -> Result<Resource, OutOfReach> {
        let found = self.find(url)?;
        for (rule, target) in self.redirects.matches(url) {
            if found.is_some() && !rule.is_forced {
                if rule.is_redirect() && matches!(found, Some(Found::File { .. })) {
                    lock(&self.shadowed_lines).insert(rule.line);
                }
                continue;
            }
            return match rule.status {
                200 => self.rewrite(url, &target, kind),
                300..400 => Ok(redirect(rule.status, &target)),
                status => Ok(Resource::with_status(status)),
            };
        }
        match found {
            Some(Found::File { name, path }) => {
                if kind == ResourceKind::Page {
                    lock(&self.served_pages).insert(name.to_owned());
                }
                self.serve(url, name, path, kind)
            }
            // The slash makes the page's relative links resolve within its folder.
            Some(Found::Folder) => {
                let mut with_slash = url.clone();
                with_slash.set_path(&format!("{}/", url.path()));
                Ok(redirect(301, with_slash.as_str()))
            }
            None => Ok(Resource::with_status(404)),
        }
    }

    /// Serves the content of `target` at `url`.
    fn rewrite(&self, url: &Url, target: &str, kind: ResourceKind) -> Result<Resource, OutOfReach> {
        let target = url.join(target).map_err(|_| OutOfReach::Proxied)?;
        if target.path().starts_with("/.netlify/") {
            return Err(OutOfReach::Proxied);
        }
        match self.find(&target).map_err(|_| OutOfReach::Proxied)? {
            Some(Found::File { name, path }) => self.serve(url, name, path, kind),
            Some(Found::Folder) => self.rewrite(url, &format!("{}/", target.path()), kind),
            None => Ok(Resource::with_status(404)),
        }
    }

    fn serve(
        &self,
        url: &Url,
        name: &str,
        path: &Path,
        kind: ResourceKind,
    ) -> Result<Resource, OutOfReach> {
        let mut resource = Resource::with_status(200);
        resource.is_error_page = is_error_page(name);
        resource.headers = self.headers.headers_for(url);
        // Netlify does not send this header, but asks for the password.
        if resource.header("basic-auth").is_some() {
            return Ok(Resource::with_status(401));
        }
        if resource.header("content-type").is_none()
            && let Some(content_type) = mime_guess::from_path(name).first_raw()
        {
            resource = resource.with_header("content-type", content_type);
        }

        let is_download = resource.header("content-type").is_some() && !resource.is_html();
        if kind == ResourceKind::Page && is_download {
            return Ok(resource);
        }
        match read_start(path, kind.max_body_bytes()) {
            Ok(body) => {
                self.local_failures.add_answer();
                Ok(Resource { body, ..resource })
            }
            Err(cause) => {
                self.local_failures.add(url, kind, cause.to_string());
                Err(OutOfReach::LocalFailure)
            }
        }
    }

    /// The redirects of a robots.txt or a sitemap are followed, as they are on a live site.
    fn respond_after_redirects(
        &self,
        url: &Url,
        kind: ResourceKind,
    ) -> Result<Resource, OutOfReach> {
        const MAX_REDIRECTS_OF_FILE: usize = 5;
        let mut url = url.clone();
        for _ in 0..=MAX_REDIRECTS_OF_FILE {
            let response = self.respond(&url, kind)?;
            match response.location_from(&url) {
                Some(target) => url = target,
                None => return Ok(response),
            }
        }
        Ok(Resource::too_many_redirects())
    }
}

impl Site for FolderSite<'_> {
    fn get(&self, url: &Url, kind: ResourceKind) -> Result<Resource, OutOfReach> {
        if self.reason_to_stop().is_some() {
            return Err(OutOfReach::Stopped);
        }
        if kind.follows_redirects() {
            return self.respond_after_redirects(url, kind);
        }
        self.respond(url, kind)
    }

    fn stray_robots_files(&self, _start: &Url) -> Vec<Url> {
        let names = self.listing.files.keys();
        let strays = names.filter(|name| file_name(name).eq_ignore_ascii_case("robots.txt"));
        strays.filter_map(|name| self.url_of(name)).collect()
    }

    /// A disk needs no politeness, so each core gets a page to read.
    fn set_pace(&self, _start: &Url, pace: Pace) -> Pace {
        let concurrency = thread::available_parallelism().unwrap_or(pace.concurrency);
        Pace { concurrency, delay: Duration::ZERO }
    }

    fn known_pages(&self) -> Vec<KnownPage> {
        let served = lock(&self.served_pages);
        let names = self.listing.files.keys().filter(|name| !served.contains(*name));
        let pages = names.filter(|name| is_html(name) && !may_be_error_page(name));
        pages.map(|name| spellings(name).filter_map(|name| self.url_of(name)).collect()).collect()
    }

    fn absent_top_folder(&self, url: &str) -> Option<String> {
        let folder = self.listing.absent_top_folder(url.strip_prefix(self.base.as_str())?)?;
        self.url_of(&folder).map(String::from)
    }

    fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        if !self.listing.unfollowed_links.is_empty() {
            let links = list(self.listing.unfollowed_links.iter().map(value), MAX_FILES_NAMED);
            notes.push(message!(audit_note_unfollowed_links, links));
        }
        if self.is_base_guessed {
            notes.push(message!(audit_note_base_guessed, url = in_full(&self.base)));
        }
        notes.push(message!(audit_note_folder));

        let is_present = |name: &&str| self.listing.files.contains_key(*name);
        let unread: Vec<&str> = UNREAD_HOST_FILES.into_iter().filter(is_present).collect();
        if !unread.is_empty() {
            notes.push(message!(
                audit_note_host_files_unread,
                files = list(unread, MAX_FILES_NAMED)
            ));
        }
        notes.extend(self.note_on_error_pages());
        notes.extend(self.headers.note());
        notes.extend(self.redirects.notes());
        let shadowed: Vec<usize> = lock(&self.shadowed_lines).iter().copied().collect();
        if !shadowed.is_empty() {
            let lines = host_file::name_lines(&shadowed);
            notes.push(message!(audit_note_shadowed_redirects, lines));
        }
        notes
    }

    fn local_failures(&self) -> Vec<Message> {
        self.local_failures.messages()
    }

    fn reason_to_stop(&self) -> Option<Message> {
        if self.interrupted.load(Ordering::Relaxed) || self.local_failures.are_final() {
            return Some(message!(audit_note_interrupted));
        }
        None
    }
}

fn redirect(status: u16, location: &str) -> Resource {
    Resource::with_status(status).with_header("location", location)
}
