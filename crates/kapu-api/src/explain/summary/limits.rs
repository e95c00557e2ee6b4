//! Words what some crawlers may fetch: with a table, in one sentence, or by how they differ.

use kapu::{Access, Outcome, WorkBudget};
use kapu_author::readable_spelling;
use kapu_messages::{Argument, Message, code, list, message};

use super::paragraph::{Paragraph, Topic};
use super::table;
use crate::explain::class::Class;

/// Of the URLs in a sentence, this many are named.
const MAX_URLS: usize = 2;

/// Comparing two lists of real rules takes far fewer.
const COMPARISON_STEPS: usize = 100_000_000;

/// A sentence, and below it the rules of `class`.
pub(super) fn with_table(topic: Topic, who: Argument, class: &Class, max_rows: usize) -> Paragraph {
    if let Some(text) = without_rules(who.clone(), class) {
        return Paragraph::new(topic, text);
    }
    let text = if !class.is_complete {
        message!(explain_access_incomplete, who)
    } else if class.is_mostly_closed() {
        message!(explain_access_only, who)
    } else {
        message!(explain_access_except, who)
    };
    let rules = class.limits();
    let rows = table::rows(&rules, max_rows);
    Paragraph { folded: rows.len() < rules.len(), rows, ..Paragraph::new(topic, text) }
}

/// One sentence with a few URLs that the rules of `class` decide.
pub(super) fn in_a_sentence(who: Argument, class: &Class) -> Message {
    if let Some(text) = without_rules(who.clone(), class) {
        return text;
    }
    let urls = some_urls(class.limits().into_iter().map(|rule| rule.example.as_str()));
    if class.is_mostly_closed() {
        message!(explain_access_only_urls, who, urls)
    } else {
        message!(explain_access_except_urls, who, urls)
    }
}

/// The URLs on which a class differs from one that is told above it.
pub(super) struct Difference {
    opened: Vec<String>,
    closed: Vec<String>,
    /// False if the work limit may hide more.
    pub is_complete: bool,
}

impl Difference {
    /// `None` unless both have rules, and the comparison has an outcome.
    pub fn between(base: &Class, class: &Class) -> Option<Self> {
        if class.access != Access::Some || base.access != Access::Some {
            return None;
        }
        let budget = &mut WorkBudget::new(COMPARISON_STEPS);
        let comparison = base.policy.compare_within(&class.policy, budget);
        if comparison.outcome() == Outcome::Undecided {
            return None;
        }
        let urls_with = |allowed| {
            let changes = comparison.changes().iter().filter(|it| it.allowed_after() == allowed);
            changes.map(|change| change.url().to_owned()).collect()
        };
        Some(Self {
            opened: urls_with(true),
            closed: urls_with(false),
            is_complete: comparison.is_complete(),
        })
    }

    pub fn size(&self) -> usize {
        self.opened.len() + self.closed.len()
    }

    /// Such as "Bing may crawl the same as Google, but not URLs such as `/beta/`."
    pub fn describe(&self, who: Argument, base: Argument) -> Message {
        let (opened, closed) = self.urls();
        match (self.closed.is_empty(), self.opened.is_empty()) {
            (true, true) => message!(explain_same_as, who, base),
            (false, true) => message!(explain_less_than, who, base, closed),
            (true, false) => message!(explain_more_than, who, base, opened),
            (false, false) => message!(explain_other_than, who, base, closed, opened),
        }
    }

    /// The same for an engine that has the rules above, and reads them in its own way.
    pub fn describe_reading(&self, who: Argument) -> Option<Message> {
        let (opened, closed) = self.urls();
        match (self.closed.is_empty(), self.opened.is_empty()) {
            (true, true) => None,
            (false, true) => Some(message!(explain_reads_less, who, closed)),
            (true, false) => Some(message!(explain_reads_more, who, opened)),
            (false, false) => Some(message!(explain_reads_other, who, closed, opened)),
        }
    }

    fn urls(&self) -> (Argument, Argument) {
        let listed = |urls: &[String]| some_urls(urls.iter().map(String::as_str));
        (listed(&self.opened), listed(&self.closed))
    }
}

/// The sentence for a class that has no rules to list.
fn without_rules(who: Argument, class: &Class) -> Option<Message> {
    match class.access {
        Access::All => Some(message!(explain_access_all, who)),
        Access::None => Some(message!(explain_access_none, who)),
        Access::Some if !class.limits().is_empty() => None,
        _ => Some(message!(explain_access_undecided, who)),
    }
}

/// The shortest come first, since they stand for the most.
fn some_urls<'a>(urls: impl Iterator<Item = &'a str>) -> Argument {
    let mut urls: Vec<_> = urls.collect();
    urls.sort_unstable_by_key(|url| (url.len(), *url));
    urls.dedup();
    list(urls.into_iter().map(|url| code(readable_spelling(url))), MAX_URLS)
}
