//! The pages that an audit has found, in that order, and the redirects between them.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use kapu_messages::Message;

use super::page::{Page, PageId, Role};
use crate::urls::key_of;

/// As many as Google's crawlers follow.
pub const MAX_REDIRECTS: usize = 10;

#[derive(Default)]
pub struct Pages {
    list: Vec<Page>,
    id_by_key: HashMap<Arc<str>, PageId>,
}

/// Where a crawler's request for a page leads.
pub struct Chain {
    /// From that page on, as far as the redirects were followed. It ends at a blocked page.
    pub pages: Vec<PageId>,
    pub end: ChainEnd,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChainEnd {
    /// The last page is no redirect, or is blocked.
    Arrived,
    /// The last page redirects to another site, or past the limit on pages.
    Left,
    /// The last page redirects to an earlier one.
    Loop,
    TooLong,
}

impl Chain {
    pub fn hops(&self) -> usize {
        if self.end == ChainEnd::Arrived { self.pages.len() - 1 } else { self.pages.len() }
    }

    pub fn is_endless(&self) -> bool {
        matches!(self.end, ChainEnd::Loop | ChainEnd::TooLong)
    }
}

impl Pages {
    pub fn add(&mut self, url: &str, role: Role, blocked_by: Option<Message>) -> PageId {
        let id = PageId::at(self.list.len());
        let url: Arc<str> = url.into();
        let key = key_of(&url);
        let key = if key == *url { Arc::clone(&url) } else { key.into() };
        self.id_by_key.insert(key, id);
        self.list.push(Page::new(id, url, role, blocked_by));
        id
    }

    pub fn find(&self, url: &str) -> Option<PageId> {
        self.id_by_key.get(&*key_of(url)).copied()
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// In any role.
    pub fn all(&self) -> impl Iterator<Item = &Page> {
        self.list.iter()
    }

    pub fn audited(&self) -> impl Iterator<Item = &Page> {
        self.all().filter(|page| page.role == Role::Audited)
    }

    pub fn chain_from(&self, start: PageId) -> Chain {
        let mut pages = vec![start];
        let mut page = &self[start];
        let end = loop {
            if page.answer.redirect().is_none() || !page.is_allowed() {
                break ChainEnd::Arrived;
            }
            if pages.len() > MAX_REDIRECTS {
                break ChainEnd::TooLong;
            }
            let Some(target) = page.redirect_target else { break ChainEnd::Left };
            if pages.contains(&target) {
                break ChainEnd::Loop;
            }
            pages.push(target);
            page = &self[target];
        };
        Chain { pages, end }
    }

    /// The last known page on the way from `start`, which is that page if it is no redirect. `None`
    /// if the redirects do not end.
    pub fn destination(&self, start: PageId) -> Option<&Page> {
        let chain = self.chain_from(start);
        if chain.is_endless() {
            return None;
        }
        Some(&self[*chain.pages.last()?])
    }

    /// Tells each page where its redirects and its canonical end, once all pages have been read.
    pub fn settle_redirects(&mut self) {
        for id in (0..self.len()).map(PageId::at) {
            self[id].has_endless_redirects = self.chain_from(id).is_endless();
            let end_of_canonical =
                self[id].canonical_target.and_then(|target| self.destination(target));
            self[id].has_canonical_that_leads_back =
                end_of_canonical.is_some_and(|page| page.id == id);
        }
    }
}

impl Index<PageId> for Pages {
    type Output = Page;

    fn index(&self, id: PageId) -> &Page {
        &self.list[id.index()]
    }
}

impl IndexMut<PageId> for Pages {
    fn index_mut(&mut self, id: PageId) -> &mut Page {
        &mut self.list[id.index()]
    }
}
