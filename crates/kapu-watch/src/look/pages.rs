//! Finds where a key page stands, by following its redirects and its canonical as a crawler would.

use std::collections::BTreeMap;

use kapu::Agent;
use kapu_audit::{Glance, MADE_UP_NAMES, Resource, ResourceKind, Standing, WordTemplate, glance};
use kapu_messages::{Message, message, value};
use url::{Origin, Url};

use super::asker::Asker;
use super::way::{Hop, as_endless, state_after, without_loop};
use crate::background::in_background;
use crate::engines::{Closure, ENGINES, EngineView};
use crate::record::{Digest, PageState, PageText, Remark};

/// As many as Google's crawlers follow.
const MAX_HOPS: usize = 10;

pub struct PageLook {
    pub url: String,
    /// `None` if kapu did not get to see it.
    pub state: Option<PageState>,
}

/// What a site gives for a URL that does not exist.
pub enum MissingPage {
    /// An error, as it should, or nothing that a page could be known by.
    Harmless,
    Text(WordTemplate),
    /// The server has failed.
    Unknown,
}

/// The key pages of one site.
pub struct Pages<'a> {
    pub home: &'a Url,
    /// Those that the watched robots.txt holds for.
    pub origins: &'a [Origin; 2],
    pub views: &'a [EngineView; 2],
    pub texts: &'a mut BTreeMap<String, PageText>,
    pub remarks: &'a mut Vec<Remark>,
    /// What the site gives for a missing URL, once that has been asked.
    pub missing_page: Option<MissingPage>,
}

