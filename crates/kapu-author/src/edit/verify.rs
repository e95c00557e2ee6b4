//! Judges an edit by its effect alone: the intent holds, and nothing else moves.

use std::collections::{BTreeSet, HashSet};

use kapu::internal::{Class, Work, classes, diff, diff_outside, find_url, names};
use kapu::{Agent, Claim, Crawler, Diff, Robots};

use super::access::{is_let_in, is_shut_out};
use super::groups::{everyone, readings, those_where};
use super::paths::recipients;
use super::{Edit, settings};
use crate::Refusal;
use crate::document::Document;
use crate::lint::token_for_google;
use crate::words::{audience, quoted, some_of};

/// What the user should know about the edit, or why it must not be made.
pub(super) fn verify(
    old: &[u8],
    new: &[u8],
    edit: Edit<'_>,
    work: &mut Work,
) -> Result<Vec<String>, Refusal> {
    if new.len() > Robots::SIZE_LIMIT {
        return Err(Refusal::WouldBeTooLarge);
    }
    let (old, new) = (Document::new(old), Document::new(new));
    // NULs pass for padding only at the end of a file.
    if let Some(what) = new.what_else_it_is() {
        return Err(Refusal::WrongEffect(format!("it would look like {what}; clean it up first")));
    }
    let mut judge = Judge { old: &old, new: &new, work, notes: Vec::new() };
    judge.check_side_effects(edit)?;
    judge.check_intent(edit)?;
    if judge.work.is_spent() { Err(Refusal::Unproved) } else { Ok(judge.notes) }
}

struct Judge<'a> {
    old: &'a Document<'a>,
    new: &'a Document<'a>,
    work: &'a mut Work,
    notes: Vec<String>,
}

impl Judge<'_> {
    fn check_side_effects(&mut self, edit: Edit<'_>) -> Result<(), Refusal> {
        let tokens = match edit {
            Edit::Block(tokens, _) | Edit::Unblock(tokens) => tokens,
            Edit::Rule { tokens, .. } | Edit::Setting { tokens, .. } => tokens,
            Edit::Sitemap(_) => &[],
        };
        let (old, new) = (&self.old.robots, &self.new.robots);
        let agents = Vec::from_iter(
            everyone(old).into_iter().chain(tokens.iter().flat_map(|token| readings(token))),
        );
        let concerned = match edit {
            Edit::Rule { allow, tokens: [], .. } => {
                recipients(self.old, allow, self.work).iter().map(Agent::token).collect()
            }
            _ => self.addressed_as(tokens, &agents),
        };
        let all = complete(diff(old, new, &agents, self.work))?;
        match edit {
            Edit::Block(..) | Edit::Unblock(_) => forbid(&all, |agent| !concerned.contains(agent))?,
            Edit::Rule { allow, pattern, .. } => {
                forbid(&all, |agent| !concerned.contains(agent))?;
                forbid(
                    &complete(diff_outside(old, new, &agents, Some((allow, pattern)), self.work))?,
                    |_| true,
                )?;
            }
            Edit::Setting { .. } | Edit::Sitemap(_) => forbid(&all, |_| true)?,
        }
        for change in all.other() {
            let is_ours = |agent: &String| concerned.contains(agent.as_str());
            let is_intended = match edit {
                Edit::Block(..) | Edit::Unblock(_) => change.agents().iter().all(is_ours),
                Edit::Setting { key, .. } => {
                    change.directive() == key.name()
                        && (tokens.is_empty() || change.agents().iter().all(is_ours))
                }
                Edit::Sitemap(_) => change.removed().is_empty(),
                Edit::Rule { .. } => false,
            };
            if !is_intended {
                let whom = some_of(change.agents(), 3);
                return Err(Refusal::WrongEffect(format!(
                    "that would also change {} for {whom}",
                    change.directive()
                )));
            }
        }

        let moved = all
            .changes()
            .iter()
            .flat_map(|c| c.agents())
            .chain(all.other().iter().flat_map(|c| c.agents()));
        let is_follower =
            |agent: &&String| !tokens.contains(&agent.as_str()) && Crawler::find(agent).is_some();
        let followers = Vec::from_iter(BTreeSet::from_iter(moved.filter(is_follower)));
        if !followers.is_empty() && !tokens.is_empty() && tokens != ["*"] {
            self.notes.push(format!(
                "also affected, by falling back to an edited group: {}",
                some_of(&followers, 20)
            ));
        }
        Ok(())
    }

    /// The agents that obey a group under one of `tokens`, before or after the edit.
    fn addressed_as<'t>(&mut self, tokens: &[&str], agents: &[Agent<'t>]) -> HashSet<&'t str> {
        // Google's matcher takes `AI2Bot` for `AI`.
        let is_ours = |name: &str| {
            tokens.iter().any(|t| {
                names(name, t) || names(t, name) || token_for_google(t).eq_ignore_ascii_case(name)
            })
        };
        let classes = [self.old, self.new]
            .into_iter()
            .flat_map(|file| classes(&file.robots, agents, self.work));
        let members =
            classes.flat_map(|class| class.members).filter(|(_, name)| name.is_some_and(is_ours));
        members.map(|(member, _)| agents[member].token()).collect()
    }

    fn check_intent(&mut self, edit: Edit<'_>) -> Result<(), Refusal> {
        let (new, work) = (self.new, &mut *self.work);
        let (missed, state) = match edit {
            Edit::Block(tokens, _) => {
                self.notes.extend(describe_manners(tokens));
                (those_where(new, tokens, work, is_let_in), "would still be let in")
            }
            Edit::Unblock(tokens) => {
                (those_where(new, tokens, work, is_shut_out), "would still be shut out")
            }
            Edit::Rule { allow, pattern, tokens } => {
                return self.check_rule(allow, pattern, tokens);
            }
            Edit::Setting { key, value, tokens } => {
                let deaf = Vec::from_iter(
                    tokens.iter().filter(|token| !settings::heeds(&Agent::new(token), key)),
                );
                self.notes.extend(
                    (!deaf.is_empty())
                        .then(|| format!("{} is ignored by {}", key.name(), some_of(&deaf, 8))),
                );
                let is_star_due =
                    recipients(new, true, work).iter().any(|agent| agent.token() == "*");
                let tokens = if tokens.is_empty() && is_star_due { &["*"] } else { tokens };
                (
                    those_where(new, tokens, work, |policy, _| {
                        !settings::has(new, policy, key, value)
                    }),
                    "would not get the setting",
                )
            }
            Edit::Sitemap(_) => return Ok(()),
        };
        match missed[..] {
            [] => Ok(()),
            _ => Err(Refusal::WrongEffect(format!(
                "{} {state}; see what `kapu lint` finds",
                some_of(&missed, 5)
            ))),
        }
    }

    fn check_rule(&mut self, allow: bool, pattern: &str, tokens: &[&str]) -> Result<(), Refusal> {
        let agents = match tokens {
            [] => recipients(self.old, allow, self.work),
            _ => tokens.iter().flat_map(|token| readings(token)).collect(),
        };
        let contrary = if allow { "blocked" } else { "allowed" };
        let mut explained = HashSet::new();
        for Class { members, policy } in classes(&self.new.robots, &agents, self.work) {
            let mut find = |allowed| {
                find_url(&policy, pattern, allowed, self.work).map_err(|_| Refusal::Unproved)
            };
            let Some(url) = find(!allow)? else { continue };
            let whom = audience(members[0].1.unwrap_or(agents[members[0].0].token()));
            let Some(rule) = policy.check(&url).rule() else {
                return Err(Refusal::WrongEffect(format!(
                    "{} would stay {contrary} for {whom}",
                    quoted(&url)
                )));
            };
            let cause = format!(
                "{} stays {contrary} for {whom}, by the longer {}",
                quoted(&url),
                quoted(&rule.to_string())
            );
            if find(allow)?.is_none() {
                return Err(Refusal::WrongEffect(format!(
                    "the rule would decide nothing: {cause}"
                )));
            }
            self.notes
                .extend((explained.len() < 10 && explained.insert(rule.line())).then_some(cause));
        }
        if tokens.is_empty() {
            let reached: HashSet<_> = agents.iter().map(Agent::token).collect();
            let missed = ["AdsBot-Google", "AdIdxBot"]
                .into_iter()
                .filter(|token| !allow && !reached.contains(token));
            let missed = Vec::from_iter(missed);
            self.notes.extend((!missed.is_empty()).then(|| {
                format!("crawlers that ignore `*`, such as {}, need --agent", some_of(&missed, 2))
            }));
            self.notes.extend(
                (allow && !reached.contains("*"))
                    .then(|| "`*` is shut out, and stays so; --agent '*' opens it".into()),
            );
        }
        Ok(())
    }
}

