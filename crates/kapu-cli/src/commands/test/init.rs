//! `kapu test --init`: pins down what today's rules do.

use std::fmt::Write;
use std::path::{self, Path};

use anyhow::{Context, Result, bail};
use kapu::internal::{Work, find_url};
use kapu::{Access, Agent, Policy, Robots};

use crate::input::Source;
use crate::{Answer, output};

const USUAL_PLACES: [&str; 3] = ["robots.txt", "public/robots.txt", "static/robots.txt"];

/// More would make a file that nobody reads.
const MOST_RULES: usize = 40;
const MOST_AGENTS: usize = 200;

/// The lists of one `[[expect]]` table, in the order of `KEYS`.
type Lists = [Vec<String>; 4];
const KEYS: [&str; 4] = ["allow", "allow-all", "block", "block-all"];

pub fn run(path: &Path, source: Option<&Source>) -> Result<Answer> {
    if path.exists() {
        bail!("{} exists already; move it away, or name another file", path.display());
    }
    let usual = USUAL_PLACES.into_iter().find(|place| Path::new(place).is_file());
    let source = source.cloned().or(usual.map(|place| Source::File(place.into())));
    let source = source.context("there is no robots.txt here; name one with --robots")?;
    let file = source.read_robots()?;
    if let Some(what) = kapu_author::what_else_it_is(&file.bytes) {
        let what = what.message();
        bail!("{source} is {what}, not a robots.txt; name the right file with --robots");
    }
    let agents = agents_to_pin(&file.robots);
    file.warn_of_its_form(&agents);

    let mut tables: Vec<(Vec<String>, Lists)> = Vec::new();
    let work = &mut Work::default();
    for agent in &agents {
        let lists = describe(&file.robots.policy_for(*agent), work);
        match tables.iter_mut().find(|(_, known)| *known == lists) {
            Some((tokens, _)) => tokens.push(agent.token().into()),
            None => tables.push((vec![agent.token().into()], lists)),
        }
    }

    let mut text = "# What must stay true of robots.txt; `kapu test` checks it.\n".to_owned();
    text +=
        "# allow and block list URLs. allow-all and block-all list patterns, which are proved.\n";
    if let Some(robots) = reference(&source, path)? {
        writeln!(text, "robots = {}", toml::Value::from(robots))?;
    }
    for (tokens, lists) in &tables {
        writeln!(text, "\n[[expect]]\nagents = {}", array(tokens))?;
        for (key, list) in KEYS.iter().zip(lists).filter(|(_, list)| !list.is_empty()) {
            writeln!(text, "{key} = {}", array(list))?;
        }
    }
    output::create(path, text.as_bytes())?;
    output::summary(format_args!(
        "Wrote {}. Add the URLs that matter most to you.",
        path.display()
    ));
    Ok(Answer::Yes)
}

/// The big search engines, an unnamed crawler, and whoever has a group.
fn agents_to_pin(robots: &Robots) -> Vec<Agent<'_>> {
    let mut agents = Agent::everyone(&[robots], None);
    agents.retain(|agent| {
        let is_named = |group: &str| group.eq_ignore_ascii_case(agent.token());
        ["*", "Googlebot", "Bingbot"].contains(&agent.token())
            || (crate::commands::named_agent(agent.token())
                .is_ok_and(|same| same.token() == agent.token())
                && (agent.crawler().is_none()
                    || robots.policy_for(*agent).group().is_some_and(is_named)))
    });
    agents.truncate(MOST_AGENTS);
    agents
}

fn describe(policy: &Policy, work: &mut Work) -> Lists {
    let mut lists = Lists::default();
    let mut add = |allowed: bool, is_pattern: bool, text: &str| {
        let list = &mut lists[2 * usize::from(!allowed) + usize::from(is_pattern)];
        if !list.iter().any(|known| known == text) {
            list.push(text.into());
        }
    };
    match kapu::internal::access(policy, work) {
        Access::All => add(true, true, "/"),
        Access::None => add(false, true, "/"),
        _ => {
            add(policy.is_allowed("/"), false, "/");
            let rules = policy.groups().flat_map(|group| group.rules());
            for rule in rules.filter(|rule| rule.pattern().starts_with(['/', '*'])).take(MOST_RULES)
            {
                let (pattern, allowed) = (rule.pattern(), rule.is_allow());
                if find_url(policy, pattern, !allowed, work) == Ok(None) {
                    add(allowed, true, pattern);
                } else if let Ok(Some(url)) = find_url(policy, pattern, allowed, work) {
                    add(allowed, false, &url);
                }
            }
        }
    }
    lists
}

/// How the file at `config` should refer to `source`.
fn reference(source: &Source, config: &Path) -> Result<Option<String>> {
    let robots = match source {
        Source::File(path) => path,
        Source::Url(_) => return Ok(Some(source.to_string())),
        Source::Stdin => return Ok(None),
    };
    let (robots, config) = (path::absolute(robots)?, path::absolute(config)?);
    let relative = config.parent().and_then(|folder| pathdiff::diff_paths(&robots, folder));
    Ok(Some(relative.unwrap_or(robots).to_string_lossy().replace(path::MAIN_SEPARATOR, "/")))
}

fn array(items: &[String]) -> String {
    let one_line = toml::Value::from(items.to_vec()).to_string();
    if one_line.len() <= 80 {
        return one_line;
    }
    let lines: String =
        items.iter().map(|item| format!("    {},\n", toml::Value::from(&**item))).collect();
    format!("[\n{lines}]")
}
