//! Checks that an edit does what was asked, and notes where the file alone cannot ensure that.

use std::collections::HashSet;

use kapu::{Agent, Claim, Crawler, Policy, Undecided, WorkBudget};
use kapu_messages::{Argument, Message, code, list, message, value};

use crate::agent_name::describe_agent;
use crate::document::Document;
use crate::edit::audience::{
    agents_for_rule, agents_not_shut_out, both_readings, includes_star, tokens_let_in,
    tokens_shut_out, tokens_where,
};
use crate::edit::intent::{Intent, NewRule};
use crate::edit::setting::Setting;
use crate::refusal::Refusal;

/// A note is one sentence, so it names this many crawlers at most and counts the rest.
const MAX_NAMES_FOR_BLOCK: usize = 12;
const MAX_NAMES_FOR_SETTING: usize = 8;

/// How many longer rules get a note, where they make exceptions to the new one.
const MAX_EXCEPTION_NOTES: usize = 10;

/// Google's and Bing's best-known crawlers that obey only a group with their name.
const CRAWLERS_THAT_IGNORE_STAR: [&str; 2] = ["AdsBot-Google", "AdIdxBot"];

pub(super) fn check(
    old: &Document<'_>,
    new: &Document<'_>,
    intent: &Intent<'_>,
    budget: &mut WorkBudget,
) -> Result<Vec<Message>, Refusal> {
    match intent {
        Intent::Block { tokens, .. } => {
            refuse_if_any(&tokens_let_in(new, tokens, budget), Refusal::StillLetIn)?;
            Ok(notes_on_obedience(tokens))
        }
        Intent::Unblock { tokens } => {
            refuse_if_any(&tokens_shut_out(new, tokens, budget), Refusal::StillShutOut)?;
            Ok(Vec::new())
        }
        Intent::AddRule { rule, tokens } if tokens.is_empty() => {
            let agents = agents_for_rule(old, *rule, budget);
            let mut notes = check_rule(new, *rule, &agents, budget)?;
            notes.extend(note_on_those_left_out(*rule, &agents));
            Ok(notes)
        }
        Intent::AddRule { rule, tokens } => check_rule(new, *rule, &both_readings(tokens), budget),
        Intent::Set { setting, tokens } => check_setting(new, setting, tokens, budget),
        Intent::AddSitemap { .. } => Ok(Vec::new()),
    }
}

fn refuse_if_any(missed: &[&str], refusal: fn(Vec<String>) -> Refusal) -> Result<(), Refusal> {
    if missed.is_empty() {
        return Ok(());
    }
    Err(refusal(missed.iter().map(ToString::to_string).collect()))
}

/// Says who among `tokens` might not be kept out by the file.
fn notes_on_obedience(tokens: &[&str]) -> Vec<Message> {
    let mut notes = Vec::new();
    if let Some(crawlers) = list_of(crawlers_with_claim(tokens, Claim::No)) {
        notes.push(message!(edit_note_disobedient, crawlers));
    }
    if let Some(crawlers) = list_of(crawlers_with_claim(tokens, Claim::Unstated)) {
        notes.push(message!(edit_note_obedience_unknown, crawlers));
    }
    let unknown = tokens.iter().filter(|&&token| token != "*" && Crawler::find(token).is_none());
    if let Some(crawlers) = list_of(unknown.map(value).collect()) {
        notes.push(message!(edit_note_not_in_catalogue, crawlers));
    }
    notes
}

/// Those of `tokens` that fetch pages, and whose operator makes this claim about obeying rules.
fn crawlers_with_claim(tokens: &[&str], claim: Claim) -> Vec<Argument> {
    let mut crawlers = Vec::new();
    for crawler in tokens.iter().filter_map(|token| Crawler::find(token)) {
        let fetches_pages = !crawler.is_retired() && !crawler.is_control_token();
        if fetches_pages && crawler.obeys_rules() == claim {
            let operator = crawler.operator();
            let item = message!(edit_crawler_and_operator, crawler = crawler.token(), operator);
            crawlers.push(item.into());
        }
    }
    crawlers
}

