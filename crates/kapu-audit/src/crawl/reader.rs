//! Fetches and reads one page. Several threads do that at once.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use kapu_fetch::Url;
use kapu_messages::Message;

use super::assets::AssetChecker;
use super::content::{answer_without_content, content_of, document_of, hash_of};
use super::origins::Origins;
use super::renderer::Renderer;
use super::script_effects::run_scripts;
use super::word_template::WordTemplate;
use crate::document::{Alternate, AssetKind, Document, Link, is_challenge};
use crate::options::AuditOptions;
use crate::site::{OutOfReach, Resource, ResourceKind, Site};
use crate::survey::{Answer, Asset, Content, NotFound};
use crate::urls::{key_of, origin_of, stem_of};

/// All that one page has to say. The frontier keeps the answer, and files the rest.
pub struct Visit {
    pub answer: Answer,
    pub links: Vec<Link>,
    pub alternates: Vec<Alternate>,
    pub assets: Vec<Asset>,
    /// The subdomains, and the other schemes and ports of the site, that it refers to.
    pub related_origins: BTreeSet<String>,
    pub text: String,
    pub body_hash: u64,
}

impl From<Answer> for Visit {
    fn from(answer: Answer) -> Self {
        Self {
            answer,
            links: Vec::new(),
            alternates: Vec::new(),
            assets: Vec::new(),
            related_origins: BTreeSet::new(),
            text: String::new(),
            body_hash: 0,
        }
    }
}

/// How to know the page that a site gives for any missing URL.
pub struct MissingPage {
    pub template: WordTemplate,
    /// Many sites give their home page, which does not make that one missing. See [`stem_of`].
    pub home_stem: String,
}

pub struct Reader<'a> {
    site: &'a dyn Site,
    options: &'a AuditOptions<'a>,
    origins: &'a Origins<'a>,
    assets: AssetChecker<'a>,
    renderer: Option<Renderer<'a>>,
    /// Set if the site answers a missing URL with a page.
    pub missing_page: Option<MissingPage>,
    start_response: OnceLock<Resource>,
}

impl<'a> Reader<'a> {
    pub fn new(
        site: &'a dyn Site,
        options: &'a AuditOptions<'a>,
        origins: &'a Origins<'a>,
    ) -> Self {
        Self {
            site,
            options,
            origins,
            assets: AssetChecker::new(site, origins, options),
            renderer: options.browser.map(|browser| Renderer::new(browser, site, origins, options)),
            missing_page: None,
            start_response: OnceLock::new(),
        }
    }

    pub fn visit(&self, address: &str) -> Visit {
        let url = Url::parse(address).expect("it was written by the same parser");
        let response = match self.fetch(&url) {
            Ok(response) => response,
            Err(reason) => return Answer::OutOfReach(reason).into(),
        };
        if url == self.options.start {
            self.start_response.get_or_init(|| response.clone());
        }
        match answer_without_content(&response, &url) {
            Some(answer) => answer.into(),
            None => self.read(&url, &response),
        }
    }

    /// What the start page has answered, once it has been visited.
    pub fn start_response(&self) -> Option<&Resource> {
        self.start_response.get()
    }

    pub fn notes(&self) -> Vec<Message> {
        self.assets.notes()
    }

    fn fetch(&self, url: &Url) -> Result<Resource, OutOfReach> {
        let response = self.site.get(url, ResourceKind::Page)?;
        // A redirect from `%C3%A9` to `%c3%a9` stays on the page, and is no loop.
        if let Some(target) = response.location_from(url)
            && target != *url
            && key_of(target.as_str()) == key_of(url.as_str())
        {
            return self.site.get(&target, ResourceKind::Page);
        }
        Ok(response)
    }

    fn read(&self, url: &Url, response: &Resource) -> Visit {
        let mut document = document_of(response, url);
        let mut content = content_of(response, &document, url, self.options.agent);
        if is_challenge(response, &document.text) {
            return Answer::Denied { status: content.status, is_challenge: true }.into();
        }
        if let Some(renderer) = &self.renderer
            && content.is_html
            && content.redirect.is_none()
        {
            run_scripts(renderer, url, response, &mut document, &mut content);
        }
        if content.not_found.is_none() && self.is_like_missing_page(url, &document) {
            content.not_found = Some(NotFound::LikeMadeUpUrl);
        }
        self.drop_what_is_unused(&mut document, &content);

        // Every route of an application has the same HTML, and only its scripts tell them apart.
        let is_rendered = content.script_effects().is_some();
        let body_hash = if is_rendered { content.text_hash } else { hash_of(&response.body) };
        Visit {
            answer: Answer::Content(Box::new(content)),
            related_origins: self.related_origins(&document),
            links: document.links,
            alternates: document.alternates,
            assets: self.assets.check(document.assets),
            text: document.text,
            body_hash,
        }
    }

    fn drop_what_is_unused(&self, document: &mut Document, content: &Content) {
        // The relative links of a page that answers any URL would lead on for ever.
        let follows_links = self.options.scope.is_site() && content.not_found.is_none();
        document.links.retain(|link| follows_links && self.origins.is_related(&link.url));

        // A refresh may wait for half an hour, so the page's other links still count.
        if let Some(redirect) = &content.redirect {
            document.links.retain(|link| link.url != redirect.target);
        }
        if content.redirect.is_some() || content.not_found == Some(NotFound::ErrorPage) {
            document.assets.clear();
        }
        if content.redirect.is_some() || content.not_found.is_some() {
            document.alternates.clear();
        }
    }

    fn is_like_missing_page(&self, url: &Url, document: &Document) -> bool {
        let Some(missing_page) = &self.missing_page else { return false };
        let stem = stem_of(url.as_str());
        let is_home_page = stem.is_empty() || stem == missing_page.home_stem;
        !is_home_page && missing_page.template.matches(&document.text)
    }

    /// It also reads the robots.txt of each, so that a missing one is noticed.
    fn related_origins(&self, document: &Document) -> BTreeSet<String> {
        let links = document.links.iter().map(|link| &link.url);
        let assets = document.assets.iter().filter(|asset| asset.kind != AssetKind::PreviewImage);
        let mut origins = BTreeSet::new();
        for url in links.chain(assets.map(|asset| &asset.url)) {
            if !self.origins.is_own(url)
                && self.origins.is_related(url)
                && origins.insert(origin_of(url).to_owned())
            {
                self.origins.permission(url);
            }
        }
        origins
    }
}
