//! One watched site, and the name under which it is known.

use kapu_api::config::{Config, ExpectTable, Located, SiteTable};
use kapu_fetch::robots_url;
use kapu_messages::{code, count, message, value};
use toml::Spanned;
use url::{Host, Url};

use crate::error::Error;

/// Each is one request at every look. A whole site is the job of an audit.
const MAX_LISTED_URLS: usize = 100;

/// One `[[watch.site]]`
#[derive(Debug)]
pub struct Site {
    /// Its home page, without the slash of a bare origin: `https://example.com`.
    pub name: String,
    pub(crate) home: Url,
    /// `None` for the home page and a sample of the sitemap.
    pub(crate) pages: Option<Vec<Url>>,
    /// `None` for those that robots.txt names.
    pub(crate) sitemaps: Option<Vec<Url>>,
    pub(crate) own_expectations: Vec<Spanned<ExpectTable>>,
}

/// The [name](Site::name) of the site that a user means by `typed`, such as `example.com`.
pub(super) fn site_name(typed: &str) -> Result<String, Error> {
    Ok(name_of(&home_page(typed)?))
}

fn home_page(typed: &str) -> Result<Url, Error> {
    // This comes first, since other errors repeat the URL.
    let authority = typed.split("://").last().and_then(|rest| rest.split('/').next());
    if authority.is_some_and(|authority| authority.contains('@')) {
        return Err(Error::Url(message!(watch_error_password_in_url)));
    }
    let mut home = kapu_api::urls::site_url(typed)?;
    if !is_web_address(&home) {
        return Err(Error::Url(message!(watch_error_not_a_site, url = code(typed))));
    }
    home.set_fragment(None);
    if home.path() == "/robots.txt" {
        home.set_path("/");
    }
    Ok(home)
}

fn name_of(home: &Url) -> String {
    if home.path() == "/" && home.query().is_none() {
        home.origin().ascii_serialization()
    } else {
        home.to_string()
    }
}

fn is_web_address(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
        && url.username().is_empty()
        && url.password().is_none()
}

impl Site {
    pub(super) fn of(table: &SiteTable, config: &Config) -> Result<Self, Error> {
        let home = home_page(table.url.get_ref()).map_err(|error| Error::Setting {
            position: config.position(table.url.span()),
            fault: error.message(),
        })?;
        let pages = table.pages.as_deref().map(|list| key_pages(list, &home, config));
        let sitemaps = table.sitemaps.as_deref().map(|list| resolve_all(list, &home, config));
        Ok(Self {
            name: name_of(&home),
            pages: pages.transpose()?,
            sitemaps: sitemaps.transpose()?,
            own_expectations: table.expect.clone(),
            home,
        })
    }

    pub(crate) fn robots_url(&self) -> Url {
        robots_url(&self.home)
    }

    /// The full URL of a path of this site. Any other text stays as it is.
    pub(crate) fn url_of(&self, path: &str) -> String {
        // `Url::join` would take the path `//a` for a host, and respell others.
        if path.starts_with('/') {
            format!("{}{path}", self.home.origin().ascii_serialization())
        } else {
            path.to_owned()
        }
    }

    pub(super) fn is_on_this_machine(&self) -> bool {
        match self.home.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            Some(Host::Domain(name)) => name == "localhost",
            None => false,
        }
    }
}

/// A page of another origin has another robots.txt, which would go unwatched.
fn key_pages(list: &[Located], home: &Url, config: &Config) -> Result<Vec<Url>, Error> {
    for written in list {
        let url = resolve(written, home, config)?;
        if url.origin() != home.origin() {
            let fault = message!(watch_error_foreign_page, url = value(url), site = name_of(home));
            return Err(Error::Setting { position: config.position(written.span()), fault });
        }
    }
    resolve_all(list, home, config)
}

fn resolve_all(list: &[Located], home: &Url, config: &Config) -> Result<Vec<Url>, Error> {
    if let Some(first_too_many) = list.get(MAX_LISTED_URLS) {
        let fault = message!(watch_error_too_many_urls, max = count(MAX_LISTED_URLS));
        return Err(Error::Setting { position: config.position(first_too_many.span()), fault });
    }
    let mut urls = Vec::new();
    for written in list {
        let url = resolve(written, home, config)?;
        if !urls.contains(&url) {
            urls.push(url);
        }
    }
    Ok(urls)
}

fn resolve(written: &Located, home: &Url, config: &Config) -> Result<Url, Error> {
    let text = written.get_ref().trim();
    let parsed = if text.starts_with('/') { home.join(text) } else { Url::parse(text) };
    let Some(mut url) = parsed.ok().filter(is_web_address) else {
        let fault = message!(watch_error_not_a_page);
        return Err(Error::Setting { position: config.position(written.span()), fault });
    };
    url.set_fragment(None);
    Ok(url)
}
