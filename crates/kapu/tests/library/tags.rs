//! Meta robots and X-Robots-Tag.

use std::time::{Duration, SystemTime};

use kapu::Agent;
use kapu::tags::PageTags;

fn page(headers: &[&str], html: &str) -> PageTags {
    let mut tags = PageTags::default();
    for header in headers {
        tags.add_header(header);
    }
    tags.add_html(html.as_bytes());
    tags
}

/// The directives that hold for `agent`, as a list like that of a header.
fn directives(page: &PageTags, agent: &str) -> String {
    let rules = page.for_agent(Agent::new(agent));
    let statements = rules.statements().iter();
    let texts: Vec<_> = statements.map(|statement| statement.directive().to_string()).collect();
    texts.join(", ")
}

#[test]
fn headers_are_read() {
    let cases = [
        ("none", "noindex, nofollow"),
        ("no index, no-follow, nosnippet", "nosnippet"),
        (
            "max-snippet: 20, MAX-IMAGE-PREVIEW:large, max-video-preview:-1",
            "max-snippet:20, max-image-preview:large, max-video-preview:-1",
        ),
        ("bingbot: noindex, nofollow, googlebot: nosnippet", "nosnippet"),
        ("googlebot: max-snippet:5, bogus, max-snippet:x", "max-snippet:5"),
        ("indexifembedded, ai-training:disallow", "ai-training:disallow"),
        ("unavailable_after: soon, noindex", "noindex"),
    ];
    for (header, expected) in cases {
        assert_eq!(directives(&page(&[header], ""), "Googlebot"), expected, "{header}");
    }
}

#[test]
fn a_garbled_word_is_noted_and_takes_no_other_with_it() {
    let cases = [
        ("max-snippet:x noindex", "max-snippet:x"),
        ("noindex max-snippet:x", "max-snippet:x"),
        ("max-snippet: x;noindex", "max-snippet: x"),
        ("max-snippet: noindex", "max-snippet:"),
        ("max-image-preview:huge noindex", "max-image-preview:huge"),
        ("max_snippet:20, noindex", "max_snippet:20"),
        ("unavailable_after: next week noindex", "unavailable_after: next week"),
        ("no follow noindex", "no follow"),
        ("noindex no-follow", "no-follow"),
        ("noindex:true, noindex", "noindex:true"),
    ];
    for (list, garbled) in cases {
        let meta_tag = format!("<meta name=robots content='{list}'>");
        for tags in [page(&[list], ""), page(&[], &meta_tag)] {
            assert_eq!(directives(&tags, "Googlebot"), "noindex", "{list}");
            let noted: Vec<_> = tags.garbled_for(Agent::new("Googlebot")).collect();
            assert_eq!(noted, [garbled], "{list}");
        }
    }
}

#[test]
fn a_date_ends_where_the_next_directive_begins() {
    for list in [
        "unavailable_after: 25 Jun 2030 15:00:00 GMT noindex",
        "noindex unavailable_after: Tue, 25 Jun 2030 15:00:00 GMT",
    ] {
        let found = directives(&page(&[list], ""), "Googlebot");
        assert_eq!(found, "noindex, unavailable_after:2030-06-25T15:00:00Z", "{list}");
    }
}

#[test]
fn none_as_a_bad_value_is_no_noindex() {
    assert_eq!(directives(&page(&["max-snippet: none"], ""), "Googlebot"), "");
}

