//! Tells which missing pages of a folder may belong to another project on the same host.
//!
//! GitHub Pages, say, serves `/docs/` from a repository of its own. A build then has nothing under
//! that path, its sitemap lists nothing there, and some link to it is written as a full URL.

use std::collections::{BTreeMap, HashMap};

use crate::site::Site;
use crate::survey::{Page, PageId, Pages};

/// For each such page, the URL of its top folder.
pub fn foreign_folders(site: &dyn Site, pages: &Pages) -> BTreeMap<PageId, String> {
    let mut pages_by_folder: HashMap<String, Vec<&Page>> = HashMap::new();
    for page in pages.audited().filter(|page| page.answer.missing_status().is_some()) {
        if let Some(folder) = site.absent_top_folder(&page.url) {
            pages_by_folder.entry(folder).or_default().push(page);
        }
    }

    let mut folder_by_page = BTreeMap::new();
    for (folder, pages) in pages_by_folder {
        let has_full_link = pages.iter().any(|page| page.has_full_link);
        let is_listed = pages.iter().any(|page| page.sitemap.is_some());
        if has_full_link && !is_listed {
            folder_by_page.extend(pages.iter().map(|page| (page.id, folder.clone())));
        }
    }
    folder_by_page
}
