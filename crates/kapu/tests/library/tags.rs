//! Meta robots and X-Robots-Tag.

use kapu::Agent;
use kapu::tags::PageTags;

/// Each part of `page` is HTML if it starts with `<`, and otherwise a header.
fn directives(page: &[&str], agent: &str) -> String {
    let mut tags = PageTags::default();
    page.iter().for_each(|part| {
        if part.starts_with('<') { tags.add_html(part.as_bytes()) } else { tags.add_header(part) }
    });
    let rules = tags.for_agent(Agent::new(agent));
    Vec::from_iter(rules.statements().iter().map(|s| s.directive().to_string())).join(" ")
}

#[test]
fn tags_and_headers_are_read() {
    let cases = [
        ("none", "noindex nofollow"),
        ("no index, no-follow, nosnippet", "nosnippet"),
        ("<svg><title/><style/></svg><meta name=robots content=noindex>", "noindex"),
        (
            "<?xml version='1.0'?><script src='a'/><meta name='robots' content='noindex'/>",
            "noindex",
        ),
        ("<svg></svg><script/><meta name=robots content=noindex>", ""),
        ("<noscript><meta name=robots content=noindex></noscript>", "noindex"),
        (
            "max-snippet: 20, MAX-IMAGE-PREVIEW:large, max-video-preview:-1",
            "max-snippet:20 max-image-preview:large max-video-preview:-1",
        ),
        ("bingbot: noindex, nofollow, googlebot: nosnippet", "nosnippet"),
        ("googlebot: max-snippet:5, bogus, max-snippet:x", "max-snippet:5"),
        ("indexifembedded, ai-training:disallow", "ai-training:disallow"),
        ("<META NAME=\"Robots\" CONTENT=\"NoIndex\">", "noindex"),
        ("<meta content='nosnippet,noindex' name=robots>", "noindex nosnippet"),
        ("<meta name=robots content=follow id=noindex><meta name=description content=none>", ""),
        ("<meta name=robots content='noindex nofollow'>", "noindex nofollow"),
        ("<body><meta name=googlebot content=no&#105;ndex>", "noindex"),
        (
            "<!-- <meta name=robots content=none> --><script>'<meta name=robots content=none>'</script>",
            "",
        ),
        (
            "<template><meta name=robots content=none></template><textarea><meta name=robots content=none>",
            "",
        ),
    ];
    for (part, expected) in cases {
        assert_eq!(directives(&[part], "Googlebot"), expected, "{part}");
    }
}

#[test]
fn dates_keep_their_time_and_zone() {
    let cases = [
        ("2031-03-03T09:30:00+02:00", "2031-03-03T07:30:00Z"),
        ("2020-09-21", "2020-09-21T00:00:00Z"),
        ("25 Jun 2010 15:00:00 PST", "2010-06-25T23:00:00Z"),
        ("Fri, 25 Jun 2010 15:00:00 +0100", "2010-06-25T14:00:00Z"),
        ("Friday, 25-Jun-10 15:00:00 UTC", "2010-06-25T15:00:00Z"),
        ("25 Jun 2010", "2010-06-25T00:00:00Z"),
    ];
    for (date, expected) in cases {
        let header = format!("googlebot: unavailable_after: {date}, nofollow");
        assert_eq!(
            directives(&[&header], "Googlebot"),
            format!("nofollow unavailable_after:{expected}")
        );
    }
    assert_eq!(directives(&["unavailable_after: soon, noindex"], "Googlebot"), "noindex");
    for (year, is_indexable) in [(2001, false), (2999, true)] {
        let mut tags = PageTags::default();
        tags.add_meta("robots", &format!("unavailable_after: {year}-01-01"));
        assert_eq!(tags.for_agent(Agent::new("Googlebot")).is_indexable(), is_indexable);
    }
}

#[test]
fn each_engine_combines_in_its_own_way() {
    let cases: [(&[&str], &str, &str); 9] = [
        (&["noarchive", "testbot: noindex"], "testbot", "noindex noarchive"),
        (&["noarchive", "testbot: noindex"], "Googlebot", "noarchive"),
        (&["<meta name=googlebot content=noindex>"], "Googlebot-News", "noindex"),
        (&["noindex", "<meta name=robots content=all>"], "Googlebot", "noindex"),
        (&["noindex", "<meta name=yandex content=all>"], "YandexBot", ""),
        (
            &["all", "<meta name=robots content=noindex><p><meta name=robots content=nofollow>"],
            "YandexBot",
            "noindex",
        ),
        (&["max-snippet:-1, max-snippet:50", "max-snippet:20"], "Googlebot", "max-snippet:20"),
        (&["noarchive, nocache"], "Bingbot", "nocache"),
        (&["noindex, indexifembedded"], "Googlebot", "noindex indexifembedded"),
    ];
    for (page, agent, expected) in cases {
        assert_eq!(directives(page, agent), expected, "{page:?} {agent}");
    }
}
