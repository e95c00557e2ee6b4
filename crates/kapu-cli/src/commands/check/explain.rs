//! The story behind one verdict.

use std::io::{self, Write};

use kapu::internal::{Alias, RuleMatch, crawled_path, matching_rules};
use kapu::{Profile, Reason};
use serde::Serialize;

use super::Reader;
use crate::output::{self, BOLD, DIM, Safe, because, verdict_word};

/// A file can be built so that all of its rules match.
const MOST_MATCHES: usize = 100;

#[derive(Serialize)]
pub struct Explanation<'a> {
    /// The path and query as they are compared.
    path: String,
    group_choice: String,
    matches: Vec<Match>,
    decision: String,
    other_profiles: Vec<OtherReading>,
    #[serde(skip)]
    url: &'a str,
    #[serde(skip)]
    delay: Option<String>,
}

#[derive(Serialize)]
struct Match {
    line: u32,
    rule: String,
    length: u32,
    note: Option<&'static str>,
}

#[derive(Serialize)]
struct OtherReading {
    profile: &'static str,
    allowed: bool,
    line: Option<u32>,
    #[serde(skip)]
    because: String,
}

impl<'a> Explanation<'a> {
    pub fn new(reader: &Reader<'_>, url: &'a str) -> Self {
        let policy = &reader.policy;
        let verdict = policy.check(url);
        let matches = matching_rules(policy, url);
        let has_file = !matches!(verdict.reason(), Reason::Unavailable | Reason::Unreachable);
        let other_profiles = (reader.other_readings.iter())
            .map(|other| (other.profile().name(), other.check(url)))
            .filter(|(_, other)| other.is_allowed() != verdict.is_allowed())
            .map(|(profile, other)| OtherReading {
                profile,
                allowed: other.is_allowed(),
                line: other.line(),
                because: because(&other),
            });
        Self {
            path: crawled_path(policy, url),
            group_choice: if has_file {
                describe_group(reader)
            } else {
                format!("none; read as {}", policy.profile())
            },
            decision: match verdict.reason() {
                Reason::Rule => describe_win(&matches, policy.profile()),
                _ => format!(
                    "{}, so the URL is {}",
                    because(&verdict),
                    if verdict.is_allowed() { "allowed" } else { "blocked" }
                ),
            },
            matches: matches.iter().take(MOST_MATCHES).map(Match::new).collect(),
            other_profiles: other_profiles.collect(),
            url,
            delay: describe_delay(reader),
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut entry =
            |label: &str, text: String| writeln!(out, "  {DIM}{label:<9}{DIM:#} {text}");
        if !self.url.ends_with(&self.path) {
            entry("read as", Safe(&self.path).to_string())?;
        }
        entry("group", Safe(&self.group_choice).to_string())?;
        for (index, Match { line, rule, length, note }) in self.matches.iter().enumerate() {
            let (label, style) =
                if index == 0 { ("matches", BOLD) } else { ("", Default::default()) };
            let note = note.map(|note| format!("; {note}")).unwrap_or_default();
            let rule = Safe(rule);
            entry(
                label,
                format!("{style}line {line}: {rule}{style:#}  {DIM}length {length}{note}{DIM:#}"),
            )?;
        }
        entry("decision", self.decision.clone())?;
        if let Some(delay) = &self.delay {
            entry("delay", Safe(delay).to_string())?;
        }
        for (index, OtherReading { profile, allowed, because, .. }) in
            self.other_profiles.iter().enumerate()
        {
            let text = format!("{} under {profile} ({})", verdict_word(*allowed), Safe(because));
            entry(if index == 0 { "elsewhere" } else { "" }, text)?;
        }
        Ok(())
    }
}

impl Match {
    fn new(found: &RuleMatch<'_>) -> Self {
        let note = found.alias.map(|alias| match alias {
            Alias::IndexDirectory => "an Allow for index.html also opens its folder",
            Alias::EmptyDisallow => "an empty Disallow acts as `Allow: /`",
            _ => "`:` and `/` in a query equal their escapes",
        });
        Self {
            line: found.rule.line(),
            rule: output::shortened(&found.rule.to_string()),
            length: found.weight,
            note,
        }
    }
}

fn describe_group(Reader { agent, policy, .. }: &Reader<'_>) -> String {
    let (token, profile) = (agent.token(), policy.profile());
    let Some(group) = policy.group() else {
        return match agent.crawler() {
            Some(crawler) if !crawler.obeys_star() => {
                format!("none names {token}, and it ignores *")
            }
            _ => format!("none names {token}, and none is for *; read as {profile}"),
        };
    };
    let lines: Vec<_> = policy.groups().map(|group| group.line()).collect();
    let place = match &lines[..] {
        [line] => format!("line {line}"),
        lines => format!("lines {}, merged", output::some_of(lines, 6)),
    };
    let is_fallback = |name: &&str| name.eq_ignore_ascii_case(group);
    let why = if profile == Profile::Legacy {
        "the first group that fits".into()
    } else if group == "*" {
        format!("no group names {token}")
    } else if agent.crawler().is_some_and(|crawler| crawler.fallbacks().iter().any(is_fallback)) {
        format!("no group names {token}, which falls back to {group}")
    } else {
        "the crawler's own, so no other group counts".into()
    };
    format!("{group} ({place}): {why}; read as {profile}")
}

fn describe_win(matches: &[RuleMatch<'_>], profile: Profile) -> String {
    let Some((winner, others)) = matches.split_first() else { return String::new() };
    let line = winner.rule.line();
    let counting = if profile == Profile::Yandex { " (Yandex does not count * and $)" } else { "" };
    match others.iter().find(|other| other.allows != winner.allows) {
        None if others.is_empty() => format!("line {line} is the only rule that matches"),
        None => format!("all rules that match agree; line {line} is the longest"),
        Some(rival) if rival.weight == winner.weight => {
            format!(
                "line {line} is as long as line {}{counting}, and Allow wins a tie",
                rival.rule.line()
            )
        }
        Some(rival) => {
            format!(
                "line {line} is longer than line {}{counting}, and the longer rule wins",
                rival.rule.line()
            )
        }
    }
}

fn describe_delay(Reader { agent, policy, .. }: &Reader<'_>) -> Option<String> {
    let seconds = policy.requested_crawl_delay()?.as_secs_f64();
    Some(match policy.crawl_delay() {
        Some(_) => format!("{seconds} s between requests"),
        None => format!("the file asks for {seconds} s, but {} ignores Crawl-delay", agent.token()),
    })
}