fn complete(diff: Diff) -> Result<Diff, Refusal> {
    if diff.is_complete() { Ok(diff) } else { Err(Refusal::Unproved) }
}

fn forbid(diff: &Diff, must_not_move: impl Fn(&str) -> bool) -> Result<(), Refusal> {
    for shared in diff.changes() {
        if let Some(agent) = shared.agents().iter().find(|agent| must_not_move(agent)) {
            let verb = if shared.change().allowed_after() { "open" } else { "close" };
            let url = quoted(shared.change().url());
            return Err(Refusal::WrongEffect(format!(
                "that would also {verb} {url} to {}; edit it by hand",
                audience(agent)
            )));
        }
    }
    Ok(())
}

/// Who among `tokens` might not be kept out by the file.
fn describe_manners(tokens: &[&str]) -> Vec<String> {
    let with_claim = |claim| {
        let crawlers = tokens.iter().filter_map(|token| Crawler::find(token));
        let crawlers = crawlers
            .filter(|c| c.obeys_rules() == claim && !c.is_retired() && !c.is_control_token());
        Vec::from_iter(
            crawlers.map(|crawler| format!("{} ({})", crawler.token(), crawler.operator())),
        )
    };
    let unknown = tokens
        .iter()
        .filter(|&&token| token != "*" && Crawler::find(token).is_none())
        .map(ToString::to_string);
    let lists = [
        ("said not to obey robots.txt, so block at the server too", with_claim(Claim::No)),
        ("no claim to obey robots.txt is known for", with_claim(Claim::Unstated)),
        ("not in the catalogue, so check the spelling", unknown.collect()),
    ];
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
    lists.map(|(what, list)| format!("{what}: {}", some_of(&list, 12))).collect()
}
