//! Renders a page as the crawler gets it, without the files that robots.txt blocks, and again as a
//! visitor if that could make a difference.

use std::collections::HashMap;
use std::sync::Mutex;

use kapu::Agent;
use kapu_fetch::Url;
use kapu_messages::{Message, message};

use super::origins::{Origins, Permission};
use super::user_agent::user_agent_of;
use crate::document::{AssetKind, AssetReference, Document};
use crate::options::AuditOptions;
use crate::render::{Browser, BrowserError, FileRequest, Snapshot, View};
use crate::site::{MEBIBYTE, Resource, ResourceKind, Site};
use crate::survey::{LostText, Screenshots, ScriptEffects};
use crate::sync::lock;
use crate::urls::{are_equivalent, resolve};

const VISITOR_USER_AGENT: &str = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 \
    (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36";

/// More than heavy pages need. A script that polls would never end.
const MAX_REQUESTS_PER_VIEW: usize = 500;

/// The pages of a site share most of their files.
const MAX_CACHED_BYTES: usize = 128 * MEBIBYTE;

/// A smaller loss is a widget or a banner.
const MIN_LOST_PERCENT: usize = 40;

pub struct Renderer<'a> {
    browser: &'a Browser,
    site: &'a dyn Site,
    origins: &'a Origins<'a>,
    pub agent: Agent<'a>,
    wants_screenshots: bool,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    files: HashMap<Url, Resource>,
    bytes: usize,
}

/// A page in the crawler's browser.
pub struct Rendered {
    pub document: Document,
    pub redirect: Option<String>,
    /// Those of the site's own files that it asked for in vain.
    pub blocked_files: Vec<AssetReference>,
    /// The caller fills in how the directives have changed.
    pub effects: ScriptEffects,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Viewer {
    Crawler,
    Visitor,
}

/// The requests of one view.
#[derive(Default)]
struct Traffic {
    requests: usize,
    withheld: Vec<AssetReference>,
    lacks_files: bool,
}

impl<'a> Renderer<'a> {
    pub fn new(
        browser: &'a Browser,
        site: &'a dyn Site,
        origins: &'a Origins<'a>,
        options: &AuditOptions<'a>,
    ) -> Self {
        let wants_screenshots = options.wants_screenshots && !options.scope.is_site();
        Self {
            browser,
            site,
            origins,
            agent: options.agent,
            wants_screenshots,
            cache: Mutex::default(),
        }
    }

    /// An error says why the page could not be rendered.
    pub fn render(&self, url: &Url, page: &Resource) -> Result<Rendered, Message> {
        let rendered = self.render_both_views(url, page);
        rendered.map_err(|error| message!(audit_system_error, cause = error.to_string()))
    }

    fn render_both_views(&self, url: &Url, page: &Resource) -> Result<Rendered, BrowserError> {
        let (as_crawler, mut traffic) = self.view(url, page, Viewer::Crawler)?;
        let mut effects = ScriptEffects { lacks_files: traffic.lacks_files, ..Default::default() };

        let suspects = self.files_that_could_bring_text(&traffic.withheld);
        if !suspects.is_empty() || self.wants_screenshots {
            let (as_visitor, _) = self.view(url, page, Viewer::Visitor)?;
            effects.lost_text = lost_text(&as_visitor, &as_crawler, suspects);
            if let (Some(visitor), Some(crawler)) = (as_visitor.screenshot, as_crawler.screenshot) {
                effects.screenshots = Some(Screenshots { visitor, crawler });
            }
        }

        // Analytics and advertisements block their own scripts, which is not the site's to mend.
        traffic.withheld.retain(|file| self.origins.is_related(&file.url));
        let redirect = as_crawler.redirect.and_then(|target| resolve(url, &target));
        Ok(Rendered {
            document: Document::from_headers(page, url).with_html(&as_crawler.html, url),
            redirect: redirect.filter(|target| !are_equivalent(target, url.as_str())),
            blocked_files: traffic.withheld,
            effects,
        })
    }

