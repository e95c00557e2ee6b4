//! `kapu edit`

use anyhow::{Result, anyhow, bail};
use kapu_author::edit::{self, Request, Who};

use super::diff::report_effect;
use crate::Answer;
use crate::input::Source;
use crate::output::{self, SaveArgs};

const EXAMPLES: &str = "Examples:
  kapu edit robots.txt --block ai-training --write
  kapu edit robots.txt --disallow /beta/ --agent Googlebot";

/// Change a robots.txt, with proof that nothing else moves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file; - is standard input
    source: Source,
    /// Rewrite the file instead of printing the result
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    edits: Edits,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Edits")]
pub struct Edits {
    /// Shut out a crawler, or all with a purpose such as ai-training
    #[arg(long, value_name = "WHO", value_parser = Who::parse)]
    block: Vec<Who>,
    /// Let a crawler or a purpose in again
    #[arg(long, value_name = "WHO", value_parser = Who::parse)]
    unblock: Vec<Who>,
    /// Block a path or pattern
    #[arg(long, value_name = "PATH", value_parser = edit::parse_path)]
    disallow: Vec<String>,
    /// Allow a path or pattern
    #[arg(long, value_name = "PATH", value_parser = edit::parse_path)]
    allow: Vec<String>,
    /// Ask for this many seconds between requests
    #[arg(long, value_name = "N", value_parser = edit::parse_delay)]
    crawl_delay: Option<String>,
    /// Whom --disallow, --allow and --crawl-delay are for [default: everyone]
    #[arg(long = "agent", value_name = "NAME", value_parser = Who::parse)]
    agents: Vec<Who>,
    /// Name a sitemap
    #[arg(long, value_name = "URL", value_parser = edit::parse_sitemap)]
    sitemap: Vec<String>,
    /// State how content may be used, such as ai-train=no
    #[arg(long, value_name = "K=V", value_parser = edit::parse_signal)]
    content_signal: Vec<String>,
}

impl Edits {
    pub fn request(&self) -> Result<Request> {
        if !self.agents.is_empty()
            && self.disallow.is_empty()
            && self.allow.is_empty()
            && self.crawl_delay.is_none()
        {
            bail!(
                "--agent goes with --disallow, --allow or --crawl-delay; --block takes the name itself"
            );
        }
        if self.block.iter().any(|who| self.unblock.contains(who))
            || self.allow.iter().any(|path| self.disallow.contains(path))
        {
            bail!("the same thing is both opened and closed; keep one of the two");
        }
        Ok(Request {
            block: self.block.clone(),
            unblock: self.unblock.clone(),
            agents: self.agents.clone(),
            disallow: self.disallow.clone(),
            allow: self.allow.clone(),
            crawl_delay: self.crawl_delay.clone(),
            content_signals: self.content_signal.clone(),
            sitemaps: self.sitemap.clone(),
        })
    }
}

pub fn run(args: &Args) -> Result<Answer> {
    let (source, request) = (&args.source, args.edits.request()?);
    if request.is_empty() {
        bail!("no edit was asked for; `kapu edit --help` lists them");
    }
    let path = args.write.then(|| source.path_to_rewrite()).transpose()?;
    let old = source.read()?;
    let edited = edit::edit(&old, &request)
        .map_err(|refusal| anyhow!(refusal.message(source.to_string())))?;
    match path {
        Some(path) => args.save.rewrite(path, &old, &edited.bytes)?,
        None => output::print_file(&edited.bytes)?,
    }
    if edited.bytes == old {
        output::summary(format_args!("{source} needs no change"));
    } else {
        report_effect(&source.to_string(), &old, &edited.bytes, true)?;
    }
    edited.notes.iter().for_each(output::note);
    Ok(Answer::Yes)
}