#[test]
fn a_tag_for_googlebot_binds_the_crawlers_of_google_alone() {
    let tags = page(&["googlebot: nofollow"], r#"<meta name="googlebot" content="noindex">"#);
    assert_eq!(directives(&tags, "Googlebot-News"), "noindex, nofollow");
    for agent in ["Applebot", "Kagibot", "Bingbot"] {
        assert_eq!(directives(&tags, agent), "", "{agent}");
    }
    assert_eq!(directives(&page(&["applebot: noindex"], ""), "Applebot"), "noindex");
}

#[test]
fn meta_tags_are_read() {
    let cases = [
        (r#"<META NAME="Robots" CONTENT="NoIndex">"#, "noindex"),
        ("<meta content='nosnippet,noindex' name=robots>", "noindex, nosnippet"),
        ("<meta name=robots content=follow id=noindex><meta name=description content=none>", ""),
        ("<meta name=robots content='noindex nofollow'>", "noindex, nofollow"),
        ("<body><meta name=googlebot content=no&#105;ndex>", "noindex"),
    ];
    for (html, expected) in cases {
        assert_eq!(directives(&page(&[], html), "Googlebot"), expected, "{html}");
    }
}

#[test]
fn a_meta_tag_counts_wherever_a_browser_sees_markup() {
    let pages = [
        "<svg><title/><style/></svg><meta name=robots content=noindex>",
        "<?xml version='1.0'?><script src='a'/><meta name='robots' content='noindex'/>",
        "<noscript><meta name=robots content=noindex></noscript>",
    ];
    for html in pages {
        assert_eq!(directives(&page(&[], html), "Googlebot"), "noindex", "{html}");
    }
}

#[test]
fn a_meta_tag_in_a_comment_script_or_template_does_not_count() {
    let pages = [
        "<svg></svg><script/><meta name=robots content=noindex>",
        "<!-- <meta name=robots content=none> --><script>'<meta name=robots content=none>'</script>",
        "<template><meta name=robots content=none></template><textarea><meta name=robots content=none>",
    ];
    for html in pages {
        assert_eq!(directives(&page(&[], html), "Googlebot"), "", "{html}");
    }
}

#[test]
fn dates_keep_their_time_and_zone() {
    let cases = [
        ("2031-03-03T09:30:00+02:00", "2031-03-03T07:30:00Z"),
        ("2020-09-21", "2020-09-21T00:00:00Z"),
        ("1960-01-02", "1960-01-02T00:00:00Z"),
        ("25 Jun 2010 15:00:00 PST", "2010-06-25T23:00:00Z"),
        ("Fri, 25 Jun 2010 15:00:00 +0100", "2010-06-25T14:00:00Z"),
        ("Friday, 25-Jun-10 15:00:00 UTC", "2010-06-25T15:00:00Z"),
        ("25 Jun 2010", "2010-06-25T00:00:00Z"),
    ];
    for (date, in_utc) in cases {
        let header = format!("googlebot: unavailable_after: {date}, nofollow");
        let expected = format!("nofollow, unavailable_after:{in_utc}");
        assert_eq!(directives(&page(&[&header], ""), "Googlebot"), expected);
    }
}

#[test]
fn a_page_is_not_indexable_once_its_date_has_passed() {
    for (year, is_indexable) in [(2001, false), (2999, true)] {
        let mut tags = PageTags::default();
        tags.add_meta("robots", &format!("unavailable_after: {year}-01-01"));
        assert_eq!(tags.for_agent(Agent::new("Googlebot")).is_indexable(), is_indexable);
    }
}

#[test]
fn the_caller_can_give_the_time() {
    let rules = page(&["unavailable_after: 1970-01-02"], "").for_agent(Agent::new("Googlebot"));
    let deadline = SystemTime::UNIX_EPOCH + Duration::from_hours(24);
    assert!(rules.noindex_at(deadline - Duration::from_secs(1)).is_none());
    assert!(rules.noindex_at(deadline).is_some());
}

#[test]
fn a_statement_for_one_crawler_adds_to_those_for_all() {
    let page = page(&["noarchive", "testbot: noindex"], "");
    assert_eq!(directives(&page, "testbot"), "noindex, noarchive");
    assert_eq!(directives(&page, "Googlebot"), "noarchive");
}

#[test]
fn a_crawler_obeys_the_tags_for_its_fallback() {
    let page = page(&[], "<meta name=googlebot content=noindex>");
    assert_eq!(directives(&page, "Googlebot-News"), "noindex");
}

#[test]
fn for_google_a_prohibition_beats_a_permission() {
    let page = page(&["noindex"], "<meta name=robots content=all>");
    assert_eq!(directives(&page, "Googlebot"), "noindex");
}

#[test]
fn for_yandex_a_permission_in_a_meta_tag_beats_a_prohibition() {
    let page = page(&["noindex"], "<meta name=yandex content=all>");
    assert_eq!(directives(&page, "YandexBot"), "");
}

#[test]
fn yandex_ignores_a_permission_in_a_header_and_any_tag_in_the_body() {
    let html = "<meta name=robots content=noindex><p><meta name=robots content=nofollow>";
    assert_eq!(directives(&page(&["all"], html), "YandexBot"), "noindex");
}

#[test]
fn stray_text_ends_the_head_and_white_space_does_not() {
    let tag = "<meta name=robots content=noindex>";
    let after = |start: &str| directives(&page(&[], &format!("{start}{tag}")), "YandexBot");
    assert_eq!(after("<head> \n<title>Words</title><script>words</script>"), "noindex");
    assert_eq!(after("<head>Warning: undefined index"), "");
}

#[test]
fn the_lowest_limit_wins() {
    let page = page(&["max-snippet:-1, max-snippet:50", "max-snippet:20"], "");
    assert_eq!(directives(&page, "Googlebot"), "max-snippet:20");
}

#[test]
fn for_bing_nocache_overrides_noarchive() {
    assert_eq!(directives(&page(&["noarchive, nocache"], ""), "Bingbot"), "nocache");
}

#[test]
fn indexifembedded_holds_beside_noindex() {
    let page = page(&["noindex, indexifembedded"], "");
    assert_eq!(directives(&page, "Googlebot"), "noindex, indexifembedded");
}
