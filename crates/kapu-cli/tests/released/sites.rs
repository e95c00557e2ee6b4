//! Plays the sites of `sites.toml` on loopback.

use std::collections::BTreeMap;
use std::thread;
use std::time::Duration;

use kapu_testkit::{Reply, Request, Server};
use serde::Deserialize;

use crate::recorded;

/// Stands for the server's origin, in commands, pages and expected output.
pub const SITE: &str = "{site}";

/// Far longer than a case with `--timeout 1` waits, and shorter than the default timeout.
const STALL: Duration = Duration::from_secs(20);

/// A site's resources, by path.
type Site = BTreeMap<String, Resource>;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Resource {
    status: u16,
    headers: BTreeMap<String, String>,
    body: String,
    /// A file in `inputs/` to send in place of `body`.
    file: Option<String>,
    stalls: bool,
}

impl Default for Resource {
    fn default() -> Self {
        Self {
            status: 200,
            headers: BTreeMap::new(),
            body: String::new(),
            file: None,
            stalls: false,
        }
    }
}

pub fn start(name: &str) -> Server {
    let mut sites: BTreeMap<String, Site> = recorded::load("sites.toml");
    let site = sites.remove(name).unwrap_or_else(|| panic!("sites.toml has no site {name}"));
    Server::start(move |request| match site.get(&request.path) {
        Some(resource) => reply(resource, request),
        None => Reply::new(404, ""),
    })
}

fn reply(resource: &Resource, request: &Request) -> Reply {
    if resource.stalls {
        thread::sleep(STALL);
    }
    let origin = format!("http://{}", request.header("host").unwrap());
    let body = match &resource.file {
        Some(name) => recorded::input(name),
        None => resource.body.replace(SITE, &origin).into_bytes(),
    };
    let mut reply = Reply::new(resource.status, body);
    for (name, value) in &resource.headers {
        reply = reply.with(name, value);
    }
    reply
}
