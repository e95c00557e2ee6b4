//! Reports a start page or robots.txt that answers the crawler's User-Agent differently.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Difference, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "agent-treated-differently",
    severity: Severity::Warning,
    summary: message!(agent_treated_differently_summary),
    explanation: message!(agent_treated_differently_explanation),
    source: sources::STATUS_CODES,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.differences.iter().map(|difference| violation_for(survey, difference)).collect()
}

fn violation_for(survey: &Survey<'_>, difference: &Difference) -> Violation {
    let Difference { url, for_kapu, for_crawler, is_kapu_refused, is_crawler_served } = difference;
    let agent = in_full(survey.options.agent.token());
    let message = message!(agent_treated_differently_message, agent, for_crawler, for_kapu);
    let help = if *is_kapu_refused {
        message!(agent_treated_differently_kapu_help)
    } else if *is_crawler_served {
        message!(agent_treated_differently_served_help)
    } else {
        message!(agent_treated_differently_help)
    };
    Violation::new(url, message, help).with_cause(for_crawler.id())
}
