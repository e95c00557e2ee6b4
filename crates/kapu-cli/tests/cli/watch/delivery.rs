//! No event is lost, whether the receiver is down or the watcher is killed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};
use std::thread::sleep;
use std::time::Duration;

use kapu_testkit::{Reply, Server, SmtpServer};
use serde_json::Value;

use super::site::{CLOSED, NOINDEX, Site, page};
use super::watcher::{Watcher, kinds_of, text, wait_until};

/// A webhook whose status a test can change.
struct Hook {
    server: Server,
    status: Arc<AtomicU16>,
}

impl Hook {
    fn start(status: u16) -> Self {
        let status = Arc::new(AtomicU16::new(status));
        let shared = Arc::clone(&status);
        Self {
            server: Server::start(move |_| Reply::new(shared.load(Ordering::SeqCst), "")),
            status,
        }
    }

    fn table(&self) -> String {
        format!("[[watch.alert]]\nwebhook = '{}'\n", self.server.url("/s3cret"))
    }

    /// Those that it has refused too.
    fn events(&self) -> Vec<Value> {
        let requests = self.server.requests();
        // A watcher that is killed may send half a body.
        requests.iter().filter_map(|request| serde_json::from_slice(&request.body).ok()).collect()
    }
}

fn ids_of(events: &[Value]) -> BTreeSet<&str> {
    events.iter().map(|event| text(event, "id")).collect()
}

#[test]
fn alerts_wait_in_their_order_while_the_receiver_is_down() {
    let (site, down, up) = (Site::start(), Hook::start(500), Hook::start(200));
    let watcher = Watcher::with(&[&site], &(down.table() + &up.table())).after_first_look();
    site.set("/robots.txt", Reply::ok(CLOSED));
    watcher.expect(&["site-closed"]);
    site.restore();
    let ran = watcher.kapu("run --once");
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("2 alerts are waiting") && !ran.err.contains("s3cret"), "{}", ran.err);
    assert!(watcher.kapu("status").err.contains("HTTP 500"));

    let refused = down.events().len();
    down.status.store(200, Ordering::SeqCst);
    let watcher = watcher.after_first_look();
    assert_eq!(down.events()[refused..], watcher.history());
    assert_eq!(down.events()[0], watcher.history()[0]);
    assert_eq!(up.events(), watcher.history());
    let stored = std::fs::read(watcher.folder.path("kapu.db")).unwrap();
    assert!(!String::from_utf8_lossy(&stored).contains("s3cret"));
}

#[test]
fn a_running_watcher_tries_until_the_alert_arrives() {
    let site = Site::start();
    let hook = Server::in_turn([Reply::new(503, ""), Reply::raw(|_| Ok(())), Reply::ok("")]);
    let alert = format!("[[watch.alert]]\nwebhook = '{}'\n", hook.url("/"));
    let watcher = Watcher::with(&[&site], &alert).after_first_look();
    site.set("/robots.txt", Reply::ok(CLOSED));
    let _running = watcher.start(&[]);
    wait_until(|| hook.requests().len() == 3 && !watcher.kapu("status").err.contains("waiting"));
    let bodies: BTreeSet<_> = hook.requests().into_iter().map(|request| request.body).collect();
    assert_eq!((hook.requests().len(), bodies.len()), (3, 1));
}

#[test]
fn a_mended_address_gets_what_was_waiting_for_the_wrong_one() {
    let (site, wrong, right) = (Site::start(), Hook::start(404), Hook::start(200));
    let watcher = Watcher::with(&[&site], &wrong.table()).after_first_look();
    site.set("/robots.txt", Reply::ok(CLOSED));
    let events = watcher.expect(&["site-closed"]);
    watcher.configure(&[&site], &right.table());
    watcher.expect(&[]);
    assert_eq!(right.events(), events);
}

#[test]
fn an_event_that_is_refused_holds_up_only_its_own_incident() {
    let site = Site::start();
    let alert = "[[watch.alert]]\ncommand = 'grep -v site-closed >> alerts'\n";
    let watcher = Watcher::with(&[&site], alert).after_first_look();
    site.set("/robots.txt", Reply::ok(CLOSED));
    watcher.expect(&["site-closed"]);
    site.restore();
    site.set("/", page(NOINDEX));
    assert!(watcher.kapu("run --once").err.contains("2 alerts are waiting"));
    let delivered: Value = serde_json::from_str(&watcher.folder.read("alerts")).unwrap();
    assert_eq!(delivered["kind"], "page-changed");
}

#[test]
fn mail_arrives_with_the_sites_text_as_text() {
    let Some(server) = SmtpServer::from_env() else { return };
    let site = Site::start();
    let alert =
        format!("[[watch.alert]]\nemail = 'seo@example.com'\nsmtp = '{}'\n", server.address());
    let watcher = Watcher::with(&[&site], &alert).after_first_look();
    site.set("/", page("<meta name=robots content='noindex,\r\nBcc: x@example.com\r\n.\r\n'>"));
    let event = watcher.expect_one("page-changed", "noindex");

    let mails = server.mails();
    assert_eq!((mails.len(), &mails[0].recipients[..]), (1, &["seo@example.com".to_owned()][..]));
    assert!(mails[0].body.contains(text(&event, "id")), "{}", mails[0].body);
    assert_eq!(mails[0].header("bcc"), None);
}

#[test]
fn a_test_shows_which_receiver_works() {
    let (site, down, up) = (Site::start(), Hook::start(404), Hook::start(200));
    let watcher = Watcher::with(&[&site], &(down.table() + &up.table()));
    let ran = watcher.kapu("test-alerts");
    assert!(ran.status == 1 && ran.err.contains("HTTP 404") && ran.out.contains("has reached"));
    assert_eq!(kinds_of(&up.events()), ["test"]);
    assert_eq!(watcher.history(), [] as [Value; 0]);
}

#[test]
fn a_watcher_that_is_killed_at_random_loses_no_event_and_opens_no_incident_twice() {
    let sites: Vec<Site> = (0..6).map(|_| Site::start()).collect();
    let hook = Hook::start(200);
    let watcher =
        Watcher::with(&sites.iter().collect::<Vec<_>>(), &hook.table()).after_first_look();

    let mut random = fastrand::Rng::with_seed(20);
    let mut kill_until = |events: usize| {
        while watcher.history().len() < events {
            let _killed_when_dropped = watcher.start(&[]);
            sleep(Duration::from_millis(random.u64(0..400)));
        }
    };
    const TURNS: usize = 3;
    for turn in 0..TURNS {
        sites[..3].iter().for_each(|site| site.set("/robots.txt", Reply::ok(CLOSED)));
        sites[3..].iter().for_each(|site| site.set("/", page(NOINDEX)));
        kill_until((2 * turn + 1) * sites.len());
        sites.iter().for_each(Site::restore);
        kill_until((2 * turn + 2) * sites.len());
    }
    assert!(watcher.start(&["--once"]).process.wait().unwrap().success());

    let history = watcher.history();
    let mut kinds_by_site = BTreeMap::<_, Vec<_>>::new();
    for event in &history {
        kinds_by_site.entry(text(event, "site")).or_default().push(text(event, "kind"));
    }
    for (place, site) in sites.iter().enumerate() {
        let kind = if place < 3 { "site-closed" } else { "page-changed" };
        assert_eq!(kinds_by_site[site.name().as_str()], [kind, "recovered"].repeat(TURNS));
    }
    assert_eq!(ids_of(&hook.events()), ids_of(&history));
    let printed = watcher.folder.read("out");
    assert!(ids_of(&history).iter().all(|id| printed.contains(id)));
}