impl Pages<'_> {
    /// Pages are never asked for conditionally, since a new X-Robots-Tag leaves an ETag as it is.
    pub async fn look(&mut self, asker: &mut Asker<'_>, urls: &[Url]) -> Vec<PageLook> {
        self.texts.retain(|known, _| urls.iter().any(|url| url.as_str() == known));
        let mut looks = Vec::new();
        for url in urls {
            if Some(url) == urls.last() {
                asker.stop_keeping_connections();
            }
            let state = if asker.is_stalled() {
                self.remarks.push(Remark::doubt(&message!(watch_remark_stalled, url = value(url))));
                None
            } else {
                self.state_of(asker, url).await
            };
            looks.push(PageLook { url: url.to_string(), state });
        }
        looks
    }

    async fn state_of(&mut self, asker: &mut Asker<'_>, url: &Url) -> Option<PageState> {
        let mut way = self.follow(asker, url).await?;
        let last = way.last_mut()?;
        if last.glance.standing == Standing::Indexable
            && let Some(cause) = self.cause_of_soft_404(asker, url, &last.glance).await
        {
            last.glance.standing = Standing::Soft404;
            last.glance.cause = cause;
        }
        self.remark_on(&way);
        self.remark_if_blocked_for_one(&way);
        Some(state_after(&way, self.origins))
    }

    /// The way has at least one hop. `None` if a fault on this side kept kapu from its end.
    async fn follow(&mut self, asker: &mut Asker<'_>, start: &Url) -> Option<Vec<Hop>> {
        let mut way: Vec<Hop> = Vec::new();
        let mut url = start.clone();
        loop {
            let is_canonical = way.last().is_some_and(Hop::is_canonicalised);
            let glance = self.glance_at(asker, &url, is_canonical).await?;
            let next = glance.leads_to.clone();
            way.push(Hop { url, glance });

            let Some(next) = next else { return Some(way) };
            if let Some(start_of_loop) = way.iter().position(|hop| hop.url == next) {
                return Some(without_loop(way, start_of_loop));
            }
            if way.len() > MAX_HOPS {
                return Some(as_endless(way));
            }
            url = next;
        }
    }

    /// A new canonical is news even if its host cannot be looked up, as that of a staging site.
    async fn glance_at(
        &mut self,
        asker: &mut Asker<'_>,
        url: &Url,
        is_canonical: bool,
    ) -> Option<Glance> {
        let agents = self.engines_let_in(url);
        if agents.is_empty() {
            return Some(blocked());
        }
        let download = asker.get(url, ResourceKind::Page).await;
        if let Some(cause) = download.local_failure()
            && !is_canonical
            && self.origins.contains(&url.origin())
        {
            let doubt = message!(watch_remark_not_fetched, url = value(url), cause = value(cause));
            self.remarks.push(Remark::doubt(&doubt));
            return None;
        }
        let url = url.clone();
        in_background(move || glance(&url, &Resource::from(download), &agents)).await
    }

    fn engines_let_in(&self, url: &Url) -> Vec<Agent<'static>> {
        let is_governed = self.origins.contains(&url.origin());
        let is_let_in = |view: &&EngineView| !is_governed || view.policy.is_allowed(url.as_str());
        self.views.iter().filter(is_let_in).map(|view| Agent::new(view.token)).collect()
    }

    /// `glance` is that of the page at the end of the way from `key_page`.
    async fn cause_of_soft_404(
        &mut self,
        asker: &mut Asker<'_>,
        key_page: &Url,
        glance: &Glance,
    ) -> Option<Message> {
        if glance.is_empty {
            return Some(message!(watch_cause_empty));
        }
        // Many sites give their home page for a missing URL, which does not make that one missing.
        if key_page.path() == self.home.path() {
            return None;
        }
        let digest = Digest::of(glance.text.as_bytes());
        if self.texts.get(key_page.as_str()).is_none_or(|known| known.digest != digest)
            && let Some(is_like_missing_page) = self.is_like_missing_page(asker, &glance.text).await
        {
            self.texts.insert(key_page.to_string(), PageText { digest, is_like_missing_page });
        }
        let is_missing = self.texts.get(key_page.as_str())?.is_like_missing_page;
        is_missing.then(|| message!(audit_cause_like_made_up_url))
    }

    /// `None` if that cannot be told at this look.
    async fn is_like_missing_page(&mut self, asker: &mut Asker<'_>, text: &str) -> Option<bool> {
        if self.missing_page.is_none() {
            let missing_page = self.ask_for_missing_page(asker).await;
            if matches!(missing_page, MissingPage::Unknown) {
                self.remarks.push(Remark::doubt(&message!(watch_remark_soft_404_unknown)));
            }
            self.missing_page = Some(missing_page);
        }
        match self.missing_page.as_ref()? {
            MissingPage::Harmless => Some(false),
            MissingPage::Text(template) => Some(template.matches(text)),
            MissingPage::Unknown => None,
        }
    }

    async fn ask_for_missing_page(&mut self, asker: &mut Asker<'_>) -> MissingPage {
        let mut texts = Vec::new();
        for name in MADE_UP_NAMES {
            let url = self.home.join(name).expect("the name is a plain path");
            let Some(glance) = self.glance_at(asker, &url, false).await else {
                return MissingPage::Unknown;
            };
            match glance.status {
                Some(200..300) => texts.push(glance.text),
                Some(429 | 500..) => return MissingPage::Unknown,
                None if glance.standing != Standing::Blocked => return MissingPage::Unknown,
                _ => return MissingPage::Harmless,
            }
        }
        WordTemplate::of(&texts[0], &texts[1]).map_or(MissingPage::Harmless, MissingPage::Text)
    }

    /// Such a page is judged for the other engine, and would pass for indexable.
    fn remark_if_blocked_for_one(&mut self, way: &[Hop]) {
        for hop in way.iter().filter(|hop| hop.glance.standing != Standing::Blocked) {
            if !self.origins.contains(&hop.url.origin()) {
                continue;
            }
            // That the site is closed to an engine is said once, and not for each page.
            let open_views = self.views.iter().filter(|view| view.closure == Closure::Open);
            for view in open_views.filter(|view| !view.policy.is_allowed(hop.url.as_str())) {
                let flaw =
                    message!(watch_remark_blocked_for, url = value(&hop.url), agent = view.token);
                self.remarks.push(Remark::flaw(&flaw));
            }
        }
    }

    fn remark_on(&mut self, way: &[Hop]) {
        for hop in way.iter().filter(|hop| hop.glance.is_cut) {
            let doubt = message!(watch_remark_page_cut, url = value(&hop.url));
            self.remarks.push(Remark::doubt(&doubt));
        }
        // The site has moved, and the robots.txt that counts now is another.
        if let [first, .., last] = way
            && first.url == *self.home
            && first.glance.standing == Standing::Redirect
            && !self.origins.contains(&last.url.origin())
        {
            let site = value(last.url.origin().ascii_serialization());
            self.remarks.push(Remark::doubt(&message!(watch_remark_other_origin, site)));
        }
    }
}

fn blocked() -> Glance {
    Glance {
        standing: Standing::Blocked,
        cause: message!(watch_cause_blocked),
        agents: ENGINES.map(str::to_owned).into(),
        leads_to: None,
        status: None,
        text: String::new(),
        is_empty: false,
        is_cut: false,
    }
}
