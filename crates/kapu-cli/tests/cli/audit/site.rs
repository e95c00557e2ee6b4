//! A small site on loopback, which tests change one file at a time.

use std::collections::HashMap;

use kapu_testkit::{Reply, Server};

use crate::support::{Folder, Ran};

/// Stands for the origin of the site, in its files and in a command line.
const ORIGIN: &str = "{origin}";

/// A name that no audit would guess.
pub const SITEMAP_PATH: &str = "/Map.php?part=1";

const ROBOTS: &str = "\
User-agent: *
Disallow: /private

sitemap: {origin}/Map.php?part=1";

const HOME_PAGE: &str = "
    <link rel=stylesheet href=main.css>
    <a href=a#top></a>
    <a href=/old></a>
    <a href=/private/cart rel=nofollow></a>
    <a href=mailto:x></a>";

/// It is the file `robots.txt` in the folder that the command runs in.
const DRAFT: &str = "User-agent: *\nDisallow: /a\n";

pub fn html(body: &str) -> Reply {
    Reply::ok(body).with("Content-Type", "text/html")
}

pub fn text(body: &str) -> Reply {
    Reply::ok(body).with("Content-Type", "text/plain")
}

pub fn not_found() -> Reply {
    Reply::new(404, "<html>")
}

/// Keeps the connection open, and sends nothing.
#[cfg(unix)]
pub fn no_answer() -> Reply {
    Reply::raw(|_| {
        loop {
            std::thread::park();
        }
    })
}

pub fn sitemap_of(paths: &[&str]) -> Reply {
    let entries: String =
        paths.iter().map(|path| format!("<url><loc>{ORIGIN}{path}</loc></url>")).collect();
    Reply::ok(format!(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>{entries}</urlset>"
    ))
}

pub struct Site {
    pub server: Server,
}

impl Site {
    /// A site without any mistake.
    pub fn sound() -> Self {
        Self::with([])
    }

    /// The sound site, with these files added or replaced.
    pub fn with<const N: usize>(changes: [(&'static str, Reply); N]) -> Self {
        let mut files = HashMap::from([
            ("/robots.txt", text(ROBOTS)),
            (SITEMAP_PATH, sitemap_of(&["/", "/a"])),
            ("/", html(HOME_PAGE)),
            ("/a", html("<meta name=robots content='index, follow'><a href=/thanks></a>")),
            ("/old", Reply::redirect("/a")),
            ("/private/cart", html("")),
            ("/thanks", html("<meta name=robots content=noindex>")),
        ]);
        files.extend(changes);
        let server = Server::start(move |request| {
            let reply = files.get(request.path.as_str()).cloned().unwrap_or_else(not_found);
            fill_in_origin(reply, &format!("http://{}", request.header("host").unwrap()))
        });
        Self { server }
    }

    /// Runs kapu. The origin has a random port, so it is taken out of the output.
    pub fn kapu(&self, arguments: &str) -> Ran {
        let origin = self.server.url("");
        let ran = Folder::with_robots(DRAFT).kapu(&arguments.replace(ORIGIN, &origin));
        Ran { out: ran.out.replace(&origin, ""), err: ran.err.replace(&origin, ""), ..ran }
    }
}

fn fill_in_origin(reply: Reply, origin: &str) -> Reply {
    let Reply::Http(status, headers, body) = reply else { return reply };
    let body = String::from_utf8(body).unwrap().replace(ORIGIN, origin);
    Reply::Http(status, headers, body.into())
}

/// The rule and the URL of each finding in a JSON report, such as `blocked-asset /app.js`.
pub fn rules_and_urls(ran: &Ran) -> Vec<String> {
    let mut findings = Vec::new();
    for finding in ran.json()["findings"].as_array().unwrap() {
        let rule = finding["rule"].as_str().unwrap();
        let url = finding["url"].as_str().unwrap();
        findings.push(format!("{rule} {url}"));
    }
    findings
}
