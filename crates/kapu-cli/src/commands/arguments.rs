//! Arguments that several commands take.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use kapu::Profile;
use kapu_api::edit::Edits;
use serde::Serialize;

use crate::output;

/// Parses one of `values` by its name, and lists the names in the help.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = values.iter().map(|&value| name_of(value));
    PossibleValuesParser::new(names).try_map(move |given| {
        let found = values.iter().find(|&&value| name_of(value).eq_ignore_ascii_case(&given));
        found.copied().ok_or("not a possible value")
    })
}

#[derive(clap::Args)]
pub struct ProfileArg {
    /// Read the file this way, instead of each crawler's own
    #[arg(long, value_name = "P", ignore_case = true)]
    #[arg(value_parser = one_of(Profile::ALL, Profile::name))]
    pub profile: Option<Profile>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Edits")]
pub struct EditArgs {
    /// Shut out a crawler, or all with a purpose such as ai-training
    #[arg(long, value_name = "WHO")]
    block: Vec<String>,
    /// Let a crawler or a purpose in again
    #[arg(long, value_name = "WHO")]
    unblock: Vec<String>,
    /// Block a path or pattern
    #[arg(long, value_name = "PATH")]
    disallow: Vec<String>,
    /// Allow a path or pattern
    #[arg(long, value_name = "PATH")]
    allow: Vec<String>,
    /// Ask for this many seconds between requests
    #[arg(long, value_name = "N")]
    crawl_delay: Option<String>,
    /// Whom --disallow, --allow and --crawl-delay are for [default: everyone]
    #[arg(long = "agent", value_name = "WHO")]
    agents: Vec<String>,
    /// Name a sitemap
    #[arg(long, value_name = "URL")]
    sitemap: Vec<String>,
    /// State how content may be used, such as ai-train=no
    #[arg(long, value_name = "K=V")]
    content_signal: Vec<String>,
}

impl EditArgs {
    pub fn to_edits(&self) -> Edits {
        Edits {
            block: self.block.clone(),
            unblock: self.unblock.clone(),
            disallow: self.disallow.clone(),
            allow: self.allow.clone(),
            crawl_delay: self.crawl_delay.clone(),
            agents: self.agents.clone(),
            sitemaps: self.sitemap.clone(),
            content_signals: self.content_signal.clone(),
        }
    }
}

/// The forms of a stream of rows.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum RowFormat {
    #[default]
    Text,
    Jsonl,
    Csv,
}

/// The forms of a report on a site.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
    Csv,
    Html,
}

/// The forms of a short answer.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

impl TextOrJson {
    /// Prints `text` as it is, or all of `response` as JSON.
    pub fn print(self, text: &str, response: &impl Serialize) -> io::Result<()> {
        let mut out = output::stdout();
        match self {
            Self::Text => out.write_all(text.as_bytes())?,
            Self::Json => output::json_line(&mut out, response)?,
        }
        out.flush()
    }
}