    /// The site's own come first.
    fn files_that_could_bring_text(&self, withheld: &[AssetReference]) -> Vec<String> {
        let suspects = withheld.iter().filter(|file| can_bring_text(file.kind));
        let mut urls: Vec<String> = suspects.map(|file| file.url.clone()).collect();
        urls.sort_by_cached_key(|url| (!self.origins.is_related(url), url.clone()));
        urls.dedup();
        urls
    }

    fn view(
        &self,
        url: &Url,
        page: &Resource,
        viewer: Viewer,
    ) -> Result<(Snapshot, Traffic), BrowserError> {
        let user_agent = match viewer {
            Viewer::Crawler => user_agent_of(self.agent),
            Viewer::Visitor => VISITOR_USER_AGENT.to_owned(),
        };
        let mut traffic = Traffic::default();
        let snapshot = self.browser.render(View {
            url: url.as_str(),
            page,
            user_agent: &user_agent,
            wants_screenshot: self.wants_screenshots,
            serve: &mut |request| self.serve(&request, viewer, &mut traffic),
            must_stop: &|| self.site.reason_to_stop().is_some(),
        })?;
        Ok((snapshot, traffic))
    }

    fn serve(
        &self,
        request: &FileRequest<'_>,
        viewer: Viewer,
        traffic: &mut Traffic,
    ) -> Option<Resource> {
        let kind = request.kind?;
        let url = Url::parse(request.url).ok()?;
        let address = resolve(&url, "")?;
        let is_needed = can_bring_text(kind) || self.wants_screenshots;
        if !is_needed && !self.origins.is_related(&address) {
            return None;
        }
        traffic.requests += 1;
        if traffic.requests > MAX_REQUESTS_PER_VIEW {
            traffic.lacks_files |= can_bring_text(kind);
            return None;
        }

        let permission = match viewer {
            Viewer::Crawler => self.origins.permission(&address),
            Viewer::Visitor => Permission::Allowed,
        };
        let file = match permission {
            Permission::Blocked(_) => {
                traffic.withheld.push(AssetReference { url: address, kind });
                return None;
            }
            // An audit must change nothing on a site, so it only ever sends GET.
            Permission::Allowed if is_needed && request.is_get => self.fetch(&url),
            Permission::Allowed | Permission::Unknown => None,
        };
        let is_missing = file.as_ref().is_none_or(|file| file.outcome.is_failure());
        traffic.lacks_files |= is_missing && can_bring_text(kind);
        file
    }

    fn fetch(&self, url: &Url) -> Option<Resource> {
        if let Some(file) = lock(&self.cache).files.get(url) {
            return Some(file.clone());
        }
        let file = self.site.get(url, ResourceKind::Asset).ok()?;
        if !file.outcome.is_failure() {
            lock(&self.cache).keep(url, &file);
        }
        Some(file)
    }
}

impl Cache {
    /// A full cache starts again, since the files that every page needs soon come back.
    fn keep(&mut self, url: &Url, file: &Resource) {
        const BYTES_BESIDES_BODY: usize = 2_000;
        if self.bytes > MAX_CACHED_BYTES {
            *self = Self::default();
        }
        self.bytes += file.body.len() + BYTES_BESIDES_BODY;
        self.files.insert(url.clone(), file.clone());
    }
}

fn can_bring_text(kind: AssetKind) -> bool {
    matches!(kind, AssetKind::Script | AssetKind::Data | AssetKind::Stylesheet)
}

fn lost_text(
    as_visitor: &Snapshot,
    as_crawler: &Snapshot,
    withheld: Vec<String>,
) -> Option<LostText> {
    let lost_characters = as_visitor.text_length.checked_sub(as_crawler.text_length)?;
    let percent = (100 * lost_characters).checked_div(as_visitor.text_length)?;
    if percent < MIN_LOST_PERCENT || withheld.is_empty() {
        return None;
    }
    Some(LostText { percent, withheld })
}
