//! Loads `crawlers.txt`, on first use.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::{Basis, Claim, Crawler, Purpose};
use crate::Profile;

pub(super) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let crawlers: Vec<_> = rows().filter_map(read_row).collect();
    let mut by_token: Vec<_> = crawlers.iter().map(|crawler| crawler.token).zip(0..).collect();
    by_token.sort_by(|a, b| compare_tokens(a.0, b.0));
    Catalogue { crawlers, by_token }
});

pub(super) struct Catalogue {
    pub crawlers: Vec<Crawler>,
    by_token: Vec<(&'static str, usize)>,
}

impl Catalogue {
    pub fn find(&self, token: &str) -> Option<&Crawler> {
        let found = self.by_token.binary_search_by(|(known, _)| compare_tokens(known, token));
        Some(&self.crawlers[self.by_token[found.ok()?].1])
    }
}

/// Length first, since that settles most comparisons at once.
fn compare_tokens(a: &str, b: &str) -> Ordering {
    let lower = |byte: u8| byte.to_ascii_lowercase();
    a.len().cmp(&b.len()).then_with(|| a.bytes().map(lower).cmp(b.bytes().map(lower)))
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
