use kapu::Robots;
use kapu::internal::compare;

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "blocks-everything",
    severity: Severity::Warning,
    is_default: true,
    fix: "",
    summary: "The site is closed to `*`, Google or Bing",
    explanation: "All of the site, or all but its home page, is closed to a major search engine \
        or to every crawler without a group. This is how a staging file takes a live site out of \
        search. It is only a note when Google and Bing are both let in by name, and blocking one \
        unwanted bot is fine.",
    bad: "User-agent: *\nDisallow: /",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let closures = ["Googlebot", "Bingbot", "*"].map(|agent| Some((agent, closure(file, agent)?)));
    let closures = Vec::from_iter(closures.into_iter().flatten());
    for (index, &(_, closure @ (number, spares_home))) in closures.iter().enumerate() {
        let is_repeated = closures[..index].iter().any(|&(_, earlier)| earlier == closure);
        let Some(line) = file.line(number).filter(|_| !is_repeated) else { continue };
        let shut_out = closures.iter().filter(|&&(_, other)| other == closure);
        let names = Vec::from_iter(shut_out.map(|&(agent, _)| {
            if agent == "*" { "every crawler without a group of its own" } else { agent }
        }));
        let what = if spares_home { "all but the home page" } else { "the whole site" };
        report
            .line(line, format!("this closes {what} to {}", some_of(&names, 3)))
            .help("if the site should be found, list only the paths to keep crawlers out of")
            .lower_if(closures[index].0 == "*", Severity::Note);
    }
}

/// The line that shuts `agent` out, and whether the home page is spared.
fn closure(file: &Context<'_>, agent: &str) -> Option<(u32, bool)> {
    const NO_CONTENT: [&str; 6] =
        ["/", "/index.html", "/index.php", "/ads.txt", "/favicon.ico", "/sitemap.xml"];
    let (policy, line) = file.blanket_for(agent)?;
    let closed = Robots::parse(b"User-agent: *\nDisallow: /")
        .policy_for(Agent::new("*").with_profile(policy.profile()));
    let open = compare(&closed, &policy, &mut Work::new(200_000));
    let has_no_content = open.changes().iter().all(|change| {
        NO_CONTENT.contains(&change.url()) || change.url().starts_with("/robots.txt")
    });
    (open.is_complete() && has_no_content).then(|| (line, policy.is_allowed("/")))
}
