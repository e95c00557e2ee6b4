//! The entries of sitemaps that wait until the links have had their share of the limit on pages.

use std::collections::HashMap;
use std::sync::Arc;

use crate::document::Alternate;
use crate::urls::key_of;

/// An entry of a sitemap, whose `url` is on the site.
pub struct ListedPage {
    pub url: String,
    pub sitemap: Arc<str>,
    pub alternates: Vec<Alternate>,
}

#[derive(Default)]
pub struct WaitingList {
    /// In the order of the sitemaps. `None` once it has been taken.
    entries: Vec<Option<ListedPage>>,
    index_by_key: HashMap<String, usize>,
}

impl WaitingList {
    /// How many have been added.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// A second entry for a URL is left out.
    pub fn add(&mut self, entry: ListedPage) {
        if !self.has(&entry.url) {
            self.index_by_key.insert(key_of(&entry.url).into_owned(), self.entries.len());
            self.entries.push(Some(entry));
        }
    }

    pub fn has(&self, url: &str) -> bool {
        self.index_by_key.contains_key(&*key_of(url))
    }

    pub fn take(&mut self, url: &str) -> Option<ListedPage> {
        let index = self.index_by_key.remove(&*key_of(url))?;
        self.entries[index].take()
    }

    pub fn into_rest(self) -> impl Iterator<Item = ListedPage> {
        self.entries.into_iter().flatten()
    }
}
