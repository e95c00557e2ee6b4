//! The cart, checkout and account pages of a shop, whose paths are often not in English.

use crate::edit::{InvalidValue, has_host, parse_path};

/// The paths of those pages. Where one is missing, the English one counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShopPages {
    /// In place of `/cart`.
    pub cart: Option<ShopPage>,
    /// In place of `/checkout`.
    pub checkout: Option<ShopPage>,
    /// In place of `/account` and `/my-account/`.
    pub account: Option<ShopPage>,
}

/// A path without its last slash, such as `/kosar`, or a URL with a query, such as `/?page_id=7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShopPage(String);

impl ShopPages {
    /// The English paths that stand in for missing pages.
    pub fn assumed_paths(&self) -> Vec<&'static str> {
        let missing = self.with_english_paths().into_iter().filter(|(own, _)| own.is_none());
        missing.map(|(_, english)| english).collect()
    }

    fn with_english_paths(&self) -> [(&Option<ShopPage>, &'static str); 3] {
        [(&self.cart, "/cart"), (&self.checkout, "/checkout"), (&self.account, "/account")]
    }

    /// The Disallow lines for all three.
    pub(crate) fn rules(&self) -> String {
        let mut patterns = Vec::new();
        for (own, english) in self.with_english_paths() {
            let page = own.clone().unwrap_or_else(|| ShopPage(english.to_owned()));
            for pattern in page.patterns() {
                if !patterns.contains(&pattern) {
                    patterns.push(pattern);
                }
            }
        }
        if self.account.is_none() {
            patterns.push("/my-account/".to_owned());
        }
        patterns.iter().map(|pattern| format!("Disallow: {pattern}\n")).collect()
    }
}

impl ShopPage {
    /// Reads the page's address, its path, or its name alone, as in `kosar`.
    pub fn parse(text: &str) -> Result<Self, InvalidValue> {
        let text = text.trim();
        // With a dot it may be an address that lacks its `https://`.
        let is_bare_name = !text.starts_with('/') && !has_host(text) && !text.contains('.');
        let path = if is_bare_name { parse_path(&format!("/{text}"))? } else { parse_path(text)? };

        let page = if path.contains('?') { &path } else { path.trim_end_matches('/') };
        let is_home_page = matches!(page, "" | "/?" | "/index.php");
        if is_home_page || page.contains(['*', '$']) {
            return Err(InvalidValue::ShopPage);
        }
        Ok(Self(page.to_owned()))
    }

    /// The page and all below it. A bare `/cart` would also block `/cartoons`.
    fn patterns(&self) -> Vec<String> {
        let endings: &[&str] = if self.0.contains('?') { &["$", "&"] } else { &["$", "/", "?"] };
        endings.iter().map(|ending| format!("{}{ending}", self.0)).collect()
    }
}
