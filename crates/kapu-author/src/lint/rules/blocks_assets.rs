//! Finds Disallows that keep Google or Bing from styles and scripts. It knows the usual folders,
//! makes up a file in one, and checks that this very rule blocks it.

use kapu::Policy;
use kapu::syntax::Key;
use kapu_messages::{code, list, message};

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "blocks-assets",
    severity: Severity::Warning,
    is_default: true,
    fix: None,
    summary: message!(blocks_assets_summary),
    explanation: message!(blocks_assets_explanation),
    bad: "User-agent: *\nDisallow: /*.css$\nDisallow: /js/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

/// The crawlers that draw a page as a browser does.
const RENDERING_CRAWLERS: [&str; 2] = ["Googlebot", "Bingbot"];

fn check(file: &Context<'_>) -> Vec<Violation> {
    let suspects: Vec<_> = file
        .legible_rules()
        .filter(|line| line.is(Key::Disallow))
        .filter_map(|line| Some((line, sample_asset(&line.value)?)))
        .collect();
    if suspects.is_empty() {
        return Vec::new();
    }
    let policies = RENDERING_CRAWLERS.map(|crawler| (crawler, file.robots.policy(crawler)));

    let mut violations = Vec::new();
    for (line, url) in suspects {
        let blocked: Vec<_> = policies
            .iter()
            .filter(|(_, policy)| is_blocked_by_line(policy, &url, line))
            .map(|(crawler, _)| *crawler)
            .collect();
        if !blocked.is_empty() {
            let crawlers = list(blocked, RENDERING_CRAWLERS.len());
            let message = message!(blocks_assets_finding, crawlers, url = code(&url));
            violations.push(Violation::on_line(line, message, message!(blocks_assets_help)));
        }
    }
    violations
}

/// A crawler that is shut out of the whole site does not count, as it draws no pages.
fn is_blocked_by_line(policy: &Policy, url: &str, line: &Line<'_>) -> bool {
    policy.check(url).line() == Some(line.number) && policy.blanket_rule().is_none()
}

/// A style or script that `pattern` evidently covers: `/js/main.js` for `/js/`.
fn sample_asset(pattern: &str) -> Option<String> {
    let name = pattern.trim_matches(['/', '*', '$']);
    let file = match name {
        ".css" | ".js" => return Some(format!("/main{name}")),
        "css" | "styles" | "stylesheets" | "assets/css" | "static/css" => "main.css",
        "js" | "javascript" | "javascripts" | "assets/js" | "static/js" => "main.js",
        "wp-includes" => "js/jquery/jquery.min.js",
        "wp-content" => "themes/x/style.css",
        "wp-content/themes" => "x/style.css",
        "_next" => "static/main.js",
        "_next/static" | "_nuxt" => "main.js",
        _ => return None,
    };
    Some(format!("/{name}/{file}"))
}
