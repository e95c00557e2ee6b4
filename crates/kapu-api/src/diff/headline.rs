//! The first sentences of a comparison: who is affected, and whether Google Search is.

use std::collections::{BTreeMap, HashMap};

use kapu::{Crawler, Outcome, Profile, Purpose, WholeSite};
use kapu_messages::{Argument, Message, choice, count, list, message};

use super::response::{DiffResponse, VerdictChange};
use crate::agent::is_in_use;
use crate::phrases::{
    MAJOR_CRAWLERS, MAX_FEW_CRAWLERS, best_known_crawler, few_crawlers, sentences,
};

/// What an edit does to one crawler, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Impact {
    Closed,
    MostlyClosed,
    Less,
    Mixed,
    More,
    Reopened,
    Opened,
}

pub(super) fn headline(diff: &DiffResponse) -> Message {
    match diff.result {
        Outcome::Same => {
            let same = message!(diff_same, agents = count(diff.compared.len()));
            if diff.other.is_empty() {
                return same;
            }
            message!(two_sentences, first = same, second = message!(diff_other_lines_change))
        }
        Outcome::Different => who_is_affected(diff),
        _ => message!(diff_undecided),
    }
}

fn who_is_affected(diff: &DiffResponse) -> Message {
    let mut agents_by_impact: BTreeMap<Impact, Vec<&str>> = BTreeMap::new();
    let impacts = impacts(&diff.changes);
    for compared in &diff.compared {
        let token = compared.token.as_str();
        if let Some(&impact) = impacts.get(token) {
            agents_by_impact.entry(impact).or_default().push(token);
        }
    }
    agents_by_impact.values_mut().for_each(drop_misleading_names);
    agents_by_impact.retain(|_, tokens| !tokens.is_empty());
    let mut groups: Vec<_> = agents_by_impact.into_iter().collect();
    groups.sort_by_key(|(_, tokens)| !tokens.contains(&"Googlebot"));

    let mut all = Vec::new();
    for (impact, tokens) in groups {
        all.push(message!(diff_impact, impact = choice(impact.into()), who = describe(tokens)));
    }
    if all.is_empty() {
        all.push(message!(diff_only_unknown_names));
    }
    if diff.complete {
        all.extend(on_google_search(diff, &impacts));
    } else {
        all.push(message!(diff_incomplete));
    }
    sentences(all).unwrap_or(message!(diff_only_unknown_names))
}

/// The site is not "closed to GPT-Bot" while GPTBot is let in. Among many crawlers such a name is not
/// shown, and it stays so that their count is that of the section below.
fn drop_misleading_names(tokens: &mut Vec<&str>) {
    let in_use: Vec<_> = tokens.iter().copied().filter(|token| is_in_use(token)).collect();
    if in_use.len() <= MAX_FEW_CRAWLERS {
        *tokens = in_use;
    }
}

fn impacts(changes: &[VerdictChange]) -> HashMap<&str, Impact> {
    let mut impacts = HashMap::new();
    for change in changes {
        let impact = Impact::of(change);
        for agent in change.agents.iter() {
            let earlier = impacts.entry(agent.as_str()).or_insert(impact);
            if *earlier != impact {
                *earlier = Impact::Mixed;
            }
        }
    }
    impacts
}

impl Impact {
    fn of(change: &VerdictChange) -> Self {
        match change.whole_site {
            Some(WholeSite::Closed) => Self::Closed,
            Some(WholeSite::MostlyClosed) => Self::MostlyClosed,
            Some(WholeSite::Opened) => Self::Opened,
            Some(_) => Self::Reopened,
            None if change.allowed_after => Self::More,
            None => Self::Less,
        }
    }
}

/// Such as "GPTBot and CCBot", "31 crawlers for AI training" or "Google Search and 10 other crawlers".
fn describe(mut tokens: Vec<&str>) -> Argument {
    let mut parts = Vec::new();
    for token in MAJOR_CRAWLERS {
        if tokens.contains(&token) {
            parts.push(Argument::from(message!(diff_engine, crawler = choice(token))));
            tokens.retain(|&other| other != token);
        }
    }
    let number = count(tokens.len());
    if !parts.is_empty() {
        if !tokens.is_empty() {
            parts.push(message!(diff_other_crawlers, number).into());
        }
        return list(parts, MAJOR_CRAWLERS.len() + 1);
    }
    if tokens.len() <= MAX_FEW_CRAWLERS {
        return few_crawlers(tokens);
    }
    let purpose = common_purpose(&tokens);
    tokens.retain(|&token| token != "*");
    let example = best_known_crawler(tokens);
    match purpose {
        Some(purpose) => {
            let purpose = message!(purpose_name, purpose = choice(purpose.name()));
            message!(diff_crawlers_for_purpose, number, purpose, example).into()
        }
        None => message!(diff_crawlers, number, example).into(),
    }
}

fn common_purpose(tokens: &[&str]) -> Option<Purpose> {
    let has = |token: &str, purpose| {
        Crawler::find(token).is_some_and(|it| it.purposes().contains(purpose))
    };
    Purpose::ALL.iter().find(|purpose| tokens.iter().all(|token| has(token, purpose))).copied()
}

/// `None` if Googlebot is affected, which the sentences before have said.
fn on_google_search(diff: &DiffResponse, impacts: &HashMap<&str, Impact>) -> Option<Message> {
    if impacts.contains_key("Googlebot") {
        return None;
    }
    // Under another profile, the comparison says nothing of what Google does.
    let is_compared = |token: &str| {
        diff.compared.iter().any(|agent| agent.token == token && agent.profile == Profile::Google)
    };
    if !is_compared("Googlebot") {
        return Some(message!(diff_google_not_compared));
    }

    let family: Vec<_> = google_search_crawlers().collect();
    let affected: Vec<_> = family.iter().copied().filter(|it| impacts.contains_key(it)).collect();
    let has_new_sitemaps = diff.other.iter().any(|change| change.directive == "Sitemap");
    Some(if !affected.is_empty() {
        message!(diff_part_of_google_affected, agents = few_crawlers(affected))
    } else if has_new_sitemaps {
        message!(diff_google_only_sitemaps)
    } else if family.into_iter().all(is_compared) {
        message!(diff_google_not_affected)
    } else {
        message!(diff_googlebot_not_affected)
    })
}

fn google_search_crawlers() -> impl Iterator<Item = &'static str> {
    let is_googles = |crawler: &&Crawler| crawler.operator() == "Google" && !crawler.is_retired();
    Crawler::with_purpose(Purpose::Search).filter(is_googles).map(Crawler::token)
}
