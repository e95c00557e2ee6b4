//! Checks that a sitemap lists only the URLs that the protocol lets it speak for.
//!
//! `/shop/sitemap.xml` may list URLs under `/shop/`. If a robots.txt names it, it may list all URLs
//! of that file's origin instead.

use kapu_messages::{Argument, Message, message};
use url::Url;

/// Counts the URLs of one sitemap that lie outside its scope.
pub struct ScopeCheck {
    /// What every URL must start with. `None` for a file whose address is not known.
    scope: Option<Url>,
    outside: usize,
    first_outside: Option<String>,
}

impl ScopeCheck {
    pub fn new(sitemap_url: Option<&Url>, robots_url: Option<&Url>) -> Self {
        let origin = robots_url.and_then(|url| url.join("/").ok());
        let folder = sitemap_url.and_then(|url| url.join(".").ok());
        Self { scope: origin.or(folder), outside: 0, first_outside: None }
    }

    pub fn check(&mut self, url: &str) {
        if let Some(scope) = &self.scope
            && !is_within(url, scope.as_str())
        {
            self.outside += 1;
            self.first_outside.get_or_insert_with(|| url.to_owned());
        }
    }

    /// `None` if all URLs were within the scope.
    pub fn into_warning(self) -> Option<Message> {
        let example = Argument::Value(self.first_outside?);
        let scope = Argument::Value(self.scope?.into());
        Some(message!(sitemap_out_of_scope, scope, number = self.outside, example))
    }
}

fn is_within(url: &str, scope: &str) -> bool {
    // Parsing evens out spellings such as `HTTPS://Example.com:443`, but few URLs need it.
    url.starts_with(scope) || Url::parse(url).is_ok_and(|url| url.as_str().starts_with(scope))
}
