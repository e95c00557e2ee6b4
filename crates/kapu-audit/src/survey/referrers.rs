//! For each page, the pages that lead to it.

use std::collections::HashSet;

use super::page::PageId;
use super::pages::Pages;

/// Each list is in the order in which the pages were found, so the nearest to the start come first.
pub struct Referrers(Vec<Inbound>);

#[derive(Default)]
struct Inbound {
    links: Vec<PageId>,
    redirects: Vec<PageId>,
    /// By a canonical or an hreflang entry.
    mentions: Vec<PageId>,
}

impl Referrers {
    pub fn of(pages: &Pages) -> Self {
        let mut inbound: Vec<Inbound> = pages.all().map(|_| Inbound::default()).collect();
        for page in pages.all() {
            for link in &page.links {
                inbound[link.target.index()].links.push(page.id);
            }
            if let Some(target) = page.redirect_target {
                inbound[target.index()].redirects.push(page.id);
            }
            let alternates = page.alternates.iter().map(|alternate| alternate.target);
            for target in alternates.chain(page.canonical_target).filter(|&id| id != page.id) {
                inbound[target.index()].mentions.push(page.id);
            }
        }
        Self(inbound)
    }

    pub fn linking_to(&self, id: PageId) -> &[PageId] {
        &self.0[id.index()].links
    }

    pub fn redirecting_to(&self, id: PageId) -> &[PageId] {
        &self.0[id.index()].redirects
    }

    /// The pages that link to one of `targets`, then the redirects to those with their own links.
    /// If there are none, the pages that name one as a canonical or an alternate.
    pub fn leading_to(&self, targets: &[PageId]) -> Vec<PageId> {
        let mut sources = Vec::new();
        let mut seen_sources = HashSet::new();
        let mut add = |id: PageId| {
            if seen_sources.insert(id) {
                sources.push(id);
            }
        };

        let mut queue = targets.to_vec();
        let mut queued: HashSet<PageId> = targets.iter().copied().collect();
        let mut next = 0;
        while let Some(&id) = queue.get(next) {
            if next >= targets.len() {
                add(id);
            }
            self.linking_to(id).iter().copied().for_each(&mut add);
            queue.extend(self.redirecting_to(id).iter().filter(|&&source| queued.insert(source)));
            next += 1;
        }

        if sources.is_empty() {
            let mentions = targets.iter().flat_map(|id| &self.0[id.index()].mentions);
            sources.extend(mentions.filter(|&&source| seen_sources.insert(source)));
        }
        sources
    }
}
