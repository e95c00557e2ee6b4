//! `kapu sitemap`

use std::io::{self, Cursor, Read, Write};
use std::sync::atomic::AtomicBool;

use anyhow::{Result, anyhow, bail};
use kapu::Robots;
use kapu_audit::sitemap::{Entry, Fault, Visitor, Walk};
use kapu_audit::{Live, Purpose, Site};
use kapu_fetch::Url;

use super::arguments::RowFormat;
use crate::Answer;
use crate::input::Source;
use crate::input::network::{network, source_url};
use crate::output::{self, Safe, Stdout};

const EXAMPLES: &str = "Examples:
  kapu sitemap https://example.com | kapu check --urls -
  kapu sitemap sitemap.xml.gz --format csv";

const HINT: &str = "give the sitemap's own address, often /sitemap.xml";

/// List the URLs of a sitemap, or of all that a robots.txt names
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A sitemap in any format, an index, or a robots.txt
    source: Source,
    /// List the sitemaps that SOURCE names, instead of fetching them
    #[arg(long)]
    no_follow: bool,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: RowFormat,
}

struct Printer<'a> {
    args: &'a Args,
    /// Set up when something is first fetched.
    live: Option<Live<'static>>,
    out: Stdout,
    written: io::Result<()>,
    urls: usize,
    has_failure: bool,
}

pub fn run(args: &Args) -> Result<Answer> {
    let mut printer = Printer {
        args,
        live: None,
        out: output::stdout(),
        written: Ok(()),
        urls: 0,
        has_failure: false,
    };
    let (name, mut walk) = (args.source.to_string(), Walk::default());
    let (mut bytes, url): (Box<dyn Read>, _) = match &args.source {
        Source::Url(text) => {
            let url = source_url(text)?;
            let hint = if url.path() == "/robots.txt" { HINT } else { "check the address" };
            let body = printer.fetch(&url).map_err(|fault| anyhow!("{name}: {fault}; {hint}"))?;
            (Box::new(Cursor::new(body)), Some(url))
        }
        source => (source.open()?, None),
    };
    let mut start = Vec::new();
    bytes.by_ref().take(Robots::SIZE_LIMIT as u64).read_to_end(&mut start)?;
    let robots = Robots::parse(&start);

    if robots.sitemaps().next().is_some() && !start.trim_ascii_start().starts_with(b"<") {
        for sitemap in robots.sitemaps() {
            match Url::options().base_url(url.as_ref()).parse(sitemap) {
                Ok(sitemap) => walk.add(sitemap, url.as_ref()),
                Err(_) => printer.fault(
                    &name,
                    Fault { is_fatal: true, message: format!("`{sitemap}` is not a full URL") },
                ),
            }
        }
    } else if robots.groups(Default::default()).next().is_some()
        && !start.trim_ascii_start().starts_with(b"<")
    {
        bail!("{name} names no sitemap; {HINT}");
    } else {
        walk.read(&name, Cursor::new(start).chain(bytes), &mut printer);
    }
    walk.run(&mut printer);
    printer.written.and_then(|()| printer.out.flush())?;
    Ok(match (printer.has_failure, printer.urls) {
        (false, _) => Answer::Yes,
        (true, 0) => Answer::CouldNot,
        (true, _) => Answer::No,
    })
}

impl Printer<'_> {
    fn fetch(&mut self, url: &Url) -> Result<Vec<u8>, String> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        let network = network().map_err(|error| format!("{error:#}"))?;
        let live = self
            .live
            .get_or_insert_with(|| Live::new(&network.runtime, network.fetcher.clone(), &NEVER));
        live.get(url, Purpose::Sitemap).ok_or("it was not fetched")?.into_body()
    }

    fn write(&mut self, sitemap: &str, entry: &Entry) -> io::Result<()> {
        #[derive(serde::Serialize)]
        struct Row<'a> {
            #[serde(flatten)]
            entry: &'a Entry,
            sitemap: &'a str,
        }
        match self.args.format {
            RowFormat::Text => writeln!(self.out, "{}", Safe(&entry.url)),
            RowFormat::Jsonl => output::json_line(&mut self.out, &Row { entry, sitemap }),
            RowFormat::Csv => {
                if self.urls == 0 {
                    output::csv_row(
                        &mut self.out,
                        ["url", "lastmod", "changefreq", "priority", "sitemap"],
                    )?;
                }
                let priority = entry.priority.map(|priority| priority.to_string());
                let [lastmod, changefreq, priority] =
                    [&entry.lastmod, &entry.changefreq, &priority]
                        .map(|cell| cell.as_deref().unwrap_or(""));
                output::csv_row(&mut self.out, [&entry.url, lastmod, changefreq, priority, sitemap])
            }
        }
    }
}

impl Visitor for Printer<'_> {
    fn open(&mut self, url: &Url) -> Option<Result<Vec<u8>, String>> {
        if self.args.no_follow {
            self.entry(
                &self.args.source.to_string(),
                Entry { url: url.to_string(), ..Entry::default() },
            );
            return None;
        }
        Some(self.fetch(url))
    }

    fn entry(&mut self, sitemap: &str, entry: Entry) -> bool {
        self.written = self.write(sitemap, &entry);
        self.urls += 1;
        self.written.is_ok()
    }

    fn fault(&mut self, sitemap: &str, Fault { is_fatal, message }: Fault) {
        self.has_failure |= is_fatal;
        if is_fatal {
            output::error(format_args!("{sitemap}: {message}"))
        } else {
            output::warning(format_args!("{sitemap}: {message}"))
        }
    }
}
