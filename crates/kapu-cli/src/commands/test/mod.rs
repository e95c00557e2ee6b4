//! `kapu test`

mod init;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use kapu::{Agent, Policy, Profile, Undecided};
use toml::Spanned;

use super::named_agents;
use crate::Answer;
use crate::config::{self, Config, Expect};
use crate::input::Source;
use crate::output::{self, BAD, DIM, DOUBTFUL, GOOD, Safe, because, count, verdict_word};

const EXAMPLES: &str = "Examples:
  kapu test --init --robots public/robots.txt
  kapu test
  kapu test --robots draft.txt";

/// Check that a robots.txt meets the expectations in kapu.toml
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The expectations
    #[arg(default_value = config::FILE_NAME)]
    file: PathBuf,
    /// Test this robots.txt instead of the one that FILE names
    #[arg(long, value_name = "SOURCE")]
    robots: Option<Source>,
    /// Write a starting FILE from today's rules
    #[arg(long)]
    init: bool,
}

/// One URL or pattern, and what is expected of it.
struct Claim<'a> {
    text: &'a Spanned<String>,
    allowed: bool,
    is_pattern: bool,
}

impl Claim<'_> {
    fn counterexample(&self, policy: &Policy) -> Result<Option<String>, Undecided> {
        let text = self.text.get_ref();
        match (self.is_pattern, self.allowed) {
            (true, true) => policy.find_blocked(text),
            (true, false) => policy.find_allowed(text),
            (false, _) => Ok((policy.is_allowed(text) != self.allowed).then(|| text.clone())),
        }
    }

    fn describe(&self, agent: &Agent<'_>) -> String {
        let all = if self.is_pattern { "all of " } else { "" };
        let verdict = if self.allowed { "allowed" } else { "blocked" };
        format!("{all}{} should be {verdict} for {}", self.text.get_ref(), agent.token())
    }
}

pub fn run(args: &Args) -> Result<Answer> {
    if args.init {
        return init::run(&args.file, args.robots.as_ref());
    }
    let name = args.file.display();
    if args.file.as_os_str() == "-" {
        bail!("the expectations must be a file; to pipe in a robots.txt, pass `--robots -`");
    }
    if !args.file.exists() {
        bail!("{name}: no such file; `kapu test --init` writes one from today's rules");
    }
    let config = Config::load(&args.file)?;
    let tables = config.settings.expect.iter().map(|table| read_table(&config, table));
    let tables = tables.collect::<Result<Vec<_>>>()?;
    if tables.is_empty() {
        bail!("{name} expects nothing; add an [[expect]] table");
    }
    let source = args.robots.clone().or_else(|| config.robots());
    let source = source
        .with_context(|| format!("{name} names no file; add `robots = \"…\"` or pass --robots"))?;
    let file = source.read_robots()?;
    file.warn_of_its_form(&Vec::from_iter(tables.iter().flat_map(|(agents, _)| agents.clone())));

    let mut out = output::stdout();
    let (mut met, mut failed, mut undecided) = (0, 0, 0);
    for (agents, claims) in &tables {
        for agent in agents {
            let policy = file.robots.policy_for(*agent);
            for claim in claims {
                let (style, label, detail) = match claim.counterexample(&policy) {
                    Ok(None) => {
                        met += 1;
                        continue;
                    }
                    Ok(Some(url)) => {
                        failed += 1;
                        let verdict = policy.check(&url);
                        let (word, why) =
                            (verdict_word(verdict.is_allowed()), Safe(because(&verdict)));
                        (BAD, "failed", format!("{} is {word} ({why})", Safe(&url)))
                    }
                    Err(reason) => {
                        undecided += 1;
                        (DOUBTFUL, "undecided", reason.to_string())
                    }
                };
                let (claim, position) =
                    (Safe(claim.describe(agent)), Safe(config.position(claim.text.span())));
                writeln!(
                    out,
                    "{style}{label}{style:#}: {claim}  {DIM}{position}{DIM:#}\n  {detail}\n"
                )?;
            }
        }
    }
    let (style, answer) = match (failed, undecided) {
        (0, 0) => (GOOD, Answer::Yes),
        (0, _) => (DOUBTFUL, Answer::Undecided),
        _ => (BAD, Answer::No),
    };
    let total = count(met + failed + undecided, "expectation");
    writeln!(out, "{style}{} meets {met} of {total}{style:#}", Safe(&file.name))?;
    out.flush()?;
    Ok(answer)
}

/// Anything that would make a table pass without testing what was meant is an error.
fn read_table<'a>(
    config: &Config,
    table: &'a Spanned<Expect>,
) -> Result<(Vec<Agent<'a>>, Vec<Claim<'a>>)> {
    let expect = table.get_ref();
    let agent = |name: &'a Spanned<String>| {
        named_agents(name.get_ref()).map_err(|e| config.fault(name.span(), e))
    };
    let mut agents = match &expect.agents {
        Some(names) => names.iter().map(agent).collect::<Result<Vec<_>>>()?.concat(),
        None => vec![Agent::new("Googlebot")],
    };
    if let Some(name) = &expect.profile {
        let unknown = || {
            config.fault(
                name.span(),
                format!("the profiles are {}", output::some_of(Profile::ALL, 9)),
            )
        };
        let profile = Profile::from_name(name.get_ref()).ok_or_else(unknown)?;
        agents.iter_mut().for_each(|agent| *agent = agent.with_profile(profile));
    }

    let lists = [
        (&expect.allow, true, false),
        (&expect.allow_all, true, true),
        (&expect.block, false, false),
        (&expect.block_all, false, true),
    ];
    let claims: Vec<_> = (lists.into_iter())
        .flat_map(|(list, allowed, is_pattern)| {
            list.iter().map(move |text| Claim { text, allowed, is_pattern })
        })
        .collect();
    for Claim { text, is_pattern, .. } in &claims {
        let (starts, needed): (&[&str], _) = match is_pattern {
            true => (&["/", "*"], "a pattern starts with / or *"),
            false => (&["/", "http://", "https://"], "a URL starts with /, http:// or https://"),
        };
        if *is_pattern && text.get_ref() == "/robots.txt$" {
            return Err(config.fault(
                text.span(),
                "patterns leave out /robots.txt itself, so this tests nothing",
            ));
        }
        if !starts.iter().any(|start| text.get_ref().to_ascii_lowercase().starts_with(start)) {
            return Err(config.fault(text.span(), needed));
        }
    }
    if agents.is_empty() || claims.is_empty() {
        let message =
            "this table tests nothing; it needs an agent, and allow, allow-all, block or block-all";
        return Err(config.fault(table.span(), message));
    }
    Ok((agents, claims))
}
