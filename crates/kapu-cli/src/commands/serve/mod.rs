//! `kapu serve`: the page, and the routes behind it.

mod bodies;
mod routes;

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::DefaultBodyLimit;
use axum::middleware;
use kapu_api::RobotsFile;
use kapu_api::load::{self, Loaded};
use kapu_messages::message;
use tokio::net::TcpListener;

use crate::answer::Answer;
use crate::input::Source;
use crate::input::network::{fetcher, network};
use crate::output;
use crate::server::connections;
use crate::server::guard::{self, Guard};

const EXAMPLES: &str = "Examples:
  kapu serve
  kapu serve public/robots.txt --port 0";

const EXAMPLE_FILE: &str = include_str!("../../../assets/example.txt");

/// Test, edit and generate robots.txt in a browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to start from. It is never written to
    source: Option<Source>,
    /// The address to listen on. On any but loopback, private addresses are not fetched
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8309)]
    port: u16,
    /// Also answer under this host name, as behind a proxy
    #[arg(long = "allow-host", value_name = "NAME")]
    allowed_hosts: Vec<String>,
}

pub fn run(args: &Args) -> Result<Answer> {
    let file = match &args.source {
        Some(source) => source.read_robots()?,
        None => RobotsFile::from(EXAMPLE_FILE).named(&message!(file_example).to_string()),
    };
    let first_file = load::run(&file)?;
    network()?.runtime.block_on(serve(args, first_file))?;
    Ok(Answer::Yes)
}

async fn serve(args: &Args, first_file: Loaded) -> Result<()> {
    let Args { host, port, allowed_hosts, .. } = args;
    let listener = TcpListener::bind((host.as_str(), *port)).await.with_context(|| {
        format!("cannot listen on {host} port {port}; --port 0 picks a free one")
    })?;
    let address = listener.local_addr()?;

    let mut host_names = allowed_hosts.clone();
    host_names.extend([host.clone(), "localhost".to_owned()]);
    let guard = Arc::new(Guard::new(host_names));
    let fetcher = fetcher(guard::reach_for(address.ip(), allowed_hosts))?;
    let router = routes::router(first_file, fetcher)
        // `bodies` has a limit of its own.
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn(bodies::hold))
        .layer(middleware::from_fn_with_state(guard, guard::watch));

    writeln!(std::io::stdout(), "http://{address}/")?;
    output::summary("Open that address in a browser. Ctrl-C stops kapu.");
    connections::serve_all(listener, router).await;
    Ok(())
}
