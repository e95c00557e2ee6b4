use std::cell::OnceCell;

use kapu::internal::blanket_line;

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "blocks-assets",
    severity: Severity::Warning,
    is_default: true,
    fix: "",
    summary: "Styles or scripts are closed to a crawler that renders pages",
    explanation: "Google and Bing draw a page as a browser does. Without its CSS and JavaScript \
        they may see it broken or empty, and rank it accordingly.",
    bad: "User-agent: *\nDisallow: /*.css$\nDisallow: /js/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let suspects = file
        .rules()
        .filter(|line| line.is(Key::Disallow))
        .filter_map(|line| Some((line, asset_under(&line.value)?)));
    let policies = OnceCell::new();
    for (line, url) in suspects {
        let policies = policies.get_or_init(|| RENDERERS.map(|agent| file.robots.policy(agent)));
        let is_hit = |(_, policy): &(_, &Policy)| {
            policy.check(&url).line() == Some(line.number) && blanket_line(policy).is_none()
        };
        let hit = Vec::from_iter(
            RENDERERS.into_iter().zip(policies).filter(is_hit).map(|(agent, _)| agent),
        );
        if !hit.is_empty() {
            report
                .line(line, format!("{} cannot load files like {}, and may see your pages broken", some_of(&hit, 2), quoted(&url)))
                .help("delete the rule, or add a longer Allow for the styles and scripts that pages use");
        }
    }
}

const RENDERERS: [&str; 2] = ["Googlebot", "Bingbot"];

/// A style or script that `pattern` evidently covers.
fn asset_under(pattern: &str) -> Option<String> {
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
