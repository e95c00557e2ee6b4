//! The sentences above a list of crawlers.

use kapu::{Access, Claim};
use kapu_messages::{Message, choice, count, list, message};

use super::row::AgentRow;
use crate::phrases::{MAJOR_CRAWLERS, engine_of, few_crawlers, sentences};

/// In the order in which they are counted.
const ACCESSES: [Access; 4] = [Access::None, Access::Some, Access::All, Access::Undecided];

pub(super) fn summarise(rows: &[AgentRow]) -> Message {
    let number = count(rows.len());
    if rows.iter().all(|row| row.access.is_none()) {
        return message!(agents_summary_catalogue, number);
    }
    let mut all = on_search_engines(rows);

    let mut totals = Vec::new();
    for access in ACCESSES {
        let number = rows.iter().filter(|row| row.access == Some(access)).count();
        if number > 0 {
            let access = message!(access_label, access = choice(access.name()));
            totals.push(message!(agents_summary_total, number = count(number), access));
        }
    }
    let totals = message!(agents_summary_totals, number, totals = list(totals, ACCESSES.len()));
    all.push(totals.clone());

    let shut_out = rows.iter().filter(|row| row.access == Some(Access::None));
    let disobedient = shut_out.filter(|row| row.obeys == Some(Claim::No));
    let tokens: Vec<_> = disobedient.map(|row| row.agent.as_str()).collect();
    if !tokens.is_empty() {
        all.push(message!(agents_summary_may_not_obey, agents = few_crawlers(tokens)));
    }
    sentences(all).unwrap_or(totals)
}

/// Such as "Google and Bing may crawl part of this site."
fn on_search_engines(rows: &[AgentRow]) -> Vec<Message> {
    let access_of = |token| rows.iter().find(|row| row.agent == token)?.access;
    let mut all = Vec::new();
    for access in ACCESSES {
        let with_it = MAJOR_CRAWLERS.into_iter().filter(|&token| access_of(token) == Some(access));
        let names: Vec<_> = with_it.filter_map(engine_of).collect();
        if names.is_empty() {
            continue;
        }
        let who = list(names, MAJOR_CRAWLERS.len());
        all.push(match access {
            Access::All => message!(explain_access_all, who),
            Access::Some => message!(agents_summary_some, who),
            Access::None => message!(explain_access_none, who),
            _ => message!(explain_access_undecided, who),
        });
    }
    all
}
