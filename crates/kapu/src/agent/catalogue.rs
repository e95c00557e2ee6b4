//! Loads `crawlers.txt`, on first use.

use std::sync::LazyLock;

use super::{Basis, Claim, Crawler, Purpose};
use crate::Profile;

pub(super) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let crawlers: Vec<_> = rows().filter_map(read_row).collect();
    let mut buckets = vec![Vec::new(); BUCKETS];
    for (index, crawler) in crawlers.iter().enumerate() {
        buckets[bucket(crawler.token)].push(index);
    }
    Catalogue { crawlers, buckets }
});

const BUCKETS: usize = 509;

pub(super) struct Catalogue {
    pub crawlers: Vec<Crawler>,
    buckets: Vec<Vec<usize>>,
}

impl Catalogue {
    pub fn find(&self, token: &str) -> Option<&Crawler> {
        let mut crawlers = self.buckets[bucket(token)].iter().map(|&index| &self.crawlers[index]);
        crawlers.find(|crawler| crawler.token == token || crawler.token.eq_ignore_ascii_case(token))
    }
}

/// The length and three letters tell most tokens apart, without a loop or a lower-case copy.
fn bucket(token: &str) -> usize {
    let letter = |at| usize::from(token.as_bytes().get(at).map_or(0, u8::to_ascii_lowercase));
    let letters =
        letter(0) << 16 | letter(token.len() / 2) << 8 | letter(token.len().wrapping_sub(1));
    (token.len() << 24 | letters) % BUCKETS
}

fn rows() -> impl Iterator<Item = &'static str> {
    let text = include_str!("../../crawlers.txt");
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn read_row(row: &'static str) -> Option<Crawler> {
    let cells: Vec<_> = row.split('|').map(str::trim).collect();
    let [token, operator, purposes, profile, then, rules, delay, basis, traits] = cells[..] else {
        return None;
    };
    let claim = |cell| if cell == "?" { Some(Claim::Unstated) } else { Claim::from_name(cell) };
    Some(Crawler {
        token,
        operator,
        purposes: purposes.split(' ').map(Purpose::from_name).collect::<Option<_>>()?,
        profile: Profile::from_name(profile)?,
        fallbacks: then.split_whitespace().filter(|&name| name != "*").collect(),
        obeys_star: then.ends_with('*'),
        obeys_rules: claim(rules)?,
        obeys_crawl_delay: claim(delay)?,
        basis: Basis::from_name(basis)?,
        traits: traits.split_whitespace().collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_read_and_consistent() {
        for row in rows() {
            let crawler = read_row(row).unwrap_or_else(|| panic!("malformed row: {row}"));
            let namesakes =
                Crawler::all().iter().filter(|c| c.token.eq_ignore_ascii_case(crawler.token));
            assert_eq!(namesakes.count(), 1, "{row}");
            assert!(crawler.fallbacks.iter().all(|token| Crawler::find(token).is_some()), "{row}");
            assert_ne!(crawler.profile, Profile::Legacy, "{row}");
            for name in &crawler.traits {
                assert!(
                    ["control", "retired"].contains(name) || crawler.successor().is_some(),
                    "{row}"
                );
            }
        }
        assert!(Crawler::all().len() >= 150);
    }

    /// Otherwise blocking AI training would take a site out of a search engine.
    #[test]
    fn no_training_crawler_also_serves_search() {
        for crawler in Crawler::all().iter().filter(|c| c.purposes.contains(&Purpose::AiTraining)) {
            let serves_search = |p: &Purpose| matches!(p, Purpose::Search | Purpose::AiSearch);
            assert!(!crawler.purposes.iter().any(serves_search), "{}", crawler.token);
        }
    }
}
