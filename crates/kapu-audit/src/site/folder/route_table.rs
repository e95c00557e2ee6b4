//! Finds the few rules of a long `_headers` or `_redirects` that could match a URL.

use std::collections::HashMap;

use kapu_fetch::Url;

use super::route::{Captures, Route, segments_of};

/// A site that has moved has thousands of rules, and some generators write one for each page.
pub struct RouteTable<Rule> {
    /// In the order of the file.
    rules: Vec<(Route, Rule)>,
    /// The indexes of the rules, by the segments before their first placeholder, joined by `/`.
    by_fixed_start: HashMap<String, Vec<usize>>,
}

impl<Rule> Default for RouteTable<Rule> {
    fn default() -> Self {
        Self { rules: Vec::new(), by_fixed_start: HashMap::new() }
    }
}

impl<Rule> RouteTable<Rule> {
    pub fn add(&mut self, route: Route, rule: Rule) {
        self.by_fixed_start
            .entry(route.fixed_start().join("/"))
            .or_default()
            .push(self.rules.len());
        self.rules.push((route, rule));
    }

    /// The rules that match `url`, in the order of the file. They come one by one, since the
    /// captures of each hold a copy of the URL.
    pub fn matches(&self, url: &Url) -> impl Iterator<Item = (&Route, &Rule, Captures<'_>)> {
        let rules = self.candidates_for(url).into_iter().map(|index| &self.rules[index]);
        rules.filter_map(|(route, rule)| Some((route, rule, route.captures(url)?)))
    }

    fn candidates_for(&self, url: &Url) -> Vec<usize> {
        if self.rules.is_empty() {
            return Vec::new();
        }
        let segments = segments_of(url.path());
        let starts = (0..=segments.len()).map(|length| segments[..length].join("/"));
        let lists = starts.filter_map(|start| self.by_fixed_start.get(&start));
        let mut candidates: Vec<usize> = lists.flatten().copied().collect();
        candidates.sort_unstable();
        candidates
    }
}
