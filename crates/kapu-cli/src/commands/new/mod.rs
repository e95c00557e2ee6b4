//! `kapu new`: writes a first file.

mod interview;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use kapu_api::new::{self, NewRequest, Preset};
use kapu_messages::{message, value};

use super::arguments::{EditArgs, one_of};
use super::edit::print_notes;
use crate::answer::Answer;
use crate::output::{self, SaveArgs};
use interview::Interview;

const EXAMPLES: &str = "Examples:
  kapu new
  kapu new --preset wordpress --site https://example.com
  kapu new --preset woocommerce --preset shop --cart /kosar/ --block ai-training \\
    --sitemap https://example.com/sitemap.xml --output robots.txt";

/// Write a robots.txt from presets, or from a few questions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A kind of site; repeat to combine [default: open]
    #[arg(long = "preset", value_name = "NAME", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Preset::ALL, Preset::name))]
    presets: Vec<Preset>,
    /// The site's address, so that a preset can name its platform's sitemap
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// For the preset shop: the cart page [default: /cart]
    #[arg(long, value_name = "PATH")]
    cart: Option<String>,
    /// For the preset shop: the checkout page [default: /checkout]
    #[arg(long, value_name = "PATH")]
    checkout: Option<String>,
    /// For the preset shop: the page for customer accounts [default: /account]
    #[arg(long, value_name = "PATH")]
    account: Option<String>,
    /// Write this file instead of printing the result
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace FILE if it exists
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    edits: EditArgs,
}

pub fn run(args: &Args) -> Result<Answer> {
    let mut request = NewRequest {
        presets: args.presets.clone(),
        site: args.site.clone(),
        cart: args.cart.clone(),
        checkout: args.checkout.clone(),
        account: args.account.clone(),
        edits: args.edits.to_edits(),
    };
    let mut destination = args.output.as_deref();

    let has_address =
        [&args.site, &args.cart, &args.checkout, &args.account].iter().any(|it| it.is_some());
    let is_bare = request.presets.is_empty() && request.edits.is_empty() && !has_address;
    if is_bare && io::stdin().is_terminal() && io::stderr().is_terminal() {
        let mut interview = Interview { answers: io::stdin().lock(), questions: io::stderr() };
        request = interview.ask_about_the_site()?;
        let usual_path = Path::new("robots.txt");
        if destination.is_none() && !usual_path.exists() && interview.wants_it_saved()? {
            destination = Some(usual_path);
        }
    }

    let made = new::run(&request)?;
    match destination {
        Some(path) if path != "-" => save(args, path, &made.text)?,
        _ => output::print_file(&made.text)?,
    }
    print_notes(&made);
    Ok(Answer::Yes)
}

fn save(args: &Args, path: &Path, content: &[u8]) -> Result<()> {
    let name = path.display();
    if path.is_dir() {
        bail!("{name} is a folder; name a file in it");
    }
    if !path.exists() {
        output::create(path, content)?;
    } else if args.force {
        args.save.rewrite(path, &std::fs::read(path)?, content)?;
    } else {
        bail!("{name} exists already; change it with `kapu edit`, or pass --force");
    }
    output::summary(message!(save_new_file, file = value(name)));
    Ok(())
}
