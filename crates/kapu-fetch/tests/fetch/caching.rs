use std::sync::Arc;
use std::time::Duration;

use kapu::{Agent, Guidance};
use kapu_testkit::{Reply, Server};
use tokio::task::JoinSet;

use crate::support::{CLOSED, cache, skip, url, verdict};

const HOUR: Duration = Duration::from_hours(1);

#[tokio::test]
async fn a_failure_is_retried_soon() {
    let server = Server::in_turn([Reply::new(500, ""), Reply::ok(CLOSED)]);
    let (cache, page) = (cache(), url(&server, "/a"));
    assert!(!cache.is_allowed(&page).await && !cache.is_allowed(&page).await);
    skip(Duration::from_secs(61)).await;
    assert!(cache.is_allowed(&page).await && !cache.is_allowed(&url(&server, "/v")).await);
    assert_eq!(server.requests().len(), 2);
}

#[tokio::test]
async fn a_redirect_fills_only_the_entry_that_was_asked_for() {
    for (target, a_blocks_own_file) in
        [("/shop/robots.txt", false), ("/robots.txt?site=a", false), ("/robots.txt", true)]
    {
        for is_b_cached in [false, true] {
            let b = Server::start(|request| {
                Reply::ok(if request.path == "/robots.txt" {
                    "User-agent: *\nDisallow: /b"
                } else {
                    CLOSED
                })
            });
            let (a, cache) = (Server::always(Reply::redirect(&b.url(target))), cache());
            if is_b_cached {
                cache.site(&url(&b, "/")).await;
            }
            assert_eq!(cache.is_allowed(&url(&a, "/b")).await, !a_blocks_own_file);
            assert!(
                cache.is_allowed(&url(&b, "/v")).await && !cache.is_allowed(&url(&b, "/b")).await
            );
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn concurrent_callers_share_one_request_whatever_comes_of_it() {
    let replies = [
        (Reply::ok(CLOSED), false),
        (Reply::new(403, ""), true),
        (Reply::new(301, ""), true),
        (Reply::raw(|_| Ok(())), false),
    ];
    for (reply, expected) in replies {
        let (server, cache) = (Server::always(reply), Arc::new(cache()));
        let callers = (0..1_000).map(|_| (cache.clone(), url(&server, "/v")));
        let answers = JoinSet::from_iter(
            callers.map(|(cache, page)| async move { cache.is_allowed(&page).await }),
        );
        assert_eq!((answers.join_all().await, server.requests().len()), (vec![expected; 1_000], 1));
    }
}

#[tokio::test]
async fn a_cancelled_caller_does_not_strand_the_others() {
    let server = Server::always(Reply::ok(CLOSED));
    let (cache, page) = (cache(), url(&server, "/v"));
    let gives_up = async {
        tokio::select! { biased; _ = cache.site(&page) => {}, () = tokio::task::yield_now() => {} }
    };
    assert!(!tokio::join!(gives_up, cache.is_allowed(&page)).1);
}

#[tokio::test]
async fn headers_set_the_lifetime_within_bounds() {
    let date = ("Date", "Fri, 25 Jun 2010 15:00:00 GMT");
    let cases: [(&[(&str, &str)], u64); 8] = [
        (&[], 24 * 60),
        (&[("Cache-Control", "max-age=0")], 5),
        (&[("Cache-Control", "public, MAX-AGE=7200"), ("Age", "3600")], 60),
        (&[("Cache-Control", "max-age=18446744073709551615")], 24 * 60),
        (&[("Cache-Control", "no-store")], 5),
        (&[("Cache-Control", "no-cache=\"Set-Cookie\"")], 24 * 60),
        (&[("Expires", "whenever")], 24 * 60),
        (&[date, ("Expires", "Fri, 25 Jun 2010 17:00:00 GMT")], 120),
    ];
    for (headers, minutes) in cases {
        let server = Server::always(
            headers.iter().fold(Reply::ok(CLOSED), |reply, (name, value)| reply.with(name, value)),
        );
        let (cache, page) = (cache(), url(&server, "/"));
        for (wait, requests) in [(0, 1), (minutes - 1, 1), (2, 2)] {
            skip(Duration::from_mins(wait)).await;
            cache.site(&page).await;
            assert_eq!(server.requests().len(), requests, "{headers:?}");
        }
    }
}

#[tokio::test]
async fn an_unchanged_file_is_not_sent_again() {
    let server = Server::in_turn([Reply::ok(CLOSED).with("ETag", "\"1\""), Reply::new(304, "")]);
    let (cache, page) = (cache(), url(&server, "/v"));
    for _ in 0..3 {
        assert_eq!(verdict(&cache.site(&page).await, "/v"), "blocked rule");
        skip(25 * HOUR).await;
    }
    let requests = server.requests();
    assert_eq!(
        Vec::from_iter(requests.iter().map(|r| r.header("if-none-match"))),
        [None, Some("\"1\""), Some("\"1\"")]
    );
}

#[tokio::test]
async fn the_old_copy_is_used_only_while_the_file_is_unreachable() {
    use Guidance::{AllowAll, DisallowAll, UseBody, UseLastGoodCopy};
    let (good, down, gone) = (Reply::ok(CLOSED), Reply::new(503, ""), Reply::new(404, ""));
    let stories = [
        (
            "testbot",
            vec![
                (0, &good, UseBody),
                (25, &down, UseLastGoodCopy),
                (1, &gone, AllowAll),
                (25, &down, DisallowAll),
            ],
        ),
        (
            "testbot",
            vec![(0, &down, DisallowAll), (29 * 24, &down, DisallowAll), (48, &down, AllowAll)],
        ),
        (
            "Googlebot",
            vec![
                (0, &good, UseBody),
                (25, &down, DisallowAll),
                (13, &down, UseLastGoodCopy),
                (31 * 24, &down, AllowAll),
            ],
        ),
        ("Googlebot", vec![(0, &down, DisallowAll), (13, &down, AllowAll), (1, &good, UseBody)]),
    ];
    for (agent, story) in stories {
        let server = Server::in_turn(story.iter().map(|&(_, reply, _)| reply.clone()));
        let cache = cache().with_agent(Agent::new(agent));
        for (hours, _, guidance) in story {
            skip(hours * HOUR).await;
            let site = cache.site(&url(&server, "/")).await;
            let expected = (guidance, guidance != DisallowAll, guidance == AllowAll);
            assert_eq!(
                (site.guidance(), site.policy().is_allowed("/a"), site.policy().is_allowed("/v")),
                expected,
                "{agent} {hours}"
            );
        }
    }
}

#[tokio::test]
async fn a_full_cache_forgets_and_still_answers() {
    let servers = Vec::from_iter((0..20).map(|_| Server::always(Reply::ok(CLOSED))));
    let cache = cache().with_capacity(10_000);
    for server in servers.iter().chain(&servers) {
        assert!(!cache.is_allowed(&url(server, "/v")).await);
    }
    assert!(servers.iter().filter(|server| server.requests().len() == 2).count() >= 10);
}
