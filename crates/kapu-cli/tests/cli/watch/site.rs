//! A small site whose answers a test can change.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use kapu_testkit::{Reply, Request, Server};

pub const RULES: &str = "User-agent: *\nDisallow: /cart/\nDisallow: /search\n";
pub const CLOSED: &str = "User-agent: *\nDisallow: /\n";
pub const NOINDEX: &str = r#"<meta name="robots" content="noindex">"#;

/// It has a robots.txt, a sitemap, a home page and the pages `/p/0` to `/p/39`.
pub struct Site {
    server: Server,
    answers: Arc<Mutex<Answers>>,
}

#[derive(Default)]
struct Answers {
    /// By path. A path that ends with `*` stands for all that start so.
    replies: HashMap<String, Reply>,
    /// By path. Each is given once, in place of the usual reply.
    one_offs: HashMap<String, Reply>,
    /// How many of the next connections are closed without an answer.
    connections_to_drop: usize,
}

impl Site {
    pub fn start() -> Self {
        let answers = Arc::<Mutex<Answers>>::default();
        let shared = Arc::clone(&answers);
        let server = Server::start(move |request| shared.lock().unwrap().reply_to(request));
        let site = Self { server, answers };
        site.restore();
        site
    }

    /// Its name in events.
    pub fn name(&self) -> String {
        self.url("")
    }

    pub fn url(&self, path: &str) -> String {
        self.server.url(path)
    }

    pub fn set(&self, path: &str, reply: Reply) {
        self.answers.lock().unwrap().replies.insert(path.to_owned(), reply);
    }

    pub fn set_once(&self, path: &str, reply: Reply) {
        self.answers.lock().unwrap().one_offs.insert(path.to_owned(), reply);
    }

    /// Undoes every change.
    pub fn restore(&self) {
        let replies = HashMap::from([
            ("/robots.txt".to_owned(), Reply::ok(self.robots(RULES))),
            ("/sitemap.xml".to_owned(), self.sitemap(0..40)),
            ("/".to_owned(), page("")),
            ("/p/*".to_owned(), page("")),
        ]);
        *self.answers.lock().unwrap() = Answers { replies, ..Answers::default() };
    }

    /// Serves these rules, and the Sitemap line.
    pub fn set_rules(&self, rules: &str) {
        self.set("/robots.txt", Reply::ok(self.robots(rules)));
    }

    pub fn robots(&self, rules: &str) -> String {
        format!("{rules}\nSitemap: {}\n", self.url("/sitemap.xml"))
    }

    /// One that lists the pages with these numbers.
    pub fn sitemap(&self, numbers: impl IntoIterator<Item = usize>) -> Reply {
        let paths = numbers.into_iter().map(|number| format!("/p/{number}"));
        self.list("urlset", "url", paths)
    }

    pub fn index(&self, paths: impl IntoIterator<Item = String>) -> Reply {
        self.list("sitemapindex", "sitemap", paths)
    }

    fn list(&self, root: &str, item: &str, paths: impl IntoIterator<Item = String>) -> Reply {
        let entry = |path: String| format!("<{item}><loc>{}</loc></{item}>", self.url(&path));
        let entries: String = paths.into_iter().map(entry).collect();
        let namespace = "http://www.sitemaps.org/schemas/sitemap/0.9";
        Reply::ok(format!(r#"<{root} xmlns="{namespace}">{entries}</{root}>"#))
    }

    pub fn drop_connections(&self, count: usize) {
        self.answers.lock().unwrap().connections_to_drop = count;
    }

    pub fn requests_for(&self, path_start: &str) -> Vec<Request> {
        let mut requests = self.server.requests();
        requests.retain(|request| request.path.starts_with(path_start));
        requests
    }

    /// The paths of the pages in the watcher's sample, after its first look.
    pub fn sample(&self) -> Vec<String> {
        self.requests_for("/p/").into_iter().take(5).map(|request| request.path).collect()
    }
}

impl Answers {
    fn reply_to(&mut self, request: &Request) -> Reply {
        if self.connections_to_drop > 0 {
            self.connections_to_drop -= 1;
            return Reply::raw(|_| Ok(()));
        }
        let path = &request.path;
        if let Some(reply) = self.one_offs.remove(path) {
            return reply;
        }
        let starts = (1..=path.len()).rev().map(|length| format!("{}*", &path[..length]));
        let mut candidates = [path.clone()].into_iter().chain(starts);
        let reply = candidates.find_map(|key| self.replies.get(&key).cloned());
        as_conditions_allow(reply.unwrap_or(Reply::new(404, "")), request)
    }
}

/// A 304, if the request repeats a validator of `reply`.
fn as_conditions_allow(reply: Reply, request: &Request) -> Reply {
    let Reply::Http(_, headers, _) = &reply else { return reply };
    let is_etag_known = request.header("if-none-match").is_some_and(|etag| headers.contains(etag));
    // Like many servers, it takes any file that is not newer for the same.
    if is_etag_known || request.header("if-modified-since").is_some() {
        return Reply::Http(304, headers.clone(), Vec::new());
    }
    reply
}

/// A web page with this in its head.
pub fn page(head: &str) -> Reply {
    html(&format!("<head><title>Shop</title>{head}</head><body>Shoes and boots</body>"))
}

pub fn html(markup: &str) -> Reply {
    Reply::ok(markup).with("Content-Type", "text/html")
}

pub fn canonical(url: &str) -> Reply {
    page(&format!(r#"<link rel="canonical" href="{url}">"#))
}
