//! What is printed for each target, and what is refused.

use insta::assert_snapshot;
use kapu::Agent;
use kapu::tags::PageTags;

use crate::support::{Folder, Ran};

fn noindex(arguments: &str) -> Ran {
    Folder::with_robots("").kapu(&format!("noindex {arguments}"))
}

#[test]
fn each_target_says_where_it_goes() {
    let mut printed = String::new();
    for target in ["html", "nginx", "apache", "caddy", "headers"] {
        let ran = noindex(&format!("/thanks '/*.pdf$' /kosár/ --for {target}"));
        assert_eq!(ran.status, 0);
        printed += &format!("$ --for {target}\n{}{}\n", ran.out, ran.err);
    }
    assert_snapshot!(printed);
}

#[test]
fn the_tag_hides_the_page_from_those_that_it_is_for() {
    let is_hidden_from = |arguments: &str, agent: &str| {
        let mut tags = PageTags::default();
        tags.add_html(noindex(&format!("/a --for html {arguments}")).out.as_bytes());
        !tags.for_agent(Agent::new(agent)).is_indexable()
    };
    assert!(is_hidden_from("", "Bingbot"));
    assert!(is_hidden_from("--agent search", "Bingbot"));
    assert!(is_hidden_from("--agent YandexBot", "YandexBot"));
    assert!(is_hidden_from("--agent googlebot", "Googlebot"));
    assert!(!is_hidden_from("--agent googlebot", "Bingbot"));
}

#[test]
fn a_noindex_for_one_crawler_says_that_others_still_list_the_page() {
    assert!(noindex("/a --for html --agent Googlebot").err.contains("only for Googlebot"));
    assert!(noindex("/a --for nginx --agent Bingbot").err.contains("cannot confirm"));
    assert!(
        noindex("/a --for html --agent ai-training")
            .err
            .contains("block the crawler in robots.txt")
    );
    assert!(noindex("/a --for html --agent Goglebot").err.contains("Did you mean Googlebot?"));
}

#[test]
fn the_address_of_a_home_page_is_not_silently_the_whole_site() {
    for pattern in ["https://example.com/", "https://example.com", "/", "'/*'"] {
        let ran = noindex(&format!("{pattern} --for apache"));
        assert!(ran.err.contains("takes the whole site out of search"), "{pattern}");
    }
    assert!(!noindex("'/$' --for apache").err.contains("whole site"));
}

#[test]
fn text_that_could_leave_its_line_is_refused() {
    for target in ["html", "nginx", "apache", "caddy", "headers"] {
        for pattern in ["/a\n/b", "/a\rb", "/a#b", "/a\u{85}b"] {
            let ran = noindex(&format!("'{pattern}' --for {target}"));
            ran.refused("cannot hold a line break");
            assert_eq!(ran.out, "");
        }
        noindex(&format!("/a --for {target} --agent 'a\"b'")).refused("one crawler");
    }
}

#[test]
fn what_a_headers_file_cannot_match_is_refused() {
    for (pattern, cause) in [
        ("/*?sort=", "what follows a `?`"),
        ("/*.pdf", "give `/*.pdf$`"),
        ("/*/a/*.pdf$", "only one `*`"),
        ("/user/:id", "no safe way to match `:`"),
        ("/a/../b", "no safe way to match `/../`"),
    ] {
        noindex(&format!("'{pattern}' --for headers")).refused(cause);
    }
    let many: Vec<_> = (0..101).map(|number| format!("/{number}/")).collect();
    noindex(&format!("{} --for headers", many.join(" "))).refused("at most 100");
}

#[test]
fn a_pattern_that_would_overflow_a_line_is_refused() {
    noindex(&format!("'/{}' --for nginx", "(".repeat(1_500))).refused("too long");
}

#[test]
fn a_path_without_a_slash_gets_a_suggestion() {
    noindex(".pdf --for nginx").refused("/*.pdf$");
}

#[test]
fn the_address_of_one_page_warns_of_the_others_that_it_hides() {
    let ran =
        noindex("'https://a.test/?p=12' https://a.test/about/ /news /drafts/ '/a$' --for nginx");
    let warnings: Vec<_> = ran.err.lines().filter(|line| line.starts_with("warning")).collect();
    assert_eq!(
        warnings,
        [
            "warning: `/?p=12` also hides URLs such as `/?p=120`. For that one page, give `/?p=12$`",
            "warning: `/about/` also hides URLs such as `/about/page`. For that one page, give `/about/$`",
            "warning: `/news` also hides URLs such as `/news-page`. For that one page, give `/news$`",
        ]
    );
}
