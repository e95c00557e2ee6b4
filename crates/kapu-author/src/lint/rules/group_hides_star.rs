use std::collections::HashSet;

use kapu::Purpose;

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "group-hides-star",
    severity: Severity::Warning,
    is_default: true,
    fix: "unsafe",
    summary: "A crawler's own group opens what `*` blocks",
    explanation: "A crawler with a group of its own ignores the `*` group altogether. Rules \
        meant for everyone must be repeated in it. This is a warning where the group of \
        Googlebot or Bingbot repeats none of them and does not say that all is allowed, and \
        otherwise a note. Crawlers for ads and link previews are usually let in on purpose, and \
        are passed over.",
    bad: "User-agent: Googlebot\nDisallow: /beta/\n\nUser-agent: *\nDisallow: /cart/",
    good: "User-agent: Googlebot\nDisallow: /beta/\nDisallow: /cart/\n\nUser-agent: *\nDisallow: /cart/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let (stars, named): (Vec<_>, Vec<_>) = file.groups().partition(Group::is_for_star);
    let shared =
        Vec::from_iter(stars.iter().flat_map(Group::rules).filter(|line| line.pattern().is_some()));
    let is_shut_out = |group: &Group<'_>| group.rules().any(Line::is_blanket);
    let suspects = named.iter().filter(|group| !is_shut_out(group));
    let suspects = Vec::from_iter(
        suspects.filter_map(|group| Some((group, most_notable(group)?))).take(MOST_GROUPS),
    );
    // Where `*` is shut out, a group is there to let someone in.
    if shared.is_empty() || suspects.is_empty() || file.blanket_for("*").is_some() {
        return;
    }
    let Some(star) = file.audiences().iter().find(|policy| policy.group() == Some("*")) else {
        return;
    };

    let mut reported = HashSet::new();
    for (group, line) in suspects {
        let name = line.agent_name();
        let own: HashSet<_> = group.rules().map(|rule| (rule.key, &rule.value)).collect();
        let missing = Vec::from_iter(
            shared.iter().copied().filter(|rule| !own.contains(&(rule.key, &rule.value))),
        );
        if missing.is_empty() || !reported.insert(name.to_ascii_lowercase()) {
            continue;
        }
        let policy = file.robots.policy(name);
        let is_opened = |url: &String| {
            let verdict = policy.check(url);
            let is_deliberate =
                verdict.rule().is_some_and(|rule| !matches!(rule.pattern(), "" | "/" | "/*" | "*"));
            verdict.is_allowed() && !is_deliberate && !star.is_allowed(url)
        };
        let mut urls = missing
            .iter()
            .filter(|rule| rule.is(Key::Disallow))
            .map(|rule| sample_url(&rule.value));
        let Some(url) = urls.find(is_opened) else { continue };

        let says_all_is_allowed =
            group.is_closed() && group.prohibitions().next().is_none() && own.len() == 1;
        let is_oversight =
            notability(line) == Some(0) && missing.len() == shared.len() && !says_all_is_allowed;
        report
            .line(
                line,
                format!(
                    "{} obeys only this group, so it may fetch {}, which `*` blocks",
                    quoted(name),
                    quoted(&url)
                ),
            )
            .help("repeat the rules of `*` here, if they are meant for this crawler too")
            .lower_if(!is_oversight, Severity::Note)
            .fix(Safety::Unsafe, || [file.insert_after(group.last(), file.copy(missing))]);
    }
}

/// Each costs a pass over the `*` group.
const MOST_GROUPS: usize = 50;

fn most_notable<'a>(group: &Group<'a>) -> Option<&'a Line<'a>> {
    let agents = group.agents().filter_map(|line| Some((notability(line)?, line)));
    agents.min_by_key(|&(notability, _)| notability).map(|(_, line)| line)
}

/// 0 for a major search engine, 1 for another crawler, `None` for one that is passed over.
fn notability(line: &Line<'_>) -> Option<u8> {
    match Crawler::find(line.agent_name()) {
        Some(crawler) if matches!(crawler.token(), "Googlebot" | "Bingbot") => Some(0),
        Some(crawler)
            if !crawler.obeys_star()
                || matches!(crawler.purposes()[0], Purpose::Ads | Purpose::Social) =>
        {
            None
        }
        _ => (line.is_legible && !line.value.is_empty()).then_some(1),
    }
}
