//! The pages that an audit has found, in that order. This is also the queue of its crawl.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use kapu_fetch::Url;

use crate::page::Page;

/// A longer chain is taken for a loop.
const MAX_REDIRECTS: usize = 10;

#[derive(Default)]
pub struct Pages {
    list: Vec<Page>,
    index_by_url: HashMap<Url, usize>,
}

impl Pages {
    pub fn add(&mut self, page: Page) {
        self.index_by_url.insert(page.url.clone(), self.list.len());
        self.list.push(page);
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn contains(&self, url: &Url) -> bool {
        self.index_by_url.contains_key(url)
    }

    pub fn get_mut(&mut self, url: &Url) -> Option<&mut Page> {
        let index = *self.index_by_url.get(url)?;
        Some(&mut self.list[index])
    }

    /// Where the redirects from `start` end, as far as they were followed. `None` for a loop.
    pub fn destination<'a>(&'a self, start: &'a Page) -> Option<&'a Page> {
        let mut page = start;
        for _ in 0..=MAX_REDIRECTS {
            match self.redirect_target(page) {
                Some(target) => page = target,
                None => return Some(page),
            }
        }
        None
    }

    fn redirect_target(&self, page: &Page) -> Option<&Page> {
        let index = *self.index_by_url.get(page.redirect.as_ref()?)?;
        Some(&self.list[index])
    }

    pub fn as_slice(&self) -> &[Page] {
        &self.list
    }

    pub fn into_vec(self) -> Vec<Page> {
        self.list
    }
}

impl Index<usize> for Pages {
    type Output = Page;

    fn index(&self, index: usize) -> &Page {
        &self.list[index]
    }
}

impl IndexMut<usize> for Pages {
    fn index_mut(&mut self, index: usize) -> &mut Page {
        &mut self.list[index]
    }
}
