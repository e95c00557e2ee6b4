//! Fetches and reads one page. Several threads do that at once.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;
use std::time::SystemTime;

use kapu::Agent;
use kapu_fetch::Url;
use kapu_messages::Message;

use super::assets::AssetChecker;
use super::origins::Origins;
use super::renderer::Renderer;
use super::word_template::WordTemplate;
use crate::document::{Alternate, AssetKind, Document, Link, decode_page, is_challenge};
use crate::options::AuditOptions;
use crate::site::{OutOfReach, Resource, ResourceKind, Site};
use crate::survey::{Answer, Asset, Content, NotFound, Redirect, RedirectMeans, Rendering};
use crate::urls::{are_equivalent, key_of, origin_of, resolve, stem_of};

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

pub struct Reader<'a> {
    site: &'a dyn Site,
    options: &'a AuditOptions<'a>,
    origins: &'a Origins<'a>,
    assets: AssetChecker<'a>,
    renderer: Option<Renderer<'a>>,
    /// Set if the site answers a missing URL with a page.
    pub missing_page_template: Option<WordTemplate>,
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
            missing_page_template: None,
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

    pub fn note(&self) -> Option<Message> {
        self.assets.note()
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
            render(renderer, url, response, &mut document, &mut content);
        }
        if response.is_error_page {
            content.not_found = Some(NotFound::ErrorPage);
        } else if self.is_like_missing_page(url, &document) {
            content.not_found = Some(NotFound::LikeMadeUpUrl);
        }

        let follows_links = self.options.scope.is_site();
        document.links.retain(|link| follows_links && self.origins.is_related(&link.url));

        // No crawler uses what else such a page names.
        if content.redirect.is_some() || content.not_found.is_some() {
            return Answer::Content(Box::new(content)).into();
        }
        Visit {
            answer: Answer::Content(Box::new(content)),
            related_origins: self.related_origins(&document),
            links: document.links,
            alternates: document.alternates,
            assets: self.assets.check(document.assets),
            text: document.text,
            body_hash: hash_of(&response.body),
        }
    }

    /// Many sites give their home page for any URL, which does not make the home page a missing one.
    fn is_like_missing_page(&self, url: &Url, document: &Document) -> bool {
        let Some(template) = &self.missing_page_template else { return false };
        let stem = stem_of(url.as_str());
        let is_start_of_site =
            self.options.scope.is_site() && stem == stem_of(self.options.start.as_str());
        !stem.is_empty() && !is_start_of_site && template.matches(&document.text)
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

/// `None` for a 2xx response.
pub fn answer_without_content(response: &Resource, url: &Url) -> Option<Answer> {
    let Some(status) = response.status() else {
        return Some(Answer::Failed(response.summary.clone()));
    };
    if response.is_success() {
        return None;
    }
    let is_challenge = is_challenge(response, "");
    if is_challenge || matches!(status, 401 | 403 | 429) {
        return Some(Answer::Denied { status, is_challenge });
    }
    let target = response.location_from(url).and_then(|target| resolve(url, target.as_str()));
    Some(match target {
        Some(target) => {
            Answer::Redirect { status, redirect: Redirect { target, means: RedirectMeans::Status } }
        }
        None => Answer::Error { status },
    })
}

pub fn document_of(response: &Resource, url: &Url) -> Document {
    let document = Document::from_headers(response, url);
    if response.is_html() { document.with_html(&decode_page(response), url) } else { document }
}

pub fn content_of(
    response: &Resource,
    document: &Document,
    url: &Url,
    agent: Agent<'_>,
) -> Content {
    let rules = document.tags.for_agent(agent);
    let refresh = document.refresh.clone().filter(|target| !are_equivalent(target, url.as_str()));
    let has_script_file = document.assets.iter().any(|asset| asset.kind == AssetKind::Script);
    let is_html = response.is_html();
    Content {
        status: response.status().unwrap_or_default(),
        is_html,
        is_cut: is_html && response.body.len() >= ResourceKind::Page.max_body_bytes(),
        is_empty_shell: has_script_file && !document.has_text_in_body && document.links.is_empty(),
        tags: document.tags.clone(),
        noindex: rules.noindex_at(SystemTime::now()).cloned(),
        rules,
        redirect: refresh.map(|target| Redirect { target, means: RedirectMeans::Refresh }),
        canonical: document.canonical().map(str::to_owned),
        canonicals: document.canonicals.clone(),
        not_found: None,
        text_hash: hash_of(&document.text),
        rendering: None,
    }
}

/// Brings `document` and `content` up to what the page is once its scripts have run.
fn render(
    renderer: &Renderer<'_>,
    url: &Url,
    response: &Resource,
    document: &mut Document,
    content: &mut Content,
) {
    let mut rendered = match renderer.render(url, response) {
        Ok(rendered) => rendered,
        Err(cause) => {
            content.rendering = Some(Box::new(Rendering::Failed(cause)));
            return;
        }
    };
    let after = content_of(response, &rendered.document, url, renderer.agent);
    let effects = &mut rendered.effects;
    effects.adds_noindex = content.noindex.is_none() && after.noindex.is_some();
    effects.removes_noindex = content.noindex.is_some() && after.noindex.is_none();
    if content.canonical != after.canonical {
        effects.canonical_change = Some((content.canonical.clone(), after.canonical.clone()));
    }

    // Google may never run the scripts of a page that has a noindex, so that one stays.
    if !effects.removes_noindex {
        (content.tags, content.rules, content.noindex) = (after.tags, after.rules, after.noindex);
    }
    if !after.canonicals.is_empty() {
        (content.canonicals, content.canonical) = (after.canonicals, after.canonical);
    }
    content.text_hash = after.text_hash;
    content.is_empty_shell = false;
    content.redirect =
        rendered.redirect.map(|target| Redirect { target, means: RedirectMeans::Script });
    content.rendering = Some(Box::new(Rendering::Done(rendered.effects)));

    // A crawler takes links from the HTML first, and again after rendering.
    document.links.append(&mut rendered.document.links);
    document.assets.append(&mut rendered.blocked_files);
    document.alternates = rendered.document.alternates;
    document.text = rendered.document.text;
}

fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
