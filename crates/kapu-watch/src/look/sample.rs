//! Picks the few pages that stand for a sitemap.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Enough to meet a site's main templates, and few enough to fetch every few minutes.
pub const SAMPLE_SIZE: usize = 5;

/// From so many pages of a file, those in different folders are preferred.
const POOL_SIZE: usize = 100;

/// Draws pages from one sitemap while it is read. The order of the file plays no part.
#[derive(Default)]
pub struct Draw {
    /// The URLs with the lowest hashes.
    pool: BTreeSet<(u64, String)>,
}

impl Draw {
    pub fn offer(&mut self, url: &str) {
        let mut hasher = DefaultHasher::new();
        url.hash(&mut hasher);
        let hash = hasher.finish();

        let is_full = self.pool.len() == POOL_SIZE;
        if is_full && self.pool.last().is_some_and(|(highest, _)| hash >= *highest) {
            return;
        }
        self.pool.insert((hash, url.to_owned()));
        if self.pool.len() > POOL_SIZE {
            self.pool.pop_last();
        }
    }

    pub fn into_candidates(self) -> Vec<String> {
        let mut folders = HashSet::new();
        let urls = self.pool.into_iter().map(|(_, url)| url);
        let (first_of_folder, others): (Vec<_>, Vec<_>) =
            urls.partition(|url| folders.insert(top_folder(url).to_owned()));
        first_of_folder.into_iter().chain(others).take(SAMPLE_SIZE).collect()
    }
}

/// `shop` for `https://example.com/shop/a`, and nothing for `https://example.com/a/`.
fn top_folder(url: &str) -> &str {
    let path = url.splitn(4, '/').nth(3).unwrap_or_default();
    path.trim_end_matches('/').split_once('/').map_or("", |(folder, _)| folder)
}

/// Fills `sample` up from the files' candidates. The files take turns, since each often holds one
/// kind of page.
pub fn fill(sample: &mut Vec<String>, candidates_by_file: &[&[String]]) {
    let longest = candidates_by_file.iter().map(|list| list.len()).max().unwrap_or(0);
    for rank in 0..longest {
        for url in candidates_by_file.iter().filter_map(|list| list.get(rank)) {
            if sample.len() < SAMPLE_SIZE && !sample.contains(url) {
                sample.push(url.clone());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_folder_is_drawn_beside_a_large_one_in_any_order() {
        let posts = (0..80).map(|number| format!("https://example.com/blog/{number}"));
        let mut urls: Vec<_> = posts.chain(["https://example.com/shop/a".to_owned()]).collect();
        let draw = |urls: &[String]| {
            let mut draw = Draw::default();
            urls.iter().for_each(|url| draw.offer(url));
            draw.into_candidates()
        };
        let candidates = draw(&urls);
        assert_eq!(candidates.len(), SAMPLE_SIZE);
        assert!(candidates.contains(&"https://example.com/shop/a".to_owned()));
        urls.reverse();
        assert_eq!(draw(&urls), candidates);
    }
}
