//! Eleven disasters among forty sites: each is caught once, and the other sites alert nobody.

use kapu_testkit::{Reply, Server};
use serde_json::Value;

use super::site::{CLOSED, NOINDEX, RULES, Site, canonical, page};
use super::watcher::{Watcher, text};

type Deployment = fn(&Site);

/// With the kind of the event, and words of its message.
const DISASTERS: [(Deployment, &str, &str); 11] = [
    (
        |site| site.set("/robots.txt", Reply::ok(CLOSED)),
        "site-closed",
        "closed to Googlebot and Bingbot",
    ),
    (|site| site.set("/robots.txt", Reply::ok(RULES)), "settings-changed", "names no sitemap"),
    (
        |site| site.set_rules(&format!("{RULES}Crawl-delay: 600\n")),
        "settings-changed",
        "144 pages a day",
    ),
    (|site| site.set("/robots.txt", Reply::new(503, "")), "file-unreachable", "HTTP 503"),
    (|site| site.set("/robots.txt", Reply::new(404, "")), "file-gone", "HTTP 404"),
    (|site| site.set("/", page(NOINDEX)), "page-changed", "<meta"),
    (
        |site| site.set("/", page("").with("X-Robots-Tag", "noindex")),
        "page-changed",
        "X-Robots-Tag",
    ),
    (|site| site.set("/", canonical("/dead")), "page-changed", "canonical, which answers HTTP 404"),
    (|site| site.set("/p/*", Reply::new(500, "")), "page-changed", "HTTP 500"),
    (|site| site.set("/sitemap.xml", site.sitemap(0..4)), "sitemap-shrank", "only 4 pages"),
    (|site| site.set("/sitemap.xml", site.sitemap([])), "sitemap-shrank", "no pages"),
];

const HARMLESS: [Deployment; 5] = [
    |site| site.set_rules("User-agent: *\nDisallow: /search\nDisallow: /cart/\n"),
    |site| site.set_rules(&format!("# Reviewed in May\n{RULES}")),
    |site| site.drop_connections(1),
    |site| site.set("/sitemap.xml", site.sitemap(0..38)),
    |site| site.set("/", page(r#"<meta name="robots" content="index, follow">"#)),
];

#[test]
fn each_disaster_is_told_once_and_so_is_its_end() {
    let sites: Vec<Site> = (0..40).map(|_| Site::start()).collect();
    let receiver = Server::always(Reply::ok(""));
    let alert = format!("[[watch.alert]]\nwebhook = '{}'\n", receiver.url("/hook"));
    let watcher = Watcher::with(&sites.iter().collect::<Vec<_>>(), &alert).after_first_look();

    let deployments = DISASTERS.iter().map(|(deploy, ..)| deploy).chain(&HARMLESS);
    deployments.zip(&sites).for_each(|(deploy, site)| deploy(site));
    let incidents = watcher.round();
    assert_eq!(incidents.len(), DISASTERS.len(), "{incidents:#?}");
    for ((_, kind, words), site) in DISASTERS.iter().zip(&sites) {
        let event = event_of(site, &incidents);
        assert_eq!(text(event, "kind"), *kind, "{event:#}");
        assert!(text(event, "message").contains(words), "{event:#}");
        assert!(text(event, "url").starts_with(&site.url("/")), "{event:#}");
        assert!(event["agents"][0].is_string(), "{event:#}");
    }

    let again = watcher.kapu("run --once --format jsonl");
    assert_eq!((again.status, again.out.as_str()), (1, ""));
    assert_eq!(watcher.kapu("status").status, 1);

    sites.iter().for_each(Site::restore);
    let recoveries = watcher.expect(&["recovered"; DISASTERS.len()]);
    for site in &sites[..DISASTERS.len()] {
        assert_eq!(event_of(site, &recoveries)["incident"], event_of(site, &incidents)["id"]);
    }
    assert_eq!(watcher.kapu("status").status, 0);

    let all_events = [incidents, recoveries].concat();
    let bodies = receiver.requests().into_iter().map(|request| request.body);
    let posted: Vec<Value> = bodies.map(|body| serde_json::from_slice(&body).unwrap()).collect();
    assert_eq!(posted, all_events);
    assert_eq!(watcher.history(), all_events);
}

#[track_caller]
fn event_of<'a>(site: &Site, events: &'a [Value]) -> &'a Value {
    events.iter().find(|event| event["site"] == site.name()).unwrap()
}
