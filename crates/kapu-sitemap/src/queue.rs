//! The sitemaps that a walk has still to read. Each comes up once.

use std::collections::{HashSet, VecDeque};

use kapu_messages::{count, message};
use url::Url;

use crate::fault::{Fault, FaultKind};

/// As many as one index may name.
const MAX_SITEMAPS: usize = 50_000;

/// The protocol has one level of indexes. Real sites have two or three.
const MAX_INDEX_DEPTH: usize = 5;

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<(Url, Route)>,
    seen: HashSet<Url>,
}

/// How the walk came to a sitemap.
#[derive(Clone, Debug, Default)]
pub struct Route {
    /// The number of indexes on the way.
    depth: usize,
    /// The robots.txt at the start of the way, if there is one.
    pub robots_url: Option<Url>,
}

impl Queue {
    /// Adds a sitemap. `robots_url` is the robots.txt that names it, if one does.
    pub fn add(&mut self, sitemap: Url, robots_url: Option<&Url>) {
        self.enqueue(sitemap, Route { depth: 0, robots_url: robots_url.cloned() });
    }

    /// Keeps a file that is read without waiting here from being read again.
    pub fn mark_seen(&mut self, url: &Url) {
        self.seen.insert(url.clone());
    }

    pub fn pop(&mut self) -> Option<(Url, Route)> {
        self.waiting.pop_front()
    }

    /// Adds a sitemap that the index at `index_url` names, or says why it cannot be followed.
    pub fn add_child(
        &mut self,
        child: &str,
        index_url: Option<&Url>,
        route: &Route,
    ) -> Result<(), Fault> {
        if route.depth >= MAX_INDEX_DEPTH || self.seen.len() >= MAX_SITEMAPS {
            let number = count(MAX_SITEMAPS);
            let message = message!(sitemap_too_many_sitemaps, levels = MAX_INDEX_DEPTH, number);
            return Err(Fault::new(FaultKind::Incomplete, message));
        }
        let Ok(child) = Url::parse(child) else {
            return Err(Fault::of_warning(message!(sitemap_invalid_child_url)));
        };
        if index_url == Some(&child) {
            return Err(Fault::of_warning(message!(sitemap_names_itself)));
        }
        self.enqueue(child, Route { depth: route.depth + 1, ..route.clone() });
        Ok(())
    }

    fn enqueue(&mut self, url: Url, route: Route) {
        if self.seen.insert(url.clone()) {
            self.waiting.push_back((url, route));
        }
    }
}