fn list_of(crawlers: Vec<Argument>) -> Option<Argument> {
    if crawlers.is_empty() { None } else { Some(list(crawlers, MAX_NAMES_FOR_BLOCK)) }
}

fn check_setting(
    new: &Document<'_>,
    setting: &Setting,
    tokens: &[&str],
    budget: &mut WorkBudget,
) -> Result<Vec<Message>, Refusal> {
    // If the setting is for everyone, only `*` is checked, and not even that if it is shut out.
    let is_for_star = tokens.is_empty() && includes_star(&agents_not_shut_out(new, budget));
    let must_have_it = if is_for_star { &["*"] } else { tokens };
    let missed = tokens_where(new, must_have_it, budget, |policy, _| !setting.is_in(new, policy));
    refuse_if_any(&missed, Refusal::SettingMissed)?;

    let ignoring: Vec<_> = tokens
        .iter()
        .filter(|token| setting.is_ignored_by(&Agent::new(token)))
        .map(value)
        .collect();
    if ignoring.is_empty() {
        return Ok(Vec::new());
    }
    let crawlers = list(ignoring, MAX_NAMES_FOR_SETTING);
    Ok(vec![message!(edit_note_setting_ignored, key = setting.key.name(), crawlers)])
}

/// Checks that `rule` holds for `agents`. Longer rules may make exceptions, which get a note, but
/// the new rule must still decide some URL.
fn check_rule(
    new: &Document<'_>,
    rule: NewRule<'_>,
    agents: &[Agent<'_>],
    budget: &mut WorkBudget,
) -> Result<Vec<Message>, Refusal> {
    let mut notes = Vec::new();
    let mut noted_lines = HashSet::new();
    for class in new.robots.agent_classes(agents, budget) {
        let first = class.members[0];
        let name = first.group.unwrap_or(agents[first.index].token());
        if let Some(exception) = find_exception(&class.policy, rule, name, budget)?
            && notes.len() < MAX_EXCEPTION_NOTES
            && noted_lines.insert(exception.line_number)
        {
            notes.push(exception.note);
        }
    }
    Ok(notes)
}

/// A longer rule that beats the new one on some URL.
struct Exception {
    line_number: u32,
    note: Message,
}

/// `name` is any crawler with this policy. It is used only in messages.
fn find_exception(
    policy: &Policy,
    rule: NewRule<'_>,
    name: &str,
    budget: &mut WorkBudget,
) -> Result<Option<Exception>, Refusal> {
    let unproved = |Undecided| Refusal::Unproved;
    let Some(url) = rule.find_contrary_url(policy, budget).map_err(unproved)? else {
        return Ok(None);
    };
    let stays_allowed = !rule.is_allow;
    let Some(longer_rule) = policy.check(&url).rule() else {
        let agent = name.to_owned();
        return Err(Refusal::VerdictWouldStay { url, agent, allowed: stays_allowed });
    };

    let crawler = describe_agent(name);
    let note = if stays_allowed {
        message!(edit_note_stays_allowed, url = code(&url), crawler, rule = code(longer_rule))
    } else {
        message!(edit_note_stays_blocked, url = code(&url), crawler, rule = code(longer_rule))
    };
    if rule.find_agreeing_url(policy, budget).map_err(unproved)?.is_none() {
        return Err(Refusal::RuleDecidesNothing { cause: note });
    }
    Ok(Some(Exception { line_number: longer_rule.line(), note }))
}

/// Says whom a rule for everyone misses. `reached` are the crawlers that get it.
fn note_on_those_left_out(rule: NewRule<'_>, reached: &[Agent<'_>]) -> Option<Message> {
    if rule.is_allow {
        if includes_star(reached) {
            return None;
        }
        return Some(message!(edit_note_star_stays_shut_out));
    }
    let is_missed = |token: &&str| reached.iter().all(|agent| agent.token() != *token);
    let missed: Vec<_> = CRAWLERS_THAT_IGNORE_STAR.into_iter().filter(is_missed).collect();
    if missed.is_empty() {
        return None;
    }
    let crawlers = list(missed, CRAWLERS_THAT_IGNORE_STAR.len());
    Some(message!(edit_note_star_is_ignored, crawlers))
}
