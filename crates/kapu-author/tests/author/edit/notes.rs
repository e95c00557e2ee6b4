//! What the user is told about an edit that was made.

use indoc::indoc;
use kapu_author::edit::{Request, edit};

use super::{crawlers, paths};

fn notes(file: &str, request: &Request) -> Vec<String> {
    let edited = edit(file.as_bytes(), request).unwrap();
    edited.notes.iter().map(ToString::to_string).collect()
}

#[test]
fn crawlers_that_fall_back_and_rules_that_make_exceptions_are_named() {
    let file = indoc! {"
        User-agent: *
        Allow: /x/keep
    "};
    let request =
        Request { agents: crawlers(["Googlebot"]), disallow: paths(["/x/"]), ..Request::default() };
    let notes = notes(file, &request);
    assert!(notes[0].contains("Applebot") && notes[0].contains("Googlebot-News"), "{notes:?}");
    assert_eq!(
        notes[1],
        "`/x/keep` stays allowed for `Googlebot`, because `Allow: /x/keep` is longer"
    );
}

#[test]
fn an_unknown_name_gets_a_warning_on_its_spelling() {
    let expected = "kapu does not know `Zebrabot`. \
                    Rules work only for a crawler with exactly that name, so check the spelling";
    let block = Request { block: crawlers(["Zebrabot"]), ..Request::default() };
    assert_eq!(notes("", &block), [expected]);

    let unblock = Request { unblock: crawlers(["Zebrabot"]), ..Request::default() };
    assert_eq!(notes("", &unblock), [expected]);
    assert!(notes("User-agent: zebrabot\nDisallow: /\n", &unblock).is_empty());
}

#[test]
fn a_mistaken_name_leads_to_the_crawlers_that_were_meant() {
    for (name, meant) in [("Gogglebot", "Googlebot"), ("chatgpt", "ChatGPT-User or OAI-SearchBot")]
    {
        let requests = [
            Request { block: crawlers([name]), ..Request::default() },
            Request { unblock: crawlers([name]), ..Request::default() },
            Request { agents: crawlers([name]), disallow: paths(["/a"]), ..Request::default() },
        ];
        for request in requests {
            let edited = edit(b"", &request).unwrap();
            assert_eq!(edited.mistaken_names, [name]);
            assert!(edited.notes[0].to_string().contains(meant), "{:?}", edited.notes);
        }
    }
}

#[test]
fn blocking_a_purpose_names_the_crawlers_that_have_another() {
    let note_on_search = |request: Request| {
        notes("", &request).into_iter().find(|note| note.contains("ordinary search"))
    };
    let ai_search = Request { block: crawlers(["ai-search"]), ..Request::default() };
    let note = note_on_search(ai_search.clone()).unwrap();
    assert!(note.contains("Applebot") && note.contains("Bravebot"), "{note}");

    let sparing_apple = Request { unblock: crawlers(["Applebot"]), ..ai_search.clone() };
    assert!(!note_on_search(sparing_apple).unwrap().contains("Applebot"));
    assert_eq!(note_on_search(Request { unblock: crawlers(["search"]), ..ai_search }), None);
}

#[test]
fn a_delay_for_a_crawler_that_ignores_it_says_so() {
    let request = Request {
        agents: crawlers(["Googlebot"]),
        crawl_delay: Some("5".into()),
        ..Request::default()
    };
    assert_eq!(notes("", &request).last().unwrap(), "Crawl-delay is ignored by Googlebot");
}

#[test]
fn a_delay_for_everyone_names_those_that_follow_googlebots_group() {
    let request = Request { crawl_delay: Some("5".into()), ..Request::default() };
    let told = notes("User-agent: Googlebot\nDisallow: /a\n", &request);
    assert!(told[0].contains("ImagesiftBot") && told[0].contains("Kagibot"), "{told:?}");
    assert!(!told[0].contains("Googlebot"), "{told:?}");

    assert!(notes("User-agent: *\nDisallow: /a\n", &request).is_empty());
    assert!(notes("User-agent: Googlebot\nDisallow: /a\nCrawl-delay: 5\n", &request).is_empty());
}

#[test]
fn a_disallow_for_a_blocked_crawler_says_that_it_will_not_outlast_the_block() {
    let request =
        Request { agents: crawlers(["GPTBot"]), disallow: paths(["/a"]), ..Request::default() };
    let told = notes("User-agent: GPTBot\nDisallow: /\n", &request);
    assert!(told[0].starts_with("the whole site is closed to GPTBot already"), "{told:?}");
    assert!(notes("User-agent: GPTBot\nDisallow: /b\n", &request).is_empty());
}

#[test]
fn a_disallow_for_everyone_names_the_crawlers_that_it_misses() {
    let request = Request { disallow: paths(["/beta/"]), ..Request::default() };
    let expected = "crawlers that ignore `*`, such as AdsBot-Google and AdIdxBot, \
                    get the rule only if you name them";
    assert_eq!(notes("", &request), [expected]);
}

#[test]
fn an_allow_for_everyone_says_that_a_closed_star_group_stays_closed() {
    let file = indoc! {"
        User-agent: Bingbot
        Disallow: /shop/

        User-agent: *
        Disallow: /
    "};
    let request = Request { allow: paths(["/shop/sale/"]), ..Request::default() };
    assert_eq!(notes(file, &request), ["crawlers without a group of their own are still shut out"]);
}

#[track_caller]
fn assert_told(file: &str, request: &Request, expected: &str) {
    let told = notes(file, request);
    assert!(told.iter().any(|note| note.starts_with(expected)), "{told:?}");
}

#[test]
fn crawlers_that_their_own_group_keeps_in_or_out_are_named() {
    let file = "User-agent: YandexBot\nDisallow: /y/\n\nUser-agent: *\nDisallow: /admin/\n";
    for name in ["Yandex", "*"] {
        let request = Request { block: crawlers([name]), ..Request::default() };
        assert_told(file, &request, "this does not shut out YandexBot, because");
    }
    let both = Request { block: crawlers(["*", "YandexBot"]), ..Request::default() };
    assert!(!notes(file, &both).iter().any(|note| note.starts_with("this does not")));

    let staging = "User-agent: AdsBot-Google\nDisallow: /\n\nUser-agent: *\nDisallow: /\n";
    let launch = Request { unblock: crawlers(["*"]), ..Request::default() };
    assert_told(staging, &launch, "this does not let in AdsBot-Google");
}

#[test]
fn on_a_closed_site_an_edit_that_needs_no_line_says_to_make_it_again() {
    let closed = "User-agent: *\nDisallow: /\n";
    let block = Request { block: crawlers(["GPTBot"]), ..Request::default() };
    assert_told(closed, &block, "only the `*` group keeps out GPTBot");
    let disallow = Request { disallow: paths(["/admin/"]), ..Request::default() };
    assert_told(closed, &disallow, "the whole site is closed to crawlers without a group");

    let with_launch = Request { unblock: crawlers(["*"]), ..block };
    assert!(!notes(closed, &with_launch).iter().any(|note| note.starts_with("only")));
}

#[test]
fn an_exception_to_a_block_names_a_rule_that_it_gets_round() {
    let request = Request {
        block: crawlers(["GPTBot"]),
        agents: crawlers(["GPTBot"]),
        allow: paths(["/blog/"]),
        ..Request::default()
    };
    for name in ["GPTBot", "*"] {
        let file = format!("User-agent: {name}\nDisallow: /admin/\nDisallow: /blog/paid/\n");
        assert_told(&file, &request, "`/blog/paid/` is open to `GPTBot`");
    }
    assert_told("User-agent: *\nDisallow: /*.pdf$\n", &request, "`/blog/x.pdf` is open");
    assert!(notes("User-agent: *\nDisallow: /admin/\n", &request).is_empty());
}

#[test]
fn an_unblocked_crawler_with_rules_of_its_own_is_said_to_skip_those_of_star() {
    let file = "User-agent: *\nDisallow: /secret/\n\nUser-agent: GPTBot\nDisallow: /\nDisallow: /a";
    let request = Request { unblock: crawlers(["GPTBot"]), ..Request::default() };
    assert_told(file, &request, "`/secret/` is open to `GPTBot`");
}

#[test]
fn an_unblock_spares_nobody_from_a_rule_for_a_purpose() {
    let request = Request {
        agents: crawlers(["ai-search"]),
        disallow: paths(["/x/"]),
        unblock: crawlers(["Applebot"]),
        ..Request::default()
    };
    let told = notes("", &request);
    assert!(
        told[0].contains("Applebot") && told[0].contains("name the other crawlers"),
        "{told:?}"
    );
}

#[test]
fn every_rule_that_is_skipped_is_named_with_every_crawler_that_skips_it() {
    let star = "User-agent: *\nDisallow: /secret/\nDisallow: /private/\n";
    let file = format!("{star}\nUser-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\nDisallow: /a");
    let request = Request { unblock: crawlers(["GPTBot", "CCBot"]), ..Request::default() };
    let expected = "`/secret/` is open to `GPTBot` and `CCBot`: \
        `Disallow: /secret/` and `Disallow: /private/` do not apply";
    assert_told(&file, &request, expected);
}

#[test]
fn on_a_closed_site_with_exceptions_a_disallow_that_needs_no_line_says_so() {
    let file = "User-agent: *\nDisallow: /\nAllow: /blog/\n";
    let request = Request { disallow: paths(["/admin/", "/blog/paid/"]), ..Request::default() };
    assert_told(file, &request, "only `Disallow: /` blocks `/admin/`. If you open");
}
