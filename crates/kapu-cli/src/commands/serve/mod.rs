//! `kapu serve`

mod guard;
mod loading;
mod routes;

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::DefaultBodyLimit;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{get, post};
use axum::{Router, middleware};
use kapu_fetch::Fetcher;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use crate::input::Source;
use crate::input::network::{fetcher, network};
use crate::{Answer, output};
use loading::Loaded;
use routes::answer_with;

/// Room for two files of the most that crawlers read, escaped as JSON.
const MOST_BODY_BYTES: usize = 4 << 20;
const REQUESTS_AT_ONCE: usize = 4;

/// Test, edit and generate robots.txt in a browser
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kapu serve\n  kapu serve public/robots.txt --port 0")]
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

struct App {
    start: Loaded,
    fetcher: Fetcher,
    host_names: Vec<String>,
    permits: Semaphore,
    /// Held by the work itself, which goes on even if its client has left.
    cores: Arc<Semaphore>,
}

pub fn run(args: &Args) -> Result<Answer> {
    let start = match &args.source {
        Some(source) => Loaded::new(source.to_string(), &source.read()?)?,
        None => Loaded::new("the example".into(), include_bytes!("../../../assets/example.txt"))?,
    };
    network()?.runtime.block_on(async {
        let listener = TcpListener::bind((args.host.as_str(), args.port)).await;
        let listener = listener.with_context(|| {
            format!("cannot listen on {} port {}; --port 0 picks a free one", args.host, args.port)
        })?;
        let address = listener.local_addr()?;
        let app = App {
            start,
            fetcher: fetcher(guard::reach_for(address.ip(), &args.allowed_hosts))?,
            host_names: [&args.allowed_hosts[..], &[args.host.clone(), "localhost".into()]]
                .concat(),
            permits: Semaphore::new(REQUESTS_AT_ONCE),
            cores: Arc::new(Semaphore::new(REQUESTS_AT_ONCE)),
        };
        writeln!(std::io::stdout(), "http://{address}/")?;
        output::summary("Open that address in a browser. Ctrl-C stops kapu.");
        axum::serve(listener, router(Arc::new(app))).await?;
        Ok(Answer::Yes)
    })
}

fn router(app: Arc<App>) -> Router {
    let asset = |kind: &'static str, body: &'static str| {
        get(move || async move { ([(CONTENT_TYPE, kind)], body) })
    };
    Router::new()
        .route("/", asset("text/html; charset=utf-8", include_str!("../../../assets/index.html")))
        .route(
            "/app.css",
            asset("text/css; charset=utf-8", include_str!("../../../assets/app.css")),
        )
        .route(
            "/app.js",
            asset("text/javascript; charset=utf-8", include_str!("../../../assets/app.js")),
        )
        .route("/api/v1/start", get(loading::start))
        .route("/api/v1/fetch", post(loading::fetch))
        .route("/api/v1/decode", post(loading::decode))
        .route("/api/v1/lint", answer_with(routes::lint))
        .route("/api/v1/fix", answer_with(routes::fix))
        .route("/api/v1/check", answer_with(routes::check))
        .route("/api/v1/agents", answer_with(routes::agents))
        .route("/api/v1/diff", answer_with(routes::diff))
        .route("/api/v1/edit", answer_with(routes::edit))
        .route("/api/v1/new", answer_with(routes::new))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}
